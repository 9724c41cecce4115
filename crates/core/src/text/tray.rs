//! Blocks on a floor, as a form has read them, and the puzzle that they make with a goal.

pub(super) mod aims;
pub(super) mod drawing;

use std::collections::HashSet;

use self::aims::Aims;
use self::drawing::{Drawing, Legend, letters};
use super::error::ReadError;
use super::fault::Fault;
use super::page::Page;
use super::scan::remarks::Hash;
use super::scan::rows::Sheet;
use super::scan::tables::Tables;
use super::scan::{KLOTSKI, captions, picture};
use crate::tiles::Goal;
use crate::{Block, Board, Cell, Floor, Size};

/// How a form's pictures are meant.
#[derive(Clone, Copy)]
pub(super) struct Style<'a> {
    pub(super) legend: Legend<'a>,
    /// Marks name shapes, so any block of its shape may meet a target, and all get fresh letters.
    pub(super) is_by_shape: bool,
}

/// Each group of equal marks is a block.
pub(super) const LETTERS: Style<'static> = Style { legend: &letters, is_by_shape: false };

/// The puzzle in a page's pictures.
pub(super) fn read(
    tables: &Tables<'_>,
    style: Style<'_>,
    page: &Page<'_>,
) -> Result<Board, ReadError> {
    let start = Drawing::new(&tables.position, fold(tables, page), style.legend)?;
    with_goal(start, tables, style, page)
}

/// The size that a picture without rows is folded to.
pub(super) fn fold(tables: &Tables<'_>, page: &Page<'_>) -> Option<Size> {
    let needs_no_goal = !tables.has_goal_picture(page.options);
    page.options.size.or(needs_no_goal.then_some(KLOTSKI))
}

/// The puzzle that starts from this drawing, and has the goal that is given, or else drawn in the
/// tables, or else usual.
pub(super) fn with_goal(
    mut start: Drawing,
    tables: &Tables<'_>,
    style: Style<'_>,
    page: &Page<'_>,
) -> Result<Board, ReadError> {
    let size = start.floor.size();
    let mut goal = None;
    for table in [&tables.floor, &tables.goal].into_iter().flatten() {
        let drawing = Drawing::new(table, Some(size), style.legend);
        goal = Some(drawing.and_then(|other| start.overlay(other)).map_err(ReadError::in_goal)?);
    }
    let aims = match (given_aims(&mut start, style, page)?, goal) {
        (Some(aims), _) => aims,
        (None, Some(goal)) if page.options.goal.is_none() => {
            aims(&start, &goal, style).map_err(ReadError::in_goal)?
        }
        (None, _) => usual_aims(&start)?,
    };
    if style.is_by_shape {
        start.blocks = lettered(&start.blocks);
    }
    build(start, aims, page)
}

/// The puzzle of a form that brings a goal of its own. A given goal takes its place, and calls the
/// blocks by the labels that they end up with.
pub(super) fn with_own_goal(
    mut start: Drawing,
    own: Result<Aims, ReadError>,
    page: &Page<'_>,
) -> Result<Board, ReadError> {
    start.blocks = with_own_labels(&start.blocks);
    let aims = given_aims(&mut start, LETTERS, page)?.map_or(own, Ok)?;
    build(start, aims, page)
}

fn aims(start: &Drawing, goal: &Drawing, style: Style<'_>) -> Result<Aims, ReadError> {
    let aims = if style.is_by_shape { Aims::by_shape } else { Aims::by_mark };
    aims(&start.blocks, &goal.blocks)
        .map_err(|(index, fault)| goal.error(goal.blocks[index].position(), fault))
}

