//! The things that menus, buttons and shortcuts do: each with one name, one shortcut and one effect.

use egui::{Context, Key, KeyboardShortcut, Modifiers, ViewportCommand};
use wiggleroom_core::Kind;
use wiggleroom_play::{Command, Settings, link};

use crate::sheets::{Picker, Sheet, Tab};
use crate::{App, Outgoing, Wanted, picture};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    New,
    Restart,
    Choose(Tab),
    Daily,
    Open,
    Save,
    SaveAs,
    CopyText,
    CopyLink { with_moves: bool },
    Exit,
    Undo,
    Redo,
    Pause,
    Hint,
    Solution,
    Review,
    Meter,
    Editor,
    Records,
    Goal,
    OpenPicture,
    BuiltInPicture,
    NoPicture,
    Keys,
    Story,
}

const fn key(modifiers: Modifiers, key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(modifiers, key)
}

const BOTH: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

/// Where an action has two shortcuts, the first is the one that menus show.
pub(crate) const SHORTCUTS: [(Action, KeyboardShortcut); 19] = [
    (Action::Undo, key(Modifiers::COMMAND, Key::Z)),
    (Action::Redo, key(Modifiers::COMMAND, Key::Y)),
    (Action::Redo, key(BOTH, Key::Z)),
    (Action::Hint, key(Modifiers::NONE, Key::H)),
    (Action::Solution, key(Modifiers::SHIFT, Key::H)),
    (Action::Meter, key(Modifiers::NONE, Key::M)),
    (Action::Review, key(Modifiers::NONE, Key::V)),
    (Action::Pause, key(Modifiers::NONE, Key::P)),
    (Action::Goal, key(Modifiers::NONE, Key::G)),
    (Action::Choose(Tab::Games), key(Modifiers::NONE, Key::L)),
    (Action::Records, key(Modifiers::NONE, Key::T)),
    (Action::New, key(Modifiers::COMMAND, Key::N)),
    (Action::Restart, key(Modifiers::COMMAND, Key::R)),
    (Action::Open, key(Modifiers::COMMAND, Key::O)),
    (Action::Save, key(Modifiers::COMMAND, Key::S)),
    (Action::SaveAs, key(BOTH, Key::S)),
    (Action::Editor, key(Modifiers::COMMAND, Key::E)),
    (Action::Keys, key(Modifiers::NONE, Key::F1)),
    (Action::Exit, key(Modifiers::COMMAND, Key::Q)),
];

impl Action {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::New => "New",
            Self::Restart => "Restart",
            Self::Choose(Tab::Games) => "Choose a Game…",
            Self::Choose(Tab::Campaign) => "Campaign…",
            Self::Choose(Tab::Made) => "Made to Measure…",
            Self::Choose(Tab::Own) => "My Levels…",
            Self::Daily => "Daily Puzzle",
            Self::Open => "Open…",
            Self::Save => "Save",
            Self::SaveAs => "Save As…",
            Self::CopyText => "Copy as Text",
            Self::CopyLink { with_moves: false } => "Copy Link",
            Self::CopyLink { with_moves: true } => "Copy Link with Moves",
            Self::Exit => "Exit",
            Self::Undo => "Undo",
            Self::Redo => "Redo",
            Self::Pause => "Pause",
            Self::Hint => "Hint",
            Self::Solution => "Show Solution",
            Self::Review => "Review",
            Self::Meter => "To-Go Meter",
            Self::Editor => "Edit or Solve a Puzzle",
            Self::Records => "Records…",
            Self::Goal => "Show the Goal",
            Self::OpenPicture => "Open a Picture…",
            Self::BuiltInPicture => "Built-in Picture",
            Self::NoPicture => "No Picture",
            Self::Keys => "Keys and Controls",
            Self::Story => "The Story",
        }
    }

    pub(crate) fn shortcut(self, ctx: &Context) -> Option<String> {
        let (_, shortcut) = SHORTCUTS.iter().find(|(action, _)| *action == self)?;
        Some(ctx.format_shortcut(shortcut))
    }
}

