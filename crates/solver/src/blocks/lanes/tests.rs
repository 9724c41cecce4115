//! Car parks of many shapes against the reference search, in words of both lengths.

use wiggleroom_core::{Axis, Block, BlockId, Board, Cell, Dice, Floor, Grid, Metric, Size};

use super::Lanes;
use crate::search::Search;
use crate::{Options, reference};

/// Up to so many bars of one to three cells. The first is wanted at the end of its lane.
fn car_park(size: Size, cars: usize, dice: &mut Dice) -> Option<Board> {
    let mut builder = Board::builder(Grid::filled(size, Floor::Open));
    let (mut taken, mut labels) = (Vec::new(), Board::labels().take(cars));
    for _ in 0..60 {
        let (length, at) = ([1, 2, 2, 2, 3][dice.below(5)], size.cell_at(dice.below(size.area())));
        let (axis, shape, end) = match dice.below(2) {
            0 => (Axis::Horizontal, Size::new(length, 1), Cell::new(0, at.row)),
            _ => (Axis::Vertical, Size::new(1, length), Cell::new(at.column, 0)),
        };
        let cells: Vec<Cell> = shape.cells().map(|cell| at + cell).collect();
        if cells.iter().all(|cell| size.contains(*cell) && !taken.contains(cell)) {
            let Some(label) = labels.next() else { break };
            taken.extend(cells.iter().copied());
            if builder.add(Block::new(&label.to_string(), cells).along(axis)) == BlockId(0) {
                builder.target(BlockId(0), end);
            }
        }
    }
    builder.build().ok().filter(|board| !board.is_solved())
}

#[test]
fn both_lengths_of_word_agree_with_the_reference() {
    let shapes = [(5, 5, 9), (6, 6, 16), (4, 4, 5), (32, 2, 2), (1, 64, 2), (3, 9, 10)];
    let (mut long, mut unsolvable, mut wide) = (0, 0, 0);
    for seed in 0..270 {
        let (width, height, cars) = shapes[seed / 3 % shapes.len()];
        let dice = &mut Dice::new(seed as u64);
        let Some(board) = car_park(Size::new(width, height), cars, dice) else { continue };
        let options = Options { metric: Some(Metric::ALL[seed % 3]), ..Options::default() };
        let lanes = Lanes::of(&board).unwrap();
        let run = |run: fn(&Lanes, &Search<'_>) -> _| {
            let search = Search::new(&board, &options);
            let end = run(&lanes, &search);
            search.finish(end)
        };
        let answer = run(Lanes::run);
        assert_eq!(answer.outcome, run(Lanes::run_in::<u128>).outcome, "{board}");
        if answer.nodes < 500 {
            let length = answer.solution().map(|solution| solution.length);
            let expected = reference::solve(&board, &options);
            assert_eq!(length, expected.solution().map(|solution| solution.length), "{board}");
            long += usize::from(length > Some(4));
            unsolvable += usize::from(length.is_none());
            wide += usize::from(lanes.stops() > u64::BITS);
        }
    }
    assert!(long > 5 && unsolvable > 20 && wide > 3, "{long}, {unsolvable} and {wide}");
}

#[test]
fn cars_in_one_line_have_no_stops_beyond_each_other() {
    let board: Board = "AA.BB./CCC...\n\n.AA.../......\nrules: rush-hour".parse().unwrap();
    let stops: Vec<usize> = Lanes::of(&board).unwrap().0.iter().map(|it| it.stops.len()).collect();
    assert_eq!(stops, [3, 3, 4]);
}
