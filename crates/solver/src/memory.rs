//! How much memory a search may take when the options do not say, and what a [`solution`] takes.

#[cfg(not(any(windows, target_os = "macos", target_family = "wasm")))]
mod linux;
pub(crate) mod solution;

use std::sync::LazyLock;

/// What is assumed where the system does not tell.
const FALLBACK_BYTES: u64 = 1 << 30;

/// The memory limit of a search whose [`Options`](crate::Options) give none: half of what this
/// process can have. On Linux that heeds its control groups and its resource limits.
pub fn default_limit() -> u64 {
    static LIMIT: LazyLock<u64> = LazyLock::new(|| available().unwrap_or(FALLBACK_BYTES) / 2);
    // With 32-bit addresses there is no use in more.
    (*LIMIT).min(usize::MAX as u64 / 4)
}

#[cfg(not(any(windows, target_os = "macos", target_family = "wasm")))]
fn available() -> Option<u64> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    linux::available(&|path| std::fs::read_to_string(path).unwrap_or_default(), cores as u64)
}

#[cfg(any(windows, target_os = "macos"))]
fn available() -> Option<u64> {
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    Some(system.total_memory()).filter(|&bytes| bytes > 0)
}

#[cfg(target_family = "wasm")]
fn available() -> Option<u64> {
    None
}
