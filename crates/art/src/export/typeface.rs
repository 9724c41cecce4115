//! Letters as outlines: from our own bold font, or else from one of the system's.

use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder};

use crate::BOLD_FONT;
use crate::system_fonts::SystemFonts;
use crate::weight::Weight;

#[derive(Clone)]
pub(super) struct Typeface<'a> {
    own: Face<'static>,
    system: &'a SystemFonts,
}

/// A letter, measured in ems, with y upwards.
pub(super) struct Glyph {
    pub(super) outline: Option<Path>,
    pub(super) advance: f32,
}

impl<'a> Typeface<'a> {
    pub(super) fn new(system: &'a SystemFonts) -> Self {
        Self { own: Face::parse(BOLD_FONT, 0).expect("the built-in font is whole"), system }
    }

    /// A letter that no font has is a box.
    pub(super) fn glyph(&self, letter: char) -> Glyph {
        let borrowed = || {
            let font = self.system.with_letter(letter, Weight::Bold)?;
            Some(Glyph::of(&font.face(Weight::Bold)?, letter))
        };
        let is_missing = self.own.glyph_index(letter).is_none();
        is_missing.then(borrowed).flatten().unwrap_or_else(|| Glyph::of(&self.own, letter))
    }
}

impl Glyph {
    pub(super) fn of(face: &Face<'_>, letter: char) -> Self {
        let glyph = face.glyph_index(letter).unwrap_or_default();
        let unit = f32::from(face.units_per_em()).recip();
        let mut outline = Outline(PathBuilder::new());
        face.outline_glyph(glyph, &mut outline);
        Self {
            outline: outline
                .0
                .finish()
                .and_then(|path| path.transform(Transform::from_scale(unit, unit))),
            advance: unit * f32::from(face.glyph_hor_advance(glyph).unwrap_or(0)),
        }
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    fn samples() -> SystemFonts {
        SystemFonts::in_folder(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fonts"))
    }

    fn outline(fonts: &SystemFonts, letter: char) -> Path {
        Typeface::new(fonts).glyph(letter).outline.unwrap()
    }

    #[test]
    fn a_letter_that_we_lack_is_the_systems_at_the_same_size() {
        let glyph = Typeface::new(&samples()).glyph('曹');
        assert_eq!((glyph.advance, glyph.outline.unwrap().bounds().width()), (1.0, 0.75));
    }

    #[test]
    fn our_own_letters_stay_ours_and_one_that_nobody_has_is_a_box() {
        let none = SystemFonts::in_folder("no such folder");
        assert_eq!(outline(&samples(), 'A'), outline(&none, 'A'));
        assert_eq!(outline(&samples(), '한'), outline(&none, '曹'));
    }
}
