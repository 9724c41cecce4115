//! Cars, lorries and buses, seen from above. A vehicle's paint, its model and the way that it faces
//! all follow from its label, so they stay with it through saves and links.

mod models;
mod sprayer;

use wiggleroom_core::{Axis, Block, BlockId, Cell, Direction};

use self::sprayer::Sprayer;
use crate::shape::add;
use crate::{Colour, Palette, Pose, Rect, Scene, Shape};

/// None is near the goal's colour. There are thirteen, which no cycle of models or headings divides.
const PAINTS: [Colour; 13] = [
    Colour::hex(0xc9a27e),
    Palette::AMBER,
    Palette::TEAL,
    Palette::INDIGO,
    Palette::SAGE,
    Palette::CORAL,
    Colour::hex(0x6db8ee),
    Palette::IVORY,
    Colour::hex(0x55b884),
    Colour::hex(0xf3d960),
    Colour::hex(0xb49be6),
    Colour::hex(0xf2994f),
    Colour::hex(0x9fdccd),
];

/// A vehicle's number, which is 0 for A.
fn number(car: &Block) -> usize {
    car.label().chars().next().map_or(0, |letter| (letter as usize).abs_diff('A' as usize))
}

impl Scene<'_> {
    pub(crate) fn car_colour(&self, id: BlockId) -> Colour {
        self.paint(PAINTS[number(&self.board[id]) % PAINTS.len()])
    }

    pub(crate) fn car(&self, id: BlockId, pose: Pose, shapes: &mut Vec<Shape>) {
        let (car, is_hero) = (&self.board[id], self.cast.hero == Some(id));
        let rect = Rect::of_cells(Cell::default(), car.size()).moved(pose.position);
        if let Some(ring) = pose.ring {
            shapes.push(Shape::rect(rect, 0.26, ring.faded(0.22)));
            shapes.push(Shape::frame(rect, 0.26, 0.065, ring));
        }
        let (number, length) = (number(car), car.shape().len());
        let ahead =
            if car.axis() == Some(Axis::Vertical) { Direction::Down } else { Direction::Right };
        let is_turned = !is_hero && matches!(number % 5, 1 | 4);
        let centre = add(rect.centre(), [0.0, -0.02]);
        let mut sprayer = Sprayer {
            centre,
            heading: if is_turned { ahead.opposite() } else { ahead },
            nose: length as f32 / 2.0 - 0.085,
            paint: self.colour(id),
            pixels: self.pixels,
            light: &|colour| self.posed(colour, pose),
            shapes,
        };
        if is_hero && self.board.is_solved() {
            sprayer.beams();
        }
        match (length, number % 4) {
            (2, _) if is_hero => sprayer.racer(),
            (2, 0) => sprayer.estate(),
            (2, 1) => sprayer.saloon(),
            (2, 2) => sprayer.hatchback(),
            (2, _) => sprayer.pickup(),
            _ if is_hero => sprayer.striped_bus(),
            (_, 0 | 3) => sprayer.bus(),
            _ => sprayer.lorry(),
        }
        if self.is_wood() && self.is_finely_cut() {
            let (points, grain) =
                (rect.grown(-0.15).corners().into(), self.grain_of(id, pose.position));
            shapes.push(Shape::Grain { points, grain, opacity: 0.3 });
        }
        if self.style.letters {
            shapes.push(Shape::disc(centre, 0.22, Palette::LIGHT.ink));
            shapes.push(Shape::disc(centre, 0.2, Colour::WHITE));
            shapes.push(Shape::text(centre, 0.28, car.label(), Palette::LIGHT.ink));
        }
    }
}
