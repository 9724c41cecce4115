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

impl Family {
    /// The greatest par that a puzzle of the family has, where that is known. It is in the
    /// default metric: moves for Klotski, and steps for tiles.
    ///
    /// ```
    /// use wiggleroom_core::Size;
    /// use wiggleroom_solver::Family;
    ///
    /// assert_eq!(Family::Klotski.max_par(), Some(138));
    /// assert_eq!(Family::Tiles(Size::new(4, 4)).max_par(), Some(80));
    /// assert_eq!(Family::Tiles(Size::new(5, 5)).max_par(), None);
    /// ```
    pub fn max_par(self) -> Option<u32> {
        self.max_par_in(self.default_metric())
    }

    /// The tests sweep Klotski and the boards of up to ten cells for these. The rest come from
    /// complete searches: Korf's in steps ("Linear-Time Disk-Based Implicit Graph Search", 2008),
    /// and Norskog and Davidson's in slides (2010).
    pub(crate) fn max_par_in(self, metric: Metric) -> Option<u32> {
        let Self::Tiles(size) = self else {
            return (metric == Metric::Move).then_some(138);
        };
        let sides = (size.width.min(size.height), size.width.max(size.height));
        match (sides, metric == Metric::Step) {
            ((2, 2), true) => Some(6),
            ((2, 3), true) => Some(21),
            ((3, 3), true) => Some(31),
            ((2, 4), true) => Some(36),
            ((3, 4), true) => Some(53),
            ((2, 5), true) => Some(55),
            ((2, 6) | (4, 4), true) => Some(80),
            ((3, 5), true) => Some(84),
            ((2, 7), true) => Some(108),
            ((2, 8), true) => Some(140),
            ((4, 4), false) => Some(43),
            _ => None,
        }
    }

    fn default_metric(self) -> Metric {
        Metric::default_for(if self == Self::Klotski { Kind::Blocks } else { Kind::Tiles })
    }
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
    let metric = options.metric.unwrap_or(family.default_metric());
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
