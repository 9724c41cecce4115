//! A game that was won or given up, as it is stored, and the records as CSV.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wiggleroom_core::{Game, text};

use crate::category::{Category, Mark};
use crate::round::{Round, steps};
pub use crate::speed::leg::ReplayError;
use crate::speed::leg::{self, Leg};
use crate::storage::json::{self, Unreadable};
use crate::time::{Moment, per_second};

/// A game that was won or given up, with all its moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// With `goal`, what it is compared with: see [`Category`].
    category: Option<String>,
    title: String,
    finished: Moment,
    /// How long it took. A DNF has no time, so that no reader can take it for a best.
    milliseconds: u64,
    steps: u32,
    moves: u32,
    assisted: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    repeat: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    dnf: bool,
    /// These four are those of its last board: see [`Leg`].
    puzzle: String,
    goal: String,
    solution: String,
    pace: Vec<u64>,
    /// The boards before that, in a relay or a marathon.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<Leg>,
}

impl Record {
    pub(crate) fn of(round: &Round, time: Duration, finished: Moment) -> Self {
        let Leg { milliseconds, puzzle, goal, solution, pace, .. } =
            Leg::of(round.game(), round.earlier(), time);
        let counts = round.counts();
        Self {
            category: round.category().as_ref().map(Category::stored),
            title: round.title(),
            finished,
            milliseconds,
            steps: counts.steps,
            moves: counts.moves,
            assisted: round.mark() == Some(Mark::Helped),
            repeat: round.mark() == Some(Mark::Repeat),
            dnf: false,
            puzzle,
            goal,
            solution,
            pace,
            earlier: round.earlier().into(),
        }
    }

    pub(crate) fn given_up(self) -> Self {
        Self { dnf: true, milliseconds: 0, ..self }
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

    /// All its boards. The last has the counts of the whole game.
    pub(crate) fn legs(&self) -> Vec<Leg> {
        let Self { milliseconds, steps, moves, puzzle, goal, solution, pace, mut earlier, .. } =
            self.clone();
        earlier.push(Leg { milliseconds, steps, moves, puzzle, goal, solution, pace });
        earlier
    }

    /// The game on each of its boards, replayed through the rules. There is at least one.
    pub fn games(&self) -> Result<Vec<Game>, ReplayError> {
        let legs = self.legs();
        let replay = |(index, leg): (usize, &Leg)| {
            let game = leg.game(&legs[..index])?;
            let is_whole =
                game.board().is_solved() && (legs.len() == 1 || !game.played().is_empty());
            let was_given_up = self.dnf && index == self.earlier.len();
            if is_whole || was_given_up { Ok(game) } else { Err(ReplayError::Unfinished) }
        };
        legs.iter().enumerate().map(replay).collect()
    }

    /// The game on its last board, which is mostly its only one.
    pub fn game(&self) -> Result<Game, ReplayError> {
        self.games()?.pop().ok_or(ReplayError::Unfinished)
    }

    /// Every step on every board, as [`Round::history`] has them.
    pub(crate) fn history(&self) -> Option<String> {
        let game = self.game().ok()?;
        Some(leg::history(&self.earlier) + &steps(game.start(), game.played()))
    }
}

/// The records as a table for a spreadsheet. The byte-order mark tells Excel that it is UTF-8.
pub fn to_csv(records: impl IntoIterator<Item = Record>) -> String {
    let mut csv = String::from(
        "\u{feff}finished,game,category,seconds,moves,steps,steps_per_second,assisted,puzzle,goal,\
         solution,repeat,dnf,boards\r\n",
    );
    for record in records {
        let time = Duration::from_millis(record.milliseconds);
        let timed = |figure: f64| if record.dnf { String::new() } else { format!("{figure:.3}") };
        let legs = record.legs();
        let of_boards = |part: fn(&Leg) -> &str| {
            text_field(&legs.iter().map(part).collect::<Vec<_>>().join(" | "))
        };
        let row = [
            record.finished.rfc3339(),
            text_field(&record.title),
            text_field(record.category.as_deref().unwrap_or_default()),
            timed(time.as_secs_f64()),
            record.moves.to_string(),
            record.steps.to_string(),
            timed(per_second(record.steps, time)),
            record.assisted.to_string(),
            of_boards(|leg| &leg.puzzle),
            of_boards(|leg| &leg.goal),
            of_boards(|leg| &leg.solution),
            record.repeat.to_string(),
            record.dnf.to_string(),
            legs.len().to_string(),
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
