//! The exact distances of many boards, as data sets and the listing of moves need them.
//!
//! Small tile boards are looked up. The rest are searched side by side, each with a share of the
//! threads and the memory, and neighbours in the list that are positions of one block puzzle share
//! one [`Coach`].

use std::borrow::Cow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use web_time::Instant;
use wiggleroom_core::Board;

use crate::coach::is_same_puzzle;
use crate::search::Search;
use crate::{Coach, Limit, Options, Outcome, batch, can_prove, machine, solve};

/// Building the large tables of a 4×4 pays if the boards that are left would take longer than this.
const WORTH_LARGE_TABLES: Duration = Duration::from_secs(20);

/// The pace is judged only after this long, since the first searches build the small tables.
const WARM_UP: Duration = Duration::from_secs(3);

/// There are fewer workers where more would each get less memory than this.
const LEAST_SHARE: u64 = 32 << 20;

/// The length of a board's shortest solution, none if it has no solution, or the limit that came
/// before the proof.
pub type Distance = Result<Option<u32>, Limit>;

/// The proved distance of each board from its goal, in order. The time limit is for each board, and
/// there is none unless one is given.
///
/// ```
/// use wiggleroom_solver::{Options, distances};
///
/// let boards = ["8 6 7/2 5 4/3 0 1".parse()?, "2 1/3 0".parse()?];
/// assert_eq!(distances(&boards, &Options::default()), [Ok(Some(31)), Ok(None)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn distances(boards: &[Board], options: &Options) -> Vec<Distance> {
    distances_of(boards.len(), &|index| Cow::Borrowed(&boards[index]), options)
}

/// Gives the board of an index, which need not be kept anywhere.
type Boards<'a> = &'a (dyn Fn(usize) -> Cow<'a, Board> + Sync);

pub(crate) fn distances_of(count: usize, boards: Boards<'_>, options: &Options) -> Vec<Distance> {
    let options = &Options { optimal: true, ..options.clone() };
    let look_up = |index| match options.monitor.is_cancelled() {
        true => Some(Err(Limit::Cancelled)),
        false => batch::distance(&boards(index), options).map(Ok),
    };
    let mut known: Vec<Option<Distance>> = (0..count).map(look_up).collect();
    let open: Vec<usize> = (0..count).filter(|&index| known[index].is_none()).collect();
    for (&index, distance) in open.iter().zip(search(&open, boards, options)) {
        known[index] = Some(distance);
    }
    known.into_iter().flatten().collect()
}

fn search(indices: &[usize], boards: Boards<'_>, options: &Options) -> Vec<Distance> {
    let Some(&first) = indices.first() else { return Vec::new() };
    let (first, count) = (boards(first), indices.len());
    let whole = Search::new(&first, options);
    let (threads, memory) = (whole.threads(), whole.memory_limit());
    let workers = threads.min(count).min((memory / LEAST_SHARE).max(1) as usize);
    let (started, next) = (Instant::now(), AtomicUsize::new(0));
    let found: Vec<OnceLock<Distance>> = indices.iter().map(|_| OnceLock::new()).collect();
    machine::on_threads(workers, || {
        let (mut share, mut coach) = (options.clone(), Coach::default());
        share.threads = Some(threads / workers);
        let turns = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        for turn in turns.take_while(|&turn| turn < count && !options.monitor.is_cancelled()) {
            let board = boards(indices[turn]);
            let is_quick = board.is_permutation() && can_prove(&board);
            // The memory of such a proof is its tables, which all the workers have in common.
            share.memory_limit = Some(if is_quick { memory } else { memory / workers as u64 });
            share.build_large_tables = options.build_large_tables
                && (!is_quick || is_long(started.elapsed(), turn + 1, count));
            let beside =
                [turn.wrapping_sub(1), turn + 1].into_iter().flat_map(|at| indices.get(at));
            let is_one_of_many = !board.is_permutation()
                && beside.into_iter().any(|&other| is_same_puzzle(&boards(other), &board));
            let answer =
                if is_one_of_many { coach.solve(&board, &share) } else { solve(&board, &share) };
            found[turn].get_or_init(|| distance(answer.outcome));
        }
    });
    let settle = |(found, &index): (OnceLock<Distance>, &usize)| match found.into_inner() {
        Some(Err(Limit::Memory)) if workers > 1 => distance(solve(&boards(index), options).outcome),
        found => found.unwrap_or(Err(Limit::Cancelled)),
    };
    found.into_iter().zip(indices).map(settle).collect()
}

/// Whether the rest of a list is worth the large tables, at the pace so far.
fn is_long(spent: Duration, begun: usize, count: usize) -> bool {
    spent > WARM_UP && spent.mul_f64((count - begun) as f64 / begun as f64) > WORTH_LARGE_TABLES
}

fn distance(outcome: Outcome) -> Distance {
    match outcome {
        Outcome::Solved(solution) => Ok(Some(solution.length)),
        Outcome::Unsolvable => Ok(None),
        Outcome::Stopped { limit, .. } => Err(limit),
    }
}

#[test]
fn only_a_list_with_much_left_to_do_is_worth_the_large_tables() {
    let second = Duration::from_secs(1);
    assert!(is_long(4 * second, 500, 100_000));
    assert!(!is_long(4 * second, 500, 1000));
    assert!(!is_long(second, 1, 1000));
    assert!(!is_long(600 * second, 1000, 1000));
}
