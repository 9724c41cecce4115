//! Why a text or an image gives no puzzle, in the command line's words: with the option that would mend it.

use std::fmt;

use wiggleroom_core::notation::NotationError;
use wiggleroom_core::text::{Fault, ReadError, Remedy};
use wiggleroom_core::tiles::TileError;
use wiggleroom_play::DailyError;
use wiggleroom_play::messages::Worded;
use wiggleroom_play::screenshot::{Failure, Told, Unread};

#[derive(Debug)]
pub(crate) enum Refusal {
    Text(ReadError),
    /// The goal came from the file of this name.
    WithGoalFile(String, ReadError),
    /// The file that `--goal` names cannot be read, for this cause.
    NoGoalFile(String, String),
    Daily(DailyError),
    /// There are this many puzzles, and the command takes one.
    SeveralCases(usize),
    /// An image, of which this was told, gives no board.
    Unread(Failure, Told),
    /// The rest are those of `--from-moves`.
    MovesInImage,
    NoSize,
    Tiles(TileError),
    Moves(NotationError),
}

impl Refusal {
    pub(crate) fn line(&self) -> Option<usize> {
        match self {
            Self::Text(error) | Self::WithGoalFile(_, error) => error.line(),
            _ => None,
        }
    }
}

/// The cause, without the line.
impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(error) => explain(error, "the goal", f),
            Self::WithGoalFile(name, error) => match error.goal_line() {
                Some(line) => explain(error, &format!("the goal ({name}, line {line})"), f),
                None => explain(error, &format!("the goal ({name})"), f),
            },
            Self::NoGoalFile(name, cause) => write!(f, "cannot read the goal {name}: {cause}"),
            Self::Daily(error) => f.write_str(&error.worded()),
            Self::SeveralCases(count) => f.write_str(&with_options(&Fault::SeveralCases(*count))),
            Self::Unread(failure, told) => {
                write!(f, "{}{}", failure.worded(), remedy(*failure, told))
            }
            Self::MovesInImage => f.write_str("--from-moves takes moves, and this is an image"),
            Self::NoSize => f.write_str("--from-moves needs a size, such as --size 4x4"),
            Self::Tiles(error) => error.fmt(f),
            Self::Moves(error) => error.fmt(f),
        }
    }
}

fn remedy(failure: Failure, told: &Told) -> &'static str {
    match failure {
        Failure::Unread(Unread::NoBoard) if *told != Told::default() => {
            " that fits --size and --format"
        }
        Failure::Unread(Unread::NoBoard) => {
            ": crop it to the board, or choose Read a Screenshot in the game's window, where its corners can be dragged"
        }
        Failure::Unread(Unread::NoNumbers(_)) => {
            ": for a picture puzzle, give the finished picture with --goal FILE"
        }
        _ => "",
    }
}

fn explain(error: &ReadError, goal: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    if let Some(form) = error.form() {
        write!(f, "as {form}, ")?;
    }
    if error.is_in_goal() {
        write!(f, "in {goal}, ")?;
    }
    f.write_str(&with_options(error.fault()))
}

fn with_options(fault: &Fault) -> String {
    match (fault, fault.remedy()) {
        (Fault::OtherSize { found, given }, _) => {
            format!("the board is {found}, but --size says {given}")
        }
        (Fault::TilesOrCode(as_tiles), _) => format!(
            "as tiles, {}; for a Klotski common code give --format code",
            with_options(as_tiles)
        ),
        (_, Some(Remedy::GiveGoal)) => format!(
            "{fault}: draw it after an empty line, or give --goal (only a 4x5 board with one 2x2 \
             block needs none)"
        ),
        (_, Some(Remedy::GiveSize)) => format!("{fault}: write them in rows, or give --size"),
        (_, Some(Remedy::GiveGoalLines)) => {
            format!("{fault}: give its file with --goal, or add its lines after an empty line")
        }
        (_, Some(Remedy::ChooseFormat(one, other))) => {
            format!("{fault}: give --format {} or --format {}", one.name(), other.name())
        }
        (_, Some(Remedy::PlayMoves)) => {
            format!("{fault}: for a scramble give --from-moves and --size")
        }
        (Fault::HeaderEitherWay(_), _) => format!("{fault}: write it so, or give --size"),
        (Fault::SeveralCases(_), _) => format!("{fault}: take one; only `solve` answers them all"),
        (_, Some(Remedy::TakeOne)) => {
            format!("{fault}: take one, or give --batch to solve them all")
        }
        (_, Some(remedy)) => format!("{fault}: {remedy}"),
        (_, None) => fault.to_string(),
    }
}
