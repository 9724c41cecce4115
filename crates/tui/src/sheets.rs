//! Menus, the level picker, the records and the help. Each is a list under a row of tabs, so one
//! piece of code steers them all. `sheets/view.rs` draws them; the other files say what they list.

mod help;
mod menus;
mod picker;
mod records;
mod view;

pub(crate) use menus::MENUS;
use ratatui::layout::{Position, Rect};
use wiggleroom_core::Board;

use crate::action::Action;
use crate::app::App;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Menu,
    Picker,
    Records,
    Keys,
    Story,
}

/// One line of a list.
#[derive(Debug, Default)]
struct Row {
    name: String,
    /// What stands at its right.
    detail: String,
    /// What choosing it does. A row without is only read.
    action: Option<Action>,
    is_heading: bool,
    /// The board to show beside the list while this row is selected, and a line about it.
    preview: Option<(Board, String)>,
}

impl Row {
    fn text(name: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { name: name.into(), detail: detail.into(), ..Self::default() }
    }

    fn heading(name: impl Into<String>) -> Self {
        Self { is_heading: true, ..Self::text(name, "") }
    }

    fn does(self, action: Action) -> Self {
        Self { action: Some(action), ..self }
    }
}

pub(crate) struct Sheet {
    topic: Topic,
    tabs: Vec<String>,
    tab: usize,
    rows: Vec<Row>,
    selected: Option<usize>,
    /// The first row on show, and where the last frame put the list.
    first: usize,
    list: Rect,
}

impl Sheet {
    /// The open tab, if this is a sheet on that topic.
    pub(crate) fn tab_of(&self, topic: Topic) -> Option<usize> {
        (self.topic == topic).then_some(self.tab)
    }

    pub(crate) fn point_at(&mut self, position: Position) {
        let index = self.first + usize::from(position.y.saturating_sub(self.list.y));
        if self.list.contains(position) && self.can_select(index) {
            self.selected = Some(index);
        }
    }

    fn can_select(&self, index: usize) -> bool {
        self.rows.get(index).is_some_and(|row| row.action.is_some())
    }

    /// Moves the selection by up to this many rows. Past the last, the list scrolls to its end.
    fn go(&mut self, rows: isize) {
        let from = self.selected.unwrap_or(self.first);
        let ahead = (1..).map_while(|distance: isize| {
            from.checked_add_signed(distance * rows.signum()).filter(|&row| row < self.rows.len())
        });
        match ahead.filter(|&row| self.can_select(row)).take(rows.unsigned_abs()).last() {
            Some(row) => self.selected = Some(row),
            None => self.first = self.first.saturating_add_signed(rows),
        }
    }
}

impl App {
    pub(crate) fn show(&mut self, topic: Topic, tab: Option<usize>) {
        self.session.refresh();
        let (tabs, usual_tab) = match topic {
            Topic::Menu => (MENUS.map(String::from).into(), 0),
            Topic::Picker => self.picker_tabs(),
            Topic::Records => self.record_tabs(),
            Topic::Keys | Topic::Story => (Vec::new(), 0),
        };
        let tab = tab.unwrap_or(usual_tab);
        let rows = match topic {
            Topic::Menu => self.menu(tab),
            Topic::Picker => self.picker(tab),
            Topic::Records => self.records(tab),
            Topic::Keys => help::keys(),
            Topic::Story => help::story(),
        };
        let current = self.session.round().level().filter(|_| topic == Topic::Picker);
        let current = current.map(Action::Level);
        let selected = (rows.iter().position(|row| current.is_some() && row.action == current))
            .or_else(|| rows.iter().position(|row| row.action.is_some()));
        self.sheet = Some(Sheet { topic, tabs, tab, rows, selected, first: 0, list: Rect::ZERO });
    }

    /// Says whether a sheet took the key.
    pub(crate) fn sheet_key(&mut self, name: &str) -> bool {
        let Some(sheet) = &mut self.sheet else { return false };
        let (topic, tab, tabs) = (sheet.topic, sheet.tab, sheet.tabs.len().max(1));
        let page = sheet.list.height as isize;
        match name {
            "↑" | "W" => sheet.go(-1),
            "↓" | "S" => sheet.go(1),
            "PageUp" => sheet.go(-page),
            "PageDown" => sheet.go(page),
            "Home" => sheet.go(-isize::MAX),
            "End" => sheet.go(isize::MAX),
            "←" | "A" | "Shift+Tab" => self.show(topic, Some((tab + tabs - 1) % tabs)),
            "→" | "D" | "Tab" => self.show(topic, Some((tab + 1) % tabs)),
            "Enter" | "Space" => {
                let action = sheet.selected.and_then(|row| sheet.rows[row].action.clone());
                self.act(action.unwrap_or(Action::Back));
            }
            "Q" => self.sheet = None,
            _ => return false,
        }
        true
    }
}
