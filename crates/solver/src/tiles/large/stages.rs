//! One attempt at a whole solution, in stages. Each stage is a beam search on the part of the
//! board that is not yet solved. Where a beam gets stuck, one line is solved by [`reduction`]
//! instead, so an attempt always reaches the goal.

use std::collections::TryReserveError;
use std::ops::ControlFlow::{self, Break, Continue};

use wiggleroom_core::{Direction, Metric, Size};

use super::beam::Beam;
use super::frame::Framed;
use super::frontier::Frontier;
use super::network_beam::NetworkBeam;
use super::position::{Path, Position, Window, back, extend, length};
use super::potential::Potential;
use super::{reduction, weights};

/// Tiles need room to pass each other, so no side is cropped to less than this without need.
const LEAST_SIDE: usize = 5;

/// What the next layer should be.
pub(super) enum NextLayer {
    /// About this wide.
    Width(usize),
    /// There is no time for more: finish without a search.
    Hurry,
    GiveUp,
}

/// Why an attempt has no solution.
pub(super) enum Halt {
    GivenUp,
    OutOfMemory,
}

impl From<TryReserveError> for Halt {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}

pub(super) struct Stages<'a> {
    pub(super) metric: Metric,
    /// Attempts with different seeds go different ways.
    pub(super) seed: u64,
    /// Is told the length so far, and the width of the latest layer, or 0 if a line was solved by
    /// reduction.
    pub(super) width_control: &'a mut dyn FnMut(usize, usize) -> NextLayer,
}

/// Why a stage ended.
enum End {
    /// All is solved, or at least an outer line.
    Progress,
    Stuck,
    Hurried,
}

impl Stages<'_> {
    pub(super) fn solve(&mut self, mut position: Position) -> Result<Path, Halt> {
        let (mut path, mut goal_path) = (Path::new(), Path::new());
        let mut least_side = LEAST_SIDE;
        while let Some(disorder) = position.disorder() {
            position = approach(position, disorder, &mut path, &mut goal_path);
            let window = disorder.with(position.gap()).at_least(least_side, position.size());
            position = position.cropped(window);

            let (end, stage) = self.stage(&position, length(&path, self.metric))?;
            go(&mut position, &mut path, &stage);
            let forced = match end {
                End::Progress => continue,
                End::Stuck if position.size().area() > 6 => reduction::outer_line(&position),
                End::Stuck | End::Hurried => reduction::solve(&position),
            };
            go(&mut position, &mut path, &forced);
            // The next window must be smaller, or this could go on for ever.
            least_side = least_side.min(window.size().width.max(window.size().height) - 1);
        }
        back(&goal_path).into_iter().for_each(|way| extend(&mut path, way));
        Ok(path)
    }

    fn stage(&mut self, position: &Position, done: usize) -> Result<(End, Path), Halt> {
        let size = position.size();
        if has_network(size, self.metric) {
            return self
                .with_network(NetworkBeam::new(position, &weights::NETWORK, self.seed), done);
        }
        match Beam::new(position, self.metric, &weights::varied(size, self.metric, self.seed)) {
            Some(beam) => self.with_potential(beam, done),
            // A board that is too large to pack is reduced until it fits.
            None => match (self.width_control)(done, 0) {
                NextLayer::Width(_) => Ok((End::Stuck, Path::new())),
                NextLayer::Hurry => Ok((End::Hurried, Path::new())),
                NextLayer::GiveUp => Err(Halt::GivenUp),
            },
        }
    }

    fn with_network(
        &mut self,
        mut beam: NetworkBeam<'_>,
        mut length: usize,
    ) -> Result<(End, Path), Halt> {
        loop {
            match self.next_width(&beam.frontier, length)? {
                Continue(width) => beam.advance(width)?,
                Break(end) => return Ok((end, beam.frontier.nearest_path())),
            }
            length += 1;
        }
    }

    fn with_potential(&mut self, mut beam: Beam, done: usize) -> Result<(End, Path), Halt> {
        let (mut potential, mut depth) = (Potential::if_needed(&beam), 0);
        loop {
            let width = match self.next_width(&beam.frontier, done + depth)? {
                Continue(width) => width,
                Break(end) => return Ok((end, beam.frontier.nearest_path())),
            };
            if let Some(potential) = potential.as_mut().filter(|potential| potential.is_due(depth))
            {
                let leader = beam.leader();
                if can_be_cropped(&beam.position(leader)) {
                    return Ok((End::Progress, beam.frontier.path_to(leader)));
                }
                potential.update(&mut beam);
            }
            beam.advance(width)?;
            depth += 1;
        }
    }

    /// The width of the layer after one that makes a path this long, or why there is none.
    fn next_width(
        &mut self,
        frontier: &Frontier,
        length: usize,
    ) -> Result<ControlFlow<End, usize>, Halt> {
        if frontier.is_solved() {
            return Ok(Break(End::Progress));
        } else if frontier.is_stuck() {
            return Ok(Break(End::Stuck));
        }
        match (self.width_control)(length, frontier.layer().len()) {
            NextLayer::Width(width) => Ok(Continue(width)),
            NextLayer::Hurry => Ok(Break(End::Hurried)),
            NextLayer::GiveUp => Err(Halt::GivenUp),
        }
    }
}

fn has_network(size: Size, metric: Metric) -> bool {
    metric == Metric::Step && Framed::suits(size)
}

/// About how many bytes each unit of width takes, in any stage on a board of this size.
pub(super) fn bytes_per_node(size: Size, metric: Metric) -> usize {
    let smallest = Size::new(size.width.min(LEAST_SIDE), size.height.min(LEAST_SIDE));
    let network = if has_network(smallest, metric) { NetworkBeam::bytes_per_node() } else { 0 };
    Beam::bytes_per_node(size, metric).max(network)
}

/// A gap that is at home, far from the disorder, must walk there and back. The goal's gap walks
/// with it, so that the tiles which are shifted on the way do not count as misplaced.
fn approach(
    mut position: Position,
    disorder: Window,
    path: &mut Path,
    goal_path: &mut Path,
) -> Position {
    let mut way = disorder.way_in(position.gap());
    way.pop();
    go(&mut position, path, &way);
    let mut goal = position.reversed();
    go(&mut goal, goal_path, &way);
    goal.reversed()
}

fn can_be_cropped(position: &Position) -> bool {
    let size = position.size();
    let window = |disorder: Window| disorder.with(position.gap()).at_least(LEAST_SIDE, size);
    position.disorder().is_some_and(|disorder| window(disorder).size() != size)
}

/// Moves the gap further, and adds that to its path.
pub(super) fn go(position: &mut Position, path: &mut Path, further: &[Direction]) {
    for &way in further {
        position.step(way);
        extend(path, way);
    }
}
