//! The tray: floor, rim, exit, walls and gates.

use wiggleroom_core::{Cell, Direction, Floor};

use crate::piece::Piece;
use crate::pieces::Pieces;
use crate::shape::{add, arc, chevron, point, towards};
use crate::{Colour, Exit, Palette, Point, Rect, Scene, Shape};

impl Scene<'_> {
    /// Everything that lies under the blocks.
    pub fn tray(&self, shapes: &mut Vec<Shape>) {
        if self.is_wood() {
            return self.wooden_tray(shapes);
        }
        let (palette, width) = (self.style.palette, self.rim_width());
        let (middle, radius) = (self.floor().grown(width / 2.0), 0.2 + width / 2.0);
        let cast = middle.moved([0.0, 0.7 * width]);
        shapes.push(Shape::Rect { rect: cast, radius, colour: palette.shadow, blur: 2.4 * width });
        let (exit, is_flat) = (self.exit(), self.is_flat());
        let is_car_park = self.cast.pieces == Pieces::Cars && !is_flat;
        let (floor, rim) =
            if is_car_park { (self.asphalt(), self.kerb()) } else { (palette.floor, palette.rim) };
        shapes.push(Shape::rect(middle, radius, floor));
        match self.cast.pieces {
            _ if is_flat => self.flat_floor(shapes),
            Pieces::Blocks => self.floor_marks(shapes),
            Pieces::Cars => {
                self.bays(shapes);
                exit.into_iter().for_each(|exit| self.lane(exit, shapes));
                self.planters(shapes);
            }
            Pieces::Tiles => {}
        }

        let line = rim_line(middle, radius, exit, width);
        let walls = (!is_flat && !is_car_park).then(|| Piece::of_cells(self.cells_of(Floor::Wall)));
        let layers =
            [(0.3 * width, rim.darker(0.38)), (-0.06 * width, rim.lighter(0.2)), (0.0, rim)];
        for (drop, colour) in layers {
            // A thick rim's side would hide the first row of cells.
            let drop = drop.min(0.16);
            let points: Vec<Point> = line.iter().map(|&point| add(point, [0.0, drop])).collect();
            shapes.push(Shape::line(points, width, colour));
            walls.iter().for_each(|walls| self.walls(walls, drop, colour, shapes));
        }
        if self.cast.pieces == Pieces::Tiles && !is_flat {
            self.screws(shapes);
        }
        match exit {
            Some(exit) if is_car_park => self.gateposts(exit, shapes),
            Some(Exit { direction, target, .. }) => {
                let depth = target.size()[usize::from(direction.offset().row != 0)];
                let size = self.sign_size();
                let tip =
                    towards(target.centre(), direction, depth / 2.0 + width + 0.2 * size, 0.0);
                shapes.push(chevron(tip, direction, 0.13 * size, 0.06 * size, palette.accent));
            }
            None => {}
        }
    }

    pub(crate) fn cells_of(&self, floor: Floor) -> impl Iterator<Item = Cell> {
        self.board.size().cells().filter(move |&cell| self.board.floor(cell) == floor)
    }

    /// Targets, a dot in each open cell, and gates.
    pub(crate) fn floor_marks(&self, shapes: &mut Vec<Shape>) {
        self.target_patches(shapes);
        for cell in self.cells_of(Floor::Open) {
            shapes.push(Shape::disc(
                Rect::of_cell(cell).centre(),
                0.025,
                Colour::WHITE.faded(0.13),
            ));
        }
        self.gates(shapes);
    }

    pub(crate) fn gates(&self, shapes: &mut Vec<Shape>) {
        let Palette { floor, goal, .. } = self.style.palette;
        for cell in self.cells_of(Floor::Gate) {
            shapes.push(Shape::rect(Rect::of_cell(cell).grown(-0.05), 0.12, floor.mix(goal, 0.25)));
            for (from, to) in [(0.18, 0.5), (0.18, 0.82), (0.5, 0.82)] {
                let ends = [[from, to], [to, from]].map(|end| add(point(cell), end));
                shapes.push(Shape::line(ends, 0.06, floor.mix(goal, 0.8)));
            }
        }
    }

    /// Walls are made of the rim's stuff, and grow into it where they meet it.
    fn walls(&self, walls: &Piece, drop: f32, colour: Colour, shapes: &mut Vec<Shape>) {
        const INSET: f32 = 0.03;
        walls.fill([0.0, drop], [INSET; 2], 0.12, colour, shapes);
        let is_outside = |cell: Cell, way| !self.board.size().contains(cell.neighbour(way));
        for cell in self
            .cells_of(Floor::Wall)
            .filter(|&cell| Direction::ALL.iter().any(|&way| is_outside(cell, way)))
        {
            let reach = |way: Direction| match (
                is_outside(cell, way),
                self.board.floor(cell.neighbour(way)),
            ) {
                (true, _) => 0.05 + 0.3 * self.rim_width(),
                (false, Floor::Wall) => 0.02,
                (false, _) => -INSET,
            };
            for way in Direction::ALL.into_iter().filter(|&way| is_outside(cell, way)) {
                // The half of the cell that faces the rim, stretched out to it.
                let side =
                    |side: Direction| if side == way.opposite() { 0.0 } else { 0.5 + reach(side) };
                let centre = add(Rect::of_cell(cell).centre(), [0.0, drop]);
                let min = add(centre, [-side(Direction::Left), -side(Direction::Up)]);
                let max = add(centre, [side(Direction::Right), side(Direction::Down)]);
                shapes.push(Shape::rect(Rect { min, max }, 0.0, colour));
            }
        }
    }
}

/// The middle line of the rim: once round, from one side of the exit to the other.
pub(crate) fn rim_line(rect: Rect, radius: f32, exit: Option<Exit>, width: f32) -> Vec<Point> {
    let Rect { min: [left, top], max: [right, bottom] } = rect.grown(-radius);
    // Clockwise, each corner after the side that leads to it.
    let mut corners = [
        (Direction::Right, [right, bottom], 0.0),
        (Direction::Down, [left, bottom], 1.0),
        (Direction::Left, [left, top], 2.0),
        (Direction::Up, [right, top], 3.0),
    ];
    let open =
        corners.iter().position(|corner| exit.is_some_and(|exit| exit.direction == corner.0));
    corners.rotate_left(open.unwrap_or(0));
    let mut line: Vec<Point> = corners
        .iter()
        .flat_map(|&(_, centre, from)| arc(centre, radius, from, from + 1.0))
        .collect();
    let Some(Exit { direction, target, .. }) = exit else {
        line.push(line[0]);
        return line;
    };

    let along = usize::from(direction.offset().row == 0);
    let opening = target.grown(width / 2.0);
    let mut ends = [opening.min[along], opening.max[along]];
    if matches!(direction, Direction::Right | Direction::Up) {
        ends.reverse();
    }
    // Next to a corner, the opening takes the corner too.
    let level = line[0][1 - along];
    let in_opening = |point: &Point| {
        (opening.min[along] - 0.06..opening.max[along] + 0.06).contains(&point[along])
            && (point[1 - along] - level).abs() < radius - 0.01
    };
    let ends = ends.map(|end| if along == 0 { [end, level] } else { [level, end] });
    let (starts_inside, ends_inside) = (in_opening(&line[0]), line.last().is_some_and(in_opening));
    line.retain(|point| !in_opening(point));
    let first = Some(ends[0]).filter(|_| !starts_inside);
    first.into_iter().chain(line).chain(Some(ends[1]).filter(|_| !ends_inside)).collect()
}
