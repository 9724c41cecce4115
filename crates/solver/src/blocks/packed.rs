//! The fast space, for trays of up to 64 cells: a set of cells is one word, and a key a few.
//!
//! A move is two exclusive ors, on the key and on its mirror image alike, and the smaller of those
//! two stands for both. Most blocks cannot move at all, and a few table look-ups on the covered
//! cells tell that for all of them together.

mod abstraction;
mod bits;
mod distances;
mod layout;
mod mirror;
mod moves;
mod reach;
mod used_bit;

use std::sync::OnceLock;

use wiggleroom_core::{Board, Cell, Metric, Step};

pub(super) use bits::members;
pub(super) use layout::words_for;

use super::tray::Tray;
use crate::bfs::{Mirrors, NONE_USED, StateSpace, UsedOps};
use bits::{or, set_of};
use distances::Distances;
use layout::Field;
use reach::MoveMasks;
use used_bit::UsedBit;

pub(crate) struct Packed<const WORDS: usize> {
    tray: Tray,
    fields: Vec<Field>,
    lone_fields: Vec<Field>,
    move_masks: Vec<MoveMasks>,
    placements: Vec<Placement<WORDS>>,
    /// The bits of a key that belong to like blocks: those in groups of several.
    like_bits: [u64; WORDS],
    /// For each byte of those and each value: the cells that its blocks cover, and their image.
    occupancy_tables: Vec<[(u64, [u64; WORDS]); 256]>,
    /// For each four cells, each way to cover them and each direction: the bits of the like blocks
    /// that then cannot step that way.
    stuck: Vec<[[[u64; WORDS]; 4]; 16]>,
    /// The bits of a key that the goal cares about, and what it wants them to be.
    goal: ([u64; WORDS], [u64; WORDS]),
    abstraction: OnceLock<Option<Abstraction>>,
}

/// What the [`abstraction`] knows.
struct Abstraction {
    /// The wanted block's group.
    group: usize,
    distances: Distances,
}

/// One group's block at one place.
struct Placement<const WORDS: usize> {
    group: usize,
    place: usize,
    position: Cell,
    cells: u64,
    /// For each direction, the cells that a step needs free: all, if the floor or its lane forbids it.
    needs: [u64; 4],
    /// Its part of a key, and of the key's mirror image.
    key: [u64; WORDS],
    image: [u64; WORDS],
    /// The number of its group's first placement.
    first_placement: usize,
    /// Its bit in [`UsedOps`], and that of its mirror image.
    used_bits: [UsedBit<WORDS>; 2],
}

impl<const WORDS: usize> Packed<WORDS> {
    pub(crate) fn new(tray: Tray, mirrors: Mirrors) -> Self {
        let fields = layout::fields(&tray);
        let placements = placements(&tray, &fields, mirrors);
        let (mut like_bits, mut goal) = ([0; WORDS], ([0; WORDS], [0; WORDS]));
        for (group, field) in tray.groups.iter().zip(&fields) {
            for &target in &group.targets {
                let bits = if field.is_lone { field.bits() } else { field.code(target) };
                goal = (or(goal.0, bits), or(goal.1, field.code(target)));
            }
            if !field.is_lone {
                like_bits = or(like_bits, field.bits());
            }
        }
        let lone_fields = fields.iter().copied().filter(|field| field.is_lone).collect();
        let move_masks = tray.groups.iter().map(|group| MoveMasks::new(&tray, group)).collect();
        let like_placements =
            placements.partition_point(|placement| !fields[placement.group].is_lone);
        let occupancy_tables =
            placements[..like_placements].chunks(8).map(occupancy_tables).collect();
        let stuck = stuck(&placements[..like_placements], tray.area());
        Self {
            tray,
            fields,
            lone_fields,
            move_masks,
            placements,
            like_bits,
            occupancy_tables,
            stuck,
            goal,
            abstraction: OnceLock::new(),
        }
    }

    /// A board's key as it stands, whether or not its mirror image is smaller.
    fn pack(&self, board: &Board) -> [u64; WORDS] {
        let places = self.tray.key(board);
        let codes = self.tray.groups.iter().zip(&self.fields).flat_map(|(group, field)| {
            places[group.slots.clone()].iter().map(|&place| field.code(place.into()))
        });
        codes.fold([0; WORDS], or)
    }

    fn unpack(&self, key: &[u64; WORDS]) -> Box<[u16]> {
        let mut places = Vec::with_capacity(self.tray.puzzle().blocks().len());
        for field in &self.fields {
            places.extend(field.places(key).map(|place| place as u16));
        }
        places.into()
    }
}

impl<const WORDS: usize> StateSpace for Packed<WORDS> {
    type Key = [u64; WORDS];

    fn key(&self, board: &Board) -> Self::Key {
        let key = self.pack(board);
        key.min(self.occupancy(&key).1)
    }

    fn board(&self, key: &Self::Key) -> Board {
        self.tray.board(&self.unpack(key))
    }

    #[inline]
    fn is_goal(&self, key: &Self::Key) -> bool {
        (0..WORDS).all(|word| key[word] & self.goal.0[word] == self.goal.1[word])
    }

