//! Nothing is lost: not between runs, not between two copies, and not to a bad file or disk.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;
use std::{fs, io};

use wiggleroom_core::Direction::{Left, Right};
use wiggleroom_play::{Colouring, Command, Home, Memory, Shelf, Start, Theme, write_atomically};

use crate::player::{Player, level, puzzle};

const ONE_STEP: &str = "1 2/0 3";

fn shelf_with(files: &[(&str, &str)]) -> Memory {
    let shelf = Memory::default();
    files.iter().for_each(|(name, contents)| shelf.write(name, contents).unwrap());
    shelf
}

fn contents(shelf: &Memory, name: &str) -> String {
    String::from_utf8(shelf.read(name).unwrap().unwrap()).unwrap()
}

#[test]
fn coming_back_finds_the_same_board_counter_clock_and_history() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::on(Home::at(folder.path()), level("expert"));
    player.click("I", Right);
    player.now += Duration::from_secs(4);
    player.quit();

    let mut player = Player::on(Home::at(folder.path()), Start::Resume);
    player.wait(9000);
    assert_eq!((player.position().as_str(), player.moves()), ("BAAC/BAAC/DEEF/DGHF/.I.J", 1));
    assert_eq!((player.round().title().as_str(), player.time().as_secs()), ("Expert", 4));
    player.does(Command::Undo);
    assert_eq!(player.moves(), 0);
}

#[test]
fn the_game_is_saved_as_it_goes_with_its_help_and_its_picture() {
    let shelf = Memory::default();
    let mut player = Player::on(shelf.clone(), puzzle("1 2 3/4 5 6/0 7 8"));
    for command in [Command::Picture(Some(vec![7])), Command::Hint, Command::Arrow(Left)] {
        player.does(command);
    }
    player.wait(15_000);
    let other = Player::on(shelf, Start::Resume);
    assert_eq!((other.moves(), other.round().picture()), (1, Some(&[7][..])));
    assert!(other.round().is_assisted());
}

#[test]
fn a_won_game_that_is_resumed_is_not_won_again() {
    let shelf = Memory::default();
    Player::on(shelf.clone(), puzzle(ONE_STEP)).keys("L");
    let mut player = Player::on(shelf, Start::Resume);
    player.keys("RL");
    assert_eq!(player.records().len(), 1);
}

#[test]
fn a_damaged_file_is_named_set_aside_and_no_bar_to_playing() {
    let xml = Player::new(level("expert")).session.to_xml();
    let contradictory = xml.replace("steps=\"0\"", "steps=\"5\"");
    for (name, damaged) in [
        ("game.xml", &xml[..xml.len() / 2]),
        ("game.xml", &contradictory),
        ("game.xml", ""),
        ("settings.json", "{\"version\":1,\"meter\":"),
        ("records/1.json", "{\"version\":1}"),
        ("levels/1.xml", "\u{1b}[2J"),
    ] {
        let shelf = shelf_with(&[(name, damaged), (&format!("{name}.damaged-1"), "older")]);
        let mut player = Player::on(shelf.clone(), puzzle(ONE_STEP));
        player.change(|settings| settings.reduced_motion = true);
        player.keys("L");
        assert!(player.round().is_won());
        let notices = player.quit();
        assert!(matches!(&notices[..], [one] if one.starts_with(&format!("Cannot read {name}"))));
        assert_eq!(contents(&shelf, &format!("{name}.damaged-2")), damaged);
        assert_eq!(contents(&shelf, &format!("{name}.damaged-1")), "older");
        assert_eq!(Player::on(shelf, Start::Resume).notices(), [""; 0]);
    }
}

#[test]
fn files_of_a_newer_version_are_left_alone_and_this_one_keeps_its_own_beside_them() {
    let newer = [("game.xml", "<wiggleroom version=\"2\"/>"), ("settings.json", "{\"version\":2}")];
    let shelf = shelf_with(&newer);
    let mut player = Player::on(shelf.clone(), level("expert"));
    player.click("I", Right);
    player.change(|settings| settings.theme = Theme::Light);
    assert_eq!(player.quit().iter().filter(|notice| notice.contains("newer")).count(), 2);
    for (name, text) in newer {
        assert_eq!(contents(&shelf, name), text);
    }
    let player = Player::on(shelf, Start::Resume);
    assert_eq!((player.moves(), player.settings().theme), (1, Theme::Light));
}

#[test]
fn many_unreadable_records_are_not_told_one_by_one() {
    let shelf = Memory::default();
    (0..50)
        .for_each(|name| shelf.write(&format!("records/{name}.json"), "{\"version\":9}").unwrap());
    let notices = Player::on(shelf, Start::Resume).notices();
    assert!(notices.len() == 3 && notices[2].starts_with("48 more"), "{notices:?}");
}

