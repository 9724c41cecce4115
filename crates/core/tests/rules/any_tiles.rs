//! Tile boards with several gaps, equal tiles or fixed cells.

use wiggleroom_core::notation::{self, Letters};
use wiggleroom_core::{Board, Counts, Metric, Move, Size, tiles};

use crate::{after, exact};

fn labelled(start: &str, goal: &str) -> Result<Board, String> {
    let [start, goal]: [Vec<&str>; 2] = [start, goal].map(|text| text.split([' ', '/']).collect());
    let board = tiles::labelled(Size::new(start.len() / 2, 2), &start, &goal);
    board.map_err(|error| error.to_string())
}

fn counted(board: &Board, moves: &str) -> (String, Counts) {
    let moves = notation::read(board, moves, Letters::Tile).unwrap();
    (notation::write(board, &moves, Letters::Tile), board.count(&moves))
}

#[test]
fn what_a_board_can_do_follows_from_its_tiles() {
    for (rows, pushes_runs, is_permutation) in [
        ("1 2/3 0", true, true),
        ("1 1/2 0", true, false),
        ("1 2/4 0", true, false),
        ("A B/C 0", true, false),
        ("1 2/# 0", true, false),
        ("1 2/0 0", false, false),
    ] {
        let board = labelled(rows, rows).unwrap();
        assert!(board.has_tiles() && board.default_metric() == Metric::Step);
        assert_eq!((board.pushes_runs(), board.is_permutation()), (pushes_runs, is_permutation));
    }
    assert_eq!(labelled("1 2/0 3", "1 2/3 0").unwrap(), "1 2/0 3".parse().unwrap());
}

#[test]
fn equal_tiles_may_end_in_each_others_places() {
    let end = after(&exact("1 1/2 0", "1 2/1 0"), "RDLU").unwrap();
    assert!(end.is_solved());
    assert_eq!(end.ids().filter(|&id| end.target(id) != Some(end[id].position())).count(), 2);
}

#[test]
fn a_run_of_tiles_stops_at_a_fixed_cell() {
    let board = exact("1 # 0/2 3 4", "1 # 4/2 3 0");
    assert_eq!(Move::run_to_gap(&board, board.find("1").unwrap()), None);
    assert!(after(&board, "R").unwrap_err().contains("no tile can slide right"));
    assert_eq!(counted(&board, "URR"), ("UR2".into(), Counts::new(3, 2, 2)));
}

#[test]
fn among_several_gaps_each_tile_moves_alone_under_its_number() {
    let board = exact("12 0 0/1 2 0", "0 0 0/1 2 12/rules: tiles");
    assert_eq!(counted(&board, "12:R2D"), ("12:RRD".into(), Counts::new(3, 2, 1)));
    assert_eq!(counted(&board, "2:R 1:R 12:R"), ("2:R 1:R 12:R".into(), Counts::new(3, 3, 3)));
    assert!(after(&board, "1:R").unwrap_err().ends_with("tile 1 has no room to go right"));
    assert!(after(&board, "13:R").unwrap_err().contains("no single tile has this name"));
}

#[test]
fn equal_tiles_among_several_gaps_are_numbered_in_reading_order() {
    let board = exact("T O T/0 0 0", "0 O 0/T T 0/rules: tiles");
    assert!(after(&board, "t.1:D T.2:DL").unwrap().is_solved());
    assert!(after(&board, "T:D").unwrap_err().contains("T.2:L"));
    let swapped = after(&board, "T.1:D").unwrap();
    assert!(after(&swapped, "T.1:DL").unwrap().is_solved());
}

#[test]
fn a_goal_needs_the_same_tiles_and_fixed_cells() {
    for (start, goal, error) in [
        ("1 1/2 0", "1 2/2 0", "the board has 2 of tile 1, but the goal has 1"),
        ("1 0/2 0", "1 3/2 0", "the board has 0 of tile 3, but the goal has 1"),
        ("1 #/2 0", "1 2/# 0", "row 1, column 2 must be fixed in both"),
        ("1 1/2 2", "2 2/1 1", "the board has no gap"),
        ("0 0/# 0", "0 0/# 0", "the board has no tile"),
        ("1 ab/2 0", "1 ab/2 0", "\"ab\" cannot be a tile's label"),
    ] {
        assert!(labelled(start, goal).unwrap_err().contains(error), "{start}");
    }
}
