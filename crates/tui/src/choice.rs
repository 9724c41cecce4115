//! What a click or a key can choose: one of the presenter's actions, or one of the few things that
//! only a terminal has.

use wiggleroom_play::presenter::{Outgoing, Wanted};
use wiggleroom_play::{Action, Family};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Choice {
    /// Takes a click, so that it does not reach what lies beneath.
    Nothing,
    Act(Action),
    /// Opens the menu at this place in the bar.
    Menu(usize),
    Ask(Asked),
    /// Closes the prompt, the menu or the sheet that is on top.
    Close,
}

/// What a prompt asks for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Asked {
    Open(Wanted),
    Save(Outgoing),
    Size,
    /// A par for this kind of puzzle, whose greatest is given.
    Par(Family, u32),
}
