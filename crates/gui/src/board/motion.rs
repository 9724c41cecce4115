//! Where blocks are drawn while they glide. The board has moved already and this only catches
//! up, so input never waits for it.

use std::time::Duration;

use egui::Vec2;
use wiggleroom_art::Point;
use wiggleroom_core::{Block, BlockId, Board};
use wiggleroom_play::Event;

use crate::canvas::in_cells;

const GLIDE: f32 = 0.1;
const GLIDE_PER_FURTHER_CELL: f32 = 0.05;
const NUDGE: f32 = 0.16;
const REARRANGE: f32 = 0.22;

/// One block's way to where it really is.
#[derive(Clone, Debug)]
struct Glide {
    /// The last of these is its place on the board.
    way: Vec<Vec2>,
    began: Duration,
    seconds: f32,
}

impl Glide {
    fn at_rest(place: Vec2) -> Self {
        Self { way: vec![place], began: Duration::ZERO, seconds: 0.0 }
    }

    fn end(&self) -> Vec2 {
        self.way[self.way.len() - 1]
    }

    fn progress(&self, now: Duration) -> f32 {
        (now.saturating_sub(self.began).as_secs_f32() / self.seconds).min(1.0)
    }

    /// Where it is, and the corners that it has still to pass.
    fn remaining(&self, now: Duration) -> (Vec2, &[Vec2]) {
        let legs = || self.way.windows(2).map(|leg| (leg[1] - leg[0]).length());
        let mut travelled =
            egui::emath::easing::quadratic_out(self.progress(now)) * legs().sum::<f32>();
        for (index, length) in legs().enumerate() {
            if travelled < length {
                let (from, to) = (self.way[index], self.way[index + 1]);
                return (from + (to - from) * travelled / length, &self.way[index + 1..]);
            }
            travelled -= length;
        }
        (self.end(), &[])
    }

    fn go_on(&mut self, further: &[Vec2], now: Duration, seconds: Option<f32>) {
        let (here, ahead) = self.remaining(now);
        let way = [&[here], ahead, further].concat();
        let by_length = GLIDE + GLIDE_PER_FURTHER_CELL * way.len().saturating_sub(2).min(4) as f32;
        *self = Self { way, began: now, seconds: seconds.unwrap_or(by_length) };
    }
}

#[derive(Debug, Default)]
pub(super) struct Motion {
    glides: Vec<Glide>,
    /// The blocks as they were in the last frame.
    blocks: Vec<Block>,
}

impl Motion {
    pub(super) fn follow(
        &mut self,
        events: &[Event],
        board: &Board,
        now: Duration,
        is_reduced: bool,
    ) {
        let blocks = board.blocks();
        if events.is_empty() && self.blocks == blocks {
            return;
        }
        let is_same_set = self.blocks.iter().map(Block::shape).eq(blocks.iter().map(Block::shape));
        self.blocks = blocks.to_vec();
        if is_reduced || !is_same_set {
            self.glides =
                blocks.iter().map(|block| Glide::at_rest(in_cells(block.position()))).collect();
        } else if events.contains(&Event::Jumped) {
            for (glide, block) in self.glides.iter_mut().zip(blocks) {
                *glide = Glide::at_rest(glide.remaining(now).0);
                glide.go_on(&[in_cells(block.position())], now, Some(REARRANGE));
            }
        } else {
            events.iter().for_each(|event| self.animate(event, now));
        }
    }

    fn animate(&mut self, event: &Event, now: Duration) {
        match event {
            Event::Moved(made) => {
                for step in made.steps() {
                    let glide = &mut self.glides[step.block.0];
                    glide.go_on(&[glide.end() + in_cells(step.direction.offset())], now, None);
                }
            }
            Event::Blocked(block, direction) => {
                let glide = &mut self.glides[block.0];
                glide.go_on(
                    &[glide.end() + 0.07 * in_cells(direction.offset()), glide.end()],
                    now,
                    Some(NUDGE),
                );
            }
            _ => {}
        }
    }

    /// Holds a block at a point, as a drag does. Left alone, it glides from there to its place.
    pub(super) fn hold(&mut self, block: BlockId, at: Vec2, now: Duration) {
        if let Some(glide) = self.glides.get_mut(block.0) {
            *glide = Glide { way: vec![at, glide.end()], began: now, seconds: GLIDE };
        }
    }

    pub(super) fn position(&self, block: BlockId, now: Duration) -> Point {
        self.glides.get(block.0).map_or([0.0; 2], |glide| glide.remaining(now).0.into())
    }

    pub(super) fn is_moving(&self, now: Duration) -> bool {
        self.glides.iter().any(|glide| glide.progress(now) < 1.0)
    }
}
