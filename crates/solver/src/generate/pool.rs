//! Drawing from the puzzles of one par, once or many times with no two the same.

use std::collections::HashSet;

use web_time::Instant;
use wiggleroom_core::{Board, Dice, text};

use super::error::GenerateError;
use crate::{Limit, Options};

/// A search that makes so many old puzzles in a row is taken to know no others.
const MOST_REPEATS: usize = 1000;

/// Makes a puzzle anew, which may be one that it has made before.
pub(super) type Maker = Box<dyn Fn(&mut Dice, &Options) -> Result<Board, GenerateError>>;

/// The puzzles of one family and par.
pub(super) enum Pool {
    /// All that there are: how many, and the one at each index.
    Listed(usize, Box<dyn Fn(usize) -> Board>),
    Searched(Maker),
}

impl Pool {
    /// The list of these things, each of which stands for a board.
    pub(super) fn listed<T: 'static>(all: Vec<T>, board: impl Fn(&T) -> Board + 'static) -> Self {
        Self::Listed(all.len(), Box::new(move |index| board(&all[index])))
    }

    pub(super) fn any(&self, dice: &mut Dice, options: &Options) -> Result<Board, GenerateError> {
        match self {
            Self::Listed(count, board) => Ok(board(dice.below(*count))),
            Self::Searched(make) => make(dice, options),
        }
    }
}

pub(super) struct Distinct {
    pool: Pool,
    dice: Dice,
    options: Options,
    made: HashSet<String>,
}

impl Distinct {
    pub(super) fn new(pool: Pool, dice: Dice, options: Options, first: &Board) -> Self {
        Self { pool, dice, options, made: HashSet::from([text::position(first)]) }
    }

    /// The time limit is for all the tries together. A list must have a puzzle left.
    pub(super) fn another(&mut self) -> Result<Board, GenerateError> {
        let (started, mut options) = (Instant::now(), self.options.clone());
        let found = self.made.len();
        let tries = if let Pool::Listed(..) = self.pool { usize::MAX } else { MOST_REPEATS };
        for _ in 0..tries {
            if options.monitor.is_cancelled() {
                return Err(GenerateError::Unfinished { found, limit: Limit::Cancelled });
            }
            options.time_limit =
                self.options.time_limit.map(|limit| limit.saturating_sub(started.elapsed()));
            let board = self.pool.any(&mut self.dice, &options).map_err(|error| match error {
                GenerateError::OutOfReach(limit) => GenerateError::Unfinished { found, limit },
                other => other,
            })?;
            // Every family letters its blocks in an order that follows from the picture.
            if self.made.insert(text::position(&board)) {
                return Ok(board);
            }
        }
        Err(GenerateError::NoMore { found })
    }
}
