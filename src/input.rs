//! From a `PUZZLE` argument to a board: a file, standard input, a level's id or the text itself.

mod source;

use std::ffi::OsString;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use wiggleroom_core::notation::{self, Letters};
use wiggleroom_core::save::Save;
use wiggleroom_core::text::{self, Format, ReadOptions};
use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Board, Game, Level, Size};

pub(crate) use self::source::Source;
use crate::output;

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
    given
        .map_or(Ok(Goal::Standard), |goal| Goal::read(goal, size))
        .map_err(|error| error.to_string())
}

/// A board and where it came from.
pub(crate) struct Puzzle {
    pub(crate) board: Board,
    /// The built-in level that it is, unless its goal was changed.
    pub(crate) level: Option<&'static Level>,
    pub(crate) save: Option<Box<Save>>,
    /// Another way to read its text.
    pub(crate) note: Option<&'static str>,
}

impl Puzzle {
    pub(crate) fn title(&self) -> Option<&str> {
        self.level
            .map(|level| level.name)
            .or(self.save.as_ref().and_then(|save| save.title.as_deref()))
    }

    /// The puzzle as a game, with its history if it has one.
    pub(crate) fn into_save(self) -> Save {
        if let Some(save) = self.save {
            return *save;
        }
        let mut save = Save::new(Game::new(self.board));
        save.level = self.level.map(|level| level.id.into());
        save
    }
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

    /// The puzzle of a command that takes just one.
    pub(crate) fn only_puzzle(&mut self, argument: Option<OsString>) -> Result<Puzzle, String> {
        let [source] = &self.sources(argument)[..] else {
            return Err("give one puzzle, or --from-moves with moves and a size".into());
        };
        let puzzle = self.puzzle(source)?;
        puzzle.note.inspect(|note| output::note(note));
        Ok(puzzle)
    }

    pub(crate) fn puzzle(&self, source: &Source) -> Result<Puzzle, String> {
        let text = source.text()?;
        let puzzle = match source {
            Source::Text(_) => self.level_or_text(&text),
            _ => self.text(&text),
        };
        puzzle.map_err(|(line, cause)| source.blame(line, &cause))
    }

    /// An argument, or a line of a batch.
    pub(crate) fn level_or_text(&self, text: &str) -> Result<Puzzle, Fault> {
        let is_id =
            |id: &&str| id.starts_with(char::is_alphabetic) && !id.contains(['/', ' ', '\n']);
        let Some(level) = Some(text.trim()).filter(is_id).and_then(Level::find) else {
            return self.text(text);
        };
        let puzzle = self.text(&level.board.to_string())?;
        Ok(Puzzle { level: Some(level).filter(|level| level.board == puzzle.board), ..puzzle })
    }

    fn text(&self, text: &str) -> Result<Puzzle, Fault> {
        if self.is_from_moves() {
            let board = self.scramble(text).map_err(|cause| (None, cause))?;
            return Ok(Puzzle { board, level: None, save: None, note: None });
        }
        let mut options = ReadOptions::default();
        (options.goal, options.format, options.size) = (self.goal.clone(), self.format, self.size);
        let reading = text::understand(text, &options)
            .map_err(|error| (error.line(), error.cause().into()))?;
        log::debug!("read a {} board of {:?}", reading.board.size(), reading.board.kind());
        Ok(Puzzle { board: reading.board, level: None, save: reading.save, note: reading.note })
    }

    fn scramble(&self, moves: &str) -> Result<Board, String> {
        let size = self.size.ok_or("--from-moves needs a size, such as --size 4x4")?;
        let solved = tiles::solved(size, &tile_goal(self.goal.as_deref(), size)?)
            .map_err(|error| error.to_string())?;
        notation::replay(&solved, moves, self.letters())
            .map(|(_, board)| board)
            .map_err(|error| error.to_string())
    }
}

/// What is wrong with a text, and on which of its lines.
pub(crate) type Fault = (Option<usize>, String);
