//! Steering solutions, reviews and replays. The player's game waits meanwhile, its clock stopped.

use wiggleroom_core::Move;

use super::Session;
use super::coaching::Wish;
use crate::{Event, Playback, Record, Review, Show, Watch};

impl Session {
    pub(super) fn begin_solution(&mut self, route: Vec<Move>, shortest: bool) {
        let mut game = self.round.game().clone();
        let (first, time) = (game.played().len(), self.round.clock.time(self.now));
        for one in route {
            // A route that passes through the goal ends there.
            let _ = game.play(one, time);
        }
        self.mark_assisted();
        self.begin_watching(Playback::new(Show::Solution { shortest }, game, first));
        self.watch(Watch::Run(true));
    }

    /// A review shows best moves, so before the game is won it counts as help.
    pub(super) fn begin_review(&mut self) {
        let played = self.round.game().played();
        if played.is_empty() {
            return self.notify("There is nothing to review yet. Make a few moves first.");
        }
        let mut game = wiggleroom_core::Game::new(self.round.game().start().clone());
        for (one, &time) in played.iter().zip(self.round.game().times()) {
            game.play(one.clone(), time).expect("these moves were played before");
        }
        if !self.round.is_won() {
            self.mark_assisted();
        }
        let review = Review::new(&game);
        self.begin_watching(Playback::new(Show::Review, game, 0));
        self.review = Some(review);
    }

    pub(super) fn begin_replay(&mut self, record: &Record) {
        match record.game() {
            Ok(game) => {
                self.begin_watching(Playback::new(Show::Replay(record.title()), game, 0));
                self.watch(Watch::Run(true));
            }
            Err(error) => self.notify(format!("Cannot replay that game: {error}.")),
        }
    }

    fn begin_watching(&mut self, playback: Playback) {
        self.stop_watching();
        self.round.clock.stop(self.now);
        (self.pause, self.wish, self.playback) = (None, Wish::Nothing, Some(playback));
    }

    pub(super) fn stop_watching(&mut self) {
        (self.playback, self.review) = (None, None);
        self.events.push(Event::Jumped);
    }

    pub(super) fn watch(&mut self, watch: Watch) {
        let Some(playback) = &mut self.playback else { return };
        match watch {
            Watch::Run(true) => {
                if playback.position() == playback.length() {
                    playback.seek(0);
                    self.events.push(Event::Jumped);
                }
                playback.run(self.now);
            }
            Watch::Run(false) => playback.hold(),
            Watch::Forward => self.step_playback(|playback| playback.game.redo()),
            Watch::Back => self.step_playback(Playback::back),
            Watch::Seek(position) => {
                playback.hold();
                playback.seek(position);
                self.events.push(Event::Jumped);
            }
            Watch::Speed(speed) => playback.set_speed(speed, self.now),
            Watch::PlayOn if playback.can_play_on() => {
                self.round.save.game = playback.game.clone();
                self.mark_assisted();
                self.forget_route();
                self.stop_watching();
            }
            Watch::PlayOn => {}
            Watch::Close => self.stop_watching(),
        }
    }

    /// Makes one move; in a review, as many as lead to the next position that has notes.
    fn step_playback(&mut self, step: fn(&mut Playback) -> Option<Move>) {
        let Some(playback) = &mut self.playback else { return };
        playback.hold();
        while let Some(made) = step(playback) {
            self.events.push(Event::Moved(made));
            let position = playback.position();
            let has_notes =
                |review: &Review| review.points()[review.index_at(position)].position == position;
            if self.review.as_ref().is_none_or(has_notes) {
                break;
            }
        }
    }

    pub(super) fn advance_playback(&mut self) {
        while let Some(made) =
            self.playback.as_mut().and_then(|playback| playback.advance(self.now))
        {
            self.events.push(Event::Moved(made));
        }
    }
}
