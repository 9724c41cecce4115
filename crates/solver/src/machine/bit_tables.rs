//! Reading bits from tables that may lie anywhere in memory, sixteen at a time.
//!
//! As in [`vectors`](super::vectors), a vector in hand shows that the processor has the instructions.

use std::arch::x86_64::*;
use std::hint::black_box;
use std::marker::PhantomData;

use super::vectors::{Vector, WIDTH};

/// Eight tables of bits, from any of which each number of a vector can be read.
pub(crate) struct BitTables<'a> {
    starts: [usize; 8],
    /// From so many bytes of each, four can be read.
    places: usize,
    tables: PhantomData<&'a [u8]>,
}

impl<'a> BitTables<'a> {
    /// They are all cut to the length of the shortest.
    pub(crate) fn new(tables: [&'a [u8]; 8]) -> Self {
        let shortest = tables.iter().map(|table| table.len()).min().unwrap_or(0);
        let starts = tables.map(|table| table.as_ptr().expose_provenance());
        Self { starts, places: shortest.saturating_sub(3), tables: PhantomData }
    }

    /// Numbers whose lowest bits are those asked for. The lowest three bits of `which` name the
    /// table.
    #[inline(always)]
    pub(crate) fn gather(&self, which: Vector, bits: Vector) -> Vector {
        let bytes = (bits >> 3).clamped(self.places);
        let [low, high] = self.addresses(which, bytes);
        // SAFETY: each address has four bytes of one of the tables from it on.
        let words = unsafe {
            let low = _mm512_i64gather_epi32::<1>(low, std::ptr::null());
            let high = _mm512_i64gather_epi32::<1>(high, std::ptr::null());
            _mm512_inserti64x4::<1>(_mm512_castsi256_si512(low), high)
        };
        Vector(words) >> (bits - (bytes << 3))
    }

    /// Starts to fetch what a [`gather`](Self::gather) will read.
    #[inline(always)]
    pub(crate) fn prefetch(&self, which: Vector, bits: Vector) {
        // SAFETY: both are sixteen words, and any bits make a valid one.
        let addresses: [usize; WIDTH] =
            unsafe { std::mem::transmute(self.addresses(which, bits >> 3)) };
        for &address in black_box(&addresses) {
            unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::without_provenance(address)) };
        }
    }

    #[inline(always)]
    fn addresses(&self, which: Vector, bytes: Vector) -> [__m512i; 2] {
        let ([low, high], [which_low, which_high]) = (bytes.halves(), which.halves());
        // SAFETY: the starts are as long as a vector.
        unsafe {
            let starts = _mm512_loadu_si512(self.starts.as_ptr().cast());
            let low = _mm512_add_epi64(low, _mm512_permutexvar_epi64(which_low, starts));
            [low, _mm512_add_epi64(high, _mm512_permutexvar_epi64(which_high, starts))]
        }
    }
}

impl Vector {
    /// The first eight numbers and the last eight, in 64 bits each.
    #[inline(always)]
    fn halves(self) -> [__m512i; 2] {
        unsafe {
            let (low, high) =
                (_mm512_castsi512_si256(self.0), _mm512_extracti64x4_epi64::<1>(self.0));
            [_mm512_cvtepu32_epi64(low), _mm512_cvtepu32_epi64(high)]
        }
    }
}
