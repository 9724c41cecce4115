//! The stops of all lanes as the bits of one word, lane after lane. A position is the set of the
//! stops where blocks stand, and a move is the stop where it ends.

use wiggleroom_core::{Board, Step};

use super::lane::{Lane, Stop};
use super::word::Word;

pub(super) struct Stops<'a, W> {
    pub(super) start: W,
    /// For each stop, its lane and all the stops of that.
    lanes: Vec<(&'a Lane, W)>,
    /// The stops that a step forwards can end on, and those that a step backwards can.
    not_first: W,
    not_last: W,
    /// How many steps the longest slide has.
    longest: usize,
    /// For each byte of a set of stops, the stops of other lanes that share a cell with those.
    overlaps: Vec<[W; 256]>,
    /// For each target, the stops that meet it. There is at least one target.
    goal: Vec<W>,
}

impl<'a, W: Word> Stops<'a, W> {
    pub(super) fn new(board: &Board, lanes: &'a [Lane]) -> Self {
        let all: Vec<(&Lane, &Stop)> =
            lanes.iter().flat_map(|lane| lane.stops.iter().map(move |stop| (lane, stop))).collect();
        let set = |test: &dyn Fn(&Lane, &Stop) -> bool| {
            let members = all.iter().enumerate().filter(|(_, (lane, stop))| test(lane, stop));
            members.fold(W::NONE, |set, (index, _)| set | W::bit(index))
        };
        let meeting = |id| {
            let (target, sort) = (board.target(id)?, board.first_alike(id));
            Some(set(&|lane, stop| stop.position == target && board.first_alike(lane.id) == sort))
        };
        let mut stops = Self {
            start: set(&|lane, stop| stop.position == board[lane.id].position()),
            lanes: Vec::with_capacity(all.len()),
            not_first: W::NONE,
            not_last: W::NONE,
            longest: lanes.iter().map(|lane| lane.stops.len() - 1).max().unwrap_or(0),
            overlaps: vec![[W::NONE; 256]; size_of::<W>()],
            goal: board.ids().filter_map(meeting).collect(),
        };
        for lane in lanes {
            let first = W::bit(stops.lanes.len());
            let last = first << (lane.stops.len() - 1);
            let own = (last - first) | last;
            stops.not_first = stops.not_first | (own ^ first);
            stops.not_last = stops.not_last | (own ^ last);
            for stop in &lane.stops {
                let overlap = all.iter().rev().fold(W::NONE, |set, (_, other)| {
                    set << 1 | if other.cells & stop.cells == 0 { W::NONE } else { W::bit(0) }
                });
                stops.add(lane, own, overlap & !own);
            }
        }
        stops
    }

    /// Enters the next stop. The bytes that have its bit take over from those that do not.
    fn add(&mut self, lane: &'a Lane, own: W, overlap: W) {
        let index = self.lanes.len();
        let (without, with) = self.overlaps[index / 8].split_at_mut(1 << (index % 8));
        with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | overlap);
        self.lanes.push((lane, own));
    }

    /// All the stops of the lane that has this one.
    #[inline(always)]
    pub(super) fn lane_of(&self, stop: usize) -> W {
        self.lanes[stop].1
    }

    /// The stops of other lanes that blocks on these stops leave no room at.
    #[inline(always)]
    pub(super) fn blocked_by(&self, stops: W) -> W {
        let tables = self.overlaps[..size_of::<W>()].iter().enumerate();
        tables.fold(W::NONE, |set, (index, table)| set | table[usize::from(stops.byte(index))])
    }

    /// The stops that one step leads to, or one slide.
    #[inline(always)]
    pub(super) fn moves(&self, position: W, by_steps: bool) -> W {
        let free = !self.blocked_by(position);
        let (ahead, mut behind) = (free & self.not_first, free & self.not_last);
        let (forwards, mut backwards) = (position << 1 & ahead, position >> 1 & behind);
        if by_steps {
            return forwards | backwards;
        }
        // Backwards, each round doubles the length of the slides (a Kogge-Stone fill).
        let mut length = 1;
        while length < self.longest {
            backwards = backwards | (backwards >> length & behind);
            behind = behind & behind >> length;
            length *= 2;
        }
        // Forwards, a sum's carry runs through the free stops and clears them.
        backwards | (ahead & !ahead.wrapping_add(forwards))
    }

    #[inline(always)]
    pub(super) fn is_goal(&self, position: W) -> bool {
        self.goal.iter().all(|&meeting| position & meeting != W::NONE)
    }

    /// The steps of the one move between two positions.
    pub(super) fn steps(&self, from: W, to: W) -> impl Iterator<Item = Step> {
        let (start, end) = ((from & !to).first(), (to & !from).first());
        let Lane { id, forwards, .. } = *self.lanes[start].0;
        let direction = if start < end { forwards } else { forwards.opposite() };
        std::iter::repeat_n(Step::new(id, direction), start.abs_diff(end))
    }
}
