//! The frame that every dialog has, and the room inside it.

use egui::{Align, Color32, Context, Frame, Id, Layout, Modal, Ui};
use wiggleroom_play::say;

use crate::icons::Icon;
use crate::widgets::Pill;

/// Whether a dialog stays after this frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Then {
    Stay,
    Close,
}

/// A title, a way to close, and no more room than there is.
pub(crate) fn dialog(
    ctx: &Context,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> Then,
) -> Then {
    let screen = ctx.content_rect();
    let margin = if screen.width() < 480.0 { 12.0 } else { 20.0 };
    let frame = Frame::window(&ctx.global_style()).inner_margin(margin);
    let modal = Modal::new(Id::unique(title))
        .frame(frame)
        .backdrop_color(Color32::from_rgba_unmultiplied(20, 14, 32, 120));
    let shown = modal.show(ctx, |ui| {
        ui.set_width(width.min(screen.width() - 2.0 * margin - 16.0));
        let is_closed = ui.horizontal(|ui| {
            ui.heading(title);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.add(Pill::icon(Icon::Close, &say!("action-close")).small()).clicked()
            })
            .inner
        });
        let then = contents(ui);
        if is_closed.inner { Then::Close } else { then }
    });
    // It is centred by its size in the pass before, which is wrong once a phone has been turned.
    let (id, size) = (Id::unique(title).with("size"), shown.response.rect.size().round());
    if ctx.data(|data| data.get_temp(id)) != Some(size) {
        ctx.data_mut(|data| data.insert_temp(id, size));
        ctx.request_repaint();
    }
    let then = if shown.should_close() { Then::Close } else { shown.inner };
    note(ctx, then);
    then
}

/// Notes whether the dialog that was shown in this pass will be in the next.
pub(crate) fn note(ctx: &Context, then: Then) {
    let last_pass = ctx.cumulative_pass_nr() + u64::from(then == Then::Stay);
    ctx.data_mut(|data| data.insert_temp(Id::NULL, CoveredUntil(last_pass)));
}

/// The last pass in which the keys belong to a dialog.
#[derive(Clone, Copy)]
struct CoveredUntil(u64);

/// Whether a dialog is open. egui says so for a frame too long, which would lose a quick key.
pub(crate) fn is_dialog_open(ctx: &Context) -> bool {
    let until = ctx.data(|data| data.get_temp(Id::NULL));
    until.is_some_and(|CoveredUntil(last_pass)| ctx.cumulative_pass_nr() <= last_pass)
}

/// As [`is_dialog_open`], for the next pass.
pub(crate) fn will_dialog_stay(ctx: &Context) -> bool {
    let until = ctx.data(|data| data.get_temp(Id::NULL));
    until.is_some_and(|CoveredUntil(last_pass)| ctx.cumulative_pass_nr() < last_pass)
}

/// The height of a sheet's scrolling part, when the rest of the sheet takes `taken`.
pub(crate) fn room(ui: &Ui, taken: f32) -> f32 {
    (ui.ctx().content_rect().height() - taken - 110.0).clamp(80.0, 640.0)
}

/// A part that scrolls once it is taller than `height`.
pub(crate) fn scrolling(height: f32) -> egui::ScrollArea {
    egui::ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true])
}
