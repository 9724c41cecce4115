//! The heuristic of the guided searches: how near a position seems to the goal. It is not
//! admissible and so proves nothing, but it is quick, and it notices small gains: a block cleared
//! from the way ahead, or a gap brought closer.

use std::cell::OnceCell;

use wiggleroom_core::{Floor, Metric};

use super::bound::{GoalBlock, NEVER};
use crate::blocks::tray::Tray;
use crate::blocks::unpacked::FREE;

/// What one step of a named block is worth, against one cell cleared or one step of a gap.
const STEP: u32 = 8;

pub(super) struct Heuristic<'a> {
    tray: &'a Tray,
    goal_blocks: Vec<GoalBlock<'a>>,
    /// For each cell, [`Self::around`] once it has been asked for.
    surroundings: Vec<OnceCell<Vec<(u16, u16)>>>,
}

impl<'a> Heuristic<'a> {
    pub(super) fn new(tray: &'a Tray) -> Self {
        let surroundings = vec![OnceCell::new(); tray.area()];
        Self { tray, goal_blocks: GoalBlock::all(tray, Metric::Step), surroundings }
    }

    /// Whether the floor lets each named block reach its target.
    pub(super) fn is_feasible(&self, places: &[u16]) -> bool {
        self.goal_blocks.iter().all(|one| one.distances[one.place(places)] != NEVER)
    }

    /// The steps that the named blocks would need on an empty floor.
    pub(super) fn steps_left(&self, places: &[u16]) -> u32 {
        self.goal_blocks.iter().map(|one| one.distances[one.place(places)]).sum()
    }

    /// The estimate for a position that is feasible. Lower is better.
    pub(super) fn of(&self, places: &[u16]) -> u32 {
        let occupants = self.tray.occupants(places);
        let (mut in_path, mut wanted) = (0, Vec::new());
        for block in &self.goal_blocks {
            let own = block.group.slots.start as u16;
            let in_the_way = |place: usize| {
                let cells = block.group.offsets.iter().map(move |offset| place + offset);
                cells.filter(|&cell| occupants[cell] != own)
            };
            let covered = |place| in_the_way(place).filter(|&c| occupants[c] != FREE).count();
            let mut place = block.place(places);
            while place != block.target {
                let is_nearer = |&next: &usize| block.distances[next] < block.distances[place];
                let nearer = self.tray.next[place].into_iter().filter(is_nearer);
                place = nearer.min_by_key(|&next| covered(next)).unwrap_or(block.target);
                in_path += covered(place) as u32;
                if wanted.is_empty() {
                    wanted.extend(in_the_way(place));
                }
            }
        }
        STEP * self.steps_left(places) + in_path + self.gap_distance(&wanted, &occupants)
    }

    /// How far gaps must travel to fill some cells, each taking the nearest that is left.
    fn gap_distance(&self, cells: &[usize], occupants: &[u16]) -> u32 {
        let mut taken = cells.to_vec();
        let fetch = |&cell: &usize| {
            let is_gap = |at: usize| occupants[at] == FREE && !taken.contains(&at);
            let &(distance, gap) = self.around(cell).iter().find(|(_, at)| is_gap((*at).into()))?;
            taken.push(gap.into());
            Some(u32::from(distance))
        };
        cells.iter().filter(|&&cell| occupants[cell] != FREE).filter_map(fetch).sum()
    }

    /// The cells of open floor with their distances from one cell, the nearest first.
    fn around(&self, cell: usize) -> &[(u16, u16)] {
        self.surroundings[cell].get_or_init(|| {
            let (board, size) = (self.tray.puzzle(), self.tray.puzzle().size());
            let open = size.cells().zip(0..).filter(|&(at, _)| board.floor(at) == Floor::Open);
            let measure = |(at, index)| (size.cell_at(cell).distance(at) as u16, index);
            let mut around: Vec<_> = open.map(measure).collect();
            around.sort_unstable();
            around
        })
    }
}
