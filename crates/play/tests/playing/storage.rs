//! Nothing is lost: not between runs, not between two copies, and not to a bad file or disk.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;
use std::{fs, io};

use wiggleroom_core::Direction::{Left, Right};
use wiggleroom_core::Size;
use wiggleroom_core::tiles::Goal;
use wiggleroom_play::presenter::{Arrival, Tab};
use wiggleroom_play::{
    Action, Category, Colouring, Command, Draft, Home, Mark, Memory, PictureChoice, Setting, Start,
    Store, Theme, write_atomically,
};

use crate::player::{Player, level, puzzle};

const ONE_STEP: &str = "1 2/0 3";

fn store_with(files: &[(&str, &str)]) -> Memory {
    let store = Memory::default();
    files.iter().for_each(|(name, contents)| store.write(name, contents).unwrap());
    store
}

fn contents(store: &Memory, name: &str) -> String {
    String::from_utf8(store.read(name).unwrap().unwrap()).unwrap()
}

#[test]
fn coming_back_finds_the_same_board_counter_clock_and_history() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::on(Home::at(folder.path()), level("expert"));
    player.click("I", Right);
    player.now += Duration::from_secs(4);
    player.quit();

    let mut player = Player::on(Home::at(folder.path()), Start::Resume);
    assert_eq!((player.position().as_str(), player.moves()), ("BAAC/BAAC/DEEF/DGHF/.I.J", 1));
    assert_eq!((player.round().title().as_str(), player.time().as_secs()), ("Expert", 4));
    player.does(Command::Undo);
    assert_eq!(player.moves(), 0);
}

#[test]
fn the_game_is_saved_as_it_goes_with_its_help_and_its_picture() {
    let store = Memory::default();
    let mut player = Player::on(store.clone(), puzzle("1 2 3/4 5 6/0 7 8"));
    for command in
        [Command::Picture(PictureChoice::Photo(vec![7])), Command::Hint, Command::Arrow(Left)]
    {
        player.does(command);
    }
    player.wait(15_000);
    let other = Player::on(store, Start::Resume);
    assert_eq!((other.moves(), other.round().picture().unwrap().bytes()), (1, &[7][..]));
    assert_eq!(other.round().mark(), Some(Mark::Helped));
}

#[test]
fn a_won_game_that_is_resumed_is_not_won_again() {
    let store = Memory::default();
    Player::on(store.clone(), puzzle(ONE_STEP)).keys("L");
    let mut player = Player::on(store, Start::Resume);
    player.keys("RL");
    assert_eq!(player.records().len(), 1);
}

