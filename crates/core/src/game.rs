//! A game: a start, a list of moves and a cursor. Undo, redo and the counters follow from those.

use std::time::Duration;

use crate::{Blocked, Board, Counts, Move, Step};

/// Why a game did not take a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The rules forbid it.
    #[error(transparent)]
    Blocked(#[from] Blocked),
    /// The game is over.
    #[error("the puzzle is already solved")]
    Won,
    /// Its steps are not those of one block, or of one run of tiles.
    #[error("these steps are more than one move")]
    NotOneMove,
}

/// A puzzle and everything that has been played on it.
///
/// ```
/// use wiggleroom_core::{Direction, Game, Step};
/// use std::time::Duration;
///
/// let mut game = Game::new("1 2/0 3".parse()?);
/// let three = game.board().find("3").unwrap();
/// game.play(Step::new(three, Direction::Left).into(), Duration::ZERO)?;
/// assert!(game.board().is_solved());
///
/// game.undo();
/// assert_eq!(game.board(), game.start());
/// assert_eq!(game.counts().steps, 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Board,
    moves: Vec<Move>,
    /// For each move, what the game's clock showed. Replays keep this pace.
    times: Vec<Duration>,
    /// How many of the moves are made. The rest have been undone.
    cursor: usize,
    /// The start with those moves applied.
    board: Board,
}

impl Game {
    /// A game in which nothing has moved yet.
    pub fn new(start: Board) -> Self {
        Self { board: start.clone(), start, moves: Vec::new(), times: Vec::new(), cursor: 0 }
    }

    /// Makes a move at this time on the game's clock, and forgets any that were undone.
    pub fn play(&mut self, new: Move, time: Duration) -> Result<(), MoveError> {
        if self.board.is_solved() {
            return Err(MoveError::Won);
        }
        let kind = self.board.kind();
        if !new.steps().iter().all(|step| step.continues(new.first(), kind)) {
            return Err(MoveError::NotOneMove);
        }
        new.apply(&mut self.board)?;
        self.moves.truncate(self.cursor);
        self.times.truncate(self.cursor);
        self.moves.push(new);
        self.times.push(time);
        self.cursor += 1;
        Ok(())
    }

    /// Carries the last move one step further, as a drag does. A step back along the path
    /// shortens the move instead, and a move shortened to nothing is gone. A step that cannot
    /// be part of the last move starts a new one.
    pub fn extend(&mut self, step: Step, time: Duration) -> Result<(), MoveError> {
        self.play(step.into(), time)?;
        let [.., last, _] = self.moves.as_mut_slice() else { return Ok(()) };
        if step == last.last().reversed() {
            last.0.pop();
        } else if step.continues(last.last(), self.board.kind()) {
            last.0.push(step);
            self.times[self.cursor - 2] = time;
        } else {
            return Ok(());
        }
        self.cursor -= if last.0.is_empty() { 2 } else { 1 };
        self.moves.truncate(self.cursor);
        self.times.truncate(self.cursor);
        Ok(())
    }

    /// Takes the last move back, and returns the move that did so.
    pub fn undo(&mut self) -> Option<Move> {
        let back = self.played().last()?.reversed();
        back.apply(&mut self.board).ok()?;
        self.cursor -= 1;
        Some(back)
    }

    /// Makes the last undone move again, and returns it.
    pub fn redo(&mut self) -> Option<Move> {
        let again = self.undone().first()?.clone();
        again.apply(&mut self.board).ok()?;
        self.cursor += 1;
        Some(again)
    }

    /// Undoes or redoes until this many moves are made, or as near to that as there are.
    pub fn seek(&mut self, cursor: usize) {
        while self.cursor > cursor && self.undo().is_some() {}
        while self.cursor < cursor && self.redo().is_some() {}
    }

    /// The board before the first move.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The board now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The moves that lead from the start to the board.
    pub fn played(&self) -> &[Move] {
        &self.moves[..self.cursor]
    }

    /// The moves that redo would make, the next one first.
    pub fn undone(&self) -> &[Move] {
        &self.moves[self.cursor..]
    }

    /// The time of each played move, and then of each undone one.
    pub fn times(&self) -> &[Duration] {
        &self.times
    }

    /// The played moves, counted.
    pub fn counts(&self) -> Counts {
        self.board.count(self.played())
    }
}
