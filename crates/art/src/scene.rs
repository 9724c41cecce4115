//! A board in a style: its extent, its exit and its colours.

use wiggleroom_core::{BlockId, Board, Cell, Direction, Floor};

use crate::cast::Cast;
use crate::generals::cao_cao;
use crate::pieces::Pieces;
use crate::shape::point;
use crate::timber;
use crate::{Colour, Look, Palette, Pose, Rect, Shape, Style};

/// The largest tray that is drawn with corners and depth.
const MOST_CELLS_IN_FULL: usize = 40 * 40;

/// The opening in the rim through which the goal's one block leaves.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Exit {
    /// The block: of several that are alike, the one that has got there.
    pub block: BlockId,
    /// The way out.
    pub direction: Direction,
    /// The rectangle that the block fills at its target.
    pub target: Rect,
}

/// A board in a style.
#[derive(Clone, Debug)]
pub struct Scene<'a> {
    pub(crate) board: &'a Board,
    pub(crate) style: Style,
    pub(crate) cast: Cast,
    /// The pixels in the side of a cell.
    pub(crate) pixels: f32,
}

impl<'a> Scene<'a> {
    /// This board, in this style.
    pub fn new(board: &'a Board, style: Style) -> Self {
        let cast = Cast::of(board, style.goal, style.look == Look::Wood);
        Self { board, style, cast, pixels: 100.0 }
    }

    /// The same scene with only the detail that shows where a cell's side is this many pixels.
    pub fn at_scale(self, pixels: f32) -> Self {
        Self { pixels, ..self }
    }

    /// Whether tiles show parts of a picture. Only a plain tile board has one place for each part.
    pub fn has_picture(&self) -> bool {
        self.style.picture && self.board.is_permutation() && !self.is_face_down()
    }

    /// Whether the blocks are tiles that all look the same.
    pub fn is_face_down(&self) -> bool {
        self.style.face_down && self.board.has_tiles()
    }

    /// The whole board at rest.
    pub fn still(&self) -> Vec<Shape> {
        let mut shapes = Vec::new();
        self.tray(&mut shapes);
        for id in self.board.ids() {
            self.block(id, Pose::at(point(self.board[id].position())), &mut shapes);
        }
        self.goal_marks(&mut shapes);
        shapes
    }

    /// The rectangle that holds the tray, its rim, and the sign at its exit.
    pub fn bounds(&self) -> Rect {
        if self.is_wood() {
            return self
                .floor()
                .grown(1.2 * self.rim_width())
                .inset([0.0, -0.2 * self.rim_width()]);
        }
        let (mut bounds, sign) =
            (self.floor().grown(1.5 * self.rim_width()), 0.2 * self.sign_size());
        match self.exit().map(|exit| exit.direction) {
            Some(Direction::Up) => bounds.min[1] -= sign,
            Some(Direction::Down) => bounds.max[1] += sign,
            Some(Direction::Left | Direction::Right) => bounds = bounds.inset([-sign, 0.0]),
            None => {}
        }
        bounds
    }

    /// The exit, if the goal is one block at an edge with nothing in its way out.
    pub fn exit(&self) -> Option<Exit> {
        let shown = self.cast.hero?;
        let (hero, position) = (&self.board[shown], self.board.target(shown)?);
        let block = self.home_at(shown, position).unwrap_or(shown);
        let tray = self.board.size();
        let leads_out = |&direction: &Direction| {
            let ray = |cell| {
                std::iter::successors(Some(cell), move |cell: &Cell| {
                    Some(cell.neighbour(direction))
                })
            };
            let mut way = hero
                .cells_at(position)
                .flat_map(|cell| ray(cell).take_while(|&cell| tray.contains(cell)));
            hero.can_slide(direction)
                && hero.cells_at(position).any(|cell| !tray.contains(cell.neighbour(direction)))
                && way.all(|cell| self.board.floor(cell) != Floor::Wall)
        };
        let ways = [Direction::Down, Direction::Right, Direction::Left, Direction::Up];
        let direction = ways.into_iter().find(leads_out)?;
        Some(Exit { block, direction, target: Rect::of_cells(position, hero.size()) })
    }

