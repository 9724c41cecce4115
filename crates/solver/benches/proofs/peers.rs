//! Running other solvers. Each reads boards from its standard input, one on a line.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{env, fs};

use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Board, Metric, Size};

use crate::clock::{Time, time};

pub(crate) struct Peer {
    program: PathBuf,
    arguments: Vec<PathBuf>,
    /// Where it keeps its tables.
    folder: PathBuf,
    /// A board as it wants it.
    write: fn(&Board) -> String,
    /// The length of the solution on a line of its output.
    length: fn(&str) -> Option<u32>,
}

impl Peer {
    pub(crate) fn slidy(metric: Metric) -> Option<Self> {
        let by_steps = metric == Metric::Step;
        let name = if by_steps { "stm" } else { "mtm" };
        Some(Self {
            program: env::var_os("SLIDY")?.into(),
            arguments: ["solve", "--metric", name].map(PathBuf::from).to_vec(),
            folder: crate::cache().join(format!("slidy-{name}")),
            write: |board| {
                let numbers = with_gap_last(board);
                let rows = numbers.chunks(board.size().width).map(|row| joined(row, " "));
                rows.collect::<Vec<_>>().join("/")
            },
            length: if by_steps {
                |line| Some(slides(line).sum())
            } else {
                |line| Some(slides(line).count() as u32)
            },
        })
    }

    pub(crate) fn pdbsearch() -> Option<Self> {
        let folder = crate::cache().join("pdbsearch");
        let catalogue = env::var_os("PDBSEARCH_CATALOGUE")?.into();
        Some(Self {
            program: env::var_os("PDBSEARCH")?.into(),
            arguments: vec!["-t".into(), "-d".into(), folder.clone(), catalogue],
            folder,
            write: |board| joined(&tiles::numbers(board), ","),
            length: |line| Some(line.strip_prefix("Solution found: ")?.split(',').count() as u32),
        })
    }

    /// Its time to build its tables.
    pub(crate) fn build(&self, size: Size) -> Time {
        fs::remove_dir_all(&self.folder).ok();
        self.start_up(size)
    }

    /// Its time for some boards, with an empty cache.
    pub(crate) fn whole_process(&self, boards: &[Board], optima: &[u32]) -> Time {
        fs::remove_dir_all(&self.folder).ok();
        self.checked(boards, optima)
    }

    /// Its time for some boards, without what it takes to start and to load its tables.
    pub(crate) fn solve(&self, boards: &[Board], optima: &[u32]) -> Time {
        // The first start may have to build them.
        self.start_up(boards[0].size());
        self.checked(boards, optima).less(self.start_up(boards[0].size()))
    }

    fn start_up(&self, size: Size) -> Time {
        let mut numbers = Goal::GapFirst.numbers(size);
        numbers.swap(0, 1);
        self.run(&[tiles::board(size, &numbers, &Goal::GapFirst).unwrap()]).0
    }

    fn checked(&self, boards: &[Board], optima: &[u32]) -> Time {
        let (time, output) = self.run(boards);
        let lengths: Vec<u32> = output.lines().filter_map(self.length).collect();
        assert_eq!(lengths, optima, "{} finds other lengths", self.program.display());
        time
    }

    fn run(&self, boards: &[Board]) -> (Time, String) {
        fs::create_dir_all(&self.folder).unwrap();
        let input: String = boards.iter().map(|board| (self.write)(board) + "\n").collect();
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).env("XDG_CACHE_HOME", &self.folder);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        time(|| {
            let mut child = command.spawn().unwrap();
            child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
            let output = child.wait_with_output().unwrap();
            assert!(output.status.success(), "{} failed", self.program.display());
            String::from_utf8(output.stdout).unwrap()
        })
    }
}

/// Turning a gap-first board upside down and numbering it backwards gives the same puzzle.
fn with_gap_last(board: &Board) -> Vec<usize> {
    let (numbers, cells) = (tiles::numbers(board), board.size().area());
    match Goal::of(board) {
        Goal::GapFirst => numbers.iter().rev().map(|number| (cells - number) % cells).collect(),
        _ => numbers,
    }
}

/// The steps in each slide of a solution such as `DRUL2`.
fn slides(solution: &str) -> impl Iterator<Item = u32> {
    solution.split(char::is_alphabetic).skip(1).map(|count| count.parse().unwrap_or(1))
}

fn joined(numbers: &[usize], separator: &str) -> String {
    numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(separator)
}
