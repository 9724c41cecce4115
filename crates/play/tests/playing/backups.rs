//! A backup carries everything, and restoring merges.

use wiggleroom_core::Direction::Right;
use wiggleroom_play::presenter::{Arrival, Tab};
use wiggleroom_play::{
    Action, Colouring, Command, Draft, Edit, Memory, PictureChoice, Pieces, Setting, Start, Store,
    Theme,
};

use crate::player::{Player, deal, level};

/// A player who has made one of everything.
fn maker() -> Player {
    let mut player = Player::new(deal(3, 2, 1));
    player.win(900);
    player.does(Command::Start(level("expert")));
    player.keep_level("Mine");
    player.does(Command::OpenEditor(Draft::Latest));
    player.does(Command::Edit(Edit::Clear(Pieces::Tiles)));
    player.presenter.receive(Arrival::Picture(vec![7]));
    player.does(Command::Start(level("expert")));
    player.click("I", Right);
    player.turn_on(Setting::Theme(Theme::Dark));
    player.turn_on(Setting::Colouring(Colouring::Rows));
    player
}

fn restore(player: &mut Player, backup: &str) -> String {
    player.presenter.receive(Arrival::from_backup("b.json".as_ref(), backup.into()));
    player.wait(0);
    player.read.last().unwrap().1.clone()
}

fn holdings(player: &mut Player) -> [usize; 3] {
    [player.cards(Tab::Recent).len(), player.records().len(), player.cards(Tab::Own).len()]
}

#[test]
fn restoring_merges_everything_and_twice_doubles_nothing() {
    let backup = maker().sends(Action::BackUp);
    let mut player = Player::new(deal(3, 2, 2));
    player.win(500);
    player.turn_on(Setting::Theme(Theme::Light));
    let told = restore(&mut player, &backup);
    assert_eq!(told, "Restored 1 game in progress, 1 result, 1 level and 1 draft.");
    assert_eq!(holdings(&mut player), [2, 2, 1]);
    assert_eq!(
        (player.settings().theme, player.settings().colouring),
        (Theme::Light, Colouring::Rows)
    );

    player.does(Command::Picture(PictureChoice::Deal(vec![])));
    assert_eq!(player.round().picture().unwrap().bytes(), [7]);
    player.does(Command::Start(level("expert")));
    assert_eq!(player.position(), "BAAC/BAAC/DEEF/DGHF/.I.J");
    player.does(Command::OpenEditor(Draft::Latest));
    player.does(Command::Edit(Edit::Shuffle));
    player.does(Command::Return);
    player.click("I", Right);
    assert_eq!(restore(&mut player, &backup), "All of that backup is here already.");
    assert_eq!(holdings(&mut player), [2, 2, 1]);
}

#[test]
fn a_game_that_went_on_elsewhere_replaces_its_earlier_state() {
    let (mut here, mut there) = (maker(), Player::new(level("beginner")));
    restore(&mut there, &here.sends(Action::BackUp));
    there.does(Command::Start(level("expert")));
    there.click("I", Right);
    restore(&mut here, &there.sends(Action::BackUp));
    here.does(Command::Start(level("expert")));
    assert_eq!((here.position(), holdings(&mut here)), (there.position(), [2, 1, 1]));
}

#[test]
fn a_game_that_was_won_since_does_not_come_back() {
    let mut player = Player::new(deal(3, 2, 1));
    player.keys("UDLR");
    let backup = player.sends(Action::BackUp);
    player.win(10);
    (0..30).for_each(|_| player.does(Command::New));
    assert_eq!(restore(&mut player, &backup), "All of that backup is here already.");
    assert_eq!(holdings(&mut player), [0, 1, 0]);
}

#[test]
fn a_bad_backup_is_refused_with_its_cause_and_changes_nothing() {
    let backup = maker().sends(Action::BackUp);
    for (bad, cause) in [
        ("1 2/0 3".into(), "not a backup"),
        (backup[..backup.len() / 2].into(), "cut short"),
        (backup.replacen("\"version\":1", "\"version\":2", 1), "newer"),
        (backup.replace("\"levels/", "\"levels/../../"), "not one of the game's files"),
        (backup.replace("\"records/", "\"/tmp/"), "not one of the game's files"),
        (backup.replace("milliseconds", "minutes"), "damaged"),
    ] {
        let store = Memory::default();
        let mut player = Player::on(store.clone(), Start::Resume);
        let told = restore(&mut player, &bad);
        assert!(told.starts_with("Cannot restore b.json") && told.contains(cause), "{told}");
        assert_eq!((holdings(&mut player), store.read("settings.json").unwrap()), ([0; 3], None));
    }
}

#[test]
fn a_backup_that_a_tool_has_sorted_and_indented_is_restored() {
    let backup: serde_json::Value = serde_json::from_str(&maker().sends(Action::BackUp)).unwrap();
    let sorted = serde_json::to_string_pretty(&backup).unwrap();
    assert!(sorted.find("\"files\"") < sorted.find("\"kind\""));
    assert!(restore(&mut Player::new(Start::Resume), &sorted).starts_with("Restored 1 game"));
}

#[test]
fn a_game_that_went_another_way_than_its_win_is_restored() {
    let (mut here, mut there) = (Player::new(deal(3, 3, 1)), Player::new(level("beginner")));
    here.keys("R");
    restore(&mut there, &here.sends(Action::BackUp));
    there.does(Command::Start(deal(3, 3, 1)));
    there.keys("LRLR");
    here.win(10);
    assert!(restore(&mut here, &there.sends(Action::BackUp)).starts_with("Restored 1 game"));
}

#[test]
fn the_meter_comes_with_a_backup_only_where_it_marks_no_game() {
    let mut there = Player::new(level("beginner"));
    there.turn_on(Setting::Meter);
    for has_game in [false, true] {
        let store = Memory::default();
        let mut player = Player::on(store.clone(), deal(3, 3, 1));
        player.keys(if has_game { "R" } else { "" });
        restore(&mut player, &there.sends(Action::BackUp));
        let again = Player::on(store, Start::Resume);
        assert_eq!([player.settings().meter, again.settings().meter], [!has_game; 2]);
        assert_eq!(again.round().mark(), None);
    }
}
