//! A player at a window that has no screen.

use std::cell::RefCell;
use std::rc::Rc;

use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, Rect, Vec2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use wiggleroom_core::{BlockId, Board, Direction, Kind, Level, Move, text};
use wiggleroom_gui::{App, Arrival, Host, Outgoing, Wanted};
use wiggleroom_play::worker::{Desk, Job, Reply, Worker};
use wiggleroom_play::{Memory, Session, Start};
use wiggleroom_solver::{Monitor, Options, solve};

/// Searches on the spot, so that no test depends on the machine's speed.
#[derive(Default)]
struct OnTheSpot(Desk, Option<Reply>);

impl Worker for OnTheSpot {
    fn begin(&mut self, job: Job) {
        self.1 = Some(self.0.work(&job, &Monitor::default()));
    }

    fn hurry(&mut self) {}

    fn reply(&mut self) -> Option<Reply> {
        self.1.take()
    }
}

#[derive(Default)]
pub(crate) struct Files {
    pub(crate) asked_for: Vec<Wanted>,
    pub(crate) saved: Vec<Outgoing>,
    pub(crate) arriving: Vec<Arrival>,
    pub(crate) address: Option<String>,
}

struct Desktop(Rc<RefCell<Files>>);

impl Host for Desktop {
    fn open(&mut self, _: &Context, wanted: Wanted) {
        self.0.borrow_mut().asked_for.push(wanted);
    }

    fn save(&mut self, _: &Context, file: Outgoing) {
        let mut files = self.0.borrow_mut();
        let path = file.path.clone().or(Some(file.name.clone().into()));
        files.arriving.push(Arrival::Saved(Outgoing { path, ..file.clone() }));
        files.saved.push(file);
    }

    fn arrivals(&mut self, _: &Context) -> Vec<Arrival> {
        std::mem::take(&mut self.0.borrow_mut().arriving)
    }

    fn address(&self) -> Option<String> {
        self.0.borrow().address.clone()
    }
}

pub(crate) struct Player {
    pub(crate) window: Harness<'static, Option<App>>,
    pub(crate) files: Rc<RefCell<Files>>,
    pub(crate) shelf: Memory,
    pub(crate) clipboard: String,
    seconds: f64,
}

pub(crate) fn shortest(board: &Board) -> Vec<Move> {
    solve(board, &Options::default()).solution().unwrap().moves.clone()
}

pub(crate) fn towards(direction: Direction) -> Vec2 {
    vec2(direction.offset().column as f32, direction.offset().row as f32)
}

pub(crate) fn arrow_key(direction: Direction) -> Key {
    match direction {
        Direction::Up => Key::ArrowUp,
        Direction::Down => Key::ArrowDown,
        Direction::Left => Key::ArrowLeft,
        Direction::Right => Key::ArrowRight,
    }
}

impl Player {
    /// Begins with a level's id or a puzzle's text.
    pub(crate) fn of(puzzle: &str) -> Self {
        let start = Level::find(puzzle)
            .map_or_else(|| Start::read(puzzle.as_bytes()).unwrap(), Start::Level);
        Self::with(Memory::default(), start)
    }

    pub(crate) fn with(shelf: Memory, start: Start) -> Self {
        let files = Rc::<RefCell<Files>>::default();
        let mut parts = Some((
            Session::new(Box::new(shelf.clone()), Box::<OnTheSpot>::default(), start),
            Desktop(files.clone()),
        ));
        let frame = move |ui: &mut egui::Ui, app: &mut Option<App>| match parts.take() {
            Some((session, host)) => *app = Some(App::new(ui.ctx(), session, Box::new(host))),
            None => app.as_mut().unwrap().show(ui),
        };
        let window = Harness::builder()
            .with_size([560.0, 760.0])
            .with_step_dt(0.001)
            .with_max_steps(1000)
            .build_ui_state(frame, None);
        let mut player = Self { window, files, shelf, clipboard: String::new(), seconds: 10.0 };
        player.settle();
        player
    }

    /// Quits, and starts the program again.
    pub(crate) fn come_back(mut self) -> Self {
        self.window.state_mut().as_mut().unwrap().close();
        Self::with(self.shelf, Start::Resume)
    }

    pub(crate) fn session(&self) -> &Session {
        self.window.state().as_ref().unwrap().session()
    }

