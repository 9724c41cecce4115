//! An image with four corners to drag, and a magnifying glass that shows what a finger hides.

use egui::epaint::RectShape;
use egui::{
    Color32, CursorIcon, EventFilter, Id, Key, Painter, Pos2, Rect, Role, Sense, Shape, Stroke,
    StrokeKind, TextureId, Ui, Vec2, WidgetInfo, pos2, vec2,
};
use wiggleroom_play::presenter::Screenshot;
use wiggleroom_play::say;
use wiggleroom_play::screenshot::{ImageAction, Point};

use crate::picture::texture_of;
use crate::theme::{self, colour};
use crate::widgets::BUTTON;

const HANDLE: f32 = 11.0;
const GLASS: f32 = 104.0;
const MAGNIFICATION: f32 = 3.0;
const SHADE: Color32 = Color32::from_black_alpha(150);

/// The corner in hand, and how far from the pointer it was when it was taken. It keeps that
/// distance, so a finger can drag it from the side.
#[derive(Clone, Copy)]
struct Grip(usize, Vec2);

/// Where an image lies on the screen.
#[derive(Clone, Copy)]
struct Placed {
    rect: Rect,
    scale: f32,
}

impl Placed {
    fn on_screen(self, point: Point) -> Pos2 {
        self.rect.min + self.scale * vec2(point.x, point.y)
    }

    fn in_image(self, position: Pos2) -> Point {
        let Vec2 { x, y } = (position - self.rect.min) / self.scale;
        Point { x, y }
    }
}

/// Shows the image in this space, and gives the action that moves a corner, if one is being moved.
pub(super) fn show(ui: &Ui, screenshot: &Screenshot, space: Rect) -> Option<ImageAction> {
    let size = Vec2::from(screenshot.image().size().map(|side| side as f32));
    let scale = (space.shrink(HANDLE).size() / size).min_elem().max(0.001);
    let placed = Placed { rect: Rect::from_center_size(space.center(), scale * size), scale };
    let (texture, palette) = (texture_of(ui.ctx(), screenshot.image()), theme::palette(ui.ctx()));
    let (painter, accent) = (ui.painter(), colour(palette.primary));
    painter.rect_filled(space, 12.0, colour(palette.ink.faded(0.06)));
    let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
    if screenshot.is_being_read() {
        painter.image(texture, placed.rect, whole, Color32::from_gray(110));
        let middle = Rect::from_center_size(space.center(), Vec2::splat(BUTTON));
        egui::Spinner::new().color(Color32::WHITE).paint_at(ui, middle);
        return None;
    }
    painter.image(texture, placed.rect, whole, Color32::WHITE);
    paint_grid(painter, screenshot, placed, accent);

    let corners = screenshot.corners().0.map(|corner| placed.on_screen(corner));
    let dragged = dragged(ui, space, corners);
    let mut moved = dragged;
    let mut magnified = dragged.map(|(corner, _)| corner);
    for (corner, &place) in corners.iter().enumerate() {
        let rect = Rect::from_center_size(place, Vec2::splat(BUTTON));
        let handle = ui.interact(rect, Id::unique(("corner", corner)), Sense::click());
        let name = Screenshot::corner_name(corner);
        handle.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        if handle.has_focus() {
            magnified = magnified.or(Some(corner));
            moved = moved.or(nudge(ui, handle.id).map(|way| (corner, place + way)));
            painter.circle_stroke(place, HANDLE + 5.0, (3.0, Color32::WHITE));
        }
        painter.circle(place, HANDLE, accent.gamma_multiply(0.35), (5.0, Color32::WHITE));
        painter.circle_stroke(place, HANDLE + 1.0, (3.0, accent));
        handle.on_hover_cursor(CursorIcon::Grab);
    }
    if let Some(corner) = magnified {
        paint_glass(painter, texture, placed.rect, corners, corner, space, accent);
    }
    moved.map(|(corner, to)| ImageAction::MoveCorner(corner, placed.in_image(to)))
}

