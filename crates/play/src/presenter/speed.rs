//! What speed solving changes in the game's buttons, keys and words. Where one of these gives
//! nothing, the game's usual ones stand.
//!
//! Beside this, `offers.rs` has the events to choose from, and `standings.rs` the times, averages
//! and splits that stand by the board.

mod offers;
mod standings;

pub use offers::Offer;
pub use standings::{Solve, Split, Standing};
use wiggleroom_core::Metric;

use super::action::{Action, Sheet};
use super::figures::rate;
use super::state::Presenter;
use crate::category::Category;
use crate::coach::{Busy, ToGo};
use crate::command::Command;
use crate::mode::Mode;
use crate::settings::Setting;
use crate::speed::trial::{Discipline, Trial};
use crate::{names, say};

impl Presenter {
    /// Whether the tiles of the board on show lie face down. Those of its goal never do.
    pub fn hides_tiles(&self) -> bool {
        let is_game = self.session.playback().is_none() && self.session.editor().is_none();
        is_game && self.session.round().hides_tiles()
    }

    /// Whether speed solving is on show, in a game that has deals.
    fn is_competing(&self) -> bool {
        let session = &self.session;
        self.shows_speed() && session.round().is_permutation() && !session.is_home()
    }

    /// What Space and the last button do. While a board is being learnt that is nothing, so that a
    /// second press does not give up what the first began.
    fn onward(&self) -> Action {
        let round = self.session.round();
        let is_unmoved = round.is_covered() || round.is_being_learnt();
        if is_unmoved { Command::Uncover } else { Command::New }.into()
    }

    /// The buttons by the board.
    pub(super) fn speed_buttons(&self) -> Option<Vec<Action>> {
        let (session, round) = (&self.session, self.session.round());
        if !self.is_competing() || session.busy() == Some(Busy::Puzzle) {
            return None;
        }
        let (is_won, is_for_length) = (round.is_won(), round.is(Discipline::FewestMoves));
        let replay = || Some(Command::Replay(session.won_score()?.0.file.clone()).into());
        let middle = match (is_for_length, is_won) {
            (true, true) => vec![Command::ShowOptimum.into()],
            (true, false) => vec![Command::Redo.into(), Command::Restart.into()],
            (false, true) => vec![Command::Restart.into(), replay().unwrap_or(Action::Pause)],
            (false, false) => vec![Command::Restart.into(), Action::Pause],
        };
        let last = vec![Action::Show(Sheet::Speed), self.onward()];
        Some([vec![Command::Undo.into()], middle, last].concat())
    }

    /// Whether the event in hand allows an action. None may show tiles that lie face down.
    pub(super) fn speed_allows(&self, action: &Action) -> bool {
        let is_of_game = match action {
            Action::Save | Action::SaveAs | Action::EditGame => true,
            Action::CopyText | Action::CopyLink { .. } => {
                self.session.playback().is_none() && self.session.editor().is_none()
            }
            _ => false,
        };
        // One slip of a finger must not end a relay or a marathon.
        let round = self.session.round();
        let is_long = round.is_at_stake() && round.trial().is_some_and(|trial| trial.boards() > 1);
        !(is_of_game && round.hides_tiles() || is_long && *action == Command::Restart.into())
    }

    /// What an action is called.
    pub(super) fn speed_name(&self, action: &Action) -> Option<String> {
        Some(match action {
            Action::Do(Command::New) if self.session.round().is_at_stake() => say!("speed-give-up"),
            Action::Do(Command::New) => say!("speed-next"),
            Action::Do(Command::Compete(trial)) => trial.name(),
            Action::Do(Command::Uncover) => say!("speed-uncover"),
            Action::Do(Command::ShowOptimum) => say!("speed-show-optimum"),
            Action::Do(Command::Set(Setting::SpeedFigures, false)) => say!("speed-leave"),
            Action::Show(Sheet::Speed) if self.is_competing() => say!("speed-events"),
            _ => return None,
        })
    }

    /// What a key does while no sheet is open. E and R lie by WASD, so they wait for a rest.
    pub(super) fn speed_key(&self, key: &str) -> Option<Action> {
        match key {
            _ if !matches!(self.session.mode(), Mode::Playing) || !self.is_competing() => None,
            "Space" => Some(self.onward()),
            "E" if !self.session.is_timing() => Some(Action::Show(Sheet::Speed)),
            "R" if !self.session.is_timing() => self.solves(0..1).pop().map(|solve| solve.action),
            _ => None,
        }
    }

