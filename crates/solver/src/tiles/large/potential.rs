//! Steering the gap on a large board, by a potential field.
//!
//! A beam looks only some tens of steps ahead, and left to itself the gap gets trapped. Walking
//! outwards moves tiles inwards, which on a shuffled board is mostly the way that they want to
//! go, so the score falls on the way to a corner and rises on every way out. The potential levels
//! such slopes, and tilts the board towards the work that is left.
//!
//! It is the field whose differences between neighbouring cells best cancel what a step between
//! them costs. That is a Poisson equation, and is solved by setting each cell again and again from
//! the mean of its neighbours.

use super::beam::Beam;
use super::packing::{GAP, WALL};

/// A beam can see across a board with no side longer than this.
const HORIZON: usize = 8;
/// Slopes are wholly levelled from this side up. On smaller boards the beam sees over a part.
const LEVEL_SIDE: usize = 20;
/// How hard all the work that is left draws the gap.
const ATTRACTION: f32 = 2000.0;
/// Overshooting each correction makes the field settle sooner.
const OVER_RELAXATION: f32 = 1.7;
const PASSES: usize = 8;
const BLURS: usize = 4;

pub(super) struct Potential {
    /// Each spot of the board, with its four neighbours. It stands in itself for a wall.
    spots: Vec<(usize, [usize; 4])>,
    field: Vec<f32>,
    /// The share of each slope that is taken away.
    levelling: f32,
    /// How many passes the next update makes. The first has no earlier field to start from.
    passes: usize,
}

impl Potential {
    pub(super) fn if_needed(beam: &Beam) -> Option<Self> {
        let (packing, board) = (beam.packing, beam.board(0));
        let side =
            Some(packing.size.width.max(packing.size.height)).filter(|&side| side > HORIZON)?;
        let with_neighbours = |spot: usize| {
            let next = packing.strides().map(|stride| spot.wrapping_add_signed(stride.spot));
            (spot, next.map(|next| if board[next] == WALL { spot } else { next }))
        };
        // Like colours of a chessboard go together, so that no cell waits for the one before.
        let mut cells: Vec<_> = packing.size.cells().collect();
        tiny_sort::stable::sort_by_key(&mut cells, |cell| (cell.row + cell.column) % 2);
        let spots = cells.into_iter().map(|cell| with_neighbours(packing.spot(cell))).collect();
        let levelling = side.min(LEVEL_SIDE) as f32 / LEVEL_SIDE as f32;
        Some(Self { spots, levelling, field: vec![0.0; packing.spots()], passes: 4 * side })
    }

    /// A larger board changes more slowly, and its field takes longer to find.
    pub(super) fn is_due(&self, depth: usize) -> bool {
        depth.is_multiple_of(16.max(self.spots.len() / 20))
    }

    /// Fits the beam's potential to its leading position.
    pub(super) fn update(&mut self, beam: &mut Beam) {
        let sources = self.sources(beam);
        for _ in 0..std::mem::replace(&mut self.passes, PASSES) {
            for &(spot, around) in &self.spots {
                let settled = (total(&self.field, around) + sources[spot]) / 4.0;
                self.field[spot] += OVER_RELAXATION * (settled - self.field[spot]);
            }
        }
        // The finest detail is out of date as soon as the gap has passed.
        let mut smooth = self.field.clone();
        for _ in 0..BLURS {
            let rough = smooth.clone();
            for &(spot, around) in &self.spots {
                smooth[spot] = (total(&rough, around) + rough[spot]) / 5.0;
            }
        }
        beam.potential = smooth.into_iter().map(|potential| potential as i32).collect();
    }

    /// For each spot, how far the field should stand above its four neighbours in all.
    fn sources(&self, beam: &Beam) -> Vec<f32> {
        let (evaluator, strides) = (&beam.evaluator, beam.packing.strides());
        let board = beam.board(beam.leader());
        let (mut sources, mut work) = (vec![0.0; board.len()], vec![0.0; board.len()]);
        for &(spot, around) in self.spots.iter().filter(|(spot, _)| board[*spot] != GAP) {
            let cost = evaluator.tile_cost(board[spot], spot);
            work[spot] = cost.max(0) as f32;
            for (next, stride) in around.into_iter().zip(strides).filter(|&(next, _)| next != spot)
            {
                let moved =
                    evaluator.tile_cost(board[spot].wrapping_add_signed(-stride.code), next);
                let change = moved - cost + evaluator.gap_cost(spot) - evaluator.gap_cost(next);
                sources[next] += self.levelling * change as f32 / 2.0;
                sources[spot] -= self.levelling * change as f32 / 2.0;
            }
        }
        let (all, cells) = (work.iter().sum::<f32>(), self.spots.len() as f32);
        for &(spot, _) in &self.spots {
            sources[spot] -= ATTRACTION * (work[spot] - all / cells) / (all + cells);
        }
        sources
    }
}

fn total(field: &[f32], spots: [usize; 4]) -> f32 {
    spots.iter().map(|&spot| field[spot]).sum()
}
