//! A player at a window that has no screen.

use std::cell::RefCell;
use std::rc::Rc;

use egui::{
    Context, Event, Key, Modifiers, PointerButton, Pos2, Rect, TouchDeviceId, TouchId, TouchPhase,
    Vec2, vec2,
};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use wiggleroom_core::save::Save;
use wiggleroom_core::{BlockId, Board, Direction, Game, Move, text};
use wiggleroom_gui::{App, Host, answer_to, arrival_of};
use wiggleroom_play::presenter::{Arrival, Outgoing, Platform, Wanted};
use wiggleroom_play::screenshot::Question;
use wiggleroom_play::worker::OnTheSpot;
use wiggleroom_play::{Found, Memory, Pieces, Presenter, Session, Start};
use wiggleroom_solver::{Options, solve};

#[derive(Default)]
pub(crate) struct Files {
    pub(crate) asked_for: Vec<Wanted>,
    pub(crate) saved: Vec<Outgoing>,
    pub(crate) arriving: Vec<Arrival>,
    pub(crate) on_clipboard: String,
    address: Option<String>,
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

    fn read(&mut self, _: &Context, question: Question) {
        self.0.borrow_mut().arriving.push(answer_to(question));
    }

    fn arrivals(&mut self, _: &Context) -> Vec<Arrival> {
        std::mem::take(&mut self.0.borrow_mut().arriving)
    }

    fn licences(&mut self, _: &Context) -> Option<&str> {
        Some(wiggleroom_play::NOTICES)
    }

    fn platform(&self) -> Platform {
        self.0.borrow().address.clone().map_or(Platform::Window, Platform::Page)
    }

    fn paste(&mut self, _: &Context) {
        let mut files = self.0.borrow_mut();
        let text = files.on_clipboard.clone();
        files.arriving.push(Arrival::Pasted(text));
    }
}

pub(crate) struct Player {
    pub(crate) window: Harness<'static, Option<App>>,
    pub(crate) files: Rc<RefCell<Files>>,
    pub(crate) store: Memory,
    pub(crate) clipboard: String,
    seconds: f64,
}

fn game(puzzle: &str) -> Start {
    Start::Game(Found::read(puzzle.as_bytes()).unwrap().save)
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
        Self::with(Memory::default(), game(puzzle))
    }

    /// Begins with a board that needs no reading.
    pub(crate) fn on(board: Board) -> Self {
        Self::with(Memory::default(), Start::Game(Box::new(Save::new(Game::new(board)))))
    }

    pub(crate) fn in_page(puzzle: &str, address: &str) -> Self {
        Self::at(Some(address.into()), Memory::default(), game(puzzle))
    }

    pub(crate) fn with(store: Memory, start: Start) -> Self {
        Self::at(None, store, start)
    }

    fn at(address: Option<String>, store: Memory, start: Start) -> Self {
        let files = Rc::new(RefCell::new(Files { address, ..Files::default() }));
        let mut parts = Some((
            Session::new(Box::new(store.clone()), Box::<OnTheSpot>::default(), start).seeded(1),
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
        let mut player = Self { window, files, store, clipboard: String::new(), seconds: 10.0 };
        player.settle();
        player
    }

    /// Quits, and starts the program again.
    pub(crate) fn come_back(mut self) -> Self {
        self.window.state_mut().as_mut().unwrap().close();
        Self::with(self.store, Start::Resume)
    }

    pub(crate) fn presenter(&self) -> &Presenter {
        self.window.state().as_ref().unwrap().presenter()
    }

    pub(crate) fn session(&self) -> &Session {
        self.presenter().session()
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
        self.receive_as(Wanted::Game, file, bytes);
    }

    pub(crate) fn receive_as(&mut self, wanted: Wanted, file: &str, bytes: &[u8]) {
        self.files.borrow_mut().arriving.push(arrival_of(file.as_ref(), bytes.into(), wanted));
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

    /// A finger comes down or goes up, as a page tells of it: with a button where the first finger is.
    pub(crate) fn touch(finger: u64, pos: Pos2, first: Pos2, is_down: bool) -> Vec<Event> {
        let phase = if is_down { TouchPhase::Start } else { TouchPhase::End };
        let touch = Event::Touch {
            device_id: TouchDeviceId(0),
            id: TouchId(finger),
            phase,
            pos,
            force: None,
        };
        let gone = (!is_down).then_some(Event::PointerGone);
        [Self::button(first, is_down)].into_iter().chain(gone).chain([touch]).collect()
    }

    pub(crate) fn tap(&mut self, point: Pos2) {
        self.frame(Self::touch(1, point, point, true));
        self.frame(Self::touch(1, point, point, false));
        self.settle();
    }

    /// Clicks the widget with this name, which is the topmost if there are several.
    pub(crate) fn click(&mut self, name: &str) {
        self.click_at(self.place_of(name));
    }

    pub(crate) fn place_of(&self, name: &str) -> Pos2 {
        let named = self.window.query_all_by_label(name).last();
        let rect = named
            .or_else(|| self.window.query_all_by_label_contains(name).last())
            .expect(name)
            .rect();
        rect.center()
    }

    /// Opens the picker in a window that is wide enough to show all of its first page.
    pub(crate) fn open_wide_picker(&mut self) {
        self.window.set_size(vec2(800.0, 760.0));
        self.press(Key::L);
    }

    pub(crate) fn choose(&mut self, menu: &[&str]) {
        menu.iter().for_each(|name| self.click(name));
    }

    pub(crate) fn rect(&self, name: &str) -> Rect {
        self.window.get_by_label_contains(name).rect()
    }

    pub(crate) fn block(&self, id: BlockId) -> Rect {
        let board = self.session().board();
        let noun = match Pieces::of(board) {
            Pieces::Blocks => "Block",
            Pieces::Cars => "Car",
            Pieces::Tiles => "Tile",
        };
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
