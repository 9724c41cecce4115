//! A player, and a worker that answers when the test says so.

use std::cell::Cell as Shared;
use std::ops::Deref;
use std::rc::Rc;
use std::time::Duration;

use wiggleroom_core::tiles::Goal;
use wiggleroom_core::{BlockId, Dice, Direction, Kind, Level, Move, Size, text};
use wiggleroom_play::worker::{Desk, Job, Reply, Worker};
use wiggleroom_play::{Command, Event, Hint, Memory, Session, Settings, Shelf, Start};
use wiggleroom_solver::Monitor;

/// Does each job when its reply is asked for, unless it is held back.
#[derive(Default)]
struct Obedient {
    desk: Desk,
    job: Option<(Job, Monitor)>,
    /// How many more replies it may give. With nothing, any number.
    allowed: Rc<Shared<Option<u32>>>,
}

impl Worker for Obedient {
    fn begin(&mut self, job: Job) {
        assert!(self.job.is_none(), "a worker has one job at a time");
        // A browser's worker gets its jobs as JSON.
        let job = serde_json::from_str(&serde_json::to_string(&job).unwrap()).unwrap();
        self.job = Some((job, Monitor::default()));
    }

    fn hurry(&mut self) {
        self.job.iter().for_each(|(_, monitor)| monitor.cancel());
    }

    fn reply(&mut self) -> Option<Reply> {
        let (job, monitor) = self.job.take_if(|_| self.allowed.get() != Some(0))?;
        self.allowed.set(self.allowed.get().map(|replies| replies - 1));
        Some(self.desk.work(&job, &monitor))
    }
}

pub(crate) fn level(id: &str) -> Start {
    Start::Level(Level::find(id).unwrap())
}

pub(crate) fn puzzle(text: &str) -> Start {
    Start::read(text.as_bytes()).unwrap()
}

pub(crate) fn deal(width: usize, height: usize, seed: u64) -> Start {
    Start::Deal { size: Size::new(width, height), goal: Goal::Standard, seed }
}

pub(crate) struct Player {
    pub(crate) session: Session,
    pub(crate) now: Duration,
    pub(crate) events: Vec<Event>,
    allowed: Rc<Shared<Option<u32>>>,
}

impl Deref for Player {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl Player {
    pub(crate) fn new(start: Start) -> Self {
        Self::on(Memory::default(), start)
    }

    pub(crate) fn on(shelf: impl Shelf + 'static, start: Start) -> Self {
        Self::with_replies(shelf, start, None)
    }

    /// A player whose worker says nothing until it is [let](Self::let_reply).
    pub(crate) fn kept_waiting(start: Start) -> Self {
        Self::with_replies(Memory::default(), start, Some(0))
    }

    fn with_replies(shelf: impl Shelf + 'static, start: Start, replies: Option<u32>) -> Self {
        let allowed = Rc::new(Shared::new(replies));
        let worker = Obedient { allowed: Rc::clone(&allowed), ..Obedient::default() };
        let session = Session::new(Box::new(shelf), Box::new(worker), start);
        let mut player = Self { session, now: Duration::ZERO, events: Vec::new(), allowed };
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
        let next = self.session.tick(self.now);
        self.events.extend(self.session.take_events());
        next
    }

    pub(crate) fn does(&mut self, command: Command) {
        self.session.apply(command, self.now);
        self.wait(0);
    }

    pub(crate) fn quit(mut self) -> Vec<String> {
        self.session.close(self.now);
        self.events.extend(self.session.take_events());
        self.notices()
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
        let skipped = if self.board().kind() == Kind::Tiles { one.steps().len() - 1 } else { 0 };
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
        let mut coach = Self::new(puzzle(&self.board().to_string()));
        coach.does(Command::ShowSolution);
        coach.shown().undone().to_vec()
    }

    pub(crate) fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings();
        change(&mut settings);
        self.does(Command::Settings(settings));
    }

    pub(crate) fn position(&self) -> String {
        text::position(self.board())
    }

    pub(crate) fn moves(&self) -> u32 {
        self.shown().counts().moves
    }

    pub(crate) fn notices(&self) -> Vec<String> {
        let text = |event: &Event| match event {
            Event::Notice(notice) => Some(notice.clone()),
            _ => None,
        };
        self.events.iter().filter_map(text).collect()
    }
}