/// What the given goal asks, unless there is none or it is the standard one.
fn given_aims(
    start: &mut Drawing,
    style: Style<'_>,
    page: &Page<'_>,
) -> Result<Option<Aims>, ReadError> {
    let Some(text) = &page.options.goal else { return Ok(None) };
    let mut read = || {
        let size = start.floor.size();
        let sheet = Sheet::new(text, Hash::Wall)?;
        let mut table = picture::table(&sheet)?;
        let mut overlay =
            |table| start.overlay(Drawing::new(&picture::only(table), Some(size), style.legend)?);
        if table.lines.len() == 2 * size.height && table.lines[size.height].after_break {
            overlay(table.split_off(size.height))?;
        }
        while table.lines.len() > size.height && captions::drop_title(&mut table) {}
        let goal = overlay(table)?;
        aims(start, &goal, style).map(Some)
    };
    match page.options.named_goal() {
        None => read(),
        Some(Goal::Standard) => Ok(None),
        Some(_) => Err(ReadError::new(Fault::GoalOfTiles(text.trim().into()))),
    }
    .map_err(ReadError::in_given_goal)
}

/// Klotski's goal, on a 4x5 tray that may have a wall drawn round it.
fn usual_aims(start: &Drawing) -> Result<Aims, ReadError> {
    let size = start.floor.size();
    let is_wall = |column, row| start.floor.get(Cell::new(column, row)) == Some(&Floor::Wall);
    let is_walled = size == Size::new(6, 7) && (0..7).all(|row| is_wall(0, row) && is_wall(5, row));
    let bigs = (0..start.blocks.len()).filter(|&index| is_big(&start.blocks[index]));
    match bigs.collect::<Vec<_>>()[..] {
        [big] if size == KLOTSKI => Ok(Aims::one(big, Cell::new(1, 3))),
        [big] if is_walled => Ok(Aims::one(big, Cell::new(2, 4))),
        _ if size.height == 1 => Err(start.error(Cell::default(), Fault::OneRow)),
        _ => Err(start.error(Cell::default(), Fault::NoGoal(size))),
    }
}

/// Whether it is a full 2x2.
pub(super) fn is_big(block: &Block) -> bool {
    block.shape().len() == 4 && block.size() == Size::new(2, 2)
}

pub(super) fn build(start: Drawing, aims: Aims, page: &Page<'_>) -> Result<Board, ReadError> {
    // A row such as `across: S` goes for every block that is marked so.
    let steered: Vec<Block> =
        start.blocks.into_iter().map(|block| page.rules.steer(block)).collect();
    let named = with_own_labels(&steered);
    let mut rules = page.rules.clone();
    rules.are_shapes_alike |= aims.are_shapes_alike;
    let labels = |group: &Vec<usize>| group.iter().map(|&index| named[index].label()).collect();
    rules.groups.extend(aims.groups.iter().map(labels));
    let mut blocks: Vec<_> = named.into_iter().map(|block| (block, None)).collect();
    aims.targets.into_iter().for_each(|(index, target)| blocks[index].1 = Some(target));
    rules.board(start.floor, blocks).map_err(ReadError::new)
}

/// Fresh letters for all, and `A` for the largest.
fn lettered(blocks: &[Block]) -> Vec<Block> {
    let largest = (0..blocks.len()).rev().max_by_key(|&index| blocks[index].shape().len());
    let label = |index| if Some(index) == largest { "A" } else { "" };
    blocks.iter().enumerate().map(|(index, block)| renamed(block, label(index))).collect()
}

/// Gives a fresh label to each block whose own is taken, or is not one letter or digit.
fn with_own_labels(blocks: &[Block]) -> Vec<Block> {
    let own = |block: &Block| block.label().parse().ok().filter(|&label| Board::is_label(label));
    let written: HashSet<char> = blocks.iter().filter_map(own).collect();
    let mut unclaimed = written.clone();
    let mut fresh = Board::labels().filter(|label| !written.contains(label));
    let relabel = |block: &Block| match own(block) {
        Some(label) if unclaimed.remove(&label) => block.clone(),
        _ => renamed(block, &fresh.next().map(String::from).unwrap_or_default()),
    };
    blocks.iter().map(relabel).collect()
}

fn renamed(block: &Block, label: &str) -> Block {
    block.axis().into_iter().fold(Block::new(label, block.cells()), Block::along)
}
