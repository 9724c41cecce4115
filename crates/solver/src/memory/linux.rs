//! What Linux lets this process have, as `/proc` and the files of its control groups tell.

use std::path::Path;

/// Gives a file's text, which is empty if there is no such file.
type Read<'a> = &'a dyn Fn(&Path) -> String;

/// What a thread takes before it does anything: a stack, and the addresses that glibc reserves for
/// its arena.
const STACK_BYTES: u64 = 2 << 20;
const ARENA_BYTES: u64 = 64 << 20;

/// The least of the machine's memory, the limits of the process's control groups, and what its
/// resource limits leave once it has so many more threads.
pub(super) fn available(read: Read<'_>, threads: u64) -> Option<u64> {
    let [machine, limits, status] =
        ["meminfo", "self/limits", "self/status"].map(|name| read(&Path::new("/proc").join(name)));
    let left = |limit, used, each_thread: u64| {
        let free =
            number(&limits, limit)?.saturating_sub(1024 * number(&status, used).unwrap_or(0));
        // Threads do without arenas of their own once the addresses run short.
        Some(free.saturating_sub(threads * each_thread).max(free / 4))
    };
    let own = [
        number(&machine, "MemTotal:").map(|kibibytes| kibibytes * 1024),
        left("Max address space", "VmSize:", STACK_BYTES + ARENA_BYTES),
        left("Max data size", "VmData:", STACK_BYTES),
    ];
    own.into_iter().chain([group_limit(read)]).flatten().min()
}

/// The least limit of the control groups that the process is in, and of those above them.
fn group_limit(read: Read<'_>) -> Option<u64> {
    let [groups, mounts] = ["/proc/self/cgroup", "/proc/self/mountinfo"].map(Path::new).map(read);
    let has_memory = |list: &str| list.split(',').any(|name| name == "memory");
    let limit_under = |mount: &str| {
        let words: Vec<&str> = mount.split(' ').collect();
        let [_, _, _, root, point, .., kind, _, options] = words[..] else { return None };
        let is_version_1 = kind == "cgroup" && has_memory(options);
        let group = groups.lines().find_map(|line| {
            let (controllers, group) = line.split_once(':')?.1.split_once(':')?;
            let is_version_2 = kind == "cgroup2" && controllers.is_empty();
            (is_version_2 || is_version_1 && has_memory(controllers)).then_some(group)
        })?;
        // A container may be shown only its own part of the tree.
        let group = Path::new(group).strip_prefix(root).unwrap_or(Path::new(""));
        let files: &[_] = match is_version_1 {
            true => &[("memory.limit_in_bytes", ""), ("memory.stat", "hierarchical_memory_limit")],
            false => &[("memory.max", "")],
        };
        let limits = group.ancestors().flat_map(|group| {
            let folder = Path::new(point).join(group);
            files.iter().filter_map(move |(file, label)| number(&read(&folder.join(file)), label))
        });
        limits.min()
    };
    mounts.lines().filter_map(limit_under).min()
}

/// The number after the label that a line begins with. Where there is no limit, a word stands there.
fn number(text: &str, label: &str) -> Option<u64> {
    let rest = text.lines().find_map(|line| line.strip_prefix(label))?;
    rest.split_whitespace().next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mebibytes(files: &[(&str, &str)], threads: u64) -> u64 {
        let machine = [("/proc/meminfo", "MemTotal:  8388608 kB\n")];
        let read = |path: &Path| {
            let file = files.iter().chain(&machine).find(|(name, _)| Path::new(name) == path);
            file.map(|(_, text)| text.to_string()).unwrap_or_default()
        };
        available(&read, threads).unwrap() >> 20
    }

    #[test]
    fn the_limit_of_any_group_above_the_process_counts() {
        let version_1 = [
            ("/proc/self/cgroup", "5:pids:/\n4:cpu,memory:/jobs/one\n0::/\n"),
            ("/proc/self/mountinfo", "40 36 0:36 / /cg rw shared:9 - cgroup cgroup rw,cpu,memory"),
            ("/cg/jobs/one/memory.limit_in_bytes", "9223372036854771712\n"),
            ("/cg/jobs/memory.limit_in_bytes", "104857600\n"),
        ];
        let version_2 = [
            ("/proc/self/cgroup", "0::/jobs/one\n"),
            ("/proc/self/mountinfo", "46 36 0:42 / /cg rw - cgroup2 cgroup2 rw\n"),
            ("/cg/jobs/one/memory.max", "max\n"),
            ("/cg/jobs/memory.max", "209715200\n"),
        ];
        let contained = [
            ("/proc/self/cgroup", "4:memory:/docker/abc/job\n"),
            ("/proc/self/mountinfo", "40 36 0:36 /docker/abc /cg ro - cgroup cgroup rw,memory\n"),
            ("/cg/job/memory.stat", "rss 4096\nhierarchical_memory_limit 314572800\n"),
        ];
        let limits = [&version_1[..], &version_2, &contained, &[]].map(|files| mebibytes(files, 2));
        assert_eq!(limits, [100, 200, 300, 8192]);
    }

    #[test]
    fn a_limit_on_addresses_leaves_room_for_the_program_and_its_threads() {
        let files = [
            ("/proc/self/limits", "Max data size unlimited\nMax address space 524288000 bytes\n"),
            ("/proc/self/status", "VmSize:\t  102400 kB\n"),
        ];
        assert_eq!([0, 2, 64].map(|threads| mebibytes(&files, threads)), [400, 268, 100]);
    }
}
