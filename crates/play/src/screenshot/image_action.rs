//! What the player does with an image, and what the platform brings.

use wiggleroom_core::Size;
use wiggleroom_vision::{Genre, Point};

use super::pixels::Pixels;
use super::question::Question;
use super::reader_reply::ReaderReply;

/// Something that the player does on the way from an image to a puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ImageAction {
    /// Takes the image or the text on the clipboard as the puzzle to solve.
    Paste,
    /// Goes from the editor back to the image, to place its corners.
    Adjust,
    /// Moves a corner, counted clockwise from the top left, to a place in the image.
    MoveCorner(usize, Point),
    /// Says the board's kind, or leaves that to the reader.
    Genre(Option<Genre>),
    /// Says its size, or leaves that to the reader.
    Size(Option<Size>),
    /// Has the image read with what has been said.
    ReadAgain,
    /// Opens the editor over the image, with nothing read.
    Trace,
    /// Puts the image on the tiles of a game.
    UseForTiles,
}

/// What the platform brings about an image.
#[derive(Clone, Debug)]
pub enum Brought {
    /// An image that was opened, dropped or pasted.
    Image(Pixels),
    /// An image that was chosen as the finished picture.
    Finished(Pixels),
    /// The answer to a question that the presenter asked.
    Answer(Question, ReaderReply),
    /// An image that the command line has read, as a game began.
    Read(Question, ReaderReply),
}
