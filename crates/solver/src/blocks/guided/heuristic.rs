//! The heuristic of the guided searches: how near a position seems to the goal. It is not
//! admissible and so proves nothing, but it is quick, and it notices small gains: a block cleared
//! from the way ahead, or a gap brought closer.

use wiggleroom_core::{Cell, Floor, Metric};

use super::targets::Targets;
use crate::blocks::tray::{FREE, Tray};

/// What one step of a wanted block is worth, against one cell cleared or one step of a gap.
const STEP: u32 = 8;

/// Blocks within so many cells of the front are in focus.
const FOCUS: usize = 3;

/// Marks a gap that is spoken for.
const TAKEN: u16 = FREE - 1;

pub(super) struct Heuristic<'a> {
    tray: &'a Tray,
    targets: Targets<'a>,
}

/// How a position looks.
pub(super) struct Estimate {
    /// The steps that the wanted blocks would need on an empty floor.
    pub(super) steps_left: u32,
    /// Those and what is in their way. Lower is better.
    pub(super) score: u32,
    /// The cells where the next gain is to be had: those that a wanted block needs next, and the
    /// gaps that are to fill them.
    front: Vec<usize>,
}

impl<'a> Heuristic<'a> {
    pub(super) fn new(tray: &'a Tray) -> Self {
        Self { tray, targets: Targets::new(tray, Metric::Step) }
    }

    /// Whether the floor and the lanes let a block of its own reach each target. No move changes
    /// that.
    pub(super) fn is_feasible(&self, places: &[u16]) -> bool {
        self.targets.pairs(places).is_some()
    }

    /// The estimate for a position that is feasible.
    pub(super) fn of(&self, places: &[u16]) -> Estimate {
        let mut occupants = self.tray.occupants(places);
        let (mut steps_left, mut in_path, mut wanted) = (0, 0, Vec::new());
        for (target, slot) in self.targets.pairs(places).unwrap_or_default() {
            let in_the_way = |place: usize| {
                let cells = target.group.offsets.iter().map(move |offset| place + offset);
                cells.filter(|&cell| occupants[cell] != slot as u16)
            };
            let covered = |place| in_the_way(place).filter(|&c| occupants[c] != FREE).count();
            let mut place = places[slot].into();
            steps_left += target.distance(place);
            while place != target.place {
                let is_nearer = |&next: &usize| target.distance(next) < target.distance(place);
                let nearer = self.tray.next[place].into_iter().filter(is_nearer);
                place = nearer.min_by_key(|&next| covered(next)).unwrap_or(target.place);
                in_path += covered(place) as u32;
                if wanted.is_empty() {
                    wanted.extend(in_the_way(place));
                }
            }
        }
        let gap_distance = self.gap_distance(&mut wanted, &mut occupants);
        Estimate { steps_left, score: STEP * steps_left + in_path + gap_distance, front: wanted }
    }

    /// The slots of the blocks that are near the front.
    pub(super) fn focus(&self, places: &[u16]) -> Vec<usize> {
        let (occupants, mut cells) = (self.tray.occupants(places), self.of(places).front);
        for _ in 0..FOCUS {
            let around = cells.iter().flat_map(|&cell| self.tray.next[cell]);
            let around: Vec<usize> = around.filter(|&cell| cell < self.tray.area()).collect();
            cells.extend(around);
            cells.sort_unstable();
            cells.dedup();
        }
        cells.retain(|&cell| occupants[cell] != FREE);
        let mut slots: Vec<usize> = cells.into_iter().map(|cell| occupants[cell].into()).collect();
        slots.sort_unstable();
        slots.dedup();
        slots
    }

    /// How far gaps must travel to fill some cells, each taking the nearest that is left. Those
    /// gaps are added to the cells.
    fn gap_distance(&self, cells: &mut Vec<usize>, occupants: &mut [u16]) -> u32 {
        let mut covered = cells.clone();
        covered.retain(|&cell| std::mem::replace(&mut occupants[cell], TAKEN) != FREE);
        let gaps = covered.into_iter().map_while(|cell| self.take_nearest_gap(cell, occupants));
        gaps.inspect(|&(gap, _)| cells.push(gap)).map(|(_, distance)| distance).sum()
    }

    /// Looks in ever wider rings, and says where the gap is and how far.
    fn take_nearest_gap(&self, cell: usize, occupants: &mut [u16]) -> Option<(usize, u32)> {
        let (board, size) = (self.tray.puzzle(), self.tray.puzzle().size());
        let centre = size.cell_at(cell);
        for distance in 1..(size.width + size.height) as i32 - 1 {
            let last_row = (centre.row + distance).min(size.height as i32 - 1);
            for row in (centre.row - distance).max(0)..=last_row {
                let across = distance - (row - centre.row).abs();
                for at in [-across, across].map(|across| Cell::new(centre.column + across, row)) {
                    let Some(index) = size.index_of(at) else { continue };
                    if occupants[index] == FREE && board.floor(at) == Floor::Open {
                        occupants[index] = TAKEN;
                        return Some((index, distance as u32));
                    }
                }
            }
        }
        None
    }
}
