//! One attempt at a whole solution, in stages. Each stage is a beam search on the part of the
//! board that is not yet solved. Where a beam gets stuck, one line is solved by [`reduction`]
//! instead, so an attempt always reaches the goal.

use wiggleroom_core::{Direction, Metric, Size};

use super::beam::Beam;
use super::position::{Path, Position, Window, back, extend, length};
use super::potential::Potential;
use super::reduction;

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

pub(super) struct Stages<'a> {
    pub(super) metric: Metric,
    /// The weights for a part of the board of some size.
    pub(super) weights: &'a dyn Fn(Size) -> Vec<f32>,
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
    /// A solution, unless it is told to give up.
    pub(super) fn solve(&mut self, mut position: Position) -> Option<Path> {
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
        Some(path)
    }

    fn stage(&mut self, position: &Position, done: usize) -> Option<(End, Path)> {
        let size = position.size();
        let Some(mut beam) = Beam::new(position, self.metric, &(self.weights)(size)) else {
            // A board that is too large to pack is reduced until it fits.
            return match (self.width_control)(done, 0) {
                NextLayer::Width(_) => Some((End::Stuck, Path::new())),
                NextLayer::Hurry => Some((End::Hurried, Path::new())),
                NextLayer::GiveUp => None,
            };
        };
        let mut potential = Potential::if_needed(&beam);
        let mut depth = 0;
        while !beam.is_solved() {
            if beam.is_stuck() {
                return Some((End::Stuck, beam.nearest_path()));
            }
            if let Some(potential) = potential.as_mut().filter(|potential| potential.is_due(depth))
            {
                let leader = beam.leader();
                if can_be_cropped(&beam.position(leader)) {
                    return Some((End::Progress, beam.path_to(leader)));
                }
                potential.update(&mut beam);
            }
            match (self.width_control)(done + depth, beam.width()) {
                NextLayer::Width(width) => beam.advance(width),
                NextLayer::Hurry => return Some((End::Hurried, beam.nearest_path())),
                NextLayer::GiveUp => return None,
            }
            depth += 1;
        }
        Some((End::Progress, beam.nearest_path()))
    }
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
