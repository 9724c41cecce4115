//! A region whose pebbles are all alike. None is ever in another's way, since the one in front can
//! go on in its stead. So a cheapest matching gives a solution with the fewest steps.

use super::matching::partners;
use super::plan::Plan;
use super::puzzle::Puzzle;

pub(super) fn solve(puzzle: &Puzzle, plan: &mut Plan, cells: &[usize]) {
    let (start, goal) = (&mut plan.start, &plan.goal);
    let (mut to, mut from): (Vec<usize>, Vec<usize>) = (cells.iter())
        .filter(|&&cell| start.labels[cell] != goal.labels[cell])
        .partition(|&&cell| start.is_gap(cell));
    from.sort_unstable();
    to.sort_unstable();
    for (&from, to) in from.iter().zip(partners(&from, &to, &|from, to| puzzle.distance(from, to)))
    {
        let path = puzzle.graph.path(from, &|_| true, &|cell| cell == to).unwrap_or_default();
        // Each pebble on the way goes to where the next one stood.
        let mut vacant = path.len() - 1;
        for index in (0..vacant).rev() {
            if !start.is_gap(path[index]) {
                start.carry(&path[index..=vacant]);
                vacant = index;
            }
        }
    }
}
