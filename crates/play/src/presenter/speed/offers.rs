//! The events to choose from.

use crate::category::Category;
use crate::command::Command;
use crate::presenter::action::Action;
use crate::presenter::state::Presenter;
use crate::round::Slot;
use crate::settings::Setting;
use crate::speed::trial::{Discipline, Trial};
use crate::{names, say};

/// An event, as the sheet offers it.
#[derive(Clone, Debug)]
pub struct Offer {
    /// What its discipline is called.
    pub name: String,
    /// A line on how it is played.
    pub about: String,
    /// The player's best, and whether one is in progress.
    pub figures: Vec<String>,
    /// Whether it is the game in hand.
    pub is_current: bool,
    /// What choosing it does.
    pub action: Action,
}

impl Presenter {
    /// The side that events are offered on: the one chosen, or else that of the game in hand.
    pub fn offered_side(&self) -> usize {
        let in_hand = || self.trial_in_hand().map_or(4, |trial| trial.size().width);
        let side = self.session.offered_side.unwrap_or_else(in_hand);
        Trial::new(Discipline::Single, side).size().width
    }

    /// The length of marathon to offer first: that of the game in hand, if it is one.
    pub fn offered_boards(&self) -> usize {
        match self.session.round().trial().map(Trial::discipline) {
            Some(Discipline::Marathon(boards)) => boards,
            _ => 5,
        }
    }

    /// A discipline, on boards of the [side on offer](Self::offered_side).
    pub fn offer(&self, discipline: Discipline) -> Offer {
        let (session, trial) = (&self.session, Trial::new(discipline, self.offered_side()));
        let (size, count) = (names::size(trial.size()), trial.boards());
        let (name, about) = match discipline {
            Discipline::Single => (say!("speed-single"), say!("speed-single-about")),
            Discipline::Relay => (say!("speed-relay"), say!("speed-relay-about", size = size)),
            Discipline::Marathon(_) => {
                (say!("speed-marathon"), say!("speed-marathon-about", count = count))
            }
            Discipline::Blindfold => (say!("speed-blindfold"), say!("speed-blindfold-about")),
            Discipline::FewestMoves => (say!("speed-fewest"), say!("speed-fewest-about")),
        };
        let category = Category::of(trial);
        let best = session.results().stats(&category).averages[0].best;
        let best = best.map(|best| say!("card-best", best = best.result()));
        let slot = Slot::Category(category);
        let latest = session.storage.games().into_iter().find(|game| game.slot == slot);
        let is_waiting = latest.is_some_and(|game| game.is_in_progress());
        Offer {
            name,
            about,
            figures: best.into_iter().chain(is_waiting.then(|| say!("card-in-progress"))).collect(),
            is_current: session.settings().speed_figures && self.trial_in_hand() == Some(trial),
            action: Command::Compete(trial).into(),
        }
    }

    /// What turns speed solving off, while it is on.
    pub fn leave_speed(&self) -> Option<Action> {
        let is_on = self.session.settings().speed_figures;
        is_on.then(|| Command::Set(Setting::SpeedFigures, false).into())
    }
}
