//! Finding one's way in a menu or a sheet: the selected row, scrolling, and the keys.

use ratatui::layout::{Position, Rect};
use wiggleroom_play::presenter::Sheet;
use wiggleroom_play::{Action, Presenter};

use super::listing::{Listing, Row, key_of};
use crate::choice::Choice;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Topic {
    Home,
    Menu(usize),
    Sheet(Sheet),
}

pub(crate) struct List {
    pub(super) topic: Topic,
    pub(super) listing: Listing,
    /// The screen that it was laid out for.
    pub(super) screen: Rect,
    pub(super) selected: Option<usize>,
    /// The first row on show, and where the last frame put the rows.
    pub(super) first: usize,
    pub(super) rows_area: Rect,
}

impl List {
    pub(super) fn new(
        topic: Topic,
        listing: Listing,
        screen: Rect,
        last: Option<Self>,
        presenter: &Presenter,
    ) -> Self {
        let (selected, first) = last.map_or((None, 0), |last| (last.selected, last.first));
        let wanted = selected.unwrap_or(listing.start).min(listing.length);
        let mut list = Self { topic, listing, screen, selected, first, rows_area: Rect::ZERO };
        let nearest = (wanted..list.listing.length).chain((0..wanted).rev());
        list.selected = list.first_to_select(nearest, presenter);
        list
    }

    pub(super) fn row(&self, index: usize, presenter: &Presenter) -> Option<Row> {
        (index < self.listing.length).then(|| (self.listing.row_at)(presenter, index))
    }

    pub(super) fn selected_row(&self, presenter: &Presenter) -> Option<Row> {
        self.row(self.selected?, presenter)
    }

    fn first_to_select(
        &self,
        rows: impl IntoIterator<Item = usize>,
        presenter: &Presenter,
    ) -> Option<usize> {
        let can_select =
            |&index: &usize| self.row(index, presenter).is_some_and(|row| row.choice.is_some());
        rows.into_iter().find(can_select)
    }

    /// What can be done besides choosing the selected row.
    pub(super) fn more(&self, presenter: &Presenter) -> Vec<Action> {
        let of_row = self.selected_row(presenter).map(|row| row.more).unwrap_or_default();
        [of_row, self.listing.more.clone()].concat()
    }

    pub(crate) fn point_at(&mut self, position: Position, presenter: &Presenter) {
        if self.rows_area.contains(position) {
            let index = self.first + usize::from(position.y - self.rows_area.y);
            self.selected = self.first_to_select([index], presenter).or(self.selected);
        }
    }

    /// Moves the selection by about this many rows. Past the last, the list scrolls to its end.
    pub(crate) fn go(&mut self, rows: isize, presenter: &Presenter) {
        let Some(from) = self.selected else {
            self.first = self.first.saturating_add_signed(rows);
            return;
        };
        let length = self.listing.length;
        let to = from.saturating_add_signed(rows).min(length - 1);
        let beyond = match rows > 0 {
            true => self.first_to_select(to..length, presenter),
            false => self.first_to_select((0..=to).rev(), presenter),
        };
        let short = || match rows > 0 {
            true => self.first_to_select((from..to).rev(), presenter),
            false => self.first_to_select(to..=from, presenter),
        };
        self.selected = beyond.or_else(short);
        if beyond.is_none() {
            self.first = self.first.saturating_add_signed(rows);
        }
    }

    /// What a key chooses here, if it is one of the list's.
    pub(crate) fn take_key(&mut self, name: &str, presenter: &Presenter) -> Option<Choice> {
        let page = self.rows_area.height as isize;
        let rows = match name {
            "↑" | "W" => -1,
            "↓" | "S" => 1,
            "PageUp" => -page,
            "PageDown" => page,
            "Space" if self.selected.is_none() => page,
            "Home" => -isize::MAX,
            "End" => isize::MAX,
            "←" | "A" | "Shift+Tab" => return Some(self.next_tab(false)),
            "→" | "D" | "Tab" => return Some(self.next_tab(true)),
            "Enter" | "Space" => {
                let choice = self.selected_row(presenter).and_then(|row| row.choice);
                return Some(choice.unwrap_or(Choice::Close));
            }
            "Q" | "Esc" if self.topic == Topic::Home => return None,
            "Q" | "Esc" => return Some(Choice::Close),
            _ => {
                // A Mac's Delete key is a backspace.
                let name = if name == "Backspace" { "Delete" } else { name };
                let mut more = self.more(presenter).into_iter();
                return more.find(|action| key_of(action) == name).map(Choice::Act);
            }
        };
        self.go(rows, presenter);
        Some(Choice::Nothing)
    }

    fn next_tab(&self, forwards: bool) -> Choice {
        let Listing { tabs, tab, .. } = &self.listing;
        let next = tab + if forwards { 1 } else { tabs.len().saturating_sub(1) };
        next.checked_rem(tabs.len()).map_or(Choice::Nothing, |next| tabs[next].1.clone())
    }
}
