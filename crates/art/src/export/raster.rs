//! Shapes as pixels.

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform,
};
use ttf_parser::{Face, OutlineBuilder};

use super::Sheet;
use crate::shape::arc;
use crate::{BOLD_FONT, Colour, Point, Rect, Shape};

/// A sheet with what has been painted on it.
#[derive(Clone)]
pub(super) struct Raster {
    pub(super) pixmap: Pixmap,
    sheet: Sheet,
    face: Face<'static>,
}

impl Raster {
    pub(super) fn new(sheet: Sheet, background: Colour) -> Self {
        let [width, height] = sheet.pixels();
        let mut pixmap = Pixmap::new(width, height).expect("a board has a size");
        let [red, green, blue, _] = background.0;
        pixmap.fill(Color::from_rgba8(red, green, blue, 255));
        Self { pixmap, sheet, face: Face::parse(BOLD_FONT, 0).expect("the built-in font is whole") }
    }

    pub(super) fn png(&self) -> Vec<u8> {
        self.pixmap.encode_png().expect("writing to memory does not fail")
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
        let face = self.face.clone();
        let scale = size * self.sheet.scale / f32::from(face.units_per_em());
        let glyphs = || text.chars().map(|letter| face.glyph_index(letter).unwrap_or_default());
        let advance = |glyph| scale * f32::from(face.glyph_hor_advance(glyph).unwrap_or(0));
        let [mut pen, baseline] = self.pixel([x, y + Shape::BASELINE * size]);
        pen -= glyphs().map(advance).sum::<f32>() / 2.0;
        for glyph in glyphs() {
            let mut outline = Outline(PathBuilder::new());
            face.outline_glyph(glyph, &mut outline);
            self.fill(
                outline.0.finish(),
                colour,
                Transform::from_row(scale, 0.0, 0.0, -scale, pen, baseline),
            );
            pen += advance(glyph);
        }
    }
}

fn paint(Colour([red, green, blue, opacity]): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, opacity);
    paint
}

/// Takes a letter's outline from the font.
struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
