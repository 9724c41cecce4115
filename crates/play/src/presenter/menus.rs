//! What the menus hold, and which buttons stand by the board.

use wiggleroom_core::Size;
use wiggleroom_core::tiles::Goal;

use super::action::{Action, Sheet, Tab};
use super::catalogue::TILE_GAMES;
use super::daily::calendar_at;
use super::entry::{Entry, Menu, group};
use super::exchange::Wanted;
use super::levels::play;
use super::preferences::view_menu;
use super::state::Presenter;
use crate::coach::Busy;
use crate::command::{Command, Draft, Watch};
use crate::day::Day;
use crate::editor::{Edit, Editor};
use crate::mode::Mode;
use crate::notice::Tone;
use crate::series::Series;
use crate::settings::Setting;
use crate::start::Start;
use crate::{Pieces, names, say};

fn picker(tab: Tab) -> Action {
    Action::Show(Sheet::Picker(tab))
}

fn game_menu(today: Day) -> Vec<Vec<Entry>> {
    let start = |start| Action::Do(Command::Start(start));
    let levels = Series::LetMeOut.levels().map(play).collect();
    let games = [
        vec![Entry::Submenu(names::pack(&Series::LetMeOut.packs()[0]), levels)],
        group(TILE_GAMES.map(|side| start(Start::tiles(Size::new(side, side))))),
        group([Action::DoubleParked, Command::Daily(today).into()]),
        group([Tab::Recent, Tab::Campaign, Tab::Games].map(picker)),
    ];
    let links = [false, true].map(|with_moves| Action::CopyLink { with_moves });
    vec![
        group([Action::New, Command::Restart.into()]),
        games.concat(),
        group([Action::Open(Wanted::Game), Action::Save, Action::SaveAs]),
        group([Action::Paste, Action::CopyText].into_iter().chain(links)),
        group([Action::BackUp, Action::Open(Wanted::Backup)]),
        group([Action::Exit]),
    ]
}

impl Presenter {
    /// The menus, with what this platform offers.
    pub fn menus(&self) -> Vec<Menu> {
        let help = group([Sheet::Keys, Sheet::Story, Sheet::Licences].map(Action::Show));
        let menus = [
            (say!("menu-game"), game_menu(self.session.today())),
            (say!("menu-coach"), self.coach_menu()),
            (say!("menu-view"), view_menu()),
            (say!("menu-help"), vec![help]),
        ];
        let offered = |(name, mut groups): (String, Vec<Vec<Entry>>)| {
            for group in &mut groups {
                group.retain(|entry| !matches!(entry, Entry::Action(one) if !self.offers(one)));
            }
            groups.retain(|group| !group.is_empty());
            Menu { name, groups }
        };
        menus.map(offered).into()
    }

    fn coach_menu(&self) -> Vec<Vec<Entry>> {
        let coach = [Command::Hint, Command::Landmark, Command::ShowSolution, Command::Print];
        let coach = coach.into_iter().chain([Command::Review]).map(Action::Do);
        vec![
            group([Command::Undo.into(), Command::Redo.into(), Action::Pause]),
            group(coach.chain([Action::Toggle(Setting::Meter)])),
            group([
                picker(Tab::Lessons),
                Action::Toggle(Setting::ShortestHints),
                Action::Toggle(Setting::JudgeByMethod),
            ]),
            group([
                Action::Open(Wanted::Screenshot),
                Command::OpenEditor(Draft::Latest).into(),
                picker(Tab::Made),
                calendar_at(self.session.today()),
                Action::Show(Sheet::Speed),
                self.records(),
                Action::Show(Sheet::Tables),
            ]),
        ]
    }

    /// Opens the records where the game in hand is filed.
    pub(super) fn records(&self) -> Action {
        Action::Show(Sheet::Records(self.session.round().category()))
    }

    /// The buttons by the board, from left to right.
    pub fn buttons(&self) -> Vec<Action> {
        if self.session.is_home() {
            return Vec::new();
        }
        if let Some(buttons) = self.speed_buttons() {
            return buttons;
        }
        let (session, round) = (&self.session, self.session.round());
        let commands = |commands: &[Command]| commands.iter().cloned().map(Action::Do).collect();
        let mut buttons: Vec<Action> = match session.mode() {
            _ if session.busy() == Some(Busy::Puzzle) => {
                return commands(&[Command::StopGenerating]);
            }
            Mode::Editing(_) => commands(&[Command::PlayDraft, Command::SolveDraft]),
            Mode::Watching(_) => commands(&[Command::Watch(Watch::Back)]),
            _ if let Some(day) = round.day().filter(|_| round.is_won()) => {
                vec![Command::Restart.into(), Action::Share(day)]
            }
            _ if round.is_won() => commands(&[Command::Restart, Command::Review]),
            _ => commands(&[Command::Undo, Command::Redo, Command::Hint, Command::Restart]),
        };
        match session.mode() {
            Mode::Editing(_) => buttons.extend([Action::Show(Sheet::Keep), Command::Return.into()]),
            Mode::Watching(playback) => {
                buttons.extend([Action::RunOrHold, Command::Watch(Watch::Forward).into()]);
                buttons.extend(playback.review().is_none().then_some(Action::NextSpeed));
                buttons.extend([Command::Watch(Watch::PlayOn), Command::Return].map(Action::Do));
            }
            _ if round.is_won() => buttons.push(Action::Next),
            _ => {
                let is_unusual =
                    || !round.is_permutation() || Goal::of(round.game().start()) != Goal::Standard;
                let needs_showing =
                    round.has_tiles() && (round.picture().is_some() || is_unusual());
                buttons.extend(
                    [Action::Pause].into_iter().chain(needs_showing.then_some(Action::Goal)),
                );
            }
        }
        buttons
    }

    /// The editor's buttons for the puzzle as a whole.
    pub fn editor_buttons(&self) -> Vec<Action> {
        let Some(own) = self.session.editor().map(Editor::pieces) else { return Vec::new() };
        let others = Pieces::ALL.into_iter().filter(|&other| other != own).map(Edit::Clear);
        let shuffle = (own == Pieces::Tiles).then_some(Edit::Shuffle);
        let edits = [Edit::Clear(own)].into_iter().chain(shuffle).chain(others);
        let edits = edits.map(|edit| Command::Edit(edit).into());
        edits.chain([Action::EditGame, Action::Show(Sheet::Text)]).collect()
    }

    /// The buttons of the notice on show.
    pub fn notice_buttons(&self) -> Vec<Action> {
        match self.notice().map(|notice| notice.tone()) {
            None | Some(Tone::News) => Vec::new(),
            Some(Tone::Undoable) => vec![Command::Undo.into()],
            Some(Tone::NewRelease) => vec![Action::Reload, Action::Dismiss],
            Some(Tone::Refusal | Tone::Warning) => vec![Action::Dismiss],
        }
    }
}
