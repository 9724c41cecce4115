//! Times the engines that prove tile solutions, beside their peers, and checks every answer.
//!
//! `cargo bench -p wiggleroom-solver --bench proofs -- [ROW]...` runs the rows named, or all.
//!
//! | variable | what it names |
//! |---|---|
//! | `WIGGLEROOM_REFERENCE` | the folder with `korf100`, `hardest-15` and `korf-felner-24` |
//! | `WIGGLEROOM_BENCH_CACHE` | a folder for the tables, ours and the peers', between runs |
//! | `SLIDY` | the `slidy` program, if it is to run too |
//! | `PDBSEARCH`, `PDBSEARCH_CATALOGUE` | that program of clausecker/24puzzle, and its catalogue |
//! | `WIGGLEROOM_BASELINE` | an earlier `wiggleroom` program, for the row `five-hard` |

#[path = "proofs/clock.rs"]
mod clock;
#[path = "proofs/peers.rs"]
mod peers;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use clock::{Time, time};
use peers::Peer;
use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Board, Dice, Metric, Size};
use wiggleroom_solver::{Options, Tables, solve};

const FIFTEEN: Size = Size::new(4, 4);

const ROWS: [(&str, fn()); 11] = [
    ("build", || build(FIFTEEN, Metric::Step)),
    ("korf", korf),
    ("hardest", hardest),
    ("cold", cold),
    ("one", one),
    ("cores", cores),
    ("slide-build", || build(FIFTEEN, Metric::Slide)),
    ("slide", slide),
    ("five-build", || build(Size::new(5, 5), Metric::Step)),
    ("five", five),
    ("five-hard", five_hard),
];

fn main() {
    let words: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if let [word, first, last] = &words[..]
        && word == "fresh-process"
    {
        return as_fresh_process(first.parse().unwrap(), last.parse().unwrap());
    }
    for word in &words {
        let names = ROWS.map(|(name, _)| name);
        assert!(names.contains(&word.as_str()), "there is no row {word}, only {names:?}");
    }
    for (name, row) in ROWS {
        if words.is_empty() || words.iter().any(|word| word == name) {
            println!("{name}");
            row();
        }
    }
}

/// Korf's 100, with the large tables in memory.
fn korf() {
    let (boards, optima) = published("korf100", FIFTEEN);
    let ours = warm(&boards, &optima, Metric::Step, 5);
    ours.compare(Peer::slidy(Metric::Step).map(|peer| peer.solve(&boards, &optima)));
}

/// The seventeen positions that need 80 steps. The peer is too slow for them, and only a yardstick.
fn hardest() {
    let ours = warm(&boards("hardest-15", FIFTEEN, &Goal::Standard), &[80; 17], Metric::Step, 3);
    let (boards, optima) = published("korf100", FIFTEEN);
    if let Some(peer) = Peer::slidy(Metric::Step).map(|peer| peer.solve(&boards, &optima)) {
        let share = ours.wall.div_duration_f64(peer.wall);
        println!("  {share:.2} of the peer's {peer} for Korf's 100");
    }
}

/// Korf's 100 from an empty cache, as a whole process on all cores.
fn cold() {
    let ours = fresh_process(0, 99);
    println!("  ours {ours}");
    let (boards, optima) = published("korf100", FIFTEEN);
    ours.compare(Peer::slidy(Metric::Step).map(|peer| peer.whole_process(&boards, &optima)));
}

/// Each of the first 21 of Korf's 100 from an empty cache, as a whole process.
fn one() {
    let mut times: Vec<Time> = (0..21).map(|index| fresh_process(index, index)).collect();
    times.sort_by_key(|time| time.wall);
    println!("  median {}\n  slowest {}", times[10], times[20]);
}

/// One hard proof, Korf and Felner's 25, on two threads and on one.
fn cores() {
    let (boards, optima) = published("korf-felner-24", Size::new(5, 5));
    let mut options = with_large_tables(&boards[0], Metric::Step);
    let [two, one] = [2, 1].map(|threads| {
        options.threads = Some(threads);
        let runs = (0..3).map(|_| prove(&boards[24..25], &optima[24..25], &options));
        let (time, nodes) = runs.min_by_key(|run| run.0.wall).unwrap();
        println!("  {threads} at work: {time}, {nodes} positions");
        time
    });
    println!("  {:.2} times as fast on two", one.wall.div_duration_f64(two.wall));
}

/// Thirty random 4×4 boards in the slide metric. With no published optima, the peer is the check.
fn slide() {
    let mut dice = Dice::new(1);
    let deal = |_| tiles::deal(FIFTEEN, &Goal::Standard, &mut dice).unwrap();
    let boards: Vec<Board> = (0..30).map(deal).collect();
    let options = with_large_tables(&boards[0], Metric::Slide);
    let optima: Vec<u32> = boards.iter().map(|board| solve(board, &options).lower_bound).collect();
    let ours = warm(&boards, &optima, Metric::Slide, 3);
    ours.compare(Peer::slidy(Metric::Slide).map(|peer| peer.solve(&boards, &optima)));
}

/// Korf and Felner's 25, 38 and 40.
fn five() {
    let (boards, optima) = published("korf-felner-24", Size::new(5, 5));
    let (boards, optima): (Vec<_>, Vec<_>) =
        [25, 38, 40].iter().map(|number| (boards[number - 1].clone(), optima[number - 1])).unzip();
    let ours = warm(&boards, &optima, Metric::Step, 1);
    ours.compare(Peer::pdbsearch().map(|peer| peer.solve(&boards, &optima)));
}

