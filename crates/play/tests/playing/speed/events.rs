//! Relays, marathons, blindfold and fewest moves.

use std::time::Duration;

use wiggleroom_core::{BlockId, Direction, Size};
use wiggleroom_play::presenter::{Arrival, Tab};
use wiggleroom_play::speed::{Discipline, Performance, Trial};
use wiggleroom_play::{Action, Category, Command, Draft, Event, Mark, Memory, Start, Store, Watch};

use super::competing;
use crate::player::{Player, copy_of, puzzle};
use crate::storage::sample;

impl Player {
    /// Solves the board in hand by a shortest way, in this time.
    pub(crate) fn solve_board(&mut self, milliseconds: u64) {
        let solution = self.solution();
        self.make(&solution[0]);
        self.wait(milliseconds);
        solution[1..].iter().for_each(|one| self.make(one));
    }

    fn performances(&self, discipline: Discipline, side: usize) -> &[Performance] {
        &self.results().stats(&Category::of(Trial::new(discipline, side))).performances
    }

    fn counter(&self, name: &str) -> Option<String> {
        self.presenter.counters().into_iter().find(|figure| figure.name == name)?.value
    }
}

#[test]
fn a_relay_goes_up_through_the_sizes_on_one_clock_and_through_reloads() {
    let store = Memory::default();
    let (mut player, mut steps) = (competing(&store, Discipline::Relay, 4), 0);
    for side in 2..=4 {
        assert_eq!(player.board().size(), Size::new(side, side));
        assert!(player.records().is_empty() && !player.events.contains(&Event::Won));
        steps += player.solution().iter().map(|one| one.steps().len()).sum::<usize>();
        player.solve_board(1000);
        player.wait(500);
        let (board, time) = (player.board().clone(), player.time());
        player.quit();
        player = Player::on(store.clone(), Start::Resume);
        player.wait(9000);
        assert_eq!((player.board(), player.time()), (&board, time));
        player.does(Command::Pause(false));
    }
    assert_eq!(player.performances(Discipline::Relay, 4), [Performance::Time(4000)]);
    assert_eq!(player.counter("Steps"), Some(steps.to_string()));
    assert_eq!(
        (player.records()[0].name().as_str(), player.records()[0].steps as usize),
        ("Relay 2×2 to 4×4", steps)
    );
    assert!(player.stats("4x4").performances.is_empty());
    let csv = player.sends(Action::Export(None));
    assert!(csv.contains(r#""relay-4x4",4.000,"#) && csv.matches(" | ").count() == 6, "{csv}");
}

#[test]
fn a_replay_has_every_board_at_its_pace_and_goes_both_ways() {
    let mut player = competing(&Memory::default(), Discipline::Marathon(3), 3);
    let mut starts = Vec::new();
    for _ in 0..3 {
        starts.push(player.position());
        player.solve_board(2000);
    }
    let steps = player.counter("Steps");
    player.does(player.presenter.solves(0..1).remove(0).action);
    assert_eq!(player.position(), starts[0]);
    player.wait(600 + 5999);
    assert!(!player.board().is_solved());
    player.wait(1);
    assert!(player.board().is_solved() && player.time().as_secs() == 6);
    assert_eq!(player.counter("Steps"), steps);

    let mut backwards = vec![player.position()];
    while player.accepts(&Command::Watch(Watch::Back)) {
        player.does(Command::Watch(Watch::Back));
        backwards.push(player.position());
    }
    assert!(starts.iter().all(|start| backwards.contains(start)));
    assert_eq!(backwards.len(), player.playback().unwrap().length() + 1);
    for (position, board) in backwards.iter().rev().enumerate().rev() {
        player.does(Command::Watch(Watch::Seek(position)));
        assert_eq!(&player.position(), board);
    }
}

#[test]
fn a_marathon_given_up_is_a_dnf_and_restart_goes_over_the_same_boards_as_a_repeat() {
    let mut player = competing(&Memory::default(), Discipline::Marathon(2), 3);
    let first = player.position();
    player.solve_board(1000);
    let second = player.position();
    assert_eq!(player.presenter.guidance(), "Board 2 of 2");
    assert!(!player.accepts(&Command::Undo) && player.is_timing());
    assert!(!player.presenter.is_enabled(&Command::Restart.into()));
    player.space();
    player.does(Command::Undo);
    player.does(Command::Restart);
    assert_eq!((player.position(), player.time()), (first, Duration::ZERO));
    player.solve_board(1000);
    assert_eq!(player.position(), second);
    player.solve_board(1000);
    assert_eq!(player.solves(), ["(2.000)", "DNF"]);
    player.does(player.presenter.solves(1..2).remove(0).action);
    player.wait(5000);
    assert_eq!(player.position(), second);
}

#[test]
fn a_backup_carries_an_event_under_way_and_does_not_bring_back_one_that_is_over() {
    let mut player = competing(&Memory::default(), Discipline::Marathon(2), 3);
    player.solve_board(1000);
    let backup = player.sends(Action::BackUp).into_bytes();
    let mut elsewhere = Player::new(puzzle("1 2/0 3"));
    elsewhere.presenter.receive(Arrival::Backup("b".into(), backup.clone()));
    elsewhere.compete(Discipline::Marathon(2), 3);
    assert_eq!(elsewhere.board(), player.board());
    elsewhere.solve_board(500);
    assert_eq!(elsewhere.solves(), ["1.500"]);
    (0..25).for_each(|_| elsewhere.space());
    elsewhere.presenter.receive(Arrival::Backup("b".into(), backup));
    assert!(elsewhere.cards(Tab::Recent).iter().all(|card| !card.name.contains("Marathon")));
}

#[test]
fn blindfold_times_the_learning_and_hides_the_tiles_from_the_first_move() {
    let store = Memory::default();
    let mut player = competing(&store, Discipline::Blindfold, 3);
    let is_hidden = |player: &mut Player| {
        let is_unsaid = player.presenter.describe(BlockId(0)).contains("face down");
        let is_kept = [Action::CopyText, Action::Save, Action::CopyLink { with_moves: false }]
            .iter()
            .all(|action| !player.presenter.is_enabled(action));
        assert_eq!([is_unsaid, is_kept], [player.presenter.hides_tiles(); 2]);
        assert!(player.cards(Tab::Recent).iter().all(|card| card.board.is_solved()));
        is_kept
    };
    player.wait(9000);
    assert!(is_hidden(&mut player) && !player.is_timing());
    player.does(Command::OpenEditor(Draft::Latest));
    assert_ne!(player.board(), player.round().game().board());
    player.does(Command::Return);
    player.space();
    player.space();
    player.wait(4000);
    assert!(!is_hidden(&mut player) && player.records().is_empty());
    player.fidget();
    (0..2).for_each(|_| player.does(Command::Undo));
    player.quit();
    let mut player = Player::on(store, Start::Resume);
    player.does(Command::Pause(false));
    player.does(Action::Goal);
    assert!(is_hidden(&mut player));
    player.win(1000);
    assert!(!is_hidden(&mut player));
    assert_eq!(player.performances(Discipline::Blindfold, 3), [Performance::Time(5000)]);
    let splits: Vec<String> =
        player.presenter.splits().iter().map(|one| one.description()).collect();
    assert_eq!(splits, ["Learning: 4.00", "Solving: 1.00"]);
}

#[test]
fn a_touch_uncovers_a_blindfold_board_and_one_that_was_seen_is_a_dnf() {
    let mut player = competing(&Memory::default(), Discipline::Blindfold, 3);
    player.does(Command::Click(BlockId(7), Direction::Up));
    assert!(!player.presenter.hides_tiles() && player.is_timing() && player.moves() == 0);
    player.does(Action::New);
    assert_eq!(player.solves(), ["DNF"]);
    player.does(player.presenter.solves(0..1).remove(0).action);
    assert!(player.presenter.is_replay() && player.notices().is_empty());
}

#[test]
fn fewest_moves_counts_what_is_kept_and_shows_the_optimum_only_afterwards() {
    let mut player = competing(&Memory::default(), Discipline::FewestMoves, 3);
    let optimum: usize = player.solution().iter().map(|one| one.steps().len()).sum();
    (0..3).for_each(|_| player.fidget());
    player.does(Command::Restart);
    player.fidget();
    player.fidget();
    (0..2).for_each(|_| player.does(Command::Undo));
    assert!(player.presenter.counters().iter().all(|figure| !figure.name.contains("Par")));
    player.win(60_000);
    let result = format!("It took {} steps. The optimum is {optimum}.", optimum + 2);
    assert_eq!(player.presenter.speed_result(), Some(result));
    assert_eq!(player.solves(), [(optimum + 2).to_string()]);
    let stats = player.results().stats(&player.round().category().unwrap());
    assert_eq!((stats.best_length, stats.best_time), (Some(optimum as u32 + 2), None));

    player.does(Command::ShowOptimum);
    player.does(Action::RunOrHold);
    player.wait(60_000);
    assert_eq!(
        (player.shown().counts().steps as usize, player.board().is_solved()),
        (optimum, true)
    );
    player.does(Command::Return);
    player.space();
    assert_eq!((player.records().len(), player.round().mark()), (1, None));
    assert!(player.cards(Tab::Recent).is_empty());
}

#[test]
fn a_board_saved_from_an_event_or_named_after_one_sets_no_best() {
    let mut player = competing(&Memory::default(), Discipline::FewestMoves, 3);
    player.fidget();
    assert_eq!(Player::new(puzzle(&player.to_xml())).round().mark(), Some(Mark::Helped));
    let xml =
        Player::new(puzzle("1 2/0 3")).to_xml().replace("<puzzle ", "<puzzle level=\"relay-4x4\" ");
    assert_eq!(Player::new(puzzle(&xml)).round().category(), None);
}

#[test]
fn an_event_whose_stored_parts_do_not_fit_is_set_aside() {
    let store = Memory::default();
    let mut player = competing(&store, Discipline::Relay, 4);
    player.solve_board(1000);
    player.quit();
    for other in ["blindfold-3x3", "marathon-5-4x4", "relay-2x2", "relay-99x99", "marathon-0-3x3"] {
        let store = copy_of(&store);
        for name in store.list("games").unwrap() {
            let text = String::from_utf8(store.read(&name).unwrap().unwrap()).unwrap();
            store.write(&name, &text.replace("relay-4x4", other)).unwrap();
        }
        let player = Player::on(store, Start::Resume);
        assert!(player.was_told("damaged") && player.round().trial().is_none(), "{other}");
    }
}

#[test]
fn the_stored_events_of_version_1_keep_opening() {
    let mut player = Player::on(sample("speed-1"), Start::Resume);
    assert_eq!((player.presenter.title(), player.notices()), ("Relay 2×2 to 4×4".into(), vec![]));
    assert_eq!((player.position().as_str(), player.round().length()), ("1 0 3/6 2 8/5 4 7", 13));
    for (discipline, outcome) in [
        (Discipline::Single, Performance::Dnf),
        (Discipline::Blindfold, Performance::Time(11_591)),
        (Discipline::FewestMoves, Performance::Length(2600)),
        (Discipline::Marathon(3), Performance::Time(14_236)),
    ] {
        assert_eq!(player.performances(discipline, 3), [outcome]);
    }
    assert_eq!(player.cards(Tab::Recent).len(), 1);
    for score in player.records().to_vec() {
        player.does(Command::Replay(score.file.clone()));
        player.wait(60_000);
        assert_eq!(player.counter("Steps"), Some(score.steps.to_string()));
    }
    player.compete(Discipline::Marathon(3), 3);
    let splits = player.presenter.splits();
    assert_eq!(splits[1].description(), "Board 2: average 5.61");
    // Its boards follow from its seed, in every release.
    player.compete(Discipline::Relay, 4);
    player.solve_board(0);
    assert_eq!(player.position(), "13 10 5 15/7 6 0 11/12 4 1 14/3 2 9 8");
}
