//! The [learned](Learned) score of tile boards, laid out for one biconnected component. Cells are
//! numbered within the component here.

use wiggleroom_core::{Cell, Dice, Size};

use super::graph::NOWHERE;
use super::puzzle::Puzzle;
use crate::tiles::Learned;

pub(super) struct Score {
    learned: Learned,
    count: usize,
    /// For each home and each cell. Two more homes stand for a gap and for a wall.
    entries: Vec<Entry>,
    /// For each cell, the eight that touch it. One more cell stands for all that is outside.
    around: Vec<[u16; 8]>,
}

#[derive(Clone, Copy)]
struct Entry {
    cost: i32,
    distance: u16,
    class: u8,
}

impl Score {
    /// About how much memory it takes for a component of so many cells.
    pub(super) fn bytes(cells: usize) -> u64 {
        (size_of::<Entry>() * (cells + 2) * (cells + 1)) as u64
    }

    pub(super) fn new(puzzle: &Puzzle, cells: &[usize], origin: usize, dice: &mut Dice) -> Self {
        let (graph, count) = (&puzzle.graph, cells.len());
        let side = |axis: fn(Cell) -> i32| {
            let lines = cells.iter().map(|&cell| axis(graph.points[cell]));
            (lines.clone().max().unwrap_or(0) - lines.min().unwrap_or(0)) as usize + 1
        };
        let learned = Learned::new(Size::new(side(|at| at.column), side(|at| at.row)));
        let local = |cell: usize| cells.binary_search(&cell).unwrap_or(count);
        let farthest = cells.iter().map(|&cell| puzzle.distance(cell, origin)).max().unwrap_or(1);
        let rates = |&cell: &usize| {
            let is_edge = |ways: &&[usize]| ways.iter().any(|&next| local(next) == count);
            // A little chance keeps two attempts from going the same way.
            let remoteness = puzzle.distance(cell, origin) as f32 + dice.below(8) as f32 / 16.0;
            learned.rates(
                remoteness / farthest as f32,
                graph.next[cell].chunks(2).filter(is_edge).count() as u8,
            )
        };
        let rates: Vec<_> = cells.iter().map(rates).collect();
        let bare = |class| Entry { cost: 0, distance: 0, class };
        let mut entries = Vec::with_capacity((count + 2) * (count + 1));
        for (&home, home_rates) in cells.iter().zip(&rates) {
            for (&cell, cell_rates) in cells.iter().zip(&rates) {
                let displacement = graph.points[home] - graph.points[cell];
                let distance = puzzle.distance(cell, home);
                let cost = learned.tile(home_rates, cell_rates, displacement, distance);
                entries.push(Entry {
                    cost,
                    distance: distance as u16,
                    class: Learned::class(displacement),
                });
            }
            entries.push(bare(Learned::WALL));
        }
        for class in [Learned::GAP, Learned::WALL] {
            entries.extend(std::iter::repeat_n(bare(class), count + 1));
        }
        let around = |&cell: &usize| {
            let beside =
                |offset| graph.size.index_of(graph.points[cell] + offset).unwrap_or(NOWHERE);
            Learned::AROUND.map(|offset| local(beside(offset)) as u16)
        };
        Self { learned, count, entries, around: cells.iter().map(around).collect() }
    }

    /// What a position has on a cell without a pebble.
    pub(super) fn gap(&self) -> u16 {
        self.count as u16
    }

    /// What it has on a cell that is done with, and on the one that stands for the outside.
    pub(super) fn wall(&self) -> u16 {
        self.count as u16 + 1
    }

    /// The cells above, left of, right of and below one.
    #[inline]
    pub(super) fn neighbours(&self, cell: u16) -> [u16; 4] {
        [1, 3, 4, 6].map(|side| self.around[usize::from(cell)][side])
    }

    #[inline]
    pub(super) fn distance(&self, home: u16, cell: u16) -> u32 {
        self.entry(home, cell).distance.into()
    }

    /// What the score gains when the pebble with this home is put on an empty cell.
    #[inline]
    pub(super) fn cost(&self, position: &[u16], home: u16, cell: u16) -> i32 {
        let mut around = [0; 8];
        for (class, &at) in around.iter_mut().zip(&self.around[usize::from(cell)]) {
            *class = self.entry(position[usize::from(at)], at).class;
        }
        let own = self.entry(home, cell);
        own.cost + self.learned.among(own.class, around)
    }

    #[inline]
    fn entry(&self, home: u16, cell: u16) -> Entry {
        self.entries[usize::from(home) * (self.count + 1) + usize::from(cell)]
    }
}
