//! What can be asked of a session, and what it answers with.

use wiggleroom_core::{BlockId, Board, Cell, Direction, Move};
use wiggleroom_solver::Family;

use crate::day::Day;
use crate::editor::{Edit, Sketch};
use crate::id::Id;
use crate::notice::Notice;
use crate::settings::Setting;
use crate::speed::trial::Trial;
use crate::start::Start;
use crate::storage::layout::Stored;

/// Something that the player does.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Turns to another game, where it was left.
    Start(Start),
    /// Turns to this game, which was in this file when it was listed.
    TakeUp(Id, Stored),
    /// Begins another game like this one: a new deal, or the next level. A speed solve that is
    /// under way is given up.
    New,
    /// Begins this game again.
    Restart,
    /// Has a puzzle of exactly this par made, and begins it.
    Generate(Family, u32),
    /// Turns to the puzzle of a day.
    Daily(Day),
    /// Gives up waiting for a puzzle that is being made.
    StopGenerating,

    /// Turns speed solving on, and turns to this event where it was left.
    Compete(Trial),
    /// Has the events offered on boards with this side.
    OfferSide(usize),
    /// Turns a blindfold board face up to be learnt, which starts the clock.
    Uncover,
    /// After a win in fewest moves, plays the shortest solution that the coach can find.
    ShowOptimum,

    /// Clicks a block where it shows this arrow. With one gap, a tile needs no arrow.
    Click(BlockId, Direction),
    /// As a click, with a finger. That sees no arrow, so a block with one free way takes it.
    Tap(BlockId, Direction),
    /// Tells that the pointer is over a cell, which slides tiles in hover-to-slide mode.
    Hover(Cell),
    /// Pulls a block towards a position. It follows as far as it can, round corners too.
    /// Where there is one gap, tiles are not dragged: they take their one way when pressed.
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

    /// Takes back the last thing done: a move, an edit, a removal, New or Restart.
    Undo,
    /// Does it again.
    Redo,
    /// Hides the board and so stops the clock, or with `false` goes on.
    Pause(bool),

    /// Shows which block to move and, asked again, which way.
    Hint,
    /// Opens a solution from here to follow, leaving the game as it is.
    ShowSolution,
    /// The same, and has it printed.
    Print,
    /// Shows the next landmark of a block puzzle, or takes it away.
    Landmark,
    /// Looks back over the game.
    Review,
    /// Plays the game in this record back at its real pace.
    Replay(Stored),
    /// Steers the solution, review or replay on show.
    Watch(Watch),
    /// Puts the game aside for the home screen.
    Home,
    /// Leaves the home screen, or what is being watched or edited, for the game.
    Return,

    /// Opens the editor.
    OpenEditor(Draft),
    /// Changes the draft.
    Edit(Edit),
    /// Plays the draft.
    PlayDraft,
    /// Plays the draft, and shows its solution.
    SolveDraft,
    /// Keeps the draft among the player's levels, under this name.
    KeepDraft(String),

    /// Takes a game, a draft, a level or a record off its list.
    Remove(Stored),
    /// Turns a setting on or off.
    Set(Setting, bool),
    /// Changes the picture on the tiles.
    Picture(PictureChoice),
    /// Builds the large lookup tables for this board, or with `false` stops doing so.
    BuildTables(bool),
}

/// What the editor opens on.
#[derive(Clone, Debug, PartialEq)]
pub enum Draft {
    /// The draft that was last edited, or else a new one.
    Latest,
    /// This stored draft.
    Stored(Stored),
    /// A new draft of this puzzle.
    Of(Board),
    /// A new draft of a puzzle in an image.
    Traced(Box<Sketch>),
}

/// A picture for the tiles, as the bytes of an image file.
#[derive(Clone, Debug, PartialEq)]
pub enum PictureChoice {
    /// Takes the picture off.
    None,
    /// Puts on the game's own picture.
    BuiltIn(Vec<u8>),
    /// Puts on the player's photo, and keeps that for later games.
    Photo(Vec<u8>),
    /// Deals a new game with the player's photo, or with this picture if there is none.
    Deal(Vec<u8>),
}

/// A way to steer a [`Playback`](crate::Playback).
#[derive(Clone, Copy, Debug, PartialEq)]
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
}

/// Something that happened, for a front end to animate or announce.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The board on show changed by this move.
    Moved(Move),
    /// A block could not go this way.
    Blocked(BlockId, Direction),
    /// Another board is on show, not reached by a move.
    Jumped,
    /// The player has just won.
    Won,
    /// Something that the player should read.
    Notice(Notice),
}
