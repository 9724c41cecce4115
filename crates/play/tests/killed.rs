//! Killing a process at random moments while it saves. Each test starts a copy of itself as the
//! process to kill. They are slow, so run them with
//! `cargo test -p wiggleroom-play --test killed -- --ignored`.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{self, Child, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Dice, Direction, Size};
use wiggleroom_play::{Command, Draft, Event, Found, Home, Session, Setting, Start, Storage};
use wiggleroom_solver::{Options, solve};

/// Set, it tells the copy that it is the one to be killed, and where its home is.
const VICTIM: &str = "WIGGLEROOM_TEST_VICTIM";

fn start_victim(test: &str, home: &Path) -> Child {
    let mut copy = process::Command::new(env::current_exe().unwrap());
    copy.args([test, "--exact", "--ignored", "--nocapture"]).env(VICTIM, home);
    copy.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap()
}

fn files(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path()).collect()
}

/// Wins, keeps a level and changes a setting, over and over, and tells of each round that is done.
fn save_for_ever(home: &Path) -> ! {
    let start = Start::Game(Found::read(b"1 2/0 3").unwrap().save);
    let mut session = Session::at_home(&Home::at(home), start);
    loop {
        for command in [
            Command::Restart,
            Command::Set(Setting::ReducedMotion, !session.settings().reduced_motion),
            Command::OpenEditor(Draft::Of(session.round().game().start().clone())),
            Command::KeepDraft("Mine".into()),
            Command::Return,
            Command::Arrow(Direction::Left),
        ] {
            session.apply(command, Duration::ZERO);
        }
        session.close(Duration::ZERO);
        eprintln!("saved");
    }
}

/// Lets the victim save for a random while, and says how many rounds it finished.
fn kill_while_saving(home: &Path, dice: &mut Dice) -> usize {
    let mut victim = start_victim("games_and_records_are_whole_after_200_kills", home);
    let (mut reports, mut said) = (BufReader::new(victim.stderr.take().unwrap()), String::new());
    reports.read_line(&mut said).unwrap();
    assert_eq!(said, "saved\n");
    thread::sleep(Duration::from_micros(dice.below(10_000) as u64));
    victim.kill().unwrap();
    victim.wait().unwrap();
    reports.read_to_string(&mut said).unwrap();
    said.matches("saved").count()
}

#[test]
#[ignore = "starts and kills 200 processes"]
fn games_and_records_are_whole_after_200_kills() {
    if let Some(home) = env::var_os(VICTIM) {
        save_for_ever(Path::new(&home));
    }
    let (mut dice, mut cut_short) = (Dice::new(1), 0);
    for _ in 0..20 {
        let (home, mut finished) = (tempfile::tempdir().unwrap(), 0);
        for _ in 0..10 {
            finished += kill_while_saving(home.path(), &mut dice);
            let mut next = Session::at_home(&Home::at(home.path()), Start::Resume);
            let is_notice = |event: &Event| matches!(event, Event::Notice(_));
            assert!(!next.take_events().iter().any(is_notice), "a file is damaged");
            assert_eq!(next.board().blocks().len(), 3, "the game is lost");
            let mut storage = Storage::open(Box::new(Home::at(home.path())));
            let tally = storage.backup().1;
            assert!(tally.results >= finished && tally.levels >= finished);
            for score in next.results().scores(None) {
                assert!(storage.record(&score.file).unwrap().game().is_ok());
            }
        }
        let all = ["", "games", "records", "levels"]
            .map(|folder| files(&home.path().join(folder)))
            .concat();
        cut_short +=
            all.iter().filter(|file| file.to_string_lossy().contains(".wiggleroom-")).count();
    }
    eprintln!("{cut_short} of the kills came in the middle of a file");
    assert!(cut_short > 0);
}

/// Proves a position that is hard enough to need the small tables, and so caches them.
fn solve_with_tables(home: &Path) -> Option<u32> {
    let mut options = Options::default();
    options.tables = Home::at(home).tables();
    let board = tiles::deal(Size::new(4, 4), &Goal::Standard, &mut Dice::new(1)).unwrap();
    solve(&board, &options).solution().map(|solution| solution.length)
}

fn tables_in(home: &Path) -> BTreeMap<String, Vec<u8>> {
    let tables = Home::at(home).tables().list().into_iter();
    tables.map(|table| (table.name, fs::read(table.path).unwrap())).collect()
}

#[test]
#[ignore = "builds tables 40 times"]
fn tables_are_whole_after_20_kills() {
    if let Some(home) = env::var_os(VICTIM) {
        solve_with_tables(Path::new(&home));
        return;
    }
    let (mut dice, undisturbed) = (Dice::new(1), tempfile::tempdir().unwrap());
    let (length, whole) = (solve_with_tables(undisturbed.path()), tables_in(undisturbed.path()));
    assert!(!whole.is_empty());
    let mut cut_short = 0;
    for _ in 0..20 {
        let home = tempfile::tempdir().unwrap();
        let cache = home.path().join("cache");
        let mut victim = start_victim("tables_are_whole_after_20_kills", home.path());
        // Most of the time goes into building, so the kill waits for one of the files to appear.
        let appeared = 1 + dice.below(whole.len());
        while files(&cache).len() < appeared && victim.try_wait().unwrap().is_none() {
            thread::sleep(Duration::from_micros(200));
        }
        victim.kill().unwrap();
        victim.wait().unwrap();
        let left = tables_in(home.path());
        cut_short += files(&cache).len() - left.len();
        assert!(left.iter().all(|(name, bytes)| whole.get(name) == Some(bytes)));
        assert_eq!(solve_with_tables(home.path()), length);
    }
    eprintln!("{cut_short} of the kills came in the middle of a table");
}
