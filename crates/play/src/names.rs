//! What the library's things are called in the player's language.
//!
//! Levels and packs bring their English with them, in their data files. A catalogue may give each
//! of those texts again, under the ids that are looked up here.

use wiggleroom_core::tiles::Goal;
use wiggleroom_core::{Board, Cell, Direction, Level, Metric, Pack, Size};

use crate::messages::{Language, look_up};
use crate::{Pieces, say};

/// `4×5`
pub fn size(size: Size) -> String {
    format!("{}×{}", size.width, size.height)
}

/// What the tile game of this size is called.
pub(crate) fn tile_game(of: Size) -> String {
    match (of.width, of.height) {
        (3, 3) => say!("game-eight"),
        (4, 4) => say!("game-fifteen"),
        (5, 5) => say!("game-time-waster"),
        _ => say!("game-tiles", size = size(of)),
    }
}

/// What a puzzle that has no name is called.
pub fn untitled(board: &Board) -> String {
    if board.is_permutation() { tile_game(board.size()) } else { say!("game-own") }
}

/// What a message selects its noun by.
pub(crate) fn kind(pieces: Pieces) -> &'static str {
    match pieces {
        Pieces::Blocks => "block",
        Pieces::Cars => "car",
        Pieces::Tiles => "tile",
    }
}

/// `81 moves`, `1 step`
pub(crate) fn amount(metric: Metric, count: u32) -> String {
    match metric {
        Metric::Step => say!("amount-steps", count = count),
        _ => say!("amount-moves", count = count),
    }
}

/// `left`
pub(crate) fn direction(direction: Direction) -> String {
    match direction {
        Direction::Up => say!("direction-up"),
        Direction::Down => say!("direction-down"),
        Direction::Left => say!("direction-left"),
        Direction::Right => say!("direction-right"),
    }
}

/// `row 1, column 3`
pub fn cell(cell: Cell) -> String {
    say!("cell", row = i64::from(cell.row) + 1, column = i64::from(cell.column) + 1)
}

/// `spiral`
pub(crate) fn goal(goal: &Goal) -> String {
    match goal {
        Goal::Standard => say!("goal-standard"),
        Goal::GapFirst => say!("goal-gap-first"),
        Goal::Spiral => say!("goal-spiral"),
        Goal::Snake => say!("goal-snake"),
        _ => say!("goal-other"),
    }
}

/// `a or b or c`
pub(crate) fn any_of(choices: impl IntoIterator<Item = String>) -> Option<String> {
    choices.into_iter().reduce(|one, other| say!("either", one = one, other = other))
}

/// `a, b and c`
pub(crate) fn all_of(parts: impl IntoIterator<Item = String>) -> Option<String> {
    let mut parts: Vec<String> = parts.into_iter().collect();
    let last = parts.pop()?;
    Some(match parts.into_iter().reduce(|one, other| say!("list", one = one, other = other)) {
        Some(rest) => say!("list-end", one = rest, other = last),
        None => last,
    })
}

fn translated(id: &str, english: &str) -> String {
    look_up(id, None).unwrap_or_else(|| english.into())
}

/// A level's name. In Chinese a traditional layout has its own.
pub fn level(level: &Level) -> String {
    let own = level.chinese_name.filter(|_| Language::spoken().tag().starts_with("zh"));
    translated(&format!("level-{}", level.id), own.unwrap_or(level.name))
}

pub(crate) fn level_tip(level: &Level) -> String {
    translated(&format!("level-{}-tip", level.id), level.tip)
}

/// A credit that many levels share is given once, under its own words: `credit-wiggle-room`.
pub(crate) fn level_credit(level: &Level) -> String {
    let shared = format!("credit-{}", level.credit.to_ascii_lowercase().replace(' ', "-"));
    translated(&format!("level-{}-credit", level.id), &translated(&shared, level.credit))
}

/// A pack has no id of its own, and goes by that of its first level.
fn pack_id(pack: &Pack) -> String {
    format!("pack-{}", pack.levels.first().map_or("", |level| level.id))
}

pub(crate) fn pack(pack: &Pack) -> String {
    translated(&pack_id(pack), pack.name)
}

pub(crate) fn pack_about(pack: &Pack) -> String {
    translated(&format!("{}-about", pack_id(pack)), pack.about)
}

/// A name, after its number if it has one.
pub(crate) fn numbered(number: Option<usize>, name: String) -> String {
    match number {
        Some(number) => say!("numbered", number = number, name = name),
        None => name,
    }
}
