//! A tile board with one character for each tile: `123406758`, hex digits, or letters from `a`.

use crate::text::claim::{Claim, Fit};
use crate::text::format::Format;
use crate::text::numbered;
use crate::text::options::ReadOptions;
use crate::text::page::Page;
use crate::text::scan::cell::{is_blank_letter, is_gap};
use crate::text::scan::tables::Tables;

pub(super) fn read(page: &Page<'_>) -> Option<Claim> {
    let tables = page.pictures().ok().filter(|_| !page.is_named(Format::PatternTiles))?;
    let read = || numbered::read(tables, page.options);
    let is_likely = page.options.format.is_some() || are_likely(tables, page.options);
    if !is_likely && tables.has_goal_picture(page.options) {
        return None;
    }
    let fit = if is_likely { Fit::Sure } else { Fit::Faint };
    match page.numbers() {
        None if is_likely => fit.or(Fit::Possible, read()),
        None => fit.claim(Ok(read().ok()?)),
        // Among numbers, only tiles beyond 9 may be letters.
        Some(numbers) => {
            if numbers.stranger.is_none() && !numbers.table.lines.is_empty() {
                return None;
            }
            fit.claim(Ok(read().ok().filter(|guess| guess.board.size().area() > 10)?))
        }
    }
}

/// Whether a picture is more like a tile board than a block puzzle: it has no goal picture and is
/// one row or mostly different digits, or it has one but writes the gap as only tiles do.
fn are_likely(tables: &Tables<'_>, options: &ReadOptions) -> bool {
    let cells = || tables.position.cells().map(|(_, text)| text);
    let gaps = cells().filter(|&text| text == "0" || is_gap(text)).count();
    let digits = ('1'..='9').filter(|&digit| cells().any(|text| text.starts_with(digit))).count();
    let (is_one_row, count) = (tables.position.lines.len() == 1, cells().count());
    if tables.has_goal_picture(options) {
        gaps == 1 && (is_one_row || digits > 0 && cells().all(|text| text != "."))
            || digits + 1 == count && cells().any(is_blank_letter)
    } else {
        gaps <= 2 && (2 * digits >= count || is_one_row && matches!(count, 9 | 16))
    }
}
