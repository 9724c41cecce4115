//! What takes a look through the records or the stored games. Each part is made when it is first
//! asked for, and kept until something that it shows may have changed.

use std::cell::OnceCell;
use std::rc::Rc;

use super::card::Section;
use super::home_screen::HomeScreen;
use super::win_card::WinCard;
use crate::coach::{Busy, ToGo};
use crate::day::Day;
use crate::session::Session;
use crate::streak::Streaks;

#[derive(Default)]
pub(super) struct Listed {
    pub(super) sections: OnceCell<Rc<[Section]>>,
    pub(super) home: OnceCell<Rc<HomeScreen>>,
    pub(super) win: OnceCell<Rc<WinCard>>,
    pub(super) streaks: OnceCell<Streaks>,
    /// What changes with nothing done by the player.
    made_with: Option<(Day, ToGo, Option<Busy>)>,
}

impl Listed {
    pub(super) fn forget(&mut self) {
        *self = Self { made_with: self.made_with, ..Self::default() };
    }

    pub(super) fn follow(&mut self, session: &Session) {
        let now = Some((session.today(), session.round().par(), session.busy()));
        if self.made_with != now {
            *self = Self { made_with: now, ..Self::default() };
        }
    }
}
