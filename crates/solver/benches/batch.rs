//! How fast the program answers a batch of easy boards, beside another build of it.
//!
//! ```text
//! cargo build --release
//! WIGGLEROOM=$PWD/target/release/wiggleroom cargo bench -p wiggleroom-solver --bench batch
//! ```
//!
//! If `WIGGLEROOM_BASELINE` names another build, the two run by turns, and must give the same
//! verdicts. Each run is a whole process on all cores, from a file to a file.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Board, Dice, Direction, Size, text};

const RUNS: usize = 3;

fn main() {
    let Some(ours) = std::env::var_os("WIGGLEROOM") else {
        return println!("batch: WIGGLEROOM is not set");
    };
    let programs = [Some(ours), std::env::var_os("WIGGLEROOM_BASELINE")];
    let fifteen = tiles::solved(Size::new(4, 4), &Goal::Standard).expect("a board");
    let klotski: Board = "BCDE/FGHI/JAAK/.AA.\n\n.AA./.AA./..../....".parse().expect("a board");
    let eights = dealt(Size::new(3, 3), 100_000);
    let rows = [
        ("100,000 random 3x3", &eights, None),
        ("the same as JSON", &eights, Some("--json")),
        ("50,000 4x4 after 60 random steps", &shuffled(&fifteen, 50_000, 60), None),
        ("10,000 easy block puzzles", &shuffled(&klotski, 10_000, 100), None),
    ];
    let folder = tempfile::tempdir().expect("there is a folder for temporary files");
    for (name, lines, flag) in rows {
        fs::write(folder.path().join("in"), lines).expect("it has room");
        let (mut best, mut verdicts) = ([Duration::MAX; 2], None);
        for _ in 0..RUNS {
            for (program, best) in programs.iter().flatten().zip(&mut best) {
                let (time, found) = run(program, flag, folder.path());
                assert_eq!(found.len(), lines.lines().count());
                assert!(*verdicts.get_or_insert_with(|| found.clone()) == found, "{name}");
                *best = time.min(*best);
            }
        }
        let [ours, baseline] = best;
        print!("{name}: {ours:.3?}");
        match programs[1] {
            Some(_) => println!(
                ", baseline {baseline:.3?}, {:.1} times as fast",
                baseline.div_duration_f64(ours)
            ),
            None => println!(" (WIGGLEROOM_BASELINE is not set)"),
        }
    }
}

/// A line for each of so many random boards.
fn dealt(size: Size, count: usize) -> String {
    let dice = &mut Dice::new(1);
    let board = |_| tiles::deal(size, &Goal::Standard, dice).expect("a board");
    (0..count).map(board).map(|board| text::position(&board) + "\n").collect()
}

/// A line for each of so many boards, each after about so many random steps from this one.
fn shuffled(start: &Board, count: usize, steps: usize) -> String {
    let dice = &mut Dice::new(1);
    let goal = if start.has_tiles() { String::new() } else { format!("//{}", text::goal(start)) };
    let line = |_| {
        let mut board = start.clone();
        let mut gaps: Vec<_> = board.gaps().collect();
        for _ in 0..steps {
            let (gap, direction) = (gaps[dice.below(gaps.len())], Direction::ALL[dice.below(4)]);
            let block = board.block_at(gap.neighbour(direction.opposite()));
            if block.is_some_and(|block| board.step(block, direction).is_ok()) {
                gaps.clear();
                gaps.extend(board.gaps());
            }
        }
        format!("{}{goal}\n", text::position(&board))
    };
    (0..count).map(line).collect()
}

/// The time, and each line of the output up to its moves.
fn run(program: &OsStr, flag: Option<&str>, folder: &Path) -> (Duration, Vec<String>) {
    let mut command = Command::new(program);
    command.args(["solve", "--batch"]).args(flag).arg(folder.join("in"));
    command.env("WIGGLEROOM_HOME", folder.join(Path::new(program).file_name().unwrap_or_default()));
    command.stdout(File::create(folder.join("out")).expect("the folder takes files"));
    let started = Instant::now();
    assert!(command.status().expect("the program runs").success());
    let time = started.elapsed();
    let output = fs::read_to_string(folder.join("out")).expect("the output is text");
    let verdict = |line: &str| {
        let parts = line.rsplit_once('\t').or_else(|| line.split_once("\"moves\""));
        parts.expect("each line has moves").0.to_owned()
    };
    (time, output.lines().map(verdict).collect())
}
