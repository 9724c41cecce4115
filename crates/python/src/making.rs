//! Puzzles to be had: deals, puzzles of a given par, and the levels.

use pyo3::prelude::*;
use wiggleroom_core::{Board, Dice, Level, tiles};
use wiggleroom_play::fresh_seed;
use wiggleroom_solver::{Family, GenerateError, Monitor, generate_distinct};

use crate::arguments::{self, Any, refusal, whole};
use crate::board::{PyBoard, tile_goal};
use crate::errors::{bad_input, stopped};
use crate::search::{Search, interruptibly};

fn seed_of(seed: Option<&Any<'_>>) -> PyResult<u64> {
    seed.map_or_else(|| Ok(fresh_seed()), |seed| whole("seed", seed))
}

#[pyfunction]
pub(crate) fn scramble(
    size: &Any<'_>,
    count: &Any<'_>,
    seed: Option<&Any<'_>>,
    goal: Option<&Any<'_>>,
    distinct: bool,
) -> PyResult<Vec<PyBoard>> {
    let (py, size, count) = (size.py(), arguments::size(size)?, whole("count", count)?);
    let (goal, mut dice) = (tile_goal(goal, size)?, Dice::new(seed_of(seed)?));
    let monitor = Monitor::default();
    let deals = interruptibly(py, &monitor, || -> Result<Vec<Board>, _> {
        if distinct {
            let deals = tiles::distinct_deals(size, &goal, count, &mut dice)?;
            return Ok(deals.take_while(|_| !monitor.is_cancelled()).collect());
        }
        let turns = (0..count).take_while(|_| !monitor.is_cancelled());
        turns.map(|_| tiles::deal(size, &goal, &mut dice)).collect()
    })?;
    Ok(deals.map_err(bad_input)?.into_iter().map(PyBoard).collect())
}

#[pyfunction]
pub(crate) fn generate(
    family: &Any<'_>,
    par: &Any<'_>,
    count: &Any<'_>,
    seed: Option<&Any<'_>>,
    search: &Search,
) -> PyResult<Vec<PyBoard>> {
    let named = family.extract::<&str>().ok().and_then(Family::from_name);
    let known = named.or_else(|| arguments::size(family).ok().map(Family::Tiles));
    let known = known.ok_or_else(|| {
        refusal("the family", "'klotski', 'rush-hour' or a size such as '4x4'", family)
    })?;
    let (par, count, seed) = (whole("par", par)?, whole("count", count)?, seed_of(seed)?);
    let (py, mut boards) = (family.py(), Vec::new());
    let end = interruptibly(py, &search.0.monitor, || {
        let mut made = generate_distinct(known, par, seed, count, &search.0)?;
        made.try_for_each(|board| board.map(|board| boards.push(PyBoard(board))))
    })?;
    let error = match end {
        Ok(()) => return Ok(boards),
        Err(error @ GenerateError::TooRare { .. }) => {
            stopped(format!("{error}; give time_limit to try even so"))
        }
        Err(
            error @ (GenerateError::OutOfReach(_)
            | GenerateError::NoMore { .. }
            | GenerateError::Unfinished { .. }),
        ) => stopped(error),
        Err(error) => return Err(bad_input(error)),
    };
    error.value(py).setattr("partial", boards)?;
    Err(error)
}

#[pyfunction]
pub(crate) fn levels() -> Vec<(&'static str, PyBoard)> {
    Level::all().map(|level| (level.id, PyBoard(level.board.clone()))).collect()
}
