//! The keyboard. Keys are read in the order in which they came, so a fast player loses none.

use egui::{Context, Event, FocusDirection, Key, Modifiers};
use wiggleroom_core::{Direction, Kind};
use wiggleroom_play::{Command, Edit, Start, Watch};

use crate::action::{Action, SHORTCUTS};
use crate::sheets::is_dialog_open;
use crate::{App, Arrival};

fn direction_of(key: Key) -> Option<Direction> {
    match key {
        Key::ArrowUp | Key::W => Some(Direction::Up),
        Key::ArrowDown | Key::S => Some(Direction::Down),
        Key::ArrowLeft | Key::A => Some(Direction::Left),
        Key::ArrowRight | Key::D => Some(Direction::Right),
        _ => None,
    }
}

impl App {
    /// Takes the keys that are meant for the game, and leaves the rest to the widgets.
    pub(crate) fn read_keys(&mut self, ctx: &Context) {
        let is_covered = ctx.any_popup_open() || is_dialog_open(ctx);
        let is_typing = ctx.text_edit_focused();
        let mut events = ctx.input_mut(|input| std::mem::take(&mut input.events));
        events.retain(|event| {
            if let Event::Key { pressed: true, .. } | Event::PointerButton { pressed: true, .. } =
                event
            {
                self.board.shows_focus = matches!(event, Event::Key { .. });
            }
            is_typing || !self.take_event(ctx, event, is_covered || self.sheet.is_some())
        });
        ctx.input_mut(|input| input.events = events);
    }

    fn take_event(&mut self, ctx: &Context, event: &Event, is_covered: bool) -> bool {
        match event {
            Event::Key { key, modifiers, pressed: true, .. } => {
                let shortcut = SHORTCUTS.iter().find(|(_, shortcut)| {
                    shortcut.logical_key == *key && modifiers.matches_exact(shortcut.modifiers)
                });
                match shortcut {
                    Some(&(action, _)) if !is_covered || action == Action::Exit => {
                        self.act(ctx, action)
                    }
                    _ => return !is_covered && self.take_key(ctx, *key, *modifiers),
                }
            }
            _ if is_covered => return false,
            Event::Copy => self.act(ctx, Action::CopyText),
            Event::Paste(text) if self.session.editor().is_some() => {
                self.edit(&Edit::Text(text.clone()))
            }
            Event::Paste(text) => self.receive(match Start::read(text.as_bytes()) {
                Ok(start) => Arrival::Game(start, None),
                Err(cause) => Arrival::Trouble(format!("Cannot read what you pasted: {cause}.")),
            }),
            _ => return false,
        }
        true
    }

    fn take_key(&mut self, ctx: &Context, key: Key, modifiers: Modifiers) -> bool {
        if modifiers.command || modifiers.alt {
            return false;
        }
        if key == Key::Questionmark {
            self.act(ctx, Action::Keys);
            return true;
        }
        if key == Key::Escape && self.notices.dismiss() {
            return true;
        }
        // Space and Enter belong to a button that has the focus.
        let is_on_board =
            ctx.memory(|memory| memory.focused()).is_none_or(|id| self.board.owns(id));
        let is_press = is_on_board && matches!(key, Key::Space | Key::Enter);
        let direction = direction_of(key);
        let is_taken = if self.session.editor().is_some() {
            is_on_board && self.editor_key(direction, is_press, key == Key::Escape)
        } else if let Some(command) = self.key_command(key, direction, is_press, modifiers.shift) {
            self.apply(command);
            true
        } else {
            key == Key::Escape && std::mem::take(&mut self.shows_goal)
        };
        if is_taken {
            ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        is_taken
    }

    fn key_command(
        &self,
        key: Key,
        direction: Option<Direction>,
        is_press: bool,
        shift: bool,
    ) -> Option<Command> {
        let session = &self.session;
        if let Some(playback) = session.playback() {
            return Some(Command::Watch(match (direction, key) {
                (Some(Direction::Left), _) => Watch::Back,
                (Some(Direction::Right), _) => Watch::Forward,
                (_, Key::Home) => Watch::Seek(0),
                (_, Key::End) => Watch::Seek(playback.length()),
                (_, Key::Escape) => Watch::Close,
                _ if is_press => Watch::Run(!playback.is_running()),
                _ => return None,
            }));
        }
        let tile = session.chosen().filter(|_| session.board().kind() == Kind::Tiles);
        Some(match (direction, tile) {
            (Some(direction), _) if shift => Command::ChooseToward(direction),
            (Some(direction), _) => Command::Arrow(direction),
            _ if !is_press => return None,
            _ if session.is_paused() => Command::Pause(false),
            (None, Some(tile)) if !session.round().is_won() => Command::Click(tile, Direction::Up),
            _ => Command::ChooseNext(!shift),
        })
    }
}
