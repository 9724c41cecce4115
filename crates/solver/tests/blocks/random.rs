//! Seeded random block puzzles.

use wiggleroom_core::{
    Axis, Block, BlockId, Board, Cell, Dice, Direction, Floor, Grid, Size, tiles,
};

use crate::{Options, analyze};

/// A small puzzle with odd shapes, walls, gates, lanes, alike blocks and up to three targets. One
/// in three has a symmetric floor and set of blocks, so that only the goal decides about mirroring.
pub(crate) fn puzzle(dice: &mut Dice) -> Board {
    let (lanes, alike) = (dice.below(4), dice.below(3));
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
        let mut builder = Board::builder(floor);
        for (label, cells) in Board::labels().zip(&shapes) {
            let block = Block::new(&label.to_string(), cells.clone());
            let axis = [Axis::Horizontal, Axis::Vertical][dice.below(2)];
            let has_lane = lanes == 0 || lanes == 1 && dice.below(3) == 0;
            builder.add(if has_lane { block.along(axis) } else { block });
        }
        for id in (0..[1, 1, 1, 2, 2, 3][dice.below(6)]).map(BlockId) {
            builder.target(id, any_cell(size, dice));
        }
        match alike {
            0 => builder.alike_by_shape(),
            1 => builder.alike([0, 1 + dice.below(5)].map(BlockId)),
            _ => &mut builder,
        };
        if let Some(board) = builder.build().ok().filter(is_small) {
            return board;
        }
    }
}

/// A small tile board with up to three gaps, and often with equal tiles or fixed cells.
pub(crate) fn tile_board(dice: &mut Dice) -> Board {
    loop {
        let size = Size::new(2 + dice.below(4), 2 + dice.below(3));
        let (fixed, gaps, colours) =
            (dice.below(6), [1, 1, 2, 3][dice.below(4)], 2 + dice.below(8));
        let label = |index: usize| match index {
            _ if index < fixed => tiles::FIXED,
            _ if index < fixed + gaps => tiles::GAP,
            _ => &"ABCDEFGHI"[index % colours..][..1],
        };
        let mut start: Vec<&str> = (0..size.area()).map(label).collect();
        (1..start.len()).for_each(|index| start.swap(index, dice.below(index + 1)));
        let mut goal = start.clone();
        for _ in 0..2 * goal.len() {
            let (one, other) = (dice.below(goal.len()), dice.below(goal.len()));
            if goal[one] != tiles::FIXED && goal[other] != tiles::FIXED {
                goal.swap(one, other);
            }
        }
        if let Some(board) = tiles::labelled(size, &start, &goal).ok().filter(is_small) {
            return board;
        }
    }
}

/// A block puzzle or, one time in four, a tile board.
pub(crate) fn any(dice: &mut Dice) -> Board {
    if dice.below(4) == 0 { tile_board(dice) } else { puzzle(dice) }
}

/// The same puzzle, as one of blocks, in the corner of a larger tray that is otherwise wall.
pub(crate) fn walled_in(board: &Board, size: Size) -> Board {
    let floor: Grid<Floor> = Grid::from_fn(size, |cell| board.floor(cell));
    let mut builder = Board::builder(floor);
    for (id, label) in board.ids().zip(Board::labels()) {
        let block = Block::new(&label.to_string(), board[id].cells());
        builder.add(board[id].axis().into_iter().fold(block, Block::along));
        if let Some(target) = board.target(id) {
            builder.target(id, target);
        }
        builder.alike(board.ids().filter(|&other| board.first_alike(other) == id));
    }
    builder.build().unwrap()
}

/// Tries so many random steps.
pub(crate) fn wander(board: &mut Board, tries: usize, dice: &mut Dice) {
    for _ in 0..tries {
        let id = BlockId(dice.below(board.blocks().len()));
        board.step(id, Direction::ALL[dice.below(4)]).ok();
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
