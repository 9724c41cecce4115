//! The number of tiles, then the gap's index in the goal or -1 for last, then the rows.

use crate::text::claim::{Claim, Fit};
use crate::text::error::ReadError;
use crate::text::fault::Fault;
use crate::text::numbered;
use crate::text::page::Page;
use crate::text::scan::table::Line;
use crate::text::scan::tables::Tables;
use crate::tiles::Goal;

pub(super) fn read(page: &Page<'_>) -> Option<Claim> {
    let numbers = page.numbers()?;
    let [count, gap, rows @ ..] = &numbers.table.lines[..] else { return None };
    let (tiles, index) = (usize::try_from(count.lone_integer()?).ok()?, gap.lone_integer()?);
    let table = numbers.table.with(rows);
    let is_a_column = rows.iter().all(|row| row.written().count() == 1);
    let cells = rows.iter().flat_map(Line::written).count();
    if tiles < 3 || cells != tiles + 1 {
        let error = table.error(Fault::TileCount { said: tiles, cells });
        return (!is_a_column && tiles >= 3)
            .then_some(error)
            .and_then(|error| Fit::Likely.fault(error));
    }
    let read = || {
        numbers.stranger.clone().map_or(Ok(()), Err)?;
        let place = if index == -1 { Some(tiles) } else { usize::try_from(index).ok() };
        let off_the_board = || ReadError::at(gap.number, Fault::NotACell(index.to_string()));
        let mut goal: Vec<usize> = (1..=tiles).collect();
        goal.insert(place.filter(|&place| place <= tiles).ok_or_else(off_the_board)?, 0);
        let goal = numbers.named_goal.clone().unwrap_or(Goal::Position(goal));
        numbered::read(&Tables::new(table, None, Some(goal)), page.options)
    };
    Fit::Sure.or(if is_a_column { Fit::Faint } else { Fit::Sure }, read())
}