    fn neighbours(&self, key: &Self::Key, metric: Metric, mut visit: impl FnMut(Self::Key, u32)) {
        self.all_moves(key, metric, &mut |successor| visit(successor.folded(), successor.steps()));
    }

    /// The used operators are the blocks whose moves have led to a position. Wherever such a block
    /// can go from there, it could go before in one move.
    #[inline(always)]
    fn successors(
        &self,
        keys: &[Self::Key],
        used_ops: &[UsedOps],
        metric: Metric,
        found: &mut Vec<(Self::Key, UsedOps)>,
    ) {
        // The processor cannot guess how many blocks can move, or how far. With each stage done for
        // all the keys before the next, it learns of a wrong guess at once.
        let mut movables = Vec::with_capacity(keys.len());
        for (key, &used) in keys.iter().zip(used_ops) {
            movables.push(self.movable(key, if metric == Metric::Move { used } else { NONE_USED }));
        }
        let mut lifts = Vec::with_capacity(2 * keys.len());
        for movable in &movables {
            self.lift_each(
                movable,
                metric,
                #[inline(always)]
                |lift| lifts.push(lift),
            );
        }
        // A list of its own can stay in registers.
        let mut list = std::mem::take(found);
        for lift in &lifts {
            self.set_down(
                lift,
                #[inline(always)]
                |successor| list.push((successor.folded(), successor.used())),
            );
        }
        *found = list;
    }

    fn prepare_bound(&self, metric: Metric) -> Option<u32> {
        let abstraction = self.abstraction.get_or_init(|| self.abstraction(metric));
        abstraction.as_ref().map(|abstraction| abstraction.distances.greatest)
    }

    #[inline]
    fn bound(&self, key: &Self::Key) -> u32 {
        let Some(Some(Abstraction { group, distances })) = self.abstraction.get() else { return 0 };
        distances.get(self.fields[*group].value(key), self.occupancy(key).0)
    }

    fn marks_every_way_back(&self, metric: Metric) -> bool {
        metric == Metric::Move && self.tray.puzzle().blocks().len() <= UsedOps::BITS as usize
    }

    fn steps_through(&self, board: &Board, metric: Metric, keys: &[Self::Key]) -> Vec<Step> {
        // Each key stands for two positions, of which the nearer is meant.
        let mut current = self.pack(board);
        let mut positions = vec![self.unpack(&current)];
        for wanted in &keys[1..] {
            let mut nearest = (u32::MAX, current);
            self.all_moves(&current, metric, &mut |successor| {
                if successor.folded() == *wanted {
                    nearest = nearest.min((successor.steps(), successor.key));
                }
            });
            current = nearest.1;
            positions.push(self.unpack(&current));
        }
        self.tray.steps_through(board, &positions)
    }
}

fn placements<const WORDS: usize>(
    tray: &Tray,
    fields: &[Field],
    mirrors: Mirrors,
) -> Vec<Placement<WORDS>> {
    let images = (mirrors == Mirrors::Folded).then(|| mirror::find(tray)).flatten();
    let mut placements = Vec::new();
    for (index, group) in tray.groups.iter().enumerate() {
        let cells = |place| set_of(group.offsets.iter().map(|offset| place + offset));
        for place in 0..layout::span(group) {
            // A place where the block does not fit only fills its number.
            let real = (place..).find(|&place| group.fits[place]).unwrap_or(place);
            let needs = |way: usize| match tray.next[real][way] {
                to if group.fits[to] && group.ways().contains(&way) => cells(to) & !cells(real),
                _ => !0,
            };
            let image = images.as_ref().map(|images| (images[index].0, images[index].1[real]));
            let (image_group, image_place) = image.unwrap_or((index, real));
            placements.push(Placement {
                group: index,
                place,
                position: tray.puzzle().size().cell_at(place),
                cells: cells(real),
                needs: std::array::from_fn(needs),
                key: fields[index].code(place),
                image: fields[image_group].code(image_place),
                first_placement: fields[index].first_placement,
                used_bits: [(index, place), (image_group, image_place)]
                    .map(|(group, place)| UsedBit::new(fields, group, place)),
            });
        }
    }
    placements
}

fn occupancy_tables<const WORDS: usize>(eight: &[Placement<WORDS>]) -> [(u64, [u64; WORDS]); 256] {
    let mut occupancy_tables = [(0, [0; WORDS]); 256];
    for byte in 1..256usize {
        let (cells, image) = occupancy_tables[byte & (byte - 1)];
        let lowest = eight.get(byte.trailing_zeros() as usize);
        occupancy_tables[byte] =
            lowest.map_or((cells, image), |one| (cells | one.cells, or(image, one.image)));
    }
    occupancy_tables
}

fn stuck<const WORDS: usize>(
    placements: &[Placement<WORDS>],
    area: usize,
) -> Vec<[[[u64; WORDS]; 4]; 16]> {
    let entry = |covered: u64, way: usize| {
        let stuck = placements.iter().filter(|placement| placement.needs[way] & covered != 0);
        stuck.fold([0; WORDS], |bits, placement| or(bits, placement.key))
    };
    let table = |first_cell: usize| {
        std::array::from_fn(|four| {
            std::array::from_fn(|way| entry((four as u64) << first_cell, way))
        })
    };
    (0..area).step_by(4).map(table).collect()
}
