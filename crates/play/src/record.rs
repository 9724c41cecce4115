//! A won game as it is stored, and the records as CSV.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wiggleroom_core::notation::{self, Letters, NotationError};
use wiggleroom_core::text::{self, ReadError};
use wiggleroom_core::{Game, Move, MoveError};

use crate::category::{Category, Mark};
use crate::messages::Worded;
use crate::round::Round;
use crate::say;
use crate::storage::json::{self, Unreadable};
use crate::time::{Moment, per_second};

/// A won game, with all its moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// With `goal`, what it is compared with: see [`Category`].
    category: Option<String>,
    title: String,
    finished: Moment,
    /// How long it took.
    milliseconds: u64,
    steps: u32,
    moves: u32,
    assisted: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    repeat: bool,
    puzzle: String,
    goal: String,
    /// The moves, with a space between each two. Equal tiles go by their order at the start.
    solution: String,
    /// For each move, the milliseconds since the one before.
    pace: Vec<u64>,
}

/// Why a record cannot be replayed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReplayError {
    /// Its puzzle cannot be read.
    Puzzle(ReadError),
    /// Its moves cannot be read, or break the rules.
    Moves(NotationError),
    /// Its moves go on after the win.
    Move(MoveError),
    /// Its moves do not reach the goal.
    Unfinished,
}

impl Worded for ReplayError {
    fn worded(&self) -> String {
        match self {
            Self::Puzzle(error) => error.worded(),
            Self::Moves(error) => error.worded(),
            Self::Move(error) => error.worded(),
            Self::Unfinished => say!("record-unfinished"),
        }
    }
}

impl Record {
    pub(crate) fn of(round: &Round, time: Duration, finished: Moment) -> Self {
        let (game, counts) = (round.game(), round.game().counts());
        let times = game.times()[..game.played().len()].iter().map(|time| time.as_millis() as u64);
        Self {
            category: round.category().as_ref().map(Category::stored),
            title: round.title(),
            finished,
            milliseconds: time.as_millis() as u64,
            steps: counts.steps,
            moves: counts.moves,
            assisted: round.mark() == Some(Mark::Helped),
            repeat: round.mark() == Some(Mark::Repeat),
            puzzle: text::position(game.start()),
            goal: text::goal(game.start()),
            solution: spaced_moves(game),
            pace: times
                .scan(0, |last, time| Some(time.saturating_sub(std::mem::replace(last, time))))
                .collect(),
        }
    }

    /// Reads a record's file.
    pub fn from_json(bytes: &[u8]) -> Result<Self, Unreadable> {
        json::read(bytes)
    }

    /// The record's file: one line.
    pub fn to_json(&self) -> String {
        json::write(self)
    }

    /// What the game was called. This is safe to print.
    pub fn title(&self) -> String {
        text::printable(&self.title)
    }

    /// The whole game, replayed through the rules.
    pub fn game(&self) -> Result<Game, ReplayError> {
        let start = text::read_exact(&self.puzzle, &self.goal).map_err(ReplayError::Puzzle)?;
        let moves = notation::read(&start, &self.solution, Letters::Tile);
        let moves = moves.map_err(ReplayError::Moves)?;
        let mut steps = moves.iter().flat_map(Move::steps).copied();
        let (mut game, mut time) = (Game::new(start), Duration::ZERO);
        for (word, &wait) in self.solution.split(' ').zip(&self.pace) {
            time = time.saturating_add(Duration::from_millis(wait));
            let steps: Vec<_> = steps.by_ref().take(steps_in(word)).collect();
            for one in game.board().group(&steps) {
                game.play(one, time).map_err(ReplayError::Move)?;
            }
        }
        if game.board().is_solved() { Ok(game) } else { Err(ReplayError::Unfinished) }
    }
}

/// The moves played. Notation puts no space between those that are a direction alone.
fn spaced_moves(game: &Game) -> String {
    let write = |moves| notation::write(game.start(), moves, Letters::Tile);
    match game.start().pushes_runs() {
        true => game.played().chunks(1).map(write).collect::<Vec<_>>().join(" "),
        false => write(game.played()),
    }
}

/// How many steps one of those moves has: `L`, `L2` or `A:LD`.
fn steps_in(word: &str) -> usize {
    let count = || word.get(1..)?.parse().ok();
    word.split_once(':').map(|(_, path)| path.len()).or_else(count).unwrap_or(1)
}

/// The records as a table for a spreadsheet. The byte-order mark tells Excel that it is UTF-8.
pub fn to_csv(records: impl IntoIterator<Item = Record>) -> String {
    let mut csv = String::from(
        "\u{feff}finished,game,category,seconds,moves,steps,steps_per_second,assisted,puzzle,goal,\
         solution,repeat\r\n",
    );
    for record in records {
        let time = Duration::from_millis(record.milliseconds);
        let row = [
            record.finished.rfc3339(),
            text_field(&record.title),
            text_field(record.category.as_deref().unwrap_or_default()),
            format!("{:.3}", time.as_secs_f64()),
            record.moves.to_string(),
            record.steps.to_string(),
            format!("{:.3}", per_second(record.steps, time)),
            record.assisted.to_string(),
            text_field(&record.puzzle),
            text_field(&record.goal),
            text_field(&record.solution),
            record.repeat.to_string(),
        ];
        csv += &(row.join(",") + "\r\n");
    }
    csv
}

/// Quotes text. A spreadsheet would run it as a formula if it began with one of `=+-@`, even in
/// quotes, so those get the apostrophe that marks a cell as text.
fn text_field(text: &str) -> String {
    let mark = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("\"{mark}{}\"", text::printable(text).replace('"', "\"\""))
}
