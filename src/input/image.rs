//! An image as the puzzle, and what the options that are meant for texts say of it.

use wiggleroom_core::Size;
use wiggleroom_core::text::{self, Format, ReadOptions};
use wiggleroom_play::screenshot::{Assumption, Genre, Model, Pixels, Question, Told};

use super::goal::GoalFile;
use super::puzzle::Puzzle;
use super::refusal::Refusal;

/// `--goal`, `--format` and `--size`.
pub(super) struct Given<'a> {
    pub(super) goal: Option<&'a str>,
    pub(super) goal_file: &'a GoalFile,
    pub(super) format: Option<Format>,
    pub(super) size: Option<Size>,
}

/// The kind of board that a format is for, and the goal that it brings.
fn meaning(format: Format) -> (Genre, Option<&'static str>) {
    use Format::{Cases, CountAndGap, PatternTiles, Princeton, TilePositions, Tiles};
    match format {
        Format::School42 => (Genre::Tiles, Some("spiral")),
        Format::Korf => (Genre::Tiles, Some("gap-first")),
        Tiles | Princeton | PatternTiles | Cases | CountAndGap | TilePositions => {
            (Genre::Tiles, None)
        }
        Format::RushHour => (Genre::RushHour, None),
        _ => (Genre::Klotski, None),
    }
}

pub(super) fn read(image: Pixels, given: &Given<'_>) -> Result<Puzzle, Refusal> {
    let (genre, formats_goal) = given.format.map(meaning).unzip();
    let size = given.size.map(|size| (size.width, size.height));
    let finished = given.goal_file.image(given.goal).cloned();
    let goal = given.goal.or(formats_goal.flatten()).filter(|_| finished.is_none());
    let question = Question { image, finished, told: Told { corners: None, size, genre } };
    let unread = |failure| Refusal::Unread(failure, question.told);
    let mut traced = question.read(Model::built_in()).map_err(unread)?;
    if goal.is_some() {
        let written = traced.board.to_string();
        traced.board = given.goal_file.read(goal, |goal| {
            let mut options = ReadOptions::default();
            options.goal = goal.map(String::from);
            text::read(&written, &options)
        })?;
        let is_of_goal = |it: &Assumption| matches!(it, Assumption::BlockToFree | Assumption::Exit);
        traced.tracing.assumptions.retain(|assumption| !is_of_goal(assumption));
    }
    let (reading, doubts) = (traced.board.clone().into(), traced.tracing.notes());
    Ok(Puzzle { reading, seen: Some(Box::new((question, traced))), doubts })
}
