//! One game from its deal to its win: what it is called, how it is counted, and its marks.

mod competing;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wiggleroom_core::save::Save;
use wiggleroom_core::tiles::{self, Goal, TileError};
use wiggleroom_core::{BlockId, Board, Counts, Dice, Game, Level, Metric, Move, Size, text};
use wiggleroom_solver::can_prove;

use crate::bookmark::Bookmark;
use crate::category::{Category, Mark};
use crate::clock::Clock;
use crate::coach::ToGo;
use crate::course::Lesson;
use crate::day::Day;
use crate::id::{Fingerprint, Id};
use crate::picture::Picture;
use crate::speed::attempt::Attempt;
use crate::speed::leg;
use crate::speed::trial::Discipline;
use crate::time::Moment;
use crate::{names, series, stars};

/// The one size at which a click moves a single tile, and a deal has its gap in the corner.
pub(crate) const EIGHT: Size = Size::new(3, 3);

/// Games that take each other's place: choosing one of them again takes up the latest.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Slot {
    /// A level, a daily puzzle, or the deals of one size.
    Category(Category),
    /// Any other puzzle.
    Puzzle(Fingerprint),
}

/// One way in which a game has been won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Win {
    pub(crate) steps: Fingerprint,
    pub(crate) milliseconds: u64,
}

/// What is stored of a game besides its save.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Provenance {
    pub(crate) id: Id,
    /// When it was begun here, and when the player last did something to it.
    pub(crate) dealt: Moment,
    pub(crate) played: Moment,
    /// The game that New or Restart put aside for it.
    pub(crate) replaces: Option<Id>,
    /// Whether the player had seen this deal before.
    pub(crate) repeat: bool,
    /// Its wins so far. A win can be taken back, but it is recorded only once.
    pub(crate) wins: Vec<Win>,
    /// Whether it was begun as a speed solve, so that giving it up is a DNF.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) speed: bool,
    /// The steps that its DNF has on record.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) given_up: Option<Fingerprint>,
    #[serde(default, rename = "event", skip_serializing_if = "Option::is_none")]
    pub(crate) attempt: Option<Attempt>,
}

/// The game that is being played.
#[derive(Clone, Debug)]
pub struct Round {
    /// Its `time` and `picture` are not kept up: see [`to_save`](Self::to_save).
    pub(crate) save: Save,
    pub(crate) provenance: Provenance,
    pub(crate) picture: Option<Picture>,
    pub(crate) clock: Clock,
    pub(crate) par: ToGo,
    pub(crate) lesson: Option<&'static Lesson>,
    pub(crate) bookmark: Option<Bookmark>,
}

impl Round {
    /// A game that has not been here before. A win in its history is not this player's to record.
    pub(crate) fn new(save: Save) -> Self {
        let mut whole = save.game.clone();
        whole.seek(usize::MAX);
        let win = whole.board().is_solved().then(|| Win {
            steps: Fingerprint::of(steps(whole.start(), whole.played()).as_bytes()),
            milliseconds: save.time.as_millis() as u64,
        });
        let (id, wins) = (Id::fresh(), win.into_iter().collect());
        let (dealt, played, replaces, repeat, speed, given_up, attempt) = Default::default();
        Self::resumed(
            save,
            Provenance { id, dealt, played, replaces, repeat, wins, speed, given_up, attempt },
        )
    }

    /// The same new game, as the first board of an attempt.
    pub(crate) fn in_attempt(self, attempt: Attempt) -> Self {
        Self::resumed(self.save, Provenance { attempt: Some(attempt), ..self.provenance })
    }

    pub(crate) fn resumed(mut save: Save, provenance: Provenance) -> Self {
        let picture = save.picture.take().map(|bytes| Picture::new(&bytes));
        let clock = Clock::stopped_at(save.time);
        let lesson = lesson_of(&save);
        let mut round =
            Self { save, provenance, picture, clock, par: ToGo::Thinking, lesson, bookmark: None };
        if let Some(level) = round.level() {
            round.par = ToGo::Exactly(level.par.moves);
        } else if lesson.is_some() {
            // The shortest way is nothing for a learner to aim at.
            round.par = ToGo::Unknown;
        } else if !tiles::is_solvable(round.game().start()) {
            round.par = ToGo::Impossible;
        } else if let Some(trial) = round.trial() {
            // Fewest moves is measured against the best way known, even where none is proved.
            let has_par = trial.discipline() == Discipline::FewestMoves;
            round.par = if has_par { ToGo::Thinking } else { ToGo::Unknown };
        } else if round.is_permutation() && !can_prove(round.game().start()) {
            // A large deal never gets its proof. Any other large puzzle may well have a short way.
            round.par = ToGo::Unknown;
        }
        round
    }

