//! From tables to a tile board with each number once, and its goal.

use super::claim::Guess;
use super::error::ReadError;
use super::fault::Fault;
use super::format::Format;
use super::note::Note;
use super::options::ReadOptions;
use super::printable::excerpt;
use super::scan::remarks::Hash;
use super::scan::rows::Sheet;
use super::scan::table::Table;
use super::scan::tables::Tables;
use super::scan::tile_list::TileList;
use super::scan::{numbers, picture};
use super::unwrap;
use crate::tiles::{self, Goal, TileError};
use crate::{Board, Size};

pub(super) fn read(tables: &Tables<'_>, options: &ReadOptions) -> Result<Guess, ReadError> {
    let list = TileList::read(&tables.position, options)?;
    let standard = board(&list, &tables.position)?;
    let goal = match (given_goal(options, list.size)?, &tables.goal) {
        (Some(given), _) => Some(given),
        (None, Some(drawn)) => Some(drawn_goal(drawn, list.size).map_err(ReadError::in_goal)?),
        (None, None) => tables.named_goal.clone().or(options.format.map(Format::goal)),
    };
    let doubt = list.doubt.filter(|_| goal.is_none());
    let board = match goal {
        None | Some(Goal::Standard) => standard,
        Some(goal) => tiles::board(list.size, &list.numbers, &goal).map_err(ReadError::new)?,
    };
    Ok(Guess::from(board).noting(doubt.map(Note::Doubt)))
}

fn board(list: &TileList, table: &Table<'_>) -> Result<Board, ReadError> {
    tiles::board(list.size, &list.numbers, &Goal::Standard).map_err(|error| match error {
        TileError::Misnumbered { index, .. } => ReadError::at(list.lines[index], error),
        _ => table.error(error),
    })
}

pub(super) fn given_goal(options: &ReadOptions, size: Size) -> Result<Option<Goal>, ReadError> {
    options.goal.as_ref().map(|text| goal(text, size).map_err(ReadError::in_given_goal)).transpose()
}

fn goal(text: &str, size: Size) -> Result<Goal, ReadError> {
    if let Some(goal) = Goal::from_name(text.trim()) {
        return Ok(goal);
    }
    let sheet = Sheet::new(text, Hash::Comment)?;
    if let Some(numbers) = numbers::find(&sheet, Hash::Comment) {
        let tables = numbers.tables()?;
        return match tables.goal {
            None => drawn_goal(&tables.position, size),
            Some(_) => Err(ReadError::new(Fault::SeveralGoals)),
        };
    } else if let (Some(goal), []) = (&sheet.named_goal, &sheet.rows[..]) {
        return Ok(goal.clone());
    }
    let goal = picture::table(&sheet).and_then(|table| drawn_goal(&picture::only(table), size));
    goal.map_err(|error| {
        if text.contains(|mark: char| mark.is_ascii_digit()) {
            error
        } else {
            ReadError::new(Fault::UnknownGoal(excerpt(text.trim(), 30)))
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
        goal(&unwrap::plain(text), size).map_err(ReadError::in_given_goal)
    }
}
