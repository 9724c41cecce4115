//! The ways by which a depth-first search reached the positions on its stack.
//!
//! Every expanded position is entered, but a batch mixes old and new, so entries do not fall out of
//! use in any order. From time to time those still in use are copied, and the rest are dropped, as
//! in a copying garbage collector.

/// A position's parent's place, and its gap.
pub(super) type Entry = (u32, u8);

/// The parent of the root, which is at place 0.
pub(super) const BEFORE_ROOT: &[Entry] = &[(0, 0)];

/// In place of a gap, this says that the entry has been copied, and to which place.
const COPIED: u8 = u8::MAX;
/// Entries are collected when there are this many more, and so many times as many, as were left.
const FEWEST_NEW: usize = 1 << 14;
const GROWTH: usize = 8;

pub(super) struct Ancestors<'a> {
    /// The first entries, which all threads have in common.
    shared: &'a [Entry],
    own: Vec<Entry>,
    /// How many of its own there may be.
    room: usize,
}

impl<'a> Ancestors<'a> {
    pub(super) fn after(shared: &'a [Entry]) -> Self {
        Self { shared, own: Vec::new(), room: FEWEST_NEW }
    }

    pub(super) fn all(&self) -> Vec<Entry> {
        [self.shared, &self.own].concat()
    }

    /// Enters some positions, and gives the place of the first.
    pub(super) fn add(&mut self, entries: impl Iterator<Item = Entry>) -> u32 {
        let first = self.shared.len() + self.own.len();
        self.own.extend(entries);
        first as u32
    }

    /// The gaps from the position at this place back to the root.
    pub(super) fn gaps(&self, mut place: u32) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let at = (place > 0).then_some(place as usize)?;
            let gap;
            (place, gap) =
                *self.shared.get(at).unwrap_or_else(|| &self.own[at - self.shared.len()]);
            Some(gap)
        })
    }

    /// If it is full, keeps only the entries that these places lead to, and brings them up to date.
    pub(super) fn collect<'p>(&mut self, places: impl Iterator<Item = &'p mut u32>) {
        if self.own.len() < self.room {
            return;
        }
        let (first, mut kept) = (self.shared.len(), Vec::<Entry>::with_capacity(self.room));
        let mut forward = |place: u32, kept: &mut Vec<Entry>| {
            let Some(own) = (place as usize).checked_sub(first) else { return place };
            let entry = &mut self.own[own];
            if entry.1 != COPIED {
                kept.push(std::mem::replace(entry, ((first + kept.len()) as u32, COPIED)));
            }
            entry.0
        };
        places.for_each(|place| *place = forward(*place, &mut kept));
        let mut done = 0;
        while let Some(&(parent, _)) = kept.get(done) {
            kept[done].0 = forward(parent, &mut kept);
            done += 1;
        }
        (self.room, self.own) = (FEWEST_NEW + GROWTH * kept.len(), kept);
    }
}

#[test]
fn a_long_search_keeps_its_ways_in_little_room() {
    let mut dice = wiggleroom_core::Dice::new(1);
    let mut ancestors = Ancestors::after(BEFORE_ROOT);
    // Each walker goes on from where some walker is, or starts afresh.
    let (mut places, mut ways) = ([0; 8], [(); 8].map(|()| Vec::new()));
    for _ in 0..20 * FEWEST_NEW {
        let (walker, from, gap) = (dice.below(8), dice.below(8), dice.below(25) as u8);
        let (parent, way) =
            if ways[from].len() < 30 { (places[from], &ways[from][..]) } else { (0, &[][..]) };
        ways[walker] = [&[gap], way].concat();
        places[walker] = ancestors.add([(parent, gap)].into_iter());
        ancestors.collect(places.iter_mut());
        assert!(ancestors.gaps(places[from]).eq(ways[from].iter().copied()));
        assert!(ancestors.own.len() < 2 * FEWEST_NEW);
    }
}