    /// The same puzzle from its start. A level's record is for finding the way, so each try is
    /// fair. A deal's is for speed at first sight, so what the player has seen is not forgotten.
    pub(crate) fn restarted(&self) -> Self {
        let mut save = self.save.clone();
        (save.game, save.time) = (Game::new(save.game.start().clone()), Duration::ZERO);
        save.assisted &= self.remembers_help();
        let mut again = Self { picture: self.picture.clone(), par: self.par, ..Self::new(save) };
        again.provenance.repeat = self.is_dealt() && (self.provenance.repeat || self.is_begun());
        again.bookmark = self.bookmark.clone().map(|kept| Bookmark { open: false, ..kept });
        again
    }

    /// Whether help still counts after a restart, as it does wherever the deal was to be unseen.
    pub(crate) fn remembers_help(&self) -> bool {
        self.is_dealt() || self.lesson.is_some_and(|lesson| !lesson.is_guided())
    }

    /// The game as its save holds it at this time, without the picture.
    pub(crate) fn to_save(&self, now: Duration) -> Save {
        let mut save = self.save.clone();
        save.time = self.clock.time(now);
        save
    }

    /// What tells this game from every other, of the same puzzle too.
    pub fn id(&self) -> &Id {
        &self.provenance.id
    }

    /// The start, the moves and the board.
    pub fn game(&self) -> &Game {
        &self.save.game
    }

    /// Whether a move has ever been made, even one that was taken back, or the clock has run.
    pub fn is_begun(&self) -> bool {
        !self.game().times().is_empty()
            || self.clock.has_run()
            || self.provenance.attempt.as_ref().is_some_and(Attempt::is_begun)
    }

    /// Whether the board is at its goal.
    pub fn is_won(&self) -> bool {
        self.game().board().is_solved()
    }

    /// What tells the moves played from any others.
    pub(crate) fn steps_played(&self) -> Fingerprint {
        Fingerprint::of(self.steps_through(self.game().played()).as_bytes())
    }

    /// Every step on every board, the undone ones too.
    pub(crate) fn history(&self) -> String {
        self.steps_through(self.game().played().iter().chain(self.game().undone()))
    }

