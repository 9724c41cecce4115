//! The shapes that a scene is made of. Lengths are in cells, from the board's top left corner.

use std::f32::consts::FRAC_PI_2;

use wiggleroom_core::{Cell, Direction, Size};

use crate::{Colour, Grain};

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
    /// A filled rectangle whose edges are put on whole pixels, so that many can lie side by side.
    Patch {
        /// Where.
        rect: Rect,
        /// Its colour.
        colour: Colour,
    },
    /// A filled convex polygon.
    Polygon {
        /// Its corners, either way round.
        points: Vec<Point>,
        /// Its colour.
        colour: Colour,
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
    /// A character of a general's name, in [`BRUSH_FONT`](crate::BRUSH_FONT).
    Brush {
        /// Its centre.
        centre: Point,
        /// The font's size.
        size: f32,
        /// Which it is.
        character: char,
        /// Its colour.
        colour: Colour,
    },
    /// The grain of wood, over what is already there.
    Grain {
        /// The corners of a convex polygon, whose edge is not smoothed.
        points: Vec<Point>,
        /// How it lies.
        grain: Grain,
        /// How strongly it shows, from 0 to 1.
        opacity: f32,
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
    pub(crate) const BASELINE: f32 = 0.364;

    pub(crate) fn rect(rect: Rect, radius: f32, colour: Colour) -> Self {
        Self::Rect { rect, radius, colour, blur: 0.0 }
    }

    pub(crate) fn disc(centre: Point, radius: f32, colour: Colour) -> Self {
        Self::rect(Rect { min: centre, max: centre }.grown(radius), radius, colour)
    }

    pub(crate) fn line(points: impl Into<Vec<Point>>, width: f32, colour: Colour) -> Self {
        Self::Line { points: points.into(), width, colour }
    }

    pub(crate) fn polygon(points: impl IntoIterator<Item = Point>, colour: Colour) -> Self {
        Self::Polygon { points: points.into_iter().collect(), colour }
    }

    /// A line once round a rectangle with round corners.
    pub(crate) fn frame(rect: Rect, radius: f32, width: f32, colour: Colour) -> Self {
        let mut points: Vec<Point> = rect.outline(radius).collect();
        points.push(points[0]);
        points.dedup_by(|one, other| distance(*one, *other) < 1e-4);
        Self::line(points, width, colour)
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
    pub(crate) fn grown(self, margin: f32) -> Self {
        self.inset([-margin, -margin])
    }

    pub(crate) fn inset(self, margin: Point) -> Self {
        Self { min: add(self.min, margin), max: add(self.max, scale(margin, -1.0)) }
    }

    /// Its edge, clockwise, with the corners rounded.
    pub(crate) fn outline(self, radius: f32) -> impl Iterator<Item = Point> {
        let radius = self.size().into_iter().fold(radius, |radius, side| radius.min(side / 2.0));
        let Self { min: [left, top], max: [right, bottom] } = self.grown(-radius);
        let corners = [
            ([right, bottom], 0.0),
            ([left, bottom], 1.0),
            ([left, top], 2.0),
            ([right, top], 3.0),
        ];
        corners.into_iter().flat_map(move |(centre, from)| arc(centre, radius, from, from + 1.0))
    }

    pub(crate) fn corners(self) -> [Point; 4] {
        [self.min, [self.max[0], self.min[1]], self.max, [self.min[0], self.max[1]]]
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

/// The head of an arrow.
pub(crate) fn chevron(
    tip: Point,
    direction: Direction,
    size: f32,
    width: f32,
    colour: Colour,
) -> Shape {
    Shape::line(
        [towards(tip, direction, -size, -size), tip, towards(tip, direction, -size, size)],
        width,
        colour,
    )
}

fn distance(a: Point, b: Point) -> f32 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

fn between(from: Point, to: Point, share: f32) -> Point {
    add(scale(from, 1.0 - share), scale(to, share))
}

/// A polygon with a curve in place of each corner, which begins the given length from it. Curves
/// have as many points as they need where a cell has this many pixels.
pub(crate) fn rounded(corners: &[(Point, f32)], pixels: f32) -> Vec<Point> {
    let mut points = Vec::new();
    for (index, &(corner, cut)) in corners.iter().enumerate() {
        let [from, to] = [corners.len() - 1, 1].map(|onwards| {
            let (next, next_cut) = corners[(index + onwards) % corners.len()];
            between(corner, next, cut / distance(corner, next).max(cut + next_cut))
        });
        let pieces = (cut * pixels).sqrt().ceil().clamp(1.0, 10.0) as u8;
        points.extend((0..=pieces).map(|piece| {
            let share = f32::from(piece) / f32::from(pieces);
            between(between(from, corner, share), between(corner, to, share), share)
        }));
    }
    // An edge without length has no direction, which smoothing its pixels needs.
    let is_same = |one: &mut Point, other: &mut Point| distance(*one, *other) < 1e-3;
    points.dedup_by(is_same);
    let mut first = points[0];
    points.pop_if(|last| is_same(last, &mut first));
    points
}
