//! How short the solutions of large tile boards are, for the time given.
//!
//! `cargo bench -p wiggleroom-solver --bench large -- ROW...` runs the named rows, or all of them.
//! A row is a name from [`ROWS`], or any `SIZE:SECONDS:BOARDS[:METRIC[:THREADS]]`, where the size
//! `korf` stands for Korf and Felner's 5×5 boards. These are read from the folder that
//! `WIGGLEROOM_REFERENCE` names, and compared with their published optima. Other boards are dealt
//! from a seed, and compared with their Manhattan distance.

use std::error::Error;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Board, Dice, Metric, Size};
use wiggleroom_solver::{Options, solve};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const ROWS: [(&str, &[&str]); 8] = [
    ("5x5", &["korf:1:50"]),
    ("5x5-long", &["korf:10:50"]),
    ("7x7", &["7x7:10:10"]),
    ("10x10", &["10x10:10:10"]),
    ("100x100", &["100x100:0:3", "100x100:2:3", "100x100:10:1"]),
    ("200x200", &["200x200:0:1"]),
    ("hints", &["korf:0.1:50", "7x7:0.1:20", "10x10:0.1:20", "20x20:0.1:20", "20x20:0.6:10"]),
    ("slides", &["5x5:1:10:slide", "10x10:1:10:slide", "20x20:1:5:slide"]),
];

fn main() -> Result<()> {
    let mut chosen: Vec<String> =
        std::env::args().skip(1).filter(|word| word != "--bench").collect();
    if chosen.is_empty() {
        chosen = ROWS.iter().map(|(name, _)| name.to_string()).collect();
    }
    println!(
        "{:24}{:>12}{:>12}{:>8}{:>10}{:>12}",
        "row", "length", "baseline", "ratio", "slowest", "positions"
    );
    for choice in &chosen {
        match ROWS.iter().find(|(name, _)| name == choice) {
            Some((_, rows)) => rows.iter().try_for_each(|row| measure(row))?,
            None => measure(choice)?,
        }
    }
    Ok(())
}

/// Prints the means over the boards of one row, and the longest time that any took.
fn measure(row: &str) -> Result<()> {
    let [size, seconds, count, rest @ ..] = &row.split(':').collect::<Vec<_>>()[..] else {
        return Err(format!("{row} is neither a row's name nor SIZE:SECONDS:BOARDS").into());
    };
    let mut options = Options::default();
    options.time_limit = Some(Duration::try_from_secs_f64(seconds.parse()?)?);
    options.metric =
        Some(Metric::from_name(rest.first().unwrap_or(&"step")).ok_or("no such metric")?);
    options.threads = Some(rest.get(1).unwrap_or(&"2").parse()?);
    let count = count.parse()?;
    let boards = if *size == "korf" { korf_felner(count)? } else { dealt(size.parse()?, count)? };

    let (mut sums, mut slowest) = ([0.0; 4], Duration::ZERO);
    for (board, baseline) in &boards {
        let began = Instant::now();
        let answer = solve(board, &options);
        slowest = slowest.max(began.elapsed());
        let length = f64::from(answer.solution().ok_or("a board was not solved")?.length);
        let figures = [length, *baseline, length / baseline, answer.nodes as f64];
        sums.iter_mut().zip(figures).for_each(|(sum, figure)| *sum += figure);
    }
    let [length, baseline, ratio, nodes] = sums.map(|sum| sum / boards.len() as f64);
    let slowest = slowest.as_secs_f64();
    println!("{row:24}{length:12.1}{baseline:12.1}{ratio:8.4}{slowest:8.3} s{nodes:12.0}");
    Ok(())
}

/// Random boards with their Manhattan distances.
fn dealt(size: Size, count: usize) -> Result<Vec<(Board, f64)>> {
    let mut dice = Dice::new(2026);
    let deal = |_| {
        let board = tiles::deal(size, &Goal::Standard, &mut dice)?;
        let distance = |tile| Some(board.target(tile)?.distance(board[tile].position()));
        let distance: u32 = board.ids().filter_map(distance).sum();
        Ok((board, f64::from(distance)))
    };
    (0..count).map(deal).collect()
}

/// The first of Korf and Felner's boards with their optima.
fn korf_felner(count: usize) -> Result<Vec<(Board, f64)>> {
    let beside_checkout = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/reference");
    let folder = std::env::var_os("WIGGLEROOM_REFERENCE").unwrap_or(beside_checkout.into());
    let read = |name| {
        let file = PathBuf::from(&folder).join("korf-felner-24").join(name);
        std::fs::read_to_string(&file).map_err(|error| format!("{}: {error}", file.display()))
    };
    let (instances, optima) = (read("instances.txt")?, read("optimal.tsv")?);
    let board = |(instance, optimum): (&str, &str)| {
        let numbers = instance.split_whitespace().skip(1).map(str::parse);
        let numbers = numbers.collect::<std::result::Result<Vec<usize>, _>>()?;
        let optimum = optimum.split('\t').nth(1).ok_or("an optimum is missing")?.parse()?;
        Ok((tiles::board(Size::new(5, 5), &numbers, &Goal::GapFirst)?, optimum))
    };
    instances.lines().zip(optima.lines().skip(1)).take(count).map(board).collect()
}
