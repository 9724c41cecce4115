//! Solving puzzles by the thousand, where a table of every position soon pays.

mod ranked;

use wiggleroom_core::Board;

use crate::search::{Proof, Search};
use crate::{Answer, Options, solve};

/// As [`solve`], for one of many puzzles.
///
/// A plain tile board of up to nine cells is looked up in a table of all its positions, which the
/// process makes once, in about a hundredth of a second. In steps its solution is then that of
/// [`solve_canonical`](crate::solve_canonical).
pub fn solve_in_batch(board: &Board, options: &Options) -> Answer {
    let search = Search::new(board, options);
    let steps = ranked::suits(board, options).then(|| ranked::solution(board, search.metric));
    let Some(steps) = steps.flatten() else { return solve(board, options) };
    search.offer(&steps);
    // A solution in hand outranks a limit.
    search.tick(steps.len() as u64).ok();
    search.finish(Ok(Proof::Shortest))
}

/// The distance of a board that can be looked up, which is none if it has no solution.
pub(crate) fn distance(board: &Board, options: &Options) -> Option<Option<u32>> {
    let metric = options.metric.unwrap_or(board.default_metric());
    ranked::suits(board, options).then(|| ranked::distance(board, metric))
}

#[test]
fn a_small_board_gets_a_shortest_solution_and_in_steps_the_canonical_one() {
    use wiggleroom_core::{Dice, Metric, Size, tiles};

    let dice = &mut Dice::new(1);
    for turn in 0..60 {
        let (width, height) = [(2, 2), (3, 2), (2, 3), (2, 4), (3, 3)][turn % 5];
        let size = Size::new(width, height);
        let options = Options { metric: Some(Metric::ALL[turn % 3]), ..Options::default() };
        let mut goal: Vec<usize> = (0..size.area()).collect();
        dice.shuffle(&mut goal);
        let board = tiles::deal(size, &tiles::Goal::Position(goal), dice).unwrap();
        let answer = solve_in_batch(&board, &options);
        let expected = if size.area() < 8 { crate::reference::solve } else { solve };
        let length = |answer: &Answer| answer.solution().map(|solution| solution.length);
        assert_eq!(length(&answer), length(&expected(&board, &options)), "{board}");
        if answer.metric == Metric::Step {
            assert_eq!(answer.outcome, crate::solve_canonical(&board, &options).outcome, "{board}");
        }
    }
}
