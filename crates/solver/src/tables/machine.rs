//! What the table engines ask of the processor and the system: the crate's only `unsafe` code.
//!
//! A search reads a large table at random, and so spends most of its time waiting for memory.
//! Prefetching lets those waits overlap, and huge pages shorten each of them. None of this
//! changes a result, and where a machine lacks it, it is left out.

#![allow(unsafe_code)]

/// Starts to bring a value into the cache, without waiting for it.
#[inline(always)]
pub(crate) fn prefetch<T>(value: &T) {
    let address = std::ptr::from_ref(value);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has this instruction, and it changes nothing.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: every AArch64 processor has this instruction, and it changes nothing.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly));
    }
    let _ = address;
}

/// Zeroed memory, on huge pages where the system grants them.
pub(crate) fn zeroed(bytes: usize) -> Vec<u8> {
    let memory = vec![0; bytes];
    #[cfg(target_os = "linux")]
    {
        const HUGE_PAGE: usize = 2 << 20;
        let aligned = &memory[memory.as_ptr().align_offset(HUGE_PAGE).min(bytes)..];
        let (start, length) = (aligned.as_ptr().cast_mut(), aligned.len() / HUGE_PAGE * HUGE_PAGE);
        // SAFETY: the range lies within `memory`, and this advice leaves its contents alone.
        unsafe { libc::madvise(start.cast(), length, libc::MADV_HUGEPAGE) };
    }
    memory
}

/// Runs `work` with the bit-counting and vector instructions of newer processors, if this is
/// one. That reaches only the code that is inlined, so `work` must be `#[inline(always)]`.
#[inline]
pub(crate) fn at_full_speed<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "popcnt,bmi1,bmi2,avx2")]
        fn widened<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        use std::arch::is_x86_feature_detected as has;
        if has!("popcnt") && has!("bmi1") && has!("bmi2") && has!("avx2") {
            // SAFETY: the processor has just said that it has these instructions.
            return unsafe { widened(work) };
        }
    }
    work()
}

/// Runs `work` on this thread and on `threads - 1` others, or as many as the system will start.
pub(crate) fn on_threads<T: Send>(threads: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    std::thread::scope(|scope| {
        let start = |_| std::thread::Builder::new().spawn_scoped(scope, &work).ok();
        let others: Vec<_> = (1..threads).filter_map(start).collect();
        let mut results = vec![work()];
        for other in others {
            results.push(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    })
}
