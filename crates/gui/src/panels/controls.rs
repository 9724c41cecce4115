//! Above the board, the counters. Under it, a line or two on what is going on, and the buttons.

mod following;
mod move_list;

use egui::{RichText, Role, Sense, Ui, WidgetInfo, vec2};
use wiggleroom_play::{Command, Presenter, Watch, say};

use super::explanation::{EXPLANATION_HEIGHT, explanation};
use super::plot::plot;
use crate::buttons::button;
use crate::theme::bold;
use crate::widgets::{BUTTON, caption, centred_row, figures, paint_stars};

/// The slim bar: moves, steps, par, the meter and the clock; in the editor, the verdict.
pub(crate) fn counters(ui: &mut Ui, presenter: &Presenter) {
    if let Some(editor) = presenter.session().editor() {
        return caption(
            ui,
            48.0,
            RichText::new(presenter.in_look(&editor.verdict())).font(bold(18.0)),
        );
    }
    if let Some(instruction) = presenter.next_instruction() {
        return following::next_move(ui, presenter, instruction);
    }
    if presenter.has_exact_clock() && presenter.session().is_timing() {
        ui.ctx().request_repaint_after_secs(0.05);
    }
    figures(ui, 22.0, &presenter.counters());
}

pub(crate) fn controls(ui: &mut Ui, presenter: &mut Presenter) {
    if presenter.session().walkthrough().is_some() {
        return following::controls(ui, presenter);
    }
    ui.spacing_mut().item_spacing.y = 4.0;
    let (session, guidance) = (presenter.session(), RichText::new(presenter.guidance()));
    let playback = session.playback();
    if let Some((playback, review)) = playback.and_then(|it| Some((it, it.review()?))) {
        caption(ui, 26.0, RichText::new(review.summary()).font(bold(14.5)));
        let pointed = plot(ui, review, playback.position());
        caption(ui, 38.0, guidance.weak());
        pointed
            .into_iter()
            .for_each(|position| presenter.apply(Command::Watch(Watch::Seek(position))));
    } else if presenter.shows_result() {
        result(ui, presenter);
    } else if let Some(words) = presenter.explanation().filter(|_| presenter.may_explain()) {
        explanation(ui, &words, guidance.text());
    } else {
        let is_news = playback.is_some() || session.hint().is_some() || session.busy().is_some();
        let is_news = is_news || session.landmark().is_some();
        let height = if presenter.may_explain() { EXPLANATION_HEIGHT } else { 54.0 };
        caption(ui, height, if is_news { guidance } else { guidance.weak() });
    }
    button_row(ui, presenter);
}

pub(super) fn button_row(ui: &mut Ui, presenter: &mut Presenter) {
    let actions = presenter.buttons();
    let is_tight = ui.available_width() < 340.0;
    ui.spacing_mut().item_spacing.x = match actions.len() {
        ..6 => 10.0,
        _ if is_tight => 3.0,
        _ => 6.0,
    };
    centred_row(ui, "buttons", BUTTON, |ui| {
        actions.into_iter().for_each(|action| button(action).show(ui, presenter));
    });
}

/// It is as tall as the guidance, so that the buttons stay where they are.
fn result(ui: &mut Ui, presenter: &Presenter) {
    centred_row(ui, "headline", 28.0, |ui| {
        ui.heading(presenter.headline());
        if let Some(stars) = presenter.win_card().stars {
            let (rect, response) = ui.allocate_exact_size(vec2(76.0, 24.0), Sense::hover());
            response.widget_info(|| {
                WidgetInfo::labeled(Role::Label, true, say!("stars", stars = stars))
            });
            paint_stars(ui, rect.center(), 10.0, stars);
        }
    });
    caption(ui, 22.0, RichText::new(presenter.result()).weak());
}
