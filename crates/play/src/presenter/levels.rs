//! Where the player stands among the built-in levels.

use wiggleroom_core::{Level, Move, Pack, Step};

use super::action::Action;
use super::state::Presenter;
use crate::category::Category;
use crate::command::Command;
use crate::dragging::way_towards;
use crate::progress::{Progress, level_stars};
use crate::round::Slot;
use crate::series::{self, Series};
use crate::start::Start;
use crate::{names, say};

/// The pack of the level in hand.
#[derive(Clone, Debug)]
pub struct PackInHand {
    /// What it is called.
    pub name: String,
    /// Its stars.
    pub progress: Progress,
    /// Its levels.
    pub levels: Vec<LevelButton>,
}

/// A level, where there is room for only its number and its stars.
#[derive(Clone, Debug)]
pub struct LevelButton {
    /// Its number, or in Let Me Out its name.
    pub label: String,
    /// Both of those and its stars in words.
    pub description: String,
    /// The stars won.
    pub stars: u8,
    /// Whether it is the level in hand.
    pub is_current: bool,
    /// Turns to it.
    pub action: Action,
}

pub(super) fn play(level: &'static Level) -> Action {
    Command::Start(Start::Level(level)).into()
}

/// `12. Round the Corner`, or `Expert`.
pub(super) fn numbered(level: &Level) -> String {
    names::numbered(series::shown_number(level), names::level(level))
}

impl Presenter {
    /// The level that was last in hand or, if that was won, the next that is still to be won.
    pub(super) fn reached(&self, series: Series) -> &'static Level {
        let in_slot = |slot: &Slot| match slot {
            Slot::Category(Category::Level(id)) => series.levels().find(|level| level.id == id),
            _ => None,
        };
        let round = self.session.round();
        let games = self.session.storage.games();
        let last = (in_slot(&round.slot()).zip(Some(round.is_won())))
            .or_else(|| games.iter().find_map(|game| in_slot(&game.slot).zip(Some(game.is_won))));
        let stars = |level: &Level| level_stars(level, self.session.results());
        match last {
            Some((level, false)) => level,
            _ => {
                let passed = last.and_then(|(level, _)| series::number(level)).unwrap_or(0);
                // With all of them won, the first that has a star left to win.
                let onwards = series.levels().skip(passed).chain(series.levels());
                onwards
                    .min_by_key(|level| (stars(level) > 0, stars(level) == 3))
                    .unwrap_or(series.first())
            }
        }
    }

    pub(super) fn progress(&self, packs: &[Pack]) -> Progress {
        Progress::of(packs.iter().flat_map(|pack| &pack.levels), self.session.results())
    }

    fn level_number(&self) -> Option<usize> {
        let is_shown = !self.is_replay() && self.session.editor().is_none();
        let round = Some(self.session.round()).filter(|_| is_shown)?;
        round.lesson().map(|lesson| lesson.number).or_else(|| series::shown_number(round.level()?))
    }

    /// The [title](Self::title), with the level's number.
    pub fn numbered_title(&self) -> String {
        names::numbered(self.level_number(), self.title())
    }

    /// The pack of the level in hand, for a screen that has room for it.
    pub fn pack_in_hand(&self) -> Option<PackInHand> {
        let current = self.session.round().level()?;
        let pack = series::pack_of(current)?;
        let button = |(number, level): (usize, &'static Level)| {
            let stars = level_stars(level, self.session.results());
            LevelButton {
                label: self
                    .level_number()
                    .map_or_else(|| names::level(level), |_| number.to_string()),
                description: say!(
                    "list",
                    one = numbered(level),
                    other = say!("stars", stars = stars)
                ),
                stars,
                is_current: level.id == current.id,
                action: play(level),
            }
        };
        Some(PackInHand {
            name: names::pack(pack),
            progress: self.progress(std::slice::from_ref(pack)),
            levels: (series::number(pack.levels.first()?)?..)
                .zip(&pack.levels)
                .map(button)
                .collect(),
        })
    }

    /// The move that the first lesson acts out until the player has made one. It is not help.
    pub fn demonstration(&self) -> Option<Move> {
        let (session, round) = (&self.session, self.session.round());
        let is_waiting = session.takes_moves() && round.game().played().is_empty();
        let lesson = round.level().filter(|level| level.id == Series::Campaign.first().id);
        let board = &lesson.filter(|_| is_waiting && session.hint().is_none())?.board;
        let block = board.ids().find(|&block| board.target(block).is_some())?;
        let way = way_towards(board, block, board.target(block)?);
        board.group(&Vec::from_iter(way.into_iter().map(|way| Step::new(block, way)))).pop()
    }
}
