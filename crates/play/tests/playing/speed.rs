//! Speed solving: DNFs and averages.

mod events;
mod splits;

use std::time::Duration;

use wiggleroom_core::{Dice, Direction, Size};
use wiggleroom_play::presenter::{Sheet, Tab};
use wiggleroom_play::speed::{Discipline, Performance, Trial};
use wiggleroom_play::{
    Action, Command, Mark, Memory, PictureChoice, Record, Setting, Start, Stats, Store,
};

use crate::player::{Player, deal, level};

impl Player {
    pub(crate) fn compete(&mut self, discipline: Discipline, side: usize) {
        self.does(Command::Compete(Trial::new(discipline, side)));
    }

    pub(crate) fn space(&mut self) {
        assert!(self.presenter.press("Space"));
        self.wait(0);
    }

    /// Makes a step and the step back.
    pub(crate) fn fidget(&mut self) {
        let board = self.board();
        let mut all = board.ids().flat_map(|id| Direction::ALL.map(|way| (id, way)));
        let (tile, way) = all.find(|&(id, way)| board.can_step(id, way)).unwrap();
        self.does(Command::Click(tile, way));
        self.does(Command::Click(tile, way.opposite()));
    }

    /// The results by the board, the latest first.
    pub(crate) fn solves(&self) -> Vec<String> {
        self.presenter.solves(0..100).into_iter().map(|solve| solve.figure).collect()
    }

    pub(crate) fn button_names(&self) -> Vec<String> {
        self.presenter.buttons().iter().map(|action| self.presenter.item(action).name).collect()
    }
}

pub(crate) fn competing(store: &Memory, discipline: Discipline, side: usize) -> Player {
    let mut player = Player::on(store.clone(), level("beginner"));
    player.compete(discipline, side);
    player
}

fn under_way(store: &Memory) -> Player {
    let mut player = competing(store, Discipline::Single, 3);
    player.fidget();
    player.wait(1000);
    player
}

#[test]
fn space_deals_the_next_board_and_the_averages_follow() {
    let mut player = competing(&Memory::default(), Discipline::Single, 3);
    let ao5 = |player: &Player| player.presenter.standings()[1].description();
    for time in [9000, 2000, 1000, 3000, 4000] {
        player.win(time);
        player.space();
        assert!(!player.round().is_begun());
    }
    assert_eq!(ao5(&player), "ao5: 3.000, best 3.000");
    player.win(1500);
    assert_eq!(ao5(&player), "ao5: 2.167, a new best");
    player.space();
    for average in ["2.833", "DNF"] {
        player.fidget();
        assert_eq!(player.button_names().last().unwrap(), "Give Up");
        player.space();
        assert_eq!(ao5(&player), format!("ao5: {average}, best 2.167"));
    }
    assert_eq!(player.solves()[..3], ["DNF", "DNF", "1.500"]);
    assert_eq!(player.stats("3x3").best_time, Some(Duration::from_secs(1)));
    assert!(player.cards(Tab::Recent).is_empty());
}

#[test]
fn the_averages_that_are_kept_up_are_those_that_sorting_gives() {
    let (mut dice, mut stats) = (Dice::new(1), Stats::default());
    let (mut bests, mut dnfs) = ([None; 4], 0);
    for _ in 0..1500 {
        let is_dnf = dice.below(20) == 0;
        stats.extend([if is_dnf {
            Performance::Dnf
        } else {
            Performance::Time(dice.below(50) as u64)
        }]);
        for ((average, best), trim) in stats.averages.iter().zip(&mut bests).zip([0, 1, 1, 5]) {
            let Some(first) = stats.performances.len().checked_sub(average.count) else {
                assert_eq!(average.current, None);
                continue;
            };
            let mut last = stats.performances[first..].to_vec();
            last.sort();
            let time = |one: &Performance| {
                if let Performance::Time(time) = one { Some(*time) } else { None }
            };
            let kept = &last[trim..last.len() - trim];
            let total: Option<u64> = kept.iter().map(time).sum();
            let mean = total
                .map(|total| Performance::Time((total as f64 / kept.len() as f64).round() as u64));
            *best = best.iter().copied().chain(mean).min();
            dnfs += usize::from(mean.is_none() && trim == 5);
            assert_eq!((average.current, average.best), (mean.or(Some(Performance::Dnf)), *best));
        }
    }
    assert!((100..1300).contains(&dnfs), "{dnfs}");
}

