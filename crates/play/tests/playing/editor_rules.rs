//! The editor makes every rule, and loses none.

use wiggleroom_core::tiles::Goal;
use wiggleroom_core::{Board, Size, text};
use wiggleroom_play::{Command, Draft, Edit, Memory, Pieces, Start, Tool};

use crate::boards::{ALIKE, ALL, CARS, FIXED, LETTERS, TWO_GAPS, Written, board};
use crate::editor::stroke;
use crate::player::Player;

fn editing(written: Written) -> Player {
    let mut player = Player::new(Start::Resume);
    player.does(Command::OpenEditor(Draft::Of(board(written))));
    player
}

/// Makes each edit, and checks the position and the goal, or the refusal.
#[track_caller]
fn check(player: &mut Player, edits: Vec<(Command, &str)>) {
    for (edit, expected) in edits {
        player.does(edit);
        let editor = player.editor().unwrap();
        let puzzle = format!("{} → {}", text::position(editor.board()), text::goal(editor.board()));
        let seen = editor.refusal().unwrap_or(puzzle);
        assert!(seen.ends_with(expected), "{seen} is not {expected}");
    }
}

fn resize(width: usize, height: usize) -> Command {
    Command::Edit(Edit::Resize(Size::new(width, height)))
}

#[test]
fn an_edit_and_its_opposite_leave_every_rule_as_it_was_and_so_does_a_restart() {
    for written in ALL {
        let store = Memory::default();
        let mut player = Player::on(store.clone(), Start::Resume);
        player.does(Command::OpenEditor(Draft::Of(board(written))));
        let edit = match player.board().has_tiles() {
            true => stroke(Tool::Swap, &[(0, 0), (2, 1)]),
            false => stroke(Tool::Wall, &[(2, 1)]),
        };
        player.does(edit.clone());
        assert_ne!(player.board(), &board(written));
        let mut player = Player::on(store, Start::Resume);
        player.does(edit);
        assert_eq!(player.board(), &board(written));
        assert_eq!(player.editor().unwrap().pieces(), Pieces::of(&board(written)));
    }
}

#[test]
fn a_lane_goes_round_by_clicks_or_follows_a_drag() {
    let lane = |cells| stroke(Tool::Lane, cells);
    check(
        &mut editing(("A.B/...", ".../..A")),
        vec![
            (lane(&[(2, 0)]), "..A/across: B"),
            (lane(&[(2, 0)]), "..A/down: B"),
            (lane(&[(2, 0)]), ".../..A"),
            (lane(&[(0, 0), (0, 1)]), "..A/down: A"),
            (stroke(Tool::Block, &[(0, 0), (1, 0)]), ".AB/... → .../..A/down: A"),
            (lane(&[(0, 0)]), "press a block."),
        ],
    );
}

#[test]
fn blocks_of_one_shape_stand_in_for_each_other_and_stay_so() {
    let alike = |cells| stroke(Tool::Alike, cells);
    check(
        &mut editing(ALIKE),
        vec![
            (alike(&[(2, 0)]), "A.B"),
            (alike(&[(0, 1)]), "no other block has this shape and lane."),
            (alike(&[(2, 0)]), "A.B/alike: shapes"),
            (stroke(Tool::Block, &[(2, 1)]), "ABC/DDE/... → .../.../A.B/alike: shapes"),
            (stroke(Tool::Erase, &[(0, 0)]), ".BC/DDE/... → .../.../E.B/alike: shapes"),
            (stroke(Tool::Lane, &[(1, 0)]), "E.B/across: BCE/alike: shapes"),
            (stroke(Tool::Block, &[(0, 2), (1, 2)]), "alike: shapes"),
            (alike(&[(0, 1)]), "first give a block of this shape a goal."),
        ],
    );
}

#[test]
fn a_car_park_keeps_its_rules_through_every_edit() {
    let mut player = editing(ALIKE);
    let car = |cells| stroke(Tool::Car, cells);
    check(
        &mut player,
        vec![
            (
                Command::Edit(Edit::Clear(Pieces::Cars)),
                "/....AA/....../....../....../rules: rush-hour",
            ),
            (resize(4, 3), "..../..../AA.. → ..../..../..AA/rules: rush-hour"),
            (car(&[(2, 0)]), "drag along them."),
            (car(&[(2, 2), (3, 0)]), "..B./..B./AAB. → ..../..../..AA/rules: rush-hour"),
            (car(&[(0, 2), (0, 1)]), "..B./AAB./..B. → ..../..AA/..../rules: rush-hour"),
            (car(&[(0, 0), (3, 0)]), "CCB./AAB./..B. → ..../..AA/..../rules: rush-hour"),
            (stroke(Tool::Exit, &[(2, 0)]), "can reach the exit."),
            (stroke(Tool::Exit, &[(0, 0)]), "..CC/..../..../rules: rush-hour"),
            (stroke(Tool::Erase, &[(0, 0)]), "rules: rush-hour"),
        ],
    );
    assert!(player.editor().unwrap().puzzle().is_none());
    check(
        &mut player,
        vec![
            (car(&[(1, 2), (0, 2)]), "..B./AAB./CCB. → ..../..../..CC/rules: rush-hour"),
            (resize(5, 3), "...../...../...CC/rules: rush-hour"),
        ],
    );
    assert_eq!(editing(CARS).editor().unwrap().verdict(), "Par 3 moves");
}

