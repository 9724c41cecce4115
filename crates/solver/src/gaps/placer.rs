//! Filling one target at a time, with a block that then stays there.
//!
//! Large blocks in the way are walls, unless that leaves no route. Singles that are too many, or
//! that must be turned into place together, are left to the engine for [pebbles].

use wiggleroom_core::{BlockId, Dice};

use super::carry::{Effort, carry};
use super::clear::Clearer;
use super::crowd::{Crowd, is_single};
use super::mover::{Mover, NEVER};
use super::target::{self, Target};
use crate::{Limit, pebbles};

/// How often a block sets out for one target, with more blocks taken out of its way each time.
const ROUTES: usize = 6;

/// For each cell of a large block that must make way, a route may be so many steps longer.
const TOLL: u32 = 8;

pub(super) struct Placer<'a> {
    pub(super) crowd: Crowd<'a>,
    clearer: Clearer,
    is_home: Vec<bool>,
    /// What each block may take on its way.
    effort: Effort,
    /// Shuffles the blocks that must make way. Without it they go in the order of the route.
    dice: Option<Dice>,
    pub(super) has_evicted: bool,
}

impl<'a> Placer<'a> {
    pub(super) fn new(crowd: Crowd<'a>, effort: Effort, dice: Option<Dice>) -> Self {
        let (clearer, is_home) = (Clearer::new(&crowd), vec![false; crowd.places.len()]);
        Self { crowd, clearer, is_home, effort, dice, has_evicted: false }
    }

    /// Takes a block to a target and keeps it there, or says that it cannot.
    pub(super) fn fill(&mut self, target: Target) -> Result<bool, Limit> {
        let mut is_stuck = self.is_home.clone();
        for attempt in 0..ROUTES {
            if target.met_by(&self.crowd).is_none() && !self.bring(target)? {
                if attempt + 1 == ROUTES || !self.make_way(target, &mut is_stuck)? {
                    return Ok(false);
                }
            } else if let Some(id) = target.met_by(&self.crowd) {
                (self.is_home[id.0], self.crowd.is_loose[id.0]) = (true, false);
                break;
            }
        }
        Ok(true)
    }

    /// The blocks that could meet a target.
    fn candidates(&self, target: Target) -> Vec<BlockId> {
        let board = self.crowd.search.board;
        let group = board.first_alike(target.id);
        board.ids().filter(|&id| board.first_alike(id) == group && !self.is_home[id.0]).collect()
    }

    /// Carries the nearest block to a target, with only singles making way.
    fn bring(&mut self, target: Target) -> Result<bool, Limit> {
        let mut candidates = self.candidates(target);
        if candidates.len() > 1 {
            let toll = |other| candidates.binary_search(&other).ok().map(|_| 0);
            let mover = Mover::new(&self.crowd, candidates[0]);
            let distances = mover.distances(&mut self.crowd, &[target.place], &toll);
            let nearest = candidates.iter().min_by_key(|id| distances[self.crowd.places[id.0]]);
            candidates = nearest.into_iter().copied().collect();
        }
        self.take(candidates[0], &mut [target.place].into_iter(), &|_| true)
    }

    /// Carries a block to one of some places, at which all its cells must be allowed.
    fn take(
        &mut self,
        id: BlockId,
        places: &mut dyn Iterator<Item = usize>,
        is_allowed: &dyn Fn(usize) -> bool,
    ) -> Result<bool, Limit> {
        let (mover, crowd) = (Mover::new(&self.crowd, id), &mut self.crowd);
        let has_room = |cell: usize| {
            crowd.floor.get(cell).is_some_and(|&floor| mover.may_cross(floor))
                && (crowd.yields(cell) || crowd.block_at(cell) == Some(id))
                && is_allowed(cell)
        };
        let ends: Vec<usize> = places.filter(|&at| crowd.cells_at(id, at).all(has_room)).collect();
        let distances = mover.distances(crowd, &ends, &|_| None);
        carry(crowd, &mut self.clearer, &mover, &distances, self.effort)
    }

    /// Takes the large blocks off the cheapest route to a target or, if it has none, off the cells
    /// beside it, by which the gaps get past. Says whether there were any.
    fn make_way(&mut self, target: Target, is_stuck: &mut [bool]) -> Result<bool, Limit> {
        let (candidates, crowd) = (self.candidates(target), &mut self.crowd);
        let mover = Mover::new(crowd, candidates[0]);
        let toll = |other: BlockId| (!is_stuck[other.0]).then_some(TOLL);
        let distances = mover.distances(crowd, &[target.place], &toll);
        let nearest = candidates.into_iter().min_by_key(|id| distances[crowd.places[id.0]]);
        let Some(id) = nearest.filter(|id| distances[crowd.places[id.0]] != NEVER) else {
            return Ok(false);
        };
        let route = mover.descent(crowd, &distances, crowd.places[id.0]);
        let cells: Vec<usize> = route.iter().flat_map(|&place| crowd.cells_at(id, place)).collect();
        let band: Vec<usize> = cells.iter().flat_map(|&cell| crowd.touching(cell)).collect();
        Ok(self.evict(&cells, Some(id), is_stuck)? || self.evict(&band, Some(id), is_stuck)?)
    }

    /// Takes large blocks off some cells, and notes those that would not go. Says whether there were
    /// any.
    fn evict(
        &mut self,
        cells: &[usize],
        except: Option<BlockId>,
        is_stuck: &mut [bool],
    ) -> Result<bool, Limit> {
        let mut is_allowed = vec![true; self.crowd.area()];
        cells.iter().for_each(|&cell| is_allowed[cell] = false);
        let (effort, mut has_any) = (self.effort, false);
        self.effort = Effort { finding: effort.finding / 32, improving: 0, ..effort };
        let mut cells = cells.to_vec();
        self.dice.iter_mut().for_each(|dice| dice.shuffle(&mut cells));
        for cell in cells {
            let id = self.crowd.block_at(cell).filter(|_| !self.crowd.yields(cell));
            if let Some(id) = id.filter(|&id| Some(id) != except && !is_stuck[id.0]) {
                let places = &mut (0..is_allowed.len());
                is_stuck[id.0] = !self.take(id, places, &|cell| is_allowed[cell])?;
                has_any = true;
            }
        }
        self.effort = effort;
        self.has_evicted |= has_any;
        Ok(has_any)
    }

    /// Has the singles that are left put in order, and says whether the puzzle is then solved.
    pub(super) fn finish(&mut self, may_keep_singles: bool) -> Result<bool, Limit> {
        let targets = target::all(&self.crowd);
        let is_solved = |crowd: &Crowd<'_>| targets.iter().all(|it| it.met_by(crowd).is_some());
        if is_solved(&self.crowd) {
            return Ok(true);
        }
        let cells: Vec<usize> =
            targets.iter().filter(|it| it.is_single).map(|it| it.place).collect();
        self.evict(&cells, None, &mut self.is_home.clone())?;
        let board = self.crowd.board();
        for keeps_singles in [true, false].into_iter().skip(usize::from(!may_keep_singles)) {
            let stays = |id: BlockId| !is_single(&board[id]) || keeps_singles && self.is_home[id.0];
            let (memory, search) = (self.crowd.memory_left(), self.crowd.search);
            if let Some(steps) = pebbles::finish(&board, &stays, memory, search) {
                self.crowd.steps.try_reserve_exact(steps.len()).map_err(|_| Limit::Memory)?;
                steps.into_iter().for_each(|step| self.crowd.step(step));
                return Ok(is_solved(&self.crowd));
            }
        }
        Ok(false)
    }
}
