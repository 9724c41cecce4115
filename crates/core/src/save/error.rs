//! Why a text cannot be opened as a saved game.

use super::format::{MAX_BYTES, VERSION};
use crate::notation::NotationError;
use crate::{BoardError, Cell, MoveError};

/// Why a text cannot be opened as a saved game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// It is not well-formed XML, or not laid out as a save.
    #[error("line {line}: the saved game is damaged: {cause}")]
    #[non_exhaustive]
    Damaged {
        /// Where, counted from 1.
        line: usize,
        /// What is wrong there, in English.
        cause: String,
        /// The same, for a program.
        damage: Damage,
    },
    /// Its moves break the rules, or do not lead to the position that it lists.
    #[error("line {line}: the saved game contradicts itself: {cause}")]
    #[non_exhaustive]
    Contradictory {
        /// Where, counted from 1.
        line: usize,
        /// What disagrees, in English.
        cause: String,
        /// The same, for a program.
        contradiction: Contradiction,
    },
    /// A later release wrote it, in this version of the format.
    #[error("the game was saved by a newer Wiggle Room (format {0}; this one reads {VERSION})")]
    Newer(u32),
    /// It is something else altogether.
    #[error("this is not a saved game: it does not begin with <wiggleroom>")]
    NotASave,
    /// It is longer than [`Save::MAX_BYTES`](crate::save::Save::MAX_BYTES).
    #[error("a saved game is at most {} MiB", MAX_BYTES >> 20)]
    TooLarge,
}

/// How a document departs from the format. The pieces of it that are quoted here are short, and
/// safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Damage {
    /// It ends before its elements do.
    #[error("it is cut short")]
    CutShort,
    /// It is not well-formed XML. The error's `cause` has the parser's words.
    #[error("it is not well-formed XML")]
    NotXml,
    /// It has a document type declaration.
    #[error("a DOCTYPE, with its entities, is not allowed")]
    Doctype,
    /// There is text outside the attributes.
    #[error("there is stray text between the elements")]
    StrayText,
    /// The element of this name is unknown, or in the wrong place.
    #[error("<{0}> does not belong here")]
    StrayElement(String),
    /// This element may stand only once.
    #[error("<{0}> appears twice")]
    ElementTwice(&'static str),
    /// The first element in the root is not `<puzzle>`.
    #[error("<puzzle> must come first")]
    NoPuzzle,
    /// There is no `<position>`.
    #[error("it has no <position>")]
    NoPosition,
    /// This element has far more attributes than any needs.
    #[error("<{0}> has too many attributes")]
    TooManyAttributes(&'static str),
    /// An attribute stands twice in one element.
    #[error("<{element}> gives {attribute} twice")]
    AttributeTwice {
        /// The element's name.
        element: &'static str,
        /// The attribute's name.
        attribute: &'static str,
    },
    /// An element lacks an attribute that it must have.
    #[error("<{element}> has no {attribute}")]
    NoAttribute {
        /// The element's name.
        element: &'static str,
        /// The attribute's name.
        attribute: &'static str,
    },
    /// This attribute has a `&` that begins none of XML's own entities.
    #[error("{0} has a bare & or an unknown entity")]
    Entity(&'static str),
    /// An attribute has a value of the wrong kind.
    #[error("{attribute} cannot be \"{value}\"")]
    Value {
        /// The attribute's name.
        attribute: &'static str,
        /// Its value.
        value: String,
    },
    /// It claims a version that never was.
    #[error("there is no version 0")]
    VersionZero,
    /// The puzzle is of no known kind.
    #[error("kind must be blocks or tiles")]
    Kind,
    /// The start and the goal make no puzzle. The error's `cause` says why.
    #[error("the start or the goal is not a board")]
    Puzzle,
    /// A move is not in the notation.
    #[error(transparent)]
    Notation(Box<NotationError>),
    /// A move is empty.
    #[error("a move has no steps")]
    EmptyMove,
    /// The picture cannot be decoded.
    #[error("the picture is not base64")]
    Picture,
}

/// How one part of a save disagrees with another.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Contradiction {
    /// `<position>` lists too many blocks.
    #[error("it lists more blocks than the puzzle has")]
    MoreBlocks,
    /// `<position>` lists too few blocks.
    #[error("it lists fewer blocks than the puzzle has")]
    FewerBlocks,
    /// Only `<position>` has a block with this label.
    #[error("the puzzle has no block {0}")]
    UnknownBlock(String),
    /// The listed blocks make no board.
    #[error(transparent)]
    Board(BoardError),
    /// The rules forbid a step.
    #[error(transparent)]
    Illegal(Box<NotationError>),
    /// The steps of a `<move>` are legal, but the game does not take them.
    #[error(transparent)]
    Move(MoveError),
    /// The moves leave the block with this label here, and not where it is listed.
    #[error("the moves leave block {0} at column {column}, row {row}", column = .1.column, row = .1.row)]
    Elsewhere(String, Cell),
    /// The total of steps is not that of the moves.
    #[error("it says {listed} steps, but its moves make {counted}")]
    Steps {
        /// The total that it gives.
        listed: u32,
        /// The total of its moves.
        counted: u32,
    },
}
