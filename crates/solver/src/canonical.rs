//! One choice among a puzzle's shortest solutions, so that all who ask get the same.
//!
//! The engine for blocks measures its work in positions, and unless a time limit steers it, it
//! always ends on the same solution. The engines for tiles keep whichever they meet first, and that
//! depends on the tables in memory, on which thread wins and on the clock. So for tiles the choice
//! is made afterwards, by a rule that no engine enters into: the lexicographically first.

use std::time::Duration;

use wiggleroom_core::{Board, Cell, Direction, Metric, Move, Step};

use crate::coach::is_small;
use crate::search::Search;
use crate::{Answer, Coach, Limit, Options, Outcome, can_prove, pebbles, solve, tiles};

/// The longest that choosing may take, where no time limit is given.
const LONGEST_CHOICE: Duration = Duration::from_secs(10);

/// On a large board, a proof that takes longer, or more positions, is a benchmark's and not a
/// player's.
const LONG_PROOF: Duration = Duration::from_secs(2);
const LONG_PROOF_NODES: u64 = 10_000_000;

/// After a proof of so many positions, one distance table is quicker than a proof for each step.
const WORTH_A_TABLE: u64 = 200_000;

/// As [`solve`], but a solution that is proved shortest does not depend on the threads or the tables.
///
/// That holds in the board's default metric and with no time limit given. On a tile board it costs
/// a few times as much as the proof. Where that would be ten seconds more, or the proof of a board
/// that [`can_prove`] does not name took over two or ten million positions, the answer is any
/// shortest solution.
///
/// ```
/// use wiggleroom_core::Board;
/// use wiggleroom_solver::{Options, solve_canonical};
///
/// let board: Board = "8 6 7/2 5 4/3 0 1".parse()?;
/// let mut alone = Options::default();
/// alone.threads = Some(1);
/// let answers = [alone, Options::default()].map(|options| solve_canonical(&board, &options));
/// assert_eq!(answers[0].solution(), answers[1].solution());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve_canonical(board: &Board, options: &Options) -> Answer {
    let mut answer = solve(board, options);
    let Outcome::Solved(solution) = &mut answer.outcome else { return answer };
    let is_long = answer.elapsed > LONG_PROOF || answer.nodes > LONG_PROOF_NODES;
    let is_too_dear = !can_prove(board) && is_long;
    if !solution.optimal || !board.has_tiles() || answer.metric != Metric::Step || is_too_dear {
        return answer;
    }
    let time =
        options.time_limit.map_or(LONGEST_CHOICE, |limit| limit.saturating_sub(answer.elapsed));
    let (time_limit, optimal, build_large_tables) = (Some(time), true, false);
    let options = Options { time_limit, optimal, build_large_tables, ..options.clone() };
    let search = Search::new(board, &options);
    search.raise_lower_bound(solution.length);
    let wants_table = !board.is_permutation() && is_small(board) && answer.nodes > WORTH_A_TABLE;
    let mut chooser = Chooser { search: &search, coach: wants_table.then(Coach::default) };
    let mut steps = steps_of(&solution.moves);
    // Whenever a limit stops it, the steps are a shortest solution.
    let limit = chooser.make_first(&mut steps).err().unwrap_or(Limit::Time);
    solution.moves = board.group(&steps);
    let work = search.finish(Err(limit));
    Answer { nodes: answer.nodes + work.nodes, elapsed: answer.elapsed + work.elapsed, ..answer }
}

fn steps_of(moves: &[Move]) -> Vec<Step> {
    moves.iter().flat_map(Move::steps).copied().collect()
}

struct Chooser<'a> {
    search: &'a Search<'a>,
    coach: Option<Coach>,
}

impl Chooser<'_> {
    /// Turns a shortest solution into the first one. Only the steps that come before its own need
    /// a search.
    fn make_first(&mut self, steps: &mut Vec<Step>) -> Result<(), Limit> {
        let mut board = self.search.board.clone();
        for done in 0..steps.len() {
            let (known, way_back) = (steps[done], steps[..done].last().map(|last| last.reversed()));
            let earlier = in_order(&board).into_iter().take_while(|&step| step != known);
            for step in earlier.filter(|&step| Some(step) != way_back) {
                let mut next = board.clone();
                next.step(step.block, step.direction).expect("the step is into a gap");
                if let Some(rest) = self.way_from(&next, (steps.len() - done - 1) as u32)? {
                    steps.truncate(done);
                    steps.extend([step].into_iter().chain(rest));
                    break;
                }
            }
            board.step(steps[done].block, steps[done].direction).expect("a solution is legal");
        }
        Ok(())
    }

    /// A solution of this length, for a position that has none shorter.
    fn way_from(&mut self, board: &Board, length: u32) -> Result<Option<Vec<Step>>, Limit> {
        self.search.tick(0)?;
        if length == 0 {
            return Ok(board.is_solved().then(Vec::new));
        }
        if let Some(coach) = &mut self.coach {
            let time_limit = self.search.time_left();
            let answer = coach.solve(board, &Options { time_limit, ..self.search.options.clone() });
            let solution = answer.solution().ok_or(Limit::Time)?;
            return Ok((solution.length == length).then(|| steps_of(&solution.moves)));
        }
        let part = self.search.part(board, Metric::Step, None).below(length + 1);
        part.raise_lower_bound(length);
        if board.is_permutation() { tiles::run(&part) } else { pebbles::run(&part) }?;
        Ok((part.best_length() == Some(length)).then(|| part.best_steps()))
    }
}

/// The steps that can be made. Those that take a tile towards its one home come first: they are
/// the likeliest to be in a solution, which leaves the fewest to rule out.
fn in_order(board: &Board) -> Vec<Step> {
    let into = |gap: Cell| {
        Direction::ALL.into_iter().filter_map(move |direction| {
            let tile = board.block_at(gap.neighbour(direction.opposite()))?;
            board.can_step(tile, direction).then_some(Step::new(tile, direction))
        })
    };
    let leads_home = |step: &Step| {
        let from = board[step.block].position();
        let home = board.target(step.block).filter(|_| board.is_permutation());
        home.is_some_and(|home| from.neighbour(step.direction).distance(home) < from.distance(home))
    };
    let (homeward, others): (Vec<Step>, Vec<Step>) =
        board.gaps().flat_map(into).partition(leads_home);
    [homeward, others].concat()
}
