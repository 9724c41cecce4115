//! Speed solving: beginning a trial, going from board to board, and giving up.

use wiggleroom_art::Colouring;
use wiggleroom_core::Dice;
use wiggleroom_core::save::Save;

use super::Session;
use crate::category::Category;
use crate::coach::ToGo;
use crate::id::next_seed;
use crate::mode::Mode;
use crate::record::Record;
use crate::round::{Round, Slot};
use crate::settings::Setting;
use crate::speed::attempt::Attempt;
use crate::speed::leg::Leg;
use crate::speed::stages::Layering;
use crate::speed::trial::{Discipline, Trial};
use crate::start::Start;
use crate::storage::Storage;

/// The board of an attempt that is next to be solved.
fn next_board(attempt: &Attempt) -> Save {
    let board = attempt.earlier.len();
    let mut dice = Dice::new(attempt.seed.wrapping_add(board as u64));
    let deal = Start::tiles(attempt.trial.size_of(board)).into_save(&mut dice);
    deal.expect("a trial has only sizes that can be played")
}

fn first_round(trial: Trial, seed: u64) -> Round {
    let attempt = Attempt::new(trial, seed);
    Round::new(next_board(&attempt)).in_attempt(attempt)
}

impl Session {
    /// Turns to a trial where it was left, since turning away from one does not give it up.
    pub(super) fn compete(&mut self, trial: Trial) {
        self.set(Setting::SpeedFigures, true);
        self.set(Setting::Meter, false);
        let slot = Slot::Category(Category::of(trial));
        if trial.discipline() == Discipline::Single {
            self.turn_to_single(trial);
        } else if !self.take_up_latest(|game| game.slot == slot) {
            let round = first_round(trial, next_seed(&mut self.dice));
            self.begin(round, None);
        }
    }

    fn turn_to_single(&mut self, like: Trial) {
        self.start(Start::tiles(like.size())).unwrap_or_else(|why| self.notify(why));
    }

    /// A trial is nothing without speed solving, so it is put aside for a plain deal.
    pub(super) fn set(&mut self, setting: Setting, is_on: bool) {
        self.settings = setting.set(self.settings, is_on);
        self.storage.change_settings(|stored| setting.set(stored, is_on));
        if let Some(trial) = self.round.trial().filter(|_| !self.settings.speed_figures) {
            self.turn_to_single(trial);
        }
    }

    /// Another go at the trial in hand, on new boards.
    pub(super) fn compete_again(&mut self, trial: Trial) {
        let round = first_round(trial, next_seed(&mut self.dice));
        self.replace_by(Round { picture: self.round.picture.clone(), ..round });
    }

    /// The game in hand from its start, which in a trial is the start of its first board.
    pub(super) fn restarted(&self) -> Round {
        let mut again = self.round.restarted();
        let Some(attempt) = &self.round.provenance.attempt else { return again };
        let first = first_round(attempt.trial, attempt.seed);
        (again.save.game, again.save.seed) = (first.save.game, first.save.seed);
        again.provenance.attempt = first.provenance.attempt;
        again
    }

    /// Where any move may be taken back, so may all of them. Says whether they were.
    pub(super) fn rewind(&mut self) -> bool {
        let may_rewind = self.round.is(Discipline::FewestMoves) && self.round.is_at_stake();
        if may_rewind {
            self.round.save.game.seek(0);
            self.coaching.forget_route();
            self.return_to_game();
        }
        may_rewind
    }

    /// Shows the best way on a copy of the game, which is no fair test from the start.
    pub(super) fn show_optimum(&mut self) {
        let mut copy = self.restarted();
        copy.save.assisted = true;
        self.replace_by(copy);
        self.coaching.wish_for_solution();
    }

    /// Whether what is being watched was begun by [`show_optimum`](Self::show_optimum).
    pub(super) fn shows_optimum(&self) -> bool {
        let round = &self.round;
        let is_copy = round.is(Discipline::FewestMoves) && round.save.assisted && !round.is_begun();
        is_copy && round.provenance.replaces.is_some() && self.playback().is_some()
    }

    pub(super) fn uncover(&mut self) {
        if self.meter().is_some() {
            self.mark_helped();
        }
        // Another copy may have shown this very board already.
        self.storage.refresh_work();
        let (id, games) = (self.round.id(), self.storage.games());
        let is_seen = games.iter().any(|game| game.provenance.id == *id && game.is_begun);
        self.round.provenance.repeat |= is_seen;
        self.round.provenance.attempt.iter_mut().for_each(|attempt| attempt.uncovered = true);
        self.return_to_game();
    }

    /// Follows a solved board with the trial's next, on the same clock. Says whether there is one.
    pub(super) fn deal_next_board(&mut self) -> bool {
        let (time, round) = (self.time(), &mut self.round);
        let attempt = round.provenance.attempt.as_mut();
        let Some(attempt) = attempt.filter(|attempt| !attempt.is_on_last_board()) else {
            return false;
        };
        attempt.earlier.push(Leg::of(&round.save.game, &attempt.earlier, time));
        let next = next_board(attempt);
        (round.save.game, round.save.seed, round.par) = (next.game, next.seed, ToGo::Unknown);
        self.hand.chosen = None;
        self.coaching.forget_route();
        self.enter(Mode::Playing);
        self.settle();
        true
    }

    /// Records a DNF, if the game in hand is a speed solve that is under way. It can be played on,
    /// but as a repeat: the DNF stands.
    pub(super) fn give_up(&mut self) {
        if !self.round.is_at_stake() {
            return;
        }
        self.storage.refresh();
        // Another copy may have finished this very game, or given it up.
        if self.storage.wins_of(self.round.id()).next().is_none() {
            let record = Record::of(&self.round, self.time(), self.moment()).given_up();
            self.storage.keep_record(&Storage::dnf_file(&self.round), &record);
            self.round.provenance.given_up = Some(self.round.steps_played());
        }
        self.round.provenance.repeat = true;
        self.autosave.note_played();
    }

    /// A deal is a speed solve if speed solving is on when it is begun, whatever is switched later.
    pub(super) fn follow_speed(&mut self) {
        let is_on = self.settings.speed_figures;
        if !self.round.is_begun() {
            self.round.provenance.speed = is_on && self.round.is_dealt();
        }
        if is_on {
            let is_fringe = self.settings.colouring == Colouring::Fringe;
            let layering = if is_fringe { Layering::Fringe } else { Layering::Rows };
            self.splits.follow(&self.round, layering, &mut self.storage);
        } else {
            self.splits.forget_game();
        }
    }
}
