//! Drexel's sliding bricks: `w,h,` and rows of numbers. `1` is wall, `0` empty and `2` the master,
//! which alone may enter the cells marked `-1` and must cover them all.

use crate::text::claim::{Claim, Fit};
use crate::text::error::ReadError;
use crate::text::fault::Fault;
use crate::text::format::Format;
use crate::text::page::Page;
use crate::text::scan::table::{Line, Table};
use crate::text::tray;
use crate::text::tray::aims::Aims;
use crate::text::tray::drawing::{self, Cut, Drawing, EMPTY, Meaning};
use crate::{Board, Cell, Floor, Size};

pub(super) fn read(page: &Page<'_>) -> Option<Claim> {
    let numbers = page.numbers()?;
    let mut table = numbers.table.clone();
    table.drop_blanks();
    let size = take_size(&mut table);
    let count = |wanted| table.cells().filter(|&(_, text)| text == wanted).count();
    let top = table.cells().take(size.map_or(table.lines.first()?.marks.len(), |size| size.width));
    let is_walled =
        top.map(|(_, text)| text).all(|text| ["1", "-1", "2"].contains(&text)) && count("1") >= 6;
    let has_goal = count("-1") > 0;
    if !page.is_named(Format::Drexel) && !(is_walled && (has_goal || size.is_some())) {
        return None;
    }
    let read = || {
        numbers.stranger.clone().map_or(Ok(()), Err)?;
        let start = Drawing::new(&table, size, &legend)?;
        match (size, start.floor.size()) {
            (Some(said), found)
                if said != found && said != Size::new(found.height, found.width) =>
            {
                Err(numbers.table.error(Fault::HeaderSize { said, found }))
            }
            _ => Ok(start),
        }
    };
    match read() {
        Ok(start) if page.is_named(Format::Drexel) || is_enclosed(&start) => {
            Fit::Sure.claim(board(start, page))
        }
        Err(error) if has_goal => Fit::Likely.fault(error),
        _ => None,
    }
}

/// Takes off the first two numbers, if they have a line to themselves or the rest has no rows.
fn take_size(table: &mut Table<'_>) -> Option<Size> {
    let (first, rest) = table.lines.split_first_mut()?;
    let sides = Line { marks: first.marks.get(..2)?.to_vec(), ..Line::default() }.integers()?;
    let size = Size::new(sides[0].try_into().ok()?, sides[1].try_into().ok()?);
    let is_alone = first.marks.len() == 2;
    (is_alone || rest.is_empty()).then(|| first.marks.drain(..2).count())?;
    table.lines.drain(..usize::from(is_alone));
    Some(size)
}

fn legend(mark: &str) -> Option<Meaning<'_>> {
    match mark {
        "0" => Some(EMPTY),
        "1" => Some(Meaning::Floor(Floor::Wall)),
        "-1" => Some(Meaning::Floor(Floor::Gate)),
        _ => drawing::letters(mark).and(Some(Meaning::Block(mark, Cut::Whole))),
    }
}

/// Whether the rim is all wall, but for the goal and the master.
fn is_enclosed(start: &Drawing) -> bool {
    let size = start.floor.size();
    let is_rim = |cell: &Cell| {
        [0, size.width as i32 - 1].contains(&cell.column)
            || [0, size.height as i32 - 1].contains(&cell.row)
    };
    let masters = start.blocks.iter().filter(|block| block.label() == "2");
    let master: Vec<Cell> = masters.take(1).flat_map(|block| block.cells()).collect();
    size.cells()
        .filter(is_rim)
        .all(|cell| start.floor[cell] != Floor::Open || master.contains(&cell))
}

fn board(start: Drawing, page: &Page<'_>) -> Result<Board, ReadError> {
    let masters = (0..start.blocks.len()).filter(|&index| start.blocks[index].label() == "2");
    let [index] = masters.collect::<Vec<_>>()[..] else {
        return Err(ReadError::new(Fault::NoMaster));
    };
    let master = &start.blocks[index];
    let goal: Vec<Cell> =
        start.floor.size().cells().filter(|&cell| start.floor[cell] == Floor::Gate).collect();
    let fits = |&place: &Cell| {
        goal.iter().all(|&cell| master.shape().binary_search(&(cell - place)).is_ok())
            && master
                .cells_at(place)
                .all(|cell| start.floor.get(cell).is_some_and(|&floor| floor != Floor::Wall))
    };
    // With no goal cell left to see, the master covers them all.
    let places: Vec<Cell> = match goal.first() {
        None => vec![master.position()],
        Some(&first) => {
            master.shape().iter().map(|&cell| first - cell).filter(fits).take(2).collect()
        }
    };
    let aims = match places[..] {
        [place] => Ok(Aims::one(index, place)),
        _ => Err(ReadError::new(Fault::MasterGoal)),
    };
    tray::with_own_goal(start, aims, page)
}
