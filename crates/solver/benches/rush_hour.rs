//! How fast Rush Hour is solved on one thread: the boards of Fogleman's database that have no walls.
//!
//! ```text
//! cargo bench -p wiggleroom-solver --bench rush_hour
//! ```
//!
//! `WIGGLEROOM_REFERENCE` names the folder that holds `rush-hour/puzzles.txt`. If `RUSH_PEER` names
//! a program, it runs by turns with the engine. That program reads boards of 36 characters, one a
//! line, and prints each one's fewest moves and then the seconds that its searches took.

use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use wiggleroom_core::Board;
use wiggleroom_solver::{Options, solve};

const RUNS: usize = 3;

/// A board as the database writes it, and its fewest moves.
type Puzzle<'a> = (&'a str, u32);

fn main() {
    let Some(folder) = std::env::var_os("WIGGLEROOM_REFERENCE") else {
        return println!("rush hour: WIGGLEROOM_REFERENCE is not set");
    };
    let text = std::fs::read_to_string(Path::new(&folder).join("rush-hour/puzzles.txt"));
    let text = text.expect("the database is there");
    let puzzles: Vec<Puzzle<'_>> =
        text.lines().filter(|line| !line.contains('x')).filter_map(puzzle).collect();
    let (mut best, mut peers) = (Duration::MAX, Vec::new());
    for _ in 0..RUNS {
        best = best.min(ours(&puzzles));
        peers.extend(peer(&puzzles));
    }
    print!("rush hour, {} boards: {best:.3?}", puzzles.len());
    match peers.into_iter().min() {
        Some(peer) => {
            println!(", peer {peer:.3?}, {:.1} times as fast", peer.div_duration_f64(best))
        }
        None => println!(" (RUSH_PEER is not set)"),
    }
}

fn puzzle(line: &str) -> Option<Puzzle<'_>> {
    let mut words = line.split(' ');
    let moves = words.next()?.parse().ok()?;
    Some((words.next()?, moves))
}

fn ours(puzzles: &[Puzzle<'_>]) -> Duration {
    let mut options = Options::default();
    options.threads = Some(1);
    let read = |(text, _): &Puzzle<'_>| text.parse().expect("the board is valid");
    let boards: Vec<Board> = puzzles.iter().map(read).collect();
    let started = Instant::now();
    for (board, (text, moves)) in boards.iter().zip(puzzles) {
        let answer = solve(board, &options);
        let found = answer.solution().map(|solution| (solution.length, solution.optimal));
        assert_eq!(found, Some((*moves, true)), "{text}");
    }
    started.elapsed()
}

fn peer(puzzles: &[Puzzle<'_>]) -> Option<Duration> {
    let mut command = Command::new(std::env::var_os("RUSH_PEER")?);
    let boards: String = puzzles.iter().flat_map(|(text, _)| [text, "\n"]).collect();
    let mut input = tempfile::tempfile().expect("there is a folder for temporary files");
    input.write_all(boards.as_bytes()).and_then(|()| input.rewind()).expect("it has room");
    let output = command.stdin(input).output().expect("the peer runs").stdout;
    let output = String::from_utf8(output).unwrap_or_default();
    let mut words = output.split_whitespace();
    for (text, moves) in puzzles {
        assert_eq!(words.next(), Some(moves.to_string().as_str()), "the peer on {text}");
    }
    let seconds = words.next().and_then(|word| word.parse().ok());
    Some(Duration::from_secs_f64(seconds.expect("the peer prints its time")))
}
