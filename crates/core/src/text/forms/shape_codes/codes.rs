//! Working out which mark stands for which shape, from the cells that each one covers.

use crate::text::scan::cell::is_gap;
use crate::text::tray::drawing::{Cut, EMPTY, Meaning, letters};
use crate::{Cell, Grid};

const CUTS: [Cut; 5] = [Cut::SMALL, Cut::WIDE, Cut::TALL, Cut::BIG, Cut::Dominoes];
/// Four shapes, and the empty cell.
const MAX_MARKS: usize = 5;

/// A mark and the cells that have it.
pub(super) type Mark<'a> = (&'a str, Vec<Cell>);

/// The shape of each mark, and nothing for the empty cell's.
#[derive(Clone, Default)]
pub(super) struct Code<'a>(pub(super) Vec<(&'a str, Option<Cut>)>);

impl Code<'_> {
    pub(super) fn meaning<'a>(&self, mark: &'a str) -> Option<Meaning<'a>> {
        match self.0.iter().find(|(own, _)| *own == mark) {
            Some((_, cut)) => Some(cut.map_or(EMPTY, |cut| Meaning::Block(mark, cut))),
            None => letters(mark),
        }
    }

    /// The commonest codes number the four shapes from the smallest, or else from the largest.
    pub(super) fn usualness(&self) -> Option<usize> {
        let agrees = |(small, big): &(&str, &str)| {
            self.0.iter().all(|(mark, cut)| match *cut {
                None => true,
                Some(cut) if cut == Cut::SMALL => mark == small,
                Some(cut) if cut == Cut::BIG => mark == big,
                Some(_) => ["2", "3"].contains(mark),
            })
        };
        [("4", "1"), ("1", "4")].iter().position(agrees)
    }

    pub(super) fn mark_of(&self, cut: Option<Cut>) -> Option<&str> {
        self.0.iter().find(|(_, own)| *own == cut).map(|&(mark, _)| mark)
    }
}

/// The marks that are no wall or gate, unless there are more than so many.
pub(super) fn marks<'a>(grid: &Grid<&'a str>, most: usize) -> Option<Vec<Mark<'a>>> {
    let mut marks: Vec<Mark<'_>> = Vec::new();
    for cell in grid.size().cells().filter(|&cell| !["#", "="].contains(&grid[cell])) {
        match marks.iter().position(|(mark, _)| *mark == grid[cell]) {
            Some(index) => marks[index].1.push(cell),
            None if marks.len() < most => marks.push((grid[cell], vec![cell])),
            None => return None,
        }
    }
    Some(marks)
}

pub(super) fn is_empty(mark: &str) -> bool {
    letters(mark) == Some(EMPTY) || is_gap(mark) && mark.len() > 1 || mark == "-"
}

/// The likeliest codes in which no two marks have one shape and every cell is in a whole block.
pub(super) fn likeliest<'a>(grid: &Grid<&'a str>) -> Vec<Code<'a>> {
    let Some(marks) = marks(grid, MAX_MARKS) else { return Vec::new() };
    // `0` is nearly always the empty cell, but some count their shapes from it.
    let is_surely_empty = |(mark, cells): &Mark<'_>| {
        is_empty(mark) && (*mark != "0" || cells.len() <= 3 || grid.size().area() > 20)
    };
    let has_empty = marks.iter().any(is_surely_empty);
    let mut codes = vec![Code::default()];
    for mark @ (name, cells) in &marks {
        let fits = |cut: &Cut| !is_surely_empty(mark) && cut.apply(cells.clone()).is_ok();
        let may_be_empty = is_surely_empty(mark) || !has_empty && cells.len() == 2;
        let roles: Vec<Option<Cut>> =
            CUTS.into_iter().filter(fits).map(Some).chain(may_be_empty.then_some(None)).collect();
        let longer = |code: &Code<'a>| -> Vec<Code<'a>> {
            let free = roles.iter().filter(|&&role| code.mark_of(role).is_none());
            free.map(|&role| Code(code.0.iter().copied().chain([(*name, role)]).collect()))
                .collect()
        };
        codes = codes.iter().flat_map(longer).collect();
    }
    let cells = |code: &Code<'_>, cut| {
        let mark = code.mark_of(Some(cut));
        marks.iter().find(|(own, _)| Some(*own) == mark).map_or(0, |(_, cells)| cells.len())
    };
    let mixes_dominoes = |code: &Code<'_>| {
        cells(code, Cut::Dominoes) > 0 && cells(code, Cut::WIDE) + cells(code, Cut::TALL) > 0
    };
    codes.retain(|code| code.mark_of(None).is_some() && !mixes_dominoes(code));
    // Klotski has one 2x2 block, and most often four small ones. Most codes tell tall from wide.
    let signs = |code: &Code<'_>| {
        [cells(code, Cut::BIG) == 4, cells(code, Cut::SMALL) == 4, cells(code, Cut::Dominoes) == 0]
    };
    let reordered = |code: &Code<'_>| [0, 2, 1].map(|sign| signs(code)[sign]);
    let (best, other_best) = (codes.iter().map(signs).max(), codes.iter().map(reordered).max());
    codes.retain(|code| {
        let is_usual = code.usualness().is_some() && signs(code)[0];
        is_usual || Some(signs(code)) == best || Some(reordered(code)) == other_best
    });
    codes
}
