//! Toronto's Klotski: `^` over `v` is a tall block, `<>` a wide one, `1` a 2x2 and `2` any 1x1.
//! Blocks of one shape are alike in a goal.

use crate::Direction;
use crate::text::claim::{Claim, Fit};
use crate::text::error::ReadError;
use crate::text::fault::Fault;
use crate::text::format::Format;
use crate::text::page::Page;
use crate::text::printable::excerpt;
use crate::text::scan::tables::Tables;
use crate::text::tray::drawing::{self, Cut, Meaning};
use crate::text::tray::{self, Style};

/// Each half of a domino, with the other half and the way to it.
const HALVES: [(&str, &str, Direction); 4] = [
    ("^", "v", Direction::Down),
    ("v", "^", Direction::Up),
    ("<", ">", Direction::Right),
    (">", "<", Direction::Left),
];

pub(super) fn read(page: &Page<'_>) -> Option<Claim> {
    let tables = page.pictures().ok()?;
    let marks = || tables.position.cells().map(|(_, text)| text);
    let strangers = marks().filter(|mark| !"^v<>12.".contains(mark)).count();
    let is_it = marks().any(|mark| ["^", "<"].contains(&mark)) && 3 * strangers < marks().count();
    let style = Style { legend: &legend, is_by_shape: true };
    let board = || check_halves(tables, page).and_then(|()| tray::read(tables, style, page));
    (is_it || page.is_named(Format::TorontoArrows)).then(|| Fit::Sure.or(Fit::Likely, board()))?
}

fn legend(mark: &str) -> Option<Meaning<'_>> {
    Some(match mark {
        "^" | "v" => Meaning::Block("^", Cut::TALL),
        "<" | ">" => Meaning::Block("<", Cut::WIDE),
        "1" => Meaning::Block(mark, Cut::BIG),
        "2" => Meaning::Block(mark, Cut::SMALL),
        _ => return drawing::letters(mark),
    })
}

/// The legend lets a goal name blocks by letters, and takes any two halves for a whole.
fn check_halves(tables: &Tables<'_>, page: &Page<'_>) -> Result<(), ReadError> {
    let table = &tables.position;
    let marks = drawing::marks(table, tray::fold(tables, page))?;
    for (cell, (line, mark)) in marks.size().cells().zip(table.cells()) {
        let is_whole = match HALVES.iter().find(|(half, ..)| *half == mark) {
            Some((_, other, way)) => marks.get(cell.neighbour(*way)) == Some(other),
            None => !matches!(legend(mark), Some(Meaning::Block(_, Cut::Whole))),
        };
        if !is_whole {
            return Err(ReadError::at(line, Fault::BrokenBlock(excerpt(mark, 20), cell)));
        }
    }
    Ok(())
}
