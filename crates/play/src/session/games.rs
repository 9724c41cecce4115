//! The life of a game: begun, put aside and taken up again. None is ever dropped for another.

use std::rc::Rc;

use wiggleroom_core::Size;
use wiggleroom_core::save::Save;
use wiggleroom_core::tiles::Goal;
use wiggleroom_solver::Family;

use super::Session;
use crate::category::Category;
use crate::command::{Draft, PictureChoice};
use crate::day::Day;
use crate::first_sight::mark_if_seen;
use crate::id::{Fingerprint, Id};
use crate::messages::Worded;
use crate::mode::Mode;
use crate::notice::{Notice, Tone};
use crate::picture::Picture;
use crate::recipe::{Recipe, max_par};
use crate::round::{Round, Slot};
use crate::say;
use crate::settings::Setting;
use crate::start::{Start, first_level, level_save, reading_note};
use crate::storage::KeptGame;
use crate::storage::layout::Stored;
use crate::time::Moment;

const FIFTEEN: Size = Size::new(4, 4);

impl Session {
    pub(super) fn start(&mut self, start: Start) -> Result<(), Notice> {
        let refusal = |cause| Tone::Refusal.says(say!("cannot-start", cause = cause));
        let save =
            start.clone().into_save(&mut self.dice).map_err(|error| refusal(error.worded()))?;
        // A picture stays on from one tile game to the next.
        let picture = self.round.picture.clone().filter(|_| matches!(start, Start::Tiles(..)));
        match start {
            Start::Resume => self.resume(),
            Start::Tiles(..) | Start::Lesson(_) => {
                let fresh = Round::new(save);
                let slot = fresh.slot();
                if !self.take_up_latest(|game| game.slot == slot) {
                    self.begin(fresh, None);
                }
            }
            Start::Noted(_, note) => {
                self.arrive(save);
                self.notify(reading_note(note));
            }
            _ => self.arrive(save),
        }
        picture.into_iter().for_each(|picture| self.put_on(Some(picture)));
        Ok(())
    }

    /// Turns to the game that was last played, and to the draft if that was in hand after it. With
    /// neither, this is a first start.
    pub(super) fn resume(&mut self) {
        let games = self.games();
        let draft = self.storage.drafts().into_iter().next();
        if games.is_empty() && draft.is_none() {
            return self.enter(Mode::Home);
        }
        if !games.iter().any(|game| self.take_up(&game.file)) {
            self.begin(Round::new(level_save(first_level())), None);
        }
        // A speed solver's clock waits until the hands are ready.
        if self.round.is_at_stake() {
            self.enter(Mode::Paused);
        }
        let played = games.first().map(|game| game.provenance.played);
        if let Some(draft) = draft.filter(|draft| Some(draft.edited()) > played) {
            self.open_editor(Draft::Stored(draft.file.clone()));
        }
    }

    /// A puzzle that is in progress need not be made again.
    pub(super) fn turn_to_daily(&mut self, day: Day) {
        let slot = Slot::Category(Category::Level(day.id()));
        if !self.take_up_latest(|game| game.slot == slot) {
            self.make(Recipe::daily(day));
        }
    }

    /// Every stored game as it is now, the one in hand too, the last played first.
    fn games(&mut self) -> Vec<Rc<KeptGame>> {
        self.keep_game();
        self.storage.refresh_work();
        self.storage.games()
    }

    /// Turns to a game that was named or brought. With no moves it stands for the game of that
    /// puzzle that is in progress; with moves, for the one that has just those.
    pub(super) fn arrive(&mut self, save: Save) {
        let mut round = Round::new(save);
        let (slot, puzzle) = (round.slot(), Fingerprint::of_board(round.game().start()));
        if let Some(picture) = round.picture() {
            self.storage.keep_picture(picture, false);
        }
        let is_here = if round.is_begun() || round.save.assisted {
            let is_same = |game: &&Rc<KeptGame>| game.slot == slot && game.is_same_as(&round);
            self.games().iter().find(is_same).is_some_and(|game| self.take_up(&game.file))
        } else {
            self.take_up_latest(|game| game.slot == slot && game.puzzle == puzzle)
        };
        if is_here {
            round.picture.into_iter().for_each(|picture| self.put_on(Some(picture)));
        } else {
            mark_if_seen(&mut round, &mut self.storage);
            self.begin(round, None);
        }
    }

    /// Takes up the latest such game unless that is won, and says whether it did.
    pub(super) fn take_up_latest(&mut self, is_such: impl Fn(&KeptGame) -> bool) -> bool {
        let latest = self.games().into_iter().find(|game| is_such(game));
        latest.is_some_and(|game| !game.is_won && self.take_up(&game.file))
    }

    /// A game that goes on meanwhile, here or in another copy, has moved to another file.
    pub(super) fn take_up_listed(&mut self, id: &Id, file: &Stored) {
        let is_there = self.games().iter().any(|game| game.file == *file);
        let moved = match id == self.round.id() {
            true => self.autosave.game_file.as_ref(),
            false => self.storage.file_of(id),
        };
        let file = if is_there { Some(file) } else { moved }.cloned();
        if !file.is_some_and(|file| self.take_up(&file)) {
            self.notify(Tone::Refusal.says(say!("game-is-gone")));
        }
    }

