//! What each action does.

use super::action::{Action, Sheet, Tab};
use super::exchange::{Contents, Outgoing, Platform, Request, Wanted, file_stem};
use super::levels::play;
use super::state::Presenter;
use crate::category::Category;
use crate::coach::Busy;
use crate::command::{Command, Watch};
use crate::editor::Edit;
use crate::link;
use crate::notice::Tone;
use crate::playback::Playback;
use crate::record::to_csv;
use crate::series::Series;
use crate::settings::Setting;
use crate::start::Start;
use crate::time::Moment;

impl Presenter {
    /// Does what the player has chosen, if that is on. It closes the sheet that it was chosen in,
    /// unless the player will want to go on there.
    pub fn act(&mut self, action: impl Into<Action>) {
        let action = action.into();
        if !self.is_enabled(&action) {
            return;
        }
        if !matches!(action, Action::Dismiss | Action::Back | Action::CloseSheet) {
            self.notices.drop_all(Tone::Refusal);
        }
        if !self.leaves_sheet_open(&action) {
            self.sheet = None;
        }
        self.wants_solution = false;
        self.carry_out(action);
        self.listed.forget();
        self.take_in_events();
    }

    fn leaves_sheet_open(&self, action: &Action) -> bool {
        match action {
            Action::Do(Command::Undo) => self.session.removals() > 0,
            Action::Do(command) => matches!(
                command,
                Command::Remove(_) | Command::BuildTables(_) | Command::OfferSide(_)
            ),
            Action::Show(_) | Action::Dismiss | Action::Back | Action::Export(_) => true,
            Action::Share(_) | Action::Screenshot(_) => true,
            Action::Open(Wanted::Screenshot | Wanted::Finished) => true,
            Action::Copy(_) | Action::Paste => self.sheet == Some(Sheet::Text),
            _ => false,
        }
    }

    fn carry_out(&mut self, action: Action) {
        let (session, round) = (&self.session, self.session.round());
        match action {
            Action::Do(Command::Home) => {
                self.apply(Command::Home);
                self.session.refresh();
            }
            Action::Do(command) => self.apply(command),
            Action::New if round.game().start().is_rush_hour() => {
                self.show(Sheet::Picker(Tab::Cars))
            }
            Action::New if !round.is_permutation() => self.show(Sheet::Picker(Tab::Games)),
            // No other game is like tiles from elsewhere.
            Action::Next if round.has_tiles() && !round.is_permutation() => {
                self.show(Sheet::Picker(Tab::Games))
            }
            Action::Next if let Some((next, _)) = self.after_lesson() => self.carry_out(next),
            Action::Next if let Some((next, _)) = self.after_daily() => self.carry_out(next),
            Action::New | Action::Next => self.apply(Command::New),
            Action::DoubleParked => self.carry_out(play(self.reached(Series::Cars))),
            Action::PlainTiles(size) => {
                if session.settings().speed_figures {
                    self.apply(Command::Set(Setting::SpeedFigures, false));
                }
                self.apply(Command::Start(Start::tiles(size)));
            }
            Action::SolveMine if self.platform == Platform::Terminal => {
                self.wants_solution = true;
                self.requests.push(Request::Open(Wanted::Game));
            }
            Action::SolveMine => self.show(Sheet::SolveMine),
            Action::Screenshot(action) => self.take_image_action(action),
            Action::Pause => self.apply(Command::Pause(!session.is_paused())),
            Action::Goal => self.shows_goal ^= true,
            Action::Toggle(setting) => {
                self.apply(Command::Set(setting, !setting.is_on(session.settings())));
            }
            Action::RunOrHold => {
                let is_running = session.playback().is_some_and(Playback::is_running);
                self.apply(Command::Watch(Watch::Run(!is_running)));
            }
            Action::Faster(is_faster) => self.change_speed(is_faster, None),
            Action::NextSpeed => self.change_speed(true, Some(Playback::SPEEDS[0])),
            Action::EditGame => {
                self.apply(Command::Edit(Edit::Board(round.game().board().clone())))
            }
            Action::BuiltInPicture => self.requests.push(Request::Picture { is_for_deal: false }),
            Action::PictureGame => self.requests.push(Request::Picture { is_for_deal: true }),
            Action::Show(sheet) => self.show(sheet),
            Action::CloseSheet => {}
            Action::Dismiss => self.notices.dismiss(),
            Action::Back => self.go_back(),
            Action::Open(wanted) => self.requests.push(Request::Open(wanted)),
            Action::Save | Action::SaveAs => self.save(action == Action::Save),
            Action::BackUp => {
                let name = format!("wiggleroom-backup-{}.json", &Moment::now().local()[..10]);
                let text = self.session.backup();
                self.send(name, text, Contents::Backup);
            }
            Action::Export(category) => self.export(category.as_ref()),
            Action::Copy(text) => self.requests.push(Request::Copy(text)),
            Action::CopyText => self.requests.push(Request::Copy(session.board().to_string())),
            Action::CopyMoves => self.copy_moves(),
            Action::CopyLink { with_moves } => self.copy_link(with_moves),
            Action::Share(day) => self.requests.extend(self.lines_to_share(day).map(Request::Copy)),
            Action::Paste => self.requests.push(Request::Paste),
            Action::Reload | Action::Exit => {
                self.close();
                self.requests.push(if action == Action::Exit {
                    Request::Exit
                } else {
                    Request::Reload
                });
            }
        }
    }

