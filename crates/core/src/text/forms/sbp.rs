//! An SBP file: `size`, then the pictures under `initial` and `target`, among settings for their
//! looks. A dot or a space is empty.

use crate::text::claim::{Claim, Fit, Guess};
use crate::text::error::ReadError;
use crate::text::fault::Fault;
use crate::text::note::Note;
use crate::text::page::Page;
use crate::text::printable::excerpt;
use crate::text::tray;
use crate::text::tray::aims::Aims;
use crate::text::tray::drawing::{Cut, Drawing, EMPTY, Meaning, check_size};
use crate::{Cell, Floor, Grid, Size};

/// The settings that change nothing about the puzzle.
const LOOKS: [&str; 7] = ["display", "size", "step", "color", "image", "label", "labeloffset"];
const HEADINGS: [&str; 3] = ["initial", "target", "end"];

pub(super) fn read(page: &Page<'_>) -> Option<Claim> {
    if !page.text.contains("initial") {
        return None;
    }
    let lines: Vec<&str> = page.text.lines().collect();
    let initial = lines.iter().position(|line| line.trim() == "initial")?;
    let size =
        lines.iter().find_map(|line| match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["size", width, height] => Some(Size::new(width.parse().ok()?, height.parse().ok()?)),
            _ => None,
        })?;
    // Numbers with spaces between them are a tile board under headings of the same names.
    let is_spaced = |line: &&str| {
        line.split_whitespace().count() == size.width && line.trim().len() > size.width
    };
    (!lines.get(initial + 1).is_some_and(is_spaced))
        .then(|| Fit::Sure.claim(board(&lines, initial, size, page)))?
}

fn legend(mark: &str) -> Option<Meaning<'_>> {
    Some(match mark {
        "" | " " | "." => EMPTY,
        "#" => Meaning::Floor(Floor::Wall),
        _ => Meaning::Block(mark, Cut::Whole),
    })
}

fn board(lines: &[&str], initial: usize, size: Size, page: &Page<'_>) -> Result<Guess, ReadError> {
    check_size(size).map_err(ReadError::new)?;
    let mut start = picture(lines, initial, size)?;
    let target = lines.iter().position(|line| line.trim() == "target");
    let aims = target.ok_or_else(|| ReadError::new(Fault::Missing("target"))).and_then(|target| {
        let goal = picture(lines, target, size)
            .and_then(|goal| start.overlay(goal))
            .map_err(ReadError::in_goal)?;
        let aims = Aims::by_mark(&start.blocks, &goal.blocks);
        aims.map_err(|(index, fault)| goal.error(goal.blocks[index].position(), fault).in_goal())
    });
    let is_drawn = |at: usize| {
        [Some(initial), target]
            .into_iter()
            .flatten()
            .any(|top| (top..=top + size.height).contains(&at))
    };
    let left_out = lines.iter().enumerate().filter_map(|(at, line)| {
        let key = line.split_whitespace().next().filter(|key| !key.starts_with([';', '#']))?;
        let is_known = is_drawn(at) || LOOKS.contains(&key) || HEADINGS.contains(&key);
        (!is_known).then(|| Note::LeftOut { line: at + 1, text: excerpt(line.trim(), 20) })
    });
    Ok(Guess::from(tray::with_own_goal(start, aims, page)?).noting(left_out.take(5)))
}

/// The rows under a heading, which begin where it does. Empty ones count.
fn picture(lines: &[&str], heading: usize, size: Size) -> Result<Drawing, ReadError> {
    let margin = lines[heading].len() - lines[heading].trim_start().len();
    let rows = lines[heading + 1..]
        .iter()
        .take(size.height)
        .take_while(|line| !HEADINGS.contains(&line.trim()));
    let rows: Vec<Vec<&str>> =
        rows.map(|row| row.trim_end().matches(|_| true).skip(margin).collect()).collect();
    if let Some(row) = rows.iter().position(|row| row.len() > size.width) {
        let fault = Fault::UnevenRows { width: size.width, row: row + 1, found: rows[row].len() };
        return Err(ReadError::at(heading + row + 2, fault));
    }
    let mark = |cell: Cell| rows.get(cell.row as usize)?.get(cell.column as usize).copied();
    let marks = Grid::from_fn(size, |cell| mark(cell).unwrap_or(""));
    Drawing::of_marks(&marks, (heading + 2..).take(rows.len()).collect(), &legend)
}
