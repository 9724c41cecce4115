//! What may move, what counts as one, and when a game is won.

mod alike;
mod any_game;
mod any_tiles;
mod lanes;

use std::time::Duration;

use wiggleroom_core::Direction::{self, Down, Left, Right, Up};
use wiggleroom_core::notation::{self, Letters};
use wiggleroom_core::{
    Block, BlockId, Blocked, Board, BoardError, Cell, Counts, Floor, Game, Grid, Kind, Move,
    MoveError, Size, Step, text,
};

const CLASSIC: &str = "BAAC/BAAC/DEEF/DGHF/I..J";
const NOW: Duration = Duration::ZERO;

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn exact(position: &str, goal: &str) -> Board {
    text::read_exact(position, goal).unwrap()
}

/// The board after some moves, or why they cannot be made.
fn after(board: &Board, moves: &str) -> Result<Board, String> {
    let end = notation::replay(board, moves, Letters::Tile).map(|(_, end)| end);
    end.map_err(|error| error.to_string())
}

fn ways(board: &Board, label: &str) -> Vec<Direction> {
    Direction::ALL
        .into_iter()
        .filter(|&way| board.can_step(board.find(label).unwrap(), way))
        .collect()
}

fn step(game: &Game, label: &str, direction: Direction) -> Step {
    Step::new(game.board().find(label).unwrap(), direction)
}

fn play(game: &mut Game, label: &str, direction: Direction) -> Result<(), MoveError> {
    game.play(step(game, label, direction).into(), NOW)
}

fn played(game: &Game) -> String {
    notation::write(game.start(), game.played(), Letters::Tile)
}

#[test]
fn a_block_steps_only_into_free_cells() {
    let board = board(CLASSIC);
    assert_eq!(ways(&board, "I"), [Right]);
    assert_eq!(ways(&board, "G"), [Down]);
    assert_eq!(ways(&board, "A"), []);
}

#[test]
fn a_wide_block_needs_room_for_all_of_its_cells() {
    assert_eq!(ways(&board("AA./.B.//.../AA."), "A"), [Right]);
}

#[test]
fn a_block_of_any_shape_slides_round_its_neighbour() {
    assert_eq!(ways(&board("AAA./A.B./....//..../AAA./A..."), "A"), [Right]);
}

#[test]
fn a_wall_stops_every_block() {
    assert_eq!(ways(&board("A#/..//../.A"), "A"), [Down]);
}

#[test]
fn a_gate_lets_only_blocks_named_in_the_goal_pass() {
    let board = board("A=B//.A.");
    assert_eq!((ways(&board, "A"), ways(&board, "B")), (vec![Right], vec![]));
}

#[test]
fn a_tile_never_wraps_to_the_next_row() {
    assert_eq!(ways(&board("1 2 3/0 4 5/6 7 8"), "3"), []);
    assert_eq!(ways(&board("1 2 3/4 5 0/6 7 8"), "6"), []);
}

#[test]
fn a_move_that_is_blocked_halfway_leaves_the_board_as_it_was() {
    let mut board = board(CLASSIC);
    let steps = [Step::new(board.find("J").unwrap(), Left); 3];
    assert_eq!(Move::group(Kind::Blocks, &steps)[0].apply(&mut board), Err(Blocked));
    assert_eq!(text::position(&board), CLASSIC);
}

#[test]
fn a_tile_in_line_with_the_gap_pushes_its_whole_run() {
    let mut board = board("1 2 3/4 5 6/7 8 0");
    assert_eq!(Move::run_to_gap(&board, board.find("5").unwrap()), None);
    Move::run_to_gap(&board, board.find("3").unwrap()).unwrap().apply(&mut board).unwrap();
    assert_eq!(text::position(&board), "1 2 0/4 5 3/7 8 6");
}

#[test]
fn the_win_comes_neither_a_step_early_nor_late() {
    let mut game = Game::new(board("1 2 3/4 5 0/7 8 6"));
    assert!(!game.board().is_solved());
    play(&mut game, "6", Up).unwrap();
    assert!(game.board().is_solved());
}

#[test]
fn a_goal_of_several_blocks_needs_them_all() {
    let mut game = Game::new(board("AB/..//../AB"));
    play(&mut game, "A", Down).unwrap();
    assert!(!game.board().is_solved());
    play(&mut game, "B", Down).unwrap();
    assert!(game.board().is_solved());
}

