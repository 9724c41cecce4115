//! What each action is called, where it is offered, and when it is on.

use super::action::{Action, Sheet, Tab};
use super::daily::month_name;
use super::exchange::{Platform, Wanted};
use super::reading::image_action_name;
use super::state::Presenter;
use crate::command::{Command, Draft, PictureChoice, Watch};
use crate::editor::{Edit, Editor};
use crate::mode::Mode;
use crate::playback::Playback;
use crate::settings::Setting;
use crate::start::Start;
use crate::{Pieces, names, say, series};

/// An action, as a menu or a button shows it.
#[derive(Clone, Debug)]
pub struct Item {
    /// What it is called.
    pub name: String,
    /// Whether it can be chosen now.
    pub is_enabled: bool,
    /// For a setting, whether that is on.
    pub is_on: Option<bool>,
    /// The name of its key.
    pub shortcut: Option<&'static str>,
}

impl Presenter {
    /// An action, as it is to be shown now.
    pub fn item(&self, action: &Action) -> Item {
        let is_on = match action {
            Action::Toggle(setting) => Some(setting.is_on(self.session.settings())),
            Action::Screenshot(action) => self.is_chosen(*action),
            _ => None,
        };
        let (name, is_enabled) = (self.name(action), self.is_enabled(action));
        Item { name, is_enabled, is_on, shortcut: self.shortcut(action) }
    }

    /// Whether this platform has the action at all.
    pub(crate) fn offers(&self, action: &Action) -> bool {
        let is_page = matches!(self.platform, Platform::Page(_));
        match action {
            Action::CopyLink { .. } | Action::Reload => is_page,
            Action::Exit => !is_page,
            Action::Show(Sheet::Tables) => {
                self.session.table_offer().is_some() || self.session.table_progress().is_some()
            }
            Action::Do(Command::OpenEditor(_) | Command::Picture(_))
            | Action::Toggle(Setting::HidePictureNumbers)
            | Action::Toggle(Setting::Sound)
            | Action::Open(Wanted::Picture | Wanted::Screenshot | Wanted::Finished)
            | Action::BuiltInPicture
            | Action::PictureGame
            | Action::CopyText
            | Action::Paste => self.platform != Platform::Terminal,
            _ => true,
        }
    }

    /// Whether an action can be chosen now.
    pub fn is_enabled(&self, action: &Action) -> bool {
        let (session, round) = (&self.session, self.session.round());
        let is_editing = session.editor().is_some();
        let is_hidden = session.is_paused() || session.is_home();
        // A draft that lacks its goal is no puzzle yet, and a paused game is hidden.
        let can_copy = session.editor().is_none_or(|editor| editor.sketch().has_goal());
        self.offers(action)
            && self.speed_allows(action)
            && match action {
                Action::Do(Command::Picture(PictureChoice::None)) => round.picture().is_some(),
                Action::Do(Command::OpenEditor(Draft::Latest)) => !is_editing,
                Action::Do(command) => session.accepts(command),
                Action::New | Action::Save | Action::SaveAs => !is_editing && !session.is_home(),
                Action::Next => session.shows_win(),
                Action::Pause => session.accepts(&Command::Pause(!session.is_paused())),
                Action::Goal => matches!(session.mode(), Mode::Playing) && round.has_tiles(),
                Action::RunOrHold | Action::Faster(_) | Action::NextSpeed => {
                    session.playback().is_some()
                }
                Action::Screenshot(action) => self.can_take(*action),
                Action::EditGame | Action::Show(Sheet::Text) => is_editing,
                Action::Show(Sheet::Keep) => session.accepts(&Command::PlayDraft),
                Action::CopyText | Action::CopyLink { with_moves: false } => can_copy && !is_hidden,
                Action::CopyLink { with_moves: true } => !is_editing && !is_hidden,
                Action::CopyMoves => session.walkthrough().is_some(),
                Action::Share(day) => self.daily_stars(*day) > 0,
                Action::Show(Sheet::Calendar(first)) => *first <= session.today(),
                Action::Export(category) => !session.results().scores(category.as_ref()).is_empty(),
                _ => true,
            }
    }

