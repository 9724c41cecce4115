//! The questions that can be asked of a puzzle.

use std::collections::BTreeMap;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use wiggleroom_core::{Board, Counts, Metric, notation};
use wiggleroom_solver::json::AnswerJson;
use wiggleroom_solver::{self as solver, Distance, Options, human};

use crate::arguments::{self, Any};
use crate::board::{PyBoard, board_of, reader};
use crate::errors::{bad_input, stopped};
use crate::search::{Search, interruptibly};

/// The user's call is the frame above that of the function in `python/wiggleroom`.
const CALLER: i32 = 2;

/// A long list is read and searched so many boards at a time, since each takes a kilobyte or more.
const CHUNK: usize = 8192;

/// A length in each metric, by name.
type Lengths = BTreeMap<&'static str, u32>;

fn lengths(counts: Counts) -> Lengths {
    Metric::ALL.into_iter().map(|metric| (metric.name(), counts.get(metric))).collect()
}

#[pyfunction]
pub(crate) fn read(
    puzzle: &Any<'_>,
    goal: Option<&Any<'_>>,
    format: Option<&str>,
    size: Option<&Any<'_>>,
) -> PyResult<PyBoard> {
    board_of(puzzle, &reader(goal, format, size, CALLER)?).map(PyBoard)
}

/// The answer as `solve --json` prints it, but for its `steps`.
#[pyfunction]
pub(crate) fn solve(
    py: Python<'_>,
    board: &PyBoard,
    search: &Search,
    optimal: bool,
    method: &str,
    all_moves: bool,
    direction: &str,
) -> PyResult<String> {
    let is_human = match method.to_ascii_lowercase().as_str() {
        "shortest" => false,
        "human" if !optimal && !all_moves => true,
        "human" => return Err(bad_input("the human method cannot go with optimal or all_moves")),
        _ => return Err(bad_input("the methods are shortest and human")),
    };
    let (board, letters, mut options) =
        (&board.0, arguments::letters(direction)?, search.0.clone());
    (options.optimal, options.build_large_tables) = (optimal, optimal);
    interruptibly(py, &options.monitor, || {
        let answer = match is_human {
            true => human::solve(board, &options).map_err(bad_input)?,
            false => solver::solve_canonical(board, &options),
        };
        let mut json = AnswerJson::new(board, &answer, letters).without_steps();
        if all_moves {
            json =
                json.with_all_moves(board, &solver::all_moves(board, &answer, &options), letters);
        }
        serde_json::to_string(&json).map_err(bad_input)
    })?
}

/// Those that need proofs build the large tables where that pays, as `--optimal` does.
fn proving(search: &Search) -> Options {
    let mut options = search.0.clone();
    options.build_large_tables = true;
    options
}

#[pyfunction]
pub(crate) fn distances(
    puzzles: &Any<'_>,
    goal: Option<&Any<'_>>,
    format: Option<&str>,
    size: Option<&Any<'_>>,
    search: &Search,
) -> PyResult<Vec<Option<u32>>> {
    let (py, options, reader) =
        (puzzles.py(), proving(search), reader(goal, format, size, CALLER)?);
    let read = |(index, puzzle): (usize, PyResult<Any<'_>>)| {
        py.check_signals()?;
        board_of(&puzzle?, &reader).map_err(|error| {
            match error.is_instance_of::<PyValueError>(py) {
                true => bad_input(format!("puzzles[{index}]: {}", error.value(py))),
                false => error,
            }
        })
    };
    let (mut boards, mut found) = (puzzles.try_iter()?.enumerate().map(read), Vec::new());
    loop {
        let chunk: Vec<Board> = boards.by_ref().take(CHUNK).collect::<PyResult<_>>()?;
        found.extend(interruptibly(py, &options.monitor, || solver::distances(&chunk, &options))?);
        if chunk.len() < CHUNK {
            return all_proved(py, found);
        }
    }
}

/// The error keeps those that were proved, by their indices.
fn all_proved(py: Python<'_>, found: Vec<Distance>) -> PyResult<Vec<Option<u32>>> {
    let failure = found.iter().enumerate().find_map(|(index, it)| Some((index, it.err()?)));
    let Some((index, limit)) = failure else { return Ok(found.into_iter().flatten().collect()) };
    let proved = found.iter().enumerate().filter_map(|(index, it)| Some((index, it.ok()?)));
    let proved: BTreeMap<usize, Option<u32>> = proved.collect();
    let error = stopped(format!(
        "puzzles[{index}]: {limit} before its proof; {} of {} are proved, and are in this \
         error's `partial`",
        proved.len(),
        found.len()
    ));
    error.value(py).setattr("partial", proved)?;
    Err(error)
}

#[pyfunction]
pub(crate) fn best_moves(
    py: Python<'_>,
    board: &PyBoard,
    search: &Search,
    direction: &str,
) -> PyResult<Vec<String>> {
    let (letters, options) = (arguments::letters(direction)?, proving(search));
    let moves = interruptibly(py, &options.monitor, || solver::best_moves(&board.0, &options))?;
    let moves =
        moves.map_err(|limit| stopped(format!("{limit} before every move had its proof")))?;
    Ok(board.written(&moves, letters))
}

/// The lengths of a solution, or why the moves are none.
#[pyfunction]
pub(crate) fn verify(
    board: &PyBoard,
    moves: &Any<'_>,
    direction: &str,
) -> PyResult<(Lengths, Option<String>)> {
    let (moves, letters) = (arguments::moves(moves)?, arguments::letters(direction)?);
    Ok(match notation::verify(&board.0, &moves, letters).map_err(bad_input)? {
        Ok(counts) => (lengths(counts), None),
        Err(miss) => (Lengths::new(), Some(miss.to_string())),
    })
}

/// The metric, the count of positions, par, the farthest position and the counts by distance.
type Facts = (&'static str, u64, Option<Lengths>, Option<PyBoard>, Vec<u64>);

#[pyfunction]
pub(crate) fn analyze(py: Python<'_>, board: &PyBoard, search: &Search) -> PyResult<Facts> {
    let (board, options) = (&board.0, &search.0);
    let analysis = interruptibly(py, &options.monitor, || solver::analyze(board, options))?
        .map_err(|limit| stopped(format!("{limit} before every position was visited")))?;
    let metric = options.metric.unwrap_or(board.default_metric()).name();
    let farthest = analysis.farthest.map(|(board, _)| PyBoard(board));
    Ok((metric, analysis.positions, analysis.par.map(lengths), farthest, analysis.depths))
}
