//! Speed solving in the terminal.

use ratatui::crossterm::event::KeyCode;
use wiggleroom_core::{Direction, Move, Size};
use wiggleroom_play::presenter::Sheet;
use wiggleroom_play::worker::OnTheSpot;
use wiggleroom_play::{Action, Command, Memory, Session, Start};

use super::{Player, puzzle};

/// Chooses the event of this name on 3×3 boards.
fn competing(home: &Memory, event: &str) -> Player {
    let mut player = Player::at_home(Start::tiles(Size::new(4, 4)), home);
    player.app.presenter.act(Action::Show(Sheet::Speed));
    player.wait(0);
    player.key(KeyCode::Left);
    player.click_on(event);
    player
}

/// Solves the board in hand with the keys, and lets this time pass after the first.
fn solve(player: &mut Player, milliseconds: u64) {
    let (store, worker) = (Box::<Memory>::default(), Box::<OnTheSpot>::default());
    let mut coach = Session::new(store, worker, puzzle(&player.position()));
    coach.apply(Command::ShowSolution, player.now);
    coach.tick(player.now);
    for (index, step) in coach.shown().undone().iter().flat_map(Move::steps).enumerate() {
        player.key(match step.direction {
            Direction::Up => KeyCode::Up,
            Direction::Down => KeyCode::Down,
            Direction::Left => KeyCode::Left,
            Direction::Right => KeyCode::Right,
        });
        player.wait(if index == 0 { milliseconds } else { 0 });
    }
}

#[test]
fn space_deals_and_gives_up_and_a_click_on_a_time_replays_it() {
    let mut player = competing(&Memory::default(), "Single");
    for time in [4000, 2000, 3000, 9000] {
        solve(&mut player, time);
        player.sees("Space Next");
        player.type_in(" ");
    }
    player.key(KeyCode::Right);
    player.sees("Space Give Up");
    player.type_in(" ");
    for line in ["Latest DNF 2.000", "ao5 5.333 5.333", "DNF 9.000 3.000", "Row 1 avg 4.50"] {
        player.sees(line);
    }
    player.click_on("9.000");
    assert!(player.app.presenter.is_replay());
}

#[test]
fn a_relay_goes_on_after_a_restart_of_the_program() {
    let home = Memory::default();
    let mut player = competing(&home, "Relay");
    solve(&mut player, 1500);
    player.type_in("q");
    let mut player = Player::at_home(Start::Resume, &home);
    player.sees("Paused");
    player.type_in(" ");
    player.sees("Board 2 of 2");
    solve(&mut player, 2000);
    ["2×2 1.50", "3×3 2.00", "Latest 3.500 3.500"].into_iter().for_each(|line| player.sees(line));
    player.type_in("r");
    assert_eq!(player.board().size(), Size::new(2, 2));
    player.type_in("t");
    player.sees("Relay 2×2 to 3×3");
}

#[test]
fn a_long_marathon_shows_the_splits_that_it_has_come_to() {
    let mut player = competing(&Memory::default(), "Marathon of 10 ");
    (0..9).for_each(|_| solve(&mut player, 1000));
    ["Board 9 1.00", "Board 10 of 10"].into_iter().for_each(|line| player.sees(line));
}

#[test]
fn blindfold_hides_the_numbers_and_the_sheet_leaves_speed_solving() {
    let mut player = competing(&Memory::default(), "Blindfold");
    let looks_alike = |player: &Player| {
        let tile = |id| {
            let middle = player.middle_of(player.board()[id].position());
            player.buffer()[middle].clone()
        };
        let mut tiles = player.board().ids().map(tile);
        let first = tiles.next();
        tiles.all(|tile| Some(tile) == first)
    };
    assert!(looks_alike(&player));
    player.type_in(" ");
    assert!(!looks_alike(&player));
    player.key(KeyCode::Right);
    player.app.shows_chosen = false;
    player.wait(1000);
    assert!(looks_alike(&player));
    player.click_on("Events…");
    player.click_on("Leave Speed Solving");
    player.sees("Hint");
}

#[test]
fn fewest_moves_is_ranked_by_its_steps() {
    let mut player = competing(&Memory::default(), "Fewest Moves");
    solve(&mut player, 1000);
    let steps = player.app.session().round().length();
    player.sees(&format!("Latest {steps} {steps}"));
    player.sees("Best Way");
}
