//! Why a board cannot be made, or a move cannot be played.

use wiggleroom_core::notation::{MAX_STEPS, NotationError, Obstacle, Slip};
use wiggleroom_core::tiles::{self, TileError};
use wiggleroom_core::{Board, BoardError, MoveError};
use wiggleroom_solver::{GenerateError, Limit};

use super::facts::as_it_is;
use crate::messages::Worded;
use crate::names::{cell, size};
use crate::say;

impl Worded for BoardError {
    fn worded(&self) -> String {
        let no_room = |label, at| say!("error-no-room", block = as_it_is(label), cell = cell(at));
        match self {
            Self::Size(found) => {
                say!("error-tray-size", size = size(*found), max = Board::MAX_SIDE)
            }
            Self::Label(label) => say!("error-label", text = as_it_is(label)),
            Self::SameLabel(label) => say!("error-same-label", block = as_it_is(label)),
            Self::NotOnePiece(label) => say!("error-not-one-piece", block = as_it_is(label)),
            Self::NoRoom(label, at) => no_room(label, *at),
            Self::NoRoomInGoal(label, at) => say!("error-in-goal", cause = no_room(label, *at)),
            Self::NoGoal => say!("error-empty-goal"),
            Self::GoalBlock => say!("error-goal-block"),
            Self::NotAlike(label) => say!("error-not-alike", block = as_it_is(label)),
            Self::Positions => say!("error-positions"),
            _ => as_it_is(self),
        }
    }
}

impl Worded for TileError {
    fn worded(&self) -> String {
        match *self {
            Self::Size(found) => {
                say!("error-tiles-size", size = size(found), max = tiles::MAX_SIDE)
            }
            Self::Count(board, count) => {
                say!("error-tiles-count", size = size(board), cells = board.area(), count = count)
            }
            Self::Misnumbered { found, missing, cells, .. } => {
                // Fluent's numbers are floats, and would round a very long one.
                let tile = found.to_string();
                let surplus = match found {
                    0 => say!("error-gap-twice"),
                    _ if found < cells => say!("error-tile-twice", tile = tile),
                    _ => say!("error-tile-too-high", tile = tile, cells = cells),
                };
                say!("error-misnumbered", surplus = surplus, missing = missing)
            }
            Self::PatternSize(found) => {
                say!("error-tiles-size", size = size(found), max = Board::MAX_SIDE)
            }
            Self::Label(ref label) => say!("error-tile-label", text = as_it_is(label)),
            Self::OtherTiles { ref label, start, goal, .. } => {
                say!("error-other-tiles", tile = as_it_is(label), start = start, goal = goal)
            }
            Self::FixedMoves(at) => say!("error-fixed-moves", cell = cell(at)),
            Self::NoGap => say!("error-without-gap"),
            Self::NoTile => say!("error-without-tile"),
            Self::Goal(ref error) => say!("error-in-goal", cause = error.worded()),
            // The game never asks for distinct deals.
            Self::TooFewDeals { .. } => as_it_is(self),
            _ => as_it_is(self),
        }
    }
}

impl Worded for MoveError {
    fn worded(&self) -> String {
        match self {
            Self::Blocked(_) => say!("error-blocked"),
            Self::Won => say!("error-won"),
            Self::NotOneMove => say!("error-not-one-move"),
            _ => as_it_is(self),
        }
    }
}

impl Worded for NotationError {
    fn worded(&self) -> String {
        match self {
            Self::Malformed { character, slip, .. } => {
                say!("error-malformed-moves", character = *character, cause = slip.worded())
            }
            Self::Illegal { number, written, obstacle, .. } => say!(
                "error-illegal-move",
                number = *number,
                written = as_it_is(written),
                cause = obstacle.worded(),
            ),
            Self::TooLong => say!("error-too-many-steps", max = MAX_STEPS),
            _ => as_it_is(self),
        }
    }
}

impl Worded for Slip {
    fn worded(&self) -> String {
        match self {
            Self::NoBlock => say!("error-move-without-block"),
            Self::UnknownBlock(label) => say!("error-no-such-block", block = as_it_is(label)),
            Self::NoDirection => say!("error-no-direction"),
            Self::NotADirection(mark) => say!("error-not-a-direction", text = as_it_is(mark)),
            Self::UnknownTile => say!("error-no-such-tile"),
            Self::NoAxis(label) => say!("error-no-axis", block = as_it_is(label)),
            Self::ZeroCount => say!("error-zero-count"),
            _ => as_it_is(self),
        }
    }
}

impl Worded for Obstacle {
    fn worded(&self) -> String {
        match self {
            Self::NoRoom(label, way) => {
                say!("error-no-room-to-go", block = as_it_is(label), way = way.to_string())
            }
            Self::OffAxis(label, way) => {
                say!("error-off-axis", block = as_it_is(label), way = way.to_string())
            }
            Self::TileNoRoom(label, way) => {
                say!("error-tile-no-room", tile = as_it_is(label), way = way.to_string())
            }
            Self::NoTile(way) => say!("error-no-tile", way = way.to_string()),
            Self::GapAtEdge(way) => say!("error-gap-at-edge", way = way.to_string()),
            _ => as_it_is(self),
        }
    }
}

impl Worded for GenerateError {
    fn worded(&self) -> String {
        match self {
            Self::NoSuchPar { maximum, metric } => {
                say!("error-no-such-par", max = *maximum, metric = metric.name())
            }
            Self::TooRare { from } => say!("error-par-too-rare", from = *from),
            Self::OutOfReach(Limit::Time) => say!("error-par-out-of-time"),
            Self::OutOfReach(Limit::Memory) => say!("error-par-out-of-memory"),
            Self::OutOfReach(_) => say!("error-par-stopped"),
            Self::Size(found) => say!("error-par-size", size = size(*found)),
            // The game makes one puzzle at a time.
            Self::TooFew { .. } | Self::NoMore { .. } | Self::Unfinished { .. } => as_it_is(self),
            _ => as_it_is(self),
        }
    }
}
