//! A batch that is long enough to be solved side by side.

mod common;

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use common::Sandbox;
use serde_json::Value;

fn deals(sandbox: &Sandbox, size: &str, count: &str) -> String {
    sandbox.run(&["scramble", size, "--count", count, "--seed", "1"], "").out
}

#[test]
fn lines_of_every_sort_get_the_answers_that_they_get_alone() {
    let sandbox = Sandbox::new();
    let others = [
        "beginner",
        "# a remark",
        "2 1/3 0",
        "1 2/2 0",
        "ooBoooooBoooAABooooooooooooooooooooo",
        "7 1 2 3 4 5 6 0 7 8",
    ];
    let easy = deals(&sandbox, "3x2", "40");
    let lines: String = others.iter().flat_map(|other| [&easy, *other, "\n"]).collect();
    let solve = |options: &[&str]| {
        let ran = sandbox.run(&[&["solve", "--batch", "-"], options].concat(), &*lines);
        (ran.out, ran.err, ran.code)
    };
    let (out, err, code) = solve(&["--threads", "4"]);
    assert_eq!((out.lines().count(), err.lines().count(), code), (245, 1, 2), "{err}");
    assert!(out.contains("standard input, line 164: tile 2 appears twice"));

    // A batch of one line never gets to the workers.
    let alone: Vec<&str> = lines.lines().filter(|&line| line != "1 2/2 0").collect();
    let alone = sandbox.run(&[&["solve", "--batch"], &alone[..]].concat(), "").out;
    assert!(out.lines().filter(|line| !line.starts_with("invalid")).eq(alone.lines()));
    assert_eq!(solve(&["--threads", "1"]), (out, err, code));
}

#[test]
fn a_hard_board_among_easy_ones_gets_its_whole_time_limit_in_its_turn() {
    let sandbox = Sandbox::new();
    let easy = deals(&sandbox, "3x2", "50");
    let lines = [&easy, &deals(&sandbox, "7x7", "1"), &easy].map(String::as_str).concat();
    let arguments = ["solve", "--batch", "--json", "--time-limit", "0.5", "--threads", "2", "-"];
    let answers = sandbox.run(&arguments, &*lines).objects();
    assert!(answers.iter().map(|answer| &answer["puzzle"]).eq(lines.lines()));
    let unproved: Vec<&Value> = answers.iter().filter(|it| it["optimal"] == false).collect();
    assert!(
        matches!(unproved[..], [hard] if hard["seconds"].as_f64() > Some(0.25)),
        "{unproved:?}"
    );
}

#[test]
fn no_answer_waits_for_the_rest_of_a_later_line() {
    let sandbox = Sandbox::new();
    let easy = deals(&sandbox, "3x2", "100").replace('\n', "\r\n");
    let mut command = sandbox.command(&["solve", "--batch", "--threads", "2", "-"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut say = |text: &str| child.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
    for rest in ["", "1 2/"] {
        say(&format!("{easy}{rest}"));
        assert!(easy.lines().all(|line| answers.next().unwrap().starts_with(line)));
    }
    say("0 3\n");
    assert!(answers.next().unwrap().starts_with("1 2/0 3\t"));
    assert!(child.wait().unwrap().success());
}