    /// Whether the last button would give a solve up.
    pub fn would_give_up(&self) -> bool {
        self.session.round().is_at_stake()
    }

    /// Where the title leads: to the events while one is on, and else to the other games.
    pub fn title_action(&self) -> Action {
        if self.is_competing() { Action::Show(Sheet::Speed) } else { self.choose_a_game() }
    }

    /// The name of the key that does an action while speed solving.
    pub(super) fn speed_shortcut(&self, action: &Action) -> Option<&'static str> {
        let key = match action {
            Action::Show(Sheet::Speed) => "E",
            Action::Do(Command::Replay(_)) if self.sheet.is_none() => "R",
            _ => "Space",
        };
        (self.speed_key(key).as_ref() == Some(action)).then_some(key)
    }

    /// The heading of the help on those keys, and its lines.
    pub(super) fn speed_key_help(&self) -> Option<(String, Vec<(String, String)>)> {
        let lines = vec![
            (say!("speed-help-next"), say!("help-space")),
            (say!("speed-help-events"), "E".into()),
            (say!("speed-help-replay"), "R".into()),
        ];
        self.session.settings().speed_figures.then(|| (say!("sheet-speed"), lines))
    }

    /// The name of the game in hand.
    pub(super) fn speed_title(&self) -> Option<String> {
        let trial = self.trial_in_hand().filter(|_| self.session.settings().speed_figures);
        trial.map(Trial::name)
    }

    /// The event that the game in hand is, or would be with speed solving on.
    fn trial_in_hand(&self) -> Option<Trial> {
        let round = self.session.round();
        let single = || {
            let single = Trial::new(Discipline::Single, round.game().start().size().width);
            (round.category()? == Category::of(single)).then_some(single)
        };
        round.trial().or_else(single)
    }

    /// The line under the board.
    pub(super) fn speed_guidance(&self) -> Option<String> {
        let round = self.session.round();
        if !self.is_competing() || self.shows_goal || self.session.hint().is_some() {
            return None;
        }
        let discipline = round.trial().map_or(Discipline::Single, Trial::discipline);
        let (number, count) = (round.earlier().len() + 1, round.trial().map_or(1, Trial::boards));
        Some(match discipline {
            _ if round.provenance.given_up.is_some() => say!("speed-given-up"),
            _ if round.is_covered() => say!("speed-objective-covered"),
            _ if round.mark().is_some() || round.category().is_none() => return None,
            _ if round.is_being_learnt() => say!("speed-objective-learning"),
            _ if count > 1 && round.is_begun() => {
                say!("speed-board", number = number, count = count)
            }
            _ if round.is_begun() => String::new(),
            _ if self.session.settings().hover_to_slide => say!("speed-objective-hover"),
            Discipline::FewestMoves => say!("speed-objective-fewest"),
            _ if count > 1 => say!("speed-objective-boards", count = count),
            _ => say!("speed-objective-single"),
        })
    }

    /// How the win went, in a line.
    pub fn speed_result(&self) -> Option<String> {
        let (session, round) = (&self.session, self.session.round());
        if !self.is_competing() {
            return None;
        }
        let (counts, is_for_length) = (round.counts(), round.is(Discipline::FewestMoves));
        let steps = names::amount(Metric::Step, counts.steps);
        let moves = names::amount(Metric::Move, counts.moves);
        let pace = rate(counts.moves, session.time());
        Some(match round.par() {
            ToGo::Exactly(par) if is_for_length => {
                say!("speed-result-optimum", steps = steps, par = par)
            }
            ToGo::AtMost(par) if is_for_length => {
                say!("speed-result-best-known", steps = steps, par = par.min(counts.steps))
            }
            ToGo::Thinking if is_for_length => say!("speed-result-thinking", steps = steps),
            _ if is_for_length => steps,
            ToGo::Exactly(par) => {
                say!("speed-result-with-par", steps = steps, par = par, moves = moves, pace = pace)
            }
            _ => say!("speed-result", steps = steps, moves = moves, pace = pace),
        })
    }
}
