//! The distance to the goal, as far as it is known.

use serde::{Deserialize, Serialize};
use wiggleroom_core::{Board, tiles};

use crate::{names, say};

/// How far a position is from the goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToGo {
    /// The search has not answered yet.
    #[default]
    Thinking,
    /// Proved.
    Exactly(u32),
    /// An estimate: a way this long is known, and a shorter one may exist.
    AtMost(u32),
    /// The goal cannot be reached.
    Impossible,
    /// The puzzle is too large to tell.
    Unknown,
}

impl ToGo {
    /// The length of the best way known.
    pub fn length(self) -> Option<u32> {
        match self {
            Self::Exactly(length) | Self::AtMost(length) => Some(length),
            Self::Thinking | Self::Impossible | Self::Unknown => None,
        }
    }

    /// As a counter shows it.
    pub(crate) fn figure(self) -> String {
        match self {
            Self::Thinking => "…".into(),
            Self::Exactly(length) => length.to_string(),
            Self::AtMost(length) => format!("≤{length}"),
            Self::Impossible => say!("to-go-impossible"),
            Self::Unknown => say!("to-go-unknown"),
        }
    }
}

/// Says that a puzzle is impossible, and which other goal may have been meant.
pub(crate) fn impossible(board: &Board) -> String {
    let goals = names::any_of(tiles::possible_goals(board).iter().map(names::goal));
    goals.map_or_else(|| say!("impossible"), |goals| say!("impossible-but", goals = goals))
}
