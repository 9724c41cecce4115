//! One board and its moves, as they are stored. Most games have one; a relay has several.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wiggleroom_core::notation::{self, Letters, NotationError};
use wiggleroom_core::text::{self, ReadError};
use wiggleroom_core::{Game, Move, MoveError};

use crate::messages::Worded;
use crate::say;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Leg {
    /// What the clock read when it was solved.
    pub(crate) milliseconds: u64,
    pub(crate) steps: u32,
    pub(crate) moves: u32,
    pub(crate) puzzle: String,
    pub(crate) goal: String,
    /// The moves, with a space between each two. Equal tiles go by their order at the start.
    pub(crate) solution: String,
    /// For each move, the milliseconds since the one before, which may have been on another board.
    pub(crate) pace: Vec<u64>,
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

/// What the clock read when the board after these was dealt.
fn end_of(earlier: &[Leg]) -> u64 {
    earlier.last().map_or(0, |leg| leg.milliseconds)
}

impl Leg {
    /// A game that came after these boards, at this time on their one clock.
    pub(crate) fn of(game: &Game, earlier: &[Self], time: Duration) -> Self {
        let times = game.times()[..game.played().len()].iter().map(|time| time.as_millis() as u64);
        let wait =
            |last: &mut u64, time: u64| Some(time.saturating_sub(std::mem::replace(last, time)));
        let counts = game.counts();
        Self {
            milliseconds: time.as_millis() as u64,
            steps: counts.steps,
            moves: counts.moves,
            puzzle: text::position(game.start()),
            goal: text::goal(game.start()),
            solution: spaced_moves(game),
            pace: times.scan(end_of(earlier), wait).collect(),
        }
    }

    /// Its moves, replayed through the rules, after these boards.
    pub(crate) fn game(&self, earlier: &[Self]) -> Result<Game, ReplayError> {
        let start = text::read_exact(&self.puzzle, &self.goal).map_err(ReplayError::Puzzle)?;
        let moves = notation::read(&start, &self.solution, Letters::Tile);
        let moves = moves.map_err(ReplayError::Moves)?;
        let mut steps = moves.iter().flat_map(Move::steps).copied();
        let (mut game, mut time) = (Game::new(start), Duration::from_millis(end_of(earlier)));
        for (word, &wait) in self.solution.split(' ').zip(&self.pace) {
            time = time.saturating_add(Duration::from_millis(wait));
            let steps: Vec<_> = steps.by_ref().take(steps_in(word)).collect();
            for one in game.board().group(&steps) {
                game.play(one, time).map_err(ReplayError::Move)?;
            }
        }
        Ok(game)
    }
}

/// The moves of these boards as one text, which those of the next board can follow.
pub(crate) fn history(legs: &[Leg]) -> String {
    let mut text = String::new();
    for leg in legs {
        for word in leg.solution.split(' ') {
            // Only a damaged file has a run that is longer than a board.
            let steps = steps_in(word).min(100);
            text.extend(word.chars().take(1).cycle().take(steps));
        }
        text.push('/');
    }
    text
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
