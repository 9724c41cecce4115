//! The families of puzzles that can be made, and how hard each gets.

use std::ops::RangeInclusive;

use wiggleroom_core::{Metric, Size};

/// What kind of puzzle to [`generate`](crate::generate()).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Family {
    /// The 4×5 tray with the big block, five blocks of two cells and four of one.
    Klotski,
    /// A tile board of up to 16 cells, with the standard goal.
    Tiles(Size),
    /// Cars and up to two walls on a 6×6 tray, under Rush Hour's rules. None can be taken away
    /// without shortening the puzzle. A par of up to 45 moves takes a second or so, and one above
    /// 50 may be out of reach.
    RushHour,
}

impl Family {
    /// The family called `klotski`, `rush-hour` or `double-parked`, or by a size such as `4x4`.
    pub fn from_name(name: &str) -> Option<Self> {
        match name.to_ascii_lowercase().as_str() {
            "klotski" => Some(Self::Klotski),
            "rush-hour" | "double-parked" => Some(Self::RushHour),
            size => size.parse().ok().map(Self::Tiles),
        }
    }

    /// The greatest par that a puzzle of the family has, where that is known. It is in the
    /// default metric: moves for blocks, and steps for tiles.
    ///
    /// ```
    /// use wiggleroom_core::Size;
    /// use wiggleroom_solver::Family;
    ///
    /// assert_eq!(Family::Klotski.max_par(), Some(138));
    /// assert_eq!(Family::Tiles(Size::new(4, 4)).max_par(), Some(80));
    /// assert_eq!(Family::Tiles(Size::new(5, 5)).max_par(), None);
    /// ```
    pub fn max_par(self) -> Option<u32> {
        self.max_par_in(self.default_metric())
    }

    /// The tests find these again for Klotski and the boards of up to ten cells. The rest come from
    /// complete searches: Korf's in steps ("Linear-Time Disk-Based Implicit Graph Search", 2008),
    /// and Norskog and Davidson's in slides (2010). Rush Hour's is from Michael Fogleman's (2018).
    pub(super) fn max_par_in(self, metric: Metric) -> Option<u32> {
        let size = match self {
            Self::Klotski => return (metric == Metric::Move).then_some(138),
            Self::RushHour => return (metric != Metric::Step).then_some(60),
            Self::Tiles(size) => size,
        };
        let sides = (size.width.min(size.height), size.width.max(size.height));
        match (sides, metric == Metric::Step) {
            ((2, 2), true) => Some(6),
            ((2, 3), true) => Some(21),
            ((3, 3), true) => Some(31),
            ((2, 4), true) => Some(36),
            ((3, 4), true) => Some(53),
            ((2, 5), true) => Some(55),
            ((2, 6) | (4, 4), true) => Some(80),
            ((3, 5), true) => Some(84),
            ((2, 7), true) => Some(108),
            ((2, 8), true) => Some(140),
            ((4, 4), false) => Some(43),
            _ => None,
        }
    }

    /// The two greatest pars of a tile board of more than 12 cells, which hardly any of its
    /// positions have: 87 of the 4×4's ten million million, in steps.
    pub(super) fn rarest_pars(self, metric: Metric) -> Option<RangeInclusive<u32>> {
        let is_large =
            matches!(self, Self::Tiles(size) if size.width.saturating_mul(size.height) > 12);
        self.max_par_in(metric).filter(|_| is_large).map(|maximum| maximum - 1..=maximum)
    }

    pub(super) fn default_metric(self) -> Metric {
        if let Self::Tiles(_) = self { Metric::Step } else { Metric::Move }
    }
}
