//! A draft in the editor: its history of edits, and its par.

use wiggleroom_core::tiles::{self as core_tiles, Goal};
use wiggleroom_core::{Board, Size};

use super::edit::{Edit, EditError};
use super::sketch::Sketch;
use super::tool::Tool;
use super::{blocks, checking, tiles};
use crate::coach::{ToGo, impossible};
use crate::id::Id;
use crate::messages::Worded;
use crate::start::{Found, MAX_TILE_SIDE, check_playable};
use crate::{Pieces, names, say};

/// Undo goes back through this many edits.
const MOST_EDITS: usize = 200;

/// They are all written at each edit, so of a large tray only as many as have this many cells.
const MOST_CELLS: usize = 300_000;

/// A puzzle being laid out.
#[derive(Clone, Debug)]
pub struct Editor {
    pub(crate) id: Id,
    /// Every state, the oldest first, and the place among them. Those after it have been undone.
    pub(crate) history: Vec<Sketch>,
    pub(crate) cursor: usize,
    refusal: Option<EditError>,
    pub(crate) par: ToGo,
}

impl Editor {
    pub(crate) fn new(sketch: impl Into<Sketch>) -> Self {
        Self::resumed(Id::fresh(), vec![sketch.into()], 0)
    }

    /// An empty tray, or tiles in order, of the kind and the size of this board.
    pub(crate) fn cleared(like: &Board) -> Self {
        let editor = Self::new(like.clone());
        let cleared = editor.preview(&Edit::Clear(editor.pieces()));
        cleared.map_or(editor, |sketch| Self::new(sketch.board))
    }

    pub(crate) fn resumed(id: Id, history: Vec<Sketch>, cursor: usize) -> Self {
        Self { id, history, cursor, refusal: None, par: ToGo::Thinking }
    }

    /// The draft as it stands.
    pub fn sketch(&self) -> &Sketch {
        &self.history[self.cursor]
    }

    /// Its board.
    pub fn board(&self) -> &Board {
        self.sketch().board()
    }

    /// What is being laid out.
    pub fn pieces(&self) -> Pieces {
        self.sketch().pieces
    }

    /// The tools for that.
    pub fn tools(&self) -> &'static [Tool] {
        Tool::all_for(self.pieces())
    }

    /// The tool in hand: the one that the player last chose, unless that is for other pieces.
    pub fn tool(&self, chosen: Tool) -> Tool {
        if self.tools().contains(&chosen) { chosen } else { self.tools()[0] }
    }

    /// The goals to offer for [`Edit::Goal`], each with whether it is the board's own. Only plain
    /// numbered tiles have any.
    pub fn named_goals(&self) -> Vec<(Goal, bool)> {
        let own = self.board().is_permutation().then(|| Goal::of(self.board()));
        let marked = |own: Goal| Goal::NAMED.map(|goal| (goal.clone(), goal == own));
        own.into_iter().flat_map(marked).collect()
    }

    /// The longest side to offer for [`Edit::Resize`].
    pub fn max_side(&self) -> usize {
        let Size { width, height } = self.board().size();
        match self.pieces() {
            Pieces::Tiles => MAX_TILE_SIDE.max(width).max(height),
            Pieces::Blocks | Pieces::Cars => Board::MAX_SIDE,
        }
    }

    /// Its board, once that has a goal and is not at it.
    pub fn puzzle(&self) -> Option<&Board> {
        Some(self.board()).filter(|board| self.sketch().has_goal() && !board.is_solved())
    }

    /// Its par in words: `Par 47 moves`, or `Impossible`.
    pub fn verdict(&self) -> String {
        let amount = |length| names::amount(self.board().default_metric(), length);
        match self.par {
            _ if !self.sketch().has_goal() => {
                say!("verdict-no-goal", kind = names::kind(self.pieces()))
            }
            ToGo::Thinking => say!("thinking"),
            ToGo::Exactly(0) => say!("verdict-solved"),
            ToGo::Exactly(par) => say!("verdict-par", amount = amount(par)),
            ToGo::AtMost(length) => say!("verdict-at-most", amount = amount(length)),
            ToGo::Impossible => impossible(self.board()),
            ToGo::Unknown => say!("verdict-unknown"),
        }
    }

    /// Says why the last edit was not made, if it was not.
    pub fn refusal(&self) -> Option<String> {
        self.refusal.as_ref().map(|refusal| say!("edit-refused", cause = refusal.worded()))
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.cursor > 0
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.cursor + 1 < self.history.len()
    }

    /// Goes back through the edits, or forwards again.
    pub(crate) fn go(&mut self, edits: isize) {
        self.cursor = self.cursor.saturating_add_signed(edits).min(self.history.len() - 1);
        (self.refusal, self.par) = (None, ToGo::Thinking);
    }

    /// What an edit would give, to show while a stroke is still being made.
    pub fn preview(&self, edit: &Edit) -> Option<Sketch> {
        self.edited(edit).ok()
    }

    /// Makes an edit, or notes why it cannot be made. Says whether anything changed.
    pub(crate) fn apply(&mut self, edit: &Edit) -> bool {
        let edited = self.edited(edit);
        self.refusal = edited.as_ref().err().cloned();
        let Some(sketch) = edited.ok().filter(|sketch| sketch != self.sketch()) else {
            return false;
        };
        self.history.truncate(self.cursor + 1);
        let most = MOST_EDITS.min(MOST_CELLS / sketch.board().size().area());
        self.history.drain(..self.history.len().saturating_sub(most));
        self.history.push(sketch);
        self.go(isize::MAX);
        true
    }

    fn edited(&self, edit: &Edit) -> Result<Sketch, EditError> {
        let (sketch, board) = (self.sketch(), self.board());
        let size_for = |pieces, usual| if pieces == self.pieces() { board.size() } else { usual };
        let mut edited: Sketch = match (edit, board.has_tiles()) {
            (Edit::Traced(traced), _) => return Ok((**traced).clone()),
            (Edit::Text(text), _) => Found::read(text.as_bytes())?.save.game.board().clone().into(),
            (Edit::Board(board), _) => board.clone().into(),
            (Edit::Clear(Pieces::Tiles), true) => tiles::cleared(board)?.into(),
            (Edit::Clear(Pieces::Tiles), false) => {
                core_tiles::solved(Size::new(4, 4), &Goal::Standard)?.into()
            }
            (Edit::Clear(Pieces::Blocks), _) => {
                blocks::cleared(size_for(Pieces::Blocks, Size::new(4, 5)))?
            }
            (Edit::Clear(Pieces::Cars), _) => {
                blocks::car_park(size_for(Pieces::Cars, Size::new(6, 6)))?
            }
            (Edit::Stroke(tool, cells), true) => {
                tiles::stroked(board, self.tool(*tool), cells)?.into()
            }
            (Edit::Stroke(tool, cells), false) => blocks::stroked(sketch, self.tool(*tool), cells)?,
            (&Edit::Number(cell, number), true) => tiles::numbered(board, cell, number)?.into(),
            (Edit::Resize(size), true) => tiles::resized(board, *size)?.into(),
            (Edit::Resize(size), false) => blocks::resized(sketch, *size)?,
            (Edit::Shuffle, true) => tiles::shuffled(board)?.into(),
            (Edit::Goal(goal), true) => tiles::with_goal(board, goal)?.into(),
            (Edit::Shuffle | Edit::Goal(_) | Edit::Number(..), false) => {
                return Err(EditError::NeedsTiles);
            }
        };
        check_playable(edited.board())?;
        edited.tracing =
            sketch.tracing().and_then(|it| checking::after(edit, it, board, edited.board()));
        Ok(edited)
    }
}
