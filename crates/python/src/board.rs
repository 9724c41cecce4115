//! The class `Board`.

use std::hash::{DefaultHasher, Hash, Hasher};

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyString;
use wiggleroom_art::{Look, Style, export};
use wiggleroom_core::notation::{self, Letters};
use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{BlockId, Board, Cell, Move, Size, Step, text};

use crate::arguments::{self, Any};
use crate::errors::bad_input;
use crate::puzzle::text_of;
use crate::reader::Reader;

/// The version of what a pickle holds.
const PICKLE_VERSION: u32 = 1;

/// A puzzle at one position. It never changes, so it can be a key or the member of a set.
///
/// `puzzle` is a text in any form that we read, a level's id, a path, a list of rows or an array.
/// `goal` is a name such as "spiral", or a position. `format` and `size` settle a doubtful text.
#[pyclass(frozen, name = "Board", module = "wiggleroom")]
pub(crate) struct PyBoard(pub(crate) Board);

#[pymethods]
impl PyBoard {
    #[new]
    #[pyo3(signature = (puzzle, *, goal=None, format=None, size=None))]
    fn new(
        puzzle: &Any<'_>,
        goal: Option<&Any<'_>>,
        format: Option<&str>,
        size: Option<&Any<'_>>,
    ) -> PyResult<Self> {
        board_of(puzzle, &reader(goal, format, size, 1)?).map(Self)
    }

    /// The tile board that a scramble such as "R2DLU" makes of its goal.
    #[staticmethod]
    #[pyo3(signature = (moves, size, *, goal=None, direction="tile"))]
    fn from_moves(
        moves: &Any<'_>,
        size: &Any<'_>,
        goal: Option<&Any<'_>>,
        direction: &str,
    ) -> PyResult<Self> {
        let size = arguments::size(size)?;
        let solved = tiles::solved(size, &tile_goal(goal, size)?).map_err(bad_input)?;
        Self(solved).step(moves, direction)
    }

    /// A new board, after one move or several. An illegal one raises ValueError.
    #[pyo3(signature = (moves, *, direction="tile"))]
    fn step(&self, moves: &Any<'_>, direction: &str) -> PyResult<Self> {
        let (moves, letters) = (arguments::moves(moves)?, arguments::letters(direction)?);
        let (_, board) = notation::replay(&self.0, &moves, letters).map_err(bad_input)?;
        Ok(Self(board))
    }

    /// One move to each position that is one unit of the metric away.
    #[pyo3(signature = (*, metric=None, direction="tile"))]
    fn legal_moves(&self, metric: Option<&str>, direction: &str) -> PyResult<Vec<String>> {
        let metric = arguments::metric(metric)?.unwrap_or(self.0.default_metric());
        Ok(self.written(&self.0.legal_moves(metric), arguments::letters(direction)?))
    }

    /// The single steps of some moves, each as it is written on the board that it is made on.
    #[pyo3(signature = (moves, *, direction="tile"))]
    fn split(&self, moves: &Any<'_>, direction: &str) -> PyResult<Vec<String>> {
        let (text, letters) = (arguments::moves(moves)?, arguments::letters(direction)?);
        let moves = notation::read(&self.0, &text, letters).map_err(bad_input)?;
        let mut board = self.0.clone();
        let written = |&step: &Step| {
            let written = notation::write(&board, &[step.into()], letters);
            board.step(step.block, step.direction).map(|()| written).map_err(bad_input)
        };
        moves.iter().flat_map(Move::steps).map(written).collect()
    }

    /// The same for positions of one puzzle that differ only by a swap of blocks that are alike.
    #[getter]
    fn key(&self) -> Vec<u8> {
        let bytes = |(kind, cell): (BlockId, Cell)| {
            [(kind.0 >> 8) as u8, kind.0 as u8, cell.column as u8, cell.row as u8]
        };
        self.0.canonical_form().into_iter().flat_map(bytes).collect()
    }

    /// Whether it stands at its goal.
    #[getter]
    fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    /// The position on one line, such as "1 2/0 3".
    #[getter]
    fn position(&self) -> String {
        text::position(&self.0)
    }

