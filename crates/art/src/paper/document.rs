//! Text and shapes as PDF. Lengths are in points, from a page's top left corner.
//!
//! The letters that are used go into Type 3 fonts, each with a map back to Unicode. So they may come
//! from any number of fonts, none of which has to be cut down, and they can be searched and copied.

use pdf_writer::types::{LineCapStyle, LineJoinStyle, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Finish, Name, Pdf, Ref, Str, TextStr};

use super::glyphs::{EM, Glyph, Glyphs, Segment};
use crate::weight::Weight;
use crate::{Colour, Point, Rect, Shape};

/// A4.
pub(super) const PAGE: Point = [595.0, 842.0];

const LETTERS_IN_FONT: usize = 256;

/// How a text is set.
#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub(super) size: f32,
    pub(super) weight: Weight,
    pub(super) colour: Colour,
}

/// Shapes that are stored once, however often they are drawn.
#[derive(Clone, Copy)]
pub(super) struct Figure(usize);

pub(super) struct Document<'a> {
    pdf: Pdf,
    last_id: Ref,
    glyphs: Glyphs<'a>,
    /// A letter's place here gives its font and its code in that.
    letters: Vec<(char, Weight, Glyph)>,
    figures: Vec<Ref>,
    pages: Vec<Content>,
    /// The page that is drawn on.
    pub(super) page: usize,
}

impl<'a> Document<'a> {
    pub(super) fn new(glyphs: Glyphs<'a>) -> Self {
        let (letters, figures, pages) = Default::default();
        let mut document = Self {
            pdf: Pdf::new(),
            last_id: Ref::new(1),
            glyphs,
            letters,
            figures,
            pages,
            page: 0,
        };
        document.pdf.set_binary_marker(b"WgRm");
        document.add_page();
        document
    }

    pub(super) fn add_page(&mut self) {
        self.page = self.pages.len();
        self.pages.push_mut(Content::new()).transform([1.0, 0.0, 0.0, -1.0, 0.0, PAGE[1]]);
    }

    fn code(&mut self, letter: char, weight: Weight) -> usize {
        let known = self.letters.iter().position(|one| (one.0, one.1) == (letter, weight));
        known.unwrap_or_else(|| {
            self.letters.push((letter, weight, self.glyphs.glyph(letter, weight)));
            self.letters.len() - 1
        })
    }

    fn codes(&mut self, text: &str, weight: Weight) -> Vec<usize> {
        text.chars().map(|letter| self.code(letter, weight)).collect()
    }

    pub(super) fn width(&mut self, text: &str, pen: Pen) -> f32 {
        let codes = self.codes(text, pen.weight);
        codes.into_iter().map(|code| self.letters[code].2.advance).sum::<f32>() * pen.size / EM
    }

    /// Writes from a point on the baseline, and gives the point where it ends.
    pub(super) fn write(&mut self, [x, y]: Point, text: &str, pen: Pen) -> Point {
        let codes = self.codes(text, pen.weight);
        let page = &mut self.pages[self.page];
        let [red, green, blue] = shares(pen.colour);
        page.set_fill_rgb(red, green, blue).begin_text();
        page.set_text_matrix([1.0, 0.0, 0.0, -1.0, short(x), short(y)]);
        for run in codes.chunk_by(|one, next| one / LETTERS_IN_FONT == next / LETTERS_IN_FONT) {
            let bytes: Vec<u8> = run.iter().map(|&code| code as u8).collect();
            page.set_font(Name(name('F', run[0] / LETTERS_IN_FONT).as_bytes()), pen.size);
            page.show(Str(&bytes));
        }
        page.end_text();
        [x + self.width(text, pen), y]
    }

    /// Stores shapes that lie within these bounds. Their text is only drawn, so that the labels in
    /// pictures do not get among the moves when those are copied.
    pub(super) fn figure(&mut self, shapes: &[Shape], bounds: Rect) -> Figure {
        let (content, id) = (self.drawn(shapes, Content::new()).finish(), self.last_id.bump());
        let Rect { min: [left, top], max: [right, bottom] } = bounds.grown(1.0);
        let mut form = self.pdf.form_xobject(id, &content);
        form.bbox(pdf_writer::Rect::new(left, top, right, bottom)).resources();
        self.figures.push(id);
        Figure(self.figures.len() - 1)
    }

    /// Draws a figure with its origin at a point, and so many points to its unit.
    pub(super) fn place(&mut self, Figure(index): Figure, at: Point, scale: f32) {
        let page = self.pages[self.page].save_state().transform(placing(at, scale));
        page.x_object(Name(name('X', index).as_bytes())).restore_state();
    }

    /// The same for shapes that are needed only once.
    pub(super) fn draw(&mut self, shapes: &[Shape], at: Point, scale: f32) {
        let mut page = std::mem::replace(&mut self.pages[self.page], Content::with_capacity(0));
        page.save_state().transform(placing(at, scale));
        self.pages[self.page] = self.drawn(shapes, page);
        self.pages[self.page].restore_state();
    }