    /// Says whether the game could be read.
    pub(super) fn take_up(&mut self, file: &Stored) -> bool {
        if self.autosave.game_file.as_ref() == Some(file) {
            self.come_back();
            return true;
        }
        self.keep_game();
        let Some(mut round) = self.storage.load_game(file) else { return false };
        mark_if_seen(&mut round, &mut self.storage);
        self.begin(round, Some(file.clone()));
        self.reopen_solution();
        true
    }

    /// Puts the game in hand aside, and turns to this one, which is in that file if in any.
    pub(super) fn begin(&mut self, round: Round, file: Option<Stored>) {
        log::debug!("turning to {} ({})", round.title(), round.id());
        self.autosave.put_game_aside(&mut self.storage, &mut self.round, self.now);
        (self.round, self.autosave.game_file) = (round, file);
        (self.hand.chosen, self.offered_side) = (None, None);
        if self.round.trial().is_some() && !self.settings.speed_figures {
            self.set(Setting::SpeedFigures, true);
        }
        self.undone_games.clear();
        self.coaching.forget_route();
        self.return_to_game();
        self.keep_game();
        self.storage.tidy();
    }

    /// As [`begin`](Self::begin), so that Undo goes back to the game in hand. That is given up,
    /// if it is a speed solve.
    pub(super) fn replace_by(&mut self, mut round: Round) {
        self.give_up();
        round.provenance.replaces = Some(self.round.id().clone());
        self.begin(round, None);
    }

    pub(super) fn return_to_game(&mut self) {
        if self.round.provenance.dealt == Moment::default() {
            self.round.provenance.dealt = self.storage.next_moment();
        }
        // A meter that was switched on elsewhere would give a waiting speed solve up.
        if self.settings.meter && self.round.is_at_stake() {
            self.set(Setting::Meter, false);
        }
        self.enter(Mode::Playing);
        self.autosave.note_played();
    }

    /// While the game was hidden here, another copy may have gone on with it.
    pub(super) fn come_back(&mut self) {
        self.storage.refresh_work();
        mark_if_seen(&mut self.round, &mut self.storage);
        self.return_to_game();
    }

    /// The game is written at once, since the player may not come back to it.
    pub(super) fn leave_game_for(&mut self, mode: Mode) {
        self.enter(mode);
        self.settle();
        self.keep_game();
    }

    pub(super) fn restart(&mut self) {
        let is_forgiven = self.round.save.assisted && !self.round.remembers_help();
        if !self.round.is_begun() && !is_forgiven {
            self.return_to_game();
        } else if !self.rewind() {
            self.replace_by(self.restarted());
        }
    }

    pub(super) fn start_another(&mut self) {
        if let Some(trial) = self.round.trial() {
            self.compete_again(trial);
        } else if self.round.has_tiles() {
            self.deal(self.round.picture.clone())
                .into_iter()
                .for_each(|deal| self.replace_by(deal));
        } else if let Some(level) = self.round.next_level() {
            let slot = Slot::Category(Category::Level(level.id.into()));
            let is_begun = self
                .games()
                .iter()
                .find(|game| game.slot == slot)
                .is_some_and(|game| game.is_begun);
            if !(is_begun && self.take_up_latest(|game| game.slot == slot)) {
                self.replace_by(Round::new(level_save(level)));
            }
        } else {
            let has_cars = self.round.game().start().is_rush_hour();
            let family = if has_cars { Family::RushHour } else { Family::Klotski };
            let most = max_par(family).map_or(100, |most| most.min(100));
            let par = self.round.par.length().unwrap_or(30).clamp(10, most);
            self.coaching.make(Some(Recipe::made_to_measure(family, par, &mut self.dice)));
        }
    }

    /// A new deal like the game in hand, if that has deals, or else of Fifteen.
    fn deal(&mut self, picture: Option<Picture>) -> Option<Round> {
        let like = self.round.game().start();
        let tiles = match self.round.is_permutation() {
            true => Start::Tiles(like.size(), Goal::of(like)),
            false => Start::tiles(FIFTEEN),
        };
        Some(Round { picture, ..Round::new(tiles.into_save(&mut self.dice).ok()?) })
    }

    /// A picture needs tiles that are still to be sorted, and gets a new deal where there are none.
    pub(super) fn choose_picture(&mut self, choice: PictureChoice) {
        let (picture, is_photo) = match &choice {
            PictureChoice::None => return self.put_on(None),
            PictureChoice::BuiltIn(bytes) => (Picture::new(bytes), false),
            PictureChoice::Photo(bytes) => (Picture::new(bytes), true),
            PictureChoice::Deal(bytes) => {
                (self.storage.photo().unwrap_or_else(|| Picture::new(bytes)), false)
            }
        };
        self.storage.keep_picture(&picture, is_photo);
        if matches!(choice, PictureChoice::Deal(_))
            || !self.round.is_permutation()
            || self.round.is_won()
        {
            // Turning to a picture gives no speed solve up.
            let is_competing = self.round.trial().is_some() || self.round.is_at_stake();
            match self.deal(Some(picture)) {
                Some(deal) if is_competing => self.begin(deal, None),
                deal => deal.into_iter().for_each(|deal| self.replace_by(deal)),
            }
        } else {
            self.put_on(Some(picture));
            self.return_to_game();
        }
    }

    fn put_on(&mut self, picture: Option<Picture>) {
        self.round.picture = picture;
        self.autosave.note_played();
    }

    pub(super) fn is_in_hand(&self, file: &Stored) -> bool {
        let draft = self.autosave.draft_file.as_ref().filter(|_| self.editor().is_some());
        [self.autosave.game_file.as_ref(), draft].contains(&Some(file))
    }
}
