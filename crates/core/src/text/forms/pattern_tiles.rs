//! Tiles with several gaps, equal marks or fixed cells. The goal has the same tiles as the start.

mod labels;

use std::collections::HashSet;

use self::labels::{Cells, Labels};
use crate::text::claim::{Claim, Fit, Guess};
use crate::text::error::ReadError;
use crate::text::fault::Fault;
use crate::text::format::Format;
use crate::text::groups::Clumps;
use crate::text::note::Note;
use crate::text::page::Page;
use crate::text::scan::KLOTSKI;
use crate::text::scan::numbers;
use crate::text::scan::remarks::Hash;
use crate::tiles::{self, FIXED, GAP, Goal};
use crate::{Block, Board, Cell, Floor, Grid};

/// To the reader of plain tiles `#` begins a comment, so this is asked before it. Cells that are
/// fixed only in whole rows and columns may be just that, or a frame.
pub(super) fn read_with_fixed_cells(page: &Page<'_>) -> Option<Claim> {
    let mut claim =
        page.text.contains('#').then(|| read_as(Cells::Numbers(Hash::Wall), page))??;
    let board = &claim.outcome.as_ref().ok()?.board;
    let (walls, open): (Vec<Cell>, Vec<Cell>) =
        board.size().cells().partition(|&cell| board.floor(cell) == Floor::Wall);
    let (rows, columns): (HashSet<i32>, HashSet<i32>) =
        open.iter().map(|cell| (cell.row, cell.column)).unzip();
    let is_inside = |cell: &Cell| rows.contains(&cell.row) && columns.contains(&cell.column);
    let is_sure = claim.fit == Fit::Sure
        || claim.fit == Fit::Likely && board.ids().all(|id| board.first_alike(id) == id);
    let is_sure = is_sure && (page.is_named(Format::PatternTiles) || walls.iter().any(is_inside));
    claim.fit = Fit::Sure;
    is_sure.then_some(claim)
}

pub(super) fn read(page: &Page<'_>) -> Option<Claim> {
    let hash = if has_fixed_cells(page) { Hash::Wall } else { Hash::Comment };
    match read_as(Cells::Numbers(hash), page) {
        Some(claim) if claim.outcome.is_ok() => Some(claim),
        fault => read_as(Cells::Picture, page)
            .filter(|claim| claim.outcome.is_ok() || fault.is_none())
            .or(fault),
    }
}

/// Whether `#` stands alone among numbers.
fn has_fixed_cells(page: &Page<'_>) -> bool {
    let numbers = || numbers::find(page.sheet(Hash::Wall).ok()?, Hash::Wall);
    let numbers = page.text.contains('#').then(numbers).flatten();
    numbers.is_some_and(|numbers| numbers.table.cells().any(|(_, text)| text == FIXED))
}

fn read_as(cells: Cells, page: &Page<'_>) -> Option<Claim> {
    let is_named = page.options.format.is_some();
    let Labels { start, goal, named_goal } = Labels::find(page, cells)?;
    let (size, is_of_numbers) = (start.size(), cells != Cells::Picture);
    let start = texts(&start);
    let gaps = start.iter().filter(|&&label| label == GAP).count();
    let left_out = || match cells {
        Cells::Picture => page.left_out_of_picture(size),
        Cells::Numbers(Hash::Comment) => page.left_out_of_numbers(),
        Cells::Numbers(Hash::Wall) => Vec::new(),
    };
    let is_new = |board: &Board| is_named || !board.is_permutation();
    let Some(goal) = goal else {
        let goal = in_order(&start, named_goal.as_ref()).filter(|_| is_of_numbers || is_named)?;
        let board = tiles::labelled(size, &start, &goal).ok().filter(is_new)?;
        let note = (gaps > 1 && named_goal.is_none()).then_some(Note::GapsLast(gaps));
        return Fit::Likely.claim(Ok(Guess::from(board).noting(note).noting(left_out())));
    };
    if goal.size() != size {
        let error = ReadError::new(Fault::GoalSize { goal: goal.size(), board: size }).in_goal();
        return is_named.then(|| Fit::Likely.fault(error))?;
    }
    let goal = texts(&goal);
    let is_full = goal.iter().filter(|&&label| label == GAP).count() == gaps;
    if !is_full && !is_named {
        return None;
    }
    let clumps = Clumps::new(size, &start, &goal);
    let board = match tiles::labelled(size, &start, &goal) {
        Ok(board) => Some(board).filter(is_new)?,
        Err(error) => {
            let is_meant = is_full
                && repeats(&start)
                && repeats(&goal)
                && size != KLOTSKI
                && clumps.are_broken_up()
                && (is_of_numbers || gaps == 1);
            return (is_meant || is_named && repeats(&start))
                .then(|| Fit::Likely.fault(ReadError::new(error)))?;
        }
    };
    let are_digits = || {
        page.text.contains('0') && !start.iter().any(|label| label.contains(char::is_alphabetic))
    };
    let (fit, note) = match fit(&clumps, gaps, is_of_numbers) {
        _ if is_named => (Fit::Sure, None),
        // Blocks would hardly move, and have no reason to share a mark.
        (_, note) if gaps == 1 && is_scattered(&start, &clumps) => (Fit::Sure, note),
        // Marks that all differ are blocks, unless they are digits with `0` for a gap.
        (Fit::Sure, _) if !is_of_numbers && !repeats(&start) && !are_digits() => (Fit::Faint, None),
        found => found,
    };
    fit.claim(Ok(Guess::from(board).noting(note).noting(left_out())))
}

