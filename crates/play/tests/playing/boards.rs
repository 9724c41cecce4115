//! A small puzzle for each rule beyond free blocks and plain tiles.

use wiggleroom_core::save::Save;
use wiggleroom_core::{Board, Game, text};
use wiggleroom_play::Start;

/// A position and its goal, as they are written.
pub(crate) type Written = (&'static str, &'static str);

pub(crate) const CARS: Written = (
    "....../...B../AA.B../...B../..CC../......",
    "....../....../....AA/....../....../....../rules: rush-hour",
);
pub(crate) const LANES: Written = ("AB./.C./...", ".../.../..A/across: B/down: C");
pub(crate) const ALIKE: Written = ("ABC/DD./...", ".../.../A.B/alike: shapes");
pub(crate) const TWO_GAPS: Written = ("1 0 3/4 2 6/0 7 5", "1 2 3/4 5 6/7 0 0");
pub(crate) const LETTERS: Written = ("T O P/T A 0", "P O T/A T 0/rules: tiles");
pub(crate) const FIXED: Written = ("4 1 2/6 # 3/0 7 5", "1 2 3/4 # 5/6 7 0");
/// On the way to this goal, equal tiles change their order.
pub(crate) const EQUALS: Written = ("T T O/O 0 0", "0 O 0/T O T/rules: tiles");

const LOOSE: Written = ("1 0 3/4 2 0", "1 2 3/4 0 0");

/// Each has few positions, since the coach sweeps them whenever one is taken up.
pub(crate) const ALL: [Written; 7] = [CARS, LANES, ALIKE, LOOSE, LETTERS, FIXED, EQUALS];

pub(crate) fn board((position, goal): Written) -> Board {
    text::read_exact(position, goal).unwrap()
}

pub(crate) fn game_of(board: Board) -> Start {
    Start::Game(Save::new(Game::new(board)).into())
}

pub(crate) fn game(written: Written) -> Start {
    game_of(board(written))
}
