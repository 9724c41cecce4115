//! `play`: choosing the game to begin with.

use std::ffi::OsString;

use clap::Args;
use wiggleroom_play::{Found, Start};

use crate::exit::{Exit, Failure};
use crate::input::{Reader, tile_goal};
use crate::launch::{self, Opening};

#[derive(Args, Debug, Default)]
#[command(after_help = "\
Examples:
  wiggleroom play                  go on with the last game
  wiggleroom play beginner         a built-in level, where you left it
  wiggleroom play daily            today's puzzle; daily-2026-12-25 is that day's
  wiggleroom play 4x4 --seed 7     a deal that is the same every time
  wiggleroom play game.xml         a saved game, with its history
  wiggleroom play screenshot.png   a board in another program, to check and solve")]
pub(super) struct Play {
    /// A size such as 5x5, a file of text or an image, a level's id, or the puzzle's own text
    puzzle: Option<OsString>,

    /// Play in the terminal even where there is a display
    #[arg(long)]
    terminal: bool,

    /// Deal the board that this number stands for
    #[arg(long, value_name = "N", requires = "puzzle")]
    seed: Option<u64>,

    #[command(flatten)]
    reader: Reader,
}

impl Play {
    pub(super) fn run(self) -> Result<Exit, Failure> {
        let terminal = self.terminal;
        launch::run(self.opening()?, terminal)?;
        Ok(Exit::Done)
    }

    fn opening(mut self) -> Result<Opening, String> {
        let size = self.puzzle.as_ref().and_then(|puzzle| puzzle.to_str()?.parse().ok());
        if let Some(size) = size.filter(|_| !self.reader.is_from_moves()) {
            let goal = tile_goal(self.reader.goal.as_deref(), size)?;
            return Ok(Opening::Game(match self.seed {
                Some(seed) => Start::Deal { size, goal, seed },
                None => Start::Tiles(size, goal),
            }));
        }
        if self.seed.is_some() {
            return Err("--seed is for a new deal: give a size, as in `play 4x4 --seed 7`".into());
        }
        if self.puzzle.is_none() && self.reader.goal.is_none() && !self.reader.is_from_moves() {
            return Ok(Opening::Game(Start::Resume));
        }
        let mut puzzle = self.reader.only_puzzle(self.puzzle)?;
        Ok(match (puzzle.seen.take(), puzzle.level) {
            (Some(seen), _) => Opening::Image(seen),
            (_, Some(level)) => Opening::Game(Start::Level(level)),
            _ => Opening::Game(Found::from(puzzle.into_reading()).into()),
        })
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;
    use wiggleroom_core::tiles::Goal;

    use super::super::{Arguments, Command};
    use super::*;

    fn start(arguments: &[&str]) -> Result<Start, String> {
        let arguments = Arguments::parse_from(["wiggleroom", "play"].iter().chain(arguments));
        let Some(Command::Play(play)) = arguments.command else { unreachable!() };
        play.opening().map(|opening| opening.start())
    }

    #[test]
    fn nothing_resumes_a_size_deals_and_an_id_opens_its_level() {
        assert!(matches!(start(&[]), Ok(Start::Resume)));
        assert!(
            matches!(start(&["5x3", "--seed", "7", "--goal", "snake"]), Ok(Start::Deal { size, goal: Goal::Snake, seed: 7 }) if size.width == 5)
        );
        assert!(matches!(start(&["Expert"]), Ok(Start::Level(level)) if level.id == "expert"));
    }

    #[test]
    fn a_note_on_the_reading_goes_with_the_game() {
        let start = start(&["1 0 3/4 2 0"]);
        assert!(matches!(start, Ok(Start::Noted(_, note)) if note.contains("2 gaps")));
    }

    #[test]
    fn a_level_with_another_goal_is_no_longer_that_level() {
        let start = start(&["expert", "--goal", "..../..../..../AA../AA.."]);
        assert!(matches!(start, Ok(Start::Game(save)) if save.level.is_none()));
    }

    #[test]
    fn a_saved_game_keeps_its_history() {
        let xml = r#"<wiggleroom version="1"><puzzle kind="tiles" start="0 2/1 3" goal="1 2/3 0"/>
            <position steps="1" ms="0" assisted="false"><block label="1" column="0" row="0"/>
            <block label="2" column="1" row="0"/><block label="3" column="1" row="1"/></position>
            <played><move path="U" ms="0"/></played></wiggleroom>"#;
        assert!(matches!(start(&[xml]), Ok(Start::Game(save)) if save.game.played().len() == 1));
    }
}
