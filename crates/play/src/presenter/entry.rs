//! What a menu is made of.

use super::action::Action;

/// A menu: its name, and its entries in groups.
#[derive(Clone, Debug)]
pub struct Menu {
    /// What it is called.
    pub name: String,
    /// A line or a space stands between two groups.
    pub groups: Vec<Vec<Entry>>,
}

/// A line of a menu.
#[derive(Clone, Debug)]
pub enum Entry {
    /// Something to choose.
    Action(Action),
    /// The name of a few more.
    Submenu(String, Vec<Action>),
    /// A name for what follows.
    Heading(String),
}

pub(super) fn group(actions: impl IntoIterator<Item = Action>) -> Vec<Entry> {
    actions.into_iter().map(Entry::Action).collect()
}
