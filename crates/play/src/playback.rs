//! Watching moves instead of making them: a solution, a review or a replay.

use std::rc::Rc;
use std::time::Duration;

use wiggleroom_core::{Counts, Game, Metric, Move};

use crate::coach::Review;
use crate::command::Event;
use crate::walkthrough::Walkthrough;

/// What is being watched.
#[derive(Clone, Debug)]
pub enum Show {
    /// A way from the player's position to the goal.
    Solution {
        /// Whether it is proved shortest.
        shortest: bool,
    },
    /// The player's own game, with the coach's notes.
    Review(Review),
    /// A game from the records, with this title, at its real pace.
    Replay(String),
}

/// A copy of a game whose cursor is moved for the player to watch.
#[derive(Clone, Debug)]
pub struct Playback {
    pub(crate) show: Show,
    pub(crate) game: Game,
    /// A relay's other boards: those before, at their ends, and those after, the next one last.
    before: Vec<Game>,
    after: Vec<Game>,
    /// The moves before this one are not part of the show.
    first: usize,
    /// How a solution is told.
    walkthrough: Option<Rc<Walkthrough>>,
    speed: f32,
    /// When the next move is due, while it runs.
    due: Option<Duration>,
}

impl Playback {
    /// The speeds to offer.
    pub(crate) const SPEEDS: [f32; 5] = [0.5, 1.0, 2.0, 4.0, 16.0];

    /// Shows the game's moves from number `first` on. It stands there until it is run.
    pub(crate) fn new(show: Show, mut game: Game, first: usize) -> Self {
        game.seek(first);
        let (before, after, walkthrough) = Default::default();
        Self { show, game, before, after, first, walkthrough, speed: 1.0, due: None }
    }

    /// Shows a way on from where a game stands, whose clock reads this time.
    pub(crate) fn solution(game: &Game, route: &[Move], shortest: bool, time: Duration) -> Self {
        let (start, first) = (game.board(), game.played().len());
        let walkthrough = Walkthrough::new(start.clone(), route, start.default_metric());
        let mut game = game.clone();
        let mut moves = walkthrough.moves().iter();
        if let Some(end) = moves.position(|one| game.play(one.clone(), time).is_err()) {
            // A route that passes through the goal ends there.
            game.seek(first);
            return Self::solution(&game, &walkthrough.moves()[..end], shortest, time);
        }
        let walkthrough = Some(walkthrough.into());
        Self { walkthrough, ..Self::new(Show::Solution { shortest }, game, first) }
    }

    /// The numbered moves and the chapters, in a solution.
    pub(crate) fn walkthrough(&self) -> Option<&Walkthrough> {
        self.walkthrough.as_deref()
    }

    /// Shows the games of a record, one after the other.
    pub(crate) fn replay(title: String, mut games: Vec<Game>) -> Option<Self> {
        games.iter_mut().for_each(|game| game.seek(0));
        games.reverse();
        let first = Self::new(Show::Replay(title), games.pop()?, 0);
        Some(Self { after: games, ..first })
    }

    /// What is being watched.
    pub fn show(&self) -> &Show {
        &self.show
    }

    /// How many of its moves have been shown.
    pub fn position(&self) -> usize {
        self.games().map(|game| game.played().len()).sum::<usize>() - self.first
    }

    /// How many moves it has.
    pub fn length(&self) -> usize {
        self.games().map(|game| game.times().len()).sum::<usize>() - self.first
    }

    fn games(&self) -> impl Iterator<Item = &Game> {
        self.before.iter().chain([&self.game]).chain(&self.after)
    }

    /// How much has been played up to the position on show, on all boards.
    pub(crate) fn counts(&self) -> Counts {
        self.before.iter().map(Game::counts).fold(self.game.counts(), |mut counts, more| {
            (counts.steps, counts.moves) = (counts.steps + more.steps, counts.moves + more.moves);
            counts
        })
    }

    /// The coach's notes, in a review.
    pub fn review(&self) -> Option<&Review> {
        if let Show::Review(review) = &self.show { Some(review) } else { None }
    }

    /// The game's title, in a replay.
    pub(crate) fn replayed(&self) -> Option<&str> {
        if let Show::Replay(title) = &self.show { Some(title) } else { None }
    }

