//! Block puzzles that are too large for a quick sweep: how short their solutions are for the time
//! given, and how long their proofs take.
//!
//! `cargo bench -p wiggleroom-solver --bench hard_blocks -- ROW...` runs the named rows, or all of
//! them. A row is a name from [`ROWS`], or any `PUZZLE:SECONDS[:WAYS]`, where the seconds may be
//! `proof` and the ways up are letters of `unmt`: upright, on its head, mirrored and transposed.
//!
//! | variable | what it names |
//! |---|---|
//! | `WIGGLEROOM_REFERENCE` | the folder with `hard-blocks` |
//! | `WIGGLEROOM_BASELINE` | another build of `wiggleroom`, if it is to run too |

use std::error::Error;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use wiggleroom_solver::{Options, solve};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const ROWS: [(&str, &[&str]); 4] = [
    ("climb", &["Climb 15a:10", "Climb 15b:10", "Climb 15c:10", "Climb 15d:10"]),
    ("giants", &["Climb Pro 24:60", "Ithaca:60", "Sunshine:60"]),
    ("gnome", &["Shark:10", "Pelopones:10", "Transeuropa:10", "Lodzianka:10", "American Pie:10"]),
    ("proofs", &["Climb 15a:proof", "Climb 15b:proof"]),
];

fn main() -> Result<()> {
    let folder = env::var_os("WIGGLEROOM_REFERENCE").ok_or("WIGGLEROOM_REFERENCE is not set")?;
    let table = fs::read_to_string(PathBuf::from(folder).join("hard-blocks/puzzles.tsv"))?;
    let mut wanted: Vec<String> = env::args().skip(1).filter(|row| !row.starts_with('-')).collect();
    if wanted.is_empty() {
        wanted.extend(ROWS.map(|(name, _)| name.to_owned()));
    }
    for row in &wanted {
        match ROWS.iter().find(|(name, _)| name == row) {
            Some((_, works)) => works.iter().try_for_each(|work| run(&table, work))?,
            None => run(&table, row)?,
        }
    }
    Ok(())
}

fn run(table: &str, work: &str) -> Result<()> {
    let mut parts = work.split(':');
    let (name, seconds) = parts.next().zip(parts.next()).ok_or("a row needs its seconds")?;
    let lines = table.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let line = lines.into_iter().find(|fields| fields[0] == name).ok_or("no such puzzle")?;
    let [_, layout, goal, known, source] = line[..] else { return Err("a short line".into()) };
    let mut options = Options::default();
    match seconds {
        "proof" => options.optimal = true,
        _ => options.time_limit = Some(Duration::from_secs_f64(seconds.parse()?)),
    }
    for way in parts.next().unwrap_or("u").chars() {
        let text = format!("{}\n\n{}", turned(layout, way), turned(goal, way));
        let answer = solve(&text.parse()?, &options);
        let length = answer.solution().map_or("no".into(), |solution| solution.length.to_string());
        let (bound, nodes, elapsed) =
            (answer.lower_bound, answer.nodes / 1_000_000, answer.elapsed);
        print!("{name} ({way}): {length} moves, bound {bound}, {nodes} M positions, ");
        print!("{elapsed:.1?}; {source} {known}");
        println!("{}", baseline(&text, seconds)?);
    }
    Ok(())
}

/// A grid whose rows are parted by slashes, another way up.
fn turned(grid: &str, way: char) -> String {
    let rows: Vec<Vec<char>> = grid.split('/').map(|row| row.chars().collect()).collect();
    let column = |at: usize| rows.iter().map(|row| row[at]).collect();
    let lines: Vec<String> = match way {
        'n' => rows.iter().rev().map(String::from_iter).collect(),
        'm' => rows.iter().map(|row| row.iter().rev().collect()).collect(),
        't' => (0..rows[0].len()).map(column).collect(),
        _ => rows.iter().map(String::from_iter).collect(),
    };
    lines.join("\n")
}

/// What the other build makes of a puzzle.
fn baseline(text: &str, seconds: &str) -> Result<String> {
    let Some(program) = env::var_os("WIGGLEROOM_BASELINE") else { return Ok(String::new()) };
    let limit =
        if seconds == "proof" { "--optimal".into() } else { format!("--time-limit={seconds}s") };
    let started = Instant::now();
    let output = Command::new(program).args(["solve", "--json", &limit, text]).output()?;
    let answer: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    Ok(format!("; baseline {} moves, {:.1?}", answer["length"], started.elapsed()))
}
