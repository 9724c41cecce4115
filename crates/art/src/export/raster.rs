//! Shapes as pixels.

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform,
};

use super::Sheet;
use super::typeface::{Glyph, Typeface};
use crate::shape::arc;
use crate::system_fonts::SystemFonts;
use crate::{Colour, Point, Rect, Shape};

/// A sheet with what has been painted on it.
#[derive(Clone)]
pub(super) struct Raster {
    pub(super) pixmap: Pixmap,
    sheet: Sheet,
    typeface: Typeface<'static>,
}

impl Raster {
    pub(super) fn new(sheet: Sheet, background: Colour) -> Self {
        let [width, height] = sheet.pixels();
        let mut pixmap = Pixmap::new(width, height).expect("a board has a size");
        let [red, green, blue, _] = background.0;
        pixmap.fill(Color::from_rgba8(red, green, blue, 255));
        Self { pixmap, sheet, typeface: Typeface::new(SystemFonts::installed()) }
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

    pub(super) fn paint(&mut self, shapes: &[Shape]) {
        for shape in shapes {
            match *shape {
                Shape::Rect { rect, radius, colour, blur: 0.0 } => self.rect(rect, radius, colour),
                Shape::Rect { rect, radius, colour, blur } => {
                    // Faint copies, each a little larger, add up to a soft edge.
                    for layer in 0..12_u8 {
                        let grown = blur * (f32::from(layer) / 12.0 - 0.5);
                        self.rect(rect.grown(grown), radius + grown.max(0.0), colour.faded(0.09));
                    }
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
                Shape::Picture { .. } => {}
            }
        }
    }

    fn pixel(&self, [x, y]: Point) -> Point {
        [x - self.sheet.view.min[0], y - self.sheet.view.min[1]]
            .map(|length| length * self.sheet.scale)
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
        let radius = rect.size().into_iter().fold(radius, |radius, side| radius.min(side / 2.0));
        let Rect { min: [left, top], max: [right, bottom] } = rect.grown(-radius);
        let corners = [
            ([right, bottom], 0.0),
            ([left, bottom], 1.0),
            ([left, top], 2.0),
            ([right, top], 3.0),
        ];
        let outline =
            corners.into_iter().flat_map(|(centre, from)| arc(centre, radius, from, from + 1.0));
        self.fill(self.path(outline), colour, Transform::identity());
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
