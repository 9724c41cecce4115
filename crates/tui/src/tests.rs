//! The game as a player meets it: key and mouse events in, a screen of characters out.

mod following;
mod home;
mod keeping;
mod languages;
mod learning;
mod looks;
mod menus;
mod playing;
mod rules;
mod screenshots;
mod speed;

use std::time::Duration;

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;
use wiggleroom_core::{Board, Cell, Level};
use wiggleroom_play::worker::OnTheSpot;
use wiggleroom_play::{Found, Memory, Session, Start, Store};

use crate::app::App;
use crate::colours::{Colours, Depth};

fn level(id: &str) -> Start {
    Start::Level(Level::find(id).unwrap())
}

fn puzzle(text: &str) -> Start {
    Start::Game(Found::read(text.as_bytes()).unwrap().save)
}

/// A home with one level of the player's own, which one step to the right wins.
fn home_with_level(name: &str) -> Memory {
    let mut save = Found::read(b"A.\n\n.A").unwrap().save;
    save.title = Some(name.into());
    let home = Memory::default();
    home.write("levels/own.xml", &save.to_xml()).unwrap();
    home
}

struct Player {
    app: App,
    terminal: Terminal<TestBackend>,
    now: Duration,
}

impl Player {
    fn new(start: Start) -> Self {
        Self::with_colours(start, Depth::Full)
    }

    fn with_colours(start: Start, depth: Depth) -> Self {
        Self::with(start, depth, &Memory::default())
    }

    fn at_home(start: Start, home: &Memory) -> Self {
        Self::with(start, Depth::Full, home)
    }

    fn with(start: Start, depth: Depth, home: &Memory) -> Self {
        let session = Session::new(Box::new(home.clone()), Box::new(OnTheSpot::default()), start);
        let app = App::new(session, Colours { depth, is_light: false });
        let terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();
        let mut player = Self { app, terminal, now: Duration::ZERO };
        player.wait(0);
        player
    }

    /// Lets milliseconds pass and draws a frame. Says how soon the game wants another.
    fn wait(&mut self, milliseconds: u64) -> Option<Duration> {
        self.now += Duration::from_millis(milliseconds);
        let next = self.app.tick(self.now);
        self.terminal.draw(|frame| crate::screen::draw(&mut self.app, frame.buffer_mut())).unwrap();
        next
    }

    fn resize(&mut self, width: u16, height: u16) {
        self.terminal.backend_mut().resize(width, height);
        self.wait(0);
    }

    fn send(&mut self, event: Event) {
        crate::input::handle(&mut self.app, &event, self.now);
        self.wait(0);
    }

    fn key(&mut self, code: KeyCode) {
        self.send(Event::Key(code.into()));
    }

    fn control(&mut self, letter: char) {
        self.send(Event::Key(KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL)));
    }

    fn type_in(&mut self, text: &str) {
        for letter in text.chars() {
            self.key(if letter == '\n' { KeyCode::Enter } else { KeyCode::Char(letter) });
        }
    }

    fn mouse(&mut self, kind: MouseEventKind, Position { x: column, y: row }: Position) {
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }));
    }

    fn click(&mut self, position: Position) {
        self.drag(&[position]);
    }

    fn drag(&mut self, path: &[Position]) {
        self.mouse(MouseEventKind::Down(MouseButton::Left), path[0]);
        for &position in &path[1..] {
            self.mouse(MouseEventKind::Drag(MouseButton::Left), position);
        }
        self.mouse(MouseEventKind::Up(MouseButton::Left), path[path.len() - 1]);
    }

    /// Takes the time to read and aim, so that this is no part of a double click.
    fn click_on(&mut self, words: &str) {
        self.wait(500);
        let found = self.find(words);
        self.click(found.unwrap_or_else(|| panic!("no {words:?} in\n{}", self.screen())));
    }

    /// The character nearest to a point, which is in cells from the board's corner.
    fn at(&self, [x, y]: [f32; 2]) -> Position {
        let fit = self.app.fit.unwrap();
        let distance = |position: &Position| {
            let [across, down] = fit.point_at(*position);
            (1000.0 * (across - x).hypot(down - y)) as u32
        };
        fit.area().positions().min_by_key(distance).unwrap()
    }

    fn middle_of(&self, cell: Cell) -> Position {
        self.at([cell.column as f32 + 0.5, cell.row as f32 + 0.5])
    }

    fn buffer(&self) -> &Buffer {
        self.terminal.backend().buffer()
    }

    fn screen(&self) -> String {
        let rows = self.buffer().content.chunks(self.buffer().area.width.max(1).into());
        rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>() + "\n").collect()
    }

    fn find(&self, words: &str) -> Option<Position> {
        self.screen().lines().zip(0..).find_map(|(line, y)| {
            Some(Position::new(line[..line.find(words)?].chars().count() as u16, y))
        })
    }

    /// Checks for words on one line of the screen, with any number of spaces between them.
    #[track_caller]
    fn sees(&self, words: &str) {
        let screen = self.screen();
        // The cell after a wide character is hidden by it, whatever that holds.
        let mut is_hidden = false;
        let shown = screen.chars().filter(|letter| {
            let is_wide = !is_hidden && crate::page::width_of(&letter.to_string()) > 1;
            !std::mem::replace(&mut is_hidden, is_wide)
        });
        let screen: String = shown.collect();
        let squeezed = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ") + " ";
        assert!(screen.lines().any(|line| squeezed(line).contains(words)), "{words:?}\n{screen}");
    }

    fn board(&self) -> &Board {
        self.app.session().board()
    }

    fn position(&self) -> String {
        wiggleroom_core::text::position(self.board())
    }
}
