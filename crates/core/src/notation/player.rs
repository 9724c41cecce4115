//! Trying written pushes on a board, which turns them into steps.

use super::error::{NotationError, Obstacle};
use super::letters::Letters;
use super::names::move_names;
use super::script::Push;
use crate::{BlockId, Board, Cell, Step};

/// A board on which pushes are played, one text after another.
pub(crate) struct Player {
    pub(super) board: Board,
    letters: Letters,
    /// A tile board's gap. It is followed, since looking for it would cost a sweep of the board.
    gap: Cell,
    moves: usize,
    names: Vec<String>,
}

impl Player {
    pub(crate) fn new(board: &Board, letters: Letters) -> Self {
        let gap = board.gaps().next().unwrap_or_default();
        Self { board: board.clone(), letters, gap, moves: 0, names: move_names(board) }
    }

    pub(crate) fn play(&mut self, pushes: &[Push]) -> Result<Vec<Step>, NotationError> {
        let mut steps = Vec::with_capacity(pushes.len());
        for (index, push) in pushes.iter().enumerate() {
            self.moves += usize::from(push.opens_move);
            for _ in 0..push.count {
                let step = self.step(push).ok_or_else(|| self.illegal(&pushes[..=index]))?;
                steps.push(step);
            }
        }
        Ok(steps)
    }

    fn step(&mut self, push: &Push) -> Option<Step> {
        let step = match push.block() {
            Some(block) => Step::new(block, push.direction),
            None => {
                let direction = self.letters.convert(push.direction);
                self.gap = self.gap.neighbour(direction.opposite());
                Step::new(self.board.block_at(self.gap)?, direction)
            }
        };
        self.board.step(step.block, step.direction).ok().map(|()| step)
    }

    /// The error for the last of these pushes.
    fn illegal(&self, pushes: &[Push]) -> NotationError {
        let opening = pushes.iter().rposition(|push| push.opens_move).unwrap_or(0);
        let last = pushes[pushes.len() - 1];
        let (block, direction) = (last.block(), last.direction);
        let label = |id: BlockId| self.names[id.0].as_str();
        let obstacle = match (block, self.letters) {
            (Some(id), _) if !self.board[id].can_slide(direction) => {
                Obstacle::OffAxis(label(id).into(), direction)
            }
            (Some(id), _) if self.board.has_tiles() => {
                Obstacle::TileNoRoom(label(id).into(), direction)
            }
            (Some(id), _) => Obstacle::NoRoom(label(id).into(), direction),
            (None, Letters::Tile) => Obstacle::NoTile(direction),
            (None, Letters::Gap) => Obstacle::GapAtEdge(direction),
        };
        let name = block.map(|id| format!("{}:", label(id))).unwrap_or_default();
        let written = name + &spell(&pushes[opening..]);
        NotationError::Illegal {
            number: self.moves,
            written,
            cause: obstacle.to_string(),
            obstacle,
        }
    }
}

/// The pushes as text, or the last few of many.
fn spell(pushes: &[Push]) -> String {
    let skipped = pushes.len().saturating_sub(20);
    let words = pushes[skipped..].iter().map(|push| match push.count {
        1 => push.direction.letter().to_string(),
        u16::MAX => format!("{}…", push.direction.letter()),
        count => format!("{}{count}", push.direction.letter()),
    });
    (skipped > 0).then(|| "…".to_owned()).into_iter().chain(words).collect()
}
