//! Reduction, which is solving as people do: bring an outer row or column home tile by tile, never
//! touch it again, and go on with the smaller board (Parberry, "A real-time algorithm for the
//! (n²−1)-puzzle", 1995). It is quick and cannot fail, but its solutions are two to four times too
//! long.

use std::collections::{HashMap, VecDeque};

use wiggleroom_core::{Cell, Direction, Grid};

use super::position::{Path, Position, extend};

/// A solution of any solvable position.
pub(super) fn solve(position: &Position) -> Path {
    let mut reducer = Reducer::new(position);
    for line in lines(position) {
        reducer.finish_line(&line);
    }
    reducer.walk_gap(position.gap_home());
    reducer.path
}

/// A path that finishes one outer line of a board larger than 2×2.
pub(super) fn outer_line(position: &Position) -> Path {
    let mut reducer = Reducer::new(position);
    lines(position).take(1).for_each(|line| reducer.finish_line(&line));
    reducer.path
}

/// An outer row or column of what is left of the board.
struct Line {
    cells: Vec<Cell>,
    inwards: Direction,
    /// How many lines lie that way, counting this one.
    depth: i32,
}

/// The lines in the order in which they are finished: always across the longer side, and as far
/// from the gap's home as can be. They leave that home and one cell beside it.
fn lines(position: &Position) -> impl Iterator<Item = Line> + use<> {
    let (size, home) = (position.size(), position.gap_home());
    let (mut rows, mut columns) = (0..size.height as i32, 0..size.width as i32);
    std::iter::from_fn(move || {
        if rows.len() < 2 {
            return None;
        }
        let is_row = rows.len() >= columns.len();
        let (across, along, home, ways) = match is_row {
            true => (&mut rows, &columns, home.row, [Direction::Down, Direction::Up]),
            false => (&mut columns, &rows, home.column, [Direction::Right, Direction::Left]),
        };
        let depth = across.len() as i32;
        let (line, inwards) = match home - across.start >= across.end - 1 - home {
            true => (across.next()?, ways[0]),
            false => (across.next_back()?, ways[1]),
        };
        let cell = |at| if is_row { Cell::new(at, line) } else { Cell::new(line, at) };
        Some(Line { cells: along.clone().map(cell).collect(), inwards, depth })
    })
}

struct Reducer {
    position: Position,
    path: Path,
    /// The cells that the gap must keep out of.
    locked: Grid<bool>,
    /// For each cell, the latest walk that reached it, and by which step.
    reached: Grid<(u32, Direction)>,
    walks: u32,
    queue: VecDeque<(Cell, Direction)>,
}

impl Reducer {
    fn new(position: &Position) -> Self {
        Self {
            position: position.clone(),
            path: Path::new(),
            locked: Grid::filled(position.size(), false),
            reached: Grid::filled(position.size(), (0, Direction::Up)),
            walks: 0,
            queue: VecDeque::new(),
        }
    }

    fn finish_line(&mut self, line: &Line) {
        let (singles, &pair) = line.cells.split_last_chunk().expect("a line has two cells");
        for &home in singles {
            self.drag(home, home, &[home]);
            self.locked[home] = true;
        }
        if pair.map(|home| self.position.place(home)) != pair {
            self.finish_pair(pair, line);
        }
        pair.into_iter().for_each(|home| self.locked[home] = true);
    }

    /// The last tile of a line cannot get in without disturbing the one before. So both are
    /// brought into the 2×3 pocket at the end of the line, and sorted there together.
    fn finish_pair(&mut self, pair: [Cell; 2], line: &Line) {
        let deeper = |cells: &[Cell; 2]| Some(cells.map(|cell| cell.neighbour(line.inwards)));
        let pocket = std::iter::successors(Some(pair), deeper).take(line.depth.min(3) as usize);
        let pocket: Vec<Cell> = pocket.flatten().collect();
        let [first, last] = pair;
        if !self.trio(pair).iter().all(|cell| pocket.contains(cell)) {
            self.drag(first, last, &[last]);
            self.locked[last] = true;
            self.drag(last, pocket[2], &pocket);
            if !pocket.contains(&self.position.gap()) {
                let tile = self.position.place(last);
                self.walk_gap_around(tile, if tile == pocket[4] { pocket[5] } else { pocket[4] });
            }
        }
        sort_pocket(&pocket, self.trio(pair)).into_iter().for_each(|way| self.step(way));
    }

