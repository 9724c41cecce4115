//! From a `PUZZLE` argument to a board: a file, standard input, a level's id or the text itself.
//! A file or standard input may hold an image.

mod contents;
mod goal;
mod image;
mod notes;
mod puzzle;
mod refusal;
mod source;

use std::ffi::OsString;
use std::sync::OnceLock;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use wiggleroom_core::Size;
use wiggleroom_core::notation::{self, Letters};
use wiggleroom_core::text::{self, Format, ReadError, ReadOptions, Reading};
use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_play::Named;

use self::contents::Contents;
use self::goal::GivenGoal;
pub(crate) use self::notes::{Noted, notes, overturning};
pub(crate) use self::puzzle::Puzzle;
pub(crate) use self::refusal::Refusal;
pub(crate) use self::source::Source;
use crate::output;

pub(crate) const PUZZLE_HELP: &str = "A file of text or an image, - for standard input, a level's id, daily, or the puzzle's own text";

// How to read a puzzle. Every command that takes one has these.
#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Reading")]
pub(crate) struct Reader {
    /// standard, gap-first, spiral, snake, a position or picture, or a file that holds one; or an
    /// image of the finished puzzle
    #[arg(long)]
    pub(crate) goal: Option<String>,

    #[arg(skip)]
    given_goal: OnceLock<GivenGoal>,

    /// The form of the text, where it cannot be told; korf and school42 bring their own goals
    #[arg(long, value_parser = formats(), ignore_case = true)]
    format: Option<Format>,

    /// Width x height, for a list without rows, an image or --from-moves
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,

    /// The puzzle is a scramble: tile moves played from the goal, on a board of --size
    #[arg(long, value_name = "MOVES", num_args = 0..=1)]
    from_moves: Option<Option<String>>,

    /// Whose way the letters of tile moves give
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    direction: Direction,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
enum Direction {
    #[default]
    Tile,
    Gap,
}

fn formats() -> impl TypedValueParser<Value = Format> {
    let value = |&format: &Format| {
        PossibleValue::new(format.name()).aliases((format == Format::School42).then_some("42"))
    };
    PossibleValuesParser::new(Format::ALL.iter().map(value))
        .try_map(|name| Format::from_name(&name).ok_or("no such format"))
}

/// The goal that `--goal` gives a new tile board.
pub(crate) fn tile_goal(given: Option<&str>, size: Size) -> Result<Goal, String> {
    GivenGoal::new(given).of_tiles(size).map_err(|refusal| refusal.to_string())
}

impl Reader {
    pub(crate) fn letters(&self) -> Letters {
        match self.direction {
            Direction::Tile => Letters::Tile,
            Direction::Gap => Letters::Gap,
        }
    }

    pub(crate) fn is_from_moves(&self) -> bool {
        self.from_moves.is_some()
    }

    /// Where the goal comes from, if one is given.
    pub(crate) fn goal_source(&self) -> Option<Source> {
        self.goal.as_ref().map(|goal| Source::new(goal.into()))
    }

    /// Sorts the arguments into sources. With `--from-moves` the size may be among them, and the
    /// moves may be its value, so that the two can be given in any order.
    pub(crate) fn sources(&mut self, arguments: impl IntoIterator<Item = OsString>) -> Vec<Source> {
        let moves = self.from_moves.as_mut().and_then(Option::take).map(Into::into);
        let mut sources = Vec::new();
        for argument in moves.into_iter().chain(arguments) {
            match argument.to_str().and_then(|text| text.parse().ok()) {
                Some(size) if self.is_from_moves() && self.size.is_none() => self.size = Some(size),
                _ => sources.push(Source::new(argument)),
            }
        }
        sources
    }

    /// Where the puzzle of a command that takes just one comes from.
    pub(crate) fn only_source(&mut self, argument: Option<OsString>) -> Result<Source, String> {
        let [source] = self
            .sources(argument)
            .try_into()
            .map_err(|_| "give one puzzle, or --from-moves with moves and a size")?;
        Ok(source)
    }

