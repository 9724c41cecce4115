//! What a puzzle's text may leave unsaid.

use super::format::Format;
use crate::Size;
use crate::tiles::Goal;

/// What the text itself does not say. Start from the default and set what you need.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The goal: a name or a position. It wins over any that the text or its format gives.
    pub goal: Option<String>,
    /// The form that the text is in. By default it is told from the text.
    pub format: Option<Format>,
    /// The board's size, which a list without rows may need.
    pub size: Option<Size>,
}

impl ReadOptions {
    /// The given goal, if it is a name.
    pub(super) fn named_goal(&self) -> Option<Goal> {
        Goal::from_name(self.goal.as_ref()?.trim())
    }

    /// The given goal, if it is no name.
    pub(super) fn drawn_goal(&self) -> Option<&str> {
        self.goal.as_deref().filter(|_| self.named_goal().is_none())
    }
}
