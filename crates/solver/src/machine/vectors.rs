//! Sixteen numbers at a time, on processors with AVX-512.
//!
//! A [`Vector`] can only be had from an [`Avx512`], and that only where the processor has the
//! instructions. This is what makes each `unsafe` block here sound that gives no other reason.

use std::arch::x86_64::*;
use std::hint::black_box;
use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Shl, Shr, Sub};

/// How many numbers a vector holds.
pub(crate) const WIDTH: usize = 16;

/// One bit for each number of a vector.
pub(crate) type Mask = u16;

/// Proof that the processor has the instructions.
#[derive(Clone, Copy)]
pub(crate) struct Avx512(());

impl Avx512 {
    pub(crate) fn detect() -> Option<Self> {
        use std::arch::is_x86_feature_detected as has;
        let has_bit_counts = has!("avx512cd") && has!("avx512vpopcntdq") && has!("popcnt");
        (has!("avx512f") && has_bit_counts && has!("bmi2")).then_some(Self(()))
    }

    /// Runs `work`, which like all that it calls must be `#[inline(always)]` to be fast.
    #[inline(always)]
    pub(crate) fn run(self, work: impl FnOnce()) {
        #[target_feature(enable = "avx512f,avx512cd,avx512vpopcntdq,popcnt,bmi2")]
        fn widened(work: impl FnOnce()) {
            work();
        }
        unsafe { widened(work) }
    }

    #[inline(always)]
    pub(crate) fn splat(self, number: u32) -> Vector {
        Vector(unsafe { _mm512_set1_epi32(number.cast_signed()) })
    }

    /// The first numbers of a slice, and zeros if it has too few.
    #[inline(always)]
    pub(crate) fn load(self, numbers: &[u32]) -> Vector {
        // SAFETY: the mask keeps the read within the slice.
        Vector(unsafe { _mm512_maskz_loadu_epi32(first(numbers.len()), numbers.as_ptr().cast()) })
    }
}

/// The mask of the first so many numbers, or of all.
#[inline(always)]
pub(crate) fn first(count: usize) -> Mask {
    ((1_u32 << count.min(WIDTH)) - 1) as Mask
}

/// Arithmetic on it wraps round.
#[derive(Clone, Copy)]
pub(crate) struct Vector(pub(super) __m512i);

macro_rules! operators {
    ($($operator:ident $method:ident $instruction:ident),*) => {$(
        impl $operator for Vector {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(unsafe { $instruction(self.0, other.0) })
            }
        }
        impl $operator<u32> for Vector {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: u32) -> Self {
                self.$method(Avx512(()).splat(other))
            }
        }
    )*};
}

operators! {
    Add add _mm512_add_epi32, Sub sub _mm512_sub_epi32, Mul mul _mm512_mullo_epi32,
    BitAnd bitand _mm512_and_si512, BitOr bitor _mm512_or_si512, BitXor bitxor _mm512_xor_si512,
    Shl shl _mm512_sllv_epi32, Shr shr _mm512_srlv_epi32
}

impl Vector {
    #[inline(always)]
    pub(crate) fn store(self, numbers: &mut [u32; WIDTH]) {
        // SAFETY: the array is as long as the vector.
        unsafe { _mm512_storeu_si512(numbers.as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    pub(crate) fn count_ones(self) -> Self {
        Self(unsafe { _mm512_popcnt_epi32(self.0) })
    }

    #[inline(always)]
    pub(crate) fn leading_zeros(self) -> Self {
        Self(unsafe { _mm512_lzcnt_epi32(self.0) })
    }

    /// Where the two have a bit in common.
    #[inline(always)]
    pub(crate) fn meets(self, other: Self) -> Mask {
        unsafe { _mm512_test_epi32_mask(self.0, other.0) }
    }

    #[inline(always)]
    pub(crate) fn at_most(self, other: Self) -> Mask {
        unsafe { _mm512_cmple_epu32_mask(self.0, other.0) }
    }

    /// With the numbers of `other` where the mask is set.
    #[inline(always)]
    pub(crate) fn blend(self, mask: Mask, other: Self) -> Self {
        Self(unsafe { _mm512_mask_blend_epi32(mask, self.0, other.0) })
    }

    /// With the numbers where the mask is set moved to the front.
    #[inline(always)]
    pub(crate) fn compress(self, mask: Mask) -> Self {
        Self(unsafe { _mm512_mask_compress_epi32(self.0, mask, self.0) })
    }

    /// The entries that the lowest five bits of these numbers name. It is much faster than
    /// [`gather`](Self::gather).
    #[inline(always)]
    pub(crate) fn look_up(self, table: &[u32; 2 * WIDTH]) -> Self {
        let (low, high) = (Avx512(()).load(table), Avx512(()).load(&table[WIDTH..]));
        Self(unsafe { _mm512_permutex2var_epi32(low.0, self.0, high.0) })
    }

    /// The entries that these numbers name. Those that are too great name the last.
    #[inline(always)]
    pub(crate) fn gather(self, table: &[u32]) -> Self {
        let places = self.clamped(table.len());
        // SAFETY: every place is within the table.
        Self(unsafe { _mm512_i32gather_epi32::<4>(places.0, table.as_ptr().cast()) })
    }

    /// Starts to fetch the entries that a [`gather`](Self::gather) will read.
    #[inline(always)]
    pub(crate) fn prefetch(self, table: &[u32]) {
        let mut places = [0; WIDTH];
        self.store(&mut places);
        // Reading them back from memory is cheaper than taking them out of the register.
        for &place in black_box(&places) {
            let entry = table.as_ptr().wrapping_add(place as usize);
            unsafe { _mm_prefetch::<_MM_HINT_T0>(entry.cast()) };
        }
    }

    /// With no number above the last place of a table.
    #[inline(always)]
    pub(super) fn clamped(self, length: usize) -> Self {
        let last = length.checked_sub(1).expect("a table is not empty").min(i32::MAX as usize);
        Self(unsafe { _mm512_min_epu32(self.0, Avx512(()).splat(last as u32).0) })
    }

    /// Swaps rows and columns, by dealing the two halves into each other four times.
    #[inline(always)]
    pub(crate) fn transpose(mut rows: [Self; WIDTH]) -> [Self; WIDTH] {
        let low = Avx512(()).load(&[0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23]);
        for _ in 0..4 {
            let before = rows;
            for (index, row) in rows.iter_mut().enumerate() {
                let (one, other) = (before[index / 2].0, before[index / 2 + WIDTH / 2].0);
                let order = low + 8 * (index as u32 % 2);
                row.0 = unsafe { _mm512_permutex2var_epi32(one, order.0, other) };
            }
        }
        rows
    }
}
