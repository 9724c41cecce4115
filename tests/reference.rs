//! Published puzzles, unchanged, against their published answers.
//!
//! The files are not ours to ship. They are looked for in `WIGGLEROOM_REFERENCE`, or in
//! `../shared/reference`: `cargo test --release --test reference -- --ignored`.

mod common;
#[path = "reference/forms.rs"]
mod forms;
#[path = "reference/screenshots.rs"]
mod screenshots;

use std::path::{Path, PathBuf};
use std::{env, fs};

use common::Sandbox;
use serde_json::Value;

fn file(name: &str) -> String {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/reference");
    let folder = env::var_os("WIGGLEROOM_REFERENCE").map_or_else(beside, PathBuf::from);
    std::path::absolute(folder.join(name)).unwrap().to_str().unwrap().into()
}

/// The rows of a table, without its header.
fn table(name: &str) -> Vec<Vec<String>> {
    let text = fs::read_to_string(file(name)).unwrap();
    text.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}

fn solve(arguments: &[&str], input: &str) -> Vec<Value> {
    let ran = Sandbox::new().run(&[&["solve", "--json"], arguments].concat(), input);
    assert!((0..=2).contains(&ran.code), "{}", ran.err);
    ran.objects()
}

/// Solves the files that the rows begin with.
fn solve_files(folder: &str, rows: &[Vec<String>], options: &[&str]) -> Vec<Value> {
    let files: Vec<String> = rows.iter().map(|row| file(&format!("{folder}/{}", row[0]))).collect();
    solve(&files.iter().map(String::as_str).chain(options.iter().copied()).collect::<Vec<_>>(), "")
}

/// Each answer must be proved, and be the length or the status in this column.
fn assert_published(answers: &[Value], rows: &[Vec<String>], column: usize) {
    assert_eq!(answers.len(), rows.len());
    for (answer, row) in answers.iter().zip(rows) {
        let found = if answer["optimal"] == true { &answer["length"] } else { &answer["status"] };
        assert_eq!(found.to_string().trim_matches('"'), row[column], "{}", row[0]);
    }
}

#[test]
#[ignore = "needs the reference files"]
fn all_412_huarong_dao_layouts() {
    let rows = table("huarongdao/levels.tsv");
    let layouts: String = rows.iter().map(|row| format!("{}\n", row[1])).collect();
    assert_eq!(rows.len(), 412);
    assert_published(&solve(&["--batch", "-"], &layouts), &rows, 2);
}

#[test]
#[ignore = "needs the reference files"]
fn princetons_boards_but_the_two_hardest() {
    let mut rows = table("princeton/EXPECTED.tsv");
    rows.retain(|row| !["78", "80"].contains(&row[1].as_str()));
    assert_eq!(rows.len(), 148);
    assert_published(&solve_files("princeton", &rows, &["--time-limit", "60"]), &rows, 1);
}

#[test]
#[ignore = "needs the reference files"]
fn the_42_schools_files_for_either_goal() {
    let rows = table("school42/EXPECTED.tsv");
    for (goal, column) in [("spiral", 1), ("standard", 3)] {
        let answers = solve_files("school42", &rows, &["--goal", goal]);
        assert_eq!(answers.len(), rows.len());
        for (answer, row) in answers.iter().zip(&rows) {
            assert_eq!(
                answer["status"],
                row[column].replace("solvable", "solved").replace("unsolved", "unsolvable"),
                "{}",
                row[0]
            );
            assert!(
                goal != "spiral"
                    || row[2] == "-"
                    || answer["length"] == row[2].parse::<u64>().unwrap(),
                "{}",
                row[0]
            );
        }
    }
}

/// The lines of Fogleman's database: the fewest moves, the board and its number of positions.
fn rush_hour() -> Vec<Vec<String>> {
    let text = fs::read_to_string(file("rush-hour/puzzles.txt")).unwrap();
    text.lines().map(|line| line.split(' ').map(String::from).collect()).collect()
}

