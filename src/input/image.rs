//! An image as the puzzle, and what the options that are meant for texts say of it.

use wiggleroom_core::text::{Format, ReadOptions, Reading};
use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Board, Size};
use wiggleroom_play::screenshot::{Assumption, Genre, Model, Pixels, Question, Told};

use super::goal::GivenGoal;
use super::puzzle::Puzzle;
use super::refusal::Refusal;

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

pub(super) fn read(
    image: Pixels,
    given: &GivenGoal,
    format: Option<Format>,
    size: Option<Size>,
) -> Result<Puzzle, Refusal> {
    let (genre, formats_goal) = format.map(meaning).unzip();
    let size = size.map(|size| (size.width, size.height));
    let finished = given.image().cloned();
    let goal = match finished {
        Some(_) => None,
        None => given.text()?.or(formats_goal.flatten().map(String::from)),
    };
    let question = Question { image, finished, told: Told { corners: None, size, genre } };
    let unread = |failure| Refusal::Unread(failure, question.told);
    let mut traced = question.read(Model::built_in()).map_err(unread)?;
    if let Some(goal) = goal {
        traced.board = with_goal(traced.board, goal, given)?;
        // All the others are about the goal.
        traced.tracing.assumptions.retain(|assumption| *assumption == Assumption::Size);
    }
    let (reading, doubts) = (traced.board.clone().into(), traced.tracing.notes());
    Ok(Puzzle { reading, seen: Some(Box::new((question, traced))), doubts })
}

fn with_goal(board: Board, goal: String, given: &GivenGoal) -> Result<Board, Refusal> {
    // The numbers in an image may run from 2, and a named order is then of those.
    if let Some(order) =
        Goal::from_name(&goal).filter(|_| board.has_tiles() && !board.is_permutation())
    {
        let labels = tiles::labels(&board);
        let mut rising = labels.clone();
        rising.sort_by_key(|label| (label.len(), *label));
        let goal: Vec<&str> = order.numbers(board.size()).iter().map(|&at| rising[at]).collect();
        return tiles::labelled(board.size(), &labels, &goal).map_err(Refusal::Tiles);
    }
    let mut options = ReadOptions::default();
    options.goal = Some(goal);
    let reading = Reading::from(board).with_options(&options);
    reading.map(|reading| reading.board).map_err(|error| given.refusal(error))
}
