//! How a position is written in a key.
//!
//! Each group has a field. That of several like blocks is a bitboard, with one bit for each place.
//! That of a *lone* block holds its place as a number. The bitboards come first.

use super::bits::{members, read, write};
use crate::blocks::tray::{Group, Tray};

#[derive(Clone, Copy)]
pub(super) struct Field {
    /// Its first bit in a key.
    start: usize,
    mask: u64,
    pub(super) is_lone: bool,
    /// Every group's places are numbered in one series, this group's from here. In a bitboard a
    /// place's number is also its bit.
    pub(super) first_placement: usize,
}

/// How many words a key of this puzzle takes, if its tray is small enough for any.
pub(crate) fn words_for(tray: &Tray) -> Option<usize> {
    (tray.area() <= 64).then(|| tray.groups.iter().map(bits).sum::<usize>().div_ceil(64))
}

/// How many places a group has, up to the last one at which it fits.
pub(super) fn span(group: &Group) -> usize {
    group.fits.iter().rposition(|&fits| fits).map_or(0, |last| last + 1)
}

fn bits(group: &Group) -> usize {
    let span = span(group);
    if group.members.len() == 1 { (span - 1).max(1).ilog2() as usize + 1 } else { span }
}

/// The fields, in the order of the groups.
pub(super) fn fields(tray: &Tray) -> Vec<Field> {
    let (mut start, mut first_placement) = (0, 0);
    let field = |group: &Group| {
        let (mask, is_lone) = (!0 >> (64 - bits(group)), group.members.len() == 1);
        let field = Field { start, mask, is_lone, first_placement };
        (start, first_placement) = (start + bits(group), first_placement + span(group));
        field
    };
    tray.groups.iter().map(field).collect()
}

impl Field {
    /// All its bits.
    pub(super) fn bits<const WORDS: usize>(&self) -> [u64; WORDS] {
        write(self.mask, self.start)
    }

    /// The part of a key that stands for a block at this place.
    pub(super) fn code<const WORDS: usize>(&self, place: usize) -> [u64; WORDS] {
        write(if self.is_lone { place as u64 } else { 1 << place }, self.start)
    }

    #[inline]
    pub(super) fn value<const WORDS: usize>(&self, key: &[u64; WORDS]) -> u64 {
        read(key, self.start) & self.mask
    }

    /// The places at which a key has this group's blocks.
    pub(super) fn places<const WORDS: usize>(
        &self,
        key: &[u64; WORDS],
    ) -> impl Iterator<Item = usize> {
        members(if self.is_lone { 1 << self.value(key) } else { self.value(key) })
    }
}