#[test]
fn a_tray_grows_to_the_largest_size_and_no_further() {
    let mut player = Player::kept_waiting(Start::Resume);
    player.does(Command::OpenEditor(Draft::Latest));
    assert_eq!(player.editor().unwrap().max_side(), Board::MAX_SIDE);
    check(&mut player, vec![(resize(100, 100), "..."), (resize(101, 1), "this one is 101×1.")]);
    assert_eq!(player.board().size(), Size::new(100, 100));
}

#[test]
fn gaps_fixed_cells_and_equal_tiles_are_made_and_unmade() {
    const PLAIN: &str = "1 2 3/4 0 5 → 1 2 3/4 5 0";
    check(
        &mut editing(("1 2 3/4 0 5", "1 2 3/4 5 0")),
        vec![
            (stroke(Tool::Gap, &[(1, 1)]), "the board has no gap."),
            (stroke(Tool::Gap, &[(2, 0)]), "1 2 0/4 0 5 → 1 2 0/4 5 0/rules: tiles"),
            (stroke(Tool::Gap, &[(2, 0)]), PLAIN),
            (stroke(Tool::Fix, &[(1, 1)]), "1 2 3/4 # 0 → 1 2 3/4 # 0"),
            (Command::Undo, PLAIN),
            (stroke(Tool::Fix, &[(2, 1)]), "1 2 3/4 0 # → 1 2 3/4 0 #"),
            (stroke(Tool::Swap, &[(2, 1), (0, 0)]), "# 2 3/4 0 1 → # 2 3/4 0 1"),
            (stroke(Tool::Fix, &[(0, 0)]), "5 2 3/4 0 1 → 5 2 3/4 0 1"),
            (Command::Edit(Edit::Clear(Pieces::Tiles)), "5 2 3/4 0 1"),
            (Command::Edit(Edit::Goal(Goal::Standard)), "5 2 3/4 0 1 → 1 2 3/4 5 0"),
            (stroke(Tool::Equal, &[(1, 0), (0, 0)]), "2 2 3/4 0 1 → 1 2 3/4 2 0"),
            (stroke(Tool::Equal, &[(1, 0), (1, 1)]), "press two tiles."),
            (Command::Edit(Edit::Goal(Goal::Snake)), "each number once and one gap."),
            (stroke(Tool::Equal, &[(1, 0), (0, 0)]), "5 2 3/4 0 1 → 1 2 3/4 5 0"),
        ],
    );
}

#[test]
fn the_goal_tool_shows_a_tile_boards_goal_and_arranges_it() {
    let mut player = editing(LETTERS);
    player.does(stroke(Tool::TileGoal, &[(0, 0), (2, 0)]));
    let editor = player.editor().unwrap();
    let shown = |tool| text::position(&editor.sketch().shown(tool));
    assert_eq!([shown(Tool::Swap), shown(Tool::TileGoal)], ["T O P/T A 0", "T O P/A T 0"]);
    assert!(editor.named_goals().is_empty());
}

#[test]
fn an_irregular_board_keeps_its_rules_in_another_size_and_in_a_shuffle() {
    check(&mut editing(FIXED), vec![(resize(4, 2), "→ 1 2 3 4/5 # 6 0")]);
    check(&mut editing(TWO_GAPS), vec![(resize(4, 3), "→ 1 2 3 4/5 6 7 8/9 0 0 10")]);
    for written in [FIXED, LETTERS, TWO_GAPS] {
        let mut player = editing(written);
        player.does(Command::Edit(Edit::Shuffle));
        let verdict = player.editor().unwrap().verdict();
        assert!(
            verdict.ends_with("steps") || verdict.ends_with("step") || player.board().is_solved()
        );
        assert_eq!(text::goal(player.board()), written.1);
    }
}

#[test]
fn a_car_leaves_on_the_left_if_it_is_dragged_so_or_stands_at_the_right() {
    let left_exit = "..../CC../..../across: AC/down: B";
    for exit in [stroke(Tool::Exit, &[(3, 1)]), stroke(Tool::Exit, &[(3, 1), (2, 1)])] {
        let mut player = Player::new(Start::Resume);
        let lot = "AA../.BCC/.B..\n\n..AA/..../..../rules: rush-hour".parse().unwrap();
        player.does(Command::OpenEditor(Draft::Of(lot)));
        check(&mut player, vec![(exit, left_exit), (Command::Undo, "rules: rush-hour")]);
    }
}
