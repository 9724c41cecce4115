//! How much memory a search may take when the options do not say.

use std::sync::LazyLock;

/// What is assumed where the system does not tell.
const FALLBACK_BYTES: u64 = 1 << 30;

/// Half of the memory that this process can have.
pub(crate) fn default_limit() -> u64 {
    static LIMIT: LazyLock<u64> = LazyLock::new(|| available().unwrap_or(FALLBACK_BYTES) / 2);
    // With 32-bit addresses there is no use in more.
    (*LIMIT).min(usize::MAX as u64 / 4)
}

/// The least of the machine's memory, the process's limits and those of its control groups.
#[cfg(not(any(windows, target_os = "macos")))]
fn available() -> Option<u64> {
    use std::fs::read_to_string;
    use std::path::Path;

    let number = |file: &Path, label: &str| -> Option<u64> {
        let text = read_to_string(file).ok()?;
        let rest = text.lines().find_map(|line| line.strip_prefix(label))?;
        rest.split_whitespace().next()?.parse().ok()
    };
    let mut limits = vec![
        number(Path::new("/proc/meminfo"), "MemTotal:").map(|kibibytes| kibibytes * 1024),
        number(Path::new("/proc/self/limits"), "Max address space"),
        number(Path::new("/proc/self/limits"), "Max data size"),
        number(Path::new("/sys/fs/cgroup/memory/memory.limit_in_bytes"), ""),
    ];
    let groups = read_to_string("/proc/self/cgroup").unwrap_or_default();
    let own = groups.lines().find_map(|line| line.strip_prefix("0::/")).unwrap_or_default();
    for group in Path::new(own).ancestors() {
        limits.push(number(&Path::new("/sys/fs/cgroup").join(group).join("memory.max"), ""));
    }
    limits.into_iter().flatten().min()
}

#[cfg(any(windows, target_os = "macos"))]
fn available() -> Option<u64> {
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    Some(system.total_memory()).filter(|&bytes| bytes > 0)
}
