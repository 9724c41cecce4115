//! A game as the part of a link after `#`: `puzzle=…&goal=…&moves=…`.
//!
//! `puzzle` is a level's id, a daily puzzle's, or any text that the reader takes. `goal` and `moves` may be left
//! out. Other names are ignored.

use wiggleroom_core::notation::{self, Letters, NotationError};
use wiggleroom_core::save::Save;
use wiggleroom_core::text::{self, Note, ReadError, ReadOptions};
use wiggleroom_core::tiles::Goal;
use wiggleroom_core::{Board, Level, Move, MoveError};

use crate::messages::Worded;
use crate::named::{DailyError, Named};
use crate::say;

/// Why a link holds no game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// It has no `puzzle`.
    NoPuzzle,
    /// Its puzzle or its goal cannot be read.
    Puzzle(ReadError),
    /// It names a daily puzzle that there is not.
    Daily(DailyError),
    /// Its moves cannot be read, or break the rules.
    Moves(NotationError),
    /// Its moves go on after the win.
    Move(MoveError),
}

impl Worded for LinkError {
    fn worded(&self) -> String {
        match self {
            Self::NoPuzzle => say!("link-has-no-puzzle"),
            Self::Puzzle(error) => error.worded(),
            Self::Daily(error) => error.worded(),
            Self::Moves(error) => error.worded(),
            Self::Move(error) => error.worded(),
        }
    }
}

/// The link to a puzzle and some moves on it. It ends in a letter or a digit, since chats take
/// any other mark for the end of the sentence.
pub fn write(start: &Board, moves: &[Move]) -> String {
    let level = Level::all().find(|level| &level.board == start);
    write_named(level.map(|level| level.id), start, moves)
}

/// The same, with the puzzle's id in its place, if it has one.
pub(crate) fn write_named(id: Option<&str>, start: &Board, moves: &[Move]) -> String {
    let mut link = form_urlencoded::Serializer::new(String::new());
    if let Some(id) = id {
        link.append_pair("puzzle", id);
    } else {
        link.append_pair("puzzle", &text::position(start));
        if !start.is_permutation() || Goal::of(start) != Goal::Standard {
            link.append_pair("goal", &text::goal(start));
        }
    }
    if !moves.is_empty() {
        link.append_pair("moves", &notation::write(start, moves, Letters::Tile));
    }
    // These two need no escape after a `#`, and links read better without.
    let link = link.finish().replace("%2F", "/").replace("%3A", ":");
    link.strip_suffix('.').map_or(link.clone(), |rest| format!("{rest}%2E"))
}

/// The part after `#` of the one link in a text, if there is such a link.
pub(crate) fn within(text: &str) -> Option<&str> {
    let mut links = text.split_whitespace().filter_map(|word| {
        let link = word.split_once('#').map_or(word, |(_, link)| link);
        let link = link.trim_end_matches(['>', ')', '"', ',']);
        link.split('&').any(|pair| pair.starts_with("puzzle=")).then_some(link)
    });
    let is_save = text.contains("<wiggleroom");
    links.next().filter(|_| !is_save && links.next().is_none())
}

/// The game in a link. Moves that came with it count as help.
pub fn read(link: &str) -> Result<Save, LinkError> {
    read_with_notes(link).map(|(save, _)| save)
}

pub(crate) fn read_with_notes(link: &str) -> Result<(Save, Vec<Note>), LinkError> {
    let pairs = form_urlencoded::parse(link.as_bytes());
    let value =
        |name: &str| pairs.into_iter().find(|pair| pair.0 == name).map(|pair| pair.1.into_owned());
    let puzzle = value("puzzle").ok_or(LinkError::NoPuzzle)?;
    let mut options = ReadOptions::default();
    options.goal = value("goal").map(with_last_dots);
    // Our own links need no guessing, and so open the same however the reader changes.
    let exact = options.goal.as_ref().and_then(|goal| text::read_exact(&puzzle, goal).ok());
    let reading = match exact {
        Some(board) => board.into(),
        None => {
            let named = Named::new(&puzzle).map_err(LinkError::Daily)?;
            named.read(&options).map_err(LinkError::Puzzle)?
        }
    };
    let (notes, mut save) = (reading.notes.clone(), reading.into_save());
    if let Some(moves) = value("moves") {
        let moves = notation::read(save.game.board(), &moves, Letters::Tile);
        for one in moves.map_err(LinkError::Moves)? {
            save.game.play(one, save.time).map_err(LinkError::Move)?;
            save.assisted = true;
        }
    }
    Ok((save, notes))
}

/// A goal picture with the dots at its end that a chat may have dropped. After a row of rules
/// there are none.
fn with_last_dots(goal: String) -> String {
    let widths: Vec<usize> = goal.split('/').map(|row| row.chars().count()).collect();
    match widths.split_last() {
        Some((&last, rows @ [first, ..]))
            if goal.contains('.') && !goal.contains(':') && rows.iter().all(|row| row == first) =>
        {
            goal + &".".repeat(first.saturating_sub(last))
        }
        _ => goal,
    }
}
