//! One frame: menus above, the board and its panel between, buttons below, and sheets on top.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use wiggleroom_core::Board;
use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_play::{Playback, Watch};

use crate::action::Action;
use crate::app::App;
use crate::board::{self, Fit, Look};
use crate::keys::shortcut;
use crate::page::{Page, bold, centred, highlight, ink, row, wrap};
use crate::sheets::{MENUS, Topic};

/// The smallest terminal that the menus and sheets fit in.
const LEAST_WIDTH: u16 = 60;
const LEAST_HEIGHT: u16 = 20;
/// The panel beside the board, with its margin, takes between these many columns.
const NARROW_PANEL: u16 = 18;
const WIDE_PANEL: u16 = 32;

impl App {
    pub(crate) fn draw(&mut self, buffer: &mut Buffer) {
        let screen = buffer.area;
        let mut page = Page {
            buffer,
            palette: self.colours.palette(self.session.settings().theme),
            depth: self.colours.depth,
            pointer: self.mouse.position,
            buttons: Vec::new(),
        };
        page.fill(screen, page.palette.page);
        let layout = self.lay_out(screen);
        self.fit = layout.map(|(fit, _)| fit);
        if let Some((fit, panel)) = layout {
            self.draw_board(&mut page, fit);
            self.draw_panel(&mut page, panel);
            self.draw_buttons(&mut page, row(screen, usize::from(screen.height) - 1));
        } else {
            draw_too_small(&mut page);
        }
        self.draw_notice(&mut page);
        if self.sheet.is_some() {
            page.buttons.push((screen, Action::Back));
        }
        self.draw_menu_bar(&mut page, row(screen, 0));
        self.draw_sheet(&mut page);
        if let Some(prompt) = &self.prompt {
            prompt.draw(&mut page);
        }
        self.buttons = page.buttons;
        self.colours.reduce(buffer);
    }

    /// The board is as large as can be, and stands with its panel in the middle of the screen.
    fn lay_out(&self, screen: Rect) -> Option<(Fit, Rect)> {
        if screen.width < LEAST_WIDTH || screen.height < LEAST_HEIGHT {
            return None;
        }
        let stage = Rect { y: 1, height: screen.height - 2, ..screen };
        let beside = |panel: u16| Rect { width: stage.width - panel, ..stage };
        let board = self.session.board();
        // The panel gives way to a board that is cramped.
        let fit = Fit::within(board, beside(WIDE_PANEL - 6))
            .filter(|fit| fit.gutter() > 0)
            .or_else(|| Fit::within(board, beside(NARROW_PANEL)))?;
        let tray = fit.area();
        let whole = centred(stage, tray.width + WIDE_PANEL, tray.height.max(LEAST_HEIGHT + 2));
        let room = whole.width - tray.width;
        let margin = if room < WIDE_PANEL - 6 { 1 } else { 4 };
        let panel = Rect {
            x: whole.x + tray.width + margin,
            y: whole.y + 1,
            width: room - margin - 1,
            height: whole.height - 1,
        };
        Some((fit.moved_to(whole.x, tray.y), panel))
    }

    fn draw_board(&self, page: &mut Page<'_>, fit: Fit) {
        let session = &self.session;
        let mut look = Look::plain(session.settings());
        if session.is_paused() {
            page.buttons.push((fit.area(), Action::Pause));
            return board::draw_covered(page, fit, "Paused");
        }
        if let Some(goal) = self.goal_on_show() {
            page.buttons.push((fit.area(), Action::Goal));
            return board::draw(page, fit, &goal, &look);
        }
        look.chosen = session.chosen().filter(|_| self.shows_chosen && session.takes_moves());
        look.hint = session.hint();
        look.pointed =
            self.pointed().map(|(block, way)| (block, way, session.would_move(block, way)));
        look.motion = self.is_animated().then_some((&self.motion, self.now));
        board::draw(page, fit, session.board(), &look);
    }

    fn goal_on_show(&self) -> Option<Board> {
        let board = Some(self.session.board()).filter(|_| self.shows_goal)?;
        tiles::solved(board.size(), &Goal::of(board)).ok()
    }

