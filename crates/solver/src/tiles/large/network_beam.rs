//! Beam search in steps, scored by the [`Network`].
//!
//! A wide layer does not fit the processor's caches. So a position's board is made from its
//! parent's only just before it is expanded, and each layer passes through memory once.

use std::collections::TryReserveError;
use std::mem::{replace, take};

use wiggleroom_core::{Cell, Direction};

use super::back_pointers::Link;
use super::features::WALL;
use super::frame::{Framed, SPOTS, Spot};
use super::frontier::{Frontier, Node, bit, scramble};
use super::network::{Network, Scorer, Units};
use super::network_layout::UNITS;
use super::position::Position;
use crate::machine::{at_full_speed, prefetch};

/// The most that a step of a tile is made dearer or cheaper, so that no two beams go the same way.
const VARIATION: f32 = 4.0;

/// How many positions early a parent's state is fetched from memory.
const LOOK_AHEAD: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct State {
    pub(super) accumulator: Units,
    pub(super) board: Framed,
}

impl State {
    #[inline(always)]
    fn prefetch(&self) {
        prefetch(&self.accumulator);
        prefetch(&self.accumulator.0[UNITS / 2]);
        self.board.prefetch();
    }
}

pub(super) struct NetworkBeam<'a> {
    pub(super) frontier: Frontier,
    pub(super) scorer: Scorer<'a>,
    /// The positions of the layer that was expanded last.
    pub(super) parents: Vec<State>,
    /// The memory of the layer before that.
    spare: Vec<State>,
    offsets: [Cell; 4],
    /// For each spot, a random number that the home of its tile is multiplied by for the hash.
    multipliers: [u64; SPOTS],
    /// For each spot, the ways that no wall bars.
    open_ways: [u8; SPOTS],
}

impl<'a> NetworkBeam<'a> {
    /// About how many bytes each unit of width takes, with room for vectors to grow.
    pub(super) fn bytes_per_node() -> usize {
        3 * size_of::<State>() + Frontier::bytes_per_node(3)
    }

    /// A beam that holds just this position, which must [suit](Framed::suits) the frame.
    pub(super) fn new(position: &Position, network: &'a Network, seed: u64) -> Self {
        let (board, gap, gap_home) = Framed::new(position);
        let multipliers = std::array::from_fn(|spot| scramble(seed << 8 | spot as u64));
        let surcharge = multipliers.map(|random| VARIATION * f32::from(random as i8) / 128.0);
        let scorer = Scorer::new(network, gap_home, &surcharge);
        let open_ways = std::array::from_fn(|spot| {
            let is_open =
                |way: &Direction| board.class(Spot(spot as u8).plus(way.offset())) != WALL;
            Direction::ALL.into_iter().filter(is_open).map(bit).sum()
        });
        let root = Node::root(position.distance(), gap.index(), open_ways[gap.index()]);
        Self {
            frontier: Frontier::new(root, position.size()),
            parents: vec![State { accumulator: scorer.accumulator(&board), board }],
            spare: Vec::new(),
            scorer,
            offsets: Direction::ALL.map(Direction::offset),
            multipliers,
            open_ways,
        }
    }

    /// Goes one step deeper, and keeps about this many positions.
    pub(super) fn advance(&mut self, width: usize) -> Result<(), TryReserveError> {
        let (mut states, mut children) = (take(&mut self.spare), self.frontier.room_for(3)?);
        if states.capacity() < self.frontier.layer().len() {
            // Growing would copy what is no longer needed.
            states = Vec::new();
            states.try_reserve_exact(self.frontier.layer().len() * 3 / 2)?;
        }
        states.clear();
        at_full_speed(
            #[inline(always)]
            || {
                let layer = self.frontier.layer();
                for (index, node) in layer.iter().enumerate() {
                    if let Some(later) = layer.get(index + LOOK_AHEAD) {
                        self.parents[later.link.before as usize].prefetch();
                    }
                    states.push(self.parents[node.link.before as usize]);
                    self.follow(node, &mut states[index]);
                    self.expand(index, node, &mut states[index], &mut children);
                }
            },
        );
        self.spare = replace(&mut self.parents, states);
        self.frontier.descend(children, width)
    }

    /// Turns the state of a position's parent into its own.
    #[inline(always)]
    fn follow(&self, node: &Node, State { accumulator, board }: &mut State) {
        if node.link.count > 0 {
            let from = Spot(node.gap as u8);
            let to = from.plus(self.offsets[node.link.way.opposite() as usize]);
            let home = board.home(from);
            *accumulator = self.scorer.moved(accumulator, home, from, to);
            board.slide(from, to, self.scorer.placed(to, home).class);
        }
    }

    /// Scores every step from one position.
    #[inline(always)]
    fn expand(&self, index: usize, parent: &Node, state: &mut State, children: &mut Vec<Node>) {
        let (scorer, gap) = (&self.scorer, Spot(parent.gap as u8));
        for way in parent.ways() {
            let from = gap.plus(self.offsets[way as usize]);
            let home = state.board.home(from);
            let score = parent.score + scorer.change(&mut state.board, from, gap);
            let output = scorer.output(&scorer.moved(&state.accumulator, home, from, gap), from);
            let away = |spot| u32::from(scorer.placed(spot, home).distance);
            let distance = parent.distance + away(gap) - away(from);
            let hash =
                |spot: Spot| self.multipliers[spot.index()].wrapping_mul(home.index() as u64 + 1);
            children.push(Node {
                link: Link { before: index as u32, way, count: 1 },
                hash: parent.hash.wrapping_add(hash(gap)).wrapping_sub(hash(from)),
                score,
                rank: if distance == 0 { i32::MIN } else { score + output },
                distance,
                gap: from.index() as u16,
                ways: self.open_ways[from.index()] & !bit(way.opposite()),
            });
        }
    }
}
