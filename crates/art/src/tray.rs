//! The tray: floor, rim, exit, walls, gates and the marks of the goal.

use wiggleroom_core::{BlockId, Cell, Direction, Floor, Kind};

use crate::marks::chevron;
use crate::piece::Piece;
use crate::shape::{add, arc, point, towards};
use crate::{Colour, Exit, Palette, Point, Rect, Scene, Shape};

impl Scene<'_> {
    /// Everything that lies under the blocks.
    pub fn tray(&self, shapes: &mut Vec<Shape>) {
        let (palette, width) = (self.style.palette, self.rim_width());
        let (middle, radius) = (self.floor().grown(width / 2.0), 0.2 + width / 2.0);
        let cast = middle.moved([0.0, 0.7 * width]);
        shapes.push(Shape::Rect { rect: cast, radius, colour: palette.shadow, blur: 2.4 * width });
        shapes.push(Shape::rect(middle, radius, palette.floor));
        if self.board.kind() == Kind::Blocks {
            self.floor_marks(shapes);
        }

        let rim = rim_line(middle, radius, self.exit(), width);
        let layers = [
            (0.3 * width, palette.rim.darker(0.38)),
            (-0.06 * width, palette.rim.lighter(0.2)),
            (0.0, palette.rim),
        ];
        for (drop, colour) in layers {
            let points: Vec<Point> = rim.iter().map(|&point| add(point, [0.0, drop])).collect();
            shapes.push(Shape::line(points, width, colour));
            self.walls(drop, colour, shapes);
        }
        if let Some(Exit { direction, target, .. }) = self.exit() {
            let depth =
                if direction.offset().row == 0 { target.size()[0] } else { target.size()[1] };
            let tip = towards(target.centre(), direction, depth / 2.0 + width + 0.2, 0.0);
            shapes.push(chevron(tip, direction, 0.13, 0.06, palette.accent));
        }
    }

    /// The letters of a goal of several blocks. They lie over the blocks, which would hide them.
    pub fn goal_marks(&self, shapes: &mut Vec<Shape>) {
        if self.hero.is_some() || self.board.kind() == Kind::Tiles {
            return;
        }
        for (id, target) in
            self.targets().filter(|&(id, target)| self.board[id].position() != target)
        {
            let centre = add(point(target + self.board[id].shape()[0]), [0.19, 0.19]);
            shapes.push(Shape::disc(centre, 0.16, Palette::MAGENTA));
            shapes.push(Shape::disc(centre, 0.135, Colour::WHITE));
            shapes.push(Shape::text(
                centre,
                0.19,
                self.board[id].label(),
                Palette::MAGENTA.darker(0.2),
            ));
        }
    }

    fn targets(&self) -> impl Iterator<Item = (BlockId, Cell)> {
        self.board.ids().filter_map(|id| Some((id, self.target(id)?)))
    }

    fn cells_of(&self, floor: Floor) -> impl Iterator<Item = Cell> {
        self.board.size().cells().filter(move |&cell| self.board.floor(cell) == floor)
    }

    /// Each target is a tinted patch with a dashed edge. The edge runs between the cells, where
    /// no block covers it.
    fn floor_marks(&self, shapes: &mut Vec<Shape>) {
        let floor = self.style.palette.floor;
        for (id, target) in self.targets() {
            let cells: Vec<Cell> = self.board[id].cells_at(target).collect();
            Piece::of_cells(cells.iter().copied()).fill(
                [0.0; 2],
                [0.0; 2],
                0.12,
                floor.mix(Palette::MAGENTA, 0.2),
                shapes,
            );
            for (&cell, direction) in
                cells.iter().flat_map(|cell| Direction::ALL.map(|way| (cell, way)))
            {
                if !cells.contains(&cell.neighbour(direction)) {
                    let edge = |aside| towards(Rect::of_cell(cell).centre(), direction, 0.5, aside);
                    let dash = |middle: f32| {
                        Shape::line(
                            [edge(middle - 0.06), edge(middle + 0.06)],
                            0.032,
                            Palette::MAGENTA.lighter(0.3),
                        )
                    };
                    shapes.extend([-0.375, -0.125, 0.125, 0.375].map(dash));
                }
            }
        }
        for cell in self.cells_of(Floor::Open) {
            shapes.push(Shape::disc(
                Rect::of_cell(cell).centre(),
                0.025,
                Colour::WHITE.faded(0.13),
            ));
        }
        for cell in self.cells_of(Floor::Gate) {
            shapes.push(Shape::rect(
                Rect::of_cell(cell).grown(-0.05),
                0.12,
                floor.mix(Palette::MAGENTA, 0.25),
            ));
            for (from, to) in [(0.18, 0.5), (0.18, 0.82), (0.5, 0.82)] {
                let ends = [[from, to], [to, from]].map(|end| add(point(cell), end));
                shapes.push(Shape::line(ends, 0.06, floor.mix(Palette::MAGENTA, 0.8)));
            }
        }
    }

    /// Walls are made of the rim's stuff, and grow into it where they meet it.
    fn walls(&self, drop: f32, colour: Colour, shapes: &mut Vec<Shape>) {
        const INSET: f32 = 0.03;
        Piece::of_cells(self.cells_of(Floor::Wall)).fill(
            [0.0, drop],
            [INSET; 2],
            0.12,
            colour,
            shapes,
        );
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
fn rim_line(rect: Rect, radius: f32, exit: Option<Exit>, width: f32) -> Vec<Point> {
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
