//! What is on a tile: its colour, its label or its part of a picture. And the marks of a tile
//! board's goal and of its fixed cells.

use wiggleroom_core::{BlockId, Cell, Floor, Size};

use crate::shape::{add, point};
use crate::timber::{MAPLE, PEAR};
use crate::{Colour, Colouring, Palette, Point, Rect, Scene, Shape};

/// Beyond this many labels, neighbours on the ramp could not be told apart, so it begins again.
const MOST_COLOURS: usize = 11;

impl Scene<'_> {
    /// Equal tiles have no row of their own to be coloured by, so each label has a colour.
    pub(crate) fn tile_colour(&self, id: BlockId) -> Colour {
        let [back, away, home] = match self.is_wood() {
            true => [PEAR, MAPLE, PEAR],
            false => [Palette::INDIGO, Palette::IVORY, Palette::TEAL.lighter(0.2)],
        };
        if self.is_face_down() {
            return back;
        }
        if let Some(group) = self.group(id) {
            let count = self.cast.groups.len().min(MOST_COLOURS);
            return self.paint(Palette::ramp(group % count, count).lighter(0.15));
        }
        let (size, target) = (self.board.size(), self.board.target(id).unwrap_or_default());
        match self.style.colouring {
            Colouring::Plain if self.board.is_home(id) => home,
            Colouring::Plain => away,
            Colouring::Rows => self.paint(Palette::ramp(target.row as usize, size.height)),
            Colouring::Fringe => {
                let layer = target.row.min(target.column) as usize;
                self.paint(Palette::ramp(layer, size.width.min(size.height)))
            }
        }
    }

    pub(crate) fn tile_label(&self, id: BlockId, centre: Point, ink: Colour) -> Shape {
        let label = self.board[id].label();
        let size: f32 = if self.board.blocks().len() < 100 { 0.42 } else { 0.35 };
        Shape::text(centre, size.min(1.2 / label.chars().count() as f32), label, ink)
    }

    pub(crate) fn picture_face(&self, id: BlockId, face: Point, shapes: &mut Vec<Shape>) {
        let Some(target) = self.board.target(id) else { return };
        let Size { width, height } = self.board.size();
        let share = |[x, y]: Point| [x / width as f32, y / height as f32];
        let home = Rect::of_cell(target).inset([0.025, 0.045]);
        let rect = Rect { min: face, max: add(face, [1.0; 2]) }.inset([0.025, 0.045]);
        shapes.push(Shape::Picture {
            rect,
            radius: 0.1,
            part: Rect { min: share(home.min), max: share(home.max) },
        });
        if self.style.picture_numbers {
            // The more tiles, the smaller each is, and the more of it its number needs.
            let label = self.board[id].label();
            let size = (0.04 * width.max(height) as f32).clamp(0.16, 0.4);
            let badge = [(0.66 * label.len() as f32 + 0.3).max(1.5) * size, 1.5 * size];
            let min = add(rect.min, [0.02; 2]);
            let badge = Rect { min, max: add(min, badge) };
            let colour = self.style.palette.floor.faded(0.75);
            shapes.push(Shape::Rect { rect: badge, radius: 0.5 * size, colour, blur: 0.0 });
            shapes.push(Shape::text(badge.centre(), size, label, Colour::WHITE));
        }
    }

    /// Whether each cell that lacks its tile says which that is, since the goal cannot be guessed.
    pub fn labels_goal(&self) -> bool {
        self.board.has_tiles()
            && !self.board.is_permutation()
            && !self.is_flat()
            && !self.is_face_down()
            && !self.is_goal_in_order()
    }

    pub(crate) fn tile_goal_marks(&self, shapes: &mut Vec<Shape>) {
        if !self.labels_goal() {
            return;
        }
        for (id, target) in self.targets().filter(|&(id, target)| !self.is_met(id, target)) {
            let label = self.board[id].label();
            let colour = self.group(id).map_or(Palette::IVORY, |_| self.tile_colour(id));
            let wider = 0.1 * (label.chars().count() - 1) as f32;
            let min = add(point(target), [0.07, 0.07]);
            let badge = Rect { min, max: add(min, [0.24 + wider, 0.24]) };
            shapes.push(Shape::rect(badge.grown(0.014), 0.134, colour));
            shapes.push(Shape::rect(badge, 0.12, self.style.palette.floor));
            shapes.push(Shape::text(badge.centre(), 0.16, label, colour));
        }
    }

    /// Whether the tiles are different numbers that must rise in reading order, with the gaps last.
    fn is_goal_in_order(&self) -> bool {
        let is_number = |id: BlockId| self.board[id].label().parse::<u32>().is_ok();
        let mut places = self.board.ids().zip(self.cells_of(Floor::Open));
        let is_in_turn = |(id, cell): (BlockId, Cell)| self.board.target(id) == Some(cell);
        self.cast.groups.is_empty() && self.board.ids().all(is_number) && places.all(is_in_turn)
    }

    /// A fixed cell is a plate that is screwed down.
    pub(crate) fn screws(&self, shapes: &mut Vec<Shape>) {
        let rim = self.style.palette.rim;
        for centre in self.cells_of(Floor::Wall).map(|cell| Rect::of_cell(cell).centre()) {
            shapes.push(Shape::disc(add(centre, [0.0, 0.015]), 0.17, rim.darker(0.4)));
            shapes.push(Shape::disc(centre, 0.155, rim.lighter(0.3)));
            for x in [-0.06, 0.06] {
                let slot = [add(centre, [x, -0.06]), add(centre, [-x, 0.06])];
                shapes.push(Shape::line(slot, 0.04, rim.darker(0.4)));
            }
        }
    }
}
