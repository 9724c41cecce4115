//! A Klotski in 20 digits, where a block is told by its top left cell: `2` is small, `3` tall, `4`
//! wide and `5` the 2x2. Its other cells are `1`, and `0` is empty.

use crate::text::claim::{Claim, Fit};
use crate::text::page::Page;
use crate::text::scan::KLOTSKI;
use crate::text::tray::drawing::{self, Drawing, letters, rectangle};
use crate::text::tray::{self, Style};
use crate::{Floor, Grid, Size};

pub(super) fn read(page: &Page<'_>) -> Option<Claim> {
    let tables = page.pictures().ok().filter(|it| it.position.cells().count() == KLOTSKI.area())?;
    let mut marks =
        drawing::marks(&tables.position, Some(KLOTSKI)).ok().filter(|it| it.size() == KLOTSKI)?;
    let mut blocks = Vec::new();
    for corner in KLOTSKI.cells() {
        let size = match marks[corner] {
            "0" => continue,
            "2" => Size::new(1, 1),
            "3" => Size::new(1, 2),
            "4" => Size::new(2, 1),
            "5" => Size::new(2, 2),
            _ => return None,
        };
        let block = rectangle(corner, size, KLOTSKI)?;
        if !block.cells().skip(1).all(|cell| std::mem::replace(&mut marks[cell], "0") == "1") {
            return None;
        }
        blocks.push(block);
    }
    blocks.iter().find(|block| tray::is_big(block))?;
    let start = Drawing { floor: Grid::filled(KLOTSKI, Floor::Open), blocks, lines: Vec::new() };
    let style = Style { legend: &letters, is_by_shape: true };
    Fit::Sure.or(Fit::Likely, tray::with_goal(start, tables, style, page))
}
