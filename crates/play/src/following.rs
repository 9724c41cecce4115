//! What the player wants of a solution.

use crate::walkthrough::Landmark;

/// What a solution is wanted for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Purpose {
    #[default]
    Following,
    Paper,
    Landmark,
}

/// None of it outlives the mode.
#[derive(Debug, Default)]
pub(crate) struct Following {
    pub(crate) purpose: Purpose,
    /// The landmark on show, and whether the board has reached it.
    pub(crate) landmark: Option<(Landmark, bool)>,
    /// Whether the solution on show is waiting to be printed.
    pub(crate) is_to_print: bool,
}
