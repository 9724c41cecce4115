//! Shorter solutions without proof. Each method that suits the puzzle is tried for a moment, and the
//! one that does best gets the rest of the time.

use std::time::Duration;

use web_time::Instant;
use wiggleroom_core::Metric;

use super::beam;
use super::construct::{Guide, construct};
use super::puzzle::Puzzle;
use super::rectangle::Rectangle;
use super::score::Score;
use crate::blocks;
use crate::search::Search;

const FIRST_WIDTH: usize = 8;
const WIDEST: usize = 1 << 16;
/// How many times wider each beam is than the one before, if there is time.
const GROWTH: f64 = 4.0;

pub(super) struct Improver<'a> {
    puzzle: &'a Puzzle,
    /// The rectangle, unless the beam has done better.
    rectangle: Option<&'a Rectangle<'a>>,
    /// The last beam's width, and the time that it took.
    last: Option<(usize, Duration)>,
    attempts: u64,
}

impl<'a> Improver<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, rectangle: Option<&'a Rectangle<'a>>) -> Self {
        Self { puzzle, rectangle, last: None, attempts: 0 }
    }

    /// Shares this much time among the methods.
    pub(super) fn try_each(&mut self, search: &Search<'_>, time: Duration) {
        let Some(rectangle) = self.rectangle else { return self.run_beams(search, time) };
        self.run_beams(search, time / 2);
        let by_beam = search.best_length();
        if search.tick(0).is_ok() {
            rectangle.improve(search, time / 2);
        }
        self.rectangle.take_if(|_| search.best_length() == by_beam);
    }

    /// Uses up the time that is left.
    pub(super) fn go_on(&mut self, search: &Search<'_>) {
        let Some(left) = search.time_left().filter(|_| search.tick(0).is_ok()) else { return };
        // The methods move one cell at a time, and much is gained by joining their steps up.
        let joins_steps = search.metric != Metric::Step && self.puzzle.gaps().len() > 1;
        let time = if joins_steps { left / 2 } else { left };
        match self.rectangle {
            Some(rectangle) => rectangle.improve(search, time),
            None => self.run_beams(search, time),
        }
        if joins_steps {
            blocks::shorten(search).ok();
        }
    }

    fn run_beams(&mut self, search: &Search<'_>, time: Duration) {
        let components = self.puzzle.regions.iter().flat_map(|region| &region.components);
        let cells = components.map(Vec::len).filter(|&cells| cells <= beam::MOST_CELLS).max();
        let Some(cells) = cells.filter(|_| self.puzzle.cells.len() > 2) else { return };
        // The other half is for the solutions.
        let memory = (search.memory_limit() / 2).saturating_sub(Score::bytes(cells));
        let room = memory / (beam::BYTES * (cells + self.puzzle.gaps().len()) as u64);
        let part = search.part(search.board, search.metric, Some(time));
        while part.tick(0).is_ok() && !search.is_proved() && room > 0 {
            let width = self
                .next_width(part.time_left().unwrap_or(time))
                .min(room.min(WIDEST as u64) as usize);
            let (started, guide) =
                (Instant::now(), Guide { search: &part, width, seed: self.attempts });
            let Ok(hops) = construct(self.puzzle, Some(&guide)) else { return };
            search.offer(&self.puzzle.steps(search.board, &hops));
            self.attempts += 1;
            if part.tick(0).is_ok() {
                self.last = Some((width, started.elapsed()));
            }
        }
    }

    /// Wider than the last, but not so wide that it would be cut short.
    fn next_width(&self, left: Duration) -> usize {
        let Some((width, took)) = self.last else { return FIRST_WIDTH };
        let affordable = 0.7 * left.as_secs_f64() / took.as_secs_f64().max(1e-6);
        let growth = if affordable < 2.0 * GROWTH { affordable } else { GROWTH };
        ((width as f64 * growth) as usize).max(FIRST_WIDTH)
    }
}