    fn draw_menu_bar(&self, page: &mut Page<'_>, mut bar: Rect) {
        let palette = page.palette;
        page.fill(bar, palette.card);
        let name = [Span::styled("Wiggle", bold(palette.accent)), Span::raw(" Room ")];
        page.write(bar, Line::from_iter(name).right_aligned());
        let open = self.sheet.as_ref().and_then(|sheet| sheet.tab_of(Topic::Menu));
        for (index, name) in MENUS.into_iter().enumerate() {
            let (style, action) = if open == Some(index) {
                (highlight(), Action::Back)
            } else {
                (ink(palette.ink), Action::Show(Topic::Menu, Some(index)))
            };
            page.button(&mut bar, Line::styled(format!(" {name} "), style), action);
        }
    }

    /// The buttons that matter now, each with its key.
    fn button_row(&self) -> Vec<(String, Action)> {
        let session = &self.session;
        if let Some(playback) = session.playback() {
            return watching_buttons(playback);
        }
        let buttons = if session.round().is_won() {
            [("Next", Action::Next), ("Review", Action::Review), ("Restart", Action::Restart)]
        } else {
            [("Undo", Action::Undo), ("Hint", Action::Hint), ("Restart", Action::Restart)]
        };
        let pause = (if session.is_paused() { "Go On" } else { "Pause" }, Action::Pause);
        let always = [
            ("Levels", Action::Show(Topic::Picker, None)),
            ("Keys", Action::Show(Topic::Keys, None)),
            ("Menu", Action::Back),
        ];
        let all = buttons.into_iter().chain([pause]).chain(always);
        all.map(|(name, action)| (name.into(), action)).collect()
    }

    fn draw_buttons(&self, page: &mut Page<'_>, bar: Rect) {
        let palette = page.palette;
        page.fill(bar, palette.card);
        let label = |(name, action): (String, Action)| {
            let (key_style, name_style) = if self.is_enabled(&action) {
                (bold(palette.accent), ink(palette.ink))
            } else {
                (ink(palette.rim.lighter(0.15)), ink(palette.rim.lighter(0.15)))
            };
            let key = format!(" {}", shortcut(&action).replace("Ctrl+", "^"));
            let words =
                [Span::styled(key, key_style), Span::styled(format!(" {name} "), name_style)];
            (Line::from_iter(words), action)
        };
        let labels: Vec<_> = self.button_row().into_iter().map(label).collect();
        let width: usize = labels.iter().map(|(label, _)| label.width()).sum();
        let mut rest = centred(bar, width as u16, 1);
        for (label, action) in labels {
            page.button(&mut rest, label, action);
        }
    }

    fn draw_notice(&self, page: &mut Page<'_>) {
        let Some(notice) = self.notices.front() else { return };
        let screen = page.buffer.area;
        let lines = wrap(notice, screen.width.min(76).saturating_sub(4));
        let width = lines.iter().map(|line| crate::page::width_of(line)).max().unwrap_or(0);
        let mut area = centred(screen, width + 4, lines.len().min(10) as u16 + 2);
        area.y = screen.height.saturating_sub(area.height + 1);
        let inside = page.card(area, "", page.palette.accent);
        for (index, line) in lines.into_iter().enumerate() {
            page.write(row(inside, index), line);
        }
        page.buttons.push((area, Action::Back));
    }
}

fn watching_buttons(playback: &Playback) -> Vec<(String, Action)> {
    let run = if playback.is_running() { "Hold" } else { "Run " };
    let buttons = [
        (run, Action::RunOrHold),
        ("Back", Action::Watch(Watch::Back)),
        ("Step", Action::Watch(Watch::Forward)),
        ("Slower", Action::Faster(false)),
        ("Faster", Action::Faster(true)),
        ("Play On", Action::Watch(Watch::PlayOn)),
        ("Close", Action::Back),
    ];
    buttons.map(|(name, action)| (name.into(), action)).into()
}

fn draw_too_small(page: &mut Page<'_>) {
    let screen = page.buffer.area;
    let (width, height) = (screen.width, screen.height);
    let text = format!(
        "This terminal is too small for the board: it is {width}×{height}. \
         Make it larger, or press Q to leave."
    );
    let lines = wrap(&text, width.min(40));
    let area = centred(screen, width, lines.len() as u16);
    for (index, line) in lines.into_iter().enumerate() {
        page.write(row(area, index), Line::from(line).centered());
    }
}
