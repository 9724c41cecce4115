//! Puzzles made to measure: a new one of exactly the par that is asked for.
//!
//! Every choice rests on the dice and on true distances, never on the clock or on the order in
//! which an engine happens to meet positions. So a seed makes the same puzzle everywhere.

mod error;
mod family;
mod klotski;
mod rush_hour;
mod tiles;

use std::time::Duration;

use wiggleroom_core::{Board, Dice};

use crate::Options;
pub use error::GenerateError;
pub use family::Family;

/// How long to try when the options set no time limit.
const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(20);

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
/// seconds by default. The rarest pars of large tile boards are tried only if a limit is given.
pub fn generate(
    family: Family,
    par: u32,
    seed: u64,
    options: &Options,
) -> Result<Board, GenerateError> {
    let metric = options.metric.unwrap_or(family.default_metric());
    let hopeless = family.rarest_pars(metric).filter(|_| options.time_limit.is_none());
    if let Some(pars) = hopeless.filter(|pars| pars.contains(&par)) {
        return Err(GenerateError::TooRare { from: *pars.start() });
    }
    let time_limit = options.time_limit.or(Some(DEFAULT_TIME_LIMIT));
    let options = Options { metric: Some(metric), time_limit, optimal: true, ..options.clone() };
    let dice = &mut Dice::new(seed);
    match family {
        Family::Klotski => klotski::generate(par, dice, &options),
        Family::RushHour => rush_hour::generate(par, dice, &options),
        Family::Tiles(size) => tiles::generate(size, par, dice, &options),
    }
}
