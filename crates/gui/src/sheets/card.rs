//! The picker's cards: a thumbnail, a name, a few figures and stars.

use egui::{
    Align, FontId, Layout, Rect, Response, Role, Sense, Stroke, StrokeKind, TextureId, Ui,
    UiBuilder, WidgetInfo, pos2, vec2,
};
use wiggleroom_play::presenter::Card;
use wiggleroom_play::{Presenter, say};

use crate::buttons::button;
use crate::canvas::thumbnail;
use crate::icons::Icon;
use crate::theme::{self, bold, colour};
use crate::widgets::{fitted, focus_ring, paint_stars};

const GAP: f32 = 8.0;
const NAME: f32 = 38.0;
const LINE: f32 = 15.0;
const STARS: f32 = 20.0;
const BUTTONS: f32 = 36.0;

/// Lays cards out in as many columns as fit, and gives the place of the next level.
pub(super) fn grid(
    ui: &mut Ui,
    presenter: &mut Presenter,
    cards: &[Card],
    picture: TextureId,
) -> Option<Rect> {
    let room = ui.available_width() - 6.0;
    let columns = (room / 118.0).round().max(2.0);
    let width = (room - GAP * (columns - 1.0)) / columns;
    let mut current = None;
    for row in cards.chunks(columns as usize) {
        let height = row.iter().map(|card| height(card, width)).fold(0.0, f32::max);
        let (_, space) = ui.allocate_space(vec2(room, height));
        for (column, card) in (0u8..).zip(row) {
            let corner = space.min + vec2(f32::from(column) * (width + GAP), 0.0);
            let rect = Rect::from_min_size(corner, vec2(width, height));
            current = current.or(card.is_next.then_some(rect));
            // Of thousands of cards only those near the screen are widgets, which Tab can reach.
            if ui.clip_rect().expand(4000.0).intersects(rect) {
                let mut ui = ui.new_child(UiBuilder::new().max_rect(rect));
                show(&mut ui, presenter, card, picture);
            }
        }
    }
    current
}

fn picture_height(width: f32) -> f32 {
    (width - 28.0).min(104.0)
}

fn height(card: &Card, width: f32) -> f32 {
    let stars = if card.stars.is_some() { STARS } else { 0.0 };
    let buttons = if card.more.is_empty() { 0.0 } else { BUTTONS };
    18.0 + picture_height(width) + NAME + LINE * card.figures.len() as f32 + stars + buttons
}

fn show(ui: &mut Ui, presenter: &mut Presenter, card: &Card, picture: TextureId) {
    let rect = ui.max_rect();
    let response = ui.allocate_rect(rect, Sense::click());
    response.widget_info(|| {
        let stars = card.stars.map(|stars| say!("stars", stars = stars));
        let (name, next) = (card.numbered_name(), card.is_next.then(|| say!("card-next")));
        let parts = [&name].into_iter().chain(&card.figures).chain(&stars).chain(&next);
        WidgetInfo::labeled(Role::Button, true, parts.cloned().collect::<Vec<_>>().join(", "))
    });
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if ui.is_rect_visible(rect) {
        paint(ui, presenter, card, &response, picture);
    }
    let width = 34.0 * card.more.len() as f32 - 4.0;
    let foot = Rect::from_center_size(rect.center_bottom() - vec2(0.0, 22.0), vec2(width, 30.0));
    if !card.more.is_empty() {
        let mut foot = ui.new_child(
            UiBuilder::new().max_rect(foot).layout(Layout::left_to_right(Align::Center)),
        );
        foot.spacing_mut().item_spacing.x = 4.0;
        for action in &card.more {
            button(action.clone()).small().of(&card.name).show(&mut foot, presenter);
        }
    }
    let response = response.on_hover_cursor(egui::CursorIcon::PointingHand);
    if if card.note.is_empty() { response } else { response.on_hover_text(&card.note) }.clicked() {
        presenter.act(card.action.clone());
    }
}

fn paint(ui: &Ui, presenter: &Presenter, card: &Card, response: &Response, picture: TextureId) {
    let mut style = theme::style(ui.ctx(), presenter);
    (style.picture, style.picture_numbers, style.goal) = (card.has_picture, false, card.has_goal);
    let (rect, palette, painter) = (response.rect, style.palette, ui.painter());
    let outline = if card.is_current || card.is_next {
        Stroke::new(1.5, colour(palette.accent))
    } else {
        Stroke::NONE
    };
    let fill = colour(palette.ink.faded(if response.hovered() { 0.1 } else { 0.045 }));
    painter.rect(rect, 12.0, fill, outline, StrokeKind::Inside);
    focus_ring(ui, response, 12.0);
    let size = vec2(rect.width() - 20.0, picture_height(rect.width()));
    let space = Rect::from_min_size(rect.min + vec2(10.0, 10.0), size);
    thumbnail(painter, &card.board, style, space, card.has_picture.then_some(picture));

    if card.is_next {
        let text = fitted(ui, &say!("card-next"), bold(11.5), rect.width(), 1);
        let tag = Rect::from_min_size(rect.min + vec2(5.0, 5.0), text.size() + vec2(16.0, 6.0));
        painter.rect_filled(tag, tag.height() / 2.0, colour(palette.primary));
        painter.galley(tag.min + vec2(8.0, 3.0), text, egui::Color32::WHITE);
    }

    if card.is_passed {
        let middle = rect.right_top() + vec2(-17.0, 17.0);
        painter.circle_filled(middle, 12.0, colour(palette.primary));
        Icon::Tick.paint(painter, middle, egui::Color32::WHITE);
    }

    let mut top = space.bottom();
    let mut write = |text: &str, font: FontId, ink, rows: usize, height: f32| {
        let galley = fitted(ui, text, font, rect.width() - 8.0, rows);
        let middle = pos2(rect.center().x, top + height / 2.0);
        painter.galley(middle - galley.rect.center().to_vec2(), galley, colour(ink));
        top += height;
    };
    write(&card.numbered_name(), bold(13.0), palette.ink, 2, NAME);
    for figure in &card.figures {
        write(figure, FontId::proportional(11.5), palette.faint_ink, 1, LINE);
    }
    if let Some(stars) = card.stars {
        paint_stars(ui, pos2(rect.center().x, rect.bottom() - 15.0), 6.0, stars);
    }
}
