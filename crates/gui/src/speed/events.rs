//! The sheet on which an event is chosen: a size, and a card for each discipline.

use egui::{
    Align, Align2, CursorIcon, FontId, Layout, Rect, Role, Sense, Stroke, StrokeKind, Ui,
    UiBuilder, WidgetInfo, vec2,
};
use wiggleroom_core::Size;
use wiggleroom_play::presenter::speed::Offer;
use wiggleroom_play::speed::{Discipline, Trial};
use wiggleroom_play::{Command, Presenter, names, say};

use super::cells::{ROUNDING, Text, ground, label};
use crate::buttons::button;
use crate::dialog::{room, scrolling};
use crate::icons::Icon;
use crate::surface::columns;
use crate::theme::{self, colour};
use crate::widgets::{BUTTON, Pill, focus_ring};

const MARGIN: f32 = 12.0;
const NAME: f32 = 22.0;
const CHOICES: f32 = 32.0;

/// What the sheet holds.
#[derive(Default)]
pub(crate) struct Events {
    /// The length of a marathon, once the player has chosen one.
    boards: Option<usize>,
}

impl Events {
    pub(crate) fn show(&mut self, ui: &mut Ui, presenter: &mut Presenter) {
        size(ui, presenter);
        let leave = presenter.leave_speed();
        let taken = if leave.is_some() { 100.0 } else { 50.0 };
        scrolling(room(ui, taken)).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            let boards = self.boards.unwrap_or_else(|| presenter.offered_boards());
            for discipline in Discipline::all(boards) {
                let is_marathon = discipline == Discipline::Marathon(boards);
                let offer = presenter.offer(discipline);
                let foot =
                    card(ui, presenter, offer, if is_marathon { CHOICES + 6.0 } else { 0.0 });
                if is_marathon {
                    self.boards =
                        lengths(ui, foot.with_min_y(foot.top() + 6.0), boards).or(self.boards);
                }
            }
            ui.label(egui::RichText::new(say!("speed-about")).small().weak());
        });
        if let Some(leave) = leave {
            ui.vertical_centered(|ui| button(leave).show(ui, presenter));
        }
    }
}

fn size(ui: &mut Ui, presenter: &mut Presenter) {
    let (side, name) = (presenter.offered_side(), say!("speed-size"));
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), BUTTON));
    let middle = Rect::from_center_size(row.center(), vec2(84.0, BUTTON));
    let size = names::size(Size::new(side, side));
    let mut step = |icon, name: String, to: usize, offset: f32| {
        let place =
            Rect::from_center_size(middle.center() + vec2(offset, 0.0), vec2(BUTTON, BUTTON));
        let builder = UiBuilder::new().id_salt(&name).max_rect(place);
        let mut ui = ui.new_child(builder.layout(Layout::left_to_right(Align::Center)));
        if ui.add_enabled(Trial::SIDES.contains(&to), Pill::icon(icon, &name)).clicked() {
            presenter.apply(Command::OfferSide(to));
        }
    };
    step(Icon::Minus, say!("speed-smaller"), side - 1, -68.0);
    step(Icon::Plus, say!("speed-larger"), side + 1, 68.0);
    label(ui, middle, "size", || say!("card-action", action = name.as_str(), name = size.as_str()));
    Text::strong(&size, 22.0).paint(ui, middle, Align2::CENTER_CENTER);
}

/// Gives the room of this height at its foot, which is not part of the button.
fn card(ui: &mut Ui, presenter: &mut Presenter, offer: Offer, foot: f32) -> Rect {
    let (palette, width) = (theme::palette(ui.ctx()), ui.available_width() - 6.0);
    let (font, ink) = (FontId::proportional(12.5), colour(palette.faint_ink));
    let about = ui.painter().layout(offer.about.clone(), font, ink, width - 2.0 * MARGIN);
    let (_, rect) = ui.allocate_space(vec2(width, 18.0 + NAME + about.size().y + foot));
    let inner = rect.shrink2(vec2(MARGIN, 9.0));
    let id = ui.scope_id().with(&offer.name);
    let response = ui.interact(rect.with_max_y(rect.bottom() - foot), id, Sense::click());
    let figures = offer.figures.join(" · ");
    response.widget_info(|| {
        let parts = [&offer.name, &offer.about].into_iter().chain(&offer.figures);
        WidgetInfo::labeled(Role::Button, true, parts.cloned().collect::<Vec<_>>().join(", "))
    });
    ground(ui, rect, response.hovered());
    if offer.is_current {
        let outline = Stroke::new(1.5, colour(palette.accent));
        ui.painter().rect_stroke(rect, ROUNDING, outline, StrokeKind::Inside);
    }
    focus_ring(ui, &response, ROUNDING);
    let line = inner.with_max_y(inner.top() + NAME - 2.0);
    let name = Text::strong(&offer.name, 15.5).paint(ui, line, Align2::LEFT_CENTER);
    let figures = Text::faint(&figures, 12.5).coloured(Some(palette.accent));
    figures.paint(ui, line.with_min_x(name.right() + 6.0), Align2::RIGHT_CENTER);
    ui.painter().galley(inner.min + vec2(0.0, NAME), about, ink);
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
        presenter.act(offer.action);
    }
    inner.with_min_y(inner.bottom() - foot)
}

/// The lengths of a marathon, and the one that the player has just chosen.
fn lengths(ui: &Ui, space: Rect, chosen: usize) -> Option<usize> {
    let palette = theme::palette(ui.ctx());
    let choice = |&(cell, boards): &(Rect, usize)| {
        let response = ui.interact(cell, ui.scope_id().with(boards), Sense::click());
        let is_chosen = boards == chosen;
        response.widget_info(|| {
            let name = say!("speed-marathon-of", count = boards);
            WidgetInfo::selected(Role::RadioButton, true, is_chosen, name)
        });
        ground(ui, cell, response.hovered());
        if is_chosen {
            ui.painter().rect_filled(cell, ROUNDING, colour(palette.ink));
        }
        focus_ring(ui, &response, ROUNDING);
        let number = boards.to_string();
        let number = Text::strong(&number, 13.5).coloured(is_chosen.then_some(palette.card));
        number.paint(ui, cell, Align2::CENTER_CENTER);
        response.clicked()
    };
    let all = columns(space, Discipline::MARATHONS.len(), 4.0).zip(Discipline::MARATHONS);
    all.filter(choice).map(|(_, boards)| boards).max()
}