    fn steps_through<'a>(&self, moves: impl IntoIterator<Item = &'a Move>) -> String {
        leg::history(self.earlier()) + &steps(self.game().start(), moves)
    }

    /// Why the game sets no best, if it does not.
    pub fn mark(&self) -> Option<Mark> {
        let is_other_ending = |first: &Win| !self.is_won() || first.steps != self.steps_played();
        let is_repeat =
            self.provenance.repeat || self.provenance.wins.first().is_some_and(is_other_ending);
        Mark::of(self.save.assisted, is_repeat)
    }

    /// The length of the shortest solution from the start, in [`metric`](Self::metric).
    pub fn par(&self) -> ToGo {
        self.par
    }

    /// What par, hints, solutions and the meter are counted in.
    pub fn metric(&self) -> Metric {
        self.game().start().default_metric()
    }

    /// How much has been played, in [`metric`](Self::metric).
    pub fn length(&self) -> u32 {
        self.counts().get(self.metric())
    }

    /// How much has been played, on all its boards.
    pub fn counts(&self) -> Counts {
        self.earlier().iter().fold(self.game().counts(), |mut counts, leg| {
            counts.steps = counts.steps.saturating_add(leg.steps);
            counts.moves = counts.moves.saturating_add(leg.moves);
            counts
        })
    }

    /// The picture on the tiles.
    pub fn picture(&self) -> Option<&Picture> {
        self.picture.as_ref()
    }

    /// The built-in level, if this is one. A save is not taken at its word on that.
    pub fn level(&self) -> Option<&'static Level> {
        Level::find(self.save.level.as_deref()?).filter(|level| &level.board == self.game().start())
    }

    /// The lesson, if this is one.
    pub fn lesson(&self) -> Option<&'static Lesson> {
        self.lesson
    }

    pub(crate) fn guided_lesson(&self) -> Option<&'static Lesson> {
        self.lesson.filter(|lesson| lesson.is_guided())
    }

    /// The built-in level that follows this one.
    pub(crate) fn next_level(&self) -> Option<&'static Level> {
        series::after(self.level()?).next()
    }

    /// What to call it. This is safe to print.
    pub fn title(&self) -> String {
        let start = self.game().start();
        match (self.day(), &self.save.title, self.level()) {
            _ if let Some(trial) = self.trial() => trial.name(),
            _ if let Some(lesson) = self.lesson => lesson.name(),
            (Some(day), ..) => day.title(),
            (_, Some(title), _) => text::printable(title),
            (.., Some(level)) => names::level(level),
            _ => names::untitled(start),
        }
    }

    /// The day, if this is a daily puzzle.
    pub fn day(&self) -> Option<Day> {
        Day::of_id(self.save.level.as_deref()?)
    }

    pub(crate) fn slot(&self) -> Slot {
        let start = self.game().start();
        let category = match &self.save.level {
            Some(id) if Level::find(id).is_some() => {
                self.level().map(|level| Category::Level(level.id.into()))
            }
            Some(id) if Lesson::find(id).is_some() => {
                self.lesson.map(|_| Category::Level(id.clone()))
            }
            Some(id) => (!Category::is_reserved(id)).then(|| Category::Level(id.clone())),
            None if let Some(trial) = self.trial() => Some(Category::Trial(trial)),
            None => self.is_dealt().then(|| Category::Deal(start.size(), Goal::of(start))),
        };
        category.map_or_else(|| Slot::Puzzle(Fingerprint::of_board(start)), Slot::Category)
    }

    /// What its result is compared with. A puzzle from elsewhere has nothing to be compared with,
    /// and nor has a deal that one move wins.
    pub fn category(&self) -> Option<Category> {
        let Slot::Category(category) = self.slot() else { return None };
        (!self.is_dealt() || !is_won_in_one(self.game().start())).then_some(category)
    }

    pub(crate) fn is_dealt(&self) -> bool {
        self.is_permutation() && self.save.seed.is_some() && self.save.level.is_none()
    }

    /// Whether it is a tile puzzle.
    pub fn has_tiles(&self) -> bool {
        self.game().start().has_tiles()
    }

    /// Whether it has each number once and one gap. Only such a game has deals and pictures.
    pub fn is_permutation(&self) -> bool {
        self.game().start().is_permutation()
    }

    /// Whether it is Eight, which is played and counted one tile at a time, but not for speed.
    pub(crate) fn is_eight(&self) -> bool {
        self.is_permutation() && self.game().start().size() == EIGHT && !self.provenance.speed
    }

    /// Whether one click slides a whole run of tiles. In Eight it moves only one.
    pub(crate) fn slides_runs(&self) -> bool {
        self.game().start().pushes_runs() && !self.is_eight()
    }

    /// The move that a click on this tile makes, where there is one gap.
    pub fn tile_move(&self, tile: BlockId) -> Option<Move> {
        let run = Move::run_to_gap(self.game().board(), tile)?;
        (self.slides_runs() || run.steps().len() == 1).then_some(run)
    }

    /// The stars for a win, where par is known. With help there is one.
    pub fn stars(&self) -> Option<u8> {
        let ToGo::Exactly(par) = self.par else { return None };
        let length = self.length();
        let stars = if self.save.assisted { 1 } else { stars::stars(length, par) };
        (self.is_won() && length > 0).then_some(stars)
    }
}

/// A save is not taken at its word that it is a lesson.
fn lesson_of(save: &Save) -> Option<&'static Lesson> {
    let lesson = Lesson::find(save.level.as_deref()?)?;
    let dealt = || deal_of(lesson.size, &Goal::Standard, save.seed?).ok();
    (lesson.position.clone().or_else(dealt)? == *save.game.start()).then_some(lesson)
}

/// The deal that a seed stands for. Eight begins with its gap in the corner; the other games have
/// it anywhere.
pub(crate) fn deal_of(size: Size, goal: &Goal, seed: u64) -> Result<Board, TileError> {
    let deal = if size == EIGHT { tiles::deal_with_gap_home } else { tiles::deal };
    deal(size, goal, &mut Dice::new(seed))
}

/// Every step of some moves, however they were gathered. What begins a game begins its text too.
pub(crate) fn steps<'a>(start: &Board, moves: impl IntoIterator<Item = &'a Move>) -> String {
    let mut text = String::new();
    for step in moves.into_iter().flat_map(Move::steps) {
        let block = &start[step.block];
        match (start.pushes_runs(), start.has_tiles()) {
            (true, _) => {}
            // Equal tiles share a label, but not the cell that they began in.
            (_, true) => text += &format!("{},{}", block.position().column, block.position().row),
            _ => text += block.label(),
        }
        text.push(step.direction.letter());
    }
    text
}

/// Whether one click solves a tile board. The clock starts with that click, and so reads nothing.
pub(crate) fn is_won_in_one(board: &Board) -> bool {
    let Some(gap) = board.gaps().next() else { return false };
    let astray = board.ids().filter(|&id| Some(board[id].position()) != board.target(id));
    let farthest = astray.max_by_key(|&id| board[id].position().distance(gap));
    farthest.and_then(|tile| Move::run_to_gap(board, tile)).is_some_and(|run| {
        let mut after = board.clone();
        run.apply(&mut after).is_ok() && after.is_solved()
    })
}