    fn trio(&self, [first, last]: [Cell; 2]) -> Trio {
        [self.position.place(first), self.position.place(last), self.position.gap()]
    }

    /// Brings the tile with this home towards a target, until it is on one of some cells. Taking
    /// the way that is nearer to the gap makes it zigzag, at three steps a cell instead of five.
    fn drag(&mut self, home: Cell, target: Cell, until: &[Cell]) {
        while !until.contains(&self.position.place(home)) {
            let (tile, gap) = (self.position.place(home), self.position.gap());
            let is_closer = |cell: Cell| cell.distance(target) < tile.distance(target);
            let slant = |cell: Cell| {
                cell.row.abs_diff(target.row).abs_diff(cell.column.abs_diff(target.column))
            };
            let (way, ahead) = (Direction::ALL.into_iter())
                .map(|way| (way, tile.neighbour(way)))
                .filter(|&(_, cell)| is_closer(cell) && self.is_free(cell))
                .min_by_key(|&(_, cell)| (cell.distance(gap), slant(cell)))
                .expect("locked cells never hem a tile in");
            self.walk_gap_around(tile, ahead);
            self.step(way.opposite());
        }
    }

    fn walk_gap_around(&mut self, tile: Cell, target: Cell) {
        self.locked[tile] = true;
        self.walk_gap(target);
        self.locked[tile] = false;
    }

    /// Takes the gap to a cell by a shortest way. This is A*, from that cell back to the gap: a
    /// step nearer goes to the front of the queue, and a step away to the back.
    fn walk_gap(&mut self, target: Cell) {
        let gap = self.position.gap();
        self.walks += 1;
        self.queue.clear();
        self.queue.push_back((target, Direction::Up));
        while self.reached[gap].0 != self.walks {
            let (cell, way) = self.queue.pop_front().expect("the free cells are connected");
            if self.reached[cell].0 == self.walks {
                continue;
            }
            self.reached[cell] = (self.walks, way);
            for way in Direction::ALL {
                let next = cell.neighbour(way);
                match (self.is_free(next), next.distance(gap) < cell.distance(gap)) {
                    (true, true) => self.queue.push_front((next, way)),
                    (true, false) => self.queue.push_back((next, way)),
                    (false, _) => {}
                }
            }
        }
        while self.position.gap() != target {
            self.step(self.reached[self.position.gap()].1.opposite());
        }
    }

    fn is_free(&self, cell: Cell) -> bool {
        self.locked.get(cell) == Some(&false)
    }

    fn step(&mut self, way: Direction) {
        self.position.step(way);
        extend(&mut self.path, way);
    }
}

/// Where the last two tiles of a line stand, and the gap.
type Trio = [Cell; 3];

/// A shortest path that brings two tiles to the first two cells of a pocket: a breadth-first
/// search of at most 120 positions.
fn sort_pocket(pocket: &[Cell], start: Trio) -> Path {
    let mut paths = HashMap::from([(start, Path::new())]);
    let mut queue = VecDeque::from([start]);
    loop {
        let trio @ [first, last, gap] = queue.pop_front().expect("a pocket can be sorted");
        if [first, last] == pocket[..2] {
            return paths[&trio].clone();
        }
        for way in Direction::ALL {
            let to = gap.neighbour(way);
            let moved = |tile| if tile == to { gap } else { tile };
            let next = [moved(first), moved(last), to];
            if pocket.contains(&to) && !paths.contains_key(&next) {
                paths.insert(next, [&paths[&trio][..], &[way]].concat());
                queue.push_back(next);
            }
        }
    }
}