#[test]
fn two_copies_at_once_lose_none_of_each_others_results() {
    let folder = tempfile::tempdir().unwrap();
    let copy = || {
        let mut player = Player::on(Home::at(folder.path()), puzzle(ONE_STEP));
        for _ in 0..10 {
            let board = player.board().clone();
            player.session.keep_level("Mine", &board);
            player.keys("L");
            player.does(Command::Restart);
        }
        assert_eq!(player.quit(), [""; 0]);
    };
    std::thread::scope(|scope| drop([scope.spawn(copy), scope.spawn(copy)]));
    let player = Player::on(Home::at(folder.path()), Start::Resume);
    assert_eq!((player.records().len(), player.own_levels().count()), (20, 20));
}

#[test]
fn a_level_that_two_copies_remove_is_gone_and_its_file_is_kept() {
    let shelf = shelf_with(&[("levels/1.xml", include_str!("../samples/level-1.xml"))]);
    for mut player in [0, 1].map(|_| Player::on(shelf.clone(), Start::Resume)) {
        let level = player.own_levels().next().unwrap().clone();
        player.session.remove_level(&level);
        assert_eq!(player.own_levels().count(), 0);
        assert_eq!(player.quit(), [""; 0]);
    }
    assert_eq!(shelf.list("levels").unwrap(), ["levels/1.xml.removed"]);
}

/// A shelf on a disk that is full until the test makes room.
struct Full(Memory, Rc<Cell<bool>>);

impl Shelf for Full {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }

    fn write(&self, name: &str, contents: &str) -> io::Result<()> {
        if self.1.get() {
            self.0.write(name, contents)
        } else {
            Err(io::ErrorKind::StorageFull.into())
        }
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        self.0.rename(name, new_name)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.0.list(folder)
    }
}

#[test]
fn a_full_disk_is_told_once_and_what_it_refused_is_written_on_leaving() {
    let (shelf, has_room) = (Memory::default(), Rc::new(Cell::new(false)));
    let mut player = Player::on(Full(shelf.clone(), Rc::clone(&has_room)), puzzle(ONE_STEP));
    player.change(|settings| settings.reduced_motion = true);
    player.keys("L");
    has_room.set(true);
    assert!(matches!(&player.quit()[..], [one] if one.starts_with("Cannot keep game.xml")));
    let player = Player::on(shelf, Start::Resume);
    assert_eq!((player.moves(), player.records().len()), (1, 1));
    assert!(player.settings().reduced_motion);
}

#[test]
fn a_home_that_cannot_be_made_is_told_once_and_the_game_plays() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut player = Player::on(Home::at(&file.path().join("home")), puzzle(ONE_STEP));
    player.keys("L");
    assert_eq!(player.records().len(), 1);
    assert_eq!(player.quit().len(), 1);
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let file = tempfile::NamedTempFile::new().unwrap();
    write_atomically(file.path(), b"old").unwrap();
    let mut permissions = fs::metadata(file.path()).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(file.path(), permissions).unwrap();
    assert!(write_atomically(file.path(), b"new").is_err());
    assert_eq!(fs::read(file.path()).unwrap(), b"old");
}

#[test]
fn the_files_of_version_1_keep_opening() {
    let shelf = shelf_with(&[
        ("settings.json", include_str!("../samples/settings-1.json")),
        ("records/1.json", include_str!("../samples/record-1.json")),
        ("levels/1.xml", include_str!("../samples/level-1.xml")),
    ]);
    let player = Player::on(shelf.clone(), Start::Resume);
    assert_eq!(player.notices(), [""; 0]);
    let settings = player.settings();
    assert_eq!((settings.theme, settings.colouring), (Theme::Dark, Colouring::Fringe));
    assert!(settings.reduced_motion && settings.meter && settings.hover_to_slide);
    assert!(settings.keys_move_gap && settings.hide_picture_numbers && settings.speed_figures);

    let record = &player.records()[0];
    assert_eq!((record.title(), record.date()), ("Eight".into(), "2026-01-31 09:30".into()));
    assert_eq!(record.game().unwrap().times(), [0, 1250].map(Duration::from_millis));
    assert_eq!(player.stats("3x3").best_time(), Some(Duration::from_millis(1250)));

    let own = player.own_levels().next().unwrap();
    assert_eq!((own.id.as_str(), own.name.as_str()), ("own-1", "Salt & Pepper"));
    assert_eq!(own.board, "AB./.#.\n\n.A./.#.".parse().unwrap());
}
