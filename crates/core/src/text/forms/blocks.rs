//! A picture in which touching cells with one mark are a block.

use std::collections::HashMap;

use crate::text::claim::{Claim, Fit, Guess};
use crate::text::error::ReadError;
use crate::text::fault::Fault;
use crate::text::note::Note;
use crate::text::page::Page;
use crate::text::printable::excerpt;
use crate::text::scan::table::Line;
use crate::text::scan::tables::Tables;
use crate::text::tray::drawing::{Drawing, letters};
use crate::text::tray::{self, LETTERS};
use crate::{Block, Board};

pub(super) fn read(page: &Page<'_>) -> Option<Claim> {
    let (board, notes) = match board(page) {
        Ok(read) => read,
        Err(error) => return Fit::Faint.fault(error),
    };
    if page.options.format.is_some() {
        return Fit::Likely.claim(Ok(board));
    }
    let gaps = board.gaps().count();
    let is_tile = |id| board[id].shape().len() == 1 && board.target(id).is_some();
    if gaps <= 1 && board.ids().all(is_tile) && is_of_numbers(page) && !page.rules.are_of_blocks() {
        // These are tiles, and it is for their own readers to say what is wrong with them.
        return None;
    }
    let guess = Guess::from(board).noting(notes);
    if gaps == 0 {
        Fit::Faint.claim(Ok(guess.noting([Note::NoEmptyCell])))
    } else {
        Fit::Likely.claim(Ok(guess))
    }
}

/// Whether the text is numbers, and not digits side by side with a space for an empty cell.
fn is_of_numbers(page: &Page<'_>) -> bool {
    let is_apart =
        |line: &Line<'_>| line.marks.windows(2).any(|pair| pair[1].column > pair[0].column + 1);
    page.numbers().is_some()
        && page.pictures().is_ok_and(|it| it.position.lines.iter().any(is_apart))
}

fn board(page: &Page<'_>) -> Result<(Board, Vec<Note>), ReadError> {
    let tables = page.pictures()?;
    let start = Drawing::new(&tables.position, tray::fold(tables, page), &letters)?;
    let has_goal = tables.has_goal_picture(page.options);
    if !has_goal && page.options.format.is_none() && has_goal_drawn_in(&start.blocks) {
        return Err(tables.position.error(Fault::GoalDrawnIn));
    }
    let notes =
        merged(&start.blocks, has_goal).into_iter().chain(two_empty_marks(tables)).collect();
    Ok((tray::with_goal(start, tables, LETTERS, page)?, notes))
}

/// Some number their blocks, and mark with `g` where the first of them must go.
fn has_goal_drawn_in(blocks: &[Block]) -> bool {
    let is_numbered = |block: &&Block| block.label().parse::<u32>().is_ok();
    let mut letters = blocks.iter().filter(|block| !is_numbered(block)).peekable();
    blocks.iter().any(|block| is_numbered(&block))
        && letters.peek().is_some()
        && letters.all(|block| block.label().eq_ignore_ascii_case("g"))
}

/// A mark that stands for blocks of different shapes, or for one that no Klotski has, may name a
/// sort of block.
fn merged(blocks: &[Block], has_goal: bool) -> Option<Note> {
    let mut shapes = HashMap::new();
    let is_doubtful = |block: &&Block| {
        let first = *shapes.entry(block.label().to_owned()).or_insert(block.shape().len());
        first != block.shape().len() || !has_goal && first > 4
    };
    blocks.iter().find(is_doubtful).map(|block| Note::Merged(excerpt(block.label(), 20)))
}

/// Where dots are the empty cells, `0` may be a block.
fn two_empty_marks(tables: &Tables<'_>) -> Option<Note> {
    let has = |mark| tables.position.cells().any(|(_, text)| text == mark);
    (has("0") && has(".")).then_some(Note::TwoEmptyMarks)
}
