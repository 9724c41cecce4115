//! The three ways to count a solution.

use std::fmt;

use crate::{Kind, Move, Step};

/// What counts as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Metric {
    /// One block, one cell.
    Step,
    /// One block, or one run of tiles, any distance in a straight line.
    Slide,
    /// One block along any path. On tile boards with one gap it is the same as a slide.
    Move,
}

impl Metric {
    /// All three, from the finest to the coarsest.
    pub const ALL: [Self; 3] = [Self::Step, Self::Slide, Self::Move];

    /// The metric in which figures for this kind of puzzle are usually published.
    pub fn default_for(kind: Kind) -> Self {
        if kind.has_tiles() { Self::Step } else { Self::Move }
    }

    /// `step`, `slide` or `move`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Step => "step",
            Self::Slide => "slide",
            Self::Move => "move",
        }
    }

    /// The metric with this name, in either case. `stm` is `step` and `mtm` is `slide`.
    pub fn from_name(name: &str) -> Option<Self> {
        match name.to_ascii_lowercase().as_str() {
            "stm" => Some(Self::Step),
            "mtm" => Some(Self::Slide),
            name => Self::ALL.into_iter().find(|metric| metric.name() == name),
        }
    }

    /// A count with its unit: `1 move`, `81 moves`.
    pub fn amount(self, count: u32) -> String {
        format!("{count} {self}{}", if count == 1 { "" } else { "s" })
    }
}

impl fmt::Display for Metric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// One length in all three metrics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Counts {
    /// In [`Metric::Step`].
    pub steps: u32,
    /// In [`Metric::Slide`].
    pub slides: u32,
    /// In [`Metric::Move`].
    pub moves: u32,
}

impl Counts {
    /// These counts.
    pub fn new(steps: u32, slides: u32, moves: u32) -> Self {
        Self { steps, slides, moves }
    }

    /// Counts some moves.
    ///
    /// Only the steps matter, not how they were made. A block that moves again before any other
    /// has is still on the same move, and so are tiles that slide on the same way. So par can be
    /// reached one click or key at a time, and a game counts as its written moves do.
    pub fn of(kind: Kind, moves: &[Move]) -> Self {
        let mut counts = Self::default();
        let mut previous: Option<Step> = None;
        for one in moves {
            for &step in one.steps() {
                let same_move = previous.is_some_and(|before| step.continues(before, kind));
                let same_way = previous.is_some_and(|before| step.direction == before.direction);
                counts.steps += 1;
                counts.slides += u32::from(!(same_move && same_way));
                counts.moves += u32::from(!same_move);
                previous = Some(step);
            }
        }
        counts
    }

    /// The count in one metric.
    pub fn get(self, metric: Metric) -> u32 {
        match metric {
            Metric::Step => self.steps,
            Metric::Slide => self.slides,
            Metric::Move => self.moves,
        }
    }
}
