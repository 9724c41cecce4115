//! How far the player has come: stars, finished packs and passed lessons, as they follow from the
//! records.

use wiggleroom_core::Level;

use crate::category::{Category, Mark};
use crate::course::Lesson;
use crate::results::Results;
use crate::stars::stars;

/// The stars of some levels together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The stars won.
    pub stars: usize,
    /// The levels won, with help or without.
    pub won: usize,
    /// The levels that there are.
    pub levels: usize,
}

impl Progress {
    pub(crate) fn of<'a>(levels: impl IntoIterator<Item = &'a Level>, results: &Results) -> Self {
        levels.into_iter().map(|level| level_stars(level, results)).fold(
            Self::default(),
            |sum, stars| Self {
                stars: sum.stars + usize::from(stars),
                won: sum.won + usize::from(stars > 0),
                levels: sum.levels + 1,
            },
        )
    }

    /// The stars that there are to win.
    pub fn most_stars(self) -> usize {
        3 * self.levels
    }

    /// Whether every level is won.
    pub fn is_finished(self) -> bool {
        self.won == self.levels
    }

    /// `31 of 36 stars`
    pub fn worded(self) -> String {
        crate::say!("star-total", stars = self.stars, most = self.most_stars())
    }
}

/// The stars of the best win of the puzzle with this id and par. A win with help has one.
pub(crate) fn puzzle_stars(id: &str, par: u32, results: &Results) -> u8 {
    let category = Category::Level(id.into());
    let is_won = !results.scores(Some(&category)).is_empty();
    results.stats(&category).best_length.map_or(is_won.into(), |best| stars(best, par))
}

pub(crate) fn level_stars(level: &Level, results: &Results) -> u8 {
    puzzle_stars(level.id, level.par.moves, results)
}

/// Any win passes a guided lesson, and only one without help passes a test.
pub(crate) fn is_passed(lesson: &Lesson, results: &Results) -> bool {
    let mut wins = results.scores(Some(&Category::Level(lesson.id.into()))).iter();
    wins.any(|win| lesson.is_guided() || win.mark != Some(Mark::Helped))
}
