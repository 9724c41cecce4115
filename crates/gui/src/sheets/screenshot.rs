//! The sheets on the way from another program's puzzle to the editor: the ways to bring one, and
//! the image in which its board is pointed out.

use egui::{Context, Rect, RichText, Ui, vec2};
use wiggleroom_play::presenter::{Screenshot, Wanted};
use wiggleroom_play::screenshot::{Genre, ImageAction};
use wiggleroom_play::{Action, Command, Draft, Presenter, say};

use super::corners;
use crate::buttons::button;
use crate::icons::Icon;
use crate::widgets::{BUTTON, Pill, caption, centred_row, size_steppers, within};

const GUIDANCE: f32 = 54.0;
/// The guidance and the four rows of buttons.
const CONTROLS: egui::Vec2 = vec2(312.0, GUIDANCE + 3.0 * 30.0 + BUTTON + 4.0 * 8.0);
/// The title, and the margins inside and outside the dialog.
const FRAME: f32 = 104.0;

pub(super) fn solve_mine(ui: &mut Ui, presenter: &mut Presenter) {
    ui.label(say!("solve-mine-about"));
    ui.add_space(6.0);
    let by_hand = Command::OpenEditor(Draft::Latest).into();
    let ways = [
        (Action::Open(Wanted::Screenshot), Icon::Camera, None),
        (ImageAction::Paste.into(), Icon::Clipboard, None),
        (by_hand, Icon::Pencil, Some(say!("action-by-hand"))),
    ];
    for (index, (action, icon, name)) in ways.into_iter().enumerate() {
        let name = name.unwrap_or_else(|| presenter.item(&action).name);
        let pill = Pill::text(&name).with(icon).at_least(ui.available_width());
        if ui.add(if index == 0 { pill.primary() } else { pill }).clicked() {
            presenter.act(action);
        }
    }
}

fn is_wide(ctx: &Context) -> bool {
    ctx.content_rect().aspect_ratio() > 1.25
}

pub(super) fn width(ctx: &Context) -> f32 {
    if is_wide(ctx) { 1000.0 } else { 600.0 }
}

/// The image takes all the room that the controls leave, under it or beside it.
pub(super) fn find_board(ui: &mut Ui, presenter: &mut Presenter) {
    let Some(screenshot) = presenter.screenshot().cloned() else { return };
    let height = (ui.ctx().content_rect().height() - FRAME).min(860.0);
    let (_, space) = ui.allocate_space(vec2(ui.available_width(), height));
    let (image, rest) = match is_wide(ui.ctx()) {
        true => space.split_left_right_at_x(space.right() - CONTROLS.x - 12.0),
        false => space.split_top_bottom_at_y(space.bottom() - CONTROLS.y),
    };
    corners::show(ui, &screenshot, image).into_iter().for_each(|action| presenter.act(action));
    let size = vec2(if is_wide(ui.ctx()) { CONTROLS.x } else { rest.width() }, CONTROLS.y);
    let rest = Rect::from_min_size(rest.right_center() - vec2(size.x, size.y / 2.0), size);
    within(ui, "controls", rest, |ui| controls(ui, presenter, &screenshot));
}

fn controls(ui: &mut Ui, presenter: &mut Presenter, screenshot: &Screenshot) {
    ui.spacing_mut().item_spacing = vec2(4.0, 8.0);
    ui.spacing_mut().button_padding.x = 9.0;
    caption(ui, GUIDANCE, RichText::new(screenshot.guidance()));
    centred_row(ui, "kind", 30.0, |ui| {
        let kinds = [None, Some(Genre::Tiles), Some(Genre::Klotski), Some(Genre::RushHour)];
        kinds.into_iter().for_each(|kind| choice(ui, presenter, ImageAction::Genre(kind)));
    });
    centred_row(ui, "size", 30.0, |ui| {
        let mut size = screenshot.size();
        let is_said = screenshot.said_size().is_some();
        // Pressed again, it says the size that the steppers show.
        let any = presenter.item(&ImageAction::Size(None).into());
        if ui.add_enabled(any.is_enabled, egui::Button::selectable(!is_said, any.name)).clicked() {
            presenter.act(ImageAction::Size((!is_said).then_some(size)));
        }
        ui.multiply_opacity(if is_said { 1.0 } else { 0.55 });
        if size_steppers(ui, &mut size, Screenshot::MAX_SIDE) {
            presenter.act(ImageAction::Size(Some(size)));
        }
    });
    let [mut main, mut other] = [ImageAction::ReadAgain.into(), Action::Open(Wanted::Finished)];
    if screenshot.wants_finished() {
        std::mem::swap(&mut main, &mut other);
    }
    centred_row(ui, "read", BUTTON, |ui| {
        let item = presenter.item(&main);
        let pill = Pill::text(&item.name).primary().at_least(170.0);
        if ui.add_enabled(item.is_enabled, pill).clicked() {
            presenter.act(main);
        }
        button(ImageAction::Trace).show(ui, presenter);
    });
    centred_row(ui, "pictures", 30.0, |ui| {
        button(other).small().show(ui, presenter);
        button(ImageAction::UseForTiles).small().show(ui, presenter);
    });
}

fn choice(ui: &mut Ui, presenter: &mut Presenter, action: ImageAction) {
    let item = presenter.item(&action.into());
    let chip = egui::Button::selectable(item.is_on == Some(true), item.name);
    if ui.add_enabled(item.is_enabled, chip).clicked() {
        presenter.act(action);
    }
}
