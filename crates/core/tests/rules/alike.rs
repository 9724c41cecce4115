//! Goals that one of several blocks may meet.

use wiggleroom_core::Direction::{Down, Right};
use wiggleroom_core::{Axis, Block, Board, BoardError, Cell, Floor, Grid, Size, text};

use crate::{after, exact, ways};

#[test]
fn a_target_is_met_by_any_block_of_its_group_and_by_no_other() {
    let board = exact("ABC/...", ".../.A./alike: AB");
    assert!(after(&board, "B:D").unwrap().is_solved());
    assert!(after(&board, "A:DR").unwrap().is_solved());
    assert!(!after(&board, "C:DL").unwrap().is_solved());
    assert!(!after(&exact("ABC/...", ".../.A."), "B:D").unwrap().is_solved());
}

#[test]
fn every_target_must_be_met_at_once() {
    let board = exact("ABC/...", ".../A.B/alike: shapes");
    assert!(!after(&board, "C:D").unwrap().is_solved());
    assert!(after(&board, "C:D B:DL").unwrap().is_solved());
    assert!(exact("AB", "BA/alike: shapes").is_solved());
}

#[test]
fn a_block_that_only_overlaps_a_target_is_not_home() {
    let board = exact("AA../BB..", "..../.AA./alike: shapes");
    let overlapping = after(&board, "B:RR").unwrap();
    assert!(board.ids().all(|id| !board.is_home(id) && !overlapping.is_home(id)));
}

#[test]
fn every_block_that_can_meet_a_target_may_cross_a_gate() {
    let board = exact("ABC./===.", "...A/..../alike: AB");
    assert_eq!((ways(&board, "B"), ways(&board, "C")), (vec![Down], vec![Right]));
}

#[test]
fn blocks_that_the_goal_does_not_want_are_alike_if_they_look_and_slide_alike() {
    let board = exact("ABCDEE.", "......A/across: D");
    let firsts: String = board.ids().map(|id| board[board.first_alike(id)].label()).collect();
    assert_eq!(firsts, "ABBDE");
}

#[test]
fn a_group_has_one_shape_and_one_axis_and_shares_no_block() {
    let refusal = |groups: &[[usize; 2]]| {
        let mut builder = Board::builder(Grid::filled(Size::new(6, 1), Floor::Open));
        let at = |column| Cell::new(column, 0);
        let ids = [
            Block::new("A", [at(0)]),
            Block::new("B", [at(1)]),
            Block::new("C", [at(2)]).along(Axis::Vertical),
            Block::new("D", [at(3), at(4)]),
        ]
        .map(|block| builder.add(block));
        for group in groups {
            builder.alike(group.map(|index| ids[index]));
        }
        builder.target(ids[0], at(5)).build().unwrap_err()
    };
    assert_eq!(refusal(&[[0, 2]]), BoardError::NotAlike("C".into()));
    assert_eq!(refusal(&[[0, 3]]), BoardError::NotAlike("D".into()));
    assert_eq!(refusal(&[[0, 1], [1, 0]]), BoardError::NotAlike("B".into()));
}

#[test]
fn the_largest_tray_may_be_full_of_blocks() {
    let size = Size::new(Board::MAX_SIDE, Board::MAX_SIDE);
    let mut builder = Board::builder(Grid::filled(size, Floor::Open));
    for (label, index) in Board::labels().zip(1..size.area()) {
        let id = builder.add(Block::new(&label.to_string(), [size.cell_at(index)]));
        builder.target(id, size.cell_at(index - 1));
    }
    let board = builder.alike_by_shape().build().unwrap();
    assert_eq!(board.blocks().len(), 9999);
    assert_eq!(board.ids().filter(|&id| !board.is_home(id)).count(), 1);
    assert_eq!(exact(&text::position(&board), &text::goal(&board)), board);
}
