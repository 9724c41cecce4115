//! Drawing a sheet: a menu hangs from its name, and the others lie in the middle of the screen.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use wiggleroom_core::Board;
use wiggleroom_play::Settings;

use super::{MENUS, Row, Sheet, Topic};
use crate::action::Action;
use crate::app::App;
use crate::board::{self, Fit, Look};
use crate::page::{Page, bold, centred, highlight, ink, row, width_of, wrap};

const WIDTH: u16 = 76;
const MENU_WIDTH: u16 = 36;
const PREVIEW_WIDTH: u16 = 26;

impl App {
    pub(crate) fn draw_sheet(&mut self, page: &mut Page<'_>) {
        let settings = self.session.settings();
        let Some(sheet) = &mut self.sheet else { return };
        let (area, title) = sheet.place(page.buffer.area);
        let mut inside = page.card(area, title, page.palette.rim.lighter(0.15));
        if sheet.topic != Topic::Menu && !sheet.tabs.is_empty() {
            sheet.draw_tabs(page, row(inside, 0));
            inside = Rect { y: inside.y + 2, height: inside.height.saturating_sub(2), ..inside };
        }
        if sheet.topic == Topic::Picker && inside.width > 2 * PREVIEW_WIDTH {
            inside.width -= PREVIEW_WIDTH + 2;
            let preview = sheet.selected.and_then(|row| sheet.rows[row].preview.as_ref());
            if let Some((board, about)) = preview {
                let area = Rect { x: inside.right() + 2, width: PREVIEW_WIDTH, ..inside };
                draw_preview(page, area, board, about, settings);
            }
        }
        sheet.draw_list(page, inside);
    }
}

impl Sheet {
    fn place(&self, screen: Rect) -> (Rect, &'static str) {
        let height = self.rows.len().min(100) as u16 + 2;
        let stage = screen.inner(Margin::new(0, 1));
        match self.topic {
            Topic::Menu => {
                let x = MENUS[..self.tab].iter().map(|name| width_of(name) + 2).sum();
                (Rect::new(x, 1, MENU_WIDTH, height).clamp(stage), "")
            }
            Topic::Picker => (centred(stage, WIDTH, 28), "Choose a Game"),
            Topic::Records => (centred(stage, WIDTH, 28), "Records"),
            Topic::Keys => (centred(stage, WIDTH, height), "Keys and Controls"),
            Topic::Story => (centred(stage, super::help::STORY_WIDTH + 4, height), "Huarong Dao"),
        }
    }

    /// Where the tabs do not all fit, those before the open one make way for it.
    fn draw_tabs(&self, page: &mut Page<'_>, mut rest: Rect) {
        let width = |tabs: &[String]| tabs.iter().map(|tab| tab.chars().count() + 2).sum::<usize>();
        let fits = |&first: &usize| width(&self.tabs[first..=self.tab]) <= rest.width.into();
        let first = (0..self.tab).find(fits).unwrap_or(self.tab);
        for (index, name) in self.tabs.iter().enumerate().skip(first) {
            let style = if index == self.tab {
                bold(page.palette.accent).underlined()
            } else {
                ink(page.palette.faint_ink)
            };
            let label = Line::from(vec![Span::styled(name, style), Span::raw("  ")]);
            page.button(&mut rest, label, Action::Show(self.topic, Some(index)));
        }
    }

    fn draw_list(&mut self, page: &mut Page<'_>, list: Rect) {
        let height = usize::from(list.height);
        if let Some(selected) = self.selected {
            self.first = self.first.min(selected).max((selected + 1).saturating_sub(height));
        }
        self.first = self.first.min(self.rows.len().saturating_sub(height));
        self.list = list;
        for (place, line) in self.rows[self.first..].iter().take(height).enumerate() {
            line.draw(page, row(list, place), self.selected == Some(self.first + place));
        }
        let edge = Rect { x: list.right() + 1, width: 1, ..list };
        let more = [(self.first > 0, 0, "▲"), (self.first + height < self.rows.len(), height, "▼")];
        for (_, place, mark) in more.into_iter().filter(|more| more.0) {
            let mark = Span::styled(mark, ink(page.palette.accent));
            page.write(row(edge, place.saturating_sub(1)), mark);
        }
    }
}

impl Row {
    fn draw(&self, page: &mut Page<'_>, area: Rect, is_selected: bool) {
        let palette = page.palette;
        let (name, detail) = match &self.action {
            _ if is_selected => (highlight(), highlight()),
            _ if self.is_heading => (bold(palette.accent), ink(palette.faint_ink)),
            Some(Action::Nothing) => (ink(palette.rim.lighter(0.15)), ink(palette.rim)),
            _ => (ink(palette.ink), ink(palette.faint_ink)),
        };
        if is_selected {
            page.buffer.set_style(area.outer(Margin::new(1, 0)), highlight());
        }
        page.pair(area, Span::styled(&self.name, name), Span::styled(&self.detail, detail));
        page.buttons.extend(self.action.clone().map(|action| (area, action)));
    }
}

fn draw_preview(page: &mut Page<'_>, area: Rect, board: &Board, about: &str, settings: Settings) {
    let picture = Rect { height: area.height.saturating_sub(3), ..area };
    let fit = Fit::within(board, picture).map(|fit| fit.moved_to(fit.area().x, area.y));
    if let Some(fit) = fit {
        board::draw(page, fit, board, &Look::plain(settings));
    }
    let top = fit.map_or(0, |fit| usize::from(fit.area().height));
    for (index, line) in wrap(about, area.width).into_iter().enumerate() {
        let line = Line::styled(line, ink(page.palette.faint_ink)).centered();
        page.write(row(area, top + index), line);
    }
}
