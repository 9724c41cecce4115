//! The fast space, for trays of up to 64 cells: a set of cells is one word, and a key a few.
//!
//! A move is two exclusive ors, on the key and on its mirror image alike, and the smaller of those
//! two stands for both. Most blocks cannot move at all, and a few table look-ups on the covered
//! cells tell that for all of them together.

mod bits;
mod layout;
mod mark;
mod mirror;
mod moves;
mod reach;

use wiggleroom_core::{Board, Cell, Metric, Step};

pub(super) use layout::words_for;

use super::tray::Tray;
use crate::sweep::{Mirrors, NO_NOTE, Note, Space};
use bits::{or, set_of};
use layout::Field;
use mark::Mark;
use reach::Gait;

pub(crate) struct Packed<const WORDS: usize> {
    tray: Tray,
    fields: Vec<Field>,
    lone_fields: Vec<Field>,
    gaits: Vec<Gait>,
    stands: Vec<Stand<WORDS>>,
    /// The bits of a key that belong to crowds.
    crowds: [u64; WORDS],
    /// For each byte of those and each value: the cells that its blocks cover, and their image.
    sights: Vec<[(u64, [u64; WORDS]); 256]>,
    /// For each four cells, each way to cover them and each direction: the bits of the crowds'
    /// blocks that then cannot step that way.
    stuck: Vec<[[[u64; WORDS]; 4]; 16]>,
    /// The bits of a key that the goal cares about, and what it wants them to be.
    goal: ([u64; WORDS], [u64; WORDS]),
}

/// One group's block at one place.
struct Stand<const WORDS: usize> {
    group: usize,
    place: usize,
    position: Cell,
    cells: u64,
    /// For each direction, the cells that a step needs free: all, if the floor forbids it.
    needs: [u64; 4],
    /// Its part of a key, and of the key's mirror image.
    key: [u64; WORDS],
    image: [u64; WORDS],
    /// The number of its group's first stand.
    first_stand: usize,
    /// Its bit in a note, and that of its mirror image.
    marks: [Mark<WORDS>; 2],
}

