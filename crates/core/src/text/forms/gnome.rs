//! A level of GNOME Klotski, in rows of a fixed width: `#` is wall, a space empty, `*` the master,
//! `-` its gate and `.` its goal. Anything else is a block.

use crate::text::claim::{Claim, Fit};
use crate::text::error::ReadError;
use crate::text::fault::Fault;
use crate::text::format::Format;
use crate::text::page::Page;
use crate::text::scan::remarks::{self, Hash};
use crate::text::tray;
use crate::text::tray::aims::Aims;
use crate::text::tray::drawing::{Cut, Drawing, EMPTY, Meaning, check_size};
use crate::{Block, Board, Cell, Floor, Grid, Size};

pub(super) fn read(page: &Page<'_>) -> Option<Claim> {
    if !page.text.contains('*') {
        return None;
    }
    let lines: Vec<&str> = page.text.lines().map(str::trim_end).collect();
    let first = lines.iter().position(|line| is_row(line))?;
    let last = lines.iter().rposition(|line| is_row(line))?;
    let rows: Vec<(usize, &str)> = (first..=last)
        .map(|at| (at + 1, lines[at]))
        .filter(|(_, line)| !is_comment(line))
        .collect();
    let count = |mark| rows.iter().map(|(_, row)| row.matches(mark).count()).sum::<usize>();
    let is_it = count('*') > 0 && count('#') >= 6 && count('.') + count('-') > 0;
    (is_it || page.is_named(Format::Gnome))
        .then(|| Fit::Sure.or(Fit::Likely, board(&rows, page)))?
}

fn is_row(line: &str) -> bool {
    let is_floor = line.contains('.') && line.chars().all(|mark| ". -*\t".contains(mark));
    is_floor
        || line.contains("##") && !is_comment(line)
        || line.trim_start().starts_with('#') && line.ends_with('#')
}

fn is_comment(line: &str) -> bool {
    let words = line.trim_start().trim_start_matches('#');
    !line.is_empty()
        && !words.contains('#')
        && !words.contains('*')
        && remarks::strip(&format!("#{words}"), Hash::Wall).is_empty()
}

fn legend(mark: &str) -> Option<Meaning<'_>> {
    Some(match mark {
        "" | " " | "." => EMPTY,
        "#" => Meaning::Floor(Floor::Wall),
        "-" => Meaning::Floor(Floor::Gate),
        _ => Meaning::Block(mark, Cut::Whole),
    })
}

fn board(rows: &[(usize, &str)], page: &Page<'_>) -> Result<Board, ReadError> {
    let indent = |row: &str| row.len() - row.trim_start().len();
    let margin = rows
        .iter()
        .filter(|(_, row)| !row.is_empty())
        .map(|(_, row)| indent(row))
        .min()
        .unwrap_or(0);
    let cells: Vec<Vec<&str>> =
        rows.iter().map(|(_, row)| row.matches(|_| true).skip(margin).collect()).collect();
    let size = Size::new(cells.iter().map(Vec::len).max().unwrap_or(0), cells.len());
    let mark =
        |cell: Cell| cells[cell.row as usize].get(cell.column as usize).copied().unwrap_or("");
    let marks = Grid::from_fn(check_size(size).map_err(ReadError::new)?, mark);
    let start = Drawing::of_marks(&marks, rows.iter().map(|&(line, _)| line).collect(), &legend)?;
    let masters = (0..start.blocks.len()).filter(|&index| start.blocks[index].label() == "*");
    let [master] = masters.collect::<Vec<_>>()[..] else {
        return Err(ReadError::new(Fault::NoMaster));
    };
    let goal = Block::new("", size.cells().filter(|&cell| marks[cell] == "."));
    let is_its_shape = goal.shape() == start.blocks[master].shape();
    let aims = is_its_shape.then(|| Aims::one(master, goal.position()));
    tray::with_own_goal(start, aims.ok_or_else(|| ReadError::new(Fault::MasterGoal)), page)
}
