//! Covering a board with whole blocks, in the ways that best fit what was said of its cells.

use wiggleroom_core::{Cell, Grid, Size};

use crate::odds::{sort_by_cost, surprise};
use crate::reading::Genre;
use crate::views::Place;

/// How many partial tilings the beam search keeps.
const BEAM: usize = 200;

/// In the order of [`Place::content`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    Empty,
    Block,
    Wall,
}

/// A block, a wall or an empty cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub(crate) content: Content,
    pub(crate) position: Cell,
    pub(crate) size: Size,
}

impl Piece {
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        self.size.cells().map(move |cell| self.position + cell)
    }

    /// Whether it is a car in the row that has the exit in Rush Hour.
    pub(crate) fn is_in_usual_lane(self, board: Size) -> bool {
        self.size.width > 1 && self.position.row == (board.height as i32 - 1) / 2
    }

    /// The surprise at a cell's being part of this piece, beyond the least there could be.
    pub(crate) fn regret(self, said: &Grid<Place>, cell: Cell) -> f32 {
        let content = said[cell].content();
        let mut regret =
            content[self.content as usize] - content.into_iter().fold(f32::MAX, f32::min);
        for (axis, step) in [Cell::new(1, 0), Cell::new(0, 1)].into_iter().enumerate() {
            if said.size().contains(cell + step) {
                let (logit, joins) =
                    (said[cell].joins(axis), self.size.contains(cell + step - self.position));
                regret += surprise(logit, joins) - surprise(logit, logit > 0.0);
            }
        }
        regret
    }
}

/// The pieces of a genre: their content, width and height, and how rare they are.
fn kinds(genre: Genre) -> &'static [(Content, usize, usize, f32)] {
    use Content::{Block, Empty, Wall};
    match genre {
        Genre::RushHour => &[
            (Empty, 1, 1, 0.0),
            (Wall, 1, 1, 1.0),
            (Block, 2, 1, 0.0),
            (Block, 1, 2, 0.0),
            (Block, 3, 1, 0.0),
            (Block, 1, 3, 0.0),
            (Block, 4, 1, 5.0),
            (Block, 1, 4, 5.0),
        ],
        _ => &[
            (Empty, 1, 1, 0.0),
            (Wall, 1, 1, 5.0),
            (Block, 1, 1, 0.0),
            (Block, 2, 1, 0.0),
            (Block, 1, 2, 0.0),
            (Block, 2, 2, 0.0),
            (Block, 3, 1, 3.0),
            (Block, 1, 3, 3.0),
            (Block, 3, 2, 5.0),
            (Block, 2, 3, 5.0),
        ],
    }
}

/// Pieces that cover each cell once.
#[derive(Clone, Default)]
pub(crate) struct Tiling {
    pub(crate) pieces: Vec<Piece>,
    pub(crate) cost: f32,
    /// A bit for each cell, in reading order.
    covered: u128,
}

impl Tiling {
    /// How much rarer than usual such a set of pieces is. Klotski has two gaps and one big block,
    /// and Rush Hour a car in the lane that leads out.
    fn rarity(&self, genre: Genre, size: Size) -> f32 {
        let count =
            |is_it: &dyn Fn(&Piece) -> bool| self.pieces.iter().filter(|it| is_it(it)).count();
        let gaps = count(&|piece| piece.content == Content::Empty);
        let big = count(&|piece| piece.size.width.min(piece.size.height) > 1);
        match (genre, gaps) {
            (_, 0) => 20.0,
            (Genre::RushHour, _) if count(&|piece| piece.is_in_usual_lane(size)) == 0 => 5.0,
            (Genre::RushHour, _) => 0.0,
            (_, gaps) => [5.0, 0.0, 4.0][gaps.min(3) - 1] + if big == 1 { 0.0 } else { 5.0 },
        }
    }
}

/// The best tilings, the cheapest first.
pub(crate) fn tilings(said: &Grid<Place>, genre: Genre) -> Vec<Tiling> {
    let size = said.size();
    let mut beam = vec![Tiling::default()];
    for (index, position) in size.cells().enumerate() {
        let fitting = kinds(genre).iter().filter_map(|&(content, width, height, rarity)| {
            let piece = Piece { content, position, size: Size::new(width, height) };
            let bits: u128 =
                piece.cells().map(|cell| Some(1 << size.index_of(cell)?)).sum::<Option<_>>()?;
            Some((
                piece,
                bits,
                rarity + piece.cells().map(|cell| piece.regret(said, cell)).sum::<f32>(),
            ))
        });
        let fitting: Vec<_> = fitting.collect();
        let (mut next, open): (Vec<_>, Vec<_>) =
            beam.into_iter().partition(|tiling| tiling.covered >> index & 1 == 1);
        for tiling in open {
            let free = fitting.iter().filter(|(_, bits, _)| tiling.covered & bits == 0);
            next.extend(free.map(|&(piece, bits, cost)| Tiling {
                pieces: [&tiling.pieces[..], &[piece]].concat(),
                cost: tiling.cost + cost,
                covered: tiling.covered | bits,
            }));
        }
        sort_by_cost(&mut next, |tiling| tiling.cost);
        next.truncate(BEAM);
        beam = next;
    }
    beam.iter_mut().for_each(|tiling| tiling.cost += tiling.rarity(genre, size));
    sort_by_cost(&mut beam, |tiling| tiling.cost);
    beam
}
