//! One thread's series of beams: how wide each is, where it starts and when it gives up.

use web_time::Instant;
use wiggleroom_core::Metric;

use super::back_pointers::Lineage;
use super::heuristic::Weights;
use super::layers::{Beam, BeamLayers};
use super::meter::Meter;
use super::objective::Objective;
use super::placements::{Action, Placements, after};
use super::subgoals::Subgoals;
use crate::Limit;

const FIRST_WIDTH: usize = 200;

/// How far successive beams trust the heuristic. No one weight suits every puzzle.
const GREEDS: [f32; 4] = [1.0, 0.7, 1.0, 0.4];

/// Subgoals get at most so many times the work of the beams.
const MOST_SUBGOAL_SHARE: u64 = 16;

pub(super) struct Restarts<'a> {
    pub(super) placements: &'a Placements<'a>,
    pub(super) goal: &'a Objective,
    pub(super) meter: Meter<'a>,
}

/// How one beam ended.
pub(super) struct End {
    /// The way to the position that came nearest to the goal, and how near.
    nearest: Option<(Lineage, u16)>,
    /// Whether it ran out of positions without having dropped any.
    is_exhausted: bool,
}

impl Restarts<'_> {
    pub(super) fn find(&mut self) -> Result<(), Limit> {
        let (placements, search, memory) = (self.placements, self.meter.search, self.meter.memory);
        let mut subgoals = Subgoals::new(placements, self.goal);
        subgoals.add(None, vec![Lineage { start: 0, actions: Vec::new() }])?;
        let (mut width, mut share, mut record) = (FIRST_WIDTH, 1, u16::MAX);
        self.meter.wants_first = true;
        for greed in GREEDS.into_iter().cycle() {
            let before = self.meter.expanded;
            self.meter.memory = memory.saturating_sub(subgoals.bytes());
            let End { nearest, is_exhausted } = self.beam_that_fits(&[], &mut width, greed)?;
            if is_exhausted || search.best_length().is_some() {
                break;
            }
            match nearest.filter(|&(_, distance)| distance < record) {
                Some((lineage, distance)) => {
                    record = distance;
                    subgoals.add(None, vec![lineage])?;
                }
                None => share = MOST_SUBGOAL_SHARE.min(4 * share),
            }
            let until = self.meter.expanded + share * (self.meter.expanded - before);
            if let Some(actions) = subgoals.run(&mut self.meter, memory, until)? {
                search.offer(&placements.steps(&actions));
                break;
            }
            width *= 2;
        }
        Ok(())
    }

    pub(super) fn improve(&mut self) -> Result<(), Limit> {
        let (search, started, mut width) = (self.meter.search, Instant::now(), FIRST_WIDTH);
        let mut last_work = 1;
        for round in 0.. {
            self.meter.check()?;
            if search.is_proved() {
                break;
            }
            let (before, greed) =
                (self.meter.expanded, GREEDS[self.meter.dice.below(GREEDS.len())]);
            // The later a beam starts on the best solution, the wider it can be for its work.
            let steps = search.best_steps();
            let kept = if round % 2 == 1 { self.meter.dice.below(steps.len()) } else { 0 };
            let first = self.placements.actions(&steps[..kept]);
            let end = self.beam_that_fits(&first, &mut width, greed)?;
            if kept == 0 && end.is_exhausted {
                break;
            } else if kept == 0 {
                last_work = (self.meter.expanded - before) / width as u64 + 1;
            }
            // No beam is begun that could not end in time.
            let affordable = self.meter.positions_left(started.elapsed()) / last_work / 8 * 7;
            width = (affordable.min(width as u64 * 3 / 2) as usize).max(FIRST_WIDTH);
        }
        Ok(())
    }

    /// Runs a beam that is as wide as this, or as the memory allows.
    fn beam_that_fits(
        &mut self,
        first: &[Action],
        width: &mut usize,
        greed: f32,
    ) -> Result<End, Limit> {
        loop {
            match self.beam_from(first, *width, greed) {
                Err(Limit::Memory) if *width > FIRST_WIDTH && self.meter.check().is_ok() => {
                    *width /= 2
                }
                end => return end,
            }
        }
    }

    /// Runs one beam from where some actions lead, and offers what it finds.
    pub(super) fn beam_from(
        &mut self,
        first: &[Action],
        width: usize,
        greed: f32,
    ) -> Result<End, Limit> {
        let (placements, search) = (self.placements, self.meter.search);
        let weights = Weights::GOAL.times(greed);
        let beam = Beam { placements, objective: self.goal, metric: search.metric, width, weights };
        let board = placements.tray.puzzle();
        let spent = board.count(&board.group(&placements.steps(first))).get(search.metric) as usize;
        let mut layers = BeamLayers::new(beam, &[&after(&placements.start, first)], &self.meter)?;
        // Past its last gain it goes on for as long again, and a while more.
        let patience = (100 + width.isqrt()) * if search.metric == Metric::Move { 1 } else { 2 };
        let (mut nearest, mut deepest) = (None::<(Lineage, u16)>, patience);
        let is_useful =
            |depth: usize| search.best_length().is_none_or(|best| spent + depth < best as usize);
        while layers.depth < deepest
            && is_useful(layers.depth + 1)
            && layers.advance(&mut self.meter)?
        {
            if let Some(arrival) = layers.arrivals.first() {
                search.offer(
                    &placements.steps(&[first, &layers.lineage_to(arrival).actions].concat()),
                );
                break;
            }
            let best = layers.children.iter().min_by_key(|child| child.distance);
            let record = nearest.as_ref().map_or(u16::MAX, |&(_, distance)| distance);
            if let Some(child) = best.filter(|child| child.distance < record) {
                nearest = Some((layers.lineage_to(child), child.distance));
                deepest = 2 * layers.depth + patience;
            }
        }
        Ok(End { nearest, is_exhausted: layers.is_whole && layers.depth < deepest })
    }
}
