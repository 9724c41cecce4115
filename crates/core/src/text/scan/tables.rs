//! A position with the goal and the floor that its text gives it.

use super::table::Table;
use crate::text::options::ReadOptions;
use crate::tiles::Goal;

/// All that a text holds.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tables<'a> {
    pub(crate) position: Table<'a>,
    pub(crate) goal: Option<Table<'a>>,
    /// The bare floor, which shows the gates that both other pictures hide.
    pub(crate) floor: Option<Table<'a>>,
    pub(crate) named_goal: Option<Goal>,
}

impl<'a> From<Table<'a>> for Tables<'a> {
    fn from(position: Table<'a>) -> Self {
        Self { position, ..Self::default() }
    }
}

impl<'a> Tables<'a> {
    /// The position and the goal, which follows unless a heading says that it comes first.
    pub(crate) fn new(
        first: Table<'a>,
        second: Option<Table<'a>>,
        named_goal: Option<Goal>,
    ) -> Self {
        let is_goal = |table: &Table<'_>| table.lines.first().is_some_and(|line| line.is_goal);
        let (position, goal) = match second {
            Some(second) if is_goal(&first) && !is_goal(&second) => (second, Some(first)),
            second => (first, second),
        };
        Self { position, goal, floor: None, named_goal }
    }

    /// Whether the goal that counts is drawn, as a block puzzle's must be.
    pub(crate) fn has_goal_picture(&self, options: &ReadOptions) -> bool {
        options.drawn_goal().is_some() || options.goal.is_none() && self.goal.is_some()
    }
}
