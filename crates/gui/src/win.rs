//! After a win: a moment for the board, and then the card.

mod stage;

use std::time::Duration;

use egui::emath::easing;
use egui::{Align, Align2, FontId, Layout, Rect, Stroke, Ui, UiBuilder, pos2, vec2};
use wiggleroom_play::presenter::WinCard;
use wiggleroom_play::{Event, Presenter, say};

use crate::buttons::button;
use crate::surface::{bar, line, raised, readable, take_row};
use crate::theme::{self, bold, colour};
use crate::widgets::{BUTTON, GOLD, paint_stars};

const PADDING: f32 = 12.0;
const NEXT_WIDTH: f32 = 132.0;
/// The lines that there is room for under the verdict.
const LINES: usize = 3;

/// When the win on show was made, unless that was before this screen.
#[derive(Default)]
pub(crate) struct WinTimer {
    made: Option<Duration>,
}

impl WinTimer {
    pub(crate) fn follow(&mut self, events: &[Event], now: Duration) {
        for event in events {
            match event {
                Event::Won => self.made = Some(now),
                Event::Jumped => self.made = None,
                _ => {}
            }
        }
    }

    /// The seconds since the moment was over. A block takes longer to leave than tiles to settle.
    pub(crate) fn age(&self, presenter: &Presenter, now: Duration) -> f32 {
        let session = presenter.session();
        let moment = if session.round().has_tiles() { 0.35 } else { 0.95 };
        let made = self.made.filter(|_| !session.settings().reduced_motion);
        made.map_or(f32::INFINITY, |made| now.saturating_sub(made).as_secs_f32() - moment)
    }
}

/// A speed solver has no time for it.
pub(crate) fn has_card(presenter: &Presenter) -> bool {
    presenter.shows_result() && !presenter.shows_speed()
}

/// How far the card has come up, from 0 to 1.
pub(crate) fn rise(age: f32) -> f32 {
    easing::cubic_out((age / 0.35).clamp(0.0, 1.0))
}

/// The buttons are there from the first frame, and the rest comes up behind them.
pub(crate) fn show(ui: &mut Ui, presenter: &mut Presenter, rect: Rect, board: Rect, age: f32) {
    let card = presenter.win_card();
    let has_stage = !presenter.session().round().has_tiles();
    if has_stage {
        stage::paint(ui, presenter, &card, board, age);
    }
    if age < stage::SECONDS {
        ui.ctx().request_repaint();
    }
    let (words, buttons) =
        rect.shrink(PADDING).split_top_bottom_at_y(rect.bottom() - PADDING - BUTTON);
    let (mut body, lowered) =
        (ui.new_child(UiBuilder::new().id_salt("win").max_rect(rect)), 24.0 * (1.0 - rise(age)));
    body.multiply_opacity(rise(age));
    raised(&body, rect.with_min_y(rect.top() + lowered), theme::palette(ui.ctx()).card);
    tell(&mut body, &card, words.translate(vec2(0.0, lowered)), has_stage);

    let mut actions = presenter.buttons();
    let next = actions.pop();
    let row = |ui: &mut Ui, layout| ui.new_child(UiBuilder::new().max_rect(buttons).layout(layout));
    let mut left = row(ui, Layout::left_to_right(Align::Center));
    actions.into_iter().for_each(|action| button(action).show(&mut left, presenter));
    let mut right = row(ui, Layout::right_to_left(Align::Center));
    next.into_iter().for_each(|next| button(next).at_least(NEXT_WIDTH).show(&mut right, presenter));
}

fn tell(ui: &mut Ui, card: &WinCard, mut rest: Rect, has_stage: bool) {
    let palette = theme::palette(ui.ctx());
    let lines = &card.lines[..card.lines.len().min(LINES)];
    let bar_height = if card.against_par.is_some() { 20.0 } else { 0.0 };
    rest.min.y += (rest.height() - 60.0 - bar_height - 19.0 * lines.len() as f32).max(0.0) / 2.0;
    let write = |ui: &mut Ui, row: Rect, text: &str, font, ink| {
        readable(ui, row, text);
        line(ui, (Align2::CENTER_CENTER, row.center()), row.width(), text, font, ink)
    };
    let mut head = take_row(&mut rest, 30.0, 1.0);
    let stars = card.stars.filter(|_| !has_stage);
    head.max.x -= if stars.is_some() { 78.0 } else { 0.0 };
    let headline = write(ui, head, &card.headline, bold(22.0), palette.ink);
    if let Some(stars) = stars {
        let place =
            Rect::from_center_size(headline.right_center() + vec2(44.0, 0.0), vec2(68.0, 22.0));
        readable(ui, place, &say!("stars", stars = stars));
        paint_stars(ui, place.center(), 10.0, stars);
    }
    write(
        ui,
        take_row(&mut rest, 21.0, 0.0),
        &card.verdict,
        FontId::proportional(14.5),
        palette.ink,
    );
    if let Some((length, par)) = card.against_par {
        against_par(ui, take_row(&mut rest, bar_height, 0.0).shrink2(vec2(30.0, 7.0)), length, par);
    }
    for one in lines {
        let (font, ink) = match one.is_feat {
            true => (bold(13.5), palette.accent),
            false => (FontId::proportional(13.0), palette.faint_ink),
        };
        write(ui, take_row(&mut rest, 19.0, 0.0), &one.text, font, ink);
    }
}

/// The length as a bar, which is gold as far as the mark of par, and red beyond it.
fn against_par(ui: &Ui, rect: Rect, length: u32, par: u32) {
    let (share, palette) = (par as f32 / length.max(par) as f32, theme::palette(ui.ctx()));
    bar(ui, rect, 1.0, palette.card.mix(palette.accent, 0.55));
    bar(ui, rect, share, GOLD);
    let x = rect.left() + share * rect.width();
    let mark = [pos2(x, rect.top() - 3.0), pos2(x, rect.bottom() + 3.0)];
    ui.painter().line_segment(mark, Stroke::new(2.0, colour(palette.ink)));
}
