//! The floor as a graph: its open cells, numbered in reading order, and the ways between them.

use std::cell::RefCell;

use wiggleroom_core::{Cell, Direction, Size};

/// Stands for a wall, or for what lies off the board.
pub(super) const NOWHERE: usize = usize::MAX;

pub(super) struct Graph {
    pub(super) size: Size,
    /// The open cells.
    pub(super) cells: Vec<usize>,
    /// For each cell, its column and row, and its neighbours in the order of [`Direction::ALL`].
    pub(super) points: Vec<Cell>,
    pub(super) next: Vec<[usize; 4]>,
    /// For each cell, whence the search under way has reached it. It is kept so that a short search
    /// on a large board clears only what it has touched.
    parents: RefCell<Vec<usize>>,
}

impl Graph {
    pub(super) fn new(size: Size, is_open: &dyn Fn(Cell) -> bool) -> Self {
        let open = |cell| size.index_of(cell).filter(|_| is_open(cell));
        let around = |cell: Cell| {
            Direction::ALL.map(|way| open(cell).and(open(cell.neighbour(way))).unwrap_or(NOWHERE))
        };
        Self {
            size,
            cells: size.cells().filter_map(open).collect(),
            points: size.cells().collect(),
            next: size.cells().map(around).collect(),
            parents: RefCell::new(vec![NOWHERE; size.area()]),
        }
    }

    #[inline]
    pub(super) fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        self.next[cell].into_iter().filter(|&next| next != NOWHERE)
    }

    pub(super) fn towards(&self, cell: usize, direction: Direction) -> usize {
        self.size.index_of(self.points[cell].neighbour(direction)).unwrap_or(NOWHERE)
    }

    /// For each cell, whether it is one of these.
    pub(super) fn set_of(&self, cells: &[usize]) -> Vec<bool> {
        let mut set = vec![false; self.size.area()];
        cells.iter().for_each(|&cell| set[cell] = true);
        set
    }

    /// A shortest path to the nearest cell that `is_end`, with both its ends.
    pub(super) fn path(
        &self,
        from: usize,
        may_enter: &dyn Fn(usize) -> bool,
        is_end: &dyn Fn(usize) -> bool,
    ) -> Option<Vec<usize>> {
        let mut path = None;
        self.spread(from, may_enter, &mut |cell, parents| {
            if is_end(cell) {
                let back = |&at: &usize| (at != from).then(|| parents[at]);
                path.insert(Vec::with_capacity(8)).extend(std::iter::successors(Some(cell), back));
            }
            path.is_none()
        });
        path.iter_mut().for_each(|path| path.reverse());
        path
    }

    /// A shortest path between two cells. Where it can, it heads straight there and turns at every
    /// cell, which takes no search and is the cheapest way for a pebble with one gap.
    pub(super) fn path_to(
        &self,
        from: usize,
        may_enter: &dyn Fn(usize) -> bool,
        to: usize,
    ) -> Option<Vec<usize>> {
        let far = self.points[from].distance(self.points[to]);
        let (mut path, mut cell) = (Vec::with_capacity(far as usize + 1), from);
        let mut axes = [0, 1];
        path.push(from);
        while cell != to {
            let Cell { row, column } = self.points[to] - self.points[cell];
            let onwards = |axis: usize| {
                let far = [row, column][axis];
                let next = self.next[cell][2 * axis + usize::from(far > 0)];
                (far != 0 && next != NOWHERE && may_enter(next)).then_some((axis, next))
            };
            let Some((axis, next)) = axes.into_iter().find_map(onwards) else {
                return self.path(from, may_enter, &|at| at == to);
            };
            (axes, cell) = ([1 - axis, axis], next);
            path.push(cell);
        }
        Some(path)
    }

    /// The cells that can be reached from one, the nearest first, each with its distance.
    pub(super) fn around(
        &self,
        from: usize,
        may_enter: &dyn Fn(usize) -> bool,
    ) -> Vec<(usize, u16)> {
        let (mut found, mut parent) = (Vec::<(usize, u16)>::new(), 0);
        self.spread(from, may_enter, &mut |cell, parents| {
            // Cells come in the order of their parents.
            while found.get(parent).is_some_and(|&(at, _)| at != parents[cell]) {
                parent += 1;
            }
            found.push((cell, found.get(parent).map_or(0, |&(_, distance)| distance + 1)));
            true
        });
        found
    }

    /// A breadth-first search, for as long as `go_on` says. That sees each cell and all parents.
    fn spread(
        &self,
        from: usize,
        may_enter: &dyn Fn(usize) -> bool,
        go_on: &mut dyn FnMut(usize, &[usize]) -> bool,
    ) {
        let mut parents = self.parents.borrow_mut();
        let (mut queue, mut done) = (Vec::with_capacity(32), 0);
        queue.push(from);
        parents[from] = from;
        while let Some(&cell) = queue.get(done).filter(|&&cell| go_on(cell, &parents)) {
            for next in self.neighbours(cell) {
                if parents[next] == NOWHERE && may_enter(next) {
                    parents[next] = cell;
                    queue.push(next);
                }
            }
            done += 1;
        }
        queue.into_iter().for_each(|cell| parents[cell] = NOWHERE);
    }
}
