//! How fast the block engine, the coach and the generator are.
//!
//! ```text
//! cargo bench -p wiggleroom-solver --bench blocks -- [classic] [large] [guided] [hints] [generate]
//! ```
//!
//! If `KLOTSKI_PEER` names a program, the `classic` row runs it by turns with the engine. Given a
//! count, that program solves the classic so many times, and prints its best time in seconds.

use std::process::Command;
use std::time::{Duration, Instant};

use wiggleroom_core::{Board, Level, Size};
use wiggleroom_solver::{Answer, Coach, Family, Options, generate, solve};

const CLASSIC: &str = "BAAC/BAAC/DEEF/DGHF/I..J";

/// A 7×8 tray whose proof passes through a great many positions.
const LARGE: &str = "a....bb/acddefb/gcceehh/iiijjhk/lmnjjok/lmnpqor/sstpZZZ/uuvvZwx

ZZZ..../Z....../......./......./......./......./......./.......";

/// A 6×6 tray whose proof does so too, unless it is pruned.
const CROWDED: &str = "AABCCD/AABEFD/GGHEII/JKHLLM/JNNO.M/PQRO..

....../....../....../....../....AA/....AA";

fn main() {
    let rows: [(&str, fn()); 5] = [
        ("classic", classic),
        ("large", large),
        ("guided", guided),
        ("hints", hints),
        ("generate", made_to_measure),
    ];
    let wanted: Vec<String> = std::env::args().skip(1).filter(|a| !a.starts_with('-')).collect();
    for (name, row) in rows {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            row();
        }
    }
}

fn board(text: &str) -> Board {
    text.parse().expect("a benchmark's puzzle is valid")
}

fn on_threads(threads: usize) -> Options {
    let mut options = Options::default();
    options.threads = Some(threads);
    options
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let started = Instant::now();
    std::hint::black_box(work());
    started.elapsed()
}

fn classic() {
    const RUNS: usize = 20;
    let (board, options) = (board(CLASSIC), on_threads(1));
    let (mut ours, mut peers) = (Duration::MAX, Vec::new());
    for _ in 0..20 {
        ours = (0..RUNS).map(|_| time(|| solve(&board, &options))).fold(ours, Duration::min);
        peers.extend(peer(RUNS));
    }
    print!("classic: {ours:.3?}");
    match peers.into_iter().min() {
        Some(peer) => {
            println!(", peer {peer:.3?}, {:.1} times as fast", peer.div_duration_f64(ours))
        }
        None => println!(" (KLOTSKI_PEER is not set)"),
    }
}

fn peer(runs: usize) -> Option<Duration> {
    let output = Command::new(std::env::var_os("KLOTSKI_PEER")?).arg(runs.to_string()).output();
    let text = String::from_utf8(output.expect("the peer runs").stdout).unwrap_or_default();
    let seconds = text.split_whitespace().next().and_then(|word| word.parse().ok());
    Some(Duration::from_secs_f64(seconds.expect("the peer prints its time")))
}

/// Searches until 60 million positions have been expanded.
fn large() {
    for threads in [2, 1] {
        let mut options = on_threads(threads);
        options.optimal = true;
        let Answer { nodes, lower_bound, elapsed, .. } = std::thread::scope(|scope| {
            let search = scope.spawn(|| solve(&board(LARGE), &options));
            while !search.is_finished() && options.monitor.progress().nodes < 60_000_000 {
                std::thread::sleep(Duration::from_millis(10));
            }
            options.monitor.cancel();
            search.join().expect("the search does not panic")
        });
        print!("large, threads {threads}: {nodes} positions, bound {lower_bound}, {elapsed:.1?}");
        // The peak is the whole process's, so only the first run's is its own.
        match peak_memory().filter(|_| threads == 2) {
            Some(bytes) => println!(", {:.1} bytes each", bytes / nodes as f64),
            None => println!(),
        }
    }
}

/// The most bytes that the whole process has had in memory. Only Linux tells.
fn peak_memory() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0)
}

fn guided() {
    for limit in [100, 1000].map(Duration::from_millis) {
        let mut options = Options::default();
        options.time_limit = Some(limit);
        let answer = solve(&board(CROWDED), &options);
        let length = answer.solution().map(|solution| solution.length);
        println!("crowded within {limit:?}: {length:?} moves in {:.3?}", answer.elapsed);
    }
}

fn hints() {
    let levels = Level::all().map(|level| (level.id, level.board.clone()));
    let (mut firsts, mut laters) = (Vec::new(), Vec::new());
    for (name, board) in levels.chain([("3x3", board("8 6 7/2 5 4/3 0 1"))]) {
        let mut coaches: [Coach; 3] = Default::default();
        for times in [&mut firsts, &mut laters] {
            let hint = |coach: &mut Coach| time(|| coach.solve(&board, &Options::default()));
            times.extend(coaches.iter_mut().map(hint).min().map(|best| (best, name)));
        }
    }
    println!("first hint on the 3x3: {:.2?}", firsts[firsts.len() - 1].0);
    report("first hint", firsts);
    report("later hint", laters);
}

fn made_to_measure() {
    let run = |family, par: u32| {
        let make = || generate(family, par, par.into(), &Options::default()).expect("a puzzle");
        (time(make), format!("par {par}"))
    };
    report("generate klotski", (1..=138).map(|par| run(Family::Klotski, par)).collect());
    let fifteen = Family::Tiles(Size::new(4, 4));
    report("generate 4x4", (10..=60).step_by(5).map(|par| run(fifteen, par)).collect());
}

fn report(what: &str, mut times: Vec<(Duration, impl Ord + std::fmt::Display)>) {
    times.sort();
    let ((median, _), (worst, name)) = (&times[times.len() / 2], &times[times.len() - 1]);
    println!("{what}: median {median:.2?}, worst {worst:.2?} ({name})");
}
