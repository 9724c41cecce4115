//! Seeded random block puzzles.

use wiggleroom_core::{Block, BlockId, Board, Cell, Dice, Direction, Floor, Grid, Size};

use crate::{Options, analyze};

/// A small puzzle with odd shapes, walls, gates and up to three blocks in its goal. One in three
/// has a symmetric floor and set of blocks, so that only the goal decides about mirroring.
pub(crate) fn puzzle(dice: &mut Dice) -> Board {
    loop {
        let size = Size::new(2 + dice.below(4), 2 + dice.below(3));
        let is_symmetric = dice.below(3) == 0;
        let reflect = |cell: Cell| Cell::new(size.width as i32 - 1 - cell.column, cell.row);
        let mut floor = Grid::filled(size, Floor::Open);
        for _ in 0..dice.below(4) {
            let (cell, kind) = (any_cell(size, dice), [Floor::Wall, Floor::Gate][dice.below(2)]);
            floor[cell] = kind;
            floor[if is_symmetric { reflect(cell) } else { cell }] = kind;
        }
        let mut free: Vec<Cell> = size.cells().filter(|&c| floor[c] == Floor::Open).collect();
        let (gaps, mut shapes) = (2 + dice.below(3), Vec::new());
        while free.len() > gaps && shapes.len() < 6 {
            let cells = grow(&mut free, dice);
            let image: Vec<Cell> = cells.iter().copied().map(reflect).collect();
            shapes.push(cells);
            if is_symmetric && image.iter().all(|cell| free.contains(cell)) {
                free.retain(|cell| !image.contains(cell));
                shapes.push(image);
            }
        }
        let block = |(label, cells): (char, Vec<Cell>)| Block::new(&label.to_string(), cells);
        let blocks = Board::labels().zip(shapes).map(block).collect();
        let named = [1, 1, 1, 2, 2, 3][dice.below(6)];
        let goal: Vec<_> = (0..named).map(|id| (BlockId(id), any_cell(size, dice))).collect();
        if let Some(board) = Board::new(floor, blocks, goal).ok().filter(is_small) {
            return board;
        }
    }
}

/// Whether the reference search will be quick.
fn is_small(board: &Board) -> bool {
    let mut options = Options::default();
    (options.memory_limit, options.threads) = (Some(200_000), Some(1));
    analyze(board, &options).is_ok_and(|analysis| (4..1000).contains(&analysis.positions))
}

fn any_cell(size: Size, dice: &mut Dice) -> Cell {
    size.cell_at(dice.below(size.area()))
}

/// Takes up to four connected cells.
fn grow(free: &mut Vec<Cell>, dice: &mut Dice) -> Vec<Cell> {
    let mut cells = vec![free.swap_remove(dice.below(free.len()))];
    for _ in 0..dice.below(5).min(3) {
        let cell = cells[dice.below(cells.len())].neighbour(Direction::ALL[dice.below(4)]);
        cells.extend(free.extract_if(.., |other| *other == cell));
    }
    cells
}
