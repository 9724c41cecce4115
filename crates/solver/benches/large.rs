//! How short the solutions of large tile boards are, for the time given.
//!
//! `cargo bench -p wiggleroom-solver --bench large -- ROW...` runs the named rows, or all of them.
//! A row is a name from [`ROWS`], or any `SIZE:SECONDS:BOARDS[:METRIC[:THREADS]]`. The boards are a
//! count, or a range such as `50..100`.
//!
//! Public sets are read from the folder that `WIGGLEROOM_REFERENCE` names. The size `korf` stands
//! for Korf and Felner's 5×5 boards, which are compared with their published optima. `deepcubea-6x6`
//! and the like stand for DeepCubeA's, which are compared with its own solutions. Other boards are
//! dealt from a seed, and compared with their Manhattan distance.

use std::error::Error;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Board, Dice, Metric, Size};
use wiggleroom_solver::{Options, solve};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const ROWS: [(&str, &[&str]); 9] = [
    ("5x5", &["korf:1:50"]),
    ("5x5-long", &["korf:10:50"]),
    ("deepcubea", &["deepcubea-6x6:2:100", "deepcubea-7x7:2:100"]),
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
        "{:28}{:>12}{:>12}{:>8}{:>10}{:>12}",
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

/// Prints the means over the boards of one row, their ratio, and the longest time that any took.
fn measure(row: &str) -> Result<()> {
    let [size, seconds, count, rest @ ..] = &row.split(':').collect::<Vec<_>>()[..] else {
        return Err(format!("{row} is neither a row's name nor SIZE:SECONDS:BOARDS").into());
    };
    let mut options = Options::default();
    options.time_limit = Some(Duration::try_from_secs_f64(seconds.parse()?)?);
    options.metric =
        Some(Metric::from_name(rest.first().unwrap_or(&"step")).ok_or("no such metric")?);
    options.threads = Some(rest.get(1).unwrap_or(&"2").parse()?);
    let (first, end) = count.split_once("..").unwrap_or(("0", count));
    let (first, end) = (first.parse()?, end.parse()?);
    let boards = match size.strip_prefix("deepcubea-") {
        Some(size) => deepcubea(size, end)?,
        None if *size == "korf" => korf_felner(end)?,
        None => dealt(size.parse()?, end)?,
    };
    let boards = boards.get(first..).ok_or("there are not so many boards")?;

    let (mut sums, mut slowest) = ([0.0; 3], Duration::ZERO);
    for (board, baseline) in boards {
        let began = Instant::now();
        let answer = solve(board, &options);
        slowest = slowest.max(began.elapsed());
        let length = f64::from(answer.solution().ok_or("a board was not solved")?.length);
        let figures = [length, *baseline, answer.nodes as f64];
        sums.iter_mut().zip(figures).for_each(|(sum, figure)| *sum += figure);
    }
    let [length, baseline, nodes] = sums.map(|sum| sum / boards.len() as f64);
    let (ratio, slowest) = (length / baseline, slowest.as_secs_f64());
    println!("{row:28}{length:12.1}{baseline:12.1}{ratio:8.4}{slowest:8.3} s{nodes:12.0}");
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

/// A file of a public set.
fn read(name: &str) -> Result<String> {
    let beside_checkout = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/reference");
    let folder = std::env::var_os("WIGGLEROOM_REFERENCE").unwrap_or(beside_checkout.into());
    let file = PathBuf::from(&folder).join(name);
    Ok(std::fs::read_to_string(&file).map_err(|error| format!("{}: {error}", file.display()))?)
}

/// The first of DeepCubeA's boards of a size, with the lengths that it found.
fn deepcubea(size: &str, count: usize) -> Result<Vec<(Board, f64)>> {
    let board = |line: &str| {
        let [numbers, length, ..] = line.split('\t').collect::<Vec<_>>()[..] else {
            return Err("a length is missing".into());
        };
        let numbers = numbers.split([' ', '/']).map(str::parse);
        let numbers = numbers.collect::<std::result::Result<Vec<usize>, _>>()?;
        Ok((tiles::board(size.parse()?, &numbers, &Goal::Standard)?, length.parse()?))
    };
    read(&format!("deepcubea/{size}.tsv"))?.lines().skip(1).take(count).map(board).collect()
}

/// The first of Korf and Felner's boards with their optima.
fn korf_felner(count: usize) -> Result<Vec<(Board, f64)>> {
    let instances = read("korf-felner-24/instances.txt")?;
    let optima = read("korf-felner-24/optimal.tsv")?;
    let board = |(instance, optimum): (&str, &str)| {
        let numbers = instance.split_whitespace().skip(1).map(str::parse);
        let numbers = numbers.collect::<std::result::Result<Vec<usize>, _>>()?;
        let optimum = optimum.split('\t').nth(1).ok_or("an optimum is missing")?.parse()?;
        Ok((tiles::board(Size::new(5, 5), &numbers, &Goal::GapFirst)?, optimum))
    };
    instances.lines().zip(optima.lines().skip(1)).take(count).map(board).collect()
}