/// A drag from anywhere takes the nearest corner along.
fn dragged(ui: &Ui, space: Rect, corners: [Pos2; 4]) -> Option<(usize, Pos2)> {
    let id = Id::unique("corners");
    let response = ui.interact(space, id, Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, say!("screenshot-image")));
    if let Some(start) =
        ui.input(|it| it.pointer.press_origin()).filter(|_| response.drag_started())
    {
        let distance = |corner: &usize| corners[*corner].distance(start);
        let nearest = (0..4).min_by(|one, other| distance(one).total_cmp(&distance(other)))?;
        ui.data_mut(|data| data.insert_temp(id, Grip(nearest, corners[nearest] - start)));
    }
    let is_held = response.dragged() || response.drag_stopped();
    let pointer = response.interact_pointer_pos().filter(|_| is_held)?;
    ui.data(|data| data.get_temp(id)).map(|Grip(corner, offset)| (corner, pointer + offset))
}

/// How far the arrow keys move the corner that has the focus: with Shift, only a little.
fn nudge(ui: &Ui, id: Id) -> Option<Vec2> {
    let arrows =
        EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(id, arrows));
    ui.input(|input| {
        let along = |back, on| input.num_presses(on) as f32 - input.num_presses(back) as f32;
        let way = vec2(along(Key::ArrowLeft, Key::ArrowRight), along(Key::ArrowUp, Key::ArrowDown));
        (way != Vec2::ZERO).then_some(way * if input.modifiers.shift { 0.5 } else { 4.0 })
    })
}

/// The board's edge and, if its size has been said, the lines between its cells.
fn paint_grid(painter: &Painter, screenshot: &Screenshot, placed: Placed, accent: Color32) {
    let corners = screenshot.corners();
    if let Some(size) = screenshot.said_size().filter(|_| corners.is_convex()) {
        let shares = |count: usize| (1..count).map(move |line| line as f32 / count as f32);
        let down = shares(size.width).map(|across| [(across, 0.0), (across, 1.0)]);
        for ends in down.chain(shares(size.height).map(|down| [(0.0, down), (1.0, down)])) {
            let ends = ends.map(|(across, down)| placed.on_screen(corners.at(across, down)));
            painter.line_segment(ends, (3.0, SHADE));
            painter.line_segment(ends, (1.0, Color32::WHITE));
        }
    }
    let places = corners.0.map(|corner| placed.on_screen(corner));
    for stroke in [(4.5, Color32::WHITE), (2.5, accent)] {
        (0..4).for_each(|at| _ = painter.line_segment([places[at], places[(at + 1) % 4]], stroke));
    }
}

/// It stands at the top, where no hand is, on the side away from the corner.
fn paint_glass(
    painter: &Painter,
    texture: TextureId,
    image: Rect,
    corners: [Pos2; 4],
    corner: usize,
    space: Rect,
    accent: Color32,
) {
    let (place, room) = (corners[corner], space.shrink(GLASS / 2.0 + 6.0));
    let centre = if place.x < space.center().x { room.right_top() } else { room.left_top() };
    let rect = Rect::from_center_size(centre, Vec2::splat(GLASS));
    let middle = ((place - image.min) / image.size()).to_pos2();
    let part = Rect::from_center_size(middle, rect.size() / MAGNIFICATION / image.size());
    painter.circle_filled(centre + vec2(0.0, 2.0), GLASS / 2.0 + 5.0, SHADE);
    painter.add(RectShape::filled(rect, GLASS / 2.0, Color32::WHITE).with_texture(texture, part));
    let edge = |other: usize| centre + GLASS / 2.0 * (corners[other % 4] - place).normalized();
    for stroke in [(3.5, Color32::WHITE), (1.5, accent)].map(Stroke::from) {
        for other in [corner + 1, corner + 3] {
            painter.add(Shape::line_segment([centre, edge(other)], stroke));
        }
    }
    painter.rect_stroke(rect, GLASS / 2.0, (3.0, Color32::WHITE), StrokeKind::Outside);
}
