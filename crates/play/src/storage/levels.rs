//! The player's own levels. Each is stored as a saved game with no moves.

use wiggleroom_core::save::Save;
use wiggleroom_core::{Board, Game, text};

use super::json::{Unreadable, read_save};
use super::layout::Stored;
use crate::category::Category;
use crate::say;
use crate::start::Start;

/// A puzzle that the player has kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OwnLevel {
    /// Its file.
    pub(crate) file: Stored,
    /// What the player called it. This is safe to print.
    pub(crate) name: String,
    /// The puzzle.
    pub(crate) board: Board,
}

impl OwnLevel {
    pub(super) fn new(file: &Stored, save: &Save) -> Self {
        let name = save.title.as_deref().map_or_else(|| say!("untitled"), text::printable);
        Self { file: file.clone(), name, board: save.game.start().clone() }
    }

    pub(super) fn read(file: &Stored, bytes: &[u8]) -> Result<Self, Unreadable> {
        Ok(Self::new(file, &read_save(bytes)?))
    }

    /// What its results are filed under.
    pub(crate) fn category(&self) -> Category {
        Category::Level(format!("own-{}", self.file.stem()))
    }

    /// A game of it.
    pub(crate) fn start(&self) -> Start {
        let mut save = Save::new(Game::new(self.board.clone()));
        (save.title, save.level) = (Some(self.name.clone()), Some(self.category().stored()));
        Start::Game(Box::new(save))
    }
}
