//! Where cars stand: asphalt with bays, a lane to the exit, and planters where there are walls.

use wiggleroom_core::{Cell, Direction, Floor};

use crate::shape::{add, chevron, scale};
use crate::{Colour, Exit, Palette, Point, Rect, Scene, Shape};

const LEAVES: Colour = Colour::hex(0x4d9463);
/// How many cells deep a bay is.
const BAY: i32 = 2;

impl Scene<'_> {
    /// Lighter than a tray's floor, so that tyres and shadows show on it.
    pub(crate) fn asphalt(&self) -> Colour {
        let pale = if self.is_wood() { 0x9a7450 } else { 0x6d6a8c };
        self.style.palette.floor.mix(Colour::hex(pale), 0.37)
    }

    pub(crate) fn kerb(&self) -> Colour {
        self.style.palette.rim.mix(self.style.palette.page, 0.15).lighter(0.3)
    }

    /// Bays along the top and the bottom, as far as the lane lets them reach.
    pub(crate) fn bays(&self, shapes: &mut Vec<Shape>) {
        let size = self.board.size();
        let (width, height) = (size.width as i32, size.height as i32);
        let paint = self.asphalt().lighter(0.26);
        let lane = self.exit().map_or((height - 1) / 2, |exit| exit.target.min[1] as i32);
        let (upper, lower) = (lane.min(BAY), (lane + 1).max(height - BAY));
        for column in 1..width {
            let at = |row: i32| [column as f32, row as f32];
            let mut line =
                |from: Point, to: Point| shapes.push(Shape::line([from, to], 0.035, paint));
            for (kerb, end) in
                [(0, upper), (height, lower)].into_iter().filter(|bay| bay.0 != bay.1)
            {
                line(at(kerb), at(end));
                line(add(at(end), [-0.11, 0.0]), add(at(end), [0.11, 0.0]));
            }
            shapes.extend((upper + 1..lower).map(|row| Shape::disc(at(row), 0.03, paint)));
        }
    }

    /// The way out: arrows along the lane, and the road that leads through the kerb.
    pub(crate) fn lane(&self, exit: Exit, shapes: &mut Vec<Shape>) {
        let (asphalt, [right, bottom]) = (self.asphalt(), exit.target.max);
        let road =
            Rect { min: [right - 0.5, bottom - 1.08], max: [self.bounds().max[0], bottom + 0.08] };
        shapes.push(Shape::rect(road, 0.1, asphalt));
        self.lane_arrows(exit, shapes);
        let (tip, paint) = ([road.max[0] - 0.11, bottom - 0.5], Palette::DARK.accent);
        shapes.push(Shape::line([[right + 0.04, tip[1]], tip], 0.08, paint));
        shapes.push(chevron(tip, Direction::Right, 0.16, 0.08, paint));
    }

    pub(crate) fn lane_arrows(&self, exit: Exit, shapes: &mut Vec<Shape>) {
        let paint = self.asphalt().mix(self.style.palette.marking, 0.5);
        for column in 0..self.board.size().width as i32 {
            let tip = [column as f32 + 0.58, exit.target.max[1] - 0.5];
            shapes.push(chevron(tip, Direction::Right, 0.15, 0.06, paint));
        }
    }

    /// A post on each side of the exit.
    pub(crate) fn gateposts(&self, exit: Exit, shapes: &mut Vec<Shape>) {
        let width = self.rim_width();
        let across = self.floor().max[0] + width / 2.0;
        for down in [exit.target.min[1] - width / 2.0, exit.target.max[1] + width / 2.0] {
            let centre = [across, down];
            shapes.push(Shape::disc(
                add(centre, [0.0, 0.04]),
                0.66 * width,
                Palette::MAGENTA.darker(0.45),
            ));
            shapes.push(Shape::disc(centre, 0.66 * width, Palette::MAGENTA));
            shapes.push(Shape::disc(centre, 0.3 * width, Colour::WHITE));
        }
    }

    pub(crate) fn planters(&self, shapes: &mut Vec<Shape>) {
        for cell in self.cells_of(Floor::Wall) {
            let rect = Rect::of_cell(cell).grown(-0.08).moved([0.0, -0.02]);
            shapes.push(Shape::rect(rect.moved([0.0, 0.06]), 0.16, self.kerb().darker(0.38)));
            shapes.push(Shape::rect(rect, 0.16, self.kerb()));
            shapes.push(Shape::rect(rect.grown(-0.07), 0.1, Colour::hex(0x3b2b33)));
            shrub(cell, rect.centre(), shapes);
        }
    }
}

/// Each is turned a little differently.
fn shrub(cell: Cell, centre: Point, shapes: &mut Vec<Shape>) {
    let turn = (cell.column * 3 + cell.row * 5) as f32;
    let layers = [
        (7_u8, 0.21, 0.13, LEAVES.darker(0.25)),
        (5, 0.125, 0.125, LEAVES),
        (3, 0.06, 0.08, LEAVES.mix(Palette::SAGE, 0.6)),
        (4, 0.2, 0.028, Palette::IVORY),
    ];
    for (tufts, reach, radius, colour) in layers {
        for tuft in 0..tufts {
            let angle = turn + std::f32::consts::TAU * f32::from(tuft) / f32::from(tufts);
            let place = add(centre, scale([angle.cos(), angle.sin()], reach));
            shapes.push(Shape::disc(place, radius, colour));
        }
    }
}
