//! Drawing a vehicle in its own terms. A place is so far ahead of its middle and so far aside, and
//! whatever is drawn on one side is mirrored on the other.

use wiggleroom_core::Direction;

use crate::shape::{add, rounded, towards};
use crate::{Colour, Point, Shape};

/// A corner of an outline: ahead, aside, and how far from it the rounding begins.
pub(super) type Corner = (f32, f32, f32);

/// In a cell of fewer pixels, the trim is left off.
const SMALLEST_WITH_TRIM: f32 = 22.0;

pub(super) struct Sprayer<'a> {
    pub(super) centre: Point,
    pub(super) heading: Direction,
    /// Half of the vehicle's length.
    pub(super) nose: f32,
    pub(super) paint: Colour,
    /// The pixels in the side of a cell.
    pub(super) pixels: f32,
    /// What the vehicle's pose does to a colour.
    pub(super) light: &'a dyn Fn(Colour) -> Colour,
    pub(super) shapes: &'a mut Vec<Shape>,
}

impl Sprayer<'_> {
    pub(super) fn has_trim(&self) -> bool {
        self.pixels >= SMALLEST_WITH_TRIM
    }

    fn fill(&mut self, corners: impl Iterator<Item = Corner>, drop: f32, colour: Colour) {
        let centre = add(self.centre, [0.0, drop]);
        let place = |(ahead, aside, cut)| (towards(centre, self.heading, ahead, aside), cut);
        let corners: Vec<_> = corners.map(place).collect();
        let colour = if colour.0[3] == 255 { (self.light)(colour) } else { colour };
        self.shapes.push(Shape::polygon(rounded(&corners, self.pixels), colour));
    }

    /// A convex panel across the middle, from one side of its outline, front to back. It is drawn
    /// lower on the screen by `drop`.
    pub(super) fn dropped(&mut self, side: &[Corner], drop: f32, colour: Colour) {
        let other = side.iter().rev().filter(|corner| corner.1 != 0.0);
        let other = other.map(|&(ahead, aside, cut)| (ahead, -aside, cut));
        self.fill(side.iter().copied().chain(other), drop, colour);
    }

    pub(super) fn panel(&mut self, side: &[Corner], colour: Colour) {
        self.dropped(side, 0.0, colour);
    }

    /// A rectangle across the middle, from its front to its back.
    pub(super) fn plate(&mut self, [front, back]: [f32; 2], aside: f32, cut: f32, colour: Colour) {
        self.panel(&[(front, aside, cut), (back, aside, cut)], colour);
    }

    /// A panel that stands above what is round it: it has a dark side, and a gleam on its far edge.
    pub(super) fn raised(&mut self, side: &[Corner], height: f32, colour: Colour) {
        if self.has_trim() {
            self.dropped(side, height, colour.darker(0.36));
            self.dropped(side, -0.014, colour.lighter(0.4));
        }
        self.panel(side, colour);
    }

    /// A convex panel on each side, from its whole outline.
    pub(super) fn pair(&mut self, outline: &[Corner], colour: Colour) {
        for side in [1.0, -1.0] {
            let corners = outline.iter().map(|&(ahead, aside, cut)| (ahead, side * aside, cut));
            self.fill(corners, 0.0, colour);
        }
    }

    /// A rectangle on each side.
    pub(super) fn strips(&mut self, ahead: [f32; 2], aside: [f32; 2], cut: f32, colour: Colour) {
        let corners = [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(x, y)| (ahead[x], aside[y], cut));
        self.pair(&corners, colour);
    }
}
