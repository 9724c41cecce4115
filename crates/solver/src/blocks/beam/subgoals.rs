//! Some solution of a tray in which large blocks must make way, even where that brings the goal no
//! nearer for hundreds of moves.
//!
//! This search's moves are single [steps](super::step) of the large blocks and of the lead. Those
//! are tried first that are near the goal, and put a block where it has seldom been tried (Ecoffet
//! and others, "First Return, Then Explore", 2021).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::back_pointers::Lineage;
use super::meter::Meter;
use super::niche::log2;
use super::objective::Objective;
use super::placements::{Action, Id, NONE, Placements, after};
use super::step::{Attempt, Tried};
use super::waypoint::Waypoint;
use crate::Limit;
use crate::bfs::{Numbering, reserve};

/// What puts a subgoal off, in bits: one is as bad as having been tried twice as often. They are
/// for each step from the goal, before and after; for each cell of the lead's way that a large block
/// covers; and for each doubling of the waypoints that have the same arrangement.
const DISTANCE: f32 = 0.3;
const OBSTACLE: f32 = 0.5;
const REPETITION: f32 = 1.5;
/// For taking a step back; for a block that cannot help to clear an obstacle; for each earlier try.
const UNDOING: f32 = 2.0;
const IDLING: f32 = 6.0;
const RETRY: f32 = 3.0;

/// Ranks count in so many parts of a bit.
const GRAIN: f32 = 16.0;

/// Among equal ranks, the newest waypoint's goes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Subgoal {
    waypoint: Reverse<usize>,
    attempt: Attempt,
    /// The part of its rank that never changes.
    remoteness: i32,
}

pub(super) struct Subgoals<'a> {
    placements: &'a Placements<'a>,
    goal: &'a Objective,
    waypoints: Vec<Waypoint>,
    /// The lowest rank first. A rank may have risen since it was queued.
    queue: BinaryHeap<Reverse<(i32, Subgoal)>>,
    /// How often each arrangement of large blocks was reached, and each placement was tried.
    counts: Numbering<[u64; 1], u32>,
    waypoint_bytes: u64,
}

impl<'a> Subgoals<'a> {
    pub(super) fn new(placements: &'a Placements<'a>, goal: &'a Objective) -> Self {
        let (waypoints, queue) = Default::default();
        Self { placements, goal, waypoints, queue, counts: Numbering::new(), waypoint_bytes: 0 }
    }

    pub(super) fn bytes(&self) -> u64 {
        let queue = 2 * self.queue.capacity() * size_of::<(i32, Subgoal)>();
        self.waypoint_bytes + queue as u64 + self.counts.bytes(0, 8)
    }

    /// Adds the waypoint that some lineages lead to, from another or from the start. If that is
    /// solved, it gives all the actions that lead there.
    pub(super) fn add(
        &mut self,
        parent: Option<usize>,
        lineages: Vec<Lineage>,
    ) -> Result<Option<Vec<Action>>, Limit> {
        let placements = self.placements;
        let arrival = |lineage: Lineage| {
            let from = parent.map(|parent| &self.waypoints[parent].arrivals[lineage.start].0);
            (after(from.unwrap_or(&placements.start), &lineage.actions), lineage)
        };
        let arrivals = lineages.into_iter().map(arrival).collect();
        let Some(waypoint) = Waypoint::new(placements, self.goal, arrivals, parent) else {
            return Ok(None);
        };
        if waypoint.lead.distance == 0 {
            return Ok(Some(self.actions_to(&waypoint)));
        }
        let ids = waypoint.large.iter().map(|&slot| waypoint.id(slot));
        let repetitions = count(&mut self.counts, placements.hash(ids), 1)?;
        let subgoals = self.subgoals_of(&waypoint, repetitions);
        self.waypoint_bytes += waypoint.bytes();
        reserve(&mut self.waypoints, 1)?;
        self.waypoints.push(waypoint);
        subgoals.into_iter().try_for_each(|subgoal| self.enqueue(subgoal))?;
        Ok(None)
    }

    /// Each step that the floor allows, from the waypoint that is about to be added.
    fn subgoals_of(&self, waypoint: &Waypoint, repetitions: u32) -> Vec<Subgoal> {
        let (placements, distance) = (self.placements, waypoint.lead.distance);
        let obstacles = waypoint.obstacles(placements, self.goal);
        let helpers = obstacles.first().map(|&cell| waypoint.helpers(placements, cell));
        let shared = OBSTACLE * obstacles.len() as f32 + REPETITION * log2(repetitions as f32);
        let mut subgoals = Vec::new();
        for &slot in &waypoint.large {
            let (from, position) = (waypoint.id(slot), &waypoint.arrivals[0].0);
            let is_idle = helpers.as_ref().is_some_and(|helpers| !helpers.contains(&slot));
            let is_obstacle = placements.cells(from).any(|cell| obstacles.first() == Some(&cell));
            for (way, to) in (0..).zip(placements[from].next).filter(|&(_, to)| to != NONE) {
                let id = |at: usize| if at == usize::from(slot) { to } else { position[at] };
                let Some(then) = self.goal.lead(id) else { continue };
                let undoes = waypoint.parent.is_some_and(|at| self.waypoints[at].id(slot) == to);
                let bits = shared
                    + DISTANCE * (f32::from(distance) + f32::from(then.distance))
                    + UNDOING * f32::from(undoes)
                    + IDLING * f32::from(is_idle && then.distance >= distance);
                subgoals.push(Subgoal {
                    waypoint: Reverse(self.waypoints.len()),
                    attempt: Attempt { slot, way, is_obstacle, tries: 0 },
                    remoteness: (GRAIN * bits) as i32,
                });
            }
        }
        subgoals
    }

