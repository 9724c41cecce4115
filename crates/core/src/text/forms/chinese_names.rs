//! Huarong Dao as Chinese players type it: each general by his name, 卒 or 兵 for every soldier,
//! and 空 for an empty cell.

use crate::text::claim::{Claim, Fit, Guess};
use crate::text::format::Format;
use crate::text::groups;
use crate::text::note::Note;
use crate::text::page::Page;
use crate::text::printable::excerpt;
use crate::text::tray::drawing::{self, Cut, EMPTY, Meaning};
use crate::text::tray::{self, Style};
use crate::{Grid, Size};

/// Far more cells than any such board has. A larger one may use these characters as plain labels.
const MAX_CELLS: usize = 100;
/// A block may spell out its general's name, a character to a cell.
const NAMES: [[&str; 2]; 11] = [
    ["曹", "操"],
    ["关", "羽"],
    ["關", "羽"],
    ["张", "飞"],
    ["張", "飛"],
    ["赵", "云"],
    ["趙", "雲"],
    ["马", "超"],
    ["馬", "超"],
    ["黄", "忠"],
    ["黃", "忠"],
];

pub(super) fn read(page: &Page<'_>) -> Option<Claim> {
    let tables = page.pictures().ok().filter(|_| !page.text.is_ascii())?;
    let marks: Vec<&str> =
        tables.position.cells().map(|(_, mark)| mark).take(MAX_CELLS + 1).collect();
    let has_dots = marks.contains(&".");
    let is_own = |&mark: &&str| is_soldier(mark) || mark == "空" && !has_dots;
    let is_it = marks.len() <= MAX_CELLS && marks.iter().any(is_own);
    let count = |wanted: &str| marks.iter().filter(|&&mark| mark == wanted).count();
    let spelled: Vec<[&str; 2]> = NAMES
        .into_iter()
        .filter(|&[one, other]| count(one) > 0 && count(one) == count(other))
        .collect();
    let small = is_it.then(|| other_soldiers(&marks, tables.position.lines.len())).flatten();
    let style = Style { legend: &|mark| meaning(mark, &spelled, small), is_by_shape: false };
    let note = small.map(|mark| Note::Split(excerpt(mark, 20)));
    let read = || tray::read(tables, style, page).map(|board| Guess::from(board).noting(note));
    (is_it || page.is_named(Format::ChineseNames)).then(|| Fit::Sure.or(Fit::Likely, read()))?
}

fn is_soldier(mark: &str) -> bool {
    ["卒", "兵", "小卒", "小兵", "士兵"].contains(&mark)
}

/// The mark of soldiers under another name: some of its cells touch, and one stands alone.
fn other_soldiers<'a>(marks: &[&'a str], rows: usize) -> Option<&'a str> {
    let size = Size::new(marks.len().checked_div(rows)?, rows);
    let mut grid = Grid::from_fn(size, |cell| size.index_of(cell).map(|index| marks[index]));
    let groups: Vec<_> = size.cells().filter_map(|cell| groups::take(&mut grid, cell)).collect();
    let is_whole = |mark| matches!(meaning(mark, &[], None), Some(Meaning::Block(_, Cut::Whole)));
    let also_touches = |mark| groups.iter().any(|(other, cells)| *other == mark && cells.len() > 1);
    let alone = groups.iter().filter(|(_, cells)| cells.len() == 1).map(|&(mark, _)| mark);
    alone.filter(|&mark| is_whole(mark)).find(|&mark| also_touches(mark))
}

fn meaning<'a>(
    mark: &'a str,
    spelled: &[[&'static str; 2]],
    small: Option<&str>,
) -> Option<Meaning<'a>> {
    Some(match mark {
        "空" | "〇" => EMPTY,
        _ if is_soldier(mark) || small == Some(mark) => Meaning::Block(mark, Cut::SMALL),
        "将" | "將" => Meaning::Block(mark, Cut::Dominoes),
        "横" | "橫" => Meaning::Block(mark, Cut::WIDE),
        "竖" | "豎" | "纵" | "縱" => Meaning::Block(mark, Cut::TALL),
        _ => match spelled.iter().find(|[_, second]| *second == mark) {
            Some([first, _]) => Meaning::Block(first, Cut::Whole),
            None => return drawing::letters(mark),
        },
    })
}