    /// A sheet lists what other copies have stored too.
    fn show(&mut self, sheet: Sheet) {
        if self.sheet.is_none()
            && matches!(sheet, Sheet::Picker(_) | Sheet::Records(_) | Sheet::Calendar(_))
        {
            self.session.refresh();
        }
        self.sheet = Some(sheet);
    }

    /// Whether [`Action::Back`] has anything to close.
    pub(super) fn can_go_back(&self) -> bool {
        let is_waiting = self.session.busy() == Some(Busy::Puzzle);
        let is_over_game = self.sheet.is_some() || self.notices.standing() > 0 || self.shows_goal;
        is_over_game || is_waiting || self.session.accepts(&Command::Return)
    }

    fn go_back(&mut self) {
        if self.sheet.is_some() {
            self.sheet = None;
        } else if self.notices.standing() > 0 {
            self.notices.dismiss();
        } else if self.shows_goal {
            self.shows_goal = false;
        } else if self.session.busy() == Some(Busy::Puzzle) {
            self.apply(Command::StopGenerating);
        } else {
            self.apply(Command::Return);
        }
    }

    fn change_speed(&mut self, is_faster: bool, after_the_last: Option<f32>) {
        let speed = self.session.playback().map_or(1.0, Playback::speed);
        let mut speeds = Playback::SPEEDS.into_iter();
        let next = match is_faster {
            true => speeds.find(|&other| other > speed),
            false => speeds.rfind(|&other| other < speed),
        };
        self.apply(Command::Watch(Watch::Speed(next.or(after_the_last).unwrap_or(speed))));
    }

    fn save(&mut self, to_own_file: bool) {
        let round = self.session.round();
        let own_file = self.game_file.clone().filter(|(id, _)| to_own_file && id == round.id());
        let stem = file_stem(&round.title());
        self.requests.push(Request::Save(Outgoing {
            name: format!("{stem}.xml"),
            path: own_file.map(|(_, path)| path),
            text: self.session.to_xml(),
            contents: Contents::Game(round.id().clone()),
        }));
    }

    fn export(&mut self, category: Option<&Category>) {
        let storage = &mut self.session.storage;
        let scores = storage.results().scores(category).to_vec();
        let text = to_csv(scores.iter().filter_map(|score| storage.record(&score.file)));
        self.send("wiggleroom-records.csv".into(), text, Contents::Records);
    }

    fn send(&mut self, name: String, text: String, contents: Contents) {
        self.requests.push(Request::Save(Outgoing { name, path: None, text, contents }));
    }

    fn copy_link(&mut self, with_moves: bool) {
        let Platform::Page(address) = &self.platform else { return };
        let game = self.session.shown();
        let moves = if with_moves { game.played() } else { &[] };
        let link = match (self.session.editor(), self.session.round().day()) {
            (Some(editor), _) => link::write(editor.board(), &[]),
            (None, Some(day)) if !self.is_replay() => {
                link::write_named(Some(&day.id()), game.start(), moves)
            }
            _ => link::write(game.start(), moves),
        };
        self.requests.push(Request::Copy(format!("{address}#{link}")));
    }
}
