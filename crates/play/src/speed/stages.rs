//! The parts that a solve is timed in, and when each of them ended.

use std::time::Duration;

use wiggleroom_core::{BlockId, Board, Cell, Game, Size};

use super::trial::{Discipline, Trial};
use crate::{names, say};

/// The order in which a player sorts a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layering {
    Rows,
    /// The top row and the left column, then those of what remains.
    Fringe,
}

/// How a solve is split.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stages {
    /// The last two layers of a board are solved together, and so are one.
    Layers(Layering, Size),
    Boards(Trial),
    /// Learning a board, and solving it. Layers would tell a blindfold solver how it is going.
    Blindfold,
}

impl Stages {
    pub(crate) fn count(self) -> usize {
        match self {
            Self::Layers(Layering::Rows, size) => size.height.saturating_sub(1),
            Self::Layers(Layering::Fringe, size) => size.width.min(size.height).saturating_sub(1),
            Self::Boards(trial) => trial.boards(),
            Self::Blindfold => 2,
        }
    }

    pub(crate) fn name(self, stage: usize) -> String {
        let (number, is_last) = (stage + 1, stage + 1 == self.count());
        match self {
            Self::Layers(Layering::Rows, _) if is_last => {
                say!("speed-stage-rows", number = number, last = number + 1)
            }
            Self::Layers(Layering::Rows, _) => say!("speed-stage-row", number = number),
            Self::Layers(Layering::Fringe, _) if is_last => say!("speed-stage-rest"),
            Self::Layers(Layering::Fringe, _) => say!("speed-stage-fringe", number = number),
            Self::Boards(trial) if trial.discipline() == Discipline::Relay => {
                names::size(trial.size_of(stage))
            }
            Self::Boards(_) => say!("speed-stage-board", number = number),
            Self::Blindfold if is_last => say!("speed-stage-solving"),
            Self::Blindfold => say!("speed-stage-memo"),
        }
    }
}

/// The layers of one board. One ends when it and all before it are first in place together.
#[derive(Debug)]
pub(crate) struct Layers {
    tiles: Vec<Vec<BlockId>>,
    /// For each that has ended: how many moves had been played, and the time.
    ends: Vec<(usize, Duration)>,
    /// How many moves have been taken into account.
    played: usize,
}

impl Layers {
    pub(crate) fn of(game: &Game, layering: Layering) -> Self {
        let mut board = game.start().clone();
        let count = Stages::Layers(layering, board.size()).count().max(1);
        let mut tiles = vec![Vec::new(); count];
        for id in board.ids() {
            let Cell { row, column } = board.target(id).unwrap_or_default();
            let layer = if layering == Layering::Rows { row } else { row.min(column) };
            tiles[(layer as usize).min(count - 1)].push(id);
        }
        let mut layers = Self { tiles, ends: Vec::new(), played: 0 };
        layers.look_at(&board, Duration::ZERO);
        for (one, &time) in game.played().iter().zip(game.times()) {
            one.apply(&mut board).expect("these moves were played before");
            layers.played += 1;
            layers.look_at(&board, time);
        }
        layers
    }

    /// Keeps up with a game that is at most one move further, or any number back. Says whether it is.
    pub(crate) fn follow(&mut self, game: &Game) -> bool {
        let played = game.played().len();
        let before = std::mem::replace(&mut self.played, played);
        self.ends.retain(|&(moves, _)| moves <= played);
        if played == before + 1 {
            self.look_at(game.board(), game.times()[before]);
        }
        played <= before + 1
    }

    fn look_at(&mut self, board: &Board, time: Duration) {
        let is_home = |layer: &Vec<BlockId>| layer.iter().all(|&id| board.is_home(id));
        while self.tiles.get(self.ends.len()).is_some_and(is_home)
            && self.tiles[..self.ends.len()].iter().all(is_home)
        {
            self.ends.push((self.played, time));
        }
    }

    pub(crate) fn ends(&self) -> Vec<Duration> {
        self.ends.iter().map(|&(_, time)| time).collect()
    }
}
