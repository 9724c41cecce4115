//! Writing a board as text that the reader turns back into the same board.

use std::fmt;

use crate::tiles::{self, Goal};
use crate::{Board, Cell, Floor, Grid, Kind};

/// The board on one line, without its goal: `1 2/0 3` or `AA./.B#`.
pub fn position(board: &Board) -> String {
    match board.kind() {
        Kind::Tiles => number_rows(board, &tiles::numbers(board)),
        Kind::Blocks => picture(board, |cell| match board.block_at(cell) {
            Some(id) => board[id].label(),
            None => floor_mark(board.floor(cell)),
        }),
    }
}

/// The board's goal on one line, as [`ReadOptions::goal`](crate::text::ReadOptions::goal) takes it.
///
/// A gate that a block hides in the position is drawn in the goal. If the goal hides it too, a
/// third picture with the bare floor follows after an empty row.
pub fn goal(board: &Board) -> String {
    if board.kind() == Kind::Tiles {
        return number_rows(board, &tiles::goal_numbers(board));
    }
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
        if self.kind() == Kind::Blocks || Goal::of(self) != Goal::Standard {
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

fn number_rows(board: &Board, numbers: &[usize]) -> String {
    let words: Vec<String> = numbers.iter().map(usize::to_string).collect();
    let rows: Vec<String> = words.chunks(board.size().width).map(|row| row.join(" ")).collect();
    rows.join("/")
}
