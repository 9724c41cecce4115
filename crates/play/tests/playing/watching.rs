//! Shown solutions, reviews and replays.

use std::time::Duration;

use wiggleroom_core::Direction::Left;
use wiggleroom_play::presenter::Tab;
use wiggleroom_play::{Command, Hint, Mark, Review, Setting, Show, ToGo, Watch};

use crate::player::{Player, level, puzzle};

/// Two steps from the goal.
const NEAR: &str = "1 2 3/4 5 6/0 7 8";

fn review(player: &Player) -> &Review {
    player.playback().unwrap().review().unwrap()
}

fn distances(player: &Player) -> Vec<ToGo> {
    review(player).points().iter().map(|point| point.to_go).collect()
}

#[test]
fn a_shown_solution_reaches_the_goal_and_leaves_the_game_as_it_was() {
    let mut player = Player::new(level("expert"));
    player.does(Command::ShowSolution);
    let playback = player.playback().unwrap();
    assert!(matches!(playback.show(), Show::Solution { shortest: true }));
    assert_eq!(playback.length(), 81);
    player.does(Command::Watch(Watch::Run(true)));
    assert_eq!(player.wait(600_000), None);
    assert!(player.board().is_solved() && player.records().is_empty());
    player.does(Command::Return);
    assert_eq!(player.moves(), 0);
}

#[test]
fn a_solution_can_be_held_stepped_and_played_on_from() {
    let mut player = Player::new(puzzle(NEAR));
    player.does(Command::ShowSolution);
    for (watch, moves) in [(Watch::Run(false), 0), (Watch::Back, 0), (Watch::Forward, 1)] {
        player.does(Command::Watch(watch));
        player.wait(9000);
        player.keys("D");
        assert_eq!(player.moves(), moves);
    }
    player.does(Command::Watch(Watch::PlayOn));
    player.keys("L");
    assert_eq!(player.presenter.headline(), "Solved, with help");
}

#[test]
fn a_review_gives_each_distance_the_detour_and_the_efficiency() {
    let mut player = Player::new(puzzle(NEAR));
    player.does(Command::Set(Setting::JudgeByMethod, false));
    player.keys("DULL");
    player.does(Command::Review);
    assert_eq!(distances(&player), [2, 3, 2, 1, 0].map(ToGo::Exactly));
    let review = review(&player);
    assert_eq!(review.summary(), "Efficiency 50% · worst detour +2");
    assert_eq!(review.detours().iter().map(|one| (one.from, one.to)).collect::<Vec<_>>(), [(0, 2)]);
    let Some(Hint::Way(best)) = player.hint() else { panic!("no best move is shown") };
    assert_eq!((best.last().block, best.last().direction), (player.block("7"), Left));
    assert_eq!(player.round().mark(), None);
}

#[test]
fn a_review_of_blocks_counts_moves_not_clicks() {
    let mut player = Player::new(level("beginner"));
    player.solution().iter().for_each(|one| player.make(one));
    player.does(Command::Review);
    while !review(&player).is_complete() {
        player.wait(0);
    }
    let par = player.round().par().length().unwrap();
    assert_eq!(distances(&player), (0..=par).rev().map(ToGo::Exactly).collect::<Vec<_>>());
}

#[test]
fn playing_on_from_a_review_sets_no_second_record() {
    let mut player = Player::new(puzzle(NEAR));
    player.keys("DULL");
    player.does(Command::Review);
    player.does(Command::Watch(Watch::Seek(3)));
    player.does(Command::Watch(Watch::PlayOn));
    assert_eq!((player.position().as_str(), player.moves()), ("1 2 3/4 5 6/7 0 8", 3));
    player.keys("L");
    assert_eq!(player.records().len(), 1);
    assert_eq!(player.records()[0].mark, None);
}

#[test]
fn a_late_answer_about_one_review_is_not_taken_for_another() {
    let mut player = Player::kept_waiting(puzzle(NEAR));
    player.let_reply(1);
    player.keys("D");
    player.does(Command::Review);
    for command in [Command::Return, Command::Undo, Command::Arrow(Left), Command::Review] {
        player.presenter.apply(command);
    }
    player.let_reply(2);
    assert_eq!(distances(&player), [2, 1].map(ToGo::Exactly));
}

fn replay_with_a_wait(milliseconds: u64) -> Player {
    let mut player = Player::new(puzzle(NEAR));
    player.keys("L");
    player.wait(milliseconds);
    player.keys("L");
    player.does(Command::Replay(player.records()[0].file.clone()));
    let first_move = player.wait(0).unwrap();
    player.wait(first_move.as_millis() as u64);
    player
}

#[test]
fn a_replay_keeps_the_real_pace() {
    let mut player = replay_with_a_wait(4321);
    player.wait(4320);
    assert_eq!(player.shown().counts().steps, 1);
    player.wait(1);
    assert_eq!((player.shown().counts().steps, player.time()), (2, Duration::from_millis(4321)));
}

#[test]
fn a_change_of_speed_shortens_the_wait_that_has_begun() {
    let mut player = replay_with_a_wait(64_000);
    player.does(Command::Watch(Watch::Speed(16.0)));
    assert_eq!(player.wait(0), Some(Duration::from_secs(4)));
}

#[test]
fn a_circle_is_one_detour_however_its_moves_lie() {
    let mut player = Player::new(puzzle("1 2 3/4 5 6/0 7 8"));
    player.keys(&"DLUR".repeat(3));
    assert_eq!(player.position(), NEAR);
    player.keys("LL");
    player.does(Command::Review);
    while !review(&player).is_complete() {
        player.wait(0);
    }
    let detours = review(&player).detours();
    assert!(
        matches!(detours[..], [one] if (one.from, one.to, one.cost) == (0, 13, 12)),
        "{detours:?}"
    );
}

#[test]
fn par_and_the_solution_of_a_tile_game_are_both_in_steps() {
    let mut player = Player::new(puzzle("1 2 3 4/5 6 7 8/0 10 11 12/9 13 14 15"));
    let par = player.presenter.counters().into_iter().find(|one| one.name == "Par in steps");
    assert_eq!(par.unwrap().value.unwrap(), "4");
    player.does(Command::ShowSolution);
    player.does(Command::Watch(Watch::Run(true)));
    player.wait(9000);
    assert_eq!(player.presenter.guidance(), "A shortest solution: 4 of 4 steps made");
}

#[test]
fn playing_on_from_a_review_keeps_the_game_that_was_reviewed() {
    let mut player = Player::new(puzzle(NEAR));
    player.keys("DLD");
    let reviewed = player.position();
    player.does(Command::Review);
    player.does(Command::Watch(Watch::PlayOn));
    player.keys("L");
    assert_eq!(player.round().mark(), Some(Mark::Helped));
    let other = player.cards(Tab::Recent).remove(1);
    player.does(other.action);
    assert_eq!(player.position(), reviewed);
}
