//! The life of a game: begun, put aside, taken up again and won. None is ever dropped for another.

use std::rc::Rc;
use std::time::Duration;

use wiggleroom_core::Size;
use wiggleroom_core::save::Save;
use wiggleroom_core::tiles::Goal;
use wiggleroom_solver::Family;

use super::Session;
use crate::category::{Category, Mark};
use crate::clock::Clock;
use crate::command::{Draft, Event, PictureChoice};
use crate::id::{Fingerprint, Id};
use crate::messages::Worded;
use crate::mode::Mode;
use crate::notice::{Notice, Tone};
use crate::picture::Picture;
use crate::recipe::Recipe;
use crate::record::Record;
use crate::round::{Round, Slot, Win};
use crate::say;
use crate::start::{Start, first_level, level_save};
use crate::storage::layout::Stored;
use crate::storage::{KeptGame, Storage};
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
            Start::Tiles(..) => {
                let fresh = Round::new(save);
                let slot = fresh.slot();
                if !self.take_up_latest(|game| game.slot == slot) {
                    self.begin(fresh, None);
                }
            }
            _ => self.arrive(save),
        }
        picture.into_iter().for_each(|picture| self.put_on(Some(picture)));
        Ok(())
    }

    /// Turns to the game that was last played, and to the draft if that was in hand after it.
    pub(super) fn resume(&mut self) {
        let games = self.games();
        let draft = self.storage.drafts().into_iter().next();
        if !games.iter().any(|game| self.take_up(&game.file)) {
            self.begin(Round::new(level_save(first_level())), None);
        }
        let played = games.first().map(|game| game.provenance.played);
        if let Some(draft) = draft.filter(|draft| Some(draft.edited()) > played) {
            self.open_editor(Draft::Stored(draft.file.clone()));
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
            self.mark_if_seen(&mut round);
            self.begin(round, None);
        }
    }

    /// Takes up the latest such game unless that is won, and says whether it did.
    fn take_up_latest(&mut self, is_such: impl Fn(&KeptGame) -> bool) -> bool {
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
            self.return_to_game();
            return true;
        }
        self.keep_game();
        let Some(mut round) = self.storage.load_game(file) else { return false };
        self.mark_if_seen(&mut round);
        self.begin(round, Some(file.clone()));
        true
    }

    /// A deal is timed at first sight. That is past if the player has, since this game of it was
    /// last played, played its start or its position in another.
    fn mark_if_seen(&self, round: &mut Round) {
        if !round.is_dealt() || round.is_won() {
            return;
        }
        let (id, played) = (round.id().clone(), round.provenance.played);
        let boards = [round.game().start(), round.game().board()].map(Fingerprint::of_board);
        for other in self.storage.games() {
            let is_later = other.provenance.id != id && other.provenance.played > played;
            if is_later && boards.contains(&other.puzzle) {
                round.save.assisted |= other.mark == Some(Mark::Helped);
                round.provenance.repeat |= other.is_begun;
            }
        }
        let scores = self.results().scores(None).iter().rev();
        round.provenance.repeat |= scores
            .take_while(|score| score.finished > played)
            .any(|score| score.puzzle == boards[0]);
    }

    /// Puts the game in hand aside, and turns to this one, which is in that file if in any.
    fn begin(&mut self, round: Round, file: Option<Stored>) {
        log::debug!("turning to {} ({})", round.title(), round.id());
        self.autosave.put_game_aside(&mut self.storage, &mut self.round, self.now);
        (self.round, self.autosave.game_file) = (round, file);
        self.hand.chosen = None;
        self.undone_games.clear();
        self.coaching.forget_route();
        self.return_to_game();
        self.keep_game();
        self.storage.tidy();
    }

    /// As [`begin`](Self::begin), so that Undo goes back to the game in hand.
    pub(super) fn replace_by(&mut self, mut round: Round) {
        round.provenance.replaces = Some(self.round.id().clone());
        self.begin(round, None);
    }

    pub(super) fn return_to_game(&mut self) {
        self.enter(Mode::Playing);
        self.autosave.note_played();
    }

    /// The game is written at once, since the player may not come back to it.
    pub(super) fn leave_game_for(&mut self, mode: Mode) {
        self.enter(mode);
        self.settle();
        self.keep_game();
    }

    pub(super) fn restart(&mut self) {
        let is_forgiven = self.round.save.assisted && !self.round.is_dealt();
        if self.round.is_begun() || is_forgiven {
            self.replace_by(self.round.restarted());
        } else {
            self.return_to_game();
        }
    }

    pub(super) fn start_another(&mut self) {
        if self.round.has_tiles() {
            self.deal(self.round.picture.clone());
        } else if let Some(level) = self.round.next_level() {
            let slot = Slot::Category(Category::Level(level.id.into()));
            if !self.take_up_latest(|game| game.slot == slot && game.is_begun) {
                self.replace_by(Round::new(level_save(level)));
            }
        } else {
            let par = self.round.par.length().unwrap_or(30).clamp(10, 100);
            self.coaching.make(Some(Recipe::made_to_measure(Family::Klotski, par, &mut self.dice)));
        }
    }

    /// A new deal like the tile game in hand, or else of Fifteen.
    fn deal(&mut self, picture: Option<Picture>) {
        let like = self.round.game().start();
        let tiles = match self.round.has_tiles() {
            true => Start::Tiles(like.size(), Goal::of(like)),
            false => Start::tiles(FIFTEEN),
        };
        if let Ok(save) = tiles.into_save(&mut self.dice) {
            self.replace_by(Round { picture, ..Round::new(save) });
        }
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
            || !self.round.has_tiles()
            || self.round.is_won()
        {
            self.deal(Some(picture));
        } else {
            self.put_on(Some(picture));
            self.return_to_game();
        }
    }

    fn put_on(&mut self, picture: Option<Picture>) {
        self.round.picture = picture;
        self.autosave.note_played();
    }

    /// A win that was taken back and made again is the same win, with the same time and record.
    pub(super) fn win(&mut self) {
        self.settle();
        let steps = self.round.steps_played();
        let earlier = self.round.provenance.wins.iter().find(|win| win.steps == steps);
        match earlier.map(|win| Duration::from_millis(win.milliseconds)) {
            Some(time) => self.round.clock = Clock::stopped_at(time),
            None => self.record_win(steps),
        }
        self.keep_game();
        self.events.push(Event::Won);
    }

    fn record_win(&mut self, steps: Fingerprint) {
        let (file, time) = (Storage::record_file(&self.round), self.time());
        // Another copy may have gone on with this very game, and won it first.
        self.storage.refresh();
        let won: Vec<_> = self.storage.wins_of(self.round.id()).map(|win| &win.file).collect();
        let is_recorded = won.contains(&&file);
        self.round.provenance.repeat |=
            self.round.provenance.wins.is_empty() && !won.is_empty() && !is_recorded;
        self.round.provenance.wins.push(Win { steps, milliseconds: time.as_millis() as u64 });
        if !is_recorded {
            self.storage.keep_record(&file, &Record::of(&self.round, time, Moment::now()));
        }
    }

    /// Whether the win on show beat an earlier best: in length on a level, in time on a deal.
    pub(crate) fn set_a_best(&self) -> bool {
        let (Some(category), file) = (self.round.category(), Storage::record_file(&self.round))
        else {
            return false;
        };
        let scores = self.results().scores(Some(&category));
        let Some(index) = scores.iter().rposition(|score| score.file == file) else { return false };
        let measure = |index: usize| match category {
            Category::Level(_) => scores[index].fair_length().map(u128::from),
            Category::Deal(..) => scores[index].fair_time().map(|time| time.as_millis()),
        };
        measure(index)
            .zip((0..index).filter_map(measure).min())
            .is_some_and(|(own, best)| own < best)
    }

    pub(super) fn is_in_hand(&self, file: &Stored) -> bool {
        let draft = self.autosave.draft_file.as_ref().filter(|_| self.editor().is_some());
        [self.autosave.game_file.as_ref(), draft].contains(&Some(file))
    }
}
