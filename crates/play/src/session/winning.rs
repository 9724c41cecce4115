//! One win makes one record.

use std::rc::Rc;
use std::time::Duration;

use super::Session;
use crate::clock::Clock;
use crate::command::Event;
use crate::first_sight::mark_if_seen;
use crate::id::Fingerprint;
use crate::record::Record;
use crate::results::Score;
use crate::round::Win;
use crate::storage::Storage;

impl Session {
    /// A win that was taken back and made again is the same win, with the same time and record.
    pub(super) fn win(&mut self) {
        if self.deal_next_board() {
            return;
        }
        self.settle();
        let steps = self.round.steps_played();
        let earlier = self.round.provenance.wins.iter().find(|win| win.steps == steps);
        match earlier.map(|win| Duration::from_millis(win.milliseconds)) {
            Some(time) => self.round.clock = Clock::stopped_at(time),
            None => self.record_win(steps),
        }
        self.keep_game();
        self.events.push(Event::Won);
    }

    fn record_win(&mut self, steps: Fingerprint) {
        let (file, time) = (Storage::record_file(&self.round), self.time());
        self.storage.refresh();
        // Another copy may have gone on with this very game, and won it first.
        let won: Vec<_> = self.storage.wins_of(self.round.id()).map(|win| &win.file).collect();
        let is_recorded = won.contains(&&file);
        if !is_recorded {
            self.round.provenance.repeat |=
                self.round.provenance.wins.is_empty() && !won.is_empty();
            mark_if_seen(&mut self.round, &mut self.storage);
        }
        self.round.provenance.wins.push(Win { steps, milliseconds: time.as_millis() as u64 });
        if !is_recorded {
            self.storage.keep_record(&file, &Record::of(&self.round, time, self.moment()));
        }
    }

    /// The win on show as the records have it, and the games of its category before it.
    pub(crate) fn won_score(&self) -> Option<(&Score, &[Rc<Score>])> {
        let file = Storage::record_file(&self.round);
        // Where it was removed, the search below would go through them all.
        self.storage.wins_of(self.round.id()).find(|win| win.file == file)?;
        let scores = self.results().scores(Some(&self.round.category()?));
        let place = scores.iter().rposition(|score| score.file == file)?;
        Some((&scores[place], &scores[..place]))
    }
}
