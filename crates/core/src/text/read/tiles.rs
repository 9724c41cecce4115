//! From tables to a tile board with its goal.

use super::cell::is_gap;
use super::guess::Guess;
use super::remarks::Hash;
use super::rows::Sheet;
use super::table::{Table, Tables};
use super::tile_list::TileList;
use super::{clean, numbers, picture};
use crate::text::error::ReadError;
use crate::text::fault::Fault;
use crate::text::options::{Format, ReadOptions};
use crate::text::printable::excerpt;
use crate::tiles::{self, Goal, TileError};
use crate::{Board, Size};

pub(super) fn read(tables: &Tables<'_>, options: &ReadOptions) -> Result<Guess, ReadError> {
    let list = TileList::read(&tables.position, options)?;
    let standard = board(&list, &tables.position)?;
    let goal = match (&options.goal, &tables.goal) {
        (Some(given), _) => Some(given_goal(given, list.size).map_err(ReadError::in_given_goal)?),
        (None, Some(drawn)) => Some(drawn_goal(drawn, list.size).map_err(ReadError::in_goal)?),
        (None, None) => tables.named_goal.clone().or(options.format.map(Format::goal)),
    };
    let doubt = list.doubt.filter(|_| goal.is_none());
    let board = match goal {
        None | Some(Goal::Standard) => standard,
        Some(goal) => tiles::board(list.size, &list.numbers, &goal).map_err(ReadError::new)?,
    };
    Ok(Guess { board, doubt })
}

/// Whether a picture is more like a tile board than a block puzzle: it has no goal picture and is
/// one row or mostly different digits, or it has one but writes the gap as only tiles do.
pub(super) fn are_likely(tables: &Tables<'_>, options: &ReadOptions) -> bool {
    let cells = || tables.position.cells().map(|(_, text)| text);
    let gaps = cells().filter(|&text| text == "0" || is_gap(text)).count();
    let digits = ('1'..='9').filter(|&digit| cells().any(|text| text.starts_with(digit))).count();
    let is_one_row = tables.position.lines.len() == 1;
    if tables.has_goal_picture(options) {
        gaps == 1 && (is_one_row || digits > 0 && cells().all(|text| text != "."))
    } else {
        gaps <= 2
            && (2 * digits >= cells().count() || is_one_row && matches!(cells().count(), 9 | 16))
    }
}

fn board(list: &TileList, table: &Table<'_>) -> Result<Board, ReadError> {
    tiles::board(list.size, &list.numbers, &Goal::Standard).map_err(|error| match error {
        TileError::Misnumbered { index, .. } => ReadError::at(list.lines[index], error),
        _ => table.error(error),
    })
}

fn given_goal(text: &str, size: Size) -> Result<Goal, ReadError> {
    if let Some(goal) = Goal::from_name(text.trim()) {
        return Ok(goal);
    }
    let cleaned = clean::clean(text);
    let sheet = Sheet::new(&cleaned, Hash::Comment)?;
    if numbers::are_in(&sheet) {
        let tables = numbers::tables(&sheet)?;
        return match tables.goal {
            None => drawn_goal(&tables.position, size),
            Some(_) => Err(ReadError::new(Fault::SeveralGoals)),
        };
    }
    let goal = picture::table(&sheet).and_then(|table| drawn_goal(&picture::only(table), size));
    goal.map_err(|error| {
        if text.contains(|mark: char| mark.is_ascii_digit()) {
            error
        } else {
            ReadError::new(Fault::UnknownGoal(excerpt(text, 30)))
        }
    })
}

fn drawn_goal(table: &Table<'_>, size: Size) -> Result<Goal, ReadError> {
    let list = TileList::read(table, &ReadOptions { size: Some(size), ..ReadOptions::default() })?;
    if list.size != size {
        return Err(table.error(Fault::GoalSize { goal: list.size, board: size }));
    }
    board(&list, table)?;
    Ok(Goal::Position(list.numbers))
}

impl Goal {
    /// The goal that a name or a position stands for, on a board of this size.
    pub fn read(text: &str, size: Size) -> Result<Self, ReadError> {
        given_goal(text, size).map_err(ReadError::in_given_goal)
    }
}
