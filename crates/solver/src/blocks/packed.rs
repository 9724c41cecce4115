//! The fast space, for trays of up to 64 cells: a set of cells is one word, and a key a few.
//!
//! Each group has a field in the key. A lone block's field holds its place, and the field of
//! several has one bit for each place. Either way a move is two exclusive ors, on the key and on
//! its mirror image alike, and the smaller of those two stands for both.

use wiggleroom_core::{Board, Metric, Step};

use super::mirror;
use super::tray::{Group, Tray};
use crate::sweep::{Mirrors, Space};

pub(crate) struct Packed<const WORDS: usize> {
    tray: Tray,
    fields: Vec<Field>,
    /// 64 for each group.
    stands: Vec<Stand<WORDS>>,
    /// The bits of a key that the goal cares about, and what it wants them to be.
    goal: ([u64; WORDS], [u64; WORDS]),
    width: usize,
}

/// Where a group's places are written in a key, and how its blocks move.
struct Field {
    start: usize,
    mask: u64,
    is_lone: bool,
    /// For each direction, the places that a step leads to from another.
    arrivals: [u64; 4],
}

/// One group's block at one place.
#[derive(Clone, Copy)]
struct Stand<const WORDS: usize> {
    cells: u64,
    /// For each direction, the cells that a step needs free: all, if the floor forbids it.
    needs: [u64; 4],
    /// Its part of a key, and of the key's mirror image.
    key: [u64; WORDS],
    image: [u64; WORDS],
}

/// How many words a key of this puzzle takes, if its tray is small enough for any.
pub(super) fn words_for(tray: &Tray) -> Option<usize> {
    let bits: usize = tray.groups.iter().map(field_bits).sum();
    (tray.area() <= 64).then_some(bits.div_ceil(64))
}

fn field_bits(group: &Group) -> usize {
    let last = group.fits.iter().rposition(|&fits| fits).unwrap_or(0);
    if group.members.len() == 1 { last.max(1).ilog2() as usize + 1 } else { last + 1 }
}

impl<const WORDS: usize> Packed<WORDS> {
    pub(crate) fn new(tray: Tray, mirrors: Mirrors) -> Self {
        let fields = fields(&tray);
        let images = (mirrors == Mirrors::Folded).then(|| mirror::find(&tray)).flatten();
        let nowhere = Stand { cells: 0, needs: [!0; 4], key: [0; WORDS], image: [0; WORDS] };
        let mut stands = vec![nowhere; 64 * fields.len()];
        let mut goal = ([0; WORDS], [0; WORDS]);
        for (index, (group, field)) in tray.groups.iter().zip(&fields).enumerate() {
            let cells = |place| set_of(group.offsets.iter().map(|offset| place + offset));
            for place in (0..tray.area()).filter(|&place| group.fits[place]) {
                let needs = |to: usize| if group.fits[to] { cells(to) & !cells(place) } else { !0 };
                let image = images.as_ref().map(|all| (all[index].0, all[index].1[place]));
                let (image_group, image_place) = image.unwrap_or((index, place));
                stands[64 * index + place] = Stand {
                    cells: cells(place),
                    needs: tray.next[place].map(needs),
                    key: field.code(place),
                    image: fields[image_group].code(image_place),
                };
            }
            if let Some(target) = group.target {
                goal = (xor(goal.0, field.write(field.mask)), xor(goal.1, field.code(target)));
            }
        }
        Self { width: tray.puzzle().size().width, tray, fields, stands, goal }
    }

    /// The key of blocks that stand at these cells, as it is and in the mirror.
    fn pack(&self, board: &Board) -> ([u64; WORDS], [u64; WORDS]) {
        let places = self.tray.key(board);
        let (mut key, mut image) = ([0; WORDS], [0; WORDS]);
        for (index, group) in self.tray.groups.iter().enumerate() {
            for &place in &places[group.slots.clone()] {
                let stand = &self.stands[64 * index + usize::from(place)];
                (key, image) = (xor(key, stand.key), xor(image, stand.image));
            }
        }
        (key, image)
    }

    fn unpack(&self, key: &[u64; WORDS]) -> Box<[u16]> {
        let places = self.fields.iter().flat_map(|field| members(field.places(key)));
        places.map(|place| place as u16).collect()
    }

    /// Visits each neighbour, as it is and in the mirror, with the number of steps to it.
    #[inline]
    fn moves(
        &self,
        key: &[u64; WORDS],
        metric: Metric,
        mut visit: impl FnMut([u64; WORDS], [u64; WORDS], u32),
    ) {
        let mut blocks = [0; 64];
        let (mut count, mut covered, mut image) = (0, 0, [0; WORDS]);
        for (index, field) in self.fields.iter().enumerate() {
            for place in members(field.places(key)) {
                let stand = &self.stands[64 * index + place];
                (covered, image) = (covered | stand.cells, xor(image, stand.image));
                blocks[count % 64] = (64 * index + place) as u16;
                count += 1;
            }
        }
        let mut movers = 0;
        for (slot, &block) in blocks[..count].iter().enumerate() {
            let needs = self.stands[usize::from(block)].needs;
            movers |=
                u64::from(needs.iter().fold(false, |any, n| any | (n & covered == 0))) << slot;
        }
        for slot in members(movers) {
            let block = usize::from(blocks[slot]);
            let stand = &self.stands[block];
            let (key, image) = (xor(*key, stand.key), xor(image, stand.image));
            self.spread(block, covered ^ stand.cells, metric, |place, steps| {
                let stand = &self.stands[block / 64 * 64 + place];
                visit(xor(key, stand.key), xor(image, stand.image), steps);
            });
        }
    }

