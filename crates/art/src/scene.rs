//! A board in a style: its extent, its exit and its colours.

use serde::{Deserialize, Serialize};
use wiggleroom_core::{BlockId, Board, Cell, Direction, Floor, Kind};

use crate::shape::point;
use crate::{Colour, Palette, Pose, Rect, Shape};

/// How tiles are coloured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Colouring {
    /// One colour, and another for tiles that are in place.
    #[default]
    Plain,
    /// By the row that a tile belongs in.
    Rows,
    /// By fringe: the top row and left column, then those of what remains, and so on.
    Fringe,
}

/// The choices that change how a board looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Style {
    /// Light or dark.
    pub palette: Palette,
    /// How tiles are coloured.
    pub colouring: Colouring,
    /// Whether tiles show parts of a picture.
    pub picture: bool,
    /// Whether tiles with a picture show their numbers too.
    pub picture_numbers: bool,
    /// Whether every block shows its letter, as a written solution needs.
    pub letters: bool,
    /// Whether a block puzzle's goal is drawn. A draft in the editor may have none yet.
    pub goal: bool,
}

impl Style {
    /// Plain tiles, with no picture and no letters.
    pub fn new(palette: Palette) -> Self {
        let colouring = Colouring::Plain;
        Self {
            palette,
            colouring,
            picture: false,
            picture_numbers: true,
            letters: false,
            goal: true,
        }
    }
}

/// The opening in the rim through which the goal's one block leaves.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Exit {
    /// The block.
    pub block: BlockId,
    /// The way out.
    pub direction: Direction,
    /// The rectangle that the block fills at its target.
    pub target: Rect,
}

/// A board in a style.
#[derive(Clone, Copy, Debug)]
pub struct Scene<'a> {
    pub(crate) board: &'a Board,
    pub(crate) style: Style,
    /// The block that the goal names, if it names just one.
    pub(crate) hero: Option<BlockId>,
}

impl<'a> Scene<'a> {
    /// This board, in this style.
    pub fn new(board: &'a Board, style: Style) -> Self {
        let mut named = board.ids().filter(|&id| style.goal && board.target(id).is_some());
        Self { board, style, hero: named.next().filter(|_| named.next().is_none()) }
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
        let mut bounds = self.floor().grown(1.5 * self.rim_width());
        match self.exit().map(|exit| exit.direction) {
            Some(Direction::Up) => bounds.min[1] -= 0.2,
            Some(Direction::Down) => bounds.max[1] += 0.2,
            Some(Direction::Left | Direction::Right) => bounds = bounds.inset([-0.2, 0.0]),
            None => {}
        }
        bounds
    }

    /// The exit, if the goal is one block at an edge with nothing in its way out.
    pub fn exit(&self) -> Option<Exit> {
        let block = self.hero?;
        let (hero, position) = (&self.board[block], self.board.target(block)?);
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
            hero.cells_at(position).any(|cell| !tray.contains(cell.neighbour(direction)))
                && way.all(|cell| self.board.floor(cell) != Floor::Wall)
        };
        let ways = [Direction::Down, Direction::Right, Direction::Left, Direction::Up];
        let direction = ways.into_iter().find(leads_out)?;
        Some(Exit { block, direction, target: Rect::of_cells(position, hero.size()) })
    }

    /// A block's colour: magenta if the goal names it, and otherwise by its shape.
    pub fn colour(&self, id: BlockId) -> Colour {
        let (block, size) = (&self.board[id], self.board[id].size());
        match self.target(id) {
            Some(target) if self.board.kind() == Kind::Tiles => {
                self.tile_colour(block.position(), target)
            }
            Some(_) => Palette::MAGENTA,
            None if block.shape().len() < size.area() => Palette::SAGE,
            None if size.area() == 1 => Palette::AMBER,
            None if size.height > size.width => Palette::TEAL,
            None if size.height < size.width => Palette::INDIGO,
            None => Palette::CORAL,
        }
    }

    /// Where a block is shown to belong.
    pub(crate) fn target(&self, id: BlockId) -> Option<Cell> {
        self.board.target(id).filter(|_| self.style.goal)
    }

    fn tile_colour(&self, position: Cell, target: Cell) -> Colour {
        let size = self.board.size();
        match self.style.colouring {
            Colouring::Plain if position == target => Palette::TEAL.lighter(0.2),
            Colouring::Plain => Palette::IVORY,
            Colouring::Rows => Palette::ramp(target.row as usize, size.height),
            Colouring::Fringe => {
                Palette::ramp(target.row.min(target.column) as usize, size.width.min(size.height))
            }
        }
    }

    /// The floor reaches a little beyond the cells, so that blocks do not touch the rim.
    pub(crate) fn floor(&self) -> Rect {
        Rect::of_cells(Cell::default(), self.board.size()).grown(0.05)
    }

    /// Large boards have small cells, so their rim is more of a cell wide.
    pub(crate) fn rim_width(&self) -> f32 {
        let size = self.board.size();
        0.08 + 0.022 * size.width.max(size.height) as f32
    }
}
