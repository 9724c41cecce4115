//! Writing a board as text that the reader turns back into the same board.

use std::fmt;

use super::groups::Clumps;
use super::rules;
use super::scan::KLOTSKI;
use crate::tiles::{self, Goal};
use crate::{Block, Board, Cell, Floor, Grid};

/// The board on one line, without its goal: `1 2/0 3` or `AA./.B#`.
pub fn position(board: &Board) -> String {
    if board.has_tiles() {
        return tile_rows(board, &tiles::labels(board));
    }
    picture(board, |cell| match board.block_at(cell) {
        Some(id) => board[id].label(),
        None => floor_mark(board.floor(cell)),
    })
}

/// The board's goal on one line, as [`ReadOptions::goal`](crate::text::ReadOptions::goal) takes it.
///
/// A gate that a block hides in the position is drawn in the goal. If the goal hides it too, a
/// third picture with the bare floor follows after an empty row. Last come the rules that no
/// picture shows, a row each, such as `rules: rush-hour`, `across: AB` or `alike: shapes`.
pub fn goal(board: &Board) -> String {
    let mut rows = Vec::new();
    if board.has_tiles() {
        rows.push(tile_rows(board, &tiles::goal_labels(board)));
        rows.extend((!are_plainly_tiles(board)).then(|| rules::TILES.into()));
    } else {
        rows.push(goal_picture(board));
        rows.extend(look_like_tiles(board).then(|| rules::BLOCKS.into()));
        rows.extend(rules::lines(board));
    }
    rows.join("/")
}

/// Whether a tile board's rows could be taken for nothing else. Its labels are then the numbers
/// from 1, and equal ones make neither blocks nor the shapes of a Klotski.
fn are_plainly_tiles(board: &Board) -> bool {
    let firsts = board.ids().filter(|&id| board.first_alike(id) == id);
    board.is_permutation()
        || firsts.zip(1usize..).all(|(id, number)| board[id].label().parse() == Ok(number)) && {
            let clumps =
                Clumps::new(board.size(), &tiles::labels(board), &tiles::goal_labels(board));
            clumps.start.is_empty() || board.size() != KLOTSKI && clumps.are_broken_up()
        }
}

/// Whether blocks could be taken for numbered tiles, with `b` or `x` for the gap.
fn look_like_tiles(board: &Board) -> bool {
    let is_digit = |block: &&Block| block.label().starts_with(|mark: char| mark.is_ascii_digit());
    let letters: Vec<&Block> = board.blocks().iter().filter(|block| !is_digit(block)).collect();
    board.blocks().len() == board.size().area()
        && matches!(letters[..], [gap] if "bBxX".contains(gap.label()))
}

fn goal_picture(board: &Board) -> String {
    let mut labels = Grid::filled(board.size(), None);
    for id in board.ids() {
        for cell in board.target(id).into_iter().flat_map(|target| board[id].cells_at(target)) {
            labels[cell] = Some(board[id].label());
        }
    }
    let hides_gate = |cell| board.floor(cell) == Floor::Gate && board.block_at(cell).is_some();
    let goal =
        picture(board, |cell| labels[cell].unwrap_or(if hides_gate(cell) { "=" } else { "." }));
    if board.size().cells().any(|cell| hides_gate(cell) && labels[cell].is_some()) {
        return format!("{goal}//{}", picture(board, |cell| floor_mark(board.floor(cell))));
    }
    goal
}

/// The whole puzzle, one row a line: the position, an empty line and the goal. Tile boards leave
/// out the standard goal.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&position(self).replace('/', "\n"))?;
        if !self.is_permutation() || Goal::of(self) != Goal::Standard {
            write!(f, "\n\n{}", goal(self).replace('/', "\n"))?;
        }
        Ok(())
    }
}

fn floor_mark(floor: Floor) -> &'static str {
    match floor {
        Floor::Open => ".",
        Floor::Wall => "#",
        Floor::Gate => "=",
    }
}

fn picture<'a>(board: &Board, mark: impl Fn(Cell) -> &'a str) -> String {
    let marks = Grid::from_fn(board.size(), mark);
    let rows: Vec<String> = marks.values().chunks(board.size().width).map(<[_]>::concat).collect();
    rows.join("/")
}

fn tile_rows(board: &Board, labels: &[&str]) -> String {
    let mut text = String::with_capacity(3 * labels.len());
    for row in labels.chunks(board.size().width) {
        row.iter().for_each(|&label| text.extend([label, " "]));
        text.pop();
        text.push('/');
    }
    text.pop();
    text
}
