//! Steering solutions, reviews and replays. The player's game waits meanwhile.

use wiggleroom_core::Game;

use super::Session;
use crate::command::{Event, Watch};
use crate::id::Id;
use crate::messages::Worded;
use crate::mode::Mode;
use crate::notice::Tone;
use crate::playback::{Playback, Show};
use crate::say;
use crate::storage::layout::Stored;

impl Session {
    pub(super) fn begin_review(&mut self) {
        let played = self.round.game();
        let mut game = Game::new(played.start().clone());
        for (one, &time) in played.played().iter().zip(played.times()) {
            game.play(one.clone(), time).expect("these moves were played before");
        }
        self.begin_watching(Playback::new(Show::Review(self.review_of(&game)), game, 0));
    }

    pub(super) fn begin_replay(&mut self, file: &Stored) {
        let Some(record) = self.storage.record(file) else { return };
        match record.games() {
            Ok(games) => Playback::replay(record.title(), games)
                .into_iter()
                .for_each(|replay| self.begin_watching(replay)),
            Err(why) => {
                self.notify(Tone::Refusal.says(say!("cannot-replay", cause = why.worded())))
            }
        }
    }

    fn begin_watching(&mut self, mut playback: Playback) {
        if playback.review().is_none() {
            playback.run(self.now);
        }
        self.leave_game_for(Mode::Watching(playback.into()));
    }

    pub(super) fn can_watch(&self, watch: Watch) -> bool {
        self.playback().is_some_and(|playback| match watch {
            Watch::Back => playback.position() > 0,
            Watch::Forward => playback.position() < playback.length(),
            Watch::PlayOn => playback.can_play_on(),
            _ => true,
        })
    }

    pub(super) fn watch(&mut self, watch: Watch) {
        let Mode::Watching(playback) = &mut self.mode else { return };
        match watch {
            Watch::Run(true) => {
                if playback.position() == playback.length() {
                    playback.seek(0);
                    self.events.push(Event::Jumped);
                }
                playback.run(self.now);
            }
            Watch::Run(false) => playback.hold(),
            Watch::Forward | Watch::Back => {
                self.events.extend(playback.step(watch == Watch::Forward));
            }
            Watch::Seek(position) => {
                playback.hold();
                playback.seek(position);
                self.events.push(Event::Jumped);
            }
            Watch::Speed(speed) => playback.set_speed(speed, self.now),
            Watch::PlayOn => {
                let (game, is_review) = (playback.game.clone(), playback.review().is_some());
                self.play_on(game, is_review);
            }
        }
    }

    /// The next move after a review would drop all that came later, so that is a game of its own.
    fn play_on(&mut self, game: Game, is_review: bool) {
        if is_review && !game.undone().is_empty() {
            let mut branch = self.round.clone();
            (branch.provenance.id, branch.save.game) = (Id::fresh(), game);
            self.replace_by(branch);
        } else {
            (self.round.save.game, self.round.bookmark) = (game, None);
            self.coaching.forget_route();
            self.return_to_game();
        }
        self.mark_helped();
    }
}
