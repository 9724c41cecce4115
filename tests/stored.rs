//! `records`, `backup` and `restore`, on a folder that the first release wrote.

mod common;

use std::fs;
use std::path::Path;

use common::Sandbox;
use serde_json::Value;

fn copy(from: &Path, to: &Path) {
    if from.is_file() {
        fs::copy(from, to).unwrap();
        return;
    }
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        copy(&entry.path(), &to.join(entry.file_name()));
    }
}

fn released_home() -> Sandbox {
    sample("release-1")
}

fn sample(name: &str) -> Sandbox {
    let home = Sandbox::new();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("crates/play/tests/samples");
    copy(&samples.join(name), home.0.path());
    home
}

fn records(home: &Sandbox) -> Vec<Value> {
    home.run(&["records", "--json"], "").objects()
}

#[test]
fn records_in_json_are_the_stored_records_the_oldest_first() {
    let home = released_home();
    let files = fs::read_dir(home.0.path().join("records")).unwrap();
    let read = |path| serde_json::from_slice::<Value>(&fs::read(path).unwrap()).unwrap();
    let mut stored: Vec<Value> = files.map(|file| read(file.unwrap().path())).collect();
    stored.sort_by_key(|record| record["finished"].as_u64());
    assert_eq!((stored.len(), records(&home)), (4, stored));
    assert_eq!(Sandbox::new().run(&["records", "--json"], "").out, "");
}

#[cfg(unix)]
#[test]
fn records_for_people_are_dated_where_they_are() {
    let home = released_home();
    for (zone, date) in [("UTC0", "2026-12-25 09:53"), ("HST10", "2026-12-24 23:53")] {
        let out = home.command(&["records"]).env("TZ", zone).output().unwrap().stdout;
        let out = String::from_utf8(out).unwrap();
        assert!(out.contains(&format!("{date}  Eight, spiral")) && out.contains("helped"), "{out}");
    }
}

#[test]
fn a_result_is_removed_by_its_id() {
    let home = released_home();
    let all = records(&home);
    let id = all[3]["finished"].to_string();
    for arguments in [&["backup", "b"][..], &["records", "--remove", &id], &["backup", "b"]] {
        assert_eq!(home.run(arguments, "").code, 0);
    }
    assert_eq!(records(&home), all[..3]);
    let again = home.run(&["records", "--remove", &id], "");
    assert!(again.code == 2 && again.err.contains("no result has the id"), "{}", again.err);
}

#[test]
fn a_backup_carries_a_home_to_another_and_twice_doubles_nothing() {
    let (here, there) = (released_home(), Sandbox::new());
    let file = there.0.path().join("all.json");
    let file = file.to_str().unwrap();
    let holds = "1 game in progress, 4 results and 1 level.\n";
    for _ in 0..2 {
        assert_eq!(here.run(&["backup", file], "").out, format!("Backed up {holds}"));
    }
    assert_eq!(there.run(&["restore", file], "").out, format!("Restored {holds}"));
    let other = released_home();
    fs::remove_dir_all(other.0.path().join("levels")).unwrap();
    for home in [Sandbox::new(), other] {
        let mistaken = home.run(&["backup", file], "");
        assert!(mistaken.code == 2 && mistaken.err.contains("use restore"), "{}", mistaken.err);
    }
    let piped = here.run(&["backup", "-"], "").out;
    for home in [&here, &there] {
        assert_eq!(home.run(&["restore", "-"], piped.clone()).out, "All of it is here already.\n");
    }
    assert_eq!(there.run(&["backup", "-"], "").out, piped);
}

#[test]
fn a_backup_replaces_no_other_file_and_only_a_backup_is_restored() {
    let home = released_home();
    let game = fs::read(home.0.path().join("game.xml")).unwrap();
    for (arguments, cause) in [
        (["backup", "game.xml"], "is not a backup"),
        (["backup", "nowhere/all.json"], "cannot write nowhere/all.json"),
        (["restore", "settings.json"], "not a backup"),
        (["restore", "nothing.json"], "cannot read nothing.json"),
    ] {
        let ran = home.run(&arguments, "");
        assert!(ran.code == 2 && ran.err.contains(cause), "{}", ran.err);
        if arguments[1] == "game.xml" {
            assert_eq!(fs::read(home.0.path().join("game.xml")).unwrap(), game);
        }
    }
}

#[test]
fn a_dnf_is_listed_only_when_it_is_asked_for_and_a_backup_carries_it() {
    let (here, there) = (sample("speed-1"), Sandbox::new());
    there.run(&["restore", "-"], here.run(&["backup", "-"], "").out);
    let wins = records(&there);
    let categories: Vec<&Value> = wins.iter().map(|win| &win["category"]).collect();
    assert_eq!(categories, ["blindfold-3x3", "fewest-moves-3x3", "marathon-3-3x3"]);
    assert_eq!(wins[2]["earlier"].as_array().unwrap().len(), 2);
    let all = there.run(&["records", "--json", "--with-dnfs"], "").objects();
    assert_eq!((&all[0]["dnf"], &all[1..]), (&Value::Bool(true), &wins[..]));
    assert!(!there.run(&["records"], "").out.contains("DNF"));
    assert!(there.run(&["records", "--with-dnfs"], "").out.contains("DNF"));
}
