//! Between cells and the screen: where a board lies, and painting its shapes there.

mod veneer;

use std::sync::Arc;

use egui::emath::GuiRounding;
use egui::epaint::{RectShape, Vertex};
use egui::{
    Align2, Color32, Context, FontId, Mesh, Painter, Pos2, Rect, Stroke, TextureId, Vec2, pos2,
};
use wiggleroom_art::{self as art, Point, Scene, Shape, Style};
use wiggleroom_core::{Board, Cell, Size};

use crate::theme::{bold, brush, colour};

/// A position or an offset, as a length in cells.
pub(crate) fn in_cells(cell: Cell) -> Vec2 {
    Vec2::new(cell.column as f32, cell.row as f32)
}

/// A board's place on the screen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Canvas {
    origin: Pos2,
    /// The side of a cell.
    pub(crate) cell: f32,
    pixels_per_point: f32,
    /// The player's picture, and the part of it that the board shows.
    picture: Option<(TextureId, Rect)>,
}

impl Canvas {
    /// The largest board that fits in the space, in its middle.
    pub(crate) fn fitting(ctx: &Context, scene: &Scene<'_>, space: Rect) -> Self {
        let bounds = scene.bounds();
        let cell = (space.size() / Vec2::from(bounds.size())).min_elem().max(0.25);
        let origin = space.center() - cell * Vec2::from(bounds.centre());
        Self { origin, cell, pixels_per_point: ctx.pixels_per_point(), picture: None }
    }

    /// The screen's pixels in the side of a cell.
    pub(crate) fn pixels(&self) -> f32 {
        self.cell * self.pixels_per_point
    }

    pub(crate) fn with_picture(self, picture: Option<(TextureId, Rect)>) -> Self {
        Self { picture, ..self }
    }

    pub(crate) fn position(&self, point: Point) -> Pos2 {
        self.origin + self.cell * Vec2::from(point)
    }

    pub(crate) fn rect(&self, rect: art::Rect) -> Rect {
        Rect::from_min_max(self.position(rect.min), self.position(rect.max))
    }

    /// The place of a rectangle of cells.
    pub(crate) fn cells(&self, position: Cell, size: Size) -> Rect {
        self.rect(art::Rect::of_cells(position, size))
    }

    pub(crate) fn point_at(&self, position: Pos2) -> Point {
        ((position - self.origin) / self.cell).into()
    }

    /// The cell under a position. The thin gaps between blocks belong to the nearer block.
    pub(crate) fn cell_at(&self, position: Pos2) -> Cell {
        let [column, row] = self.point_at(position).map(|length| length.floor() as i32);
        Cell::new(column, row)
    }

    pub(crate) fn paint(&self, painter: &Painter, shapes: Vec<Shape>) {
        let mut painted = Vec::with_capacity(shapes.len());
        for shape in shapes {
            self.convert(painter, shape, &mut painted);
        }
        painter.extend(painted);
    }

    /// Paints a whole board at rest.
    pub(crate) fn paint_still(&self, painter: &Painter, scene: Scene<'_>) {
        self.paint(painter, scene.at_scale(self.pixels()).still());
    }

