//! Records, bests, averages, stars and their export.

use std::time::Duration;

use wiggleroom_core::Direction::Right;
use wiggleroom_core::Size;
use wiggleroom_core::tiles::Goal;
use wiggleroom_play::presenter::{Arrival, Tab};
use wiggleroom_play::speed::Performance;
use wiggleroom_play::{
    Action, Category, Command, Draft, Mark, Memory, PictureChoice, Record, Setting, Start, Stats,
    Store, clock_face, exact_time, stars,
};

use crate::player::{Player, deal, level, puzzle};

fn average(seconds: impl IntoIterator<Item = u64>, count: usize) -> Option<u64> {
    let mut stats = Stats::default();
    stats.extend(seconds.into_iter().map(|seconds| Performance::Time(1000 * seconds)));
    match stats.averages.iter().find(|average| average.count == count)?.current? {
        Performance::Time(mean) => Some(mean),
        other => panic!("{other:?} is no time"),
    }
}

#[test]
fn averages_drop_the_best_and_the_worst_twentieth_rounded_up() {
    assert_eq!(average([1, 2, 3, 4], 5), None);
    assert_eq!(average([500, 90, 1, 10, 20, 60], 5), Some(30_000));
    assert_eq!(average([0, 2, 999].into_iter().chain([12; 9]), 12), Some(11_000));
    let hundred = [[0; 5], [999; 5]].into_iter().flatten().chain([100]).chain([10; 89]);
    assert_eq!(average(hundred, 100), Some(11_000));
}

#[test]
fn par_earns_three_stars_and_half_as_much_again_two() {
    assert_eq!([20, 21, 30, 31, 999].map(|length| stars(length, 20)), [3, 2, 2, 1, 1]);
    assert_eq!([3, 4, 5].map(|length| stars(length, 3)), [3, 2, 1]);
}

#[test]
fn times_read_as_on_a_clock() {
    let time = Duration::from_millis;
    assert_eq!([7250, 3_723_000].map(time).map(clock_face), ["0:07", "1:02:03"]);
    assert_eq!([7050, 62_500].map(time).map(exact_time), ["7.050", "1:02.500"]);
}

#[test]
fn a_level_keeps_its_fewest_moves_and_a_deal_its_best_time() {
    let mut player = Player::new(level("expert"));
    player.click("I", Right);
    player.win(0);
    player.does(Command::Restart);
    player.win(0);
    assert_eq!((player.stats("expert").best_length, player.round().stars()), (Some(81), Some(3)));

    for (seed, time) in [(1, 9000), (2, 4000), (3, 6000)] {
        player.does(Command::Start(deal(3, 2, seed)));
        player.win(time);
    }
    assert_eq!(player.stats("3x2").best_time, Some(Duration::from_secs(4)));
    let mut names: Vec<String> = player.results().categories().into_iter().map(|it| it.1).collect();
    names.sort();
    assert_eq!(names, ["Expert", "Tiles 3×2"]);
}

#[test]
fn a_game_with_any_kind_of_help_is_marked_as_it_happens_and_sets_no_best() {
    let helps: [fn(&mut Player); 5] = [
        |player| player.does(Command::Hint),
        |player| player.turn_on(Setting::Meter),
        |player| {
            [Command::ShowSolution, Command::Return].into_iter().for_each(|one| player.does(one))
        },
        |player| [Command::Hint, Command::Restart].into_iter().for_each(|one| player.does(one)),
        |player| {
            player.keys("UDLR");
            player.does(Command::Review);
            player.does(Command::Return);
        },
    ];
    for help in helps {
        let mut player = Player::new(deal(3, 2, 1));
        help(&mut player);
        player.win(10);
        assert_eq!((player.stats("3x2").best_time, player.round().stars()), (None, Some(1)));
        assert_eq!(player.records()[0].mark, Some(Mark::Helped));
        assert!(player.was_told("counts as help"));
    }
}

#[test]
fn a_puzzle_that_claims_to_be_a_level_sets_no_record_for_it() {
    let xml = Player::new(puzzle("1 2/0 3")).to_xml();
    let mut player = Player::new(puzzle(&xml.replace("<puzzle ", "<puzzle level=\"expert\" ")));
    player.keys("L");
    assert_eq!((player.records().len(), player.stats("expert").best_length), (1, None));
}