#[test]
fn every_way_out_of_a_begun_solve_is_one_dnf() {
    let ways: [fn(&mut Player); 6] = [
        Player::space,
        |player| player.does(Action::New),
        |player| player.does(Command::Restart),
        |player| player.does(Command::Hint),
        |player| player.turn_on(Setting::Meter),
        |player| {
            player.does(Command::Set(Setting::SpeedFigures, false));
            player.does(Action::New);
        },
    ];
    for way in ways {
        let mut player = under_way(&Memory::default());
        way(&mut player);
        assert_eq!(player.stats("3x3").performances, [Performance::Dnf]);
        assert_eq!((player.records().len(), player.stats("3x3").best_length), (1, None));
    }
}

#[test]
fn undo_brings_a_solve_back_after_a_reload_too_but_its_dnf_stands() {
    let store = Memory::default();
    let mut player = under_way(&store);
    let game = player.round().game().clone();
    player.space();
    player.quit();
    let mut player = Player::on(store, Start::Resume);
    player.does(Command::Undo);
    assert_eq!((player.round().game(), player.round().mark()), (&game, Some(Mark::Repeat)));
    assert!(player.presenter.guidance().contains("stays a DNF"));
    player.space();
    player.does(Command::Undo);
    player.win(500);
    assert_eq!(player.solves(), ["(1.500)", "DNF"]);
    assert_eq!(player.stats("3x3").performances, [Performance::Dnf]);
}

#[test]
fn a_solve_that_another_copy_has_given_up_sets_no_time() {
    let store = Memory::default();
    let mut one = under_way(&store);
    one.presenter.close();
    let (mut other, mut third) =
        (Player::on(store.clone(), Start::Resume), Player::on(store, Start::Resume));
    [&mut other, &mut third].into_iter().for_each(|copy| copy.does(Command::Pause(false)));
    one.space();
    third.space();
    other.win(100);
    assert_eq!(other.stats("3x3").performances, [Performance::Dnf]);
}

#[test]
fn an_untouched_deal_another_game_a_pause_and_a_casual_game_are_no_dnf() {
    let mut player = competing(&Memory::default(), Discipline::Single, 3);
    player.space();
    player.fidget();
    player.does(Action::Pause);
    player.space();
    player.does(Command::Start(level("expert")));
    player.compete(Discipline::Relay, 3);
    player.compete(Discipline::Single, 3);
    player.win(700);
    assert_eq!(player.solves(), ["0.700"]);

    let mut casual = Player::new(deal(3, 3, 1));
    casual.fidget();
    casual.does(Action::New);
    casual.fidget();
    casual.turn_on(Setting::SpeedFigures);
    casual.space();
    casual.turn_on(Setting::Meter);
    casual.fidget();
    casual.space();
    assert!(casual.records().is_empty());
}

