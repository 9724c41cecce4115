//! What speed solving changes in the game's buttons, keys and words. Where one of these gives
//! nothing, the game's usual ones stand.

use super::action::Action;
use super::state::Presenter;

impl Presenter {
    /// The buttons by the board.
    pub(super) fn speed_buttons(&self) -> Option<Vec<Action>> {
        None
    }

    /// Whether the event in hand allows an action.
    pub(super) fn speed_allows(&self, _: &Action) -> bool {
        true
    }

    /// What an action is called.
    pub(super) fn speed_name(&self, _: &Action) -> Option<String> {
        None
    }

    /// What a key does while no sheet is open.
    pub(super) fn speed_key(&self, _: &str) -> Option<Action> {
        None
    }

    /// The heading of the help on those keys, and its lines.
    pub(super) fn speed_key_help(&self) -> Option<(String, Vec<(String, String)>)> {
        None
    }

    /// The name of the game in hand.
    pub(super) fn speed_title(&self) -> Option<String> {
        None
    }

    /// The line under the board.
    pub(super) fn speed_guidance(&self) -> Option<String> {
        None
    }
}
