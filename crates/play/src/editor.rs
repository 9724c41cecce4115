//! Laying out a puzzle. The editor holds a real board at every moment: an edit that would not
//! give one is refused, with the reason.

mod blocks;

use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Board, Cell, Kind, Size};

use crate::session::check_playable;
use crate::{ToGo, fresh_seed};

/// What a stroke over a block puzzle's cells does. On a tile board every stroke swaps two tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    /// From an empty cell, draws a new block. From a block, moves it.
    #[default]
    Block,
    /// Builds walls, or takes them down.
    Wall,
    /// Lays gates, or takes them up.
    Gate,
    /// Drags a block's target to where it should end. A tap names a block in the goal, or not.
    Goal,
    /// Clears the cells.
    Erase,
}

/// A change to the puzzle in the editor.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Edit {
    /// Uses a tool on the cells that the pointer went over, in order.
    Stroke(Tool, Vec<Cell>),
    /// Changes the size. A tray keeps what still fits; tiles begin again in order.
    Resize(Size),
    /// Begins again with an empty tray, or with tiles in order.
    Clear(Kind),
    /// Shuffles the tiles.
    Shuffle,
    /// Sets the tiles' goal.
    Goal(Goal),
    /// Replaces the puzzle by the one in a text.
    Text(String),
    /// Takes the last edit back.
    Undo,
}

/// A puzzle being laid out.
#[derive(Clone, Debug)]
pub struct Editor {
    board: Board,
    earlier: Vec<Board>,
    refusal: Option<String>,
    pub(crate) par: ToGo,
}

type Edited = Result<Board, Box<dyn std::error::Error>>;

impl Editor {
    pub(crate) fn new(board: Board) -> Self {
        Self { board, earlier: Vec::new(), refusal: None, par: ToGo::Thinking }
    }

    /// The puzzle as it stands.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Its par.
    pub fn par(&self) -> ToGo {
        self.par
    }

    /// Its par in words: `Par 47 moves`, or `Impossible`.
    pub fn verdict(&self) -> String {
        let metric = wiggleroom_core::Metric::default_for(self.board.kind());
        match self.par {
            ToGo::Thinking => "Thinking…".into(),
            ToGo::Exactly(0) => "Already at its goal".into(),
            ToGo::Exactly(par) => format!("Par {}", metric.amount(par)),
            ToGo::AtMost(length) => format!("Solvable in at most {}", metric.amount(length)),
            ToGo::Impossible => impossible(&self.board),
            ToGo::Unknown => "Too large to tell".into(),
        }
    }

    /// Why the last edit was not made, if it was not.
    pub fn refusal(&self) -> Option<&str> {
        self.refusal.as_deref()
    }

    /// Whether there is an edit to take back.
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// The board that an edit would give, to show while a stroke is still being made.
    pub fn preview(&self, edit: &Edit) -> Option<Board> {
        self.edited(edit).ok()
    }

    /// Makes an edit, or notes why it cannot be made.
    pub fn apply(&mut self, edit: &Edit) {
        let edited = self.edited(edit);
        self.refusal =
            edited.as_ref().err().map(|error| wiggleroom_core::text::printable(&error.to_string()));
        if let Some(board) = edited.ok().filter(|board| *board != self.board) {
            let old = std::mem::replace(&mut self.board, board);
            match edit {
                Edit::Undo => drop(self.earlier.pop()),
                _ => self.earlier.push(old),
            }
            self.par = ToGo::Thinking;
        }
    }

    fn edited(&self, edit: &Edit) -> Edited {
        let (board, size) = (&self.board, self.board.size());
        let edited = match (edit, board.kind()) {
            (Edit::Undo, _) => self.earlier.last().unwrap_or(board).clone(),
            (Edit::Text(text), _) => text.parse()?,
            (Edit::Clear(Kind::Tiles), Kind::Tiles) => tiles::solved(size, &Goal::of(board))?,
            (Edit::Clear(Kind::Tiles), _) => tiles::solved(Size::new(4, 4), &Goal::Standard)?,
            (Edit::Clear(_), Kind::Blocks) => blocks::cleared(size)?,
            (Edit::Clear(_), _) => blocks::cleared(Size::new(4, 5))?,
            (Edit::Stroke(_, cells), Kind::Tiles) => swapped(board, cells)?,
            (Edit::Stroke(tool, cells), _) => blocks::stroked(board, *tool, cells)?,
            (Edit::Resize(size), Kind::Tiles) => {
                let named = Some(Goal::of(board)).filter(|goal| goal.name().is_some());
                tiles::solved(*size, &named.unwrap_or_default())?
            }
            (Edit::Resize(size), _) => blocks::resized(board, *size)?,
            (Edit::Shuffle, Kind::Tiles) => {
                tiles::deal(size, &Goal::of(board), &mut wiggleroom_core::Dice::new(fresh_seed()))?
            }
            (Edit::Goal(goal), Kind::Tiles) => tiles::board(size, &tiles::numbers(board), goal)?,
            (Edit::Shuffle | Edit::Goal(_), _) => return Err("that is only for tile boards".into()),
        };
        check_playable(&edited)?;
        Ok(edited)
    }
}

/// Says that a puzzle is impossible, and which other goal may have been meant.
pub(crate) fn impossible(board: &Board) -> String {
    let goals: Vec<&str> = tiles::possible_goals(board).iter().filter_map(Goal::name).collect();
    match goals.as_slice() {
        [] => "Impossible".into(),
        goals => format!("Impossible, but possible for the {} goal", goals.join(" or ")),
    }
}

/// The tile board with the first and the last of the cells swapped.
fn swapped(board: &Board, cells: &[Cell]) -> Edited {
    let mut numbers = tiles::numbers(board);
    let index = |cell: Option<&Cell>| board.size().index_of(*cell?);
    if let Some((first, last)) = index(cells.first()).zip(index(cells.last())) {
        numbers.swap(first, last);
    }
    Ok(tiles::board(board.size(), &numbers, &Goal::of(board))?)
}
