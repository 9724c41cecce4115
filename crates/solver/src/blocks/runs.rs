//! Pushed runs over plain lists of places, for tile boards with one gap that no word can hold.

use wiggleroom_core::{Board, Move, Step};

use super::tray::{FREE, Tray};

impl Tray {
    /// Visits each position that one push leads to, with the number of tiles that move.
    pub(super) fn pushes(&self, places: &[u16], visit: &mut dyn FnMut(Box<[u16]>, u32)) {
        let occupants = self.occupants(places);
        let start = self.gap(&occupants);
        for way in 0..4 {
            let (mut pushed, mut gap) = (places.to_vec(), start);
            for steps in 1.. {
                let cell = self.next[gap][way];
                let Some(&slot) = occupants.get(cell).filter(|&&slot| slot != FREE) else { break };
                (pushed[usize::from(slot)], gap) = (gap as u16, cell);
                let mut next: Box<[u16]> = pushed[..].into();
                self.groups.iter().for_each(|group| next[group.slots.clone()].sort());
                visit(next, steps);
            }
        }
    }

    /// Pushes the run that leads to a neighbouring position, and notes its steps.
    pub(super) fn push_to(&self, board: &mut Board, places: &[u16], steps: &mut Vec<Step>) {
        let tile = board.block_at(board.size().cell_at(self.gap(&self.occupants(places))));
        let run = tile.and_then(|tile| Move::run_to_gap(board, tile));
        let run = run.filter(|run| run.apply(board).is_ok());
        steps.extend(run.expect("neighbours are one push apart").steps());
    }

    fn gap(&self, occupants: &[u16]) -> usize {
        let is_gap = |&cell: &usize| occupants[cell] == FREE && self.groups[0].fits[cell];
        (0..self.area()).find(is_gap).expect("a tile board has a gap")
    }
}