    /// Visits each place that a block reaches among the others, all that are one step further
    /// being found at once.
    #[inline]
    fn spread(&self, block: usize, others: u64, metric: Metric, mut visit: impl FnMut(usize, u32)) {
        let offsets = &self.tray.groups[block / 64].offsets;
        let arrivals = &self.fields[block / 64].arrivals;
        let start = 1u64 << (block % 64);
        let mut open = offsets.iter().fold(!start, |open, offset| open & !(others >> offset));
        let mut fronts = [start; 4];
        for steps in 1.. {
            let [up, down, left, right] = fronts;
            let moved = [up >> self.width, down << self.width, left >> 1, right << 1];
            fronts = std::array::from_fn(|way| moved[way] & arrivals[way] & open);
            let front = fronts.iter().fold(0, |all, front| all | front);
            members(front).for_each(|place| visit(place, steps));
            open ^= front;
            match metric {
                _ if front == 0 => return,
                Metric::Step => return,
                Metric::Slide => {}
                _ => fronts = [front; 4],
            }
        }
    }
}

impl<const WORDS: usize> Space for Packed<WORDS> {
    type Key = [u64; WORDS];

    fn key(&self, board: &Board) -> Self::Key {
        let (key, image) = self.pack(board);
        key.min(image)
    }

    fn board(&self, key: &Self::Key) -> Board {
        self.tray.board(&self.unpack(key))
    }

    #[inline]
    fn is_goal(&self, key: &Self::Key) -> bool {
        (0..WORDS).all(|word| key[word] & self.goal.0[word] == self.goal.1[word])
    }

    #[inline]
    fn neighbours(&self, key: &Self::Key, metric: Metric, mut visit: impl FnMut(Self::Key, u32)) {
        self.moves(key, metric, |key, image, steps| visit(key.min(image), steps));
    }

    fn spell(&self, board: &Board, metric: Metric, keys: &[Self::Key]) -> Vec<Step> {
        // Each key stands for two positions, of which the nearer is meant.
        let mut current = self.pack(board).0;
        let mut positions = vec![self.unpack(&current)];
        for wanted in &keys[1..] {
            let mut nearest = (u32::MAX, current);
            self.moves(&current, metric, |key, image, steps| {
                if key.min(image) == *wanted {
                    nearest = nearest.min((steps, key));
                }
            });
            current = nearest.1;
            positions.push(self.unpack(&current));
        }
        self.tray.spell(board, &positions)
    }
}

fn fields(tray: &Tray) -> Vec<Field> {
    let mut end = 0;
    let field = |group: &Group| {
        let (start, bits) = (end, field_bits(group));
        end += bits;
        let arrivals = std::array::from_fn(|way| {
            set_of(tray.next.iter().map(|next| next[way]).filter(|&place| group.fits[place]))
        });
        Field { start, mask: !0 >> (64 - bits), is_lone: group.members.len() == 1, arrivals }
    };
    tray.groups.iter().map(field).collect()
}

impl Field {
    /// The part of a key that stands for a block at this place.
    fn code<const WORDS: usize>(&self, place: usize) -> [u64; WORDS] {
        self.write(if self.is_lone { place as u64 } else { 1 << place })
    }

    fn write<const WORDS: usize>(&self, value: u64) -> [u64; WORDS] {
        let wide = u128::from(value) << (self.start % 64);
        std::array::from_fn(|word| match word.checked_sub(self.start / 64) {
            Some(half @ 0..2) => (wide >> (64 * half)) as u64,
            _ => 0,
        })
    }

    /// The set of places at which a key has this group's blocks.
    #[inline]
    fn places<const WORDS: usize>(&self, key: &[u64; WORDS]) -> u64 {
        let word = self.start / 64 % WORDS;
        let high = key.get(word + 1).copied().unwrap_or(0);
        let wide = u128::from(high) << 64 | u128::from(key[word]);
        let value = (wide >> (self.start % 64)) as u64 & self.mask;
        if self.is_lone { 1 << value } else { value }
    }
}

#[inline]
fn xor<const WORDS: usize>(one: [u64; WORDS], other: [u64; WORDS]) -> [u64; WORDS] {
    std::array::from_fn(|word| one[word] ^ other[word])
}

fn set_of(members: impl Iterator<Item = usize>) -> u64 {
    members.fold(0, |set, member| set | 1 << member)
}

/// The bits that are set in a word, from the lowest.
#[inline]
fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}
