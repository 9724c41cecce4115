//! Solutions as people write them.

use wiggleroom_core::notation::{self, Letters, NotationError};
use wiggleroom_core::{Board, Size, tiles};

const TILES: &str = "1 2 3/5 7 6/4 0 8";
const CLASSIC: &str = "BAAC/BAAC/DEEF/DGHF/I..J";

/// The moves as they are written back, or the error.
fn reread(board: &str, moves: &str, letters: Letters) -> String {
    let board: Board = board.parse().unwrap();
    let moves = notation::read(&board, moves, letters);
    moves.map_or_else(
        |error| error.to_string(),
        |moves| notation::write(&board, &moves, Letters::Tile),
    )
}

#[test]
fn the_gaps_letters_are_the_opposite_of_the_tiles() {
    assert_eq!(reread(TILES, "uldrr", Letters::Gap), "DRUL2");
    assert!(
        notation::replay(&TILES.parse().unwrap(), "DRUL2", Letters::Tile).unwrap().1.is_solved()
    );
}

#[test]
fn tile_moves_read_in_either_case_with_or_without_spaces_and_counts() {
    for moves in ["DRUL2", "d r u l l", "D1,R,U,\nL2\n", "['down', 'Right', 'UP', 'left', 'left']"]
    {
        assert_eq!(reread(TILES, moves, Letters::Tile), "DRUL2", "{moves}");
    }
}

#[test]
fn block_moves_read_in_either_case_with_or_without_spaces_and_counts() {
    for moves in ["J:LL H:D", "j:l2,h:d", "J:LLH:D", "J:L J:L H : D", "J:L L\nH:down"] {
        assert_eq!(reread(CLASSIC, moves, Letters::Gap), "J:LL H:D", "{moves}");
    }
}

#[test]
fn a_label_may_look_like_a_direction_or_a_count() {
    assert_eq!(reread("L../2../l..//.../.../..l", "L:R22:Rl:R", Letters::Tile), "L:RR 2:R l:R");
}

#[test]
fn an_illegal_move_is_named_with_its_number() {
    assert_eq!(
        reread(TILES, "D R R", Letters::Tile),
        "move 3 (R) is illegal: no tile can slide right into the gap"
    );
    assert_eq!(
        reread(CLASSIC, "J:L G:DL", Letters::Tile),
        "move 2 (G:DL) is illegal: block G has no room to go left"
    );
}

#[test]
fn a_huge_count_is_only_an_illegal_move() {
    assert!(
        reread(TILES, &format!("D{}", "9".repeat(1000)), Letters::Tile)
            .starts_with("move 1 (D…) is illegal")
    );
}

#[test]
fn malformed_text_is_told_from_an_illegal_move_even_after_one() {
    for (board, moves, error) in [
        (TILES, "U Q", "character 3 of the moves: 'Q' is not a direction"),
        (TILES, "D0", "character 2 of the moves: a count is 1 or more"),
        (TILES, "D 2R", "character 3 of the moves: '2' is not a direction"),
        (CLASSIC, "LLD", "character 1 of the moves: a move is a block, a colon and its path"),
        (CLASSIC, "J:L Z:D", "character 5 of the moves: there is no block 'Z'"),
        (CLASSIC, "J:", "character 3 of the moves: a direction is missing"),
    ] {
        assert!(reread(board, moves, Letters::Tile).starts_with(error), "{moves}");
    }
}

#[test]
fn a_short_text_cannot_stand_for_more_steps_than_memory_holds() {
    let board = tiles::solved(Size::new(200, 2), &Default::default()).unwrap();
    assert_eq!(
        notation::read(&board, &"R199L199".repeat(70_000), Letters::Tile),
        Err(NotationError::TooLong)
    );
}