    fn name(&self, action: &Action) -> String {
        if let Some(name) = self.speed_name(action) {
            return name;
        }
        let (session, playback) = (&self.session, self.session.playback());
        match action {
            Action::Do(command) => self.command_name(command),
            Action::New => say!("action-new"),
            Action::Next if let Some(next) = session.round().next_level() => {
                let opens_pack =
                    series::pack_of(next).is_some_and(|pack| pack.levels[0].id == next.id);
                if opens_pack { say!("action-next-pack") } else { say!("action-next-level") }
            }
            Action::Next if let Some((_, name)) = self.after_lesson() => name,
            Action::Next if let Some((_, name)) = self.after_daily() => name,
            Action::Next => say!("action-new-game"),
            Action::PlainTiles(size) => names::tile_game(*size),
            Action::SolveMine => say!("action-solve-mine"),
            Action::Screenshot(action) => image_action_name(*action),
            Action::Share(_) => say!("action-share"),
            Action::Show(Sheet::Calendar(first))
                if matches!(self.sheet, Some(Sheet::Calendar(_))) =>
            {
                month_name(*first)
            }
            Action::DoubleParked => say!("game-double-parked"),
            Action::Pause if session.is_paused() => say!("action-resume"),
            Action::Pause => say!("action-pause"),
            Action::Goal => say!("action-goal"),
            Action::Toggle(setting) => self.setting_name(*setting),
            Action::RunOrHold if playback.is_some_and(Playback::is_running) => say!("action-hold"),
            Action::RunOrHold => say!("action-run"),
            Action::Faster(true) => say!("action-faster"),
            Action::Faster(false) => say!("action-slower"),
            Action::NextSpeed => format!("{}×", playback.map_or(1.0, Playback::speed)),
            Action::EditGame => say!("action-edit-game"),
            Action::BuiltInPicture => say!("action-built-in-picture"),
            Action::PictureGame => say!("game-picture"),
            Action::Show(sheet) => sheet_name(sheet),
            Action::CloseSheet | Action::Back => say!("action-close"),
            Action::Dismiss => say!("action-dismiss"),
            Action::Open(Wanted::Game) => say!("action-open"),
            Action::Open(Wanted::Picture) => say!("action-open-picture"),
            Action::Open(Wanted::Screenshot) => say!("action-open-screenshot"),
            Action::Open(Wanted::Finished) => say!("action-open-finished"),
            Action::Open(Wanted::Backup) => say!("action-restore"),
            Action::Save => say!("action-save"),
            Action::SaveAs => say!("action-save-as"),
            Action::BackUp => say!("action-back-up"),
            Action::Export(_) => say!("action-export"),
            Action::Copy(_) => say!("action-copy"),
            Action::CopyMoves => say!("action-copy-moves"),
            Action::CopyText => say!("action-copy-text"),
            Action::CopyLink { with_moves: false } => say!("action-copy-link"),
            Action::CopyLink { with_moves: true } => say!("action-copy-link-with-moves"),
            Action::Paste => say!("action-paste"),
            Action::Reload => say!("action-reload"),
            Action::Exit => say!("action-exit"),
        }
    }

    /// Commands that come only from the board or from a card have no name.
    fn command_name(&self, command: &Command) -> String {
        match command {
            Command::Start(Start::Level(level)) => names::level(level),
            Command::Start(Start::Tiles(size, _)) => names::tile_game(*size),
            Command::Restart => say!("action-restart"),
            Command::Generate(..) => say!("action-generate"),
            Command::Daily(_) => say!("action-daily"),
            Command::StopGenerating | Command::BuildTables(false) => say!("action-stop"),
            Command::Undo => say!("action-undo"),
            Command::Redo => say!("action-redo"),
            Command::Hint => say!("action-hint"),
            Command::ShowSolution => say!("action-solution"),
            Command::Print if self.session.walkthrough().is_some() => say!("action-print"),
            Command::Print => say!("action-print-solution"),
            Command::Landmark => say!("action-landmark"),
            Command::Watch(Watch::Forward) if self.session.walkthrough().is_some() => {
                say!("action-next-move")
            }
            Command::Review => say!("action-review"),
            Command::Replay(_) => say!("action-replay"),
            Command::Watch(Watch::Back) => say!("action-step-back"),
            Command::Watch(Watch::Forward) => say!("action-step-forward"),
            Command::Watch(Watch::PlayOn) => say!("action-play-on"),
            Command::Home => say!("action-home"),
            Command::Return => say!("action-return"),
            Command::OpenEditor(Draft::Of(_)) => say!("action-edit-copy"),
            Command::OpenEditor(_) => say!("action-editor"),
            Command::Edit(Edit::Clear(pieces))
                if Some(*pieces) == self.session.editor().map(Editor::pieces) =>
            {
                say!("action-clear")
            }
            Command::Edit(Edit::Clear(Pieces::Tiles)) => say!("action-use-tiles"),
            Command::Edit(Edit::Clear(Pieces::Cars)) => say!("action-use-cars"),
            Command::Edit(Edit::Clear(Pieces::Blocks)) => say!("action-use-blocks"),
            Command::Edit(Edit::Shuffle) => say!("action-shuffle"),
            Command::Edit(Edit::Goal(goal)) => names::goal(goal),
            Command::Edit(Edit::Text(_)) => say!("action-use-text"),
            Command::PlayDraft => say!("action-play-draft"),
            Command::SolveDraft => say!("action-solve-draft"),
            Command::KeepDraft(_) => say!("action-keep-draft"),
            Command::Remove(_) => say!("action-remove"),
            Command::Picture(_) => say!("action-no-picture"),
            Command::BuildTables(true) => say!("action-build-tables"),
            _ => String::new(),
        }
    }
}

fn sheet_name(sheet: &Sheet) -> String {
    match sheet {
        Sheet::Picker(Tab::Games) => say!("action-choose"),
        Sheet::Picker(Tab::Recent) => say!("action-recent"),
        Sheet::Picker(Tab::Campaign) => say!("action-campaign"),
        Sheet::Picker(Tab::Cars) => say!("action-car-levels"),
        Sheet::Picker(Tab::Made) => say!("action-made"),
        Sheet::Picker(Tab::Traditional) => say!("action-traditional"),
        Sheet::Picker(Tab::Tiles) => say!("section-more"),
        Sheet::Picker(Tab::Lessons) => say!("action-lessons"),
        Sheet::Picker(Tab::Own) => say!("action-own"),
        Sheet::Records(_) => say!("action-records"),
        Sheet::Calendar(_) => say!("action-calendar"),
        Sheet::Speed => say!("action-speed"),
        Sheet::Keys => say!("action-keys"),
        Sheet::Story => say!("action-story"),
        Sheet::Licences => say!("action-licences"),
        Sheet::Tables => say!("action-tables"),
        Sheet::Text => say!("action-text"),
        Sheet::Keep => say!("action-keep"),
        Sheet::Copy(_) | Sheet::SolveMine | Sheet::Screenshot => sheet.title(),
    }
}
