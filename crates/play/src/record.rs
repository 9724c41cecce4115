//! A finished game as the records keep it, and the records as CSV.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wiggleroom_core::notation::{self, Letters};
use wiggleroom_core::{Board, Game, text};

use crate::{Round, format, storage};

/// A won game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Record {
    /// What it is compared with: see [`Round::category`].
    pub category: Option<String>,
    title: String,
    /// When it was won, in milliseconds since 1970.
    finished: u64,
    /// How long it took.
    milliseconds: u64,
    /// How many steps it took.
    pub steps: u32,
    /// How many moves it took.
    pub moves: u32,
    /// Whether the player had help. Such a game sets no record.
    pub assisted: bool,
    puzzle: String,
    goal: String,
    /// The moves, with a space between each two.
    solution: String,
    /// For each move, the milliseconds since the one before.
    pace: Vec<u64>,
}

/// Why a record cannot be read or replayed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RecordError(String);

impl RecordError {
    fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

impl Record {
    pub(crate) fn of(round: &Round, finished: Duration) -> Self {
        let (game, counts) = (round.game(), round.game().counts());
        let write = |one| notation::write(game.start(), std::slice::from_ref(one), Letters::Tile);
        let times = game.times()[..game.played().len()].iter().map(|time| time.as_millis() as u64);
        Self {
            category: round.category(),
            title: round.title(),
            finished: finished.as_millis() as u64,
            milliseconds: round.save.time.as_millis() as u64,
            steps: counts.steps,
            moves: counts.moves,
            assisted: round.is_assisted(),
            puzzle: text::position(game.start()),
            goal: text::goal(game.start()),
            solution: game.played().iter().map(write).collect::<Vec<_>>().join(" "),
            pace: times
                .scan(0, |last, time| Some(time.saturating_sub(std::mem::replace(last, time))))
                .collect(),
        }
    }

    /// Reads a record's file.
    pub fn from_json(bytes: &[u8]) -> Result<Self, RecordError> {
        storage::from_json(bytes).map_err(RecordError::new)
    }

    /// What the game was called. This is safe to print.
    pub fn title(&self) -> String {
        text::printable(&self.title)
    }

    /// How long it took.
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.milliseconds)
    }

    /// When it was won, in UTC: `2026-01-31 09:30`.
    pub fn date(&self) -> String {
        format::timestamp(self.finished())[..16].replace('T', " ")
    }

    pub(crate) fn finished(&self) -> Duration {
        Duration::from_millis(self.finished)
    }

    /// Steps, which on a tile board are tiles moved, for each second.
    pub fn steps_per_second(&self) -> f64 {
        crate::Stats::per_second(self.steps, self.time())
    }

    /// The whole game, replayed through the rules.
    pub fn game(&self) -> Result<Game, RecordError> {
        let start: Board =
            format!("{}\n\n{}", self.puzzle, self.goal).parse().map_err(RecordError::new)?;
        let mut game = Game::new(start);
        let mut time = Duration::ZERO;
        for (word, &wait) in self.solution.split(' ').zip(&self.pace) {
            time = time.saturating_add(Duration::from_millis(wait));
            for one in
                notation::read(game.board(), word, Letters::Tile).map_err(RecordError::new)?
            {
                game.play(one, time).map_err(RecordError::new)?;
            }
        }
        if game.board().is_solved() {
            Ok(game)
        } else {
            Err(RecordError::new("its moves do not reach the goal"))
        }
    }
}

/// The records as a table for a spreadsheet.
pub fn to_csv<'a>(records: impl IntoIterator<Item = &'a Record>) -> String {
    let mut csv = String::from(
        "finished,game,category,seconds,moves,steps,steps_per_second,assisted,puzzle,goal,solution\r\n",
    );
    for record in records {
        let row = [
            format::timestamp(record.finished()),
            text_field(&record.title),
            text_field(record.category.as_deref().unwrap_or_default()),
            format!("{:.3}", record.time().as_secs_f64()),
            record.moves.to_string(),
            record.steps.to_string(),
            format!("{:.3}", record.steps_per_second()),
            record.assisted.to_string(),
            text_field(&record.puzzle),
            text_field(&record.goal),
            text_field(&record.solution),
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