    /// How much has been shown and how much there is, in the metric of the puzzle's par.
    pub(crate) fn progress(&self) -> (Metric, u32, u32) {
        let (start, shown) = (self.game.start(), &self.game.played()[self.first..]);
        let metric = start.default_metric();
        let length = |moves: &[Move]| start.count(moves).get(metric);
        let before: u32 = self.before.iter().map(|game| length(game.played())).sum();
        let after: u32 = self.after.iter().map(|game| length(game.undone())).sum();
        let all = length(&[shown, self.game.undone()].concat());
        (metric, before + length(shown), before + all + after)
    }

    /// Whether it moves on by itself.
    pub fn is_running(&self) -> bool {
        self.due.is_some()
    }

    /// Its multiple of the usual speed.
    pub(crate) fn speed(&self) -> f32 {
        self.speed
    }

    /// Whether the player may take over from the position on show.
    pub(crate) fn can_play_on(&self) -> bool {
        !matches!(self.show, Show::Replay(_)) && !self.game.board().is_solved()
    }

    /// What the clock showed at the position on show.
    pub(crate) fn time(&self) -> Duration {
        let on_this_board = self.game.times()[..self.game.played().len()].last();
        on_this_board.or_else(|| self.before.last()?.times().last()).copied().unwrap_or_default()
    }

    pub(crate) fn due(&self) -> Option<Duration> {
        self.due
    }

    pub(crate) fn run(&mut self, now: Duration) {
        self.due = self.wait().map(|wait| now.saturating_add(wait));
    }

    pub(crate) fn hold(&mut self) {
        self.due = None;
    }

    /// The wait that has begun changes pace too: in a replay it may be a long one.
    pub(crate) fn set_speed(&mut self, speed: f32, now: Duration) {
        if speed.is_finite() {
            let old = std::mem::replace(&mut self.speed, speed.clamp(0.1, 100.0));
            let stretch = f64::from(old) / f64::from(self.speed);
            self.due = self.due.map(|due| now + due.saturating_sub(now).mul_f64(stretch));
        }
    }

    /// Makes one move forwards or back; in a review, as many as lead to a position that has notes.
    pub(crate) fn step(&mut self, forwards: bool) -> Vec<Event> {
        self.hold();
        let mut made = Vec::new();
        while let Some(one) = if forwards { self.forward() } else { self.back() } {
            made.push(one);
            if self.review().is_none_or(|review| review.point_at(self.position()).is_some()) {
                break;
            }
        }
        made
    }

    pub(crate) fn seek(&mut self, position: usize) {
        while let Some(earlier) = self.before.pop() {
            self.game.seek(0);
            self.after.push(std::mem::replace(&mut self.game, earlier));
        }
        let mut cursor = self.first.saturating_add(position);
        self.game.seek(cursor);
        while self.go_to_next_board() {
            cursor -= self.before.last().map_or(0, |game| game.played().len());
            self.game.seek(cursor);
        }
    }

    /// A board gives way to the next with its last move, as it did in play.
    fn go_to_next_board(&mut self) -> bool {
        let Some(next) = self.after.pop_if(|_| self.game.undone().is_empty()) else { return false };
        self.before.push(std::mem::replace(&mut self.game, next));
        true
    }

    fn forward(&mut self) -> Option<Event> {
        let made = self.game.redo()?;
        Some(if self.go_to_next_board() { Event::Jumped } else { Event::Moved(made) })
    }

    fn back(&mut self) -> Option<Event> {
        let position = self.position().checked_sub(1)?;
        self.game.undo().map(Event::Moved).or_else(|| {
            self.seek(position);
            Some(Event::Jumped)
        })
    }

    /// Makes the next move if its time has come. A late call does not slow the pace.
    pub(crate) fn advance(&mut self, now: Duration) -> Option<Event> {
        let due = self.due.filter(|&due| due <= now)?;
        let made = self.forward();
        self.run(due);
        made
    }

    /// The time between the last move and the next, if there is one.
    fn wait(&self) -> Option<Duration> {
        let next = self.game.undone().first()?;
        let usual = match self.show {
            Show::Replay(_) if self.position() == 0 => Duration::from_millis(600),
            Show::Replay(_) => {
                self.game.times()[self.game.played().len()].saturating_sub(self.time())
            }
            _ if self.game.board().pushes_runs() => Duration::from_millis(260),
            _ => Duration::from_millis(320 + 80 * next.steps().len() as u64),
        };
        Some(usual.min(Duration::from_secs(86_400)).div_f64(self.speed.into()))
    }
}
