//! Toronto's Klotski in digits: `0` is empty, `1` the 2x2, `2` to `6` a domino each, and `7` any 1x1.

use crate::text::claim::{Claim, Fit};
use crate::text::format::Format;
use crate::text::page::Page;
use crate::text::scan::KLOTSKI;
use crate::text::tray::drawing::{self, Cut, Drawing, Meaning};
use crate::text::tray::{self, Style};

pub(super) fn read(page: &Page<'_>) -> Option<Claim> {
    let tables = page.pictures().ok()?;
    let style = Style { legend: &legend, is_by_shape: false };
    if page.is_named(Format::TorontoDigits) {
        return Fit::Sure.or(Fit::Likely, tray::read(tables, style, page));
    }
    let count = |wanted: &str| tables.position.cells().filter(|&(_, mark)| mark == wanted).count();
    if tables.position.cells().count() != KLOTSKI.area() || count("7") < 3 || count("1") != 4 {
        return None;
    }
    let dominoes = ["2", "3", "4", "5", "6"].map(count);
    let is_all =
        count("0") + count(".") + 4 + dominoes.iter().sum::<usize>() + count("7") == KLOTSKI.area();
    let start = Drawing::new(&tables.position, Some(KLOTSKI), &legend).ok()?;
    let is_it = is_all
        && dominoes.iter().all(|cells| [0, 2].contains(cells))
        && start.floor.size() == KLOTSKI;
    is_it.then(|| Fit::Sure.or(Fit::Likely, tray::with_goal(start, tables, style, page)))?
}

fn legend(mark: &str) -> Option<Meaning<'_>> {
    Some(match mark {
        "1" => Meaning::Block(mark, Cut::BIG),
        "2" | "3" | "4" | "5" | "6" => Meaning::Block(mark, Cut::Dominoes),
        "7" => Meaning::Block(mark, Cut::SMALL),
        _ => return drawing::letters(mark),
    })
}
