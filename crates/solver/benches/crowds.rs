//! Trays full of one-cell blocks: how soon there is a solution, and how long it is.
//!
//! ```text
//! cargo bench -p wiggleroom-solver --bench crowds -- [part of a row's name]...
//! ```
//!
//! Each row is three seeded trays, each another way up and in another metric, with a limit of one
//! second. It gives the length, the lower bound and the time to the first solution. If `CROWDS_FOLDER`
//! is set, the trays are written there instead, to be timed from the command line.

#[path = "../tests/blocks/crowded.rs"]
mod crowded;

use std::path::Path;
use std::time::{Duration, Instant};

use crowded::Recipe;
use wiggleroom_core::{Board, Metric};
use wiggleroom_solver::{Options, solve};

const ALL: usize = usize::MAX;

fn rows() -> Vec<(&'static str, Recipe)> {
    let tray = |wanted, gaps| Recipe { side: 100, wanted, gaps, ..Recipe::default() };
    let singles = |targets, gaps| Recipe { targets, ..tray(&[], gaps) };
    let (one, square, nine): (&[_], &[_], &[_]) = (&["x"], &["xx/xx"], &["xxx/xxx/xxx"]);
    vec![
        ("1x1, one gap", tray(one, 1)),
        ("1x1, 20 gaps", tray(one, 20)),
        ("1x1, 2000 gaps", tray(one, 2000)),
        ("1x1, pillars", Recipe { pillars: 800, ..tray(one, 1) }),
        ("1x1, a door", Recipe { door: 1, ..tray(one, 4) }),
        ("2x2, two gaps", tray(square, 2)),
        ("2x2, 100 gaps", tray(square, 100)),
        ("2x2, 3000 gaps", tray(square, 3000)),
        ("2x2, pillars", Recipe { pillars: 300, ..tray(square, 2) }),
        ("2x2, a door", Recipe { door: 2, ..tray(square, 10) }),
        ("2x2, an exit", Recipe { has_exit: true, ..tray(square, 2) }),
        ("2x2, 30 unwanted 3x3", Recipe { unwanted: ("xxx/xxx/xxx", 30), ..tray(square, 3) }),
        ("2x2, 1000 unwanted 1x2", Recipe { unwanted: ("xx", 1000), ..tray(square, 6) }),
        ("2x2, 32x32", Recipe { side: 32, ..tray(square, 2) }),
        ("2x2, 12x12", Recipe { side: 12, unwanted: ("xx", 6), ..tray(square, 4) }),
        ("3x3, three gaps", tray(nine, 3)),
        ("3x3, 91 gaps", tray(nine, 91)),
        ("3x3, 200 unwanted 2x2", Recipe { unwanted: ("xx/xx", 200), ..tray(nine, 5) }),
        ("bar, five gaps", tray(&["xxxxx"], 5)),
        ("L, three gaps", tray(&["x./x./xx"], 3)),
        ("U, four gaps", tray(&["x.x/xxx"], 4)),
        ("five large", tray(&["xx/xx", "xxx/xxx/xxx", "xxx", "x./xx", "xx/xx"], 3)),
        ("2x2 and 10 singles", Recipe { targets: 10, ..tray(square, 2) }),
        ("2x2 and all alike", Recipe { targets: ALL, colours: 1, ..tray(square, 5) }),
        ("10 singles, one gap", singles(10, 1)),
        ("100 singles, one gap", singles(100, 1)),
        ("100 singles in a row", Recipe { in_rows: true, ..singles(100, 1) }),
        ("300 singles in rows, 3 colours", Recipe { in_rows: true, colours: 3, ..singles(300, 3) }),
        ("1000 singles, 10 gaps", singles(1000, 10)),
        ("1000 singles, 3000 gaps", singles(1000, 3000)),
        ("5000 singles, two gaps", singles(5000, 2)),
        ("all singles, two gaps", singles(ALL, 2)),
        ("all singles, 5000 gaps", singles(ALL, 5000)),
        ("all singles, 9000 gaps", singles(ALL, 9000)),
        ("all singles, 4 colours", Recipe { colours: 4, ..singles(ALL, 3) }),
        ("all singles, 32x32", Recipe { side: 32, ..singles(ALL, 200) }),
    ]
}

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|a| !a.starts_with('-')).collect();
    let is_wanted = |name: &str| wanted.is_empty() || wanted.iter().any(|part| name.contains(part));
    for ((name, recipe), row) in
        rows().into_iter().zip(0..).filter(|((name, _), _)| is_wanted(name))
    {
        print!("{name:31}");
        for (metric, column) in Metric::ALL.into_iter().zip(0..) {
            let board = recipe.board(11 * (3 * row + column));
            match std::env::var_os("CROWDS_FOLDER") {
                Some(folder) => {
                    let file = Path::new(&folder).join(format!("{name}.{metric}.txt"));
                    std::fs::write(file, board.to_string()).expect("the folder can be written to");
                }
                None => print!(" | {:34}", measure(&board, metric)),
            }
        }
        println!();
    }
}

fn measure(board: &Board, metric: Metric) -> String {
    let mut options = Options::default();
    (options.metric, options.time_limit) = (Some(metric), Some(Duration::from_secs(1)));
    let started = Instant::now();
    let (first, answer) = std::thread::scope(|scope| {
        let search = scope.spawn(|| solve(board, &options));
        while options.monitor.progress().best.is_none() && !search.is_finished() {
            std::thread::sleep(Duration::from_millis(1));
        }
        (started.elapsed(), search.join().expect("the search does not panic"))
    });
    match answer.solution() {
        Some(it) => format!("{} ≥ {}, {first:.0?}", metric.amount(it.length), answer.lower_bound),
        None => "nothing".into(),
    }
}
