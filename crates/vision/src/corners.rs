//! Where a board lies in an image.

use serde::{Deserialize, Serialize};

/// A place in an image, in pixels from the top left corner of its first pixel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    /// To the right.
    pub x: f32,
    /// Downwards.
    pub y: f32,
}

impl Point {
    fn distance(self, other: Self) -> f32 {
        (self.x - other.x).hypot(self.y - other.y)
    }
}

/// From one fraction of a width or a height to another.
pub(crate) type Span = [f32; 2];

/// The outer corners of a board's cells, without its frame: clockwise from the top left.
/// Stored drafts hold them in this shape.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Corners(pub [Point; 4]);

impl Corners {
    /// The corners of an upright rectangle.
    pub fn upright(left: f32, top: f32, right: f32, bottom: f32) -> Self {
        let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
        Self(corners.map(|(x, y)| Point { x, y }))
    }

    /// Whether they go clockwise round a convex shape, as those of a board in a photo do.
    pub fn is_convex(&self) -> bool {
        (0..4).all(|first| {
            let [a, b, c] = [0, 1, 2].map(|next| self.0[(first + next) % 4]);
            (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x) > 0.0
        })
    }

    /// The place that lies these fractions across and down the board, in true perspective.
    pub fn at(&self, across: f32, down: f32) -> Point {
        self.projection()(across, down)
    }

    /// The corners of what lies between these fractions across and down. They may reach outside.
    pub(crate) fn part(&self, [left, right]: Span, [top, bottom]: Span) -> Self {
        let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
        Self(corners.map(|(across, down)| self.at(across, down)))
    }

    /// The mean lengths of its sides: across, and down.
    pub(crate) fn sides(&self) -> [f32; 2] {
        let [a, b, c, d] = self.0;
        [(a.distance(b) + d.distance(c)) / 2.0, (a.distance(d) + b.distance(c)) / 2.0]
    }

    /// How far the corner that differs most lies from its like.
    pub(crate) fn distance(&self, other: &Self) -> f32 {
        self.0.iter().zip(other.0).map(|(own, other)| own.distance(other)).fold(0.0, f32::max)
    }

    /// The projective map from the unit square (Heckbert, 1989).
    pub(crate) fn projection(&self) -> impl Fn(f32, f32) -> Point + use<> {
        let [a, b, c, d] = self.0;
        let (skew_x, skew_y) = (a.x - b.x + c.x - d.x, a.y - b.y + c.y - d.y);
        let area = (b.x - c.x) * (d.y - c.y) - (d.x - c.x) * (b.y - c.y);
        let g = (skew_x * (d.y - c.y) - (d.x - c.x) * skew_y) / area;
        let h = ((b.x - c.x) * skew_y - skew_x * (b.y - c.y)) / area;
        move |u, v| {
            let depth = g * u + h * v + 1.0;
            let along =
                |a: f32, b: f32, d: f32| ((b - a + g * b) * u + (d - a + h * d) * v + a) / depth;
            Point { x: along(a.x, b.x, d.x), y: along(a.y, b.y, d.y) }
        }
    }
}
