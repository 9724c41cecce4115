//! The wooden tray: four mitred rails round a floor, an opening for the exit, and walls.

use wiggleroom_core::{Direction, Floor};

use super::{INSET, VENEER, face_of, slab};
use crate::piece::Piece;
use crate::pieces::Pieces;
use crate::shape::{add, arc, chevron, point, towards};
use crate::timber::{BOXWOOD, lit, shaded};
use crate::{Colour, Exit, Grain, Palette, Point, Rect, Scene, Shape};

/// One side of the frame. A place on it is so far ahead of the floor's middle and so far aside.
struct Rail {
    way: Direction,
    centre: Point,
    /// Half of the floor: ahead, and aside.
    reach: Point,
    /// Where the exit begins and ends, aside, if it is in this rail.
    opening: Option<[f32; 2]>,
}

impl Rail {
    fn new(floor: Rect, way: Direction, exit: Option<Exit>) -> Self {
        let (centre, ahead) = (floor.centre(), usize::from(way.offset().row != 0));
        let reach = [ahead, 1 - ahead].map(|axis| floor.size()[axis] / 2.0);
        let opening = exit.filter(|exit| exit.direction == way).map(|Exit { target, .. }| {
            let (axis, sign) = (1 - ahead, towards([0.0; 2], way, 0.0, 1.0)[1 - ahead]);
            let middle = sign * (target.centre()[axis] - centre[axis]);
            [-1.0, 1.0].map(|end| middle + end * (target.size()[axis] / 2.0 + 0.02))
        });
        Self { way, centre, reach, opening }
    }

    fn place(&self, [ahead, aside]: Point) -> Point {
        towards(self.centre, self.way, ahead, aside)
    }

    /// The strip that lies between two distances from the floor: one convex polygon, or one on
    /// each side of the exit.
    fn strips(&self, [from, to]: [f32; 2], radius: f32) -> Vec<Vec<Point>> {
        let ([ahead, aside], bend) =
            (add(self.reach, [from; 2]), add(self.reach, [to - radius; 2]));
        let mut whole = vec![[ahead, aside], [ahead, -aside]];
        whole.extend(arc([bend[0], -bend[1]], radius, -0.5, 0.0).step_by(2));
        whole.extend(arc(bend, radius, 0.0, 0.5).step_by(2));
        let parts = match self.opening {
            Some([first, last]) => {
                vec![clipped(&whole, first, -1.0), clipped(&whole, last, 1.0)]
            }
            None => vec![whole],
        };
        let placed = |part: Vec<Point>| part.into_iter().map(|point| self.place(point)).collect();
        parts.into_iter().filter(|part| part.len() > 2).map(placed).collect()
    }

    /// The line of inlay at this distance from the floor.
    fn inlay(&self, distance: f32) -> Vec<[Point; 2]> {
        let [ahead, aside] = add(self.reach, [distance; 2]);
        let runs = match self.opening {
            Some([first, last]) => vec![[-aside, first - distance], [last + distance, aside]],
            None => vec![[-aside, aside]],
        };
        let runs = runs.into_iter().filter(|[from, to]| to - from > 0.1);
        runs.map(|run| run.map(|aside| self.place([ahead, aside]))).collect()
    }
}

/// What lies beyond a limit, aside, of a convex polygon: above it if `sign` is 1, or below it.
fn clipped(polygon: &[Point], limit: f32, sign: f32) -> Vec<Point> {
    let mut kept = Vec::new();
    for (index, &to) in polygon.iter().enumerate() {
        let from = polygon[(index + polygon.len() - 1) % polygon.len()];
        let [before, after] = [from, to].map(|point| sign * (point[1] - limit));
        // A corner that is all but on the line stands for the crossing, or an edge would have no length.
        if before * after < 0.0 && before.abs().min(after.abs()) > 1e-3 {
            kept.push([from[0] + (to[0] - from[0]) * before / (before - after), limit]);
        }
        if after >= -1e-3 {
            kept.push(to);
        }
    }
    kept
}

