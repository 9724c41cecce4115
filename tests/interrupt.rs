//! Ctrl-C: a search gives its best so far, and the program then dies as a shell expects.

#![cfg(unix)]

#[expect(dead_code, reason = "these tests read no JSON")]
mod common;

use std::io::{BufRead, BufReader, Read};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus, Stdio};

use common::Sandbox;
use signal_hook::consts::SIGINT;

/// Presses Ctrl-C once the program has printed this, and returns all that it prints afterwards.
fn interrupt(mut command: Command, cue: &str) -> (String, ExitStatus) {
    let (reader, writer) = std::io::pipe().unwrap();
    command.stdin(Stdio::piped()).stdout(writer.try_clone().unwrap()).stderr(writer);
    let mut child = command.process_group(0).spawn().unwrap();
    drop(command);
    let mut output = BufReader::new(reader);
    assert!(output.by_ref().lines().any(|line| line.unwrap().contains(cue)), "no {cue}");
    // A terminal sends it to the whole group.
    let kill = format!("kill -s INT -- -{}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    let rest = std::io::read_to_string(output).unwrap();
    (rest, child.wait().unwrap())
}

fn scramble(sandbox: &Sandbox, size: &str) -> String {
    sandbox.run(&["scramble", size, "--seed", "1"], "").out
}

#[test]
fn solve_prints_the_best_so_far_and_leaves_the_other_puzzles() {
    let sandbox = Sandbox::new();
    let puzzle = scramble(&sandbox, "7x7");
    // The board is drawn once Ctrl-C is being watched for.
    let solve = sandbox.command(&["solve", &puzzle, "expert", "--time-limit", "60"]);
    let (rest, status) = interrupt(solve, "╰");
    assert!(rest.contains("not proved shortest") && !rest.contains("Expert"), "{rest}");
    assert_eq!(status.signal(), Some(SIGINT));
}

#[test]
fn a_shell_loop_ends() {
    let sandbox = Sandbox::new();
    // A shell cannot undo a signal that was ignored as it started, as where the tests run in the
    // background. A handler here gives children the default.
    signal_hook::flag::register_conditional_default(SIGINT, std::sync::Arc::new(true.into()))
        .unwrap();
    let script = r#"for turn in 1 2; do "$0" solve "$1" --time-limit 5; echo "went on"; done"#;
    let mut shell = Command::new("bash");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_wiggleroom"), &scramble(&sandbox, "7x7")]);
    shell.env("WIGGLEROOM_HOME", sandbox.0.path());
    let (rest, _) = interrupt(shell, "╰");
    assert!(rest.contains("not proved shortest") && !rest.contains("went on"), "{rest}");
}

#[test]
fn a_command_that_is_stopped_says_so_and_dies_too() {
    let sandbox = Sandbox::new();
    let (rest, status) = interrupt(sandbox.command(&["tables", "build", "4x4"]), "building");
    assert!(rest.contains("interrupted"), "{rest}");
    assert_eq!(status.signal(), Some(SIGINT));
}

#[test]
fn a_batch_that_waits_for_its_next_line_dies_at_once() {
    let sandbox = Sandbox::new();
    let batch = sandbox.command(&["solve", "--batch", "beginner", "-"]);
    assert_eq!(interrupt(batch, "proved shortest").1.signal(), Some(SIGINT));
}
