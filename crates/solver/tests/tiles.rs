//! The proving engines for tile boards, held against known values and the reference search.

use wiggleroom_core::Board;
use wiggleroom_solver::{Options, solve};

fn proved_steps(text: &str) -> u32 {
    let board: Board = text.parse().unwrap();
    let answer = solve(&board, &Options::default());
    let solution = answer.solution().unwrap();
    assert!(solution.optimal);
    solution.length
}

#[test]
fn three_tiles_reversed_in_a_line_are_not_counted_pair_by_pair() {
    assert_eq!(proved_steps("7 8 0/6 5 4/1 2 3"), 26);
}

#[test]
fn a_tile_never_wraps_to_the_next_row() {
    assert_eq!(proved_steps("1 2 3/4 5 0/6 7 8"), 13);
    assert_eq!(proved_steps("1 2 0/3 4 5"), 13);
}
