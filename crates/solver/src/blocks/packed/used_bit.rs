//! Which bit of [`UsedOps`] stands for which block. The lone blocks have its lowest bits. Then come
//! the like blocks, in the order of their bits in the key. Those that do not fit are never marked.

use super::bits::below;
use super::layout::Field;
use crate::bfs::UsedOps;
use crate::machine;

/// The way to the bit of a block at one place.
pub(super) struct UsedBit<const WORDS: usize> {
    first: u32,
    /// The bits of a key whose blocks come between `first` and this one.
    between: [u64; WORDS],
}

impl<const WORDS: usize> UsedBit<WORDS> {
    pub(super) fn new(fields: &[Field], group: usize, place: usize) -> Self {
        let lone_in = |fields: &[Field]| fields.iter().filter(|field| field.is_lone).count() as u32;
        match fields[group] {
            Field { is_lone: true, .. } => {
                Self { first: lone_in(&fields[..group]), between: [0; WORDS] }
            }
            field => Self { first: lone_in(fields), between: below(field.first_placement + place) },
        }
    }

    #[inline(always)]
    pub(super) fn bit(&self, key: &[u64; WORDS]) -> UsedOps {
        let count = |word: usize| (key[word] & self.between[word]).count_ones();
        UsedOps::unbounded_shl(1, self.first + (0..WORDS).map(count).sum::<u32>())
    }
}

/// The blocks that are marked as used: the lone ones by their indexes, the others as bits of the
/// key.
#[inline(always)]
pub(super) fn read<const WORDS: usize>(
    used: UsedOps,
    lone_blocks: usize,
    key: &[u64; WORDS],
    like_bits: [u64; WORDS],
) -> (u64, [u64; WORDS]) {
    let mut rest = u64::from(used.unbounded_shr(lone_blocks as u32));
    let mut named = [0; WORDS];
    for word in 0..WORDS {
        let blocks = key[word] & like_bits[word];
        named[word] = machine::deposit(rest, blocks);
        rest = rest.unbounded_shr(blocks.count_ones());
    }
    (u64::from(used), named)
}
