//! How long `analyze` takes on the tile boards of 12 cells, and how much memory.
//!
//! ```text
//! cargo bench -p wiggleroom-solver --bench analyze
//! ```
//!
//! Each board is the farthest from its goal in the metric that is not asked for, which makes the
//! most work. If `WIGGLEROOM_REFERENCE` names the folder that holds `depths/depths.tsv`, the counts
//! by distance are checked against it.

use std::path::Path;
use std::time::Instant;

use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Board, Metric, Size};
use wiggleroom_solver::{Analysis, Options, analyze};

fn main() {
    for size in [Size::new(4, 3), Size::new(6, 2)] {
        let solved = tiles::solved(size, &Goal::Standard).expect("the size is valid");
        let mut board = farthest(&analysis(&solved, Metric::Slide));
        for metric in [Metric::Step, Metric::Slide] {
            let started = Instant::now();
            let found = analysis(&board, metric);
            print!("{size} in {metric}s: {:.2?}", started.elapsed());
            match published(size, metric) {
                Some(depths) => assert_eq!(found.depths, depths),
                None => print!(" (WIGGLEROOM_REFERENCE is not set)"),
            }
            println!();
            board = farthest(&found);
        }
    }
    // Only Linux tells.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory: {}", peak.trim());
    }
}

fn analysis(board: &Board, metric: Metric) -> Analysis {
    let mut options = Options::default();
    options.metric = Some(metric);
    analyze(board, &options).expect("there is memory enough")
}

fn farthest(analysis: &Analysis) -> Board {
    analysis.farthest.clone().expect("the board is solvable").0
}

fn published(size: Size, metric: Metric) -> Option<Vec<u64>> {
    let file = Path::new(&std::env::var_os("WIGGLEROOM_REFERENCE")?).join("depths/depths.tsv");
    let text = std::fs::read_to_string(file).expect("the table is there");
    let row = text.lines().find(|line| line.starts_with(&format!("{size}\t{metric}\t")));
    let counts = row.and_then(|row| row.rsplit('\t').next()).expect("the table has this row");
    Some(counts.split(' ').map(|count| count.parse().expect("it holds numbers")).collect())
}
