//! The fast space, for trays of up to 64 cells: a set of cells is one word, and a key a few.
//!
//! A move is two exclusive ors, on the key and on its mirror image alike, and the smaller of those
//! two stands for both. Most blocks cannot move at all, and a few table look-ups on the covered
//! cells tell that for all of them together.

mod bits;
mod layout;
mod mirror;
mod reach;

use wiggleroom_core::{Board, Cell, Metric, Step};

pub(super) use layout::words_for;

use super::tray::Tray;
use crate::sweep::{Mirrors, NO_NOTE, Note, Space};
use bits::{members, or, set_of, xor};
use layout::Field;
use reach::Gait;

pub(crate) struct Packed<const WORDS: usize> {
    tray: Tray,
    fields: Vec<Field>,
    lone_fields: Vec<Field>,
    gaits: Vec<Gait>,
    stands: Vec<Stand<WORDS>>,
    /// The bits of a key that belong to crowds.
    crowds: [u64; WORDS],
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
    /// Its number among the stands, and that of its mirror image.
    numbers: [Note; 2],
}

/// One block's move, and the position that it leads to, as it is and in the mirror.
struct Hop<'a, const WORDS: usize> {
    from: &'a Stand<WORDS>,
    to: &'a Stand<WORDS>,
    key: [u64; WORDS],
    image: [u64; WORDS],
}

impl<const WORDS: usize> Hop<'_, WORDS> {
    #[inline(always)]
    fn is_mirrored(&self) -> bool {
        self.image < self.key
    }

    #[inline(always)]
    fn folded(&self) -> [u64; WORDS] {
        std::hint::select_unpredictable(self.is_mirrored(), self.image, self.key)
    }

    fn steps(&self) -> u32 {
        self.from.position.distance(self.to.position)
    }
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
        let stuck = stuck(&stands[..in_crowds], tray.area());
        Self { tray, fields, lone_fields, gaits, stands, crowds, stuck, goal }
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

    #[inline(always)]
    fn lone_stand(&self, field: &Field, key: &[u64; WORDS]) -> &Stand<WORDS> {
        &self.stands[field.first_stand + field.value(key) as usize]
    }

    /// The cells that a position covers, and its mirror image.
    #[inline(always)]
    fn look(&self, key: &[u64; WORDS]) -> (u64, [u64; WORDS]) {
        let (mut covered, mut image) = (0, [0; WORDS]);
        let mut add = |stand: &Stand<WORDS>| {
            (covered, image) = (covered | stand.cells, or(image, stand.image));
        };
        for (word, (key, crowds)) in key.iter().zip(self.crowds).enumerate() {
            members(key & crowds).for_each(|bit| add(&self.stands[64 * word + bit]));
        }
        self.lone_fields.iter().for_each(|field| add(self.lone_stand(field, key)));
        (covered, image)
    }

    /// The bits of those blocks in crowds that can take a step.
    #[inline(always)]
    fn movers(&self, key: &[u64; WORDS], mut covered: u64) -> [u64; WORDS] {
        let mut stuck = [[0; WORDS]; 4];
        for table in &self.stuck {
            stuck = std::array::from_fn(|way| or(stuck[way], table[covered as usize % 16][way]));
            covered >>= 4;
        }
        let [up, down, left, right] = stuck;
        std::array::from_fn(|i| key[i] & self.crowds[i] & !(up[i] & down[i] & left[i] & right[i]))
    }

    /// Visits each neighbour but those in which the block at the stand `resting` moves.
    #[inline(always)]
    fn moves(
        &self,
        key: &[u64; WORDS],
        resting: Note,
        metric: Metric,
        mut visit: impl FnMut(Hop<'_, WORDS>),
    ) {
        let (covered, image) = self.look(key);
        let mut lone_movers = 0;
        for (index, field) in self.lone_fields.iter().enumerate() {
            let Stand { needs, numbers, .. } = self.lone_stand(field, key);
            let can_step = needs.iter().fold(false, |any, needs| any | (needs & covered == 0));
            lone_movers |= u64::from(can_step & (numbers[0] != resting)) << index;
        }
        let resting = self.stands.get(usize::from(resting)).map_or([0; WORDS], |stand| stand.key);
        for (word, movers) in self.movers(key, covered).into_iter().enumerate() {
            for bit in members(movers & !resting[word]) {
                self.go(&self.stands[64 * word + bit], (*key, image, covered), metric, &mut visit);
            }
        }
        for index in members(lone_movers) {
            let from = self.lone_stand(&self.lone_fields[index], key);
            self.go(from, (*key, image, covered), metric, &mut visit);
        }
    }

    /// The same for all blocks, where speed matters less than compiling it only once.
    #[inline(never)]
    fn all_moves(&self, key: &[u64; WORDS], metric: Metric, visit: &mut dyn FnMut(Hop<'_, WORDS>)) {
        self.moves(key, NO_NOTE, metric, visit);
    }

    /// Visits the neighbours in which one block has moved.
    #[inline(always)]
    fn go(
        &self,
        from: &Stand<WORDS>,
        (key, image, covered): ([u64; WORDS], [u64; WORDS], u64),
        metric: Metric,
        visit: &mut impl FnMut(Hop<'_, WORDS>),
    ) {
        let (key, image) = (xor(key, from.key), xor(image, from.image));
        let reach = self.gaits[from.group].reach(from.place, covered ^ from.cells, metric);
        let first_stand = usize::from(from.numbers[0]) - from.place;
        for place in members(reach) {
            let to = &self.stands[first_stand + place];
            visit(Hop { from, to, key: xor(key, to.key), image: xor(image, to.image) });
        }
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

    /// The note is the stand of the block that has just moved. Wherever it can go from there, it
    /// could go before in one move.
    #[inline(always)]
    fn onwards(
        &self,
        key: &Self::Key,
        note: Note,
        metric: Metric,
        mut visit: impl FnMut(Self::Key, Note),
    ) {
        let resting = if metric == Metric::Move { note } else { NO_NOTE };
        self.moves(key, resting, metric, |hop| {
            visit(hop.folded(), hop.to.numbers[usize::from(hop.is_mirrored())]);
        });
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
                numbers: [stands.len(), fields[image_group].first_stand + image_place]
                    .map(|n| n as Note),
            });
        }
    }
    stands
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
