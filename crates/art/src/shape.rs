//! The shapes that a scene is made of. Lengths are in cells, from the board's top left corner.

use std::f32::consts::FRAC_PI_2;

use wiggleroom_core::{Cell, Direction, Size};

use crate::Colour;

/// Across and down.
pub type Point = [f32; 2];

/// An upright rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    /// Its top left corner.
    pub min: Point,
    /// Its bottom right corner.
    pub max: Point,
}

/// Something to draw. Later shapes cover earlier ones.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A filled rectangle with round corners.
    Rect {
        /// Where.
        rect: Rect,
        /// The radius of the corners.
        radius: f32,
        /// Its colour.
        colour: Colour,
        /// The width over which its edge fades out; 0 for a crisp one.
        blur: f32,
    },
    /// A line through some points, with round ends and joints.
    Line {
        /// The points.
        points: Vec<Point>,
        /// How thick it is.
        width: f32,
        /// Its colour.
        colour: Colour,
    },
    /// Text in [`BOLD_FONT`](crate::BOLD_FONT).
    Text {
        /// Its centre.
        centre: Point,
        /// The font's size.
        size: f32,
        /// What it says.
        text: String,
        /// Its colour.
        colour: Colour,
    },
    /// A part of the player's picture.
    Picture {
        /// Where.
        rect: Rect,
        /// The radius of the corners.
        radius: f32,
        /// Which part, with the whole picture reaching from 0 to 1.
        part: Rect,
    },
}

impl Shape {
    /// How far below its centre text stands, as a share of its size.
    pub const BASELINE: f32 = 0.364;

    pub(crate) fn rect(rect: Rect, radius: f32, colour: Colour) -> Self {
        Self::Rect { rect, radius, colour, blur: 0.0 }
    }

    pub(crate) fn disc(centre: Point, radius: f32, colour: Colour) -> Self {
        Self::rect(Rect { min: centre, max: centre }.grown(radius), radius, colour)
    }

    pub(crate) fn line(points: impl Into<Vec<Point>>, width: f32, colour: Colour) -> Self {
        Self::Line { points: points.into(), width, colour }
    }

    pub(crate) fn text(centre: Point, size: f32, text: &str, colour: Colour) -> Self {
        Self::Text { centre, size, text: text.into(), colour }
    }
}

impl Rect {
    /// The rectangle over the cells from this corner.
    pub fn of_cells(corner: Cell, size: Size) -> Self {
        let min = point(corner);
        Self { min, max: add(min, [size.width as f32, size.height as f32]) }
    }

    pub(crate) fn of_cell(cell: Cell) -> Self {
        Self::of_cells(cell, Size::new(1, 1))
    }

    /// Its width and height.
    pub fn size(self) -> Point {
        [self.max[0] - self.min[0], self.max[1] - self.min[1]]
    }

    /// Its middle.
    pub fn centre(self) -> Point {
        add(self.min, scale(self.size(), 0.5))
    }

    /// Larger by this much on every side.
    pub fn grown(self, margin: f32) -> Self {
        self.inset([-margin, -margin])
    }

    pub(crate) fn inset(self, margin: Point) -> Self {
        Self { min: add(self.min, margin), max: add(self.max, scale(margin, -1.0)) }
    }

    pub(crate) fn moved(self, by: Point) -> Self {
        Self { min: add(self.min, by), max: add(self.max, by) }
    }
}

pub(crate) fn point(cell: Cell) -> Point {
    [cell.column as f32, cell.row as f32]
}

pub(crate) fn add(a: Point, b: Point) -> Point {
    [a[0] + b[0], a[1] + b[1]]
}

pub(crate) fn scale(point: Point, factor: f32) -> Point {
    point.map(|length| length * factor)
}

/// The point that lies `ahead` of another in a direction, and `aside` to the right of that.
pub(crate) fn towards(from: Point, direction: Direction, ahead: f32, aside: f32) -> Point {
    let [x, y] = point(direction.offset());
    add(from, [x * ahead - y * aside, y * ahead + x * aside])
}

/// Part of a circle. Angles are in quarter turns, clockwise from the right.
pub(crate) fn arc(centre: Point, radius: f32, from: f32, to: f32) -> impl Iterator<Item = Point> {
    const PIECES: u8 = 10;
    (0..=PIECES).map(move |piece| {
        let angle = (from + (to - from) * f32::from(piece) / f32::from(PIECES)) * FRAC_PI_2;
        add(centre, scale([angle.cos(), angle.sin()], radius))
    })
}
