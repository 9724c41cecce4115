//! What each cell of a start and its goal shows, as [`tiles::labelled`](crate::tiles::labelled) takes it.

use std::collections::HashSet;

use crate::text::error::ReadError;
use crate::text::options::ReadOptions;
use crate::text::page::Page;
use crate::text::scan::cell::{is_gap, number};
use crate::text::scan::remarks::Hash;
use crate::text::scan::rows::Sheet;
use crate::text::scan::table::Table;
use crate::text::scan::tables::Tables;
use crate::text::scan::tile_list::settle_blanks;
use crate::text::scan::{numbers, picture};
use crate::text::tray::drawing;
use crate::tiles::{FIXED, GAP, Goal};
use crate::{Grid, Size};

/// How the cells are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cells {
    Numbers(Hash),
    Picture,
}

pub(super) struct Labels {
    pub(super) start: Grid<String>,
    pub(super) goal: Option<Grid<String>>,
    pub(super) named_goal: Option<Goal>,
}

impl Labels {
    pub(super) fn find(page: &Page<'_>, cells: Cells) -> Option<Self> {
        let tables = match cells {
            Cells::Picture => page.pictures().ok()?.clone(),
            Cells::Numbers(Hash::Comment) => halves(page.numbers()?, page.options)?,
            Cells::Numbers(hash) => {
                halves(&numbers::find(page.sheet(hash).ok()?, hash)?, page.options)?
            }
        };
        let start = grid(&tables.position, page.options.size).ok()?;
        let fold = Some(start.size());
        let goal = match (page.options.drawn_goal(), &tables.goal) {
            (Some(text), _) => Some(given(text, cells, fold)?),
            (None, Some(table)) if page.options.goal.is_none() => Some(grid(table, fold).ok()?),
            _ => None,
        };
        let goal = goal.map(|goal| in_case_of(&start, &goal));
        Some(Self { start, goal, named_goal: page.options.named_goal().or(tables.named_goal) })
    }
}

/// A goal's letters may be in the other case.
fn in_case_of(start: &Grid<String>, goal: &Grid<String>) -> Grid<String> {
    let labels: HashSet<&String> = start.values().iter().collect();
    Grid::from_fn(goal.size(), |cell| {
        let label = &goal[cell];
        let cases = [label.clone(), label.to_uppercase(), label.to_lowercase()];
        cases.into_iter().find(|case| labels.contains(case)).unwrap_or_else(|| label.clone())
    })
}

/// Equal tiles repeat within a board, so only an empty line in the middle parts it from its goal.
fn halves<'a>(numbers: &numbers::Numbers<'a>, options: &ReadOptions) -> Option<Tables<'a>> {
    let mut table = numbers.stranger.is_none().then(|| numbers.table.clone())?;
    if let [first, second, ..] = &table.lines[..] {
        let (width, rows) = (second.written().count(), table.lines.len() - 1);
        let is_side = |side: &i32| [width, rows, rows / 2].contains(&(*side as usize));
        let is_size = match first.integers() {
            Some(sides) => {
                sides.len() <= 2 && first.marks.len() < width && sides.iter().all(is_side)
            }
            None => first.written().all(|text| text.parse::<Size>().is_ok()),
        };
        table.lines.drain(..usize::from(is_size));
    }
    let half = table.lines.len() / 2;
    let given_rows = options.drawn_goal().map(|goal| goal.trim().split(['/', '\n']).count());
    let is_parted = table.lines.len().is_multiple_of(2)
        && table.lines.get(half).is_some_and(|line| line.after_break)
        && given_rows != Some(table.lines.len());
    let goal = is_parted.then(|| table.split_off(half));
    Some(Tables::new(table, goal, numbers.named_goal.clone()))
}

fn given(text: &str, cells: Cells, fold: Option<Size>) -> Option<Grid<String>> {
    match cells {
        Cells::Numbers(hash) => {
            let sheet = Sheet::new(text, hash).ok()?;
            grid(
                &numbers::find(&sheet, hash).filter(|numbers| numbers.stranger.is_none())?.table,
                fold,
            )
            .ok()
        }
        Cells::Picture => {
            grid(&picture::only(picture::table(&Sheet::new(text, Hash::Wall).ok()?).ok()?), fold)
                .ok()
        }
    }
}

/// A list without rows is folded to the size, or else to a square.
fn grid(table: &Table<'_>, size: Option<Size>) -> Result<Grid<String>, ReadError> {
    let mut table = table.clone();
    if !table.is_picture {
        settle_blanks(&mut table, &ReadOptions { size, ..ReadOptions::default() });
    }
    let side = table.cells().count().isqrt();
    let marks = drawing::marks(&table, size.or(Some(Size::new(side, side))))?;
    let is_tile = |mark: &str| {
        table.is_picture && mark.chars().count() == 1 && !is_blank(mark) || mark == FIXED
    };
    Ok(Grid::from_fn(marks.size(), |cell| match (marks[cell], number(marks[cell])) {
        (_, Some(number)) => number.to_string(),
        (mark, None) if is_tile(mark) => mark.into(),
        (mark, None) if !table.is_picture || mark.is_empty() || is_blank(mark) || is_gap(mark) => {
            GAP.into()
        }
        (mark, None) => mark.into(),
    }))
}

fn is_blank(mark: &str) -> bool {
    [".", "_", "-", "*", "?", "@"].contains(&mark)
}
