//! Where the time of a speed solve goes.

use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Move, Size};
use wiggleroom_play::speed::Discipline;
use wiggleroom_play::{Colouring, Command, Memory, Setting, Start};

use super::competing;
use crate::player::{Player, deal};

fn splits(player: &Player) -> Vec<String> {
    player.presenter.splits().iter().map(|split| split.description()).collect()
}

/// Wins at a second a move, and gives the numbers on the board at each second.
fn win_steadily(player: &mut Player) -> Vec<Vec<usize>> {
    let solution = player.solution();
    let make = |one: &Move| {
        player.make(one);
        player.wait(1000);
        tiles::numbers(player.board())
    };
    solution.iter().map(make).collect()
}

#[test]
fn a_layer_ends_when_it_and_those_before_are_first_in_place() {
    let mut player = Player::new(deal(3, 4, 3));
    player.turn_on(Setting::SpeedFigures);
    let boards = win_steadily(&mut player);
    let first_with = |tiles: &[usize]| {
        boards.iter().position(|board| tiles.iter().all(|&tile| board[tile - 1] == tile)).unwrap()
    };
    let (one, two, end) =
        (first_with(&[1, 2, 3]), first_with(&[1, 2, 3, 4, 5, 6]), boards.len() - 1);
    let rows = [("Row 1", one), ("Row 2", two - one), ("Rows 3–4", end - two)];
    assert_eq!(splits(&player), rows.map(|(name, time)| format!("{name}: {time}.00")));

    player.turn_on(Setting::Colouring(Colouring::Fringe));
    let fringe = first_with(&[1, 2, 3, 4, 7, 10]);
    let layers = [("Fringe 1", fringe), ("The rest", end - fringe)];
    assert_eq!(splits(&player), layers.map(|(name, time)| format!("{name}: {time}.00")));

    (fringe..=end).for_each(|_| player.does(Command::Undo));
    assert_eq!(splits(&player), ["Fringe 1", "The rest"]);
}

#[test]
fn wins_from_before_speed_solving_make_the_average_too() {
    let store = Memory::default();
    let mut player = Player::on(store.clone(), deal(3, 3, 1));
    let boards = win_steadily(&mut player);
    let row = boards.iter().position(|board| board[..3] == [1, 2, 3]).unwrap();
    player.quit();
    let player = competing(&store, Discipline::Single, 3);
    let rest = boards.len() - 1 - row;
    assert_eq!(
        splits(&player),
        [format!("Row 1: average {row}.00"), format!("Rows 2–3: average {rest}.00")]
    );
}

#[test]
fn each_board_of_a_relay_is_held_against_the_last_twelve_fair_wins() {
    let mut player = competing(&Memory::default(), Discipline::Relay, 3);
    for time in [90_000].into_iter().chain([1000, 3000].repeat(6)) {
        player.solve_board(time);
        player.solve_board(5000);
        player.space();
    }
    player.solve_board(70_000);
    player.space();
    player.solve_board(2500);
    let comparisons = |player: &Player| -> Vec<String> {
        player.presenter.splits().iter().filter_map(|split| split.comparison()).collect()
    };
    assert_eq!(comparisons(&player), ["+0.50", "avg 5.00"]);
    player.solve_board(4000);
    assert_eq!(comparisons(&player), ["+0.50", "-1.00"]);
}

#[test]
fn a_board_with_one_stage_or_another_goal_has_no_splits() {
    for start in [deal(2, 2, 1), deal(5, 2, 1), Start::Tiles(Size::new(3, 3), Goal::Spiral)] {
        let mut player = Player::new(start);
        player.turn_on(Setting::SpeedFigures);
        assert!(player.presenter.shows_speed() && !player.presenter.has_splits());
    }
}
