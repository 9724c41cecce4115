//! What a menu or a sheet holds, and where it lies.

use ratatui::layout::Rect;
use wiggleroom_core::Board;
use wiggleroom_play::{Action, Command, Presenter};

use crate::choice::Choice;
use crate::page::wrap;

/// One line of a list.
#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    pub(super) name: String,
    /// What stands at its right.
    pub(super) detail: String,
    pub(super) emphasis: Emphasis,
    /// What choosing it does. A row without is only read.
    pub(super) choice: Option<Choice>,
    /// What else can be done with it.
    pub(super) more: Vec<Action>,
    /// A board and some lines, which are shown while this row is selected.
    pub(super) board: Option<Board>,
    pub(super) about: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Emphasis {
    #[default]
    Plain,
    Heading,
    Aside,
    Disabled,
    /// The game in hand.
    Current,
}

impl Row {
    pub(super) fn text(name: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { name: name.into(), detail: detail.into(), ..Self::default() }
    }

    pub(super) fn heading(name: impl Into<String>) -> Self {
        Self { emphasis: Emphasis::Heading, ..Self::text(name, "") }
    }

    pub(super) fn paragraph(text: &str, width: u16, emphasis: Emphasis) -> Vec<Self> {
        wrap(text, width)
            .into_iter()
            .map(|line| Self { emphasis, ..Self::text(line, "") })
            .collect()
    }

    pub(super) fn action(presenter: &Presenter, action: Action) -> Self {
        let item = presenter.item(&action);
        let tick = if item.is_on == Some(true) { " ✓" } else { "" };
        let emphasis = if item.is_enabled { Emphasis::Plain } else { Emphasis::Disabled };
        let row = Self::text(item.name + tick, item.shortcut.unwrap_or_default());
        Self { emphasis, ..row.does(Choice::Act(action)) }
    }

    pub(super) fn does(self, choice: Choice) -> Self {
        Self { choice: Some(choice), ..self }
    }

    pub(super) fn is_blank(&self) -> bool {
        self.name.is_empty()
    }

    /// Groups of rows, with a blank one between each two.
    pub(super) fn in_groups(groups: impl IntoIterator<Item = Vec<Self>>) -> Vec<Self> {
        groups.into_iter().collect::<Vec<_>>().join(&Self::default())
    }
}

/// Where the board and the lines of the selected row are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Preview {
    None,
    /// In this many columns at the right.
    Beside(u16),
    Below,
}

type RowAt = dyn Fn(&Presenter, usize) -> Row;

pub(super) struct Listing {
    pub(super) area: Rect,
    pub(super) title: String,
    pub(super) tabs: Vec<(String, Choice)>,
    pub(super) tab: usize,
    /// Rows that stay above those that scroll.
    pub(super) head: Vec<Row>,
    /// There may be a hundred thousand rows, so each is made when it is needed.
    pub(super) length: usize,
    pub(super) row_at: Box<RowAt>,
    /// The row that is selected at first, or the next that can be.
    pub(super) start: usize,
    pub(super) preview: Preview,
    /// What can be done whichever row is selected.
    pub(super) more: Vec<Action>,
}

impl Listing {
    pub(super) fn new(area: Rect, rows: Vec<Row>) -> Self {
        let (title, tabs, tab, head, more) = Default::default();
        let start = rows.iter().position(|row| row.emphasis == Emphasis::Current).unwrap_or(0);
        let (length, preview) = (rows.len(), Preview::None);
        let row_at = Box::new(move |_: &Presenter, index: usize| rows[index].clone());
        Self { area, title, tabs, tab, head, length, row_at, start, preview, more }
    }
}

/// The key for one of the further things that can be done in a sheet.
pub(super) fn key_of(action: &Action) -> &'static str {
    match action {
        Action::Do(Command::Remove(_)) => "Delete",
        Action::Export(_) => "E",
        Action::Share(_) => "C",
        _ => "",
    }
}
