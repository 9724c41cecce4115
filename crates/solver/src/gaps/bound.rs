//! Lengths that no solution can beat, from counting alone.
//!
//! For one target, three things add up. A gap must come to the block. The block must go its way,
//! covering no more new cells in a move than there are gaps. And each time that it gets further
//! along an axis than ever before, its foremost line covers new cells, whose blocks must have moved.

use wiggleroom_core::{BlockId, Board, Cell, Direction, Metric};

use super::crowd::is_single;
use super::mover::front;

/// At most so many pairs of a block and a target are looked at.
const PAIRS: usize = 256;

/// The bound, or nothing if the gaps are too few for any block to get to some target.
pub(super) fn lower_bound(board: &Board, metric: Metric) -> Option<u32> {
    let mut groups = vec![Vec::new(); board.blocks().len()];
    board.ids().for_each(|id| groups[board.first_alike(id).0].push(id));
    let counter = Counter::new(board, metric);
    let (mut greatest, mut sum, mut pairs) = (0, 0, 0);
    for (id, to) in board.ids().filter_map(|id| Some((id, board.target(id)?))) {
        let group = &groups[board.first_alike(id).0];
        let covered = board[id].cells_at(to).next().and_then(|cell| board.block_at(cell));
        if covered.is_some_and(|it| board[it].position() == to && group.binary_search(&it).is_ok())
        {
            continue;
        }
        pairs += group.len();
        if pairs > PAIRS {
            sum += 1;
            continue;
        }
        let costs = group.iter().filter_map(|&id| counter.costs(id, to));
        let (own, all) = costs.reduce(|one, other| (one.0.min(other.0), one.1.min(other.1)))?;
        // Each target is met by a block of its own.
        (greatest, sum) = (greatest.max(all), sum + own);
    }
    Some(greatest.max(sum))
}

struct Counter<'a> {
    board: &'a Board,
    metric: Metric,
    gaps: Vec<Cell>,
    large: Vec<BlockId>,
}

impl<'a> Counter<'a> {
    fn new(board: &'a Board, metric: Metric) -> Self {
        let large = board.ids().filter(|&id| !is_single(&board[id])).collect();
        Self { board, metric, gaps: board.gaps().collect(), large }
    }

    /// What it takes to bring a block to another position: of the block itself, and in all.
    fn costs(&self, id: BlockId, to: Cell) -> Option<(u32, u32)> {
        let (block, gaps) = (&self.board[id], self.gaps.len() as u32);
        let (Cell { row, column }, mut new_cells, mut axes) = (to - block.position(), 0, 0);
        for (way, far) in Direction::ALL.into_iter().zip([-row, row, -column, column]) {
            if far > 0 {
                if !block.can_slide(way) || front(block, way).count() > self.gaps.len() {
                    return None;
                }
                let ahead =
                    |cell: Cell| cell.row * way.offset().row + cell.column * way.offset().column;
                let foremost = block.cells().map(ahead).max();
                let line = block.cells().filter(|&cell| Some(ahead(cell)) == foremost).count();
                (new_cells, axes) = (new_cells + far as u32 * line as u32, axes + 1);
            }
        }
        let own = match self.metric {
            Metric::Step => block.position().distance(to),
            Metric::Slide => new_cells.div_ceil(gaps).max(axes),
            _ => new_cells.div_ceil(gaps),
        };
        // A block that moves brings the nearest gap nearer by at most its own span.
        let (mut span, mut large_cells) = (1, 0);
        for other in self.large.iter().filter(|&&other| other != id).map(|&id| &self.board[id]) {
            span = span.max((other.size().width + other.size().height - 1) as u32);
            large_cells += other.shape().len() as u32 - 1;
        }
        let outside = |at: i32, length: usize| (-at).max(at + 1 - length as i32).max(0) as u32;
        let size = block.size();
        let away = |&gap: &Cell| {
            let gap = gap - block.position();
            outside(gap.column, size.width) + outside(gap.row, size.height)
        };
        let approach = self.gaps.iter().map(away).min()?.saturating_sub(1).div_ceil(span);
        Some((own, approach + own + new_cells.saturating_sub(gaps + large_cells)))
    }
}
