//! How an action looks as a button.

use egui::{Context, Ui};
use wiggleroom_play::presenter::{Sheet, Tab};
use wiggleroom_play::{Action, Command, Draft, Edit, Playback, Presenter, Watch, say};

use crate::icons::Icon;
use crate::widgets::Pill;

/// A key's name as it is written on this machine's keyboard.
pub(crate) fn key_label(ctx: &Context, key: &str) -> String {
    if ctx.os().is_mac() { key.replace("Ctrl+", "Cmd+") } else { key.into() }
}

/// The icon that stands in for an action's name.
fn icon(presenter: &Presenter, action: &Action) -> Option<Icon> {
    let session = presenter.session();
    Some(match action {
        Action::Do(Command::Undo) => Icon::Undo,
        Action::Do(Command::Redo) => Icon::Redo,
        Action::Do(Command::Restart) => Icon::Restart,
        Action::Do(Command::Watch(Watch::Back)) => Icon::Back,
        Action::Do(Command::Watch(Watch::Forward)) => Icon::Forward,
        Action::Do(Command::Return) | Action::Dismiss => Icon::Close,
        Action::Do(Command::Replay(_)) => Icon::Play,
        Action::Do(Command::Remove(_)) => Icon::Bin,
        Action::Do(Command::OpenEditor(Draft::Of(_))) => Icon::Pencil,
        Action::Do(Command::Edit(Edit::Shuffle)) => Icon::Shuffle,
        Action::Pause if session.is_paused() => Icon::Play,
        Action::Pause => Icon::Pause,
        Action::RunOrHold if session.playback().is_some_and(Playback::is_running) => Icon::Pause,
        Action::RunOrHold => Icon::Play,
        Action::Goal => Icon::Eye,
        Action::Show(Sheet::Calendar(_)) => Icon::Calendar,
        Action::Show(Sheet::Picker(Tab::Campaign | Tab::Lessons)) => Icon::Grid,
        _ => return None,
    })
}

fn is_primary(action: &Action) -> bool {
    use Command::{BuildTables, Daily, Generate, Hint, KeepDraft, PlayDraft};
    matches!(
        action,
        Action::Next
            | Action::RunOrHold
            | Action::Reload
            | Action::Do(Command::New | Command::Uncover | Daily(_))
            | Action::Do(Hint | PlayDraft | KeepDraft(_) | Generate(..) | BuildTables(true))
    )
}

/// A button that does an action.
pub(crate) struct ActionButton<'a> {
    action: Action,
    is_small: bool,
    is_snug: bool,
    is_spelled_out: bool,
    least_width: f32,
    /// What it acts on, where there is a button like it for each of many things.
    object: Option<&'a str>,
}

pub(crate) fn button(action: impl Into<Action>) -> ActionButton<'static> {
    ActionButton {
        action: action.into(),
        is_small: false,
        is_snug: false,
        is_spelled_out: false,
        least_width: 0.0,
        object: None,
    }
}

impl ActionButton<'_> {
    pub(crate) fn small(self) -> Self {
        Self { is_small: true, ..self }
    }

    pub(crate) fn snug(self, is_snug: bool) -> Self {
        Self { is_snug, ..self }
    }

    /// Shows its name even if it has an icon.
    pub(crate) fn spelled_out(self) -> Self {
        Self { is_spelled_out: true, ..self }
    }

    pub(crate) fn at_least(self, least_width: f32) -> Self {
        Self { least_width, ..self }
    }

    pub(crate) fn of(self, object: &str) -> ActionButton<'_> {
        ActionButton { object: Some(object), ..self }
    }

    pub(crate) fn show(self, ui: &mut Ui, presenter: &mut Presenter) {
        let item = presenter.item(&self.action);
        let name = match self.object {
            Some(object) => say!("card-action", action = item.name.as_str(), name = object),
            None => item.name.clone(),
        };
        let icon = icon(presenter, &self.action).filter(|_| !self.is_spelled_out);
        let mut pill = match icon {
            Some(icon) => Pill::icon(icon, &name),
            None if self.action == Action::Do(Command::Hint) => Pill::text(&name).with(Icon::Bulb),
            None if matches!(self.action, Action::Do(Command::New | Command::Uncover)) => {
                Pill::text(&name).snug().at_least(84.0)
            }
            None if matches!(self.action, Action::Share(_)) => Pill::text(&name).with(Icon::Share),
            None => Pill::text(&name),
        };
        let gives_up = self.action == Action::Do(Command::New) && presenter.would_give_up();
        let yields_to_next =
            self.action == Action::RunOrHold && presenter.session().walkthrough().is_some();
        pill = if is_primary(&self.action) && !gives_up && !yields_to_next {
            pill.primary()
        } else {
            pill
        };
        pill = if self.is_small { pill.small() } else { pill };
        pill = if self.is_snug { pill.snug() } else { pill };
        let mut response = ui.add_enabled(item.is_enabled, pill.at_least(self.least_width));
        if let Some(key) = item.shortcut.map(|key| key_label(ui.ctx(), key)) {
            response = response.on_hover_text(say!("with-shortcut", name = item.name, key = key));
        } else if icon.is_some() {
            response = response.on_hover_text(item.name);
        }
        if response.clicked() {
            presenter.act(self.action);
        }
    }
}