/// How well tiles fit, beside blocks that are made of the equal ones that touch.
fn fit(clumps: &Clumps, gaps: usize, is_of_numbers: bool) -> (Fit, Option<Note>) {
    let kept = clumps.kept();
    let Some(first) = clumps.start.first() else { return (Fit::Sure, None) };
    if kept.len() < clumps.start.len() || clumps.goal.len() > kept.len() {
        // A goal picture with a slip in it looks like this as well.
        let is_doubtful = !clumps.are_broken_up() || gaps > 1 && !is_of_numbers;
        return (Fit::Likely, is_doubtful.then(|| Note::Split(first.label().into())));
    }
    // A block needs as many gaps as it is broad.
    let can_go = |block: &Block, aim: &Block| {
        let (way, size) = (aim.position() - block.position(), block.size());
        (block.label(), block.shape()) == (aim.label(), aim.shape())
            && (way.column == 0 || size.height <= gaps)
            && (way.row == 0 || size.width <= gaps)
    };
    let is_stuck = |block: &&Block| !clumps.goal.iter().any(|aim| can_go(block, aim));
    let fit = match (is_of_numbers, gaps) {
        (true, _) if kept.iter().take(100).any(is_stuck) => Fit::Likely,
        (_, 1) => Fit::Possible,
        _ => Fit::Faint,
    };
    (fit, Some(Note::Split(first.label().into())))
}

/// Whether some label stands in places that do not touch.
fn is_scattered(labels: &[&str], clumps: &Clumps) -> bool {
    let mut tiles = sorted_tiles(labels);
    let joined: usize = clumps.start.iter().map(|clump| clump.shape().len() - 1).sum();
    let groups = tiles.len() - joined;
    tiles.dedup();
    groups > tiles.len()
}

fn texts(grid: &Grid<String>) -> Vec<&str> {
    grid.values().iter().map(String::as_str).collect()
}

fn sorted_tiles<'a>(labels: &[&'a str]) -> Vec<&'a str> {
    let mut tiles: Vec<&str> =
        labels.iter().copied().filter(|label| ![GAP, FIXED].contains(label)).collect();
    tiny_sort::stable::sort_by_key(&mut tiles, |label| (label.len(), *label));
    tiles
}

fn repeats(labels: &[&str]) -> bool {
    sorted_tiles(labels).windows(2).any(|pair| pair[0] == pair[1])
}

/// The numbers in order around the fixed cells, if they are those from 1, each once.
fn in_order<'a>(start: &[&'a str], goal: Option<&Goal>) -> Option<Vec<&'a str>> {
    let mut tiles = sorted_tiles(start);
    if !tiles.iter().zip(1usize..).all(|(label, number)| label.parse() == Ok(number)) {
        return None;
    }
    let gaps = start.iter().filter(|&&label| label == GAP).count();
    tiles.resize(tiles.len() + gaps, GAP);
    match goal {
        None | Some(Goal::Standard) => {}
        Some(Goal::GapFirst) => tiles.rotate_right(gaps),
        Some(_) => return None,
    }
    let mut tiles = tiles.into_iter();
    start.iter().map(|&label| if label == FIXED { Some(FIXED) } else { tiles.next() }).collect()
}
