//! Steps, and the moves that are made of them.

use smallvec::SmallVec;

use crate::{BlockId, Blocked, Board, Direction, Floor, Kind};

/// One block, one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    /// What moves.
    pub block: BlockId,
    /// Which way.
    pub direction: Direction,
}

impl Step {
    /// This block, one cell that way.
    pub fn new(block: BlockId, direction: Direction) -> Self {
        Self { block, direction }
    }

    /// The step that takes this one back.
    pub fn reversed(self) -> Self {
        Self::new(self.block, self.direction.opposite())
    }

    /// Whether this step belongs to the same move as the one before it.
    pub(crate) fn continues(self, previous: Self, kind: Kind) -> bool {
        if kind.pushes_runs() {
            self.direction == previous.direction
        } else {
            self.block == previous.block
        }
    }
}

/// What a hand does at one go: one block along a path, or one run of tiles in a straight line.
/// It has at least one step.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move(pub(crate) Steps);

/// A list that holds a single step in place. Most moves have only one, and the solution of a large
/// board has millions of them.
type Steps = SmallVec<[Step; 1]>;

impl Move {
    /// Gathers steps into as few moves as they allow.
    pub fn group(kind: Kind, steps: &[Step]) -> Vec<Self> {
        let runs = || steps.chunk_by(|previous, step| step.continues(*previous, kind));
        let mut moves = Vec::with_capacity(runs().count());
        moves.extend(runs().map(|steps| Self(Steps::from_slice(steps))));
        moves
    }

    /// The move in which a tile pushes the tiles between it and the gap, if it is in the gap's
    /// row or column on a board that [pushes runs](Board::pushes_runs).
    pub fn run_to_gap(board: &Board, tile: BlockId) -> Option<Self> {
        if !board.pushes_runs() {
            return None;
        }
        let start = board.blocks().get(tile.0)?.position();
        Direction::ALL.into_iter().find_map(|direction| {
            let mut run = Steps::new();
            let mut cell = start;
            while let Some(block) = board.block_at(cell) {
                run.push(Step::new(block, direction));
                cell = cell.neighbour(direction);
            }
            run.reverse(); // The tile next to the gap goes first.
            (board.floor(cell) != Floor::Wall).then_some(Self(run))
        })
    }

    /// Its steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.0
    }

    /// Its first step.
    pub fn first(&self) -> Step {
        self.0[0]
    }

    /// Its last step. The block that makes it is the one to take hold of.
    pub fn last(&self) -> Step {
        self.0[self.0.len() - 1]
    }

    /// The move that takes this one back.
    pub fn reversed(&self) -> Self {
        Self(self.0.iter().rev().map(|step| step.reversed()).collect())
    }

    /// Makes the whole move, or, if any of its steps is blocked, none of it.
    pub fn apply(&self, board: &mut Board) -> Result<(), Blocked> {
        for (made, step) in self.0.iter().enumerate() {
            if board.step(step.block, step.direction).is_err() {
                Self(self.0[..made].into()).reversed().apply(board)?;
                return Err(Blocked);
            }
        }
        Ok(())
    }
}

impl From<Step> for Move {
    fn from(step: Step) -> Self {
        Self([step].into())
    }
}
