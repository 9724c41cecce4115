//! A tile board as the method sees it, and the gap's way round what must stay. A tile is known by
//! its home, so that every goal is the same to it.

use wiggleroom_core::{BlockId, Board, Cell, Direction, Grid, Size, Step};

#[derive(Clone, Debug)]
pub(super) struct Position {
    /// For each cell, the home of what stands on it.
    homes: Grid<Cell>,
    /// For each home, where its tile stands, and which that is.
    places: Grid<Cell>,
    ids: Grid<Option<BlockId>>,
    pub(super) gap_home: Cell,
    /// The cells whose tiles never move again.
    pub(super) finished: Grid<bool>,
    /// For each cell, the last route that gave it up, and with how many steps left.
    dead_ends: Grid<(u64, u32)>,
    routes: u64,
}

impl Position {
    /// Nothing, unless the board is a permutation.
    pub(super) fn of(board: &Board) -> Option<Self> {
        let (size, gap) = (board.size(), board.gaps().next().filter(|_| board.is_permutation())?);
        let (mut places, mut ids) = (Grid::filled(size, gap), Grid::filled(size, None));
        for id in board.ids() {
            let home = board.target(id)?;
            (places[home], ids[home]) = (board[id].position(), Some(id));
        }
        let mut homes = places.clone();
        size.cells().for_each(|home| homes[places[home]] = home);
        let (finished, dead_ends) = (Grid::filled(size, false), Grid::filled(size, (0, 0)));
        Some(Self { gap_home: homes[gap], homes, places, ids, finished, dead_ends, routes: 0 })
    }

    pub(super) fn size(&self) -> Size {
        self.homes.size()
    }

    pub(super) fn place(&self, tile: Cell) -> Cell {
        self.places[tile]
    }

    pub(super) fn gap(&self) -> Cell {
        self.places[self.gap_home]
    }

    pub(super) fn is_home(&self, tile: Cell) -> bool {
        self.places[tile] == tile
    }

    /// Nothing for the gap.
    pub(super) fn id(&self, tile: Cell) -> Option<BlockId> {
        self.ids[tile]
    }

    /// Moves the gap. Gives the tile that slid the other way, and its step.
    pub(super) fn move_gap(&mut self, direction: Direction) -> (Cell, Step) {
        let (gap, next) = (self.gap(), self.gap().neighbour(direction));
        let tile = self.homes[next];
        (self.homes[gap], self.homes[next]) = (tile, self.gap_home);
        (self.places[tile], self.places[self.gap_home]) = (gap, next);
        let id = self.ids[tile].expect("there is only one gap");
        (tile, Step::new(id, direction.opposite()))
    }

    fn is_open(&self, cell: Cell, spared: &[Cell]) -> bool {
        self.finished.get(cell) == Some(&false) && !spared.contains(&cell)
    }

    /// The gap's moves that bring a tile one cell nearer to `to`: round to whichever cell in front
    /// of it is closer, and then through it. The tile `held` stays where it is.
    pub(super) fn push(&mut self, tile: Cell, to: Cell, held: Option<Cell>) -> Vec<Direction> {
        let from = self.place(tile);
        let spared = [from, held.map_or(from, |held| self.place(held))];
        let is_ahead =
            |cell: &Cell| cell.distance(to) < from.distance(to) && self.is_open(*cell, &spared);
        let ahead = Direction::ALL.map(|way| from.neighbour(way)).into_iter().filter(is_ahead);
        let mut route = self.route(&Vec::from_iter(ahead), &spared);
        let end = route.iter().fold(self.gap(), |cell, &way| cell.neighbour(way));
        route.extend(Direction::ALL.into_iter().find(|&way| end.neighbour(way) == from));
        route
    }

    /// Of the gap's shortest routes to one of some cells, always the same one: so what is left of
    /// a route is the route from there. Deepening finds it without a look at the rest of the board.
    fn route(&mut self, ends: &[Cell], spared: &[Cell]) -> Vec<Direction> {
        self.routes += 1;
        let (gap, mut route) = (self.gap(), Vec::new());
        let least = ends.iter().map(|&end| gap.distance(end)).min().unwrap_or(0);
        let mut lengths = (least..).step_by(2).take(self.size().area());
        let is_found = lengths.any(|length| self.walk(gap, length, ends, spared, &mut route));
        assert!(is_found, "the method always leaves the gap a way round");
        route
    }

    fn walk(
        &mut self,
        from: Cell,
        left: u32,
        ends: &[Cell],
        spared: &[Cell],
        route: &mut Vec<Direction>,
    ) -> bool {
        if left == 0 {
            return ends.contains(&from);
        }
        let is_too_far = ends.iter().all(|&end| from.distance(end) > left);
        if is_too_far || self.dead_ends[from] >= (self.routes, left) {
            return false;
        }
        for way in Direction::ALL {
            let next = from.neighbour(way);
            route.push(way);
            if self.is_open(next, spared) && self.walk(next, left - 1, ends, spared, route) {
                return true;
            }
            route.pop();
        }
        self.dead_ends[from] = (self.routes, left);
        false
    }
}
