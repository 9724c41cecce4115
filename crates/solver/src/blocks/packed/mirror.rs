//! Whether a puzzle is its own mirror image. If so, a position and its image are equally far
//! from the goal, and a search need look at only one of them.

use wiggleroom_core::{Block, Cell};

use crate::blocks::tray::{Group, Tray};

/// For each group, the group of its image, and for each place, the place of its image.
pub(super) type Images = Vec<(usize, Vec<usize>)>;

/// The images in a mirror that leaves the floor, the set of blocks and the goal as they are.
pub(super) fn find(tray: &Tray) -> Option<Images> {
    let size = tray.puzzle().size();
    let sideways = |cell: Cell| Cell::new(size.width as i32 - 1 - cell.column, cell.row);
    let upside_down = |cell: Cell| Cell::new(cell.column, size.height as i32 - 1 - cell.row);
    images(tray, sideways).or_else(|| images(tray, upside_down))
}

fn images(tray: &Tray, reflect: impl Fn(Cell) -> Cell) -> Option<Images> {
    let (board, size) = (tray.puzzle(), tray.puzzle().size());
    if size.cells().any(|cell| board.floor(cell) != board.floor(reflect(cell))) {
        return None;
    }
    let image_of = |group: &Group| {
        let block = &board[group.members[0]];
        let image = Block::new("", block.cells().map(&reflect));
        let shift = image.position() - reflect(block.position());
        let place = |cell| size.index_of(reflect(cell) + shift).unwrap_or(size.area());
        let places: Vec<usize> = size.cells().map(place).collect();
        let mut targets: Vec<usize> = group.targets.iter().map(|&target| places[target]).collect();
        targets.sort_unstable();
        let is_image = |other: &Group| {
            board[other.members[0]].shape() == image.shape()
                && other.members.len() == group.members.len()
                && other.axis == group.axis
                && other.targets == targets
        };
        Some((tray.groups.iter().position(is_image)?, places))
    };
    tray.groups.iter().map(image_of).collect()
}