    /// The goal on one line, with any rules that no picture shows.
    #[getter]
    fn goal(&self) -> String {
        text::goal(&self.0)
    }

    /// The width and the height.
    #[getter]
    fn size(&self) -> (usize, usize) {
        (self.0.size().width, self.0.size().height)
    }

    /// The cells, row by row: numbers for tiles, with 0 for a gap, and else letters and marks.
    #[getter]
    fn rows<'py>(&self, py: Python<'py>) -> PyResult<Vec<Vec<Any<'py>>>> {
        let tile = |label: &str| match label.parse::<u64>() {
            Ok(number) => number.into_bound_py_any(py),
            Err(_) => label.into_bound_py_any(py),
        };
        let row = |row: &str| match self.0.has_tiles() {
            true => row.split(' ').map(tile).collect(),
            false => row.chars().map(|mark| mark.into_bound_py_any(py)).collect(),
        };
        self.position().split('/').map(row).collect()
    }

    fn _repr_svg_(&self) -> String {
        let mut style = Style::new(Look::Bright.palette(false));
        style.letters = true;
        export::small_svg(&self.0, style)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let [position, goal] = [self.position(), self.goal()].map(|it| PyString::new(py, &it));
        Ok(match self.0.is_permutation() && Goal::of(&self.0) == Goal::Standard {
            true => format!("Board({})", position.repr()?),
            false => format!("Board({}, goal={})", position.repr()?, goal.repr()?),
        })
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    // Texts tell neither the order of the blocks nor equal tiles apart, and nor can a user.
    fn __eq__(&self, other: &Self) -> bool {
        self.0 == other.0 || self.position() == other.position() && self.goal() == other.goal()
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.position().hash(&mut hasher);
        hasher.finish()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Any<'py>, (u32, String, String))> {
        let unpickle = py.import("wiggleroom._native")?.getattr("unpickle")?;
        Ok((unpickle, (PICKLE_VERSION, self.position(), self.goal())))
    }
}

impl PyBoard {
    /// Each of some moves that could be made here, in alphabetical order.
    pub(crate) fn written(&self, moves: &[Move], letters: Letters) -> Vec<String> {
        let write = |one| notation::write(&self.0, std::slice::from_ref(one), letters);
        let mut written: Vec<String> = moves.iter().map(write).collect();
        written.sort();
        written
    }
}

/// Stored pickles call this by name.
#[pyfunction]
pub(crate) fn unpickle(version: u32, position: &str, goal: &str) -> PyResult<PyBoard> {
    if version > PICKLE_VERSION {
        return Err(bad_input("this board was pickled by a later release of wiggleroom"));
    }
    text::read_exact(position, goal).map(PyBoard).map_err(bad_input)
}

pub(crate) fn reader(
    goal: Option<&Any<'_>>,
    format: Option<&str>,
    size: Option<&Any<'_>>,
    depth: i32,
) -> PyResult<Reader> {
    let (goal, size) = (goal.map(goal_text).transpose()?, size.map(arguments::size).transpose()?);
    Reader::new(goal, format, size, depth)
}

pub(crate) fn board_of(puzzle: &Any<'_>, reader: &Reader) -> PyResult<Board> {
    match puzzle.cast::<PyBoard>().map(Bound::get) {
        Ok(PyBoard(board)) if reader.is_plain() => Ok(board.clone()),
        Ok(PyBoard(board)) => reader.read(puzzle.py(), &board.to_string()),
        Err(_) => reader.read(puzzle.py(), &text_of("a puzzle", puzzle)?),
    }
}

pub(crate) fn tile_goal(goal: Option<&Any<'_>>, size: Size) -> PyResult<Goal> {
    goal.map_or(Ok(Goal::Standard), |goal| Goal::read(&goal_text(goal)?, size).map_err(bad_input))
}

fn goal_text(goal: &Any<'_>) -> PyResult<String> {
    goal.cast::<PyBoard>().map_or_else(|_| text_of("a goal", goal), |it| Ok(it.get().position()))
}
