//! Klotski to measure. The usual blocks have only some 360,000 positions in all, so a breadth-first
//! search from every solved one finds all that have the par, and the dice pick one.

use wiggleroom_core::{Block, BlockId, Board, Cell, Floor, Grid, Size};

use super::GenerateError;
use super::pool::Pool;
use crate::Options;
use crate::bfs::{Mirrors, StateSpace, to_depth};
use crate::blocks::{Packed, Tray};
use crate::search::Search;

const TRAY: Size = Size::new(4, 5);
const EXIT: Cell = Cell::new(1, 3);
const BIG: Size = Size::new(2, 2);

pub(super) fn pool(par: u32, options: &Options) -> Result<Pool, GenerateError> {
    let sets: Vec<Vec<Board>> = (0..=5).map(solved_boards).collect();
    let search = Search::new(&sets[0][0], options);
    let (mut found, mut maximum) = (Vec::new(), 0);
    for solved in &sets {
        let space = Packed::<1>::new(Tray::new(&solved[0]), Mirrors::Apart);
        let goals: Vec<_> = solved.iter().map(|board| space.key(board)).collect();
        let layers = to_depth(&space, &goals, par, &search)?;
        maximum = maximum.max(layers.depth());
        if layers.depth() == par {
            found.extend(layers.layer().map(|key| layout(&space.board(key))));
        }
    }
    if found.is_empty() {
        return Err(GenerateError::NoSuchPar { maximum, metric: search.metric });
    }
    tiny_sort::stable::sort(&mut found);
    Ok(Pool::listed(found, |layout| board(layout)))
}

/// Each block's position and size: the big one first, and the others in reading order.
fn layout(board: &Board) -> Vec<(Cell, Size)> {
    let mut layout: Vec<_> = board.blocks().iter().map(|b| (b.position(), b.size())).collect();
    tiny_sort::stable::sort(&mut layout[1..]);
    layout
}

fn board(layout: &[(Cell, Size)]) -> Board {
    let block = |(label, &(position, size)): (char, &(Cell, Size))| {
        Block::new(&label.to_string(), size.cells().map(|cell| position + cell))
    };
    let blocks = Board::labels().zip(layout).map(block).collect();
    Board::new(Grid::filled(TRAY, Floor::Open), blocks, [(BlockId(0), EXIT)])
        .expect("the blocks lie apart in the tray")
}

/// Every solved position in which so many of the five long blocks lie flat.
fn solved_boards(flat: usize) -> Vec<Board> {
    let counts = [(Size::new(2, 1), flat), (Size::new(1, 2), 5 - flat), (Size::new(1, 1), 4)];
    let mut layouts = vec![vec![(EXIT, BIG)]];
    for size in counts.into_iter().flat_map(|(size, count)| std::iter::repeat_n(size, count)) {
        layouts = layouts.iter().flat_map(|layout| with_one_more(layout, size)).collect();
    }
    let first = board(&layouts[0]);
    let positions = |layout: &Vec<(Cell, Size)>| layout.iter().map(|&(at, _)| at).collect();
    let positions = layouts.iter().map(positions);
    positions.filter_map(|positions: Vec<Cell>| first.arranged(&positions).ok()).collect()
}

/// The ways to add a block. Like blocks go in reading order, so that no layout comes twice.
fn with_one_more(layout: &[(Cell, Size)], size: Size) -> Vec<Vec<(Cell, Size)>> {
    let is_free =
        |cell| TRAY.contains(cell) && !layout.iter().any(|&(at, s)| s.contains(cell - at));
    let is_in_order = |position| layout.last().is_none_or(|&(at, s)| s != size || at < position);
    let fits = |&position: &Cell| size.cells().all(|cell| is_free(position + cell));
    let positions = TRAY.cells().filter(|&position| is_in_order(position)).filter(fits);
    positions.map(|position| [layout, &[(position, size)]].concat()).collect()
}
