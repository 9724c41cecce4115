//! Each block in words, for a screen reader.

use wiggleroom_core::{Axis, Block, BlockId, Direction};

use super::state::Presenter;
use crate::{Pieces, names, say, stand_ins};

impl Presenter {
    /// What stands on the board on show.
    pub fn pieces(&self) -> Pieces {
        *self.pieces.get_or_init(|| Pieces::of(self.session.board()))
    }

    /// A block of the board on show, as a screen reader says it.
    pub fn describe(&self, id: BlockId) -> String {
        let board = self.session.board();
        let (label, place) = (board[id].label(), names::cell(board[id].position()));
        if self.hides_tiles() {
            return say!("speed-describe-hidden", place = place);
        }
        if board.pushes_runs() {
            return say!("describe-tile", label = label, place = place);
        }
        let free = Direction::ALL.into_iter().filter(|&way| board.can_step(id, way));
        let ways = names::any_of(free.map(names::direction));
        let ways =
            ways.map_or_else(|| say!("describe-stuck"), |ways| say!("describe-free", ways = ways));
        if board.has_tiles() {
            return say!("describe-loose-tile", label = label, place = place, ways = ways);
        }
        let place = match board.target(id) {
            _ if self.stand_ins.get_or_init(|| stand_ins(board))[id.0] => {
                say!("describe-any-goal", place = place)
            }
            Some(target) => say!("describe-goal", place = place, goal = names::cell(target)),
            None => place,
        };
        let shape = shape(&board[id]);
        match (self.pieces(), board[id].axis()) {
            (Pieces::Cars, _) => {
                say!("describe-car", label = label, shape = shape, place = place, ways = ways)
            }
            (_, axis) => {
                let shape = match axis {
                    Some(Axis::Horizontal) => say!("describe-lane-across", shape = shape),
                    Some(Axis::Vertical) => say!("describe-lane-down", shape = shape),
                    None => shape,
                };
                say!("describe-block", label = label, shape = shape, place = place, ways = ways)
            }
        }
    }
}

fn shape(block: &Block) -> String {
    let (cells, size) = (block.shape().len(), block.size());
    let (width, height) = (size.width, size.height);
    match cells < size.area() {
        true => say!("describe-odd-shape", cells = cells, width = width, height = height),
        false => say!("describe-rectangle", width = width, height = height),
    }
}