    /// Tries subgoals within so many bytes, until the meter shows so many positions or there is a
    /// solution.
    pub(super) fn run(
        &mut self,
        meter: &mut Meter<'_>,
        memory: u64,
        until: u64,
    ) -> Result<Option<Vec<Action>>, Limit> {
        while meter.expanded < until {
            let Some(Reverse((queued_rank, subgoal))) = self.queue.pop() else { break };
            meter.count(1)?;
            meter.memory = memory.checked_sub(self.bytes()).ok_or(Limit::Memory)?;
            if self.rank(subgoal, 0)? > queued_rank {
                self.enqueue(subgoal)?;
                continue;
            }
            let Reverse(index) = subgoal.waypoint;
            let outcome = subgoal.attempt.run(self.placements, &self.waypoints[index], meter)?;
            let Some(Tried { lineages, retry }) = outcome else { continue };
            self.rank(subgoal, 1)?;
            if let Some(attempt) = retry {
                self.enqueue(Subgoal { attempt, ..subgoal })?;
            }
            if let Some(solution) = self.add(Some(index), lineages)? {
                return Ok(Some(solution));
            }
        }
        Ok(None)
    }

    fn enqueue(&mut self, subgoal: Subgoal) -> Result<(), Limit> {
        self.queue.try_reserve(1).map_err(|_| Limit::Memory)?;
        let rank = self.rank(subgoal, 0)?;
        self.queue.push(Reverse((rank, subgoal)));
        Ok(())
    }

    /// When a subgoal's turn comes, after its placements have been tried so many times `more`. They
    /// are new again at another distance from the goal.
    fn rank(&mut self, subgoal: Subgoal, more: u32) -> Result<i32, Limit> {
        let (waypoint, attempt) = (&self.waypoints[subgoal.waypoint.0], subgoal.attempt);
        let mut rarity = 0.0;
        for &slot in &waypoint.large {
            let from = waypoint.id(slot);
            let next: Id = self.placements[from].next[usize::from(attempt.way)];
            let id = if slot == attempt.slot { next } else { from };
            let key = u64::from(waypoint.lead.distance) << 16 | u64::from(id);
            rarity += 1.0 / (1 + count(&mut self.counts, key, more)?) as f32;
        }
        Ok(subgoal.remoteness + (GRAIN * (RETRY * f32::from(attempt.tries) - log2(rarity))) as i32)
    }

    /// The actions from the start to a waypoint's first arrival.
    fn actions_to(&self, last: &Waypoint) -> Vec<Action> {
        let (mut parts, mut next) = (Vec::new(), Some((last, 0)));
        while let Some((waypoint, arrival)) = next {
            let (_, lineage) = &waypoint.arrivals[arrival];
            parts.push(&lineage.actions[..]);
            next = waypoint.parent.map(|parent| (&self.waypoints[parent], lineage.start));
        }
        parts.reverse();
        parts.concat()
    }
}

fn count(counts: &mut Numbering<[u64; 1], u32>, key: u64, more: u32) -> Result<u32, Limit> {
    counts.reserve(1)?;
    let number = counts.insert(&[key], 0);
    counts.values[number] += more;
    Ok(counts.values[number])
}

#[test]
fn subgoals_alone_keep_to_the_rules_and_solve_most_puzzles() {
    use wiggleroom_core::Dice;

    use crate::blocks::{Tray, tests::random};
    use crate::{Options, budget::Budget, reference, search::Search};

    let (options, mut solvable, mut solved) = (Options::default(), 0, 0);
    for seed in 0..300 {
        let board = random::puzzle(&mut Dice::new(seed));
        let (tray, search) = (Tray::new(&board), Search::new(&board, &options));
        let Some(placements) = Placements::of(&tray).filter(|_| !board.is_solved()) else {
            continue;
        };
        let Some(goal) = Objective::goal(&placements) else { continue };
        let mut subgoals = Subgoals::new(&placements, &goal);
        subgoals.add(None, vec![Lineage { start: 0, actions: Vec::new() }]).unwrap();
        let mut meter = Meter::new(&search, Budget::ALL, 0, seed);
        if let Some(actions) = subgoals.run(&mut meter, u64::MAX, 5000).unwrap() {
            search.offer(&placements.steps(&actions));
            solved += 1;
        }
        solvable += usize::from(reference::solve(&board, &options).solution().is_some());
    }
    assert!(solvable > 50 && 10 * solved > 8 * solvable, "{solved} of {solvable}");
}
