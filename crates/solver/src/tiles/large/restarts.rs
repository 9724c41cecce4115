//! One thread's run of attempts, each a restart with a wider beam. Threads share only the best
//! length so far.
//!
//! A puzzle can be solved from either end, and the two ways give quite different solutions. The
//! better of the two is as good as one from a beam twice as wide, so threads take opposite ends.

use std::time::Duration;

use wiggleroom_core::{Direction, Metric};

use super::position::{self, Path, Position};
use super::stages::{Halt, Stages, bytes_per_node, go};
use super::width_control::{LEAST_WIDTH, Schedule, WidthControl};
use crate::Limit;
use crate::memory::solution;
use crate::search::Search;

const FIRST_WIDTH: usize = 32;
/// How many times wider each attempt is than the one before.
const GROWTH: usize = 6;

pub(super) struct Restarts<'a> {
    search: &'a Search<'a>,
    position: &'a Position,
    number: usize,
    width_control: WidthControl<'a>,
    /// The widest beam that this thread's share of the memory holds.
    widest: usize,
    /// This thread's shortest solution.
    best: Option<Path>,
}

impl<'a> Restarts<'a> {
    pub(super) fn new(
        search: &'a Search<'a>,
        position: &'a Position,
        number: usize,
        reserve: Duration,
        beam_bytes: usize,
    ) -> Self {
        let widest = beam_bytes / bytes_per_node(position.size(), search.metric);
        let (width_control, widest) = (WidthControl::new(search, reserve), widest.max(LEAST_WIDTH));
        Self { search, position, number, width_control, widest, best: None }
    }

    /// Works until a solution is proved shortest, or else until the limit that it returns.
    pub(super) fn run(mut self) -> Limit {
        // The width that is due next, and the widest so far.
        let (mut due, mut reached) = (FIRST_WIDTH.min(self.widest), 0);
        for round in 0.. {
            if let Err(limit) = self.width_control.tick() {
                return limit;
            }
            let is_endless = self.search.time_left().is_none();
            if self.search.is_proved() || is_endless && reached >= self.widest {
                break;
            }
            let affordable = self.width_control.affordable_nodes() / self.expected_length() as f64;
            if affordable < reached as f64 {
                // A narrower beam is unlikely to do better, but a wider one on the ending may.
                self.attempt(round, self.widest, 1.0 - affordable / (2 * reached) as f64);
            } else if affordable < (2 * GROWTH * due) as f64 {
                self.attempt(round, self.widest, 0.0);
                reached = (affordable as usize).min(self.widest);
            } else {
                self.attempt(round, due, 0.0);
                (due, reached) = ((GROWTH * due).min(self.widest), due);
            }
        }
        Limit::Memory
    }

    fn length(&self, path: &[Direction]) -> usize {
        position::length(path, self.search.metric)
    }

    /// Until there is a beam's solution to go by, a length that is usual for a random board.
    fn expected_length(&self) -> usize {
        let tenths = if self.search.metric == Metric::Step { 18 } else { 9 };
        let usual = || self.position.distance() as usize * tenths / 10 + 1;
        self.best.as_ref().map_or_else(usual, |best| self.length(best))
    }

    /// Keeps a share of the best solution, and looks for a new way on from there.
    fn attempt(&mut self, round: usize, widest: usize, share: f64) {
        let is_backwards = (self.number + round) % 2 == 1;
        let turned = |path: &Path| if is_backwards { position::back(path) } else { path.clone() };
        let mut position = self.position.clone();
        if is_backwards {
            position = position.reversed();
        }
        let best = self.best.as_ref().map(turned).unwrap_or_default();
        let mut path = Path::new();
        go(&mut position, &mut path, &best[..(best.len() as f64 * share) as usize]);

        self.width_control.begin(Schedule {
            widest: widest.min(self.widest),
            start: self.length(&path),
            length: self.expected_length(),
        });
        let (metric, seed) = (self.search.metric, (round << 8 | self.number) as u64);
        let width_control = &mut |depth, width| self.width_control.next_layer(depth, width);
        match (Stages { metric, seed, width_control }).solve(position.clone()) {
            Ok(ending) => {
                go(&mut position, &mut path, &ending);
                self.hand_in(turned(&path));
            }
            Err(Halt::GivenUp) => {}
            Err(Halt::OutOfMemory) => {
                self.widest = (self.width_control.width() / 2).max(LEAST_WIDTH)
            }
        }
    }

    fn hand_in(&mut self, path: Path) {
        let length = self.length(&path);
        if self.search.best_length().is_none_or(|best| length < best as usize)
            && solution::check_path(&path, self.search.memory_limit()).is_ok()
        {
            self.search.offer(&position::steps(self.search.board, &path));
        }
        if self.best.as_ref().is_none_or(|best| length < self.length(best)) {
            self.best = Some(path);
        }
    }
}
