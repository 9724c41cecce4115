//! The vehicles on a board of Rush Hour, and the car that must get out.

use crate::text::error::ReadError;
use crate::text::fault::Fault;
use crate::text::format::Format;
use crate::text::note::Note;
use crate::text::page::Page;
use crate::text::printable::excerpt;
use crate::text::scan::tables::Tables;
use crate::text::tray::aims::Aims;
use crate::text::tray::drawing::{self, Drawing, EMPTY, Meaning};
use crate::text::tray::{self, Style};
use crate::{Axis, Block, Board, Cell, Floor, Grid, Size};

pub(super) const USUAL: Size = Size::new(6, 6);
/// The names of the car to free. Where both are there, `A` is just the first of the other cars.
const CARS: [&str; 4] = ["X", "A", "a", "x"];

/// The marks that differ between collections.
#[derive(Clone, Copy)]
struct Marks {
    /// The letter for an empty cell, if one is.
    empty: Option<&'static str>,
    is_x_a_wall: bool,
}

impl Marks {
    fn of(grid: &Grid<&str>) -> Self {
        let has = |mark: &str| grid.values().contains(&mark);
        let has_capitals = grid.values().iter().any(|mark| mark.contains(char::is_uppercase));
        let exit_row = grid.values().chunks(grid.size().width).nth(exit_row(grid.size()) as usize);
        let is_in_lane =
            |mark| exit_row.unwrap_or_default().windows(2).any(|pair| pair == [mark, mark]);
        let has_blanks = ["", ".", "0", "_", "-"].into_iter().any(has);
        let empty = match (has("o"), has_blanks) {
            (true, _) => (has_capitals || !has_blanks).then_some("o"),
            (false, has_blanks) => (!has_blanks).then_some("O"),
        };
        Self { empty, is_x_a_wall: has_capitals || is_in_lane("a") || !is_in_lane("x") }
    }

    fn meaning(self, mark: &str) -> Option<Meaning<'_>> {
        match mark {
            "x" if self.is_x_a_wall => Some(Meaning::Floor(Floor::Wall)),
            _ if mark == "-" || Some(mark) == self.empty => Some(EMPTY),
            _ => drawing::letters(mark),
        }
    }
}

fn exit_row(size: Size) -> i32 {
    (size.height as i32 - 1) / 2
}

/// The vehicles where they stand.
pub(super) struct Lot {
    pub(super) start: Drawing,
    marks: Marks,
    pub(super) car: Option<usize>,
}

impl Lot {
    pub(super) fn new(tables: &Tables<'_>, page: &Page<'_>) -> Result<Self, ReadError> {
        let cells = tables.position.cells().count();
        let fold = Some(page.options.size.unwrap_or(Size::new(cells.isqrt(), cells.isqrt())));
        let grid = drawing::marks(&tables.position, fold)?;
        if grid.size().height == 1 {
            return Err(tables.position.error(Fault::Not36Cells(cells)));
        }
        let marks = Marks::of(&grid);
        let start = Drawing::new(&tables.position, fold, &|mark| marks.meaning(mark))?;
        let rank = |&index: &usize| {
            let block: &Block = &start.blocks[index];
            let name = CARS
                .iter()
                .position(|&car| car == block.label())
                .filter(|_| block.long_axis() == Some(Axis::Horizontal))?;
            Some((block.position().row != exit_row(grid.size()), name, index))
        };
        let car =
            (0..start.blocks.len()).filter_map(|index| rank(&index)).min().map(|(.., index)| index);
        // Under another name, the one vehicle that lies in the way out is the car.
        let leads_out = |&index: &usize| {
            let block: &Block = &start.blocks[index];
            block.long_axis() == Some(Axis::Horizontal)
                && block.position().row == exit_row(grid.size())
        };
        let car = match (0..start.blocks.len()).filter(leads_out).collect::<Vec<_>>()[..] {
            [only] if grid.size() == USUAL => Some(only),
            _ => car,
        };
        Ok(Self { start, marks, car })
    }

    pub(super) fn is_usual(&self) -> bool {
        let is_in_lane = |car: usize| self.start.blocks[car].position().row == exit_row(USUAL);
        self.start.floor.size() == USUAL && self.car.is_some_and(is_in_lane)
    }

    pub(super) fn board(
        self,
        tables: &Tables<'_>,
        page: &Page<'_>,
    ) -> Result<(Board, Option<Note>), ReadError> {
        let is_told = page.is_named(Format::RushHour) || page.rules.is_rush_hour;
        let odd_car = self.car.map(|car| &self.start.blocks[car]).filter(|car| {
            let is_in_lane = car.position().row == exit_row(self.start.floor.size());
            !(tables.has_goal_picture(page.options) || is_in_lane && CARS.contains(&car.label()))
        });
        let note = odd_car
            .map(|car| Note::CarToFree(excerpt(car.label(), 20), car.position()))
            .or((!is_told && !self.is_usual()).then_some(Note::TakenFor(Format::RushHour)));
        let Self { mut start, marks, car } = self;
        let vehicle = |block: &Block| {
            let error =
                || start.error(block.position(), Fault::NotAVehicle(excerpt(block.label(), 20)));
            block.long_axis().map(|axis| block.clone().along(axis)).ok_or_else(error)
        };
        start.blocks = start.blocks.iter().map(vehicle).collect::<Result<_, _>>()?;
        if tables.has_goal_picture(page.options) {
            let style = Style { legend: &|mark| marks.meaning(mark), is_by_shape: false };
            return Ok((tray::with_goal(start, tables, style, page)?, note));
        }
        let way_out = |car: usize| {
            let column = start.floor.size().width - start.blocks[car].size().width;
            Aims::one(car, Cell::new(column as i32, start.blocks[car].position().row))
        };
        let aims = car.map(way_out).ok_or_else(|| tables.position.error(Fault::NoCar));
        Ok((tray::with_own_goal(start, aims, page)?, note))
    }
}
