//! Everything that can be wrong with a puzzle's text, with the facts of each case.

use super::options::Format;
use super::remedy::Remedy;
use crate::save::SaveError;
use crate::tiles::{self, TileError};
use crate::{Board, BoardError, Cell, Size};

/// The longest text of a puzzle. Saved games have [their own limit](crate::save::Save::MAX_BYTES).
pub const MAX_BYTES: usize = 4 << 20;

/// What is wrong with a text. The pieces of it that are quoted here are short, and safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The bytes are those of a picture, a workbook or the like.
    #[error("this is not text")]
    NotText,
    /// Some bytes stand for no character.
    #[error("a character cannot be read")]
    Undecodable,
    /// A saved game declares this encoding, which is not one of those that are read.
    #[error("the encoding {0} cannot be read")]
    UnknownEncoding(String),
    /// The text is longer than [`MAX_BYTES`].
    #[error("a puzzle's text is at most {} MiB", MAX_BYTES >> 20)]
    TooLong,
    /// There are more rows than the largest board and its goal have.
    #[error("there are too many rows for one puzzle")]
    TooManyRows,
    /// Brackets are nested more deeply than in any list of rows.
    #[error("the brackets are nested too deeply")]
    TooDeep,
    /// There is nothing but titles and comments.
    #[error("there is no puzzle here")]
    Empty,
    /// One row is longer or shorter than most.
    #[error("the rows are {width} cells long, but row {row} has {found}")]
    UnevenRows {
        /// The length of most rows.
        width: usize,
        /// The odd row, counted from 1.
        row: usize,
        /// Its length.
        found: usize,
    },
    /// The board is not of the size in [`ReadOptions::size`](crate::text::ReadOptions::size).
    #[error("the board is {found}, but the size given is {given}")]
    OtherSize {
        /// The board's size.
        found: Size,
        /// The size that was given.
        given: Size,
    },
    /// The goal is not of the board's size.
    #[error("the size is {goal}, but the board's is {board}")]
    GoalSize {
        /// The goal's size.
        goal: Size,
        /// The board's size.
        board: Size,
    },

    /// The numbers make no tile board.
    #[error(transparent)]
    Tiles(#[from] TileError),
    /// This word stands among a board's numbers.
    #[error("\"{0}\" is not a tile's number")]
    NotANumber(String),
    /// Where each tile is one character, one is too high or stands for no tile.
    #[error("\"{text}\" is not a tile of a board of {cells} cells")]
    NotATile {
        /// The character.
        text: String,
        /// How many cells the board has.
        cells: usize,
    },
    /// The size above the rows is not theirs.
    #[error("this says that the board is {said}, but its rows make {found}")]
    HeaderSize {
        /// The size in the header.
        said: Size,
        /// The size of the rows.
        found: Size,
    },
    /// The size before a list without rows does not fit its length.
    #[error("a {said} board has {} cells, but {count} numbers follow", said.area())]
    HeaderCount {
        /// The size in the header.
        said: Size,
        /// How many numbers follow it.
        count: usize,
    },
    /// Two bare numbers before a list without rows give this size, or the same turned.
    #[error("this could mean {0} or {height}x{width}", height = .0.height, width = .0.width)]
    HeaderEitherWay(Size),
    /// A list without rows fits several sizes.
    #[error("{} tiles could be {} or {}{}", sizes[0].area(), sizes[0], sizes[1], or_indexed(*indexed))]
    SeveralSizes {
        /// The two that are nearest to a square.
        sizes: [Size; 2],
        /// The square that is left if the first number is an index.
        indexed: Option<Size>,
    },
    /// A list of this many numbers fits no size.
    #[error("{}", no_size(*.0))]
    NoSize(usize),
    /// A list of this many numbers is longer than the largest board.
    #[error("{0} tiles are too many: a board is at most {max}x{max}", max = tiles::MAX_SIDE)]
    TooManyTiles(usize),
    /// A goal that was given apart holds several positions.
    #[error("there is more than one position")]
    SeveralGoals,
    /// This is neither a goal's name nor a position.
    #[error("\"{0}\" is not standard, gap-first, spiral, snake or a position")]
    UnknownGoal(String),

    /// The blocks make no board.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// The picture is far larger than the largest tray.
    #[error("this is too large: a tray is at most {max}x{max}", max = Board::MAX_SIDE)]
    PictureTooLarge,
    /// This mark stands in a picture of blocks.
    #[error("\"{0}\" is not a block's letter, an empty cell (.), a wall (#) or a gate (=)")]
    NotAMark(String),
    /// The picture is a single row, and has no goal.
    #[error("this is one row and no goal")]
    OneRow,
    /// A block puzzle of this size has no goal, and is not one of Klotski's.
    #[error("this reads as a {0} block puzzle, which needs a goal")]
    NoGoal(Size),
    /// A block puzzle was given the goal of this name.
    #[error("{0} is for tiles: a block puzzle takes a picture")]
    GoalOfTiles(String),
    /// The goal has a wall or a gate here, and the board has not.
    #[error("the wall or gate at {0} is not on the board")]
    StrayFloor(Cell),
    /// The goal shows the block with this label twice.
    #[error("block {0} appears twice")]
    BlockTwice(String),
    /// Several blocks have this label, and the shape that it has in the goal.
    #[error("block {0} could be one of several on the board")]
    BlockAmbiguous(String),
    /// Only the goal has a block with this label.
    #[error("block {0} is not on the board")]
    BlockUnknown(String),
    /// The block with this label has another shape in the goal.
    #[error("block {0} has another shape than on the board")]
    BlockReshaped(String),

    /// [`Format::Code`] was asked for, and the text is none.
    #[error("a common code is up to 9 hex digits, such as 1A9BF0C")]
    NotACode,
    /// A common code puts a block off the tray, or on another.
    #[error("as a Klotski common code, it puts a {size} block at {corner}, where there is no room")]
    CodeNoRoom {
        /// The block's size.
        size: Size,
        /// Its top left cell.
        corner: Cell,
    },
    /// A common code goes on when the tray is full.
    #[error("as a Klotski common code, it has more blocks than the tray holds")]
    CodeOverfull,
    /// The digits have this fault as tiles, and would make a common code, though an unlikely one.
    #[error("as tiles, {0}")]
    TilesOrCode(Box<Fault>),

    /// It is a board of Rush Hour.
    #[error("this looks like Rush Hour, whose rules Wiggle Room does not play")]
    RushHour,
    /// It is a tray as Berkeley's course writes them.
    #[error("this looks like a Berkeley tray, which Wiggle Room does not read")]
    BerkeleyTray,
    /// Each line is a puzzle of its own.
    #[error("there is a puzzle on each line")]
    SeveralPuzzles,
    /// It is a saved game that cannot be opened.
    #[error(transparent)]
    Save(#[from] SaveError),
    /// [`read_exact`](crate::text::read_exact) was given something that the writer does not write.
    #[error("the start or the goal is not a board")]
    NotAsWritten,
}

impl Fault {
    /// What the user can do about it, where the fault alone does not tell.
    pub fn remedy(&self) -> Option<Remedy> {
        Some(match self {
            Self::NotText => Remedy::SaveAsText,
            Self::Undecodable | Self::UnknownEncoding(_) => Remedy::SaveAsUtf8,
            Self::HeaderEitherWay(_) => Remedy::SpellSize,
            Self::SeveralSizes { .. } => Remedy::GiveSize,
            Self::OneRow => Remedy::EndRows,
            Self::NoGoal(_) => Remedy::GiveGoal,
            Self::BlockAmbiguous(_) => Remedy::GiveOwnLetters,
            Self::TilesOrCode(_) => Remedy::GiveFormat(Format::Code),
            Self::BerkeleyTray => Remedy::DrawInLetters,
            Self::SeveralPuzzles => Remedy::TakeOne,
            _ => return None,
        })
    }
}

fn or_indexed(square: Option<Size>) -> String {
    square.map(|square| format!(", or an index and a {square} board")).unwrap_or_default()
}

fn no_size(count: usize) -> String {
    match count {
        1 => "one number is not a board".into(),
        _ => format!("{count} numbers do not fill a board of at least 2x2"),
    }
}
