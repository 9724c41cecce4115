//! Shortest hints and the meter.

use wiggleroom_core::{Board, Dice, Metric, Size};
use wiggleroom_play::{Busy, Command, Family, Hint, Setting, ToGo};
use wiggleroom_solver::{Options, solve};

use crate::player::{Player, deal, level, puzzle};

fn distance(board: &Board) -> u32 {
    solve(board, &Options::default()).solution().unwrap().length
}

/// Follows hints to the win, and says how long that took in the game's metric.
fn follow_hints(player: &mut Player) -> u32 {
    let mut length = 0;
    while !player.round().is_won() {
        let way = player.full_hint();
        player.make(&way);
        length += if player.board().has_tiles() { way.steps().len() as u32 } else { 1 };
        assert!(length < 40_000, "the hints go round in circles");
    }
    length
}

#[test]
fn a_hint_shows_the_block_and_then_the_way_and_ends_with_the_move() {
    let mut player = Player::new(puzzle("1 2 3/4 5 6/0 7 8"));
    player.turn_on(Setting::ShortestHints);
    player.does(Command::Hint);
    assert_eq!(player.hint(), Some(Hint::Block(player.block("7"))));
    player.does(Command::Hint);
    assert_eq!(player.presenter.guidance(), "Move the ringed tile left.");
    player.keys("L");
    assert_eq!(player.hint(), None);
}

#[test]
fn hints_lead_by_a_shortest_way_on_blocks_and_small_tile_boards() {
    let starts = [
        level("beginner"),
        level("expert"),
        puzzle("AA.B/C.BB/CC../D...\n\n..../..../..../..AA"),
        puzzle("AB.#/CD=./.E.#\n\n...#/...A/...#"),
        puzzle("ABC/D../EE.\n\nCBA/.../..."),
        puzzle("1 2 3/4 0 5/6 7 8\n\n0 1 2/3 4 5/6 7 8"),
        deal(2, 2, 1),
        deal(3, 3, 1),
        deal(2, 5, 1),
        deal(4, 3, 1),
        puzzle("1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15"),
    ];
    let mut dice = Dice::new(1);
    for start in starts {
        let mut player = Player::new(start);
        player.turn_on(Setting::ShortestHints);
        for wander in [0, 7, 60] {
            player.does(Command::Restart);
            player.wander(wander, &mut dice);
            let from = player.board().clone();
            assert_eq!(follow_hints(&mut player), distance(&from), "{from}");
        }
    }
}

#[test]
fn hints_lead_to_the_win_on_large_boards_after_straying_too() {
    let mut dice = Dice::new(2);
    for (width, height) in [(5, 5), (2, 12), (9, 7)] {
        let mut player = Player::new(deal(width, height, 3));
        player.turn_on(Setting::ShortestHints);
        let way = player.full_hint();
        player.make(&way);
        player.wander(5, &mut dice);
        assert!(follow_hints(&mut player) > 0);
    }
}

#[test]
fn a_player_who_keeps_moving_gets_a_hint_for_the_board_on_screen() {
    for start in [level("expert"), deal(3, 3, 5), deal(5, 5, 5)] {
        let (mut player, mut dice) = (Player::kept_waiting(start), Dice::new(3));
        player.turn_on(Setting::ShortestHints);
        player.does(Command::Hint);
        player.does(Command::Hint);
        let hint = (0..3).find_map(|_| {
            player.wander(3, &mut dice);
            player.let_reply(1);
            player.hint()
        });
        let Some(Hint::Way(way)) = hint else { panic!("no hint came: {hint:?}") };
        assert_eq!(way.apply(&mut player.board().clone()), Ok(()));
    }
}

#[test]
fn answers_that_came_late_before_do_not_spoil_a_hint_asked_for_at_rest() {
    let (mut player, mut dice) = (Player::kept_waiting(deal(3, 3, 5)), Dice::new(3));
    player.turn_on(Setting::ShortestHints);
    player.turn_on(Setting::Meter);
    for _ in 0..3 {
        player.wander(9, &mut dice);
        player.let_reply(1);
    }
    player.does(Command::Hint);
    assert_eq!((player.hint(), player.busy()), (None, Some(Busy::Hint)));
    player.let_reply(1);
    assert!(player.hint().is_some());
}

#[test]
fn an_answer_about_the_last_game_is_no_hint_for_this_one() {
    let mut player = Player::kept_waiting(puzzle("1 2 3/4 5 6/0 7 8"));
    player.turn_on(Setting::ShortestHints);
    player.does(Command::Hint);
    player.does(Command::Start(puzzle("1 2 0/4 5 3/7 8 6")));
    player.does(Command::Hint);
    player.let_reply(1);
    assert_eq!(player.hint(), None);
    player.let_reply(1);
    assert_eq!(player.hint(), Some(Hint::Block(player.block("3"))));
}

#[test]
fn a_puzzle_to_be_made_does_not_wait_for_the_par_of_the_old_one() {
    let mut player = Player::kept_waiting(deal(3, 3, 5));
    player.does(Command::Generate(Family::Tiles(Size::new(3, 3)), 5));
    player.let_reply(1);
    assert_eq!(player.round().par(), ToGo::Thinking);
    player.let_reply(1);
    assert_eq!(player.round().par(), ToGo::Exactly(5));
}

#[test]
fn an_impossible_puzzle_is_said_to_be_so() {
    for text in ["BAAC/BAAC/DEFG/DEHG/I..J", "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"] {
        let mut player = Player::new(puzzle(text));
        player.does(Command::Hint);
        assert_eq!(player.round().par(), ToGo::Impossible);
        assert_eq!(player.notices(), ["This puzzle has no solution."]);
    }
}

#[test]
fn the_meter_is_off_at_first_and_then_shows_the_true_distance() {
    let mut dice = Dice::new(4);
    for start in [level("intermediate"), deal(3, 3, 2), level("beginner")] {
        let mut player = Player::new(start);
        assert_eq!(player.meter(), None);
        player.turn_on(Setting::Meter);
        for _ in 0..40 {
            assert_eq!(player.meter(), Some(ToGo::Exactly(distance(player.board()))));
            player.wander(1, &mut dice);
        }
    }
}

#[test]
fn the_meter_says_when_it_is_an_estimate() {
    let mut player = Player::new(deal(8, 8, 2));
    player.turn_on(Setting::Meter);
    assert!(matches!(player.meter(), Some(ToGo::AtMost(_))));
    assert_eq!((player.round().par(), player.round().metric()), (ToGo::Unknown, Metric::Step));
}

#[test]
fn a_worker_that_fails_is_named_as_the_cause_and_tried_again() {
    let mut player = Player::new(level("beginner"));
    player.is_broken.set(true);
    player.does(Command::Start(level("expert")));
    assert_eq!((player.wait(0), player.notices()), (None, vec![]));
    player.does(Command::Hint);
    assert!(matches!(&player.notices()[..], [one] if one.contains("could not be started")));
    assert_eq!(player.round().mark(), None);
    player.is_broken.set(false);
    player.does(Command::Hint);
    assert!(player.hint().is_some());
}

#[test]
fn asking_again_after_a_search_has_found_nothing_gives_it_longer() {
    let mut player = Player::new(level("beginner"));
    assert_eq!(player.time_limit.get(), Some(5));
    player.is_broken.set(true);
    player.does(Command::Start(level("expert")));
    player.is_broken.set(false);
    player.does(Command::Hint);
    assert_eq!((player.time_limit.get(), player.hint().is_some()), (Some(20), true));
}
