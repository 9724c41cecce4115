//! The page and the files in `stages/` say the same.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use wiggleroom_tutorial::{PAGE, follow};

const STAGES: [&str; 6] =
    ["1_block.rs", "2_board.rs", "3_window.rs", "4_arrow.rs", "5_search.rs", "6_library.rs"];

fn read(path: &str) -> String {
    let text = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path));
    text.expect(path).replace("\r\n", "\n")
}

fn run(program: &str, input: &str) -> String {
    let mut child =
        Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn typing_the_page_gives_each_stage() {
    let sections = follow();
    assert_eq!(sections.len(), STAGES.len());
    for (section, stage) in sections.iter().zip(STAGES) {
        for (path, typed) in &section.files {
            let name = if path == "src/main.rs" { stage } else { &path["src/".len()..] };
            assert_eq!(*typed, read(&format!("stages/{name}")), "{path} at {stage}");
        }
        for line in section.files["src/main.rs"].lines() {
            if let Some(module) = line.strip_prefix("mod ") {
                let path = format!("src/{}", module.replace(';', ".rs"));
                assert!(section.files.contains_key(&path), "{stage} needs {path}");
            }
        }
    }
}

#[test]
fn the_programs_print_what_the_page_shows() {
    let programs = [env!("CARGO_BIN_EXE_tutorial-block"), env!("CARGO_BIN_EXE_tutorial-board")];
    let sections = follow();
    for (section, program) in sections.iter().zip(programs) {
        assert_eq!(run(program, &section.input), section.output);
    }
    assert!(sections[programs.len()..].iter().all(|section| section.output.is_empty()));
}

#[test]
fn the_game_in_the_terminal_survives_nonsense_and_can_be_won() {
    let board = &wiggleroom_core::Level::find("beginner").unwrap().board;
    let answer = wiggleroom_solver::solve(board, &Default::default());
    let mut input = String::from("\nZ down\nJ sideways\né\n");
    for step in answer.solution().unwrap().moves.iter().flat_map(|one| one.steps()) {
        input += &format!("{} {}\n", board[step.block].label().to_lowercase(), step.direction);
    }
    let output = run(env!("CARGO_BIN_EXE_tutorial-board"), &input);
    assert_eq!(output.matches("Type a letter and a direction").count(), 4);
    assert!(!output.contains("blocked") && output.ends_with("Free!\n"), "{output}");
}

#[test]
fn the_reader_adds_the_version_of_macroquad_that_is_tested() {
    let manifest = read("Cargo.toml");
    let version = manifest.lines().find_map(|line| line.strip_prefix("macroquad = ")).unwrap();
    let command = format!("cargo add macroquad@{}", version.trim_matches('"'));
    assert!(PAGE.lines().any(|line| line == command), "{command}");
}

#[test]
fn every_link_leads_to_a_file() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs");
    let links = PAGE.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0);
    let pictures = PAGE.split("src=\"").skip(1).map(|rest| rest.split_once('"').unwrap().0);
    for target in links.chain(pictures).filter(|target| !target.starts_with("https://")) {
        assert!(docs.join(target).exists(), "{target}");
    }
}
