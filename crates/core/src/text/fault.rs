//! Everything that can be wrong with a puzzle's text, with the facts of each case.

use super::format::Format;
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
    #[non_exhaustive]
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
    /// The goal shows more blocks with this label than the board has.
    #[error("block {0} appears twice")]
    BlockTwice(String),
    /// The goal has more blocks of this size than the board.
    #[error("there are more {0} blocks than on the board")]
    TooFewBlocks(Size),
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

    /// The cell with this mark is not part of the shape that the mark stands for.
    #[error("\"{0}\" at {1} is not part of a whole block")]
    BrokenBlock(String, Cell),
    /// This mark could stand for either of two shapes.
    #[error("\"{0}\" could stand for more than one shape")]
    ShapeUnclear(String),
    /// A picture of numbered blocks has `g` in it, and no goal.
    #[error("the cells marked g look like a goal that is drawn into the board")]
    GoalDrawnIn,
    /// A board of Rush Hour has no car to free.
    #[error("there is no car A or X that lies from left to right")]
    NoCar,
    /// On a board of Rush Hour, this mark's cells are no car or lorry.
    #[error("{0} is not a vehicle: two or more cells in a line")]
    NotAVehicle(String),
    /// A board of Rush Hour in one word has this many characters.
    #[error("there are {0} cells, not 36")]
    Not36Cells(usize),
    /// A line among a list of blocks is not four numbers.
    #[error("this line is not a block's four numbers")]
    NotFourNumbers,
    /// A block that is given by its numbers does not lie on the tray of this size.
    #[error("a block does not lie within the {0} tray")]
    OffTheTray(Size),
    /// Two blocks that are given by their numbers both cover this cell.
    #[error("two blocks cover {0}")]
    Overlap(Cell),
    /// A list of blocks has no list of goal blocks with it.
    #[error("it needs a goal")]
    NoGoalLines,
    /// A list of blocks has several empty lines in it, and its goal could begin after any.
    #[error(
        "it needs a goal, and with several empty lines it is unclear where one begins: write \
         \"Goal:\" above it"
    )]
    GoalUnmarked,
    /// The form has one block that must reach the goal, and the text has none or several.
    #[error("there must be one master block")]
    NoMaster,
    /// The cells that are marked as the goal give the master block no place, or several.
    #[error("the goal's cells do not give the master block exactly one place")]
    MasterGoal,
    /// The block at this cell may go some way but not back.
    #[error("the block at {0} may go one way but not back, which no rule here allows")]
    OneWay(Cell),
    /// The part of the form that has this name is not there, or not as it should be.
    #[error("\"{0}\" is missing or cannot be read")]
    Missing(&'static str),
    /// The count of tiles before a board is not one less than its cells.
    #[error("the count is {said} tiles, but {cells} cells follow")]
    TileCount {
        /// The count.
        said: usize,
        /// How many cells there are.
        cells: usize,
    },
    /// This should be the index of a cell that nothing else has.
    #[error("\"{0}\" is not a cell of the board, or is given twice")]
    NotACell(String),

    /// The text was said to be in this format, and is not.
    #[error("this is not written as {0}")]
    NotInFormat(Format),
    /// The text is one puzzle in one form and another in the other, and neither is likelier.
    #[error("this could be {0}, or {1}")]
    TwoReadings(Format, Format),
    /// A row `rules:` has this value.
    #[error("\"{0}\" is not one of the rules: rush-hour, tiles or blocks")]
    UnknownRules(String),
    /// The text is a scramble or a solution.
    #[error("this looks like moves, not a board")]
    Moves,
    /// The text holds this many puzzles; see [`cases`](crate::text::cases).
    #[error("there are {0} puzzles here")]
    SeveralCases(usize),
    /// The count before a list of cases is not theirs.
    #[error("the count is {said}, but {found} boards follow")]
    CaseCount {
        /// The count.
        said: usize,
        /// How many boards there are.
        found: usize,
    },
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
            Self::ShapeUnclear(_) => Remedy::GiveOwnLetters,
            Self::GoalDrawnIn => Remedy::GiveGoal,
            Self::NoGoalLines => Remedy::GiveGoalLines,
            Self::TwoReadings(one, other) => Remedy::ChooseFormat(*one, *other),
            Self::Moves => Remedy::PlayMoves,
            Self::TilesOrCode(_) => Remedy::GiveFormat(Format::Code),
            Self::SeveralPuzzles | Self::SeveralCases(_) => Remedy::TakeOne,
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
