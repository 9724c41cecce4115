//! From a `PUZZLE` argument to a board: a file, standard input, a level's id or the text itself.
//! A file or standard input may hold an image.

mod goal;
mod image;
mod notes;
mod puzzle;
mod refusal;
mod source;

use std::ffi::OsString;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use wiggleroom_core::notation::{self, Letters};
use wiggleroom_core::text::{self, Fault, Format, ReadError, ReadOptions, Reading};
use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Board, Size};
use wiggleroom_play::Named;
use wiggleroom_play::screenshot::Pixels;

use self::goal::GoalFile;
pub(crate) use self::notes::{Noted, notes, overturning};
pub(crate) use self::puzzle::Puzzle;
pub(crate) use self::refusal::Refusal;
use self::source::Contents;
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
    goal_file: GoalFile,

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
    goal_of(given, &GoalFile::default(), size).map_err(|refusal| refusal.to_string())
}

fn goal_of(given: Option<&str>, file: &GoalFile, size: Size) -> Result<Goal, Refusal> {
    file.read(given, |goal| goal.map_or(Ok(Goal::Standard), |goal| Goal::read(goal, size)))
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
        let blame = |refusal: Refusal| source.blame(refusal.line(), &refusal);
        let puzzle = match source.contents()? {
            Contents::Text(text) => self.one(source, &text).map_err(blame)?,
            Contents::Image(pixels) => self.in_image(source, pixels)?,
        };
        notes(&puzzle).iter().for_each(|note| output::note(note));
        Ok(puzzle)
    }

    fn in_image(&self, source: &Source, pixels: Pixels) -> Result<Puzzle, String> {
        if self.is_from_moves() {
            return Err(source.blame(None, &Refusal::MovesInImage));
        }
        let Self { goal, goal_file, format, size, .. } = self;
        let given = image::Given { goal: goal.as_deref(), goal_file, format: *format, size: *size };
        image::read(pixels, &given).map_err(|refusal| source.blame(None, &refusal))
    }

    /// The source's puzzle, or each of its cases.
    pub(crate) fn puzzles(&self, source: &Source) -> Vec<Result<Puzzle, String>> {
        let blame = |refusal: Refusal| source.blame(refusal.line(), &refusal);
        let text = match source.contents() {
            Ok(Contents::Text(text)) => text,
            Ok(Contents::Image(pixels)) => return vec![self.in_image(source, pixels)],
            Err(error) => return vec![Err(error)],
        };
        let one = self.one(source, &text);
        if !one
            .as_ref()
            .is_err_and(|refusal| matches!(refusal.fault(), Some(Fault::SeveralCases(_))))
        {
            return vec![one.map_err(blame)];
        }
        let cases = self.with_options(|options| {
            let cases = text::cases(&text, options);
            cases
                .iter()
                .find(|case| case.is_ok())
                .unwrap_or(&cases[0])
                .as_ref()
                .map_err(Clone::clone)?;
            Ok(cases)
        });
        match cases {
            Ok(cases) => {
                let cases = cases.into_iter().map(|case| case.map_err(Refusal::Text));
                cases.map(|case| case.map(|it| self.with_doubts(it)).map_err(blame)).collect()
            }
            Err(refusal) => vec![Err(blame(refusal))],
        }
    }

    fn one(&self, source: &Source, text: &str) -> Result<Puzzle, Refusal> {
        match source {
            Source::Text(_) => self.level_or_text(text),
            _ => self.read(text, text::understand),
        }
    }

    /// An argument, or a line of a batch.
    pub(crate) fn level_or_text(&self, text: &str) -> Result<Puzzle, Refusal> {
        let named = Named::new(text).map_err(Refusal::Daily)?;
        self.read(text, |_, options| named.read(options))
    }

    fn read(
        &self,
        text: &str,
        read: impl Fn(&str, &ReadOptions) -> Result<Reading, ReadError>,
    ) -> Result<Puzzle, Refusal> {
        if self.is_from_moves() {
            return self.scramble(text).map(|board| self.with_doubts(board.into()));
        }
        let reading = self.with_options(|options| read(text, options))?;
        log::debug!("read a {} board of {:?}", reading.board.size(), reading.board.kind());
        Ok(self.with_doubts(reading))
    }

    /// A text has none, but its goal may have come from an image.
    fn with_doubts(&self, reading: Reading) -> Puzzle {
        Puzzle { doubts: self.goal_file.doubts(), ..reading.into() }
    }

    fn with_options<T>(
        &self,
        read: impl Fn(&ReadOptions) -> Result<T, ReadError>,
    ) -> Result<T, Refusal> {
        self.goal_file.read(self.goal.as_deref(), |goal| {
            let mut options = ReadOptions::default();
            (options.goal, options.format, options.size) =
                (goal.map(String::from), self.format, self.size);
            read(&options)
        })
    }

    fn scramble(&self, moves: &str) -> Result<Board, Refusal> {
        let size = self.size.ok_or(Refusal::NoSize)?;
        let goal = goal_of(self.goal.as_deref(), &self.goal_file, size)?;
        let solved = tiles::solved(size, &goal).map_err(Refusal::Tiles)?;
        let (_, board) =
            notation::replay(&solved, moves, self.letters()).map_err(Refusal::Moves)?;
        Ok(board)
    }
}