    /// A block's colour: the goal's if that wants it, and otherwise by its shape.
    pub fn colour(&self, id: BlockId) -> Colour {
        let (block, size) = (&self.board[id], self.board[id].size());
        match self.cast.pieces {
            Pieces::Tiles => self.tile_colour(id),
            _ if self.is_wanted(id) => self.style.palette.goal,
            Pieces::Cars => self.car_colour(id),
            _ if self.is_wood() => timber::of(block),
            _ if block.shape().len() < size.area() => Palette::SAGE,
            _ if size.area() == 1 => Palette::AMBER,
            _ if size.height > size.width => Palette::TEAL,
            _ if size.height < size.width => Palette::INDIGO,
            _ => Palette::CORAL,
        }
    }

    /// The name on a wooden block. Blocks that each have a place to go show which instead.
    pub fn carved_name(&self, id: BlockId) -> Option<&'static str> {
        match self.cast.pieces {
            Pieces::Blocks if !self.is_wood() => None,
            Pieces::Blocks if self.is_wanted(id) => {
                self.cast.hero.map(|_| cao_cao(&self.board[id]))
            }
            Pieces::Blocks => Some(self.cast.generals.name(id, &self.board[id])),
            Pieces::Tiles | Pieces::Cars => None,
        }
    }

    /// A block's colour in the shade.
    pub fn shaded(&self, colour: Colour, share: f32) -> Colour {
        if self.is_wood() { timber::shaded(colour, share) } else { colour.darker(share) }
    }

    /// The colour to write with on a block of this one.
    pub fn ink_on(&self, colour: Colour) -> Colour {
        match colour.ink() {
            ink if self.is_wood() && ink != Colour::WHITE => timber::shaded(colour, 0.84),
            ink => ink,
        }
    }

    /// A colour as it looks on what the blocks are made of.
    pub(crate) fn paint(&self, colour: Colour) -> Colour {
        if self.is_wood() { timber::stained(colour) } else { colour }
    }

    /// Whether it has the wooden look.
    pub fn is_wood(&self) -> bool {
        self.style.look == Look::Wood
    }

    /// Whether a block is shown to be wanted by the goal.
    pub(crate) fn is_wanted(&self, id: BlockId) -> bool {
        self.style.goal && self.board.is_wanted(id)
    }

    /// The number of a wanted block's group, if it has others that are alike.
    pub(crate) fn group(&self, id: BlockId) -> Option<usize> {
        self.cast.groups.get(&self.board.first_alike(id)).copied()
    }

    /// Whether cells are too small or too many for more than a patch of colour each.
    pub(crate) fn is_flat(&self) -> bool {
        let is_small = self.pixels < if self.cast.pieces == Pieces::Cars { 6.0 } else { 10.0 };
        (is_small || self.board.size().area() > MOST_CELLS_IN_FULL) && !self.has_picture()
    }

    /// How many times their usual size arrows and rings must be, to be seen.
    pub(crate) fn magnification(&self) -> f32 {
        (30.0 / self.pixels).max(1.0).max(self.sign_size() / 2.5)
    }

    /// How many times its usual size the sign at the exit is. It keeps up with the rim.
    pub(crate) fn sign_size(&self) -> f32 {
        (self.rim_width() / 0.35).max(1.0)
    }

    /// The floor reaches a little beyond the cells, so that blocks do not touch the rim.
    pub(crate) fn floor(&self) -> Rect {
        Rect::of_cells(Cell::default(), self.board.size()).grown(0.05)
    }

    /// Large boards have small cells, so their rim is more of a cell wide.
    pub(crate) fn rim_width(&self) -> f32 {
        let size = self.board.size();
        (if self.is_wood() { 0.19 } else { 0.08 }) + 0.022 * size.width.max(size.height) as f32
    }
}
