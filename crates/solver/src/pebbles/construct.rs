//! Making a solution region by region, or seeing that there is none.
//!
//! With one gap, no pebble ever leaves its biconnected component for good, so each is a puzzle of
//! its own, and a failure there is a proof. With several, pebbles can pass from one to another, and
//! only those floors are solved here that need none of that, but to fill dead ends.

use wiggleroom_core::Dice;

use super::assignment::Assignment;
use super::beam::{self, Beam};
use super::ears::Ears;
use super::label::GAP;
use super::plan::{Failure, Plan};
use super::puzzle::{Hop, Puzzle};
use super::reduction::Reducer;
use super::region::{Region, is_ring};
use super::score::Score;
use super::{alike, dead_ends, ring};
use crate::search::Search;

/// A beam that does most of the work, for as long as its search has time.
pub(super) struct Guide<'a> {
    pub(super) search: &'a Search<'a>,
    pub(super) width: usize,
    pub(super) seed: u64,
}

/// A solution of a puzzle whose regions agree.
pub(super) fn construct(puzzle: &Puzzle, guide: Option<&Guide<'_>>) -> Result<Vec<Hop>, Failure> {
    let (mut plan, mut end) = (Plan::new(puzzle), Ok(()));
    for region in &puzzle.regions {
        match solve_region(puzzle, &mut plan, region, guide) {
            Err(Failure::Unsolvable) => return Err(Failure::Unsolvable),
            other => end = end.and(other),
        }
    }
    match end {
        Err(failure) if !plan.is_too_long() => Err(failure),
        _ => plan.into_hops().ok_or(Failure::TooLong),
    }
}

fn solve_region(
    puzzle: &Puzzle,
    plan: &mut Plan,
    region: &Region,
    guide: Option<&Guide<'_>>,
) -> Result<(), Failure> {
    if plan.meets_on(&region.cells) {
        return Ok(());
    }
    let mut labels: Vec<_> = region.cells.iter().map(|&cell| puzzle.start[cell]).collect();
    labels.retain(|&label| label != GAP);
    let gaps = region.cells.len() - labels.len();
    if gaps == 0 {
        return Err(Failure::Unsolvable);
    }
    if labels.iter().all(|&label| label == labels[0]) {
        alike::solve(puzzle, plan, &region.cells);
        return Ok(());
    }
    let is_one_component =
        region.components.first().is_some_and(|it| it.len() == region.cells.len());
    let is_exact = gaps == 1 || is_one_component;
    if gaps > 1 {
        dead_ends::fill(&puzzle.graph, plan, region).ok_or(Failure::Undecided)?;
    }
    let end = solve_components(puzzle, plan, region, gaps, guide);
    end.map_err(|failure| if is_exact { failure } else { Failure::Undecided })
}

fn solve_components(
    puzzle: &Puzzle,
    plan: &mut Plan,
    region: &Region,
    gaps: usize,
    guide: Option<&Guide<'_>>,
) -> Result<(), Failure> {
    let mut end = Ok(());
    for component in &region.components {
        if !plan.meets_on(component) {
            enter(puzzle, plan, component).ok_or(Failure::Undecided)?;
            match solve_component(puzzle, plan, component, guide) {
                Err(Failure::Unsolvable) => return Err(Failure::Unsolvable),
                other => end = end.and(other),
            }
        }
    }
    end?;
    let gap = region.cells.iter().find(|&&cell| plan.start.is_gap(cell)).filter(|_| gaps == 1);
    if let Some(path) =
        gap.and_then(|&gap| puzzle.graph.path(gap, &|_| true, &|at| plan.goal.is_gap(at)))
    {
        plan.start.carry(&path);
    }
    if plan.meets_on(&region.cells) { Ok(()) } else { Err(Failure::Unsolvable) }
}

/// Brings a gap into a component by the shortest way, at both ends of a plan.
pub(super) fn enter(puzzle: &Puzzle, plan: &mut Plan, component: &[usize]) -> Option<()> {
    let is_inside = |cell| component.binary_search(&cell).is_ok();
    for end in [&mut plan.start, &mut plan.goal] {
        if !component.iter().any(|&cell| end.is_gap(cell)) {
            let gap = puzzle.graph.path(component[0], &|_| true, &|at| end.is_gap(at))?.pop()?;
            end.carry(&puzzle.graph.path(gap, &|_| true, &is_inside)?);
        }
    }
    Some(())
}

fn solve_component(
    puzzle: &Puzzle,
    plan: &mut Plan,
    cells: &[usize],
    guide: Option<&Guide<'_>>,
) -> Result<(), Failure> {
    let graph = &puzzle.graph;
    if plan.meets_on(cells) {
        return Ok(());
    }
    if is_ring(graph, cells) {
        return ring::solve(graph, plan, cells);
    }
    let gap = *cells.iter().rfind(|&&cell| plan.goal.is_gap(cell)).ok_or(Failure::Undecided)?;
    let Some(ears) = Ears::new(graph, cells, gap) else {
        return Assignment::new(puzzle, plan, cells, gap).and(Err(Failure::Undecided));
    };
    let origin = ears.origin;
    let path = graph.path(gap, &|at| cells.binary_search(&at).is_ok(), &|at| at == origin);
    plan.goal.carry(&path.unwrap_or_default());
    let mut reducer = Reducer::new(puzzle, plan, cells, ears)?;
    if let Some(guide) = guide.filter(|_| cells.len() <= beam::MOST_CELLS) {
        let score = Score::new(puzzle, cells, origin, &mut Dice::new(guide.seed));
        let mut beam =
            Beam::new(guide.search, cells, &reducer.plan.goal.labels, score, guide.width);
        loop {
            let may_go_on = beam.advance(&mut reducer);
            if reducer.plan.meets_on(cells) {
                return Ok(());
            }
            reducer.reassign()?;
            if !(may_go_on && reducer.fill_next()) {
                break;
            }
        }
    }
    reducer.finish()
}