#[test]
fn a_record_replays_to_the_very_game_that_was_played() {
    for start in [level("beginner"), deal(3, 3, 1), deal(4, 2, 1)] {
        let store = Memory::default();
        let mut player = Player::on(store.clone(), start);
        player.win(77);
        let file = store.read(&store.list("records").unwrap()[0]).unwrap().unwrap();
        assert_eq!(&Record::from_json(&file).unwrap().game().unwrap(), player.round().game());
    }
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    for (name, field) in [
        ("=SUM(A1)", r#""'=SUM(A1)""#),
        (" @x", r#""'@x""#),
        ("a,\"b\" <&", r#""a,""b"" <&""#),
        ("a\r\n\u{1b}[2J", r#""a\r\n\u{1b}[2J""#),
    ] {
        let mut player = Player::new(puzzle("1 2/0 3"));
        player.keep_level(name);
        let own = player.cards(Tab::Own).remove(0);
        player.does(own.action);
        player.keys("L");
        let csv = player.sends(Action::Export(None));
        assert!(csv.starts_with("\u{feff}finished,") && csv.lines().count() == 2);
        assert!(csv.contains(&format!(",{field},\"own-")), "{csv}");
    }
}

/// A deal in which two steps have been made, a second ago.
fn under_way(store: &Memory) -> Player {
    let mut player = Player::on(store.clone(), deal(3, 3, 1));
    player.keys("RD");
    player.wait(1000);
    player
}

#[test]
fn the_clock_runs_whenever_the_game_comes_back_into_view() {
    let ways_away: [fn(Player, &Memory) -> Player; 5] = [
        |player, store| {
            player.quit();
            Player::on(store.clone(), Start::Resume)
        },
        |mut player, _| {
            player.does(Command::OpenEditor(Draft::Latest));
            assert_ne!(player.board(), player.round().game().board());
            player.wait(60_000);
            player.does(Command::Return);
            player
        },
        |mut player, _| {
            player.does(Command::Picture(PictureChoice::Photo(vec![1])));
            player
        },
        |mut player, _| {
            player.does(Command::Pause(true));
            player.does(Command::Replay(player.records()[0].file.clone()));
            player.wait(60_000);
            player.does(Command::Return);
            player
        },
        |mut player, _| {
            player.does(Command::Start(level("expert")));
            player.wait(60_000);
            player.does(Command::Start(Start::tiles(Size::new(3, 3))));
            player
        },
    ];
    for away_and_back in ways_away {
        let store = Memory::default();
        Player::on(store.clone(), puzzle("1 2/0 3")).keys("L");
        let mut player = away_and_back(under_way(&store), &store);
        player.wait(2000);
        assert_eq!((player.moves(), player.time().as_secs(), player.round().mark()), (2, 3, None));
    }
}

#[test]
fn studying_a_waiting_game_in_the_editor_or_as_another_puzzle_marks_it() {
    let mut player = under_way(&Memory::default());
    player.does(Command::OpenEditor(Draft::Latest));
    player.does(Action::EditGame);
    assert!(player.round().mark() == Some(Mark::Helped) && player.was_told("counts as help"));

    let mut player = under_way(&Memory::default());
    player.presenter.receive(Arrival::Pasted(player.position()));
    player.does(Command::Hint);
    player.does(Command::Start(Start::tiles(Size::new(3, 3))));
    assert_eq!((player.moves(), player.round().mark()), (2, Some(Mark::Helped)));
}

#[test]
fn a_deal_that_was_played_before_sets_no_best_time() {
    let ways_to_the_start: [fn(&mut Player); 4] = [
        |player| player.does(Command::Restart),
        |player| {
            player.win(9000);
            player.does(Command::Restart);
        },
        |player| {
            player.win(9000);
            player.does(Command::Start(deal(3, 3, 1)));
        },
        |player| {
            player.does(Command::Restart);
            player.keys("R");
            let first_sight = player.cards(Tab::Recent).remove(1);
            player.does(first_sight.action);
        },
    ];
    for again in ways_to_the_start {
        let mut player = under_way(&Memory::default());
        again(&mut player);
        let before = player.stats("3x3").clone();
        player.win(5);
        assert_eq!(player.presenter.headline(), "Solved, as a repeat");
        assert_eq!(
            (player.records().last().unwrap().mark, player.stats("3x3")),
            (Some(Mark::Repeat), &before)
        );
    }
}

#[test]
fn a_win_that_is_undone_and_redone_is_one_record_unchanged() {
    let store = Memory::default();
    let mut player = Player::on(store.clone(), deal(3, 3, 1));
    player.win(4000);
    let (headline, record) = (player.presenter.headline(), player.records().to_vec());
    player.does(Command::Undo);
    player.wait(7000);
    player.quit();

    let mut player = Player::on(store, Start::Resume);
    player.does(Command::Redo);
    assert_eq!((player.presenter.headline(), player.records()), (headline, &record[..]));
    assert_eq!(player.time(), Duration::from_secs(4));
}

#[test]
fn two_copies_that_finish_one_game_alike_make_one_record() {
    let store = Memory::default();
    let mut one = under_way(&store);
    one.presenter.close();
    let mut other = Player::on(store, Start::Resume);
    one.win(1000);
    other.win(10);
    assert_eq!(other.stats("3x3").performances, [Performance::Time(2000)]);
    assert_eq!(other.records().len(), 1);
}

#[test]
fn a_deal_that_one_move_wins_is_not_dealt_and_sets_no_best() {
    let mut player = Player::kept_waiting(Start::tiles(Size::new(2, 2)));
    for _ in 0..60 {
        assert!(!["1 2/0 3", "1 0/3 2"].contains(&player.position().as_str()));
        player.does(Command::New);
    }
    player.does(Command::Start(deal(2, 2, 9)));
    player.keys("L");
    assert!(player.round().is_won());
    assert_eq!(player.stats("2x2"), &Stats::default());
}

#[test]
fn deals_for_another_goal_have_their_own_averages() {
    let (size, mut player) = (Size::new(3, 2), Player::new(deal(3, 2, 1)));
    player.win(5000);
    player.does(Command::Start(Start::Deal { size, goal: Goal::Spiral, seed: 1 }));
    player.win(2000);
    let spiral = player.results().stats(&Category::Deal(size, Goal::Spiral));
    assert_eq!([player.stats("3x2").performances.len(), spiral.performances.len()], [1, 1]);
    assert_eq!(player.records()[1].name(), "Tiles 3×2, spiral");
}

#[test]
fn a_faster_deal_is_a_new_best_and_a_removed_result_no_longer_counts() {
    let mut player = Player::new(deal(3, 3, 1));
    player.win(9000);
    player.does(Command::Start(deal(3, 3, 2)));
    player.keys("RLRL");
    player.win(2000);
    assert_eq!(player.presenter.headline(), "A new best!");
    player.does(Command::Remove(player.records()[1].file.clone()));
    assert_eq!(player.stats("3x3").best_time, Some(Duration::from_secs(9)));
    player.does(Command::Undo);
    assert_eq!(player.stats("3x3").best_time, Some(Duration::from_secs(2)));
    assert!(player.round().is_won());
}

#[test]
fn what_another_copy_has_seen_of_a_paused_deal_marks_it() {
    type Look = fn(&mut Player);
    let looks: [(Look, Option<Mark>); 4] = [
        (|other| other.does(Command::ShowSolution), Some(Mark::Helped)),
        (|other| other.keys("RD"), Some(Mark::Repeat)),
        (
            |other| {
                other.does(Command::Restart);
                other.keys("D");
            },
            Some(Mark::Repeat),
        ),
        (|other| other.does(Command::Start(level("expert"))), None),
    ];
    for (look, mark) in looks {
        let store = Memory::default();
        let mut player = under_way(&store);
        player.does(Command::Pause(true));
        let mut other = Player::on(store, Start::Resume);
        look(&mut other);
        other.quit();
        player.does(Command::Pause(false));
        player.win(10);
        assert_eq!(player.records()[0].mark, mark);
    }
}

#[test]
fn removing_the_practice_game_does_not_make_a_deal_fair_again() {
    let mut player = under_way(&Memory::default());
    player.does(Command::Restart);
    player.keys("D");
    player.does(Command::Start(level("expert")));
    let practice = player.cards(Tab::Recent).remove(0);
    player.does(practice.more[0].clone());
    let first_sight = player.cards(Tab::Recent).remove(0);
    player.does(first_sight.action);
    assert_eq!((player.moves(), player.round().mark()), (2, Some(Mark::Repeat)));

    let mut player = Player::new(deal(3, 3, 1));
    let untouched = player.to_xml();
    [Command::Hint, Command::New].into_iter().for_each(|command| player.does(command));
    let helped = player.cards(Tab::Recent).remove(0);
    player.does(helped.more[0].clone());
    player.does(Command::Start(puzzle(&untouched)));
    assert_eq!(player.round().mark(), Some(Mark::Helped));
}

#[test]
fn a_small_deal_that_comes_again_by_chance_is_fair() {
    let mut player = Player::new(Start::tiles(Size::new(2, 2)));
    for _ in 0..30 {
        player.win(100);
        player.does(Command::New);
    }
    assert_eq!(player.stats("2x2").performances.len(), 30);
}
