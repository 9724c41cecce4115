//! Puzzles made to measure: a new one of exactly the par that is asked for.
//!
//! Every choice rests on the dice and on true distances, never on the clock or on the order in
//! which an engine happens to meet positions. So a seed makes the same puzzle everywhere.

mod error;
mod family;
mod klotski;
mod pool;
mod rush_hour;
mod tiles;

use std::time::Duration;

use wiggleroom_core::{Board, Dice};

use crate::Options;
pub use error::GenerateError;
pub use family::Family;
use pool::{Distinct, Pool};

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
    let options = settled(family, par, options)?;
    pool(family, par, &options)?.any(&mut Dice::new(seed), &options)
}

/// So many puzzles of one par, no two of them the same. The first is that of [`generate`], and a
/// greater count only adds more. The time limit is for each puzzle.
///
/// ```
/// use wiggleroom_core::Size;
/// use wiggleroom_solver::{Family, GenerateError, Options, generate_distinct};
///
/// let (eight, options) = (Family::Tiles(Size::new(3, 3)), Options::default());
/// assert_eq!(generate_distinct(eight, 31, 1, 2, &options)?.flatten().count(), 2);
/// assert!(generate_distinct(eight, 31, 1, 3, &options).is_err());
/// # Ok::<(), GenerateError>(())
/// ```
///
/// # Errors
/// Those of [`generate`], or that there are not so many. Where only a search can tell, the puzzles
/// end with the error.
pub fn generate_distinct(
    family: Family,
    par: u32,
    seed: u64,
    count: usize,
    options: &Options,
) -> Result<impl Iterator<Item = Result<Board, GenerateError>> + use<>, GenerateError> {
    let (options, mut dice) = (settled(family, par, options)?, Dice::new(seed));
    let mut pool = pool(family, par, &options)?;
    let first = pool.any(&mut dice, &options)?;
    if let (Family::Tiles(size), Pool::Searched(_), 2..) = (family, &pool, count) {
        pool = tiles::near_the_goal(size, par, &options)?.unwrap_or(pool);
    }
    if let Pool::Listed(exist, _) = pool
        && exist < count
    {
        return Err(GenerateError::TooFew { exist });
    }
    let (mut distinct, mut has_failed) = (Distinct::new(pool, dice, options, &first), false);
    let others = std::iter::from_fn(move || {
        (!has_failed).then(|| distinct.another().inspect_err(|_| has_failed = true))
    });
    Ok([Ok(first)].into_iter().chain(others).take(count))
}

/// The options with their defaults filled in, unless the par is hopeless within those.
fn settled(family: Family, par: u32, options: &Options) -> Result<Options, GenerateError> {
    let metric = options.metric.unwrap_or(family.default_metric());
    let hopeless = family.rarest_pars(metric).filter(|_| options.time_limit.is_none());
    if let Some(pars) = hopeless.filter(|pars| pars.contains(&par)) {
        return Err(GenerateError::TooRare { from: *pars.start() });
    }
    let time_limit = options.time_limit.or(Some(DEFAULT_TIME_LIMIT));
    Ok(Options { metric: Some(metric), time_limit, optimal: true, ..options.clone() })
}

fn pool(family: Family, par: u32, options: &Options) -> Result<Pool, GenerateError> {
    match family {
        Family::Klotski => klotski::pool(par, options),
        Family::RushHour => Ok(Pool::Searched(Box::new(move |dice, options| {
            rush_hour::generate(par, dice, options)
        }))),
        Family::Tiles(size) => tiles::pool(size, par, options),
    }
}
