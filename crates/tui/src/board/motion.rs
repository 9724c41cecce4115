//! Glides, nudges and the big block's way out. They change only where a block is drawn, so input
//! never waits for them.

use std::time::Duration;

use wiggleroom_art::Exit;
use wiggleroom_core::{Block, BlockId, Direction, Step};
use wiggleroom_play::Event;

const GLIDE: Duration = Duration::from_millis(100);
/// After a win the big block smiles for a moment, and then leaves.
const SMILE: Duration = Duration::from_millis(700);
const LEAVE: Duration = Duration::from_millis(700);

#[derive(Debug, Default)]
pub(crate) struct Motion {
    /// What happened last, and when.
    latest: Option<(Gesture, Duration)>,
    won: Option<Duration>,
}

#[derive(Debug)]
enum Gesture {
    Glide(Vec<Step>),
    Nudge(Step),
}

/// How much of a stretch of time has passed, from 0 to 1.
fn progress(began: Duration, length: Duration, now: Duration) -> f32 {
    now.saturating_sub(began).div_duration_f32(length).min(1.0)
}

fn along(direction: Direction, cells: f32) -> [f32; 2] {
    [direction.offset().column, direction.offset().row].map(|unit| unit as f32 * cells)
}

impl Motion {
    pub(crate) fn take(&mut self, event: &Event, now: Duration) {
        let begin = |gesture| Self { latest: Some((gesture, now)), won: None };
        match event {
            Event::Moved(made) => *self = begin(Gesture::Glide(made.steps().into())),
            Event::Blocked(block, way) => *self = begin(Gesture::Nudge(Step::new(*block, *way))),
            Event::Jumped => *self = Self::default(),
            Event::Won => self.won = Some(now),
            _ => {}
        }
    }

    pub(crate) fn is_going_on(&self, now: Duration) -> bool {
        self.latest.as_ref().is_some_and(|(_, began)| now < *began + GLIDE)
            || self.won.is_some_and(|won| now < won + SMILE + LEAVE)
    }

    /// How far from its position a block is drawn, in cells.
    pub(super) fn offset(
        &self,
        id: BlockId,
        block: &Block,
        exit: Option<Exit>,
        now: Duration,
    ) -> [f32; 2] {
        if let (Some(won), Some(exit)) = (self.won, exit.filter(|exit| exit.block == id))
            && now > won + SMILE
        {
            let way_out = block.size().width.max(block.size().height) as f32 + 1.0;
            return along(exit.direction, way_out * progress(won + SMILE, LEAVE, now).powi(2));
        }
        let Some((gesture, began)) = &self.latest else { return [0.0; 2] };
        let left = 1.0 - progress(*began, GLIDE, now);
        match gesture {
            Gesture::Nudge(step) if step.block == id && left > 0.0 => along(step.direction, 0.12),
            Gesture::Nudge(_) => [0.0; 2],
            Gesture::Glide(steps) => {
                // Back along its own path, by as much as it still has to go.
                let own = steps.iter().rev().filter(|step| step.block == id);
                let behind = left * left * own.clone().count() as f32;
                own.enumerate().fold([0.0; 2], |[x, y], (index, step)| {
                    let share = (behind - index as f32).clamp(0.0, 1.0);
                    let [across, down] = along(step.direction, share);
                    [x - across, y - down]
                })
            }
        }
    }
}
