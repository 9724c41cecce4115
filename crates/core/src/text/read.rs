//! Reading a puzzle: choosing the form that a text is in.
//!
//! A text is [cleaned](clean) and cut into [rows]. The rows become [tables](table), either as
//! [numbers] with something between them or as a [picture] with a mark for each cell. A table
//! becomes [tiles] or [blocks].

mod blocks;
mod cell;
mod clean;
mod code;
mod foreign;
mod guess;
mod header;
mod numbers;
mod picture;
mod remarks;
mod rows;
mod table;
mod tile_list;
mod tiles;

use self::guess::Guess;
use self::remarks::Hash;
use self::rows::Sheet;
use self::table::{Table, Tables};
use super::error::ReadError;
use super::exact::read_written;
use super::fault::{Fault, MAX_BYTES};
use super::options::{Format, ReadOptions};
use super::rules::Rules;
use crate::{Board, Kind};

/// The puzzle in a text that is neither a saved game nor a level's id.
pub(crate) fn puzzle(text: &str, options: &ReadOptions) -> Result<Guess, ReadError> {
    if text.len().max(options.goal.as_ref().map_or(0, String::len)) > MAX_BYTES {
        return Err(ReadError::new(Fault::TooLong));
    }
    if let Some(board) = with_rules(text, options) {
        return board.map(Guess::from);
    }
    let is_puzzle = |line: &str| in_any_form(line, options).is_ok();
    in_any_form(text, options)
        .map_err(|error| foreign::recognise(text, is_puzzle).map_or(error, ReadError::new))
}

/// The writer's form, where lines of rules follow the goal.
fn with_rules(text: &str, options: &ReadOptions) -> Option<Result<Board, ReadError>> {
    let text = text.trim().replace('\n', "/");
    let (position, goal) = text.split_once("//").unwrap_or((&text, ""));
    let goal = options.goal.as_deref().unwrap_or(goal);
    Rules::default().add(goal.rsplit_once('/')?.1).then(|| read_written(position, goal))
}

fn in_any_form(text: &str, options: &ReadOptions) -> Result<Guess, ReadError> {
    let kind = options.format.map(Format::kind);
    // The writer's own form comes first, so that no row of it is ever taken for a title.
    if matches!(options.format, None | Some(Format::Blocks))
        && let Some(tables) = Tables::as_written(text, Kind::Blocks)
        && let Ok(board) = blocks::read(&tables, options)
    {
        return Ok(board.into());
    }
    let text = clean::clean(text);
    if kind == Some(Kind::Blocks) {
        return from_picture(&text, options);
    }
    let sheet = Sheet::new(&text, Hash::Comment)?;
    if !numbers::are_in(&sheet) {
        return from_picture(&text, options);
    }
    // What fails as numbers may be numbered blocks, or a picture under a title with numbers.
    // Tiles beyond 9 may also be letters.
    let (error, may_have_letters) =
        match numbers::tables(&sheet).map(|tables| tiles::read(&tables, options)) {
            Ok(Ok(guess)) => return Ok(guess),
            Ok(Err(error)) => (error, false),
            Err(error) => (error, true),
        };
    let is_other_form = |Guess { board, .. }: &Guess| {
        board.kind() == Kind::Blocks || may_have_letters && board.size().area() > 10
    };
    from_picture(&text, options).ok().filter(is_other_form).ok_or(error)
}

fn from_picture(text: &str, options: &ReadOptions) -> Result<Guess, ReadError> {
    let sheet = Sheet::new(text, Hash::Wall)?;
    let mut table = picture::table(&sheet)?;
    let first = from_marks(&sheet, &table, options);
    if first.is_err() {
        while picture::drop_title(&mut table) {
            if let Ok(guess) = from_marks(&sheet, &table, options) {
                return Ok(guess);
            }
        }
    }
    first
}

/// A picture with a goal picture is a block puzzle, unless it is plainly a tile board. Where no
/// reading works, the error is that of the likeliest.
fn from_marks(sheet: &Sheet, table: &Table<'_>, options: &ReadOptions) -> Result<Guess, ReadError> {
    let tables = &picture::tables(sheet, table.clone(), options);
    let as_tiles = || tiles::read(tables, options);
    let as_blocks = || blocks::read(tables, options).map(Guess::from);
    let or_blocks = |error| as_blocks().map_err(|_| error);
    match (options.format, code::find(&tables.position)) {
        (Some(Format::Code), None) => Err(tables.position.error(Fault::NotACode)),
        (Some(Format::Code | Format::Blocks), Some(code)) => {
            code.read(tables, options).or_else(or_blocks)
        }
        (Some(Format::Blocks), None) => as_blocks(),
        (Some(_), _) => as_tiles(),
        (None, Some(code)) => code.or_tiles(as_tiles(), tables, options).or_else(or_blocks),
        (None, None) if tiles::are_likely(tables, options) => as_tiles().or_else(or_blocks),
        (None, None) if tables.has_goal_picture(options) => as_blocks(),
        (None, None) => as_blocks().or_else(|error| as_tiles().map_err(|_| error)),
    }
}
