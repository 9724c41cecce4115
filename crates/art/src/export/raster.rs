//! Shapes as pixels.

use tiny_skia::{
    Color, FillRule, IntRect, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke,
    Transform,
};

use super::typeface::{Glyph, Typeface};
use super::{Sheet, wood};
use crate::system_fonts::SystemFonts;
use crate::{Colour, Grain, Point, Rect, Shape};

/// A sheet with what has been painted on it.
pub(super) struct Raster {
    pub(super) pixmap: Pixmap,
    sheet: Sheet,
    /// Where on the sheet its first pixel is.
    corner: Point,
    typeface: Typeface<'static>,
}

impl Raster {
    pub(super) fn new(sheet: Sheet, background: Colour) -> Self {
        let [width, height] = sheet.pixels();
        let mut pixmap = Pixmap::new(width, height).expect("a board has a size");
        let [red, green, blue, _] = background.0;
        pixmap.fill(Color::from_rgba8(red, green, blue, 255));
        Self { pixmap, sheet, corner: [0.0; 2], typeface: Typeface::new(SystemFonts::installed()) }
    }

    pub(super) fn png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.pixmap.width(), self.pixmap.height());
        // The sheet is opaque, so its premultiplied colours are the plain ones.
        encoder.set_color(png::ColorType::Rgba);
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(self.pixmap.data()))
            .expect("writing to memory does not fail");
        file
    }

    /// A copy of some of its pixels, to be painted on as the whole would be.
    pub(super) fn part(&self, area: IntRect) -> Self {
        let pixmap = self.pixmap.clone_rect(area).expect("the area is on the sheet");
        let corner = [area.left() as f32, area.top() as f32];
        Self { pixmap, sheet: self.sheet, corner, typeface: self.typeface.clone() }
    }

    /// The pixels that a shape may touch, if any of them are here.
    pub(super) fn area_of(&self, shape: &Shape) -> Option<IntRect> {
        let around = |points: &[Point]| {
            let least = |axis: usize, sign: f32| {
                sign * points.iter().map(|point| sign * point[axis]).fold(f32::MAX, f32::min)
            };
            Rect { min: [least(0, 1.0), least(1, 1.0)], max: [least(0, -1.0), least(1, -1.0)] }
        };
        let rect = match shape {
            Shape::Rect { rect, blur, .. } => rect.grown(*blur),
            Shape::Patch { rect, .. } | Shape::Picture { rect, .. } => *rect,
            Shape::Polygon { points, .. } | Shape::Grain { points, .. } => around(points),
            Shape::Brush { centre, size, .. } => around(&[*centre]).grown(0.6 * size),
            Shape::Line { points, width, .. } => around(points).grown(*width),
            Shape::Text { centre, size, text, .. } => {
                around(&[*centre]).grown(size * text.chars().count() as f32)
            }
        };
        let ([left, top], [right, bottom]) = (self.pixel(rect.min), self.pixel(rect.max));
        let area = IntRect::from_ltrb(
            left as i32 - 1,
            top as i32 - 1,
            right as i32 + 2,
            bottom as i32 + 2,
        );
        area?.intersect(&IntRect::from_xywh(0, 0, self.pixmap.width(), self.pixmap.height())?)
    }

    pub(super) fn paint(&mut self, shapes: &[Shape]) {
        for shape in shapes {
            if self.area_of(shape).is_none() {
                continue;
            }
            match *shape {
                Shape::Rect { rect, radius, colour, blur: 0.0 } => self.rect(rect, radius, colour),
                Shape::Rect { rect, radius, colour, blur } => {
                    // Faint copies, each a little larger, add up to a soft edge.
                    for layer in 0..12_u8 {
                        let grown = blur * (f32::from(layer) / 12.0 - 0.5);
                        self.rect(rect.grown(grown), radius + grown.max(0.0), colour.faded(0.09));
                    }
                }
                Shape::Patch { rect, colour } => self.patch(rect, colour),
                Shape::Polygon { ref points, colour } => {
                    self.fill(self.path(points.iter().copied()), colour, Transform::identity());
                }
                Shape::Line { ref points, width, colour } => {
                    let width = width * self.sheet.scale;
                    let stroke = Stroke {
                        width,
                        line_cap: LineCap::Round,
                        line_join: LineJoin::Round,
                        ..Stroke::default()
                    };
                    if let Some(path) = self.path(points.iter().copied()) {
                        self.pixmap.stroke_path(
                            &path,
                            &paint(colour),
                            &stroke,
                            Transform::identity(),
                            None,
                        );
                    }
                }
                Shape::Text { centre, size, ref text, colour } => {
                    self.text(centre, size, text, colour)
                }
                Shape::Brush { centre, size, character, colour } => {
                    let ([x, y], scale) = (self.pixel(centre), size * self.sheet.scale);
                    let placed = Transform::from_row(scale, 0.0, 0.0, scale, x, y);
                    self.fill(wood::outline(character), colour, placed);
                }
                Shape::Grain { ref points, grain, opacity } => self.grain(points, grain, opacity),
                Shape::Picture { .. } => {}
            }
        }
    }

    fn pixel(&self, point: Point) -> Point {
        let Sheet { view, scale } = self.sheet;
        [0, 1].map(|axis| (point[axis] - view.min[axis]) * scale - self.corner[axis])
    }

    fn path(&self, points: impl Iterator<Item = Point>) -> Option<Path> {
        let mut path = PathBuilder::new();
        for [x, y] in points.map(|point| self.pixel(point)) {
            if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
        }
        path.finish()
    }

    fn fill(&mut self, path: Option<Path>, colour: Colour, transform: Transform) {
        if let Some(path) = path {
            self.pixmap.fill_path(&path, &paint(colour), FillRule::Winding, transform, None);
        }
    }

    fn rect(&mut self, rect: Rect, radius: f32, colour: Colour) {
        self.fill(self.path(rect.outline(radius)), colour, Transform::identity());
    }

    fn patch(&mut self, rect: Rect, colour: Colour) {
        let [[left, top], [right, bottom]] =
            [rect.min, rect.max].map(|corner| self.pixel(corner).map(f32::round));
        if let Some(rect) = tiny_skia::Rect::from_ltrb(left, top, right, bottom) {
            let paint = Paint { anti_alias: false, ..paint(colour) };
            self.pixmap.fill_rect(rect, &paint, Transform::identity(), None);
        }
    }

    fn grain(&mut self, points: &[Point], grain: Grain, opacity: f32) {
        let paint = wood::grain_paint(grain, opacity, self.pixel(grain.origin), self.sheet.scale);
        if let Some(path) = self.path(points.iter().copied()) {
            self.pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
        }
    }

    fn text(&mut self, [x, y]: Point, size: f32, text: &str, colour: Colour) {
        let scale = size * self.sheet.scale;
        let glyphs: Vec<Glyph> = text.chars().map(|letter| self.typeface.glyph(letter)).collect();
        let [mut pen, baseline] = self.pixel([x, y + Shape::BASELINE * size]);
        pen -= scale * glyphs.iter().map(|glyph| glyph.advance).sum::<f32>() / 2.0;
        for Glyph { outline, advance } in glyphs {
            self.fill(outline, colour, Transform::from_row(scale, 0.0, 0.0, -scale, pen, baseline));
            pen += scale * advance;
        }
    }
}

fn paint(Colour([red, green, blue, opacity]): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, opacity);
    paint
}
