//! Records, bests, averages, stars and their export.

use std::time::Duration;

use wiggleroom_core::Direction::Right;
use wiggleroom_play::{Command, Stats, Watch, clock_face, exact_time, stars, to_csv};

use crate::player::{Player, deal, level, puzzle};

fn win(player: &mut Player, milliseconds: u64) {
    let solution = player.solution();
    player.make(&solution[0]);
    player.wait(milliseconds);
    solution[1..].iter().for_each(|one| player.make(one));
    assert!(player.round().is_won());
}

fn average(seconds: impl IntoIterator<Item = u64>, count: usize) -> Option<u64> {
    let mut stats = Stats::default();
    stats.times = seconds.into_iter().map(Duration::from_secs).collect();
    stats.average_of(count).map(|mean| mean.as_millis() as u64)
}

#[test]
fn averages_drop_the_best_and_the_worst_twentieth_rounded_up() {
    assert_eq!(average([1, 2, 3, 4], 5), None);
    assert_eq!(average([500, 90, 1, 10, 20, 60], 5), Some(30_000));
    assert_eq!(average([0, 2, 999].into_iter().chain([12; 9]), 12), Some(11_000));
    let hundred = [[0; 5], [999; 5]].into_iter().flatten().chain([100]).chain([10; 89]);
    assert_eq!(average(hundred, 100), Some(11_000));
    assert_eq!([0, 1, 2].map(|count| average([1, 2], count)), [None; 3]);
}

#[test]
fn par_earns_three_stars_and_half_as_much_again_two() {
    assert_eq!([20, 21, 30, 31, 999].map(|length| stars(length, 20)), [3, 2, 2, 1, 1]);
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
    win(&mut player, 0);
    player.does(Command::Restart);
    win(&mut player, 0);
    assert_eq!((player.stats("expert").best_moves, player.round().stars()), (Some(81), Some(3)));

    for (seed, time) in [(1, 9000), (2, 4000), (3, 6000)] {
        player.does(Command::Start(deal(3, 2, seed)));
        win(&mut player, time);
    }
    assert_eq!(player.stats("3x2").best_time(), Some(Duration::from_secs(4)));
    let categories: Vec<String> = player.categories().into_iter().map(|(id, _)| id).collect();
    assert_eq!(categories, ["3x2", "expert"]);
}

#[test]
fn a_game_with_any_kind_of_help_is_marked_and_sets_no_record() {
    let helps: [fn(&mut Player); 5] = [
        |player| player.does(Command::Hint),
        |player| player.change(|settings| settings.meter = true),
        |player| {
            [Command::ShowSolution, Command::Watch(Watch::Close)]
                .into_iter()
                .for_each(|one| player.does(one))
        },
        |player| [Command::Hint, Command::Restart].into_iter().for_each(|one| player.does(one)),
        |player| {
            player.keys("UDLR");
            player.does(Command::Review);
            player.does(Command::Watch(Watch::Close));
        },
    ];
    for help in helps {
        let mut player = Player::new(deal(3, 2, 1));
        help(&mut player);
        win(&mut player, 10);
        let stats = player.stats("3x2");
        assert_eq!((stats.assisted, stats.best_time(), player.round().stars()), (1, None, None));
    }
}

#[test]
fn a_puzzle_that_claims_to_be_a_level_sets_no_record_for_it() {
    let xml = Player::new(puzzle("1 2/0 3")).session.to_xml();
    let mut player = Player::new(puzzle(&xml.replace("<puzzle ", "<puzzle level=\"expert\" ")));
    player.keys("L");
    assert_eq!((player.records().len(), player.stats("expert").best_moves), (1, None));
}

#[test]
fn a_record_replays_to_the_very_game_that_was_played() {
    for start in [level("beginner"), deal(3, 3, 1), deal(4, 2, 1)] {
        let mut player = Player::new(start);
        win(&mut player, 77);
        assert_eq!(&player.records()[0].game().unwrap(), player.round().game());
    }
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    for (name, field) in [
        ("=SUM(A1)", r#""'=SUM(A1)""#),
        (" @x", r#""' @x""#),
        ("a,\"b\" <&", r#""a,""b"" <&""#),
        ("\r\n\u{1b}[2J", r#""\r\n\u{1b}[2J""#),
    ] {
        let mut player = Player::new(puzzle("1 2/0 3"));
        let board = player.board().clone();
        player.session.keep_level(name, &board);
        let start = player.own_levels().next().unwrap().start();
        player.does(Command::Start(start));
        player.keys("L");
        let csv = to_csv(player.records());
        assert_eq!(csv.lines().count(), 2);
        assert!(csv.contains(&format!("Z,{field},\"own-")), "{csv}");
    }
}