impl Scene<'_> {
    pub(crate) fn wooden_tray(&self, shapes: &mut Vec<Shape>) {
        let (palette, width, exit) = (self.style.palette, self.rim_width(), self.exit());
        let (outside, radius, depth) = (self.floor().grown(width), 0.7 * width, 0.3 * width);
        let rect = outside.grown(-0.3 * width).moved([0.0, 0.65 * width]);
        shapes.push(Shape::Rect { rect, radius, colour: palette.shadow, blur: 1.3 * width });
        shapes.push(Shape::rect(outside.moved([0.0, depth]), radius, shaded(palette.rim, 0.55)));
        let is_car_park = self.cast.pieces == Pieces::Cars && !self.is_flat();
        let (floor, colour) = (
            self.floor().grown(0.5 * width),
            if is_car_park { self.asphalt() } else { palette.floor },
        );
        shapes.push(Shape::rect(floor, 0.0, colour));
        match self.cast.pieces {
            _ if self.is_flat() => self.flat_floor(shapes),
            Pieces::Blocks => self.floor_marks(shapes),
            Pieces::Cars => {
                self.bays(shapes);
                exit.into_iter().for_each(|exit| self.lane_arrows(exit, shapes));
            }
            Pieces::Tiles => {}
        }
        let grain = self.plank(0.0, !is_car_park, 1.5);
        shapes.push(Shape::Grain { points: floor.corners().into(), grain, opacity: 0.55 });
        exit.into_iter().for_each(|exit| self.sill(exit, shapes));
        if !self.is_flat() {
            self.wooden_walls(shapes);
        }

        let rails = Direction::ALL.map(|way| Rail::new(self.floor(), way, exit));
        for side in rails.iter().flat_map(|rail| rail.strips([0.0, width], radius)) {
            // A thick rail's side would hide the first row of cells.
            let lowered = side.into_iter().map(|point| add(point, [0.0, depth.min(0.07)]));
            shapes.push(Shape::polygon(lowered, shaded(palette.rim, 0.55)));
        }
        rails.iter().for_each(|rail| self.rail(rail, radius, shapes));
        exit.into_iter().for_each(|exit| self.exit_sign(exit, shapes));
    }

    /// The grain of one of the tray's planks, which is coarser where cells are many.
    fn plank(&self, number: f32, is_upright: bool, coarseness: f32) -> Grain {
        let side = coarseness * VENEER * self.rim_width() / 0.3;
        Grain { origin: [0.37 * number * side; 2], side, is_upright }
    }

    fn rail(&self, rail: &Rail, radius: f32, shapes: &mut Vec<Shape>) {
        let (rim, width) = (self.style.palette.rim, self.rim_width());
        let bevel = 0.15 * width;
        // The light comes from above, and a little from the left.
        let slope = |way| match way {
            Direction::Up => rim.mix(BOXWOOD, 0.42),
            Direction::Left => rim.mix(BOXWOOD, 0.24),
            Direction::Right => shaded(rim, 0.22),
            Direction::Down => shaded(rim, 0.3),
        };
        let layers = [
            ([0.0, width], radius, slope(rail.way)),
            ([0.0, 0.5 * width], bevel, slope(rail.way.opposite())),
            ([bevel, width - bevel], radius - bevel, rim),
        ];
        for (between, radius, colour) in layers {
            let strips = rail.strips(between, radius).into_iter();
            shapes.extend(strips.map(|points| Shape::Polygon { points, colour }));
        }
        let [across, down] = point(rail.way.offset());
        let grain = self.plank(3.0 + across + 2.0 * down, across != 0.0, 0.7);
        let strips = rail.strips([0.0, 0.97 * width], radius).into_iter();
        shapes.extend(strips.map(|points| Shape::Grain { points, grain, opacity: 0.62 }));
        if width * self.pixels >= 14.0 {
            let brass = rim.mix(Palette::GOLD, 0.7);
            shapes.extend(
                rail.inlay(0.5 * width)
                    .into_iter()
                    .map(|ends| Shape::line(ends, 0.045 * width, brass)),
            );
        }
    }

    /// The floor goes on through the opening, tinged as the goal is.
    fn sill(&self, exit: Exit, shapes: &mut Vec<Shape>) {
        let rail = Rail::new(self.floor(), exit.direction, Some(exit));
        let (Some([first, last]), width) = (rail.opening, self.rim_width()) else { return };
        let (inner, outer, palette) = (rail.reach[0], rail.reach[0] + width, self.style.palette);
        let corners = [[inner, first], [outer, first], [outer, last], [inner, last]];
        let points = corners.map(|corner| rail.place(corner)).to_vec();
        shapes.push(Shape::polygon(points.clone(), palette.floor.mix(palette.goal, 0.2)));
        let grain = self.plank(2.0, exit.direction.offset().row == 0, 0.7);
        shapes.push(Shape::Grain { points, grain, opacity: 0.5 });
    }

    fn exit_sign(&self, exit: Exit, shapes: &mut Vec<Shape>) {
        let (rail, width) = (Rail::new(self.floor(), exit.direction, Some(exit)), self.rim_width());
        let Some([first, last]) = rail.opening else { return };
        let tip = rail.place([rail.reach[0] + 0.7 * width, (first + last) / 2.0]);
        shapes.push(chevron(tip, exit.direction, 0.42 * width, 0.15 * width, Palette::GOLD));
    }

    /// Walls are of the frame's wood, and each cell is nailed down.
    fn wooden_walls(&self, shapes: &mut Vec<Shape>) {
        let (walls, rim) = (Piece::of_cells(self.cells_of(Floor::Wall)), self.style.palette.rim);
        slab(&walls, [0.0; 2], rim, shapes);
        walls.grain(
            face_of([0.0; 2]),
            add(INSET, [0.012; 2]),
            self.plank(1.0, false, 0.7),
            0.62,
            shapes,
        );
        let brass = Colour::hex(0xc99a45);
        for centre in self.cells_of(Floor::Wall).map(|cell| face_of(Rect::of_cell(cell).centre())) {
            shapes.push(Shape::disc(add(centre, [0.008, 0.02]), 0.105, shaded(rim, 0.65)));
            shapes.push(Shape::disc(centre, 0.095, brass));
            shapes.push(Shape::disc(add(centre, [-0.025; 2]), 0.04, lit(brass, 0.6)));
        }
    }
}
