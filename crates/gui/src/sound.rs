//! Which events are heard, and how loudly. `sound/synth.rs` makes the sounds, and the host plays
//! them.

pub(crate) mod synth;

use std::time::Duration;

use wiggleroom_core::{BlockId, Board, Direction, Move};
use wiggleroom_play::{Event, Session};

use self::synth::{Cue, Effect};
use crate::host::Host;

/// Slides closer together than this would run into a buzz, so the later ones are not heard.
const LEAST_GAP: Duration = Duration::from_millis(45);
/// Slides closer together than this are softer, so that fast play is no louder than slow play.
const UNHURRIED_GAP: Duration = Duration::from_millis(250);
/// A block that is pushed again this soon is still being pushed, as by a key that is held down.
const ONE_PUSH: Duration = Duration::from_millis(150);

#[derive(Default)]
pub(crate) struct Sound {
    last_slide: Option<Duration>,
    last_push: Option<(BlockId, Direction, Duration)>,
    /// How many effects have been played.
    count: u32,
}

impl Sound {
    pub(crate) fn follow(
        &mut self,
        events: &[Event],
        session: &Session,
        now: Duration,
        host: &mut dyn Host,
    ) {
        if session.settings().muted {
            return;
        }
        for event in events {
            let heard = match *event {
                Event::Moved(ref made) => self.slide(made, session.board(), now),
                Event::Blocked(block, direction) => self.knock(block, direction, now),
                Event::Won => Some((Cue::Win, 1.0)),
                _ => None,
            };
            if let Some((cue, volume)) = heard {
                self.count = self.count.wrapping_add(1);
                host.play(Effect { cue, volume, seed: self.count });
            }
        }
    }

    fn slide(&mut self, made: &Move, board: &Board, now: Duration) -> Option<(Cue, f32)> {
        let gap = self.last_slide.map_or(UNHURRIED_GAP, |last| now.saturating_sub(last));
        if gap < LEAST_GAP {
            return None;
        }
        // The board on show may be another one by now.
        let block = board.blocks().get(made.first().block.0)?;
        let is_run = made.first().block != made.last().block;
        let cells = if is_run { made.steps().len() } else { block.shape().len() };
        self.last_slide = Some(now);
        Some((Cue::Slide { cells }, gap.div_duration_f32(UNHURRIED_GAP).min(1.0).sqrt()))
    }

    fn knock(&mut self, block: BlockId, direction: Direction, now: Duration) -> Option<(Cue, f32)> {
        let last = self.last_push.replace((block, direction, now));
        let is_new = last.is_none_or(|(pushed, way, when)| {
            let is_same = (pushed, way) == (block, direction);
            now.saturating_sub(when) >= if is_same { ONE_PUSH } else { LEAST_GAP }
        });
        is_new.then_some((Cue::Knock, 1.0))
    }
}