#[test]
fn a_dnf_has_a_replay_and_no_time_in_its_record_or_in_a_spreadsheet() {
    let store = Memory::default();
    let mut player = under_way(&store);
    let game = player.round().game().clone();
    player.space();
    let file = store.read(&store.list("records").unwrap()[0]).unwrap().unwrap();
    assert_eq!(Record::from_json(&file).unwrap().game().unwrap(), game);
    assert!(String::from_utf8(file).unwrap().contains(r#""milliseconds":0,"#));
    let csv = player.sends(Action::Export(None));
    assert!(csv.contains(r#","3x3",,2,2,,false,"#) && csv.ends_with(",false,true,1\r\n"), "{csv}");
    player.does(player.presenter.solves(0..1).remove(0).action);
    assert_eq!(player.playback().unwrap().length(), 2);
}

#[test]
fn leaving_speed_solving_keeps_the_event_and_gives_space_back() {
    let mut player = competing(&Memory::default(), Discipline::Marathon(3), 3);
    player.fidget();
    player.does(Action::Show(Sheet::Speed));
    player.does(player.presenter.leave_speed().unwrap());
    assert_eq!(
        (player.presenter.title().as_str(), player.presenter.shows_speed()),
        ("Eight", false)
    );
    let eight = player.round().id().clone();
    player.space();
    assert_eq!((player.round().id(), player.board().size()), (&eight, Size::new(3, 3)));

    let marathon =
        player.cards(Tab::Recent).into_iter().find(|card| card.name.contains("Marathon"));
    player.does(marathon.unwrap().action);
    assert!(player.presenter.shows_speed() && player.moves() == 2 && player.records().is_empty());
}

#[test]
fn neither_a_meter_from_another_game_nor_a_picture_gives_a_waiting_solve_up() {
    let mut player = under_way(&Memory::default());
    let position = player.position();
    player.does(Command::Start(level("expert")));
    player.turn_on(Setting::Meter);
    player.does(Command::Start(Start::tiles(Size::new(3, 3))));
    assert_eq!((player.position(), player.round().mark(), player.meter()), (position, None, None));
    player.does(Command::Picture(PictureChoice::Deal(b"a picture".into())));
    assert!(player.round().picture().is_some() && player.records().is_empty());
}

#[test]
fn a_slow_solve_is_no_new_best_however_short() {
    let mut player = competing(&Memory::default(), Discipline::Single, 3);
    (0..20).for_each(|_| player.fidget());
    player.win(1000);
    player.space();
    player.win(9000);
    assert_eq!(player.presenter.headline(), "Solved!");
}

#[test]
fn a_blindfold_board_that_another_copy_has_shown_is_a_repeat() {
    let store = Memory::default();
    let mut one = competing(&store, Discipline::Blindfold, 3);
    let mut other = Player::on(store, Start::Resume);
    other.does(Command::Uncover);
    other.wait(4000);
    other.does(Action::Pause);
    one.does(Command::Uncover);
    assert_eq!(one.round().mark(), Some(Mark::Repeat));
}

#[test]
fn an_event_is_kept_from_the_editor_and_goes_on_from_the_home_screen() {
    let mut player = competing(&Memory::default(), Discipline::FewestMoves, 3);
    let (position, trial) = (player.position(), player.round().trial());
    player.does(Command::OpenEditor(wiggleroom_play::Draft::Latest));
    assert_ne!(player.position(), position);
    player.does(Command::Return);
    player.win(1000);
    player.does(Command::Home);
    player.does(player.presenter.home().lead.action.clone());
    assert_eq!((player.round().trial(), player.takes_moves()), (trial, true));
}

#[test]
fn closing_the_best_way_goes_back_to_the_win() {
    let mut player = competing(&Memory::default(), Discipline::FewestMoves, 3);
    player.win(1000);
    player.does(Command::ShowOptimum);
    assert!(player.playback().is_some());
    player.does(Action::Back);
    assert_eq!((player.shows_win(), player.round().mark()), (true, None));
}

#[test]
fn a_hint_is_said_to_be_a_dnf_and_the_home_screen_s_games_are_plain_ones() {
    let mut player = under_way(&Memory::default());
    player.does(Command::Hint);
    assert!(player.was_told("now a DNF"));
    player.does(Command::Home);
    player.does(player.presenter.home().games[1].action.clone());
    assert_eq!(player.presenter.title(), "The Time Waster");
    assert!(player.button_names().contains(&"Hint".into()));
}