    /// Colours are taken as opaque. Paper has no grain and no photo.
    fn drawn(&mut self, shapes: &[Shape], mut content: Content) -> Content {
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        for shape in shapes {
            match shape {
                Shape::Rect { rect, radius, colour, .. } => {
                    fill(&mut content, &Vec::from_iter(rect.outline(*radius)), *colour);
                }
                Shape::Patch { rect, colour } => fill(&mut content, &rect.corners(), *colour),
                Shape::Polygon { points, colour } => fill(&mut content, points, *colour),
                Shape::Line { points, width, colour } => {
                    let [red, green, blue] = shares(*colour);
                    content.set_stroke_rgb(red, green, blue).set_line_width(short(*width));
                    join(&mut content, points).stroke();
                }
                &Shape::Text { centre: [x, y], size, ref text, colour } => {
                    let width = self.width(text, Pen { size, weight: Weight::Bold, colour });
                    let ([red, green, blue], unit) = (shares(colour), size / EM);
                    let (x, y) = (x - width / 2.0, y + Shape::BASELINE * size);
                    content.set_fill_rgb(red, green, blue).save_state();
                    content.transform([unit, 0.0, 0.0, -unit, x, y]);
                    for code in self.codes(text, Weight::Bold) {
                        let glyph = &self.letters[code].2;
                        trace(&mut content, glyph);
                        content.transform(placing([glyph.advance, 0.0], 1.0));
                    }
                    content.restore_state();
                }
                &Shape::Brush { centre: [x, y], size, character, colour } => {
                    let (glyph, unit) = (Glyph::brushed(character), size / EM);
                    let [red, green, blue] = shares(colour);
                    content.set_fill_rgb(red, green, blue).save_state();
                    content.transform([unit, 0.0, 0.0, -unit, x - unit * glyph.advance / 2.0, y]);
                    trace(&mut content, &glyph);
                    content.restore_state();
                }
                Shape::Grain { .. } | Shape::Picture { .. } => {}
            }
        }
        content
    }

    pub(super) fn finish(self, title: &str) -> String {
        let Self { mut pdf, mut last_id, letters, figures, pages, .. } = self;
        let fonts = letters.chunks(LETTERS_IN_FONT).map(|all| font(&mut pdf, &mut last_id, all));
        let fonts: Vec<Ref> = fonts.collect();
        let (tree, mut kids) = (last_id.bump(), Vec::new());
        for content in pages {
            let (page, stream) = (last_id.bump(), last_id.bump());
            pdf.stream(stream, &content.finish());
            pdf.page(page).parent(tree).contents(stream);
            kids.push(page);
        }
        let mut pages = pdf.pages(tree);
        pages.media_box(pdf_writer::Rect::new(0.0, 0.0, PAGE[0], PAGE[1]));
        pages.count(kids.len() as i32).kids(kids);
        let mut resources = pages.resources();
        for (key, initial, ids) in [("Font", 'F', fonts), ("XObject", 'X', figures)] {
            let mut named = resources.insert(Name(key.as_bytes())).dict();
            for (index, id) in ids.into_iter().enumerate() {
                named.pair(Name(name(initial, index).as_bytes()), id);
            }
        }
        resources.finish();
        pages.finish();
        pdf.catalog(last_id.bump()).pages(tree);
        pdf.document_info(last_id.bump()).title(TextStr(title));
        String::from_utf8(pdf.finish()).expect("strings that are not ASCII are written in hex")
    }
}

fn font(pdf: &mut Pdf, last_id: &mut Ref, letters: &[(char, Weight, Glyph)]) -> Ref {
    // No letter of a sane font reaches further.
    let [left, bottom, right, top] = [-EM, -EM / 2.0, 3.0 * EM, 1.5 * EM];
    let system = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };
    let (mut unicode, mut drawings) =
        (UnicodeCmap::<u8>::new(Name(b"Letters"), system), Vec::new());
    for (code, (letter, _, glyph)) in letters.iter().enumerate() {
        let (mut content, id) = (Content::with_capacity(0), last_id.bump());
        content.start_shape_glyph(glyph.advance, left, bottom, right, top);
        trace(&mut content, glyph);
        pdf.stream(id, &content.finish());
        unicode.pair(code as u8, *letter);
        drawings.push((name('g', code), id));
    }
    let (id, map) = (last_id.bump(), last_id.bump());
    pdf.stream(map, &unicode.finish());
    let mut font = pdf.type3_font(id);
    font.bbox(pdf_writer::Rect::new(left, bottom, right, top)).matrix(placing([0.0; 2], 1.0 / EM));
    font.first_char(0).last_char((letters.len() - 1) as u8).to_unicode(map);
    font.widths(letters.iter().map(|(.., glyph)| glyph.advance));
    let named = || drawings.iter().map(|(name, id)| (Name(name.as_bytes()), *id));
    font.char_procs().pairs(named());
    font.encoding_custom().differences().consecutive(0, named().map(|(name, _)| name));
    id
}

fn name(initial: char, index: usize) -> String {
    format!("{initial}{index}")
}

fn placing([x, y]: Point, scale: f32) -> [f32; 6] {
    [scale, 0.0, 0.0, scale, short(x), short(y)]
}

/// With no more digits than a printer can use.
fn short(number: f32) -> f32 {
    (number * 1000.0).round() / 1000.0
}

fn shares(Colour([red, green, blue, _]): Colour) -> [f32; 3] {
    [red, green, blue].map(|part| short(f32::from(part) / 255.0))
}

fn join<'c>(content: &'c mut Content, points: &[Point]) -> &'c mut Content {
    for (index, [x, y]) in points.iter().map(|point| point.map(short)).enumerate() {
        if index == 0 {
            content.move_to(x, y)
        } else {
            content.line_to(x, y)
        };
    }
    content
}

fn fill(content: &mut Content, points: &[Point], colour: Colour) {
    let [red, green, blue] = shares(colour);
    join(content.set_fill_rgb(red, green, blue), points).fill_nonzero();
}

fn trace(content: &mut Content, glyph: &Glyph) {
    for segment in &glyph.outline {
        match *segment {
            Segment::Move([x, y]) => content.move_to(x, y),
            Segment::Line([x, y]) => content.line_to(x, y),
            Segment::Curve([[x1, y1], [x2, y2], [x, y]]) => content.cubic_to(x1, y1, x2, y2, x, y),
        };
    }
    if !glyph.outline.is_empty() {
        content.fill_nonzero();
    }
}
