//! The commands, one to a file.

mod analyze;
mod backup;
mod export;
mod generate;
mod levels;
mod manual;
mod play;
mod records;
mod scramble;
mod solve;
mod tables;
mod verify;

use clap::{CommandFactory, Parser, Subcommand};

use crate::exit::{Exit, Failure};

const EXAMPLES: &str = "\
Examples:
  wiggleroom                                   play
  wiggleroom play 5x5                          play a new deal of 24 tiles
  wiggleroom solve expert                      the classic Klotski, in 81 moves
  wiggleroom solve '1 2 3/5 7 6/4 0 8'         tiles: rows end with /, and 0 is the gap
  wiggleroom solve BAAC/BAAC/DEEF/DGHF/I..J    blocks: a letter for each, and . is empty
  wiggleroom solve screenshot.png              a board in another program

Exit codes:
  0  done
  1  there is no solution, or the moves are not one
  2  bad input or usage
  3  a limit stopped the search

WIGGLEROOM_HOME, when set, holds everything that the program stores.";

/// Play sliding puzzles, and solve them fast: Klotski, the fifteen puzzle and their kin
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES, max_term_width = 100)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,

    /// Write a debug log to standard error (RUST_LOG gives finer control)
    #[arg(short, long, global = true, overrides_with = "verbose", help_heading = "Logging")]
    pub(crate) verbose: bool,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Play, in a window or in the terminal (the default)
    Play(play::Play),
    /// Print a solution, the shortest where that can be proved
    Solve(solve::Solve),
    /// Replay a solution and count it
    Verify(verify::Verify),
    /// Deal random tile boards that can be solved, one a line
    Scramble(scramble::Scramble),
    /// Make puzzles whose shortest solution has exactly the length asked for
    Generate(generate::Generate),
    /// List the built-in levels
    Levels(levels::Levels),
    /// Count a puzzle's positions, and find its par and its hardest position
    #[command(alias = "analyse")]
    Analyze(analyze::Analyze),
    /// Write a puzzle, a game or the graph of all positions to a file
    Export(export::Export),
    /// List the games that you have won, or remove one from the list
    Records(records::Records),
    /// Write your games, results, levels and settings to one file
    Backup(backup::Backup),
    /// Add what a backup holds to what is here
    Restore(backup::Restore),
    /// Build, list or clear the large lookup tables
    #[command(subcommand)]
    Tables(tables::Tables),
    /// Print tab completions for a shell
    Completions(manual::Completions),
    /// Print the manual page
    Man,
}

impl Arguments {
    pub(crate) fn run(self) -> Result<Exit, Failure> {
        match self.command.unwrap_or(Command::Play(play::Play::default())) {
            Command::Play(play) => play.run(),
            Command::Solve(solve) => solve.run(),
            Command::Verify(verify) => verify.run(),
            Command::Scramble(scramble) => scramble.run(),
            Command::Generate(generate) => generate.run(),
            Command::Levels(levels) => levels.run(),
            Command::Analyze(analyze) => analyze.run(),
            Command::Export(export) => export.run(),
            Command::Records(records) => records.run(),
            Command::Backup(backup) => backup.run(),
            Command::Restore(restore) => restore.run(),
            Command::Tables(tables) => tables.run(),
            Command::Completions(completions) => completions.run(Self::command()),
            Command::Man => manual::man(Self::command()),
        }
    }
}
