//! The editor's tools, and which of them each kind of puzzle has.

use crate::{Pieces, say};

/// What a stroke over the board's cells does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    /// From an empty cell, draws a new block. From a block, moves it.
    #[default]
    Block,
    /// Builds walls, or takes them down.
    Wall,
    /// Lays gates, or takes them up.
    Gate,
    /// Keeps a block to a lane: across, then down, then to none again. A drag picks its own way.
    Lane,
    /// Drags a block's target to where it should end. A tap names a block in the goal, or not.
    Goal,
    /// Lets all blocks of one shape stand in for each other in the goal, or no longer.
    Alike,
    /// Clears the cells. No other tool takes a block away.
    Erase,

    /// From an empty cell, draws a new car. From a car, moves it.
    Car,
    /// Makes a car the one that must get out.
    Exit,

    /// Swaps two cells of a tile board.
    Swap,
    /// Chooses the cell that a number is typed into.
    Number,
    /// Makes a tile a gap, or a gap a tile.
    Gap,
    /// Fixes a cell, or frees it.
    Fix,
    /// Makes the second of two tiles equal to the first or, if it is, different again.
    Equal,
    /// Swaps two cells of a tile board's goal.
    TileGoal,
}

impl Tool {
    /// The tools for a kind of puzzle. The first is in hand to begin with.
    pub fn all_for(pieces: Pieces) -> &'static [Self] {
        use Tool::*;
        match pieces {
            Pieces::Blocks => &[Block, Wall, Gate, Lane, Goal, Alike, Erase],
            Pieces::Cars => &[Car, Wall, Exit, Erase],
            Pieces::Tiles => &[Swap, Number, Gap, Fix, Equal, TileGoal],
        }
    }

    /// Whether it needs two cells, so that a click on one waits for a click on the other.
    pub fn takes_two_cells(self) -> bool {
        matches!(self, Self::Swap | Self::Equal | Self::TileGoal)
    }

    /// What it is called.
    pub fn name(self) -> String {
        match self {
            Self::Block => say!("tool-block"),
            Self::Wall => say!("tool-wall"),
            Self::Gate => say!("tool-gate"),
            Self::Lane => say!("tool-lane"),
            Self::Goal | Self::TileGoal => say!("tool-goal"),
            Self::Alike => say!("tool-alike"),
            Self::Erase => say!("tool-erase"),
            Self::Car => say!("tool-car"),
            Self::Exit => say!("tool-exit"),
            Self::Swap => say!("tool-swap"),
            Self::Number => say!("tool-number"),
            Self::Gap => say!("tool-gap"),
            Self::Fix => say!("tool-fix"),
            Self::Equal => say!("tool-equal"),
        }
    }

    /// How to use it.
    pub fn help(self) -> String {
        match self {
            Self::Block => say!("tool-block-help"),
            Self::Wall => say!("tool-wall-help"),
            Self::Gate => say!("tool-gate-help"),
            Self::Lane => say!("tool-lane-help"),
            Self::Goal => say!("tool-goal-help"),
            Self::Alike => say!("tool-alike-help"),
            Self::Erase => say!("tool-erase-help"),
            Self::Car => say!("tool-car-help"),
            Self::Exit => say!("tool-exit-help"),
            Self::Swap => say!("tool-swap-help"),
            Self::Number => say!("tool-number-help"),
            Self::Gap => say!("tool-gap-help"),
            Self::Fix => say!("tool-fix-help"),
            Self::Equal => say!("tool-equal-help"),
            Self::TileGoal => say!("tool-tile-goal-help"),
        }
    }
}