impl App {
    pub(crate) fn is_enabled(&mut self, action: Action) -> bool {
        let can_undo_edit = self.session.editor().map(|editor| editor.can_undo());
        let (session, round) = (&self.session, self.session.round());
        let is_playing =
            can_undo_edit.is_none() && session.playback().is_none() && !session.is_paused();
        match action {
            Action::Undo => {
                can_undo_edit.unwrap_or(is_playing && !round.game().played().is_empty())
            }
            Action::Redo => is_playing && !round.is_won() && !round.game().undone().is_empty(),
            Action::Hint | Action::Solution => is_playing && !round.is_won(),
            Action::Pause => session.is_paused() || is_playing && !round.is_won(),
            Action::Review => is_playing && !round.game().played().is_empty(),
            Action::Goal => is_playing && round.game().start().kind() == Kind::Tiles,
            Action::NoPicture => round.picture().is_some(),
            Action::Save | Action::SaveAs | Action::Restart | Action::Editor => {
                can_undo_edit.is_none()
            }
            Action::Exit => self.host.address().is_none(),
            _ => true,
        }
    }

    pub(crate) fn act(&mut self, ctx: &Context, action: Action) {
        if !self.is_enabled(action) {
            return;
        }
        match action {
            Action::New if self.session.round().game().start().kind() == Kind::Tiles => {
                self.apply(Command::New)
            }
            Action::New => self.act(ctx, Action::Choose(Tab::Games)),
            Action::Restart => self.apply(Command::Restart),
            Action::Choose(tab) => self.open_sheet(Sheet::Picker(Picker::new(tab))),
            Action::Daily => self.apply(Command::Daily),
            Action::Open => self.host.open(ctx, Wanted::Game),
            Action::Save | Action::SaveAs => self.save(ctx, action == Action::Save),
            Action::CopyText => {
                let edited = self.session.editor().map(|editor| editor.board().to_string());
                self.copy(
                    ctx,
                    edited.unwrap_or_else(|| self.session.board().to_string()),
                    "the puzzle",
                );
            }
            Action::CopyLink { with_moves } => {
                let address = self.host.address().unwrap_or_default();
                self.copy(
                    ctx,
                    format!("{address}#{}", link::write(self.session.round(), with_moves)),
                    "the link",
                );
            }
            Action::Exit => ctx.send_viewport_cmd(ViewportCommand::Close),
            Action::Undo if self.session.editor().is_some() => {
                self.edit(&wiggleroom_play::Edit::Undo)
            }
            Action::Undo => self.apply(Command::Undo),
            Action::Redo => self.apply(Command::Redo),
            Action::Pause => self.apply(Command::Pause(!self.session.is_paused())),
            Action::Hint => self.apply(Command::Hint),
            Action::Solution => self.apply(Command::ShowSolution),
            Action::Review => self.apply(Command::Review),
            Action::Meter => self.change_settings(|settings| settings.meter ^= true),
            Action::Editor => self.open_editor(self.session.board().clone()),
            Action::Records => self.open_sheet(Sheet::Records(self.session.round().category())),
            Action::Goal => self.shows_goal ^= true,
            Action::OpenPicture => self.host.open(ctx, Wanted::Picture),
            Action::BuiltInPicture => self.receive(crate::Arrival::Picture(picture::built_in())),
            Action::NoPicture => self.apply(Command::Picture(None)),
            Action::Keys => self.open_sheet(Sheet::Keys),
            Action::Story => self.open_sheet(Sheet::Story),
        }
    }

    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.session.settings();
        change(&mut settings);
        if settings != self.session.settings() {
            self.apply(Command::Settings(settings));
        }
    }

    fn save(&mut self, ctx: &Context, to_same_file: bool) {
        let round = self.session.round();
        let file = self
            .game_file
            .as_ref()
            .filter(|(_, start)| to_same_file && start == round.game().start());
        let path = file.map(|(path, _)| path.clone());
        let stem =
            round.title().to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "-");
        let contents = self.session.to_xml();
        self.host.save(
            ctx,
            Outgoing { name: format!("{}.xml", stem.trim_matches('-')), path, contents },
        );
    }

    fn copy(&mut self, ctx: &Context, text: String, what: &str) {
        ctx.copy_text(text);
        self.notices.flash(format!("Copied {what}"), self.now);
    }
}
