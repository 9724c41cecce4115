//! A set of stops in one word. Any 6×6 tray of practical interest fits the shorter of the two.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

pub(super) trait Word:
    Copy
    + Ord
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Sub<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    const NONE: Self;

    fn bit(index: usize) -> Self;
    /// The lowest and the highest member of a set that has one.
    fn first(self) -> usize;
    fn last(self) -> usize;
    fn wrapping_add(self, other: Self) -> Self;
    fn byte(self, index: usize) -> u8;
    /// Its high bits are the well mixed ones.
    fn hash(self) -> u64;
}

macro_rules! word {
    ($word:ty) => {
        impl Word for $word {
            const NONE: Self = 0;

            fn bit(index: usize) -> Self {
                1 << index
            }

            fn first(self) -> usize {
                self.trailing_zeros() as usize
            }

            fn last(self) -> usize {
                (self | 1).ilog2() as usize
            }

            fn wrapping_add(self, other: Self) -> Self {
                <$word>::wrapping_add(self, other)
            }

            fn byte(self, index: usize) -> u8 {
                (self >> (8 * index)) as u8
            }

            fn hash(self) -> u64 {
                let mix = |word: u64| (word ^ word >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
                mix(self as u64 ^ mix(self.unbounded_shr(64) as u64))
            }
        }
    };
}

word!(u64);
word!(u128);