    /// The puzzle of a command that takes just one.
    pub(crate) fn only_puzzle(&mut self, argument: Option<OsString>) -> Result<Puzzle, String> {
        let source = self.only_source(argument)?;
        self.puzzle(&source)
    }

    /// As [`puzzle`](Self::puzzle), for a command that does not draw the board.
    pub(crate) fn noted_puzzle(&self, source: &Source) -> Result<Puzzle, String> {
        let puzzle = self.puzzle(source)?;
        if let Some(board) = puzzle.board_as_seen() {
            output::note(&format!("the image is read as {}", text::position(board)));
        }
        Ok(puzzle)
    }

    /// The source's one puzzle. Any notes on how it was read are printed.
    fn puzzle(&self, source: &Source) -> Result<Puzzle, String> {
        let several = |all: Vec<_>| source.blame(None, &Refusal::SeveralCases(all.len()));
        let [puzzle] = self.puzzles(source).try_into().map_err(several)?;
        puzzle.inspect(|puzzle| notes(puzzle).iter().for_each(|note| output::note(note)))
    }

    /// The source's puzzle, or each of its cases. If none can be read, the first one tells why.
    pub(crate) fn puzzles(&self, source: &Source) -> Vec<Result<Puzzle, String>> {
        let mut cases = match source.contents() {
            Ok(Contents::Text(text)) if self.is_from_moves() => vec![self.scramble(&text)],
            Ok(Contents::Text(text)) => {
                self.cases(source, &text).unwrap_or_else(|refusal| vec![Err(refusal)])
            }
            Ok(Contents::Image(_)) if self.is_from_moves() => vec![Err(Refusal::MovesInImage)],
            Ok(Contents::Image(pixels)) => {
                vec![image::read(pixels, self.given_goal(), self.format, self.size)]
            }
            Err(error) => return vec![Err(error)],
        };
        if cases.iter().all(Result::is_err) {
            cases.truncate(1);
        }
        let blame = |refusal: Refusal| source.blame(refusal.line(), &refusal);
        cases.into_iter().map(|case| case.map_err(blame)).collect()
    }

    /// Only an argument may be the name of a puzzle.
    fn cases(&self, source: &Source, text: &str) -> Result<Vec<Result<Puzzle, Refusal>>, Refusal> {
        let cases = match source {
            Source::Text(_) => Named::new(text).map_err(Refusal::Daily)?.cases(&self.options()?),
            _ => text::cases(text, &self.options()?),
        };
        Ok(cases.into_iter().map(|case| self.puzzle_of(case)).collect())
    }

    /// A line of a batch.
    pub(crate) fn level_or_text(&self, text: &str) -> Result<Puzzle, Refusal> {
        if self.is_from_moves() {
            return self.scramble(text);
        }
        self.puzzle_of(Named::new(text).map_err(Refusal::Daily)?.read(&self.options()?))
    }

    fn scramble(&self, moves: &str) -> Result<Puzzle, Refusal> {
        let size = self.size.ok_or(Refusal::NoSize)?;
        let solved = tiles::solved(size, &self.given_goal().of_tiles(size)?);
        let solved = solved.map_err(Refusal::Tiles)?;
        let (_, board) =
            notation::replay(&solved, moves, self.letters()).map_err(Refusal::Moves)?;
        self.puzzle_of(Ok(board.into()))
    }

    /// A text has no doubts, but its goal may have come from an image.
    fn puzzle_of(&self, reading: Result<Reading, ReadError>) -> Result<Puzzle, Refusal> {
        let reading = reading.map_err(|error| self.given_goal().refusal(error))?;
        log::debug!("read a {} board of {:?}", reading.board.size(), reading.board.kind());
        Ok(Puzzle { doubts: self.given_goal().doubts(), ..reading.into() })
    }

    fn options(&self) -> Result<ReadOptions, Refusal> {
        let mut options = ReadOptions::default();
        (options.goal, options.format, options.size) =
            (self.given_goal().text()?, self.format, self.size);
        Ok(options)
    }

    /// A goal's file is read only once, since it may be a pipe.
    fn given_goal(&self) -> &GivenGoal {
        self.given_goal.get_or_init(|| GivenGoal::new(self.goal.as_deref()))
    }
}