#[test]
fn nothing_counts_after_the_win() {
    let mut game = Game::new(board("1 2/0 3"));
    play(&mut game, "3", Left).unwrap();
    assert_eq!(play(&mut game, "3", Right), Err(MoveError::Won));
    assert_eq!(game.counts(), Counts::new(1, 1, 1));
}

#[test]
fn a_blocked_attempt_counts_nothing_and_keeps_what_can_be_redone() {
    let mut game = Game::new(board(CLASSIC));
    play(&mut game, "J", Left).unwrap();
    game.undo();
    assert_eq!(play(&mut game, "A", Down), Err(MoveError::Blocked(Blocked)));
    assert_eq!((game.counts(), game.undone().len()), (Counts::default(), 1));
}

#[test]
fn undo_takes_the_counter_back_and_redo_brings_it_again() {
    let mut game = Game::new(board(CLASSIC));
    play(&mut game, "J", Left).unwrap();
    let after = game.clone();
    assert!(game.undo().is_some() && game.undo().is_none());
    assert_eq!((game.board(), game.counts()), (&board(CLASSIC), Counts::default()));
    assert!(game.redo().is_some() && game.redo().is_none());
    assert_eq!(game, after);
}

#[test]
fn a_new_move_forgets_the_undone_ones() {
    let mut game = Game::new(board(CLASSIC));
    play(&mut game, "J", Left).unwrap();
    game.undo();
    play(&mut game, "I", Right).unwrap();
    assert_eq!((played(&game).as_str(), game.redo(), game.times().len()), ("I:R", None, 1));
}

#[test]
fn a_drag_grows_one_move_and_shrinks_it_on_the_way_back() {
    let mut game = Game::new(board(CLASSIC));
    let drag = [
        ("G", Down, "G:D"),
        ("G", Right, "G:DR"),
        ("G", Left, "G:D"),
        ("H", Left, "G:D H:L"),
        ("H", Right, "G:D"),
        ("G", Up, ""),
    ];
    for (label, direction, expected) in drag {
        game.extend(step(&game, label, direction), NOW).unwrap();
        assert_eq!((played(&game).as_str(), game.times().len()), (expected, game.played().len()));
    }
}

#[test]
fn a_path_round_a_corner_is_one_move_of_two_slides() {
    let board = board("A../...//.../..A");
    let moves = notation::read(&board, "A:RRD", Letters::Tile).unwrap();
    assert_eq!(Counts::of(Kind::Blocks, &moves), Counts::new(3, 2, 1));
}

#[test]
fn the_same_steps_count_the_same_however_they_were_made() {
    let mut blocks = Game::new(board(CLASSIC));
    let mut tiles = Game::new(board("1 2 3/4 5 6/0 7 8"));
    for tile in ["7", "8"] {
        play(&mut blocks, "J", Left).unwrap();
        play(&mut tiles, tile, Left).unwrap();
    }
    assert_eq!((blocks.counts(), tiles.counts()), (Counts::new(2, 1, 1), Counts::new(2, 1, 1)));
}

#[test]
fn a_board_is_valid_from_the_moment_it_is_made() {
    let (left, right) = (Cell::new(0, 0), Cell::new(2, 0));
    let make = |blocks: &[(&str, &[Cell])], goal: &[(usize, Cell)]| {
        let blocks =
            blocks.iter().map(|&(label, cells)| Block::new(label, cells.to_vec())).collect();
        let goal = goal.iter().map(|&(id, target)| (BlockId(id), target));
        Board::new(Grid::filled(Size::new(3, 1), Floor::Open), blocks, goal).unwrap_err()
    };
    let two: &[(&str, &[Cell])] = &[("A", &[left]), ("B", &[right])];
    assert_eq!(
        make(&[("A", &[left]), ("B", &[left])], &[(0, right)]),
        BoardError::NoRoom("B".into(), left)
    );
    assert_eq!(
        make(&[("A", &[left]), ("A", &[right])], &[(0, right)]),
        BoardError::SameLabel("A".into())
    );
    assert_eq!(make(&[("A", &[left, right])], &[(0, left)]), BoardError::NotOnePiece("A".into()));
    assert_eq!(make(&[("<", &[left])], &[(0, right)]), BoardError::Label("<".into()));
    assert_eq!(make(two, &[]), BoardError::NoGoal);
    assert_eq!(make(two, &[(2, left)]), BoardError::GoalBlock);
    assert_eq!(make(two, &[(0, left), (1, left)]), BoardError::NoRoomInGoal("B".into(), left));
}
