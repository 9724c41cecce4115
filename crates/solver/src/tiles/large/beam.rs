//! Beam search on a board of any shape and in any metric, scored by an [`Evaluator`].

use std::collections::TryReserveError;
use std::mem::{replace, take};

use wiggleroom_core::{Direction, Metric, Size};

use super::back_pointers::Link;
use super::evaluator::Evaluator;
use super::frontier::{Frontier, Node, bit, scramble};
use super::packing::{Code, GAP, Packing, Stride, WALL};
use super::position::Position;

pub(super) struct Beam {
    pub(super) frontier: Frontier,
    pub(super) packing: Packing,
    pub(super) evaluator: Evaluator,
    /// For each spot, what is added to the rank of a position that has the gap there.
    pub(super) potential: Vec<i32>,
    slides: bool,
    strides: [Stride; 4],
    /// For each spot, a random number that its code is multiplied by for the hash.
    multipliers: Vec<u64>,
    /// For each spot, the ways that no wall bars.
    open_ways: Vec<u8>,
    /// The packed positions of the layer, end to end.
    boards: Vec<Code>,
    /// The memory of the layer before, for the next one.
    spare: Vec<Code>,
}

impl Beam {
    /// About how many bytes each unit of width takes, with room for vectors to grow.
    pub(super) fn bytes_per_node(size: Size, metric: Metric) -> usize {
        let boards = 3 * size_of::<Code>() * (size.width + 1) * (size.height + 2);
        boards + Frontier::bytes_per_node(most_children(size, metric != Metric::Step))
    }

    /// A beam that holds just this position, unless it is too large to pack.
    pub(super) fn new(position: &Position, metric: Metric, weights: &[f32]) -> Option<Self> {
        let packing = Packing::of(position)?;
        let gap = packing.spot(position.gap());
        let boards = packing.pack(position);
        let open_ways = open_ways(packing, &boards);
        let root = Node::root(position.distance(), gap, open_ways[gap]);
        Some(Self {
            frontier: Frontier::new(root, packing.size),
            packing,
            evaluator: Evaluator::new(packing, weights),
            potential: vec![0; packing.spots()],
            slides: metric != Metric::Step,
            strides: packing.strides(),
            multipliers: (1..=packing.spots() as u64).map(scramble).collect(),
            boards,
            open_ways,
            spare: Vec::new(),
        })
    }

    pub(super) fn board(&self, index: usize) -> &[Code] {
        &self.boards[index * self.packing.spots()..][..self.packing.spots()]
    }

    pub(super) fn position(&self, index: usize) -> Position {
        self.packing.unpack(self.board(index))
    }

    /// The position that ranks best in the latest layer.
    pub(super) fn leader(&self) -> usize {
        let layer = self.frontier.layer();
        (0..layer.len()).min_by_key(|&index| layer[index].rank).unwrap_or(0)
    }

    /// Goes one move deeper, and keeps about this many positions.
    pub(super) fn advance(&mut self, width: usize) -> Result<(), TryReserveError> {
        let mut children = self.frontier.room_for(most_children(self.packing.size, self.slides))?;
        let mut boards = take(&mut self.boards);
        for (index, board) in boards.chunks_exact_mut(self.packing.spots()).enumerate() {
            match self.slides {
                true => self.expand::<true>(index, board, &mut children),
                false => self.expand::<false>(index, board, &mut children),
            }
        }
        self.frontier.descend(children, width)?;
        self.make_boards(&boards)?;
        self.boards = replace(&mut self.spare, boards);
        Ok(())
    }

    /// Scores every move from one position. The board is changed, and changed back.
    #[inline(always)]
    fn expand<const SLIDES: bool>(
        &self,
        index: usize,
        board: &mut [Code],
        children: &mut Vec<Node>,
    ) {
        let parent = &self.frontier.layer()[index];
        for way in parent.ways() {
            let mut child = Node { link: Link { before: index as u32, way, count: 0 }, ..*parent };
            loop {
                child = self.step(child, board);
                let open = self.open_ways[child.gap as usize];
                let barred = bit(way.opposite()) | if SLIDES { bit(way) } else { 0 };
                children.push(Node { ways: open & !barred, ..child });
                if !SLIDES || open & bit(way) == 0 {
                    break;
                }
            }
            let count = if SLIDES { child.link.count } else { 1 };
            self.strides[way.opposite() as usize].push(board, child.gap as usize, count);
        }
    }

    /// Takes the gap one cell further.
    #[inline(always)]
    fn step(&self, node: Node, board: &mut [Code]) -> Node {
        let stride = self.strides[node.link.way as usize];
        let to = node.gap as usize;
        let from = to.wrapping_add_signed(stride.spot);
        let tile = replace(&mut board[from], GAP);
        let moved = tile.wrapping_add_signed(stride.code);
        let score = node.score + self.evaluator.cost(board, moved, to)
            - self.evaluator.cost(board, tile, from);
        board[to] = moved;

        let hash = |code: Code, spot: usize| self.multipliers[spot].wrapping_mul(code.into());
        let distance =
            node.distance + self.evaluator.distance(moved) - self.evaluator.distance(tile);
        Node {
            link: Link { count: node.link.count + 1, ..node.link },
            hash: node.hash.wrapping_add(hash(moved, to)).wrapping_sub(hash(tile, from)),
            score,
            rank: if distance == 0 { i32::MIN } else { score + self.potential[from] },
            distance,
            gap: from as u16,
            ..node
        }
    }

    fn make_boards(&mut self, parents: &[Code]) -> Result<(), TryReserveError> {
        let (spots, layer) = (self.packing.spots(), self.frontier.layer());
        self.spare.clear();
        self.spare.try_reserve(layer.len() * spots)?;
        for (index, Node { link, gap, .. }) in layer.iter().enumerate() {
            self.spare.extend_from_slice(&parents[link.before as usize * spots..][..spots]);
            let stride = self.strides[link.way as usize];
            let start =
                usize::from(*gap).wrapping_add_signed(-stride.spot * isize::from(link.count));
            stride.push(&mut self.spare[index * spots..], start, link.count);
        }
        Ok(())
    }
}

/// How many moves can follow a move.
fn most_children(size: Size, slides: bool) -> usize {
    if slides { size.width.max(size.height) } else { 3 }
}

fn open_ways(packing: Packing, board: &[Code]) -> Vec<u8> {
    let mut ways = vec![0; board.len()];
    for (cell, way) in packing.size.cells().flat_map(|cell| Direction::ALL.map(|way| (cell, way))) {
        if board[packing.spot(cell.neighbour(way))] != WALL {
            ways[packing.spot(cell)] |= bit(way);
        }
    }
    ways
}
