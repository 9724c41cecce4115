//! The outline of each letter, from the first font that has it.

use ttf_parser::{
    GlyphId, OutlineBuilder, RawFace, Tag, cff, cmap, glyf, head, hhea, hmtx, loca, maxp,
};

use crate::weight::Weight;
use crate::{BOLD_FONT, BRUSH_FONT, Point, TEXT_FONT};

/// The units in an em.
pub(super) const EM: f32 = 1000.0;

/// A letter, with y upwards.
#[derive(Default)]
pub(super) struct Glyph {
    pub(super) outline: Vec<Segment>,
    pub(super) advance: f32,
    /// How many of our units there are in one of its font's.
    unit: f32,
    /// Where the outline has come to.
    pen: Point,
}

pub(super) enum Segment {
    Move(Point),
    Line(Point),
    Curve([Point; 3]),
}

pub(super) struct Glyphs<'a> {
    fonts: Vec<[&'a [u8]; 2]>,
}

impl<'a> Glyphs<'a> {
    pub(super) fn new(more: &[[&'a [u8]; 2]]) -> Self {
        Self { fonts: [&[[TEXT_FONT, BOLD_FONT]], more].concat() }
    }

    /// A letter that no font has is a box.
    pub(super) fn glyph(&self, letter: char, weight: Weight) -> Glyph {
        let mut files = self.fonts.iter().map(|pair| pair[usize::from(weight == Weight::Bold)]);
        let glyph = files.find_map(|file| Glyph::in_own_font(file, letter));
        #[cfg(feature = "system-fonts")]
        let glyph = glyph.or_else(|| Glyph::borrowed(letter, weight));
        glyph.unwrap_or_else(Glyph::empty_box)
    }
}

impl Glyph {
    /// A character of a general's name, which is centred on the baseline.
    pub(super) fn brushed(character: char) -> Self {
        Self::in_own_font(BRUSH_FONT, character).unwrap_or_else(Self::empty_box)
    }

    /// Reading only the tables that the game's own fonts need keeps the web page small.
    fn in_own_font(file: &[u8], letter: char) -> Option<Self> {
        let face = RawFace::parse(file, 0).ok()?;
        let table = |tag| face.table(Tag::from_bytes(tag));
        let maps = cmap::Table::parse(table(b"cmap")?)?.subtables.into_iter();
        let mut ids = maps.filter(|map| map.is_unicode()).map(|map| map.glyph_index(letter.into()));
        let id: GlyphId = ids.find_map(|id| id.filter(|id| id.0 != 0))?;
        let head = head::Table::parse(table(b"head")?)?;
        let count = maxp::Table::parse(table(b"maxp")?)?.number_of_glyphs;
        let metrics = hhea::Table::parse(table(b"hhea")?)?.number_of_metrics;
        let advance = hmtx::Table::parse(metrics, count, table(b"hmtx")?)?.advance(id)?;
        let mut glyph = Self::blank(advance, head.units_per_em);
        // A space has no outline, which counts as an error.
        if let Some(outlines) = table(b"CFF ") {
            let _ = cff::Table::parse(outlines)?.outline(id, &mut glyph);
        } else {
            let places = loca::Table::parse(count, head.index_to_location_format, table(b"loca")?)?;
            glyf::Table::parse(places, table(b"glyf")?)?.outline(id, &mut glyph);
        }
        Some(glyph)
    }

    #[cfg(feature = "system-fonts")]
    fn borrowed(letter: char, weight: Weight) -> Option<Self> {
        let font = crate::system_fonts::SystemFonts::installed().with_letter(letter, weight)?;
        let face = font.face(weight)?;
        let id = face.glyph_index(letter)?;
        let mut glyph = Self::blank(face.glyph_hor_advance(id)?, face.units_per_em());
        face.outline_glyph(id, &mut glyph);
        Some(glyph)
    }

    fn empty_box() -> Self {
        let mut glyph = Self::blank(800, EM as u16);
        // The inner edge runs the other way round, which leaves a hole.
        for [left, right, bottom, top] in [[90.0, 710.0, 0.0, 720.0], [660.0, 140.0, 50.0, 670.0]] {
            glyph.move_to(left, bottom);
            for [x, y] in [[right, bottom], [right, top], [left, top]] {
                glyph.line_to(x, y);
            }
        }
        glyph
    }

    fn blank(advance: u16, em: u16) -> Self {
        let unit = EM / f32::from(em);
        Self { advance: (unit * f32::from(advance)).round(), unit, ..Self::default() }
    }

    fn go_to(&mut self, x: f32, y: f32) -> Point {
        self.pen = [x, y];
        self.pen.map(|length| (length * self.unit).round())
    }
}

impl OutlineBuilder for Glyph {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.go_to(x, y);
        self.outline.push(Segment::Move(to));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.go_to(x, y);
        self.outline.push(Segment::Line(to));
    }

    /// PDF has only cubic curves.
    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let pulled = |[x, y]: Point| [(x + 2.0 * x1) / 3.0, (y + 2.0 * y1) / 3.0];
        let (first, second) = (pulled(self.pen), pulled([x, y]));
        self.curve_to(first[0], first[1], second[0], second[1], x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let points = [self.go_to(x1, y1), self.go_to(x2, y2), self.go_to(x, y)];
        self.outline.push(Segment::Curve(points));
    }

    /// Filling closes it.
    fn close(&mut self) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_general_needs_no_font_but_our_own() {
        let corners_of_box = Glyph::empty_box().outline.len();
        assert!("赵云黄忠".chars().all(|one| Glyph::brushed(one).outline.len() > corners_of_box));
    }
}
