//! Blocks that slide along one axis, and Rush Hour.

use wiggleroom_core::Direction::{Down, Left, Right, Up};

use crate::{after, exact, ways};

const PARK: &str = "...../...B./.AAB./...../.....";
const WAY_OUT: &str = "...../...../...AA/...../.....";

fn cars() -> wiggleroom_core::Board {
    exact(PARK, &format!("{WAY_OUT}/rules: rush-hour"))
}

#[test]
fn a_block_with_an_axis_slides_only_along_it() {
    let board = exact("...../.A.B./.....", "A..../...../...../across: A/down: B");
    assert_eq!((ways(&board, "A"), ways(&board, "B")), (vec![Left, Right], vec![Up, Down]));
}

#[test]
fn a_car_slides_only_along_its_length() {
    assert_eq!((ways(&cars(), "A"), ways(&cars(), "B")), (vec![Left], vec![Up, Down]));
    let error = after(&cars(), "A:U").unwrap_err();
    assert_eq!(error, "move 1 (A:U) is illegal: block A keeps to its lane, and cannot go up");
}

#[test]
fn rush_hour_is_cars_only_and_one_of_them_to_the_right_edge() {
    assert!(cars().is_rush_hour());
    for goal in [
        WAY_OUT.into(),
        format!("{WAY_OUT}/across: A"),
        format!("{WAY_OUT}/across: AB"),
        "...../...../AA.../...../...../across: A/down: B".into(),
        "...B./...B./...AA/...../...../across: A/down: B".into(),
    ] {
        assert!(!exact(PARK, &goal).is_rush_hour(), "{goal}");
    }
}

#[test]
fn plus_is_right_or_down() {
    for moves in ["B-1 A+2", "b+2, a+1 a+1", "B−1A+2", "B:U A+2"] {
        assert!(after(&cars(), moves).unwrap().is_solved(), "{moves}");
    }
    assert!(after(&cars(), "B-2").unwrap_err().contains("no room to go up"));
    assert!(after(&cars(), "B+0").unwrap_err().contains("a count is 1 or more"));
    assert!(after(&exact(PARK, WAY_OUT), "B+1").unwrap_err().contains("does not keep to one lane"));
}
