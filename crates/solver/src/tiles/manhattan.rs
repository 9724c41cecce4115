//! The engine that needs no tables: IDA* with Manhattan distance and linear conflicts. It proves
//! lightly scrambled boards of any size at once.
//!
//! It is a depth-first search that turns back when the steps made, plus those that are surely
//! still needed, exceed the length that is sought. Each tile needs its Manhattan distance, and two
//! more steps if it must make way in its home line (Hansson, Mayer and Yung, "Criticizing
//! solutions to relaxed models yields powerful admissible heuristics", 1992).

mod estimate;

use wiggleroom_core::Metric;

use super::attempt::{Attempt, Halt};
use super::puzzle::Puzzle;
use estimate::{Estimator, Place, Undo};

const NODES_PER_TICK: u64 = 1024;

/// No solution has fewer steps than this.
pub(super) fn fewest_steps(puzzle: &Puzzle) -> u32 {
    Estimator::new(puzzle).needed.iter().sum()
}

pub(super) fn prove(attempt: &Attempt<'_>) -> Result<(), Halt> {
    let mut estimator = Estimator::new(attempt.puzzle);
    let by_steps = attempt.search.metric == Metric::Step;
    let estimate = if by_steps { estimator.needed.iter().sum() } else { 1 };
    attempt.deepen(estimate, |length| depth_first(attempt, &mut estimator, by_steps, length))
}

/// One of the gap's four ways: twice the axis, plus one if it leads away from the top left.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Way(u8);

impl Way {
    fn axis(self) -> usize {
        usize::from(self.0 / 2)
    }

    fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    fn is_forward(self) -> bool {
        self.0 % 2 == 1
    }

    /// How many cells lie this way between the gap and the edge.
    fn room(self, estimator: &Estimator) -> usize {
        let at = usize::from(estimator.gap[self.axis()]);
        if self.is_forward() { estimator.sides[self.axis()] - 1 - at } else { at }
    }

    fn next(self, mut place: Place) -> Place {
        let at = place[self.axis()];
        place[self.axis()] = if self.is_forward() { at + 1 } else { at - 1 };
        place
    }
}

/// A step on the path that is being explored. The path is kept in a list and not on the call
/// stack, because on a large board it can be very long.
struct PathStep {
    way: Way,
    undo: Undo,
    stop: Place,
    length: u32,
}

fn depth_first(
    attempt: &Attempt<'_>,
    estimator: &mut Estimator,
    by_steps: bool,
    sought: u32,
) -> Result<Option<Vec<usize>>, Halt> {
    let mut path: Vec<PathStep> = Vec::new();
    let mut untried = 0..4;
    let mut nodes = 0;
    loop {
        let Some(way) = untried.next().map(Way) else {
            let Some(last) = path.pop() else {
                return attempt.tick(nodes + 1).map(|()| None);
            };
            estimator.undo(last.undo);
            untried = last.way.0 + 1..4;
            continue;
        };
        let came = path.last().map(|last| last.way);
        if came == Some(way.opposite()) || way.room(estimator) == 0 {
            continue;
        }
        let is_free = !by_steps && came == Some(way);
        let length = path.last().map_or(0, |last| last.length) + u32::from(!is_free);
        let undo = estimator.step(way.axis(), way.next(estimator.gap));
        let to_go =
            if by_steps { estimator.needed.iter().sum() } else { slides_to_go(estimator, way) };
        if length + to_go > sought {
            estimator.undo(undo);
            continue;
        }
        path.push(PathStep { way, undo, stop: estimator.gap, length });
        if estimator.needed == [0, 0] {
            // A solution in hand outranks a limit.
            attempt.tick(nodes + 1).ok();
            return Ok(Some(path.iter().map(|step| estimator.cell(step.stop)).collect()));
        }
        untried = 0..4;
        nodes += 1;
        if nodes == NODES_PER_TICK {
            attempt.tick(std::mem::take(&mut nodes))?;
        }
    }
}

/// The slides that must follow the one under way. They take turns between the axes, and none
/// is longer than the board.
fn slides_to_go(estimator: &Estimator, way: Way) -> u32 {
    let slides = |axis: usize, free: usize| {
        estimator.needed[axis]
            .saturating_sub(free as u32)
            .div_ceil(estimator.sides[axis] as u32 - 1)
    };
    let (along, crosswise) = (slides(way.axis(), way.room(estimator)), slides(1 - way.axis(), 0));
    (2 * along).max((2 * crosswise).saturating_sub(1))
}
