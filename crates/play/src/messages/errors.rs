//! The libraries' errors, in a player's words.

use wiggleroom_core::notation::NotationError;
use wiggleroom_core::save::SaveError;
use wiggleroom_core::text::{ReadError, printable};
use wiggleroom_core::tiles::TileError;
use wiggleroom_core::{BoardError, MoveError};
use wiggleroom_solver::GenerateError;

use super::Worded;

macro_rules! as_displayed {
    ($($error:ty),+) => {$(
        impl Worded for $error {
            fn worded(&self) -> String {
                printable(&self.to_string())
            }
        }
    )+};
}

as_displayed!(ReadError, SaveError, NotationError, BoardError, TileError, MoveError, GenerateError);
