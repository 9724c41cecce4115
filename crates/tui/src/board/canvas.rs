//! A picture of half-character pixels, with letters over it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use wiggleroom_art::Colour;
use wiggleroom_core::text;

use super::fit::{Fit, Pixel};
use crate::colours::rgb;
use crate::page::{bold, width_of};

pub(super) fn add(pixel: Pixel, offset: Pixel) -> Pixel {
    [pixel[0] + offset[0], pixel[1] + offset[1]]
}

/// The pixels of a rectangle that has grown by the same amount on every side.
pub(super) fn pixels_in(corner: Pixel, size: Pixel, growth: i32) -> impl Iterator<Item = Pixel> {
    let range = move |axis: usize| corner[axis] - growth..corner[axis] + size[axis] + growth;
    range(1).flat_map(move |y| range(0).map(move |x| [x, y]))
}

pub(super) struct Canvas {
    area: Rect,
    /// The pixel at its top left.
    first: Pixel,
    /// Nothing where the page shows through.
    pixels: Vec<Option<Colour>>,
    words: Vec<(Pixel, String, Style)>,
}

impl Canvas {
    pub(super) fn new(fit: Fit) -> Self {
        let area = fit.area();
        let pixels = vec![None; 2 * area.area() as usize];
        Self { area, first: fit.view().0, pixels, words: Vec::new() }
    }

    fn index(&self, pixel: Pixel) -> Option<usize> {
        let [x, y] = [pixel[0] - self.first[0], pixel[1] - self.first[1]];
        let (width, height) = (i32::from(self.area.width), 2 * i32::from(self.area.height));
        ((0..width).contains(&x) && (0..height).contains(&y)).then(|| (y * width + x) as usize)
    }

    pub(super) fn get(&self, pixel: Pixel) -> Option<Colour> {
        self.pixels[self.index(pixel)?]
    }

    pub(super) fn set(&mut self, pixel: Pixel, colour: impl Into<Option<Colour>>) {
        if let Some(index) = self.index(pixel) {
            self.pixels[index] = colour.into();
        }
    }

    /// Writes in the characters from this pixel's on, against the colour of their upper halves.
    pub(super) fn write(&mut self, start: Pixel, words: &str, style: Style) {
        self.words.push((start, text::printable(words), style));
    }

    pub(super) fn write_centred(&mut self, [x, y]: Pixel, words: &str, colour: Colour) {
        self.write([x - i32::from(width_of(words)) / 2, y], words, bold(colour));
    }

    pub(super) fn underline_last(&mut self) {
        if let Some((.., style)) = self.words.last_mut() {
            *style = style.add_modifier(Modifier::UNDERLINED);
        }
    }

    pub(super) fn show(&self, buffer: &mut Buffer) {
        let (area, width) = (self.area, usize::from(self.area.width));
        for (index, position) in area.positions().enumerate() {
            let Some(cell) = buffer.cell_mut(position) else { continue };
            let upper = index + index / width * width;
            let [upper, lower] =
                [upper, upper + width].map(|index| self.pixels[index].map_or(cell.bg, rgb));
            cell.set_char(if upper == lower { ' ' } else { '▀' }).set_fg(upper).set_bg(lower);
        }
        for (number, (start, words, style)) in self.words.iter().enumerate() {
            // Half of a wide character cannot show, and would hide the arrow that is written on it.
            let is_wide = usize::from(width_of(words)) > words.chars().count();
            let overlaps = |(at, later, _): &(Pixel, String, Style)| {
                at[1] >> 1 == start[1] >> 1
                    && (1 - i32::from(width_of(later))..width_of(words).into())
                        .contains(&(at[0] - start[0]))
            };
            if is_wide && self.words[number + 1..].iter().any(overlaps) {
                continue;
            }
            let Some(index) = self.index(*start) else { continue };
            let (x, y) = (area.x + (index % width) as u16, area.y + (index / width / 2) as u16);
            let end = area.right().min(x + width_of(words));
            for x in x..end {
                let cell = &mut buffer[(x, y)];
                if [" ", "▀"].contains(&cell.symbol()) {
                    cell.bg = cell.fg;
                }
            }
            buffer.set_stringn(x, y, words, usize::from(end - x), *style);
        }
    }
}
