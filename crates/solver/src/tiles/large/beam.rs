//! Beam search: breadth-first, but only the best-scoring positions of each layer go on.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::mem::{replace, take};

use wiggleroom_core::{Direction, Metric};

use super::back_pointers::{BackPointers, Link};
use super::evaluator::Evaluator;
use super::packing::{Code, GAP, Packing, Stride, WALL};
use super::position::{Path, Position};

/// The cut-off score for a layer is found from about this many of its positions.
const SAMPLE: usize = 1000;

/// A position, as a move from one in the layer before.
#[derive(Clone, Copy)]
struct Node {
    link: Link,
    hash: u64,
    score: i32,
    /// The score with the potential at the gap, which is what it competes by.
    rank: i32,
    /// The Manhattan distance, which is 0 only at the goal.
    distance: u32,
    gap: u16,
    /// The ways that the gap may go next, a [`bit`] for each.
    ways: u8,
}

pub(super) struct Beam {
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
    layer: Vec<Node>,
    /// The packed positions of the layer, end to end.
    boards: Vec<Code>,
    /// The next layer, while it is made.
    children: Vec<Node>,
    child_boards: Vec<Code>,
    /// Some bits of the hashes of recent positions. A newer one may push an older one out.
    seen: Vec<u32>,
    back_pointers: BackPointers,
    least_distance: u32,
    /// For how many layers the least distance has stood.
    idle_layers: usize,
}

impl Beam {
    /// About how many bytes each unit of width takes, with room for vectors to grow.
    pub(super) fn bytes_per_node(position: &Position, metric: Metric) -> usize {
        let size = position.size();
        let children = if metric == Metric::Step { 3 } else { size.width.max(size.height) };
        let boards = 3 * size_of::<Code>() * (size.width + 1) * (size.height + 2);
        boards + 4 * children * size_of::<Node>() + 80 * size_of::<Link>()
    }

    /// A beam that holds just this position, unless it is too large to pack.
    pub(super) fn new(position: &Position, metric: Metric, weights: &[f32]) -> Option<Self> {
        let packing = Packing::of(position)?;
        let link = Link { before: 0, way: Direction::Up, count: 0 };
        let (distance, gap) = (position.distance(), packing.spot(position.gap()) as u16);
        let boards = packing.pack(position);
        let open_ways = open_ways(packing, &boards);
        let ways = open_ways[usize::from(gap)];
        Some(Self {
            packing,
            evaluator: Evaluator::new(packing, weights),
            potential: vec![0; packing.spots()],
            slides: metric != Metric::Step,
            strides: packing.strides(),
            multipliers: (1..=packing.spots() as u64).map(scramble).collect(),
            layer: vec![Node { link, hash: 1, score: 0, rank: 0, distance, gap, ways }],
            boards,
            open_ways,
            children: Vec::new(),
            child_boards: Vec::new(),
            seen: Vec::new(),
            back_pointers: BackPointers::new(),
            least_distance: distance,
            idle_layers: 0,
        })
    }

    /// How many positions the latest layer has.
    pub(super) fn width(&self) -> usize {
        self.layer.len()
    }

    pub(super) fn board(&self, index: usize) -> &[Code] {
        &self.boards[index * self.packing.spots()..][..self.packing.spots()]
    }

    pub(super) fn position(&self, index: usize) -> Position {
        self.packing.unpack(self.board(index))
    }

    /// The position that ranks best in the latest layer.
    pub(super) fn leader(&self) -> usize {
        (0..self.width()).min_by_key(|&index| self.layer[index].rank).unwrap_or(0)
    }

    pub(super) fn is_solved(&self) -> bool {
        self.least_distance == 0
    }

    /// Whether it has died out, or has long come no nearer to the goal.
    pub(super) fn is_stuck(&self) -> bool {
        let size = self.packing.size;
        self.layer.is_empty() || self.idle_layers > 40 + 2 * (size.width + size.height)
    }

    /// The path to the position with the least Manhattan distance so far.
    pub(super) fn nearest_path(&self) -> Path {
        self.back_pointers.marked_path()
    }

    pub(super) fn path_to(mut self, index: usize) -> Path {
        self.back_pointers.mark(index);
        self.back_pointers.marked_path()
    }

    /// Goes one move deeper, and keeps about this many positions.
    pub(super) fn advance(&mut self, width: usize) {
        let (mut boards, mut children) = (take(&mut self.boards), take(&mut self.children));
        children.clear();
        for (index, board) in
            boards.chunks_exact_mut(self.packing.spots()).take(self.width()).enumerate()
        {
            match self.slides {
                true => self.expand::<true>(index, board, &mut children),
                false => self.expand::<false>(index, board, &mut children),
            }
        }
        self.choose(&mut children, width);
        self.make_boards(&boards, &children);
        self.boards = replace(&mut self.child_boards, boards);
        self.children = replace(&mut self.layer, children);
        self.record();
    }

    /// Scores every move from one position. The board is changed, and changed back.
    #[inline(always)]
    fn expand<const SLIDES: bool>(
        &self,
        index: usize,
        board: &mut [Code],
        children: &mut Vec<Node>,
    ) {
        let parent = &self.layer[index];
        let mut ways = parent.ways;
        while ways != 0 {
            let way = Direction::ALL[ways.trailing_zeros() as usize % 4];
            ways &= ways - 1;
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

    /// Drops the children that rank too badly, and those that were met before.
    fn choose(&mut self, children: &mut Vec<Node>, width: usize) {
        let slots = (8 * width).next_power_of_two().max(1 << 13);
        if self.seen.len() < slots {
            self.seen = vec![0; slots];
        }
        if children.len() > width {
            let spacing = (children.len() / SAMPLE) | 1;
            let mut ranks: Vec<i32> =
                children.iter().step_by(spacing).map(|node| node.rank).collect();
            let cut_off = *ranks.select_nth_unstable((width - 1) / spacing).1;
            keep(children, |node| node.rank <= cut_off);
        }
        let (last_slot, seen) = (self.seen.len() - 1, &mut self.seen);
        keep(children, |node| {
            let (slot, print) = ((node.hash >> 32) as usize & last_slot, node.hash as u32);
            replace(&mut seen[slot], print) != print
        });
    }

    fn make_boards(&mut self, parents: &[Code], children: &[Node]) {
        let spots = self.packing.spots();
        self.child_boards.clear();
        for (index, Node { link, .. }) in children.iter().enumerate() {
            let parent = link.before as usize;
            self.child_boards.extend_from_slice(&parents[parent * spots..][..spots]);
            let (board, gap) = (&mut self.child_boards[index * spots..], self.layer[parent].gap);
            self.strides[link.way as usize].push(board, gap as usize, link.count);
        }
    }

    fn record(&mut self) {
        self.back_pointers.add_layer(self.layer.iter().map(|node| node.link));
        self.idle_layers += 1;
        for (index, node) in self.layer.iter().enumerate() {
            if node.distance < self.least_distance {
                (self.least_distance, self.idle_layers) = (node.distance, 0);
                self.back_pointers.mark(index);
            }
        }
    }
}

fn bit(way: Direction) -> u8 {
    1 << way as u8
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

/// [`Vec::retain`] without its branch, which would be guessed wrong half the time.
fn keep(nodes: &mut Vec<Node>, mut is_wanted: impl FnMut(&Node) -> bool) {
    let mut kept = 0;
    for index in 0..nodes.len() {
        let node = nodes[index];
        nodes[kept] = node;
        kept += usize::from(is_wanted(&node));
    }
    nodes.truncate(kept);
}

/// A number that looks random.
pub(super) fn scramble(number: u64) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(number)
}
