//! A player, and a worker that answers when the test says so.

use std::cell::Cell as Shared;
use std::ops::Deref;
use std::rc::Rc;
use std::time::Duration;

use wiggleroom_core::tiles::Goal;
use wiggleroom_core::{BlockId, Dice, Direction, Level, Move, Size, text};
use wiggleroom_play::presenter::{Card, Platform, Request, Sheet, Tab};
use wiggleroom_play::worker::{Job, JobRunner, Reply, Worker};
use wiggleroom_play::{
    Action, Category, Command, Draft, Event, Found, Hint, Memory, Moment, Presenter, Score,
    Session, Setting, Start, Stats, Store, Tone,
};
use wiggleroom_solver::Monitor;

use crate::boards::game_of;

/// Does each job when its reply is asked for, unless it is held back.
#[derive(Default)]
struct Obedient {
    runner: JobRunner,
    job: Option<(Job, Monitor)>,
    /// How many more replies it may give. With nothing, any number.
    allowed: Rc<Shared<Option<u32>>>,
    is_broken: Rc<Shared<bool>>,
    time_limit: Rc<Shared<Option<u64>>>,
}

impl Worker for Obedient {
    fn begin(&mut self, job: Job) {
        assert!(self.job.is_none(), "a worker has one job at a time");
        let json = serde_json::to_value(&job).unwrap();
        self.time_limit.set(json["Solve"]["time_each"]["secs"].as_u64());
        // A browser's worker gets its jobs as JSON.
        let job = serde_json::from_str(&serde_json::to_string(&job).unwrap()).unwrap();
        self.job = Some((job, Monitor::default()));
    }

    fn hurry(&mut self) {
        self.job.iter().for_each(|(_, monitor)| monitor.cancel());
    }

    fn reply(&mut self) -> Option<Reply> {
        if self.is_broken.get() {
            return self.job.take().map(|_| Reply::failed());
        }
        let (job, monitor) = self.job.take_if(|_| self.allowed.get() != Some(0))?;
        self.allowed.set(self.allowed.get().map(|replies| replies - 1));
        Some(self.runner.run(&job, &monitor))
    }
}

pub(crate) fn level(id: &str) -> Start {
    Start::Level(Level::find(id).unwrap())
}

pub(crate) fn puzzle(text: &str) -> Start {
    Start::Game(Found::read(text.as_bytes()).unwrap().save)
}

pub(crate) fn deal(width: usize, height: usize, seed: u64) -> Start {
    Start::Deal { size: Size::new(width, height), goal: Goal::Standard, seed }
}

pub(crate) struct Player {
    pub(crate) presenter: Presenter,
    pub(crate) now: Duration,
    pub(crate) events: Vec<Event>,
    /// Every notice that has been on show, and its tone.
    pub(crate) read: Vec<(Tone, String)>,
    allowed: Rc<Shared<Option<u32>>>,
    /// While this is set, every job fails.
    pub(crate) is_broken: Rc<Shared<bool>>,
    /// The whole seconds that the last search was given.
    pub(crate) time_limit: Rc<Shared<Option<u64>>>,
}

impl Deref for Player {
    type Target = Session;

    fn deref(&self) -> &Session {
        self.presenter.session()
    }
}

impl Player {
    pub(crate) fn new(start: Start) -> Self {
        Self::on(Memory::default(), start)
    }

    pub(crate) fn on(store: impl Store + 'static, start: Start) -> Self {
        Self::with_replies(store, start, None, None)
    }

    /// A player whose calendar begins at this moment.
    pub(crate) fn dated(store: &Memory, epoch: Moment) -> Self {
        Self::with_replies(store.clone(), Start::Resume, None, Some(epoch))
    }

    /// A player whose worker says nothing until it is [let](Self::let_reply).
    pub(crate) fn kept_waiting(start: Start) -> Self {
        Self::with_replies(Memory::default(), start, Some(0), None)
    }

    fn with_replies(
        store: impl Store + 'static,
        start: Start,
        replies: Option<u32>,
        epoch: Option<Moment>,
    ) -> Self {
        let allowed = Rc::new(Shared::new(replies));
        let worker = Obedient { allowed: Rc::clone(&allowed), ..Obedient::default() };
        let (is_broken, time_limit) = (Rc::clone(&worker.is_broken), Rc::clone(&worker.time_limit));
        let session = Session::new(Box::new(store), Box::new(worker), start).seeded(1);
        let session = epoch.into_iter().fold(session, Session::dated);
        let platform = Platform::Page("https://example.org/".into());
        let presenter = Presenter::new(session, platform, Duration::ZERO);
        let (now, events, read) = Default::default();
        let mut player = Self { presenter, now, events, read, allowed, is_broken, time_limit };
        player.wait(0);
        player
    }

    pub(crate) fn let_reply(&mut self, replies: u32) {
        self.allowed.set(Some(replies));
        for _ in 0..=replies {
            self.wait(0);
        }
        self.allowed.set(Some(0));
    }

    /// Lets milliseconds pass, and says how soon the session wants the next tick.
    pub(crate) fn wait(&mut self, milliseconds: u64) -> Option<Duration> {
        self.now += Duration::from_millis(milliseconds);
        self.presenter.set_time(self.now);
        let next = self.presenter.tick();
        self.events.extend(self.presenter.take_events());
        while let Some(notice) = self.presenter.notice() {
            self.read.push((notice.tone(), notice.text().into()));
            self.presenter.act(Action::Dismiss);
        }
        next
    }

