//! Hints, the meter, solutions, the review and made puzzles.

use egui::Key;
use wiggleroom_core::Direction;

use crate::player::{Player, shortest};

#[test]
fn a_hint_shows_which_tile_and_then_which_way() {
    let mut player = Player::of("1 2 3/4 0 5/7 8 6");
    player.choose(&["Coach", "Shortest Hints", "Coach"]);
    player.wait(1.0);
    player.click("Hint");
    player.sees("Ask again");
    player.press(Key::H);
    player.sees("Move the ringed tile left.");
    player.press(Key::ArrowLeft);
    assert!(!player.can_see("ringed"));
    player.press(Key::ArrowUp);
    player.sees("Solved, with help");
    player.sees("1 of 3 stars");
}

#[test]
fn the_meter_is_off_until_asked_for_and_then_live() {
    let mut player = Player::of("1 2 3/4 0 5/7 8 6");
    assert!(!player.can_see("To go"));
    player.press(Key::M);
    player.reads("To go: 2");
    player.press(Key::ArrowDown);
    player.reads("To go: 3");
}

#[test]
fn a_solution_runs_holds_steps_and_changes_speed() {
    let mut player = Player::of("expert");
    player.choose(&["Coach", "Show Solution"]);
    player.sees("A shortest solution: 0 of 81 moves made");
    player.wait(5.0);
    player.choose(&["Next", "Next", "Back"]);
    player.sees("1 of 81 moves made");
    player.choose(&["1×", "2×", "4×", "Run"]);
    player.wait(5.0);
    assert!(player.board().is_solved());
    player.press(Key::Escape);
    assert_eq!(player.position(), "BAAC/BAAC/DEEF/DGHF/I..J");
}

#[test]
fn the_review_marks_a_detour_and_plays_on_from_a_click_on_its_plot() {
    let mut player = Player::of("1 2 3/4 0 5/7 8 6");
    [Key::ArrowLeft, Key::ArrowDown, Key::ArrowUp, Key::ArrowUp]
        .into_iter()
        .for_each(|key| player.press(key));
    player.click("Review");
    player.wait(1.0);
    player.sees("By the method 50% · +2 on tiles 5, 6 and 8");
    player.click_at(player.rect("Distance to go").lerp_inside([0.3, 0.5]));
    assert_eq!(player.position(), "1 2 3/4 5 0/7 8 6");
    player.sees("Your next move cost 2");
    assert_eq!(player.session().hint().map(|hint| hint.block()), player.board().find("6"));
    player.click("Play On");
    player.wait(1.0);
    player.click_block(player.board().find("6").unwrap(), Direction::Up);
    player.sees("2 steps: exactly par");
}

#[test]
fn a_puzzle_is_made_to_measure() {
    let mut player = Player::of("beginner");
    player.choose(&["Coach", "Made to Measure…", "Make It"]);
    player.reads("Par: 30");
    assert_eq!(shortest(&player.board()).len(), 30);
}

#[test]
fn the_daily_puzzle_is_named_for_its_date() {
    let mut player = Player::of("beginner");
    player.choose(&["Game", "Today's Puzzle"]);
    player.sees("Daily 20");
    player.reads(&format!("Par: {}", shortest(&player.board()).len()));
}
