//! Seeded trays full of one-cell blocks, for tests and the benchmark.

use wiggleroom_core::{Block, Board, Cell, Dice, Floor, Grid, Size};

/// What a square tray holds. The cells that are left get a block of one cell each.
#[derive(Clone, Copy, Default)]
pub(crate) struct Recipe {
    pub(crate) side: usize,
    pub(crate) gaps: usize,
    /// Shapes, as rows of `x` and `.` with a `/` between them. The first must cross the tray.
    pub(crate) wanted: &'static [&'static str],
    /// A shape that lies about, and how often.
    pub(crate) unwanted: (&'static str, usize),
    /// How many blocks of one cell have targets, and in how many groups. With none, each is alone.
    pub(crate) targets: usize,
    pub(crate) colours: usize,
    /// Whether those targets fill the tray row by row. Otherwise they are scattered.
    pub(crate) in_rows: bool,
    /// How many cells are wall, here and there.
    pub(crate) pillars: usize,
    /// The width of the door in a wall across the tray, if there is one.
    pub(crate) door: usize,
    /// Whether the first wanted block leaves through a gate.
    pub(crate) has_exit: bool,
}

fn shape(rows: &str) -> Block {
    let cells = rows.split('/').zip(0..).flat_map(|(line, row)| {
        line.chars()
            .zip(0..)
            .filter(|(mark, _)| *mark == 'x')
            .map(move |(_, at)| Cell::new(at, row))
    });
    Block::new("A", cells)
}

impl Recipe {
    /// The seed's lowest three bits say how the tray is mirrored and transposed.
    pub(crate) fn board(&self, seed: u64) -> Board {
        let (size, last) = (Size::new(self.side, self.side), self.side as i32 - 1);
        let dice = &mut Dice::new(seed / 8);
        let mut floor = Grid::filled(size, Floor::Open);
        // For the start and for the goal, the cells that are spoken for.
        let mut taken = [Grid::filled(size, false), Grid::filled(size, false)];
        let first = self.wanted.first().map_or(Size::new(1, 1), |rows| shape(rows).size());
        let corner = Cell::new(last + 1 - first.width as i32, last + 1 - first.height as i32);
        for cell in size.cells() {
            let is_door = (last / 3..last / 3 + self.door as i32).contains(&cell.column);
            let is_outside = self.has_exit && cell.row >= corner.row;
            if is_outside || self.door > 0 && cell.row == last / 2 && !is_door {
                let is_gate = is_outside && cell.column >= corner.column;
                floor[cell] = if is_gate { Floor::Gate } else { Floor::Wall };
                (taken[0][cell], taken[1][cell]) = (true, true);
            }
        }
        let mut place = |block: &Block, end: usize, at: Option<Cell>| loop {
            let position = at.unwrap_or_else(|| size.cell_at(dice.below(size.area())));
            let cells: Vec<Cell> = block.cells_at(position).collect();
            if at.is_some() || cells.iter().all(|&cell| taken[end].get(cell) == Some(&false)) {
                cells.iter().for_each(|&cell| taken[end][cell] = true);
                break cells;
            }
        };
        let (mut blocks, single) = (Vec::new(), shape("x"));
        for (index, block) in self.wanted.iter().map(|rows| shape(rows)).enumerate() {
            let [from, to] = [Cell::new(0, 0), corner].map(|at| (index == 0).then_some(at));
            blocks.push((place(&block, 0, from), Some(place(&block, 1, to))));
        }
        for _ in 0..self.unwanted.1 {
            blocks.push((place(&shape(self.unwanted.0), 0, None), None));
        }
        let mut cells: Vec<Cell> = size.cells().filter(|&cell| !taken[0][cell]).collect();
        dice.shuffle(&mut cells);
        // Pillars keep off the rim and apart, so that they wall nothing in.
        let is_inside = |at: i32| at % 2 == 0 && (4..last - 4).contains(&at);
        let may_stand = |at: &mut Cell| !taken[1][*at] && is_inside(at.row) && is_inside(at.column);
        for cell in cells.extract_if(.., may_stand).take(self.pillars) {
            floor[cell] = Floor::Wall;
        }
        let is_free = |&cell: &Cell| !taken[1][cell] && floor[cell] == Floor::Open;
        let mut homes: Vec<Cell> = size.cells().filter(is_free).collect();
        if !self.in_rows {
            dice.shuffle(&mut homes);
        }
        dice.shuffle(&mut cells);
        let (large, mut homes) = (blocks.len(), homes.into_iter().take(self.targets));
        for &cell in &cells[self.gaps..] {
            blocks.push((single.cells_at(cell).collect(), homes.next().map(|home| vec![home])));
        }

        let turn = |Cell { row, column }| {
            let flip = |bit: u64, at| if seed & bit == 0 { at } else { last - at };
            let (column, row) = (flip(1, column), flip(2, row));
            if seed & 4 == 0 { Cell::new(column, row) } else { Cell::new(row, column) }
        };
        let mut turned = floor.clone();
        size.cells().for_each(|cell| turned[turn(cell)] = floor[cell]);
        let (mut builder, mut groups) = (Board::builder(turned), vec![Vec::new(); self.colours]);
        for ((cells, home), label) in blocks.into_iter().zip(Board::labels()) {
            let block =
                |cells: Vec<Cell>| Block::new(&label.to_string(), cells.into_iter().map(turn));
            let id = builder.add(block(cells));
            if let Some(home) = home {
                builder.target(id, block(home).position());
                if id.0 >= large && self.colours > 0 {
                    groups[id.0 % self.colours].push(id);
                }
            }
        }
        groups.into_iter().for_each(|group| _ = builder.alike(group));
        builder.build().expect("a recipe leaves room for everything")
    }
}