impl<const WORDS: usize> Packed<WORDS> {
    pub(crate) fn new(tray: Tray, mirrors: Mirrors) -> Self {
        let fields = layout::fields(&tray);
        let stands = stands(&tray, &fields, mirrors);
        let (mut crowds, mut goal) = ([0; WORDS], ([0; WORDS], [0; WORDS]));
        for (group, field) in tray.groups.iter().zip(&fields) {
            if let Some(target) = group.target {
                goal = (or(goal.0, field.bits()), or(goal.1, field.code(target)));
            } else if !field.is_lone {
                crowds = or(crowds, field.bits());
            }
        }
        let lone_fields = fields.iter().copied().filter(|field| field.is_lone).collect();
        let gaits = tray.groups.iter().map(|group| Gait::new(&tray, group)).collect();
        let in_crowds = stands.partition_point(|stand| !fields[stand.group].is_lone);
        let sights = stands[..in_crowds].chunks(8).map(sights).collect();
        let stuck = stuck(&stands[..in_crowds], tray.area());
        Self { tray, fields, lone_fields, gaits, stands, crowds, sights, stuck, goal }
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

impl<const WORDS: usize> Space for Packed<WORDS> {
    type Key = [u64; WORDS];

    fn key(&self, board: &Board) -> Self::Key {
        let key = self.pack(board);
        key.min(self.look(&key).1)
    }

    fn board(&self, key: &Self::Key) -> Board {
        self.tray.board(&self.unpack(key))
    }

    #[inline]
    fn is_goal(&self, key: &Self::Key) -> bool {
        (0..WORDS).all(|word| key[word] & self.goal.0[word] == self.goal.1[word])
    }

    fn neighbours(&self, key: &Self::Key, metric: Metric, mut visit: impl FnMut(Self::Key, u32)) {
        self.all_moves(key, metric, &mut |hop| visit(hop.folded(), hop.steps()));
    }

    /// A note names the blocks whose moves have led to a position. Wherever such a block can go
    /// from there, it could go before in one move.
    #[inline(always)]
    fn onwards(
        &self,
        keys: &[Self::Key],
        notes: &[Note],
        metric: Metric,
        found: &mut Vec<(Self::Key, Note)>,
    ) {
        // The processor cannot guess how many blocks can move, or how far. With each stage done for
        // all the keys before the next, it learns of a wrong guess at once.
        let mut outlooks = Vec::with_capacity(keys.len());
        for (key, &note) in keys.iter().zip(notes) {
            outlooks.push(self.outlook(key, if metric == Metric::Move { note } else { NO_NOTE }));
        }
        let mut lifts = Vec::with_capacity(2 * keys.len());
        for outlook in &outlooks {
            self.lift_each(outlook, metric, |lift| lifts.push(lift));
        }
        // A list of its own can stay in registers.
        let mut list = std::mem::take(found);
        for lift in &lifts {
            self.set_down(lift, |hop| list.push((hop.folded(), hop.note())));
        }
        *found = list;
    }

    fn notes_every_way_back(&self, metric: Metric) -> bool {
        metric == Metric::Move && self.tray.puzzle().blocks().len() <= Note::BITS as usize
    }

    fn spell(&self, board: &Board, metric: Metric, keys: &[Self::Key]) -> Vec<Step> {
        // Each key stands for two positions, of which the nearer is meant.
        let mut current = self.pack(board);
        let mut positions = vec![self.unpack(&current)];
        for wanted in &keys[1..] {
            let mut nearest = (u32::MAX, current);
            self.all_moves(&current, metric, &mut |hop| {
                if hop.folded() == *wanted {
                    nearest = nearest.min((hop.steps(), hop.key));
                }
            });
            current = nearest.1;
            positions.push(self.unpack(&current));
        }
        self.tray.spell(board, &positions)
    }
}

fn stands<const WORDS: usize>(
    tray: &Tray,
    fields: &[Field],
    mirrors: Mirrors,
) -> Vec<Stand<WORDS>> {
    let images = (mirrors == Mirrors::Folded).then(|| mirror::find(tray)).flatten();
    let mut stands = Vec::new();
    for (index, group) in tray.groups.iter().enumerate() {
        let cells = |place| set_of(group.offsets.iter().map(|offset| place + offset));
        for place in 0..layout::span(group) {
            // A place where the block does not fit only fills its number.
            let real = (place..).find(|&place| group.fits[place]).unwrap_or(place);
            let needs = |to: usize| if group.fits[to] { cells(to) & !cells(real) } else { !0 };
            let image = images.as_ref().map(|images| (images[index].0, images[index].1[real]));
            let (image_group, image_place) = image.unwrap_or((index, real));
            stands.push(Stand {
                group: index,
                place,
                position: tray.puzzle().size().cell_at(place),
                cells: cells(real),
                needs: tray.next[real].map(needs),
                key: fields[index].code(place),
                image: fields[image_group].code(image_place),
                first_stand: fields[index].first_stand,
                marks: [(index, place), (image_group, image_place)]
                    .map(|(group, place)| Mark::new(fields, group, place)),
            });
        }
    }
    stands
}

fn sights<const WORDS: usize>(eight: &[Stand<WORDS>]) -> [(u64, [u64; WORDS]); 256] {
    let mut sights = [(0, [0; WORDS]); 256];
    for byte in 1..256usize {
        let (cells, image) = sights[byte & (byte - 1)];
        let lowest = eight.get(byte.trailing_zeros() as usize);
        sights[byte] =
            lowest.map_or((cells, image), |one| (cells | one.cells, or(image, one.image)));
    }
    sights
}

fn stuck<const WORDS: usize>(stands: &[Stand<WORDS>], area: usize) -> Vec<[[[u64; WORDS]; 4]; 16]> {
    let entry = |covered: u64, way: usize| {
        let stuck = stands.iter().filter(|stand| stand.needs[way] & covered != 0);
        stuck.fold([0; WORDS], |bits, stand| or(bits, stand.key))
    };
    let table = |first_cell: usize| {
        std::array::from_fn(|four| {
            std::array::from_fn(|way| entry((four as u64) << first_cell, way))
        })
    };
    (0..area).step_by(4).map(table).collect()
}