#[test]
fn a_damaged_file_is_named_set_aside_and_no_bar_to_playing() {
    let xml = Player::new(level("expert")).to_xml();
    let contradictory = xml.replace("steps=\"0\"", "steps=\"5\"");
    for (name, damaged) in [
        ("game.xml", &xml[..xml.len() / 2]),
        ("game.xml", &contradictory),
        ("game.xml", ""),
        ("settings.json", "{\"version\":1,\"meter\":"),
        ("records/1.json", "{\"version\":1}"),
        ("levels/1.xml", "\u{1b}[2J"),
        ("games/1-1.json", "{\"version\":1,\"id\":\"../1\"}"),
        ("drafts/1-1.json", r#"{"version":1,"id":"1","played":1,"history":[],"cursor":0}"#),
    ] {
        let store = store_with(&[(name, damaged), (&format!("{name}.damaged-1"), "older")]);
        let mut player = Player::on(store.clone(), puzzle(ONE_STEP));
        player.turn_on(Setting::ReducedMotion);
        player.keys("L");
        assert!(player.round().is_won());
        let notices = player.quit();
        assert!(matches!(&notices[..], [one] if one.starts_with(&format!("Cannot read {name}"))));
        assert_eq!(contents(&store, &format!("{name}.damaged-2")), damaged);
        assert_eq!(contents(&store, &format!("{name}.damaged-1")), "older");
        assert_eq!(Player::on(store, Start::Resume).notices(), [""; 0]);
    }
}

#[test]
fn files_of_a_newer_version_are_left_alone_and_this_one_keeps_its_own_beside_them() {
    let newer = [("game.xml", "<wiggleroom version=\"2\"/>"), ("settings.json", "{\"version\":2}")];
    let store = store_with(&newer);
    let mut player = Player::on(store.clone(), level("expert"));
    player.click("I", Right);
    player.turn_on(Setting::Theme(Theme::Light));
    assert_eq!(player.quit().iter().filter(|notice| notice.contains("newer")).count(), 2);
    for (name, text) in newer {
        assert_eq!(contents(&store, name), text);
    }
    let player = Player::on(store, Start::Resume);
    assert_eq!((player.moves(), player.settings().theme), (1, Theme::Light));
}

#[test]
fn many_unreadable_records_are_not_told_one_by_one() {
    let store = Memory::default();
    (0..50)
        .for_each(|name| store.write(&format!("records/{name}.json"), "{\"version\":9}").unwrap());
    let notices = Player::on(store, Start::Resume).notices();
    assert!(notices.len() == 3 && notices[0].starts_with("48 more"), "{notices:?}");
}

#[test]
fn two_copies_at_once_lose_none_of_each_others_results() {
    let folder = tempfile::tempdir().unwrap();
    let copy = |(text, key): (&str, &str)| {
        let mut player = Player::on(Home::at(folder.path()), puzzle(text));
        for _ in 0..10 {
            player.keep_level("Mine");
            player.keys(key);
            player.does(Command::Restart);
        }
        assert_eq!(player.quit(), [""; 0]);
    };
    std::thread::scope(|scope| {
        for game in [(ONE_STEP, "L"), ("1 0/3 2", "U")] {
            scope.spawn(move || copy(game));
        }
    });
    let mut player = Player::on(Home::at(folder.path()), Start::Resume);
    assert_eq!((player.records().len(), player.cards(Tab::Own).len()), (20, 20));
}

#[test]
fn a_level_that_two_copies_remove_is_gone_and_its_file_is_kept() {
    let store = store_with(&[("levels/1.xml", include_str!("../samples/level-1.xml"))]);
    let mut players = [0, 1].map(|_| Player::on(store.clone(), Start::Resume));
    let remove = players[0].cards(Tab::Own).remove(0).more.pop().unwrap();
    for mut player in players {
        player.does(remove.clone());
        assert!(player.cards(Tab::Own).is_empty());
        assert_eq!(player.quit(), [""; 0]);
    }
    assert_eq!(store.list("levels").unwrap(), ["levels/1.xml.removed"]);
}

/// A store on a disk that is full until the test makes room.
struct Full(Memory, Rc<Cell<bool>>);

impl Store for Full {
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

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.remove(name)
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
    let (store, has_room) = (Memory::default(), Rc::new(Cell::new(false)));
    let mut player = Player::on(Full(store.clone(), Rc::clone(&has_room)), puzzle(ONE_STEP));
    player.turn_on(Setting::ReducedMotion);
    player.keys("L");
    has_room.set(true);
    assert!(matches!(&player.quit()[..], [one] if one.starts_with("Cannot keep games/")));
    let player = Player::on(store, Start::Resume);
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
    let store = store_with(&[
        ("settings.json", include_str!("../samples/settings-1.json")),
        ("records/1.json", include_str!("../samples/record-1.json")),
        ("levels/1.xml", include_str!("../samples/level-1.xml")),
    ]);
    let mut player = Player::on(store.clone(), Start::Resume);
    assert_eq!(player.notices(), [""; 0]);
    let settings = player.settings();
    assert_eq!((settings.theme, settings.colouring), (Theme::Dark, Colouring::Fringe));
    assert!(settings.reduced_motion && settings.meter && settings.hover_to_slide);
    assert!(settings.keys_move_gap && settings.hide_picture_numbers && settings.speed_figures);

    let record = player.records()[0].clone();
    assert_eq!((record.title.as_str(), record.finished.0), ("Eight", 1_769_851_800_000));
    assert_eq!(player.stats("3x3").best_time, Some(Duration::from_millis(1250)));
    player.does(Command::Replay(record.file.clone()));
    assert_eq!(player.shown().times(), [0, 1250].map(Duration::from_millis));

    let own = player.cards(Tab::Own).remove(0);
    assert_eq!(own.board, "AB./.#.\n\n.A./.#.".parse().unwrap());
    player.does(own.action);
    assert_eq!(player.round().title(), "Salt & Pepper");
    assert_eq!(player.round().category(), Some(Category::Level("own-1".into())));
}

/// A copy of one of the folders in `samples/`.
pub(crate) fn sample(name: &str) -> Memory {
    let (store, root) =
        (Memory::default(), format!("{}/tests/samples/{name}/", env!("CARGO_MANIFEST_DIR")));
    let mut paths = vec![std::path::PathBuf::from(&root)];
    while let Some(path) = paths.pop() {
        match fs::read_dir(&path) {
            Ok(inside) => paths.extend(inside.map(|entry| entry.unwrap().path())),
            Err(_) => {
                let name = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
                store.write(&name, &fs::read_to_string(&path).unwrap()).unwrap();
            }
        }
    }
    store
}

/// What the first release was used for: see `samples/README.md`.
#[track_caller]
fn assert_holds_the_first_releases_work(player: &mut Player) {
    assert_eq!((player.notices(), player.settings().theme), (vec![], Theme::Dark));
    player.does(Command::Start(Start::tiles(Size::new(4, 4))));
    let game = player.round().game();
    assert_eq!((game.played().len(), game.undone().len()), (3, 1));
    assert_eq!((player.time().as_millis(), player.round().mark()), (5232, None));
    let photo = player.round().picture().unwrap().clone();
    assert!(photo.bytes().starts_with(b"\xff\xd8"));
    assert_eq!(player.cards(Tab::Own)[0].name, "ne & <Co>");

    let spiral = player.results().stats(&Category::Deal(Size::new(3, 3), Goal::Spiral));
    let bests = [player.stats("3x3"), spiral, player.stats("3x2"), player.stats("2x2")];
    let bests = bests.map(|stats| stats.best_time.map(|time| time.as_millis()));
    assert_eq!((player.records().len(), bests), (4, [Some(2081), Some(2594), None, None]));
    for score in player.records().to_vec() {
        player.does(Command::Replay(score.file.clone()));
        assert_eq!(player.playback().unwrap().length(), score.moves as usize);
    }
    player.does(Command::Picture(PictureChoice::Deal(vec![])));
    assert_eq!(player.round().picture(), Some(&photo));
    player.does(Command::Undo);
}

#[test]
fn a_folder_of_the_first_release_opens_whole_and_only_once() {
    let store = sample("release-1");
    for start in [level("expert"), Start::Resume] {
        let mut player = Player::on(store.clone(), start);
        assert_holds_the_first_releases_work(&mut player);
        assert_eq!(player.cards(Tab::Recent).len(), 1);
        player.quit();
    }
}

#[test]
fn the_first_releases_game_is_not_written_over_before_it_is_safe() {
    let (store, has_room) = (sample("release-1"), Rc::new(Cell::new(false)));
    Player::on(Full(store.clone(), has_room), level("expert")).quit();
    assert_holds_the_first_releases_work(&mut Player::on(store, Start::Resume));
}

#[test]
fn games_drafts_and_backups_of_version_1_keep_opening() {
    let mut restored = Player::new(level("beginner"));
    let backup = include_bytes!("../samples/backup-1.json");
    restored.presenter.receive(Arrival::from_file("b".as_ref(), backup.into()));
    for mut player in [Player::on(sample("folder-1"), Start::Resume), restored] {
        let names: Vec<String> =
            player.cards(Tab::Recent).into_iter().map(|card| card.name).collect();
        assert_eq!(names, ["Expert", "Fifteen", "Draft"]);
        player.does(Command::OpenEditor(Draft::Latest));
        assert!(!player.editor().unwrap().sketch().has_goal());
        player.does(Command::Undo);
        assert!(player.editor().unwrap().sketch().has_goal());
        assert_holds_the_first_releases_work(&mut player);
    }
}

#[test]
fn two_copies_lose_none_of_each_others_settings() {
    let store = Memory::default();
    let [mut one, mut other] = [0, 1].map(|_| Player::on(store.clone(), Start::Resume));
    one.turn_on(Setting::Theme(Theme::Dark));
    other.turn_on(Setting::SpeedFigures);
    let settings = Player::on(store, Start::Resume).settings();
    assert_eq!((settings.theme, settings.speed_figures), (Theme::Dark, true));
}

#[test]
fn with_storage_full_a_level_is_not_said_to_be_kept_and_the_stored_game_stays() {
    let (store, has_room) = (Memory::default(), Rc::new(Cell::new(true)));
    let mut player = Player::on(Full(store.clone(), Rc::clone(&has_room)), level("expert"));
    player.click("I", Right);
    player.presenter.close();
    has_room.set(false);
    player.click("I", Right);
    player.keep_level("Mine");
    assert!(player.was_told("could not be stored") && !player.was_told("Kept in"));
    assert!(player.sends(Action::BackUp).contains("Mine"));
    player.quit();
    assert_eq!(Player::on(store, Start::Resume).position(), "BAAC/BAAC/DEEF/DGHF/.I.J");
}

#[test]
fn a_win_on_a_full_disk_is_written_soon_after_there_is_room() {
    let (store, has_room) = (Memory::default(), Rc::new(Cell::new(false)));
    let mut player = Player::on(Full(store.clone(), Rc::clone(&has_room)), puzzle(ONE_STEP));
    player.keys("L");
    has_room.set(true);
    let wait = player.wait(0).unwrap();
    assert_eq!(player.wait(wait.as_millis() as u64), None);
    assert_eq!(store.list("records").unwrap().len(), 1);
}
