//! What becomes of a solution: it is followed, printed, or made to give its first landmark as a hint.

use wiggleroom_core::Move;

use super::Session;
use crate::bookmark::Bookmark;
use crate::coach::Hint;
use crate::following::Purpose;
use crate::id::Fingerprint;
use crate::mode::Mode;
use crate::playback::Playback;
use crate::walkthrough::{Landmark, Walkthrough};

impl Session {
    /// The solution that is being followed, and how many of its moves have been shown.
    pub fn walkthrough(&self) -> Option<(&Walkthrough, usize)> {
        self.playback().and_then(|playback| Some((playback.walkthrough()?, playback.position())))
    }

    /// The moves of that solution that are still to come.
    pub fn upcoming(&self) -> &[Move] {
        self.walkthrough().map_or(&[], |(walkthrough, place)| &walkthrough.moves()[place..])
    }

    /// The landmark that is shown as a hint.
    pub fn landmark(&self) -> Option<&Landmark> {
        self.following.landmark.as_ref().map(|(landmark, _)| landmark)
    }

    /// The move that a solution or a landmark wants now.
    pub fn next_move(&self) -> Option<Move> {
        self.upcoming().first().cloned().or_else(|| self.landmark()?.advance_on(self.board()))
    }

    pub(super) fn has_landmarks(&self) -> bool {
        self.takes_moves() && !self.round.has_tiles()
    }

    /// Whether the hint on show has told all that it can of one move.
    pub(crate) fn hint_leads_to_landmark(&self) -> bool {
        self.has_landmarks() && matches!(self.hint(), Some(Hint::Way(_)))
    }

    /// Asked for again, a landmark goes away.
    pub(super) fn toggle_landmark(&mut self) {
        if self.following.landmark.take().is_none() {
            self.ask_for_solution(Purpose::Landmark);
        }
    }

    /// A solution that was left is taken up at its place, unless that is its end.
    pub(super) fn ask_for_solution(&mut self, purpose: Purpose) {
        self.following.purpose = purpose;
        if self.walkthrough().is_some() {
            self.following.is_to_print = purpose == Purpose::Paper;
        } else if purpose != Purpose::Landmark
            && let Some(mut playback) = self.bookmarked()
        {
            if playback.position() == playback.length() {
                playback.seek(0);
            }
            self.follow(playback);
        } else {
            self.coaching.wish_for_solution();
        }
    }

    pub(super) fn begin_solution(&mut self, route: Vec<Move>, shortest: bool) {
        let playback = Playback::solution(self.round.game(), &route, shortest, self.time());
        let Some(walkthrough) = playback.walkthrough() else { return };
        if self.following.purpose == Purpose::Landmark {
            let landmark = walkthrough.landmarks().flatten().next();
            return self.following.landmark = landmark.map(|landmark| (landmark, false));
        }
        let (from, moves) = (Fingerprint::of_board(self.board()), walkthrough.notation());
        self.round.bookmark = Some(Bookmark { from, moves, shortest, place: 0, open: false });
        self.follow(playback);
    }

    /// A game that was left with its solution on show comes back so.
    pub(super) fn reopen_solution(&mut self) {
        let is_open = self.round.bookmark.as_ref().is_some_and(|bookmark| bookmark.open);
        if let Some(playback) = is_open.then(|| self.bookmarked()).flatten() {
            self.follow(playback);
        }
    }

    fn bookmarked(&self) -> Option<Playback> {
        let (bookmark, game) = (self.round.bookmark.as_ref()?, self.round.game());
        let moves = bookmark.moves_from(game.board())?;
        let mut playback = Playback::solution(game, &moves, bookmark.shortest, self.time());
        playback.seek(bookmark.place);
        Some(playback)
    }

    fn follow(&mut self, playback: Playback) {
        let is_to_print = self.following.purpose == Purpose::Paper;
        self.leave_game_for(Mode::Watching(playback.into()));
        self.following.is_to_print = is_to_print;
    }

    /// Says once that the solution on show is to be printed.
    pub(crate) fn take_wish_to_print(&mut self) -> bool {
        std::mem::take(&mut self.following.is_to_print)
    }

    /// Brings the bookmark and the landmark into line with what is on show.
    pub(super) fn settle_following(&mut self) {
        let place = self.walkthrough().map(|(_, place)| place);
        if let Some(bookmark) = &mut self.round.bookmark {
            let before = (bookmark.place, bookmark.open);
            (bookmark.place, bookmark.open) = (place.unwrap_or(before.0), place.is_some());
            if before != (bookmark.place, bookmark.open) {
                self.autosave.note_played();
            }
        }
        // A landmark stays while the player makes for it, and goes with the first move from it.
        let is_over = self.round.is_won() || self.coaching.shows_hint();
        let board = self.round.game().board();
        self.following.landmark.take_if(|(landmark, was_reached)| {
            let is_reached = landmark.advance_on(board).is_some();
            std::mem::replace(was_reached, is_reached) && !is_reached || is_over
        });
    }
}
