//! A tile board stripped to what matters here: where each tile belongs.

use wiggleroom_core::{Board, Cell, Direction, Grid, Size, Step, tiles};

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

    fn new(size: Size, gap_home: Cell, home_of: impl Fn(Cell) -> Cell) -> Self {
        let mut homes = Grid::filled(size, gap_home);
        let mut places = homes.clone();
        for cell in size.cells() {
            homes[cell] = home_of(cell);
            places[homes[cell]] = cell;
        }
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

    /// Moves the gap one cell.
    pub(super) fn step(&mut self, way: Direction) {
        let (from, to) = (self.gap(), self.gap().neighbour(way));
        let tile = self.homes[to];
        (self.homes[from], self.places[tile]) = (tile, from);
        (self.homes[to], self.places[self.gap_home]) = (self.gap_home, to);
    }
}

/// The steps that the tiles make as the gap follows a path.
pub(super) fn steps(board: &Board, path: &[Direction]) -> Vec<Step> {
    let mut tiles = Grid::filled(board.size(), None);
    board.ids().for_each(|tile| tiles[board[tile].position()] = Some(tile));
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
