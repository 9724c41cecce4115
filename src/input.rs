//! From a `PUZZLE` argument to a board: a file, standard input, a level's id or the text itself.

mod refusal;
mod source;

use std::ffi::OsString;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use wiggleroom_core::notation::{self, Letters};
use wiggleroom_core::text::{self, Format, ReadError, ReadOptions, Reading};
use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Board, Size};

pub(crate) use self::refusal::Refusal;
pub(crate) use self::source::Source;
use crate::output;

pub(crate) const PUZZLE_HELP: &str =
    "A file, - for standard input, a level's id, or the puzzle's own text";

// How to read a puzzle. Every command that takes one has these.
#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Reading")]
pub(crate) struct Reader {
    /// standard, gap-first, spiral, snake, or a position or picture
    #[arg(long)]
    pub(crate) goal: Option<String>,

    /// The form of the text, where it cannot be told; korf and school42 bring their own goals
    #[arg(long, value_parser = formats(), ignore_case = true)]
    format: Option<Format>,

    /// Width x height, for a list without rows or for --from-moves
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
    goal_of(given, size).map_err(|refusal| refusal.to_string())
}

fn goal_of(given: Option<&str>, size: Size) -> Result<Goal, Refusal> {
    given.map_or(Ok(Goal::Standard), |goal| Goal::read(goal, size)).map_err(Refusal::Text)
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
    pub(crate) fn only_puzzle(&mut self, argument: Option<OsString>) -> Result<Reading, String> {
        let source = self.only_source(argument)?;
        self.noted_puzzle(&source)
    }

    /// As [`puzzle`](Self::puzzle), and prints any note on how the text was taken.
    pub(crate) fn noted_puzzle(&self, source: &Source) -> Result<Reading, String> {
        let puzzle = self.puzzle(source)?;
        puzzle.note.inspect(|note| output::note(note));
        Ok(puzzle)
    }

    pub(crate) fn puzzle(&self, source: &Source) -> Result<Reading, String> {
        let text = source.text()?;
        let puzzle = match source {
            Source::Text(_) => self.level_or_text(&text),
            _ => self.read(&text, text::understand),
        };
        puzzle.map_err(|refusal| source.blame(refusal.line(), &refusal))
    }

    /// An argument, or a line of a batch.
    pub(crate) fn level_or_text(&self, text: &str) -> Result<Reading, Refusal> {
        self.read(text, text::level_or_text)
    }

    fn read(
        &self,
        text: &str,
        read: fn(&str, &ReadOptions) -> Result<Reading, ReadError>,
    ) -> Result<Reading, Refusal> {
        if self.is_from_moves() {
            return self.scramble(text).map(Reading::from);
        }
        let mut options = ReadOptions::default();
        (options.goal, options.format, options.size) = (self.goal.clone(), self.format, self.size);
        let reading = read(text, &options).map_err(Refusal::Text)?;
        log::debug!("read a {} board of {:?}", reading.board.size(), reading.board.kind());
        Ok(reading)
    }

    fn scramble(&self, moves: &str) -> Result<Board, Refusal> {
        let size = self.size.ok_or(Refusal::NoSize)?;
        let goal = goal_of(self.goal.as_deref(), size)?;
        let solved = tiles::solved(size, &goal).map_err(Refusal::Tiles)?;
        let (_, board) =
            notation::replay(&solved, moves, self.letters()).map_err(Refusal::Moves)?;
        Ok(board)
    }
}
