//! What the engines ask of the processor and the system: the crate's only `unsafe` code.
//!
//! A search reads a large table at random, and so spends most of its time waiting for memory.
//! Prefetching lets those waits overlap, and huge pages shorten each of them. None of this
//! changes a result, and where a machine lacks it, it is left out.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
pub(crate) mod bit_tables;
mod threads;
#[cfg(target_arch = "x86_64")]
pub(crate) mod vectors;

pub(crate) use threads::{do_jobs, in_parallel, on_threads};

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

/// Zeroed memory, on huge pages where the system grants them. A large piece is refused unless it
/// leaves room for the small ones, whose lack would abort.
pub(crate) fn try_zeroed(bytes: usize) -> Result<Vec<u8>, crate::Limit> {
    let layout = std::alloc::Layout::array::<u8>(bytes.max(1)).map_err(|_| crate::Limit::Memory)?;
    // SAFETY: the layout is not empty.
    let first = unsafe { std::alloc::alloc_zeroed(layout) };
    if first.is_null() {
        return Err(crate::Limit::Memory);
    }
    // SAFETY: the global allocator has just given these bytes, all of them set.
    let memory = unsafe { Vec::from_raw_parts(first, bytes, layout.size()) };
    const HEADROOM: u64 = 40 << 20;
    if bytes > 1 << 20 && !can_spare(HEADROOM) {
        return Err(crate::Limit::Memory);
    }
    prefer_huge_pages(&memory);
    Ok(memory)
}

/// Whether the system would grant so many more bytes now. It may have less than a search's limit.
pub(crate) fn can_spare(bytes: u64) -> bool {
    let mut trial = Vec::<u8>::new();
    // Without this the optimiser may take it for granted.
    let trial = std::hint::black_box(&mut trial);
    usize::try_from(bytes).is_ok_and(|bytes| trial.try_reserve_exact(bytes).is_ok())
}

/// Asks for huge pages for memory that has not been touched yet.
pub(crate) fn prefer_huge_pages<T>(memory: &[T]) {
    #[cfg(target_os = "linux")]
    {
        const HUGE_PAGE: usize = 2 << 20;
        let first = memory.as_ptr().cast::<u8>().cast_mut();
        let skipped = first.align_offset(HUGE_PAGE);
        let length = size_of_val(memory).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
        if length > 0 {
            // SAFETY: the range lies within `memory`, and this advice leaves its contents alone.
            unsafe { libc::madvise(first.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
        }
    }
    let _ = memory;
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

/// Lays the lowest of `bits` on the bits that are set in `places`, in order.
#[inline(always)]
pub(crate) fn deposit(bits: u64, places: u64) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if std::arch::is_x86_feature_detected!("bmi2") {
        // SAFETY: the processor has just said that it has this instruction.
        return unsafe { std::arch::x86_64::_pdep_u64(bits, places) };
    }
    deposit_one_by_one(bits, places)
}

fn deposit_one_by_one(mut bits: u64, mut places: u64) -> u64 {
    let mut laid = 0;
    while places != 0 {
        let others = places & (places - 1);
        laid |= (places ^ others) * (bits & 1);
        (places, bits) = (others, bits >> 1);
    }
    laid
}

#[test]
fn bits_are_deposited_alike_with_and_without_the_instruction() {
    for deposit in [deposit, deposit_one_by_one] {
        assert_eq!(deposit(0b1101, 0b1011_0100), 0b1010_0100);
        assert_eq!(deposit(!0, 1 << 63 | 1), 1 << 63 | 1);
    }
}