    fn convert(&self, painter: &Painter, shape: Shape, painted: &mut Vec<egui::Shape>) {
        let filled = |rect, radius: f32, fill| {
            RectShape::filled(self.rect(rect), radius * self.cell, fill).with_round_to_pixels(false)
        };
        let write = |centre, FontId { size, family }, text, ink| {
            (size >= 4.0).then(|| {
                let galley =
                    painter.layout_no_wrap(text, FontId::new(size.round(), family), colour(ink));
                let place = Align2::CENTER_CENTER.anchor_size(self.position(centre), galley.size());
                egui::Shape::galley(place.min, galley, colour(ink))
            })
        };
        match shape {
            // egui's corners are whole points, which would make a small disc a square.
            Shape::Rect { rect, radius, colour: fill, .. }
                if rect.size().iter().all(|side| *side <= 2.001 * radius) =>
            {
                painted.push(egui::Shape::circle_filled(
                    self.position(rect.centre()),
                    radius * self.cell,
                    colour(fill),
                ));
            }
            Shape::Rect { rect, radius, colour: fill, blur } => {
                painted.push(
                    filled(rect, radius, colour(fill)).with_blur_width(blur * self.cell).into(),
                );
            }
            Shape::Patch { rect, colour: fill } => {
                let rect = self.rect(rect).round_to_pixels(self.pixels_per_point);
                add_to_mesh(painted, TextureId::default(), |mesh| {
                    mesh.add_colored_rect(rect, colour(fill))
                });
            }
            Shape::Grain { points, grain, opacity } => {
                add_to_mesh(painted, veneer::texture(painter.ctx()), |mesh| {
                    let (first, color) =
                        (mesh.vertices.len() as u32, Color32::WHITE.gamma_multiply(opacity));
                    for corner in 2..points.len() as u32 {
                        mesh.add_triangle(first, first + corner - 1, first + corner);
                    }
                    for point in points {
                        let (pos, uv) = (self.position(point), grain.place(point).into());
                        mesh.vertices.push(Vertex { pos, uv, color });
                    }
                });
            }
            Shape::Polygon { points, colour: fill } => {
                let points = points.into_iter().map(|point| self.position(point)).collect();
                painted.push(egui::Shape::convex_polygon(points, colour(fill), Stroke::NONE));
            }
            Shape::Line { points, width, colour: ink } => {
                let points = points.into_iter().map(|point| self.position(point)).collect();
                round_line(points, Stroke::new(width * self.cell, colour(ink)), painted);
            }
            Shape::Text { centre, size, text, colour: ink } => {
                painted.extend(write(centre, bold(size * self.cell), text, ink));
            }
            Shape::Brush { centre, size, character, colour: ink } => {
                painted.extend(write(centre, brush(size * self.cell), character.into(), ink));
            }
            Shape::Picture { rect, radius, part } => {
                painted.extend(self.picture.map(|(texture, crop)| {
                    let [min, max] = [part.min, part.max].map(|[x, y]| crop.lerp_inside([x, y]));
                    filled(rect, radius, Color32::WHITE)
                        .with_texture(texture, Rect::from_min_max(min, max))
                        .into()
                }))
            }
        }
    }
}

/// Patches and grain come in thousands, so those that follow each other share a mesh.
fn add_to_mesh(painted: &mut Vec<egui::Shape>, texture: TextureId, add: impl FnOnce(&mut Mesh)) {
    if !matches!(painted.last(), Some(egui::Shape::Mesh(mesh)) if mesh.texture_id == texture) {
        painted.push(Mesh::with_texture(texture).into());
    }
    if let Some(egui::Shape::Mesh(mesh)) = painted.last_mut() {
        add(Arc::make_mut(mesh));
    }
}

/// A line with round ends and joints. egui's are cut square and mitred, so the line is broken at
/// each sharp turn and a disc is put there.
pub(crate) fn round_line(points: Vec<Pos2>, stroke: Stroke, painted: &mut Vec<egui::Shape>) {
    let mut from = 0;
    for (index, &point) in points.iter().enumerate() {
        let turn = || {
            (point - points[index - 1]).normalized().dot((points[index + 1] - point).normalized())
        };
        if index == 0 || index + 1 == points.len() || turn() < 0.8 {
            painted.push(egui::Shape::circle_filled(point, stroke.width / 2.0, stroke.color));
            painted.push(egui::Shape::line(points[from..=index].to_vec(), stroke));
            from = index;
        }
    }
}

/// Paints a small board at rest.
pub(crate) fn thumbnail(
    painter: &Painter,
    board: &Board,
    style: Style,
    space: Rect,
    picture: Option<TextureId>,
) {
    let scene = Scene::new(board, style);
    let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
    Canvas::fitting(painter.ctx(), &scene, space)
        .with_picture(picture.map(|texture| (texture, whole)))
        .paint_still(painter, scene);
}
