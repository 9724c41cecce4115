//! `export`: a puzzle or a game, as the kind of file that its name asks for.

mod graph;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use wiggleroom_art::{Look, Style, export};
use wiggleroom_core::notation::{self, Letters};
use wiggleroom_core::save::Save;
use wiggleroom_core::text::Reading;
use wiggleroom_core::{Board, Metric, Move};
use wiggleroom_play::messages::Worded;
use wiggleroom_play::walkthrough::{Claim, Walkthrough};
use wiggleroom_play::{names, write_atomically};
use wiggleroom_solver::{Graph, GraphError, solve_canonical};

use super::solve::{exit_for, verdict};
use crate::exit::{Exit, Failure};
use crate::input::{PUZZLE_HELP, Reader, Source};
use crate::limits::Limits;
use crate::output;
use crate::progress::Reporter;

#[derive(Args, Debug)]
#[command(after_help = "\
Examples:
  wiggleroom export expert --moves 'J:L F:D' -o game.xml
  wiggleroom export beginner --solution -o beginner.txt
  wiggleroom export expert -o expert.svg --letters
  wiggleroom export expert -o expert.png --look wood
  wiggleroom export expert --solution -o expert.gif
  wiggleroom export expert --solution -o expert.pdf
  wiggleroom export expert -o expert.graphml")]
pub(super) struct Export {
    #[arg(help = PUZZLE_HELP, required_unless_present = "from_moves")]
    puzzle: Option<OsString>,

    /// The file to write: .xml (a saved game), .txt, .svg, .png, .gif (the moves, animated), .pdf (a sheet to print), or .graphml or .dot (the graph of up to 200,000 positions)
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    /// Play these moves first; or those in this file, or -
    #[arg(long, value_name = "TEXT")]
    moves: Option<OsString>,

    /// Find a solution and include it
    #[arg(long, conflicts_with = "moves")]
    solution: bool,

    /// In a picture, write each block's letter on it
    #[arg(long)]
    letters: bool,

    /// Draw a picture in the dark theme
    #[arg(long)]
    dark: bool,

    /// What a picture's board is made of
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    look: LookName,

    #[command(flatten)]
    limits: Limits,

    #[command(flatten)]
    reader: Reader,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
enum LookName {
    #[default]
    Bright,
    Wood,
}

#[derive(Clone, Copy)]
enum FileKind {
    Xml,
    Text,
    Svg,
    Png,
    Gif,
    Pdf,
    GraphMl,
    Dot,
}

impl FileKind {
    fn of(path: &Path) -> Result<Self, String> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("xml") => Ok(Self::Xml),
            Some("txt") => Ok(Self::Text),
            Some("svg") => Ok(Self::Svg),
            Some("png") => Ok(Self::Png),
            Some("gif") => Ok(Self::Gif),
            Some("pdf") => Ok(Self::Pdf),
            Some("graphml") => Ok(Self::GraphMl),
            Some("dot" | "gv") => Ok(Self::Dot),
            _ => Err(format!(
                "cannot tell what to write to {}: end its name in .xml, .txt, .svg, .png, .gif, .pdf, .graphml or .dot",
                path.display()
            )),
        }
    }
}

