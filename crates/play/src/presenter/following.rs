//! What is said of a solution that is being followed and of a landmark, and the way out to paper.

use wiggleroom_art::Palette;

use super::action::Action;
use super::exchange::{Contents, Outgoing, Platform, Request, file_stem};
use super::state::Presenter;
use crate::coach::Hint;
use crate::command::{Command, Watch};
use crate::messages::Worded;
use crate::notice::Tone;
use crate::playback::{Playback, Show};
use crate::walkthrough::{Claim, way};
use crate::{names, say};

impl Presenter {
    /// What to do next in the solution on show: `12. G down, left`.
    pub fn next_instruction(&self) -> Option<String> {
        let (walkthrough, place) = self.session.walkthrough()?;
        let is_over = place == walkthrough.moves().len();
        Some(if is_over { say!("follow-done") } else { walkthrough.line(place) })
    }

    /// The lesser buttons of the solution on show.
    pub fn solution_tools(&self) -> [Action; 5] {
        let play_on = Command::Watch(Watch::PlayOn).into();
        [Action::RunOrHold, Action::NextSpeed, Action::CopyMoves, Command::Print.into(), play_on]
    }

    /// The guidance while a landmark is on show, or is what the next hint would be.
    pub(super) fn landmark_guidance(&self) -> Option<String> {
        let (session, kind) = (&self.session, names::kind(self.pieces()));
        if let Some(landmark) = session.landmark() {
            let way = way(landmark.advance());
            return Some(match session.next_move() {
                Some(_) => say!("landmark-reached", kind = kind, way = way),
                None if self.platform == Platform::Terminal => {
                    say!("landmark-below", kind = kind, way = way)
                }
                None => say!("landmark-ahead", kind = kind, way = way),
            });
        }
        let Some(Hint::Way(one)) = session.hint() else { return None };
        let is_offered = session.hint_leads_to_landmark() && !session.has_doubt();
        is_offered.then(|| say!("landmark-offer", kind = kind, way = way(&one)))
    }

    pub(super) fn copy_moves(&mut self) {
        let moves = self.session.walkthrough().map(|(walkthrough, _)| walkthrough.notation());
        self.requests.extend(moves.map(Request::Copy));
    }

    /// Print may have had to wait for a search.
    pub(super) fn print_if_wished(&mut self) {
        let is_wished = self.session.take_wish_to_print();
        let Some((walkthrough, _)) = self.session.walkthrough().filter(|_| is_wished) else {
            return;
        };
        let claim = match self.session.playback().map(Playback::show) {
            Some(Show::Solution { shortest: true }) => Claim::Shortest,
            _ => Claim::Solution,
        };
        let (title, style) = (self.title(), self.session.settings().style(Palette::LIGHT));
        match walkthrough.pdf(&title, claim, style) {
            Ok(text) => {
                let (name, contents) = (format!("{}.pdf", file_stem(&title)), Contents::Solution);
                self.requests.push(Request::Save(Outgoing { name, path: None, text, contents }));
            }
            Err(why) => {
                self.notices.add(Tone::Refusal.says(say!("cannot-print", cause = why.worded())));
            }
        }
    }
}