    pub(crate) fn does(&mut self, action: impl Into<Action>) {
        self.presenter.act(action);
        self.wait(0);
    }

    pub(crate) fn quit(mut self) -> Vec<String> {
        self.presenter.set_time(self.now);
        self.presenter.close();
        self.wait(0);
        self.notices()
    }

    /// Does something that gives the platform a text: a file to save, or something to copy.
    pub(crate) fn sends(&mut self, action: Action) -> String {
        self.does(action);
        match self.presenter.take_requests().pop() {
            Some(Request::Save(file)) => file.text,
            Some(Request::Copy(text)) => text,
            other => panic!("{other:?} holds no text"),
        }
    }

    pub(crate) fn cards(&mut self, tab: Tab) -> Vec<Card> {
        self.does(Action::Show(Sheet::Picker(tab)));
        let cards = self.presenter.sections().iter().flat_map(|part| part.cards.clone()).collect();
        self.does(Action::CloseSheet);
        cards
    }

    /// Keeps the board on show among the player's levels.
    pub(crate) fn keep_level(&mut self, name: &str) {
        self.does(Command::OpenEditor(Draft::Of(self.board().clone())));
        self.does(Command::KeepDraft(name.into()));
        self.does(Command::Return);
    }

    pub(crate) fn records(&self) -> &[Rc<Score>] {
        self.results().scores(None)
    }

    /// The results of a level's id, or of a size with the standard goal.
    pub(crate) fn stats(&self, name: &str) -> &Stats {
        let deal = name.parse().map(|size| Category::Deal(size, Goal::Standard));
        self.results().stats(&deal.unwrap_or(Category::Level(name.into())))
    }

    /// Wins by a shortest way, in this time.
    pub(crate) fn win(&mut self, milliseconds: u64) {
        let solution = self.solution();
        self.make(&solution[0]);
        self.wait(milliseconds);
        solution[1..].iter().for_each(|one| self.make(one));
        assert!(self.round().is_won());
    }

    pub(crate) fn block(&self, label: &str) -> BlockId {
        self.board().find(label).unwrap()
    }

    pub(crate) fn click(&mut self, label: &str, direction: Direction) {
        self.does(Command::Click(self.block(label), direction));
    }

    /// Presses the arrow key of each letter.
    pub(crate) fn keys(&mut self, letters: &str) {
        for letter in letters.chars() {
            self.does(Command::Arrow(Direction::from_letter(letter).unwrap()));
        }
    }

    /// Makes a move with as few clicks as it takes.
    pub(crate) fn make(&mut self, one: &Move) {
        let skipped = if self.board().pushes_runs() { one.steps().len() - 1 } else { 0 };
        for step in &one.steps()[skipped..] {
            self.does(Command::Click(step.block, step.direction));
        }
    }

    /// Makes random moves, and takes back any that wins.
    pub(crate) fn wander(&mut self, moves: usize, dice: &mut Dice) {
        for _ in 0..moves {
            let all = self.board().ids().flat_map(|id| Direction::ALL.map(|way| (id, way)));
            let free: Vec<_> = all.filter(|&(id, way)| self.board().can_step(id, way)).collect();
            let (block, direction) = free[dice.below(free.len())];
            self.does(Command::Click(block, direction));
            if self.round().is_won() {
                self.does(Command::Undo);
            }
        }
    }

    pub(crate) fn full_hint(&mut self) -> Move {
        self.does(Command::Hint);
        self.does(Command::Hint);
        match self.hint() {
            Some(Hint::Way(way)) => way,
            other => panic!("{other:?} is no full hint for\n{}", self.board()),
        }
    }

    /// The moves of a solution, found in a game of its own so that this one has had no help.
    pub(crate) fn solution(&self) -> Vec<Move> {
        let mut coach = Self::new(game_of(self.board().clone()));
        coach.does(Command::ShowSolution);
        coach.shown().undone().to_vec()
    }

    pub(crate) fn turn_on(&mut self, setting: Setting) {
        self.does(Command::Set(setting, true));
    }

    pub(crate) fn position(&self) -> String {
        text::position(self.board())
    }

    pub(crate) fn moves(&self) -> u32 {
        self.shown().counts().moves
    }

    /// The notices that did not fade.
    pub(crate) fn notices(&self) -> Vec<String> {
        let standing =
            self.read.iter().filter(|(tone, _)| !matches!(tone, Tone::News | Tone::Undoable));
        standing.map(|(_, text)| text.clone()).collect()
    }

    pub(crate) fn was_told(&self, words: &str) -> bool {
        self.read.iter().any(|(_, text)| text.contains(words))
    }
}

/// Another store with the same files.
pub(crate) fn copy_of(store: &Memory) -> Memory {
    let copy = Memory::default();
    let folders = ["games", "drafts", "records", "levels", "pictures"];
    let names = folders.into_iter().flat_map(|folder| store.list(folder).unwrap());
    for name in names.chain(["game.xml", "settings.json", "photo.json"].map(String::from)) {
        if let Some(bytes) = store.read(&name).unwrap() {
            copy.write(&name, &String::from_utf8(bytes).unwrap()).unwrap();
        }
    }
    copy
}
