//! Puzzles made to measure: a new one of exactly the par that is asked for.
//!
//! Every choice rests on the dice and on true distances, never on the order in which a search
//! happens to meet positions. So a seed makes the same puzzle everywhere.

mod klotski;
mod tiles;

use std::time::Duration;

use wiggleroom_core::{Board, Dice, Kind, Metric, Size};

use crate::search::Search;
use crate::sweep::{Layers, Plan, Space};
use crate::{Limit, Options};

/// How long to try when the options set no time limit.
const PATIENCE: Duration = Duration::from_secs(20);

/// What kind of puzzle to [`generate`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Family {
    /// The 4×5 tray with the big block, five blocks of two cells and four of one.
    Klotski,
    /// A tile board of up to 16 cells, with the standard goal.
    Tiles(Size),
}

/// Why [`generate`] made no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// No puzzle of the family is so hard.
    #[error("that par does not exist: the hardest puzzle of this kind takes {}", metric.amount(*maximum))]
    NoSuchPar {
        /// The highest par that exists.
        maximum: u32,
        /// The metric that it is in.
        metric: Metric,
    },
    /// A limit came before such a puzzle was found.
    #[error("that par is out of reach: {0} before such a puzzle was found")]
    OutOfReach(Limit),
    /// Tile boards of this size are not made to measure.
    #[error("tile puzzles are made from 2x2 up to 16 cells, such as 4x4, and this one is {0}")]
    Size(Size),
}

impl From<Limit> for GenerateError {
    fn from(limit: Limit) -> Self {
        Self::OutOfReach(limit)
    }
}

/// A puzzle whose shortest solution is exactly `par` long in [`Options::metric`]. The same
/// family, par, metric and seed always give the same puzzle.
///
/// ```
/// use wiggleroom_solver::{Family, Options, generate, solve};
///
/// let options = Options::default();
/// let board = generate(Family::Klotski, 50, 1, &options)?;
/// assert_eq!(solve(&board, &options).solution().map(|solution| solution.length), Some(50));
/// # Ok::<(), wiggleroom_solver::GenerateError>(())
/// ```
///
/// # Errors
/// If the par does not exist, or none is found within [`Options::time_limit`], which is 20
/// seconds by default.
pub fn generate(
    family: Family,
    par: u32,
    seed: u64,
    options: &Options,
) -> Result<Board, GenerateError> {
    let kind = if family == Family::Klotski { Kind::Blocks } else { Kind::Tiles };
    let metric = options.metric.unwrap_or(Metric::default_for(kind));
    let time_limit = options.time_limit.or(Some(PATIENCE));
    let options = Options { metric: Some(metric), time_limit, optimal: true, ..options.clone() };
    let dice = &mut Dice::new(seed);
    match family {
        Family::Klotski => klotski::generate(par, dice, &options),
        Family::Tiles(size) => tiles::generate(size, par, dice, &options),
    }
}

/// Sweeps from solved positions up to `par`, or as far as there are positions.
fn sweep_to<S: Space>(
    space: &S,
    goals: &[S::Key],
    par: u32,
    search: &Search<'_>,
) -> Result<Layers<S::Key>, Limit> {
    let mut layers = Layers::new(goals, Plan::new(search.metric))?;
    while layers.depth() < par && layers.advance(space, search, 0)? {}
    Ok(layers)
}