    pub(crate) fn board(&self) -> Board {
        self.session().board().clone()
    }

    pub(crate) fn position(&self) -> String {
        text::position(self.session().board())
    }

    /// One frame with these events. Time stands still unless the player waits.
    pub(crate) fn frame(&mut self, events: impl IntoIterator<Item = Event>) {
        self.window.input_mut().time = Some(self.seconds);
        self.window.input_mut().events.extend(events);
        self.window.step();
        for command in &self.window.output().platform_output.commands {
            if let egui::OutputCommand::CopyText(text) = command {
                self.clipboard.clone_from(text);
            }
        }
    }

    pub(crate) fn settle(&mut self) {
        (0..4).for_each(|_| self.frame([]));
    }

    pub(crate) fn wait(&mut self, seconds: f64) {
        self.seconds += seconds;
        self.settle();
    }

    pub(crate) fn send(&mut self, event: Event) {
        self.frame([event]);
        self.settle();
    }

    pub(crate) fn receive(&mut self, file: &str, bytes: &[u8]) {
        self.files.borrow_mut().arriving.push(Arrival::from_file(file.as_ref(), Ok(bytes.into())));
        self.settle();
    }

    /// A key goes down and up within one frame, and no other frame follows.
    pub(crate) fn strike(&mut self, modifiers: Modifiers, key: Key) {
        let event =
            |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.frame([event(true), event(false)]);
    }

    pub(crate) fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        self.strike(modifiers, key);
        self.settle();
    }

    pub(crate) fn press(&mut self, key: Key) {
        self.press_with(Modifiers::NONE, key);
    }

    pub(crate) fn button(pos: Pos2, pressed: bool) -> Event {
        Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        }
    }

    /// Presses at the first point, and lets go at the last.
    pub(crate) fn drag(&mut self, way: &[Pos2]) {
        self.frame([Event::PointerMoved(way[0])]);
        self.frame([Self::button(way[0], true)]);
        way[1..].iter().for_each(|&point| self.frame([Event::PointerMoved(point)]));
        self.send(Self::button(way[way.len() - 1], false));
    }

    pub(crate) fn click_at(&mut self, point: Pos2) {
        self.drag(&[point]);
    }

    /// Clicks the widget with this name, which is the topmost if there are several.
    pub(crate) fn click(&mut self, name: &str) {
        let named = self.window.query_all_by_label(name).last();
        let rect = named
            .or_else(|| self.window.query_all_by_label_contains(name).last())
            .expect(name)
            .rect();
        self.click_at(rect.center());
    }

    pub(crate) fn choose(&mut self, menu: &[&str]) {
        menu.iter().for_each(|name| self.click(name));
    }

    pub(crate) fn rect(&self, name: &str) -> Rect {
        self.window.get_by_label_contains(name).rect()
    }

    pub(crate) fn block(&self, id: BlockId) -> Rect {
        let board = self.session().board();
        let noun = if board.kind() == Kind::Tiles { "Tile" } else { "Block" };
        self.rect(&format!("{noun} {},", board[id].label()))
    }

    /// Clicks the part of a block where its arrow points this way.
    pub(crate) fn click_block(&mut self, id: BlockId, direction: Direction) {
        let rect = self.block(id);
        self.click_at(rect.center() + 0.4 * rect.size() * towards(direction));
    }

    pub(crate) fn win_by_clicks(&mut self) {
        for step in shortest(&self.board()).iter().flat_map(Move::steps) {
            self.click_block(step.block, step.direction);
        }
    }

    pub(crate) fn can_see(&self, text: &str) -> bool {
        self.window.query_all_by_label_contains(text).next().is_some()
    }

    #[track_caller]
    pub(crate) fn sees(&self, text: &str) {
        assert!(self.can_see(text), "{text:?} is not on the screen: {:#?}", self.window.root());
    }

    /// Checks a counter's exact value.
    #[track_caller]
    pub(crate) fn reads(&self, counter: &str) {
        let name = counter.split_inclusive(':').next().unwrap();
        let shown: Vec<_> =
            self.window.query_all_by_label_contains(name).filter_map(|node| node.value()).collect();
        assert!(shown.iter().any(|text| text == counter), "wanted {counter:?}, and saw {shown:?}");
    }
}