impl Export {
    pub(super) fn run(mut self) -> Result<Exit, Failure> {
        let kind = FileKind::of(&self.output)?;
        if self.solution && matches!(kind, FileKind::GraphMl | FileKind::Dot) {
            let cause = "a graph holds every solution already: leave out --solution";
            return Err(Failure::bad_input(cause));
        }
        let source = self.reader.only_source(self.puzzle.take())?;
        let puzzle = self.reader.noted_puzzle(&source)?;
        let written_moves = Source::new(self.moves.clone().unwrap_or_default());
        let is_in_place = source.is_file(&self.output);
        if is_in_place {
            self.check_in_place(kind, &puzzle)?;
        } else if written_moves.is_file(&self.output) {
            return Err(self.would_lose("the moves are read from it").into());
        } else if self.reader.goal_source().is_some_and(|goal| goal.is_file(&self.output)) {
            return Err(self.would_lose("the goal is read from it").into());
        }
        let (start, letters) = (puzzle.board.clone(), self.reader.letters());
        let (moves, claim) = self.moves_from(&start, &written_moves)?;
        let title = puzzle.full_title().unwrap_or_else(|| names::untitled(&puzzle.board));
        let mut save = puzzle.into_save();
        // Moves that were not played by hand set no record.
        save.assisted |= !moves.is_empty();
        for (number, one) in (1..).zip(&moves) {
            save.game
                .play(one.clone(), save.time)
                .map_err(|error| format!("move {number}: {error}"))?;
        }
        let metric = self.limits.options().metric.unwrap_or(start.default_metric());
        let contents = match kind {
            FileKind::GraphMl => self.graph(save.game.board(), metric, graph::graphml)?.into(),
            FileKind::Dot => self.graph(save.game.board(), metric, graph::dot)?.into(),
            FileKind::Xml => xml(&save)?.into(),
            FileKind::Text if self.solution => with_solution(&start, &moves, letters).into(),
            FileKind::Text => format!("{}\n", save.game.board()).into(),
            FileKind::Svg => export::svg(save.game.board(), self.style()).into(),
            FileKind::Png => export::png(save.game.board(), self.style()),
            FileKind::Pdf => {
                let sheet =
                    Walkthrough::new(start, &moves, metric).pdf(&title, claim, self.style());
                sheet.map_err(|why| Failure::bad_input(why.worded()))?.into()
            }
            FileKind::Gif => {
                // With no moves of its own to show, a saved game shows its history.
                let (from, moves) = if moves.is_empty() {
                    (save.game.start(), save.game.played())
                } else {
                    (&start, &moves[..])
                };
                export::gif(from, moves, self.style()).map_err(Failure::bad_input)?
            }
        };
        let unwritable = |error| format!("cannot write {}: {error}", self.output.display());
        write_atomically(&self.output, &contents).map_err(unwritable)?;
        if is_in_place && !moves.is_empty() {
            let name = self.output.display();
            output::note(&format!(
                "the moves are added to the game in {name}, which counts as assisted"
            ));
        }
        Ok(Exit::Done)
    }

    /// The only file that may be written over itself is a saved game that keeps all it has.
    fn check_in_place(&self, kind: FileKind, puzzle: &Reading) -> Result<(), String> {
        let plays = self.solution || self.moves.is_some();
        match (kind, &puzzle.save) {
            (FileKind::Xml, Some(save)) if plays && !save.game.undone().is_empty() => {
                Err(self.would_lose("new moves would take the place of its undone ones"))
            }
            (FileKind::Xml, Some(_)) => Ok(()),
            _ => Err(self.would_lose("the puzzle is read from it")),
        }
    }

    fn would_lose(&self, cause: &str) -> String {
        format!("will not overwrite {}, since {cause}: give -o another name", self.output.display())
    }

    fn style(&self) -> Style {
        let look = match self.look {
            LookName::Bright => Look::Bright,
            LookName::Wood => Look::Wood,
        };
        let mut style = Style::new(look.palette(self.dark));
        (style.look, style.letters) = (look, self.letters);
        style
    }

    fn graph(
        &self,
        board: &Board,
        metric: Metric,
        write: fn(&Graph, &Board, Metric) -> String,
    ) -> Result<String, Failure> {
        let options = self.limits.options();
        let graph = Reporter::new(&options.monitor).run(|| Graph::of(board, &options));
        let too_many = |most: usize, things: &str| {
            let most = output::grouped(most as u64);
            format!("this puzzle has more than {most} {things}, which is too many for a graph")
        };
        let graph = graph.map_err(|error| match error {
            GraphError::Positions(most) => too_many(most, "positions"),
            GraphError::Edges(most) if metric == Metric::Step => too_many(most, "edges"),
            GraphError::Edges(most) => too_many(most, "edges") + "; --metric step has fewer",
            _ => error.to_string(),
        });
        Ok(write(&graph.map_err(|message| Failure::Error(Exit::Stopped, message))?, board, metric))
    }

    fn moves_from(&self, board: &Board, written: &Source) -> Result<(Vec<Move>, Claim), Failure> {
        if self.solution {
            let options = self.limits.options();
            let answer = Reporter::of_proofs(&options).run(|| solve_canonical(board, &options));
            let unsolved = || Failure::Error(exit_for(&answer), verdict(board, &answer));
            let solution = answer.solution().ok_or_else(unsolved)?;
            let claim = if solution.optimal { Claim::Shortest } else { Claim::Solution };
            return Ok((solution.moves.clone(), claim));
        }
        let moves = notation::read(board, &written.text()?, self.reader.letters());
        Ok((moves.map_err(Failure::bad_input)?, Claim::Moves))
    }
}

fn xml(save: &Save) -> Result<String, String> {
    let fits = |xml: &String| xml.len() <= Save::MAX_BYTES;
    Some(save.to_xml()).filter(fits).ok_or("there are too many moves for a saved game".into())
}

/// The solution is a comment, so that the file is still the puzzle.
fn with_solution(board: &Board, moves: &[Move], letters: Letters) -> String {
    format!("{board}\n\n# Solution: {}\n", notation::write(board, moves, letters))
}
