//! A tile board stripped to what matters here: where each tile belongs.

use wiggleroom_core::{Board, Cell, Direction, Grid, Metric, Size, Step, tiles};

/// The ways that the gap goes, in order. The tiles go the opposite ways.
pub(super) type Path = Vec<Direction>;

/// A position and its goal in one. A tile is known by its home, so all goals look alike but for
/// the home of the gap.
#[derive(Clone, Debug)]
pub(super) struct Position {
    /// For each cell, the home of the tile (or gap) that stands on it.
    homes: Grid<Cell>,
    /// For each home, where its tile stands.
    places: Grid<Cell>,
    gap_home: Cell,
}

impl Position {
    pub(super) fn of(board: &Board) -> Self {
        let size = board.size();
        let gap = tiles::goal_numbers(board).iter().position(|&number| number == 0);
        let gap_home = size.cell_at(gap.expect("a tile board has a gap"));
        let home = |cell| board.block_at(cell).and_then(|tile| board.target(tile));
        Self::new(size, gap_home, |cell| home(cell).unwrap_or(gap_home))
    }

    pub(super) fn new(size: Size, gap_home: Cell, home_of: impl Fn(Cell) -> Cell) -> Self {
        let homes = Grid::from_fn(size, home_of);
        let mut places = homes.clone();
        size.cells().for_each(|cell| places[homes[cell]] = cell);
        Self { homes, places, gap_home }
    }

    pub(super) fn size(&self) -> Size {
        self.homes.size()
    }

    pub(super) fn gap(&self) -> Cell {
        self.places[self.gap_home]
    }

    pub(super) fn gap_home(&self) -> Cell {
        self.gap_home
    }

    /// The home of the tile on this cell.
    pub(super) fn home(&self, cell: Cell) -> Cell {
        self.homes[cell]
    }

    /// Where the tile with this home stands.
    pub(super) fn place(&self, home: Cell) -> Cell {
        self.places[home]
    }

    /// The Manhattan distances of the tiles from their homes, added up.
    pub(super) fn distance(&self) -> u32 {
        let tiles = self.size().cells().filter(|&cell| cell != self.gap());
        tiles.map(|cell| cell.distance(self.homes[cell])).sum()
    }

    /// The puzzle of getting from the goal to here. Its solutions, taken [`back`], solve this one.
    pub(super) fn reversed(self) -> Self {
        Self { gap_home: self.gap(), homes: self.places, places: self.homes }
    }

    /// A window as a board of its own. All outside it must be solved.
    pub(super) fn cropped(&self, window: Window) -> Self {
        let Window { first, .. } = window;
        Self::new(window.size(), self.gap_home - first, |cell| self.homes[cell + first] - first)
    }

    /// The smallest window around the tiles that are misplaced and their homes, if any are.
    pub(super) fn disorder(&self) -> Option<Window> {
        let mut misplaced = self.size().cells().filter(|&cell| self.homes[cell] != cell);
        let first = misplaced.next()?;
        Some(misplaced.fold(Window { first, last: first }, Window::with))
    }

    /// Moves the gap one cell.
    pub(super) fn step(&mut self, way: Direction) {
        let (from, to) = (self.gap(), self.gap().neighbour(way));
        let tile = self.homes[to];
        (self.homes[from], self.places[tile]) = (tile, from);
        (self.homes[to], self.places[self.gap_home]) = (self.gap_home, to);
    }
}

/// A rectangle of cells, given by its top left and bottom right ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Window {
    pub(super) first: Cell,
    pub(super) last: Cell,
}

impl Window {
    pub(super) fn size(self) -> Size {
        let Cell { row, column } = self.last - self.first;
        Size::new(column as usize + 1, row as usize + 1)
    }

    /// A shortest path from a cell into the window.
    pub(super) fn way_in(self, from: Cell) -> Path {
        let (before, beyond) = (self.first - from, from - self.last);
        let counts = [beyond.row, before.row, beyond.column, before.column];
        let leg = |(way, count): (_, i32)| std::iter::repeat_n(way, count.max(0) as usize);
        Direction::ALL.into_iter().zip(counts).flat_map(leg).collect()
    }

    /// This window, stretched to hold a cell.
    pub(super) fn with(self, Cell { row, column }: Cell) -> Self {
        let Self { first, last } = self;
        Self {
            first: Cell::new(first.column.min(column), first.row.min(row)),
            last: Cell::new(last.column.max(column), last.row.max(row)),
        }
    }

    /// This window, grown where need be to have sides this long, as far as the board allows.
    pub(super) fn at_least(self, side: usize, board: Size) -> Self {
        let grow = |first: i32, last: i32, room: usize| {
            let length = (last - first + 1).max(side as i32).min(room as i32);
            let first = ((first + last + 1 - length) / 2).clamp(0, room as i32 - length);
            (first, first + length - 1)
        };
        let (left, right) = grow(self.first.column, self.last.column, board.width);
        let (top, bottom) = grow(self.first.row, self.last.row, board.height);
        Self { first: Cell::new(left, top), last: Cell::new(right, bottom) }
    }
}

/// The path that takes this one back.
pub(super) fn back(path: &[Direction]) -> Path {
    path.iter().rev().map(|way| way.opposite()).collect()
}

/// The length of a path in a metric.
pub(super) fn length(path: &[Direction], metric: Metric) -> usize {
    if metric == Metric::Step { path.len() } else { path.chunk_by(|one, next| one == next).count() }
}

/// The steps that the tiles make as the gap follows a path.
pub(super) fn steps(board: &Board, path: &[Direction]) -> Vec<Step> {
    let mut tiles = Grid::from_fn(board.size(), |cell| board.block_at(cell));
    let mut gap = board.gaps().next().expect("a tile board has a gap");
    let step = |&way: &Direction| {
        let tile = tiles[gap.neighbour(way)].take();
        tiles[gap] = tile;
        gap = gap.neighbour(way);
        Step::new(tile.expect("there is one gap"), way.opposite())
    };
    path.iter().map(step).collect()
}

/// Adds a step to a path, unless it only takes back the one before.
pub(super) fn extend(path: &mut Path, way: Direction) {
    if path.pop_if(|last| *last == way.opposite()).is_none() {
        path.push(way);
    }
}
