//! A picture in which a mark names a shape, not a block, so that touching equal marks can be
//! several blocks. Which mark is which shape varies.

mod codes;

use self::codes::{Code, is_empty};
use crate::Grid;
use crate::text::claim::{Claim, Fit, Guess};
use crate::text::fault::Fault;
use crate::text::format::Format;
use crate::text::note::Note;
use crate::text::page::Page;
use crate::text::printable::excerpt;
use crate::text::scan::KLOTSKI;
use crate::text::scan::tables::Tables;
use crate::text::tray::drawing::{self, Cut, Drawing, letters};
use crate::text::tray::{self, Style};

/// Far more cells than any such board has.
const MAX_CELLS: usize = 400;

pub(super) fn read(page: &Page<'_>) -> Option<Claim> {
    let tables = page.pictures().ok()?;
    let grid = drawing::marks(&tables.position, tray::fold(tables, page)).ok()?;
    let is_walled = grid.values().iter().filter(|&&mark| mark != "#").count() <= KLOTSKI.area() + 2;
    let is_klotski = grid.size() == KLOTSKI || grid.size().area() == 42 && is_walled;
    if grid.size().area() > MAX_CELLS
        || !is_klotski && !tables.has_goal_picture(page.options) && page.options.format.is_none()
    {
        return None;
    }
    of_every_shape(&grid, is_klotski, tables, page)
        .or_else(|| of_soldiers(&grid, tables, page).filter(|_| is_klotski))
}

fn of_every_shape(
    grid: &Grid<&str>,
    is_klotski: bool,
    tables: &Tables<'_>,
    page: &Page<'_>,
) -> Option<Claim> {
    let is_named = page.is_named(Format::ShapeCodes);
    let mut codes = codes::likeliest(grid);
    let code = codes.first()?;
    let empty = grid.values().iter().filter(|&&mark| Some(mark) == code.mark_of(None)).count();
    let has_big = code.mark_of(Some(Cut::BIG)).is_some();
    let whole = Drawing::of_marks(grid, Vec::new(), &letters)
        .map(|drawing| drawing.blocks)
        .unwrap_or_default();
    let is_repeated =
        |at: usize| whole[..at].iter().any(|block| block.label() == whole[at].label());
    let fit = match is_klotski && has_big && empty <= 4 {
        _ if is_named => Fit::Sure,
        true => Fit::Sure,
        false
            if has_big && 4 * empty <= grid.size().area() && (0..whole.len()).any(is_repeated) =>
        {
            Fit::Possible
        }
        false => return None,
    };
    let mut note = None;
    if let [one, other, ..] = &codes[..] {
        let unclear = one.0.iter().zip(&other.0).find(|(one, other)| one != other)?.0.0;
        let error = tables.position.error(Fault::ShapeUnclear(excerpt(unclear, 20)));
        let best = codes.iter().filter_map(Code::usualness).max();
        codes.retain(|code| best.is_some() && code.usualness() == best);
        if codes.iter().any(|code| code.mark_of(Some(Cut::Dominoes)).is_none()) {
            codes.retain(|code| code.mark_of(Some(Cut::Dominoes)).is_none());
        }
        if codes.len() != 1 {
            return (fit == Fit::Sure).then(|| Fit::Sure.fault(error))?;
        }
        note = Some(Note::UsualCode(excerpt(unclear, 20)));
    }
    let code = &codes[0];
    let start = Drawing::of_marks(grid, Vec::new(), &|mark| code.meaning(mark)).ok()?;
    let is_cut_alike =
        start.blocks.iter().map(|block| block.shape()).eq(whole.iter().map(|block| block.shape()));
    if is_cut_alike && !is_named && !(tables.has_goal_picture(page.options) && fit == Fit::Sure) {
        return None;
    }
    let board =
        tray::read(tables, Style { legend: &|mark| code.meaning(mark), is_by_shape: true }, page);
    (board.is_ok() || fit == Fit::Sure)
        .then(|| fit.or(Fit::Likely, board.map(|board| Guess::from(board).noting(note))))?
}

/// Only the small blocks share a mark, and each other block has its own. No collection is known
/// by this alone, so it is told.
fn of_soldiers(grid: &Grid<&str>, tables: &Tables<'_>, page: &Page<'_>) -> Option<Claim> {
    let marks = codes::marks(grid, KLOTSKI.area())?;
    let is_one =
        |cut: Cut, cells: &Vec<_>| cut.apply(cells.clone()).is_ok_and(|pieces| pieces.len() == 1);
    let mut others = marks.iter().filter(|(mark, cells)| {
        !is_empty(mark) && !is_one(Cut::BIG, cells) && !is_one(Cut::Dominoes, cells)
    });
    let (mark, cells) = others
        .next()
        .filter(|(_, cells)| others.next().is_none() && (3..=8).contains(&cells.len()))?;
    let whole = Drawing::of_marks(grid, Vec::new(), &letters).ok()?.blocks;
    let groups: Vec<usize> = whole
        .iter()
        .filter(|block| block.label() == *mark)
        .map(|block| block.shape().len())
        .collect();
    let fit = match groups[..] {
        _ if groups.len() == cells.len() => return None,
        _ if page.is_named(Format::ShapeCodes) => Fit::Sure,
        [_, _, ..] if cells.len() == 4 => Fit::Sure,
        _ => Fit::Faint,
    };
    let code = Code(vec![(mark, Some(Cut::SMALL))]);
    let board =
        tray::read(tables, Style { legend: &|mark| code.meaning(mark), is_by_shape: false }, page)
            .ok()?;
    fit.claim(Ok(Guess::from(board).noting([Note::Split(excerpt(mark, 20))])))
}
