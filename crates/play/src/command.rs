//! What a front end can ask of a session, and what it hears back.

use wiggleroom_core::save::Save;
use wiggleroom_core::tiles::Goal;
use wiggleroom_core::{BlockId, Cell, Direction, Level, Move, Size};
use wiggleroom_solver::Family;

use crate::{Record, Settings};

/// The game to begin with.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Start {
    /// The game that was in progress last time, or else the first level.
    Resume,
    /// Shuffled tiles.
    Deal {
        /// The board's size.
        size: Size,
        /// Where the tiles belong.
        goal: Goal,
        /// The same seed deals the same board.
        seed: u64,
    },
    /// A built-in level.
    Level(&'static Level),
    /// Any game, with its history.
    Game(Box<Save>),
}

impl Start {
    /// A new deal with the standard goal.
    pub fn deal(size: Size) -> Self {
        Self::Deal { size, goal: Goal::Standard, seed: crate::fresh_seed() }
    }
}

/// Something that the player does.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Command {
    /// Begins another game.
    Start(Start),
    /// Begins another game like this one: a new deal, or the next level.
    New,
    /// Begins this game again.
    Restart,
    /// Has a puzzle of exactly this par made, and begins it.
    Generate(Family, u32),
    /// Begins today's puzzle.
    Daily,
    /// Gives up waiting for a puzzle that is being made.
    StopGenerating,

    /// Clicks a block where it shows this arrow. A tile needs no arrow: it goes towards the gap.
    Click(BlockId, Direction),
    /// Tells that the pointer has come onto a block, which slides a tile in hover-to-slide mode.
    Hover(BlockId),
    /// Pulls a block towards a position. It follows as far as it can, round corners too.
    /// Tiles are not dragged: they have only one way to go, and take it when pressed.
    Drag(BlockId, Cell),
    /// Ends a drag.
    Release,
    /// An arrow key: moves the chosen block, or the tile that can slide that way.
    Arrow(Direction),
    /// Chooses a block for the keyboard.
    Choose(BlockId),
    /// Chooses the nearest block in a direction.
    ChooseToward(Direction),
    /// Chooses the next block that can move, or with `false` the previous one.
    ChooseNext(bool),

    /// Takes a move back.
    Undo,
    /// Makes an undone move again.
    Redo,
    /// Stops the clock and hides the board, or with `false` goes on.
    Pause(bool),

    /// Shows which block to move and, asked again, which way.
    Hint,
    /// Plays a solution from here, leaving the game as it is.
    ShowSolution,
    /// Looks back over the game.
    Review,
    /// Plays a finished game back at its real pace.
    Replay(Box<Record>),
    /// Steers the solution, review or replay on show.
    Watch(Watch),

    /// Changes the settings.
    Settings(Settings),
    /// Puts the picture in an image file on the tiles, or takes it off.
    Picture(Option<Vec<u8>>),
    /// Builds the large lookup tables for this board, or with `false` stops doing so.
    BuildTables(bool),
}

/// A way to steer a [`Playback`](crate::Playback).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Watch {
    /// Runs, or with `false` holds.
    Run(bool),
    /// Goes one move on, and holds.
    Forward,
    /// Goes one move back, and holds.
    Back,
    /// Jumps to the position after this many of its moves, and holds.
    Seek(usize),
    /// Runs at this multiple of the usual speed.
    Speed(f32),
    /// Takes over the game from the position on show.
    PlayOn,
    /// Goes back to the game as it was.
    Close,
}

/// Something that happened, for a front end to animate or announce.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The board on show changed by this move.
    Moved(Move),
    /// A block could not go this way.
    Blocked(BlockId, Direction),
    /// Another board is on show, not reached by a move.
    Jumped,
    /// The player has just won.
    Won,
    /// Something that the player should read. It is safe to print.
    Notice(String),
}
