//! A draft in the editor: its history of edits, and its par.

use wiggleroom_core::tiles::{self as core_tiles, Goal};
use wiggleroom_core::{Board, Kind, Metric, Size};

use super::edit::{Edit, EditError};
use super::sketch::Sketch;
use super::{blocks, tiles};
use crate::coach::{ToGo, impossible};
use crate::id::Id;
use crate::messages::Worded;
use crate::start::{Found, check_playable};
use crate::{names, say};

/// Undo goes back through this many edits.
const MOST_EDITS: usize = 200;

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
    pub(crate) fn new(board: Board) -> Self {
        Self::resumed(Id::fresh(), vec![board.into()], 0)
    }

    /// An empty tray, or tiles in order, of the kind and the size of this board.
    pub(crate) fn cleared(like: &Board) -> Self {
        let editor = Self::new(like.clone());
        let cleared = editor.preview(&Edit::Clear(like.kind()));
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

    /// Its board, once that has a goal and is not at it.
    pub fn puzzle(&self) -> Option<&Board> {
        Some(self.board()).filter(|board| self.sketch().has_goal() && !board.is_solved())
    }

    /// Its par in words: `Par 47 moves`, or `Impossible`.
    pub fn verdict(&self) -> String {
        let amount = |length| names::amount(Metric::default_for(self.board().kind()), length);
        match self.par {
            _ if !self.sketch().has_goal() => say!("verdict-no-goal"),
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
        self.history.drain(..self.history.len().saturating_sub(MOST_EDITS));
        self.history.push(sketch);
        self.go(isize::MAX);
        true
    }

    fn edited(&self, edit: &Edit) -> Result<Sketch, EditError> {
        let (sketch, board) = (self.sketch(), self.board());
        let edited: Sketch = match (edit, board.kind()) {
            (Edit::Text(text), _) => Found::read(text.as_bytes())?.save.game.board().clone().into(),
            (Edit::Board(board), _) => board.clone().into(),
            (Edit::Clear(Kind::Tiles), Kind::Tiles) => tiles::resized(board, board.size())?.into(),
            (Edit::Clear(Kind::Tiles), _) => {
                core_tiles::solved(Size::new(4, 4), &Goal::Standard)?.into()
            }
            (Edit::Clear(_), Kind::Blocks) => blocks::cleared(board.size())?,
            (Edit::Clear(_), _) => blocks::cleared(Size::new(4, 5))?,
            (Edit::Stroke(_, cells), Kind::Tiles) => tiles::swapped(board, cells)?.into(),
            (Edit::Stroke(tool, cells), _) => blocks::stroked(sketch, *tool, cells)?,
            (Edit::Resize(size), Kind::Tiles) => tiles::resized(board, *size)?.into(),
            (Edit::Resize(size), _) => blocks::resized(sketch, *size)?,
            (Edit::Shuffle, Kind::Tiles) => tiles::shuffled(board)?.into(),
            (Edit::Goal(goal), Kind::Tiles) => tiles::with_goal(board, goal)?.into(),
            (Edit::Shuffle | Edit::Goal(_), _) => return Err(EditError::NeedsTiles),
        };
        check_playable(edited.board())?;
        Ok(edited)
    }
}
