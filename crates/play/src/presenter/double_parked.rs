//! How far the player has come in Double Parked.

use wiggleroom_core::Level;

use super::state::Presenter;
use crate::category::Category;
use crate::round::Slot;
use crate::series::{self, Series};

impl Presenter {
    /// The level that was last in hand or, if that was won, the next that is still to be won.
    pub(super) fn car_level(&self) -> &'static Level {
        let mut levels = Series::Cars.levels();
        let category = |level: &Level| Category::Level(level.id.into());
        let in_slot = |slot: &Slot| match slot {
            Slot::Category(Category::Level(id)) => levels.clone().find(|level| level.id == id),
            _ => None,
        };
        let round = self.session.round();
        let games = self.session.storage.games();
        let last = (in_slot(&round.slot()).zip(Some(round.is_won())))
            .or_else(|| games.iter().find_map(|game| in_slot(&game.slot).zip(Some(game.is_won))));
        if let Some((level, false)) = last {
            return level;
        }
        let is_unwon =
            |level: &&Level| self.session.results().scores(Some(&category(level))).is_empty();
        let later = last.into_iter().flat_map(|(level, _)| series::after(level));
        let unwon = later.chain(levels.clone()).find(is_unwon);
        unwon.or(levels.next()).expect("there are built-in levels")
    }
}