#[test]
#[ignore = "needs the reference files"]
fn all_18068_rush_hour_boards() {
    let (rows, answers) = (rush_hour(), solve(&["--batch", &file("rush-hour/puzzles.txt")], ""));
    assert_eq!((rows.len(), answers.len()), (18_068, 18_068));
    for (answer, row) in answers.iter().zip(&rows) {
        assert_eq!(answer["length"], row[0].parse::<u64>().unwrap(), "{}", row[1]);
        assert!(answer["optimal"] == true && answer["rules"] == "rush-hour", "{}", row[1]);
    }
}

#[test]
#[ignore = "needs the reference files"]
fn the_positions_of_every_200th_rush_hour_board() {
    for row in rush_hour().iter().step_by(200) {
        let analyses = Sandbox::new().run(&["analyze", "--json", &row[1]], "").objects();
        assert_eq!(analyses[0]["positions"], row[2].parse::<u64>().unwrap(), "{}", row[1]);
    }
}

#[test]
#[ignore = "needs the reference files"]
fn the_depths_of_every_tile_board_of_up_to_12_cells() {
    let mut rows = table("depths/depths.tsv");
    rows.retain(|row| row[0] != "7x2");
    assert_eq!(rows.len(), 14);
    for row in rows {
        let (size, metric) = (&row[0], &row[1]);
        let arguments =
            ["analyze", "--json", "--from-moves", "R", "--size", size, "--metric", metric];
        let analyses = Sandbox::new().run(&arguments, "").objects();
        let published = format!("[{}]", row[3].replace(' ', ","));
        assert_eq!(analyses[0]["depths"].to_string(), published, "{size} in {metric}s");
    }
}

/// Solves the tray and the goal that a row begins with.
fn solve_tray(folder: &str, row: &[String], options: &[&str]) -> Vec<Value> {
    let [tray, goal] = [0, 1].map(|column| file(&format!("{folder}/{}", row[column])));
    solve(&[&[&tray, "--goal", &goal][..], options].concat(), "")
}

#[test]
#[ignore = "needs the reference files"]
fn berkeleys_trays_in_every_metric() {
    for (metric, column) in [("move", 3), ("slide", 4), ("step", 5)] {
        let mut rows = table("trays/EXPECTED.tsv");
        assert_eq!(rows.len(), 12);
        rows.retain(|row| row[column] != "-");
        let answers = rows.iter().flat_map(|row| solve_tray("trays", row, &["--metric", metric]));
        assert_published(&answers.collect::<Vec<_>>(), &rows, column);
    }
}

#[test]
#[ignore = "needs the reference files"]
fn each_of_berkeleys_36_hard_trays_is_proved_with_no_options() {
    let rows = table("trays/hard/PAIRS.tsv");
    assert_eq!(rows.len(), 36);
    for row in &rows {
        let answers = solve_tray("trays/hard", row, &[]);
        assert_eq!(answers[0]["optimal"], true, "{}", row[0]);
    }
}

#[test]
#[ignore = "needs the reference files"]
fn korfs_100() {
    let answers = solve(&["--batch", &file("korf100/instances.txt"), "--goal", "gap-first"], "");
    assert_published(&answers, &table("korf100/optimal.tsv"), 1);
}

#[test]
#[ignore = "needs the reference files"]
fn korf_and_felners_50_are_read_and_their_optima_lie_within_our_bounds() {
    let answers = solve(
        &[
            "--batch",
            &file("korf-felner-24/instances.txt"),
            "--format",
            "korf",
            "--time-limit",
            "0.05",
        ],
        "",
    );
    let rows = table("korf-felner-24/optimal.tsv");
    assert_eq!(answers.len(), rows.len());
    for (answer, row) in answers.iter().zip(&rows) {
        let [bound, length] =
            ["lower_bound", "length"].map(|field| answer[field].as_u64().unwrap());
        let optimum = row[1].parse().unwrap();
        assert!(
            (bound..=length).contains(&optimum) && (length - optimum).is_multiple_of(2),
            "{}",
            row[0]
        );
    }
}
