//! The daily puzzle: its dates, its streak, its calendar and the lines to share.

use std::time::Duration;

use wiggleroom_play::presenter::{Arrival, Sheet};
use wiggleroom_play::{Action, Command, Day, Found, Memory, Moment, Start, ToGo};

use crate::player::Player;

const HOUR: u64 = 3_600_000;

/// Noon in UTC, so many days after 25 December 2026.
fn noon(later: u64) -> Moment {
    Moment((20_812 + later) * 24 * HOUR + 12 * HOUR)
}

fn win_today(store: &Memory, later: u64) -> Player {
    let mut player = Player::dated(store, noon(later));
    player.does(Command::Daily(player.today()));
    player.win(5000);
    player
}

/// The streak, the longest, and the days won.
fn streaks(player: &Player) -> [String; 3] {
    player.presenter.streak_figures().map(|figure| figure.value.unwrap())
}

#[test]
fn each_date_keeps_its_puzzle() {
    for (date, position, par) in [
        ("2026-12-21", "BCCD/BAAE/FAAE/F.GH/.IJH", 16),
        ("2026-12-25", "BBC./.DAA/EFAA/EFGH/IIGJ", 48),
        ("2027-02-28", "BBC./D.EE/AAFF/AAGH/IJJH", 59),
    ] {
        let (mut chosen, mut pasted) = (Player::new(Start::Resume), Player::new(Start::Resume));
        chosen.does(Command::Daily(Day::read(date).unwrap()));
        pasted.presenter.receive(Arrival::Pasted(format!("Daily-{date}\n")));
        pasted.wait(0);
        for player in [chosen, pasted] {
            assert_eq!(
                (player.position(), player.round().par()),
                (position.into(), ToGo::Exactly(par))
            );
            assert_eq!(player.round().day(), Day::read(date));
        }
    }
}

#[test]
fn a_date_that_there_is_not_is_refused() {
    for date in ["2026-02-30", "1969-12-31", "2026-1-5", "%2B2026-01-05", "99999-01-01", "é", ""] {
        let mut player = Player::new(Start::Resume);
        player.presenter.receive(Arrival::Link(format!("puzzle=daily-{date}")));
        player.wait(0);
        assert!(player.was_told("is not a date") && player.is_home(), "{date}: {:?}", player.read);
    }
}

#[test]
fn the_home_screen_wakes_at_midnight_and_turns_to_the_next_day() {
    let mut player = win_today(&Memory::default(), 0);
    let first = player.today();
    player.does(Action::Next);
    assert_eq!(player.presenter.home().daily.lines, ["Done, with 3 of 3 stars", "Streak: 1 day"]);
    player.wait(60_000);
    let until = player.wait(0).unwrap();
    assert!(until < Duration::from_secs(24 * 3600));
    player.wait(until.as_millis() as u64 - 1000);
    assert_eq!(player.today(), first);
    player.wait(1000);
    let home = player.presenter.home();
    assert_eq!(home.daily.action, Command::Daily(first.plus(1)).into());
    assert_eq!(home.daily.lines[1], "Streak: 1 day");
    assert!(home.week[5].is_on_time && home.week[6].is_today);
}

#[test]
fn a_streak_ends_with_a_missed_day_which_a_late_win_does_not_mend() {
    let store = Memory::default();
    for later in 0..3 {
        assert_eq!(streaks(&win_today(&store, later))[0], (later + 1).to_string());
    }
    assert_eq!(streaks(&Player::dated(&store, noon(3))), ["3", "3", "3"]);
    assert_eq!(streaks(&Player::dated(&store, noon(4))), ["0", "3", "3"]);
    let mut player = win_today(&store, 5);
    let missed = player.today().plus(-2);
    player.does(Command::Daily(missed));
    player.win(1000);
    assert_eq!(streaks(&player), ["1", "3", "5"]);
    player.does(Action::Next);
    let Some(&Sheet::Calendar(first)) = player.presenter.sheet() else { panic!("no calendar") };
    let day = &player.presenter.calendar(first).days[missed.of_month() as usize - 1];
    assert_eq!((day.stars, day.is_on_time), (3, false));
}