/// Eight harder ones of theirs, each on all cores and with the tables still to be read.
fn five_hard() {
    let (boards, optima) = published("korf-felner-24", Size::new(5, 5));
    with_large_tables(&boards[0], Metric::Step);
    for number in [1, 3, 4, 5, 13, 26, 28, 32] {
        let (board, optimum) = (&boards[number - 1..number], &optima[number - 1..number]);
        let mut options = options(Metric::Step, &cache().join("ours"));
        options.threads = None;
        let (ours, nodes) = prove(board, optimum, &options);
        println!("  board {number}: ours {ours}, {nodes} positions");
        ours.compare(baseline(&board[0], optimum[0]));
    }
}

/// The time that an earlier program takes for a 5×5 whose goal has the gap first.
fn baseline(board: &Board, optimum: u32) -> Option<Time> {
    let program = env::var_os("WIGGLEROOM_BASELINE")?;
    let run = |arguments: &[&str]| {
        let mut command = Command::new(&program);
        command.env("WIGGLEROOM_HOME", cache().join("baseline")).args(arguments);
        String::from_utf8(command.args(["--goal", "gap-first"]).output().unwrap().stdout).unwrap()
    };
    run(&["tables", "build", "5x5"]);
    let numbers: Vec<String> = tiles::numbers(board).iter().map(usize::to_string).collect();
    let (time, answer) = time(|| run(&["solve", &numbers.join(" "), "--optimal", "--json"]));
    assert!(answer.contains(&format!(r#""length":{optimum},"optimal":true"#)), "{answer}");
    Some(time)
}

/// Building large tables, on one thread.
fn build(size: Size, metric: Metric) {
    let folder = tempfile::tempdir().unwrap();
    let options = options(metric, folder.path());
    let (ours, ()) = time(|| options.tables.build(size, &Goal::Standard, &options).unwrap());
    let bytes: u64 = options.tables.list().iter().map(|table| table.bytes).sum();
    println!("  ours {ours}, {} MB on disk", bytes / 1_000_000);
    let peer = match (size, metric) {
        (FIFTEEN, Metric::Step) => None,
        (FIFTEEN, _) => Peer::slidy(metric),
        _ => Peer::pdbsearch(),
    };
    ours.compare(peer.map(|peer| peer.build(size)));
}

/// The best of some runs on one thread, with the large tables in memory.
fn warm(boards: &[Board], optima: &[u32], metric: Metric, runs: usize) -> Time {
    let options = with_large_tables(&boards[0], metric);
    let best = (0..runs).map(|_| prove(boards, optima, &options)).min_by_key(|run| run.0.wall);
    let (time, nodes) = best.unwrap();
    println!("  ours {time}, {nodes} positions");
    time
}

fn prove(boards: &[Board], optima: &[u32], options: &Options) -> (Time, u64) {
    let nodes = |(board, &optimum)| {
        let answer = solve(board, options);
        assert_eq!(
            answer.solution().map(|best| (best.length, best.optimal)),
            Some((optimum, true))
        );
        answer.nodes
    };
    time(|| boards.iter().zip(optima).map(nodes).sum())
}

fn fresh_process(first: usize, last: usize) -> Time {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["fresh-process", &first.to_string(), &last.to_string()]);
    time(|| assert!(command.status().unwrap().success())).0
}

/// Solves some of Korf's 100 as the command line would, with an empty cache.
fn as_fresh_process(first: usize, last: usize) {
    let (boards, optima) = published("korf100", FIFTEEN);
    let folder = tempfile::tempdir().unwrap();
    let mut options = options(Metric::Step, folder.path());
    (options.threads, options.build_large_tables) = (None, first < last);
    prove(&boards[first..=last], &optima[first..=last], &options);
}

fn options(metric: Metric, folder: &Path) -> Options {
    let mut options = Options::default();
    (options.metric, options.optimal, options.threads) = (Some(metric), true, Some(1));
    options.tables = Tables::in_folder(folder);
    options
}

fn with_large_tables(board: &Board, metric: Metric) -> Options {
    let options = options(metric, &cache().join("ours"));
    options.tables.build(board.size(), &Goal::of(board), &options).unwrap();
    options
}

fn cache() -> PathBuf {
    let in_target = || Path::new(env!("CARGO_TARGET_TMPDIR")).join("proofs");
    env::var_os("WIGGLEROOM_BENCH_CACHE").map_or_else(in_target, PathBuf::from)
}

/// The numbers on each line of a reference file.
fn rows(set: &str, file: &str) -> Vec<Vec<usize>> {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/reference");
    let folder = env::var_os("WIGGLEROOM_REFERENCE").map_or_else(beside, PathBuf::from);
    let path = folder.join(set).join(file);
    let text = fs::read_to_string(&path).unwrap_or_else(|why| panic!("{}: {why}", path.display()));
    let numbers = |line: &str| line.split_whitespace().map(|word| word.parse().ok()).collect();
    text.lines().filter_map(numbers).collect()
}

fn boards(set: &str, size: Size, goal: &Goal) -> Vec<Board> {
    let board = |row: &Vec<usize>| tiles::board(size, &row[row.len() - size.area()..], goal);
    rows(set, "instances.txt").iter().map(|row| board(row).unwrap()).collect()
}

fn published(set: &str, size: Size) -> (Vec<Board>, Vec<u32>) {
    let optima = rows(set, "optimal.tsv").iter().map(|row| row[1] as u32).collect();
    (boards(set, size, &Goal::GapFirst), optima)
}