#[test]
fn the_calendar_has_every_day_so_far_and_none_to_come() {
    let player = Player::dated(&Memory::default(), noon(0));
    let calendar = player.presenter.calendar(player.today());
    assert_eq!((calendar.month.as_str(), calendar.days.len()), ("December 2026", 31));
    let open = calendar.days.iter().filter(|day| day.action.is_some()).count();
    assert_eq!(open, player.today().of_month() as usize);
    assert_eq!(calendar.turns.map(|turn| player.presenter.is_enabled(&turn)), [true, false]);
    for (date, days) in [("2024-02-10", 29), ("1970-01-01", 31), ("9999-12-31", 31)] {
        assert_eq!(player.presenter.calendar(Day::read(date).unwrap()).days.len(), days);
    }
}

#[test]
fn the_lines_to_share_spoil_nothing_and_lead_to_the_same_puzzle() {
    let store = Memory::default();
    let fresh = Player::dated(&store, noon(2));
    assert!(!fresh.presenter.is_enabled(&Action::Share(fresh.today())));
    drop(win_today(&store, 2));
    let mut player = win_today(&store, 3);
    let (day, par) = (player.today(), player.moves());
    let lines = player.sends(Action::Share(day));
    let expected = format!(
        "Wiggle Room, daily puzzle {day}\n★★★ {par} moves (par {par}) in 0:05\nStreak: 2 days\n\
         https://example.org/#puzzle=daily-{day}"
    );
    assert_eq!(lines, expected);
    let link = player.sends(Action::CopyLink { with_moves: false });
    for text in [lines, link] {
        let mut friend = Player::new(Start::Resume);
        friend.presenter.receive(Arrival::Pasted(text));
        assert_eq!(
            (friend.round().day(), friend.board()),
            (Some(day), player.round().game().start())
        );
    }
}

#[test]
fn a_daily_puzzle_in_progress_is_taken_up_where_it_was() {
    let store = Memory::default();
    let mut player = Player::dated(&store, noon(0));
    let day = player.today();
    player.does(Command::Daily(day));
    player.make(&player.solution()[0]);
    let position = player.position();
    player.does(Action::DoubleParked);
    player.quit();
    let mut player = Player::dated(&store, noon(1));
    player.does(Command::Daily(day));
    assert_eq!((player.position(), player.moves()), (position, 1));
}

#[test]
fn a_puzzle_won_early_by_a_link_counts_on_its_day() {
    let store = Memory::default();
    let mut player = win_today(&store, 0);
    player.does(Command::Daily(player.today().plus(1)));
    player.win(1000);
    assert_eq!(streaks(&player)[0], "1");
    assert_eq!(streaks(&Player::dated(&store, noon(1)))[0], "2");
}

#[test]
fn a_save_is_a_daily_puzzle_only_if_it_has_that_day_s_board() {
    for (puzzle, is_daily) in [("daily-2026-12-25", true), ("the-way-out", false)] {
        let mut save = Found::read(puzzle.as_bytes()).unwrap().save;
        save.level = Some("daily-2026-12-25".into());
        let player = Player::new(Found::read(save.to_xml().as_bytes()).unwrap().into());
        assert_eq!(player.round().day().is_some(), is_daily);
    }
}

#[test]
fn an_old_win_leads_on_to_today_s_puzzle() {
    let store = Memory::default();
    assert!(!win_today(&store, 0).presenter.is_daily_waiting());
    let mut player = Player::dated(&store, noon(2));
    assert!(player.shows_win() && player.presenter.is_daily_waiting());
    assert_eq!(player.presenter.item(&Action::Next).name, "Today's Puzzle");
    player.does(Action::Next);
    assert_eq!(player.round().day(), Some(player.today()));
}
