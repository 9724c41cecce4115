//! Klotski's common code: a 4x5 board in up to nine hex digits, such as `1A9BF0C`.
//!
//! The first digit is the top left cell of the 2x2 block. The other 32 bits, in pairs, fill each
//! cell that is not yet covered: with nothing, a wide block, a tall block or a small one.

use std::collections::HashSet;

use crate::text::claim::{Claim, Fit};
use crate::text::error::ReadError;
use crate::text::fault::Fault;
use crate::text::format::Format;
use crate::text::numbered;
use crate::text::page::Page;
use crate::text::scan::KLOTSKI;
use crate::text::scan::table::Table;
use crate::text::scan::tables::Tables;
use crate::text::tray::drawing::Drawing;
use crate::text::tray::{self, LETTERS};
use crate::{Block, Board, Cell, Floor, Grid, Size};

const DIGITS: usize = 9;

/// A tile board with a slip in it, or a short word, is often a code by chance, and is never taken
/// for one unasked.
pub(super) fn read(page: &Page<'_>) -> Option<Claim> {
    let tables = page.pictures().ok()?;
    let Some(code) = find(&tables.position) else {
        let error = || tables.position.error(Fault::NotACode);
        return page.is_named(Format::Code).then(error).and_then(|error| Fit::Likely.fault(error));
    };
    if page.options.format.is_some() {
        return Fit::Sure.or(Fit::Likely, code.board(tables, page));
    }
    let blocks = code.blocks();
    let has_letters = code.digits.iter().any(|&digit| digit > 9);
    let different = code.digits.iter().collect::<HashSet<_>>().len();
    let is_crowded = blocks
        .as_ref()
        .is_ok_and(|blocks| blocks.iter().flat_map(Block::cells).count() + 3 >= KLOTSKI.area());
    let is_likely = has_letters && code.digits.len() >= 6
        || different < 8 && is_crowded
        || page.options.size == Some(KLOTSKI);
    if !is_crowded && !is_likely && blocks.is_err() {
        return None;
    }
    match numbered::read(tables, page.options) {
        Ok(_) if is_crowded => Fit::Possible.claim(Ok(code.board(tables, page).ok()?)),
        Ok(_) => None,
        Err(_) if is_likely => Fit::Sure.or(Fit::Possible, code.board(tables, page)),
        Err(error) => {
            let either = Fault::TilesOrCode(Box::new(error.fault().clone()));
            let either = ReadError::at(code.line, either);
            Fit::Possible.fault(if error.is_in_goal() { either.in_goal() } else { either })
        }
    }
}

/// Digits that may be a code.
struct Code {
    digits: Vec<u32>,
    line: usize,
}

fn find(table: &Table<'_>) -> Option<Code> {
    let [line] = &table.lines[..] else { return None };
    let is_packed = line.marks.windows(2).all(|pair| pair[1].column == pair[0].column + 1);
    let digits: Vec<u32> = line
        .written()
        .map(|text| text.parse::<char>().ok()?.to_digit(16))
        .collect::<Option<_>>()?;
    (is_packed && (1..=DIGITS).contains(&digits.len()))
        .then_some(Code { digits, line: line.number })
}

impl Code {
    fn board(&self, tables: &Tables<'_>, page: &Page<'_>) -> Result<Board, ReadError> {
        let blocks = self.blocks().map_err(|fault| ReadError::at(self.line, fault))?;
        let (floor, lines) = (Grid::filled(KLOTSKI, Floor::Open), vec![self.line; KLOTSKI.height]);
        tray::with_goal(Drawing { floor, blocks, lines }, tables, LETTERS, page)
    }

    fn blocks(&self) -> Result<Vec<Block>, Fault> {
        let mut pairs = self.digits[1..].iter().flat_map(|digit| [digit >> 2, digit & 3]);
        let mut free: HashSet<Cell> = KLOTSKI.cells().collect();
        let mut labels = Board::labels();
        let mut place = |free: &mut HashSet<Cell>, corner: Cell, size: Size| {
            let block = Block::new(
                &labels.next().unwrap_or_default().to_string(),
                size.cells().map(|cell| corner + cell),
            );
            let fits = block.cells().all(|cell| free.remove(&cell));
            if fits { Ok(block) } else { Err(Fault::CodeNoRoom { size, corner }) }
        };
        let mut blocks =
            vec![place(&mut free, KLOTSKI.cell_at(self.digits[0] as usize), Size::new(2, 2))?];
        for cell in KLOTSKI.cells() {
            let size = match free.contains(&cell).then(|| pairs.next()).flatten() {
                Some(1) => Size::new(2, 1),
                Some(2) => Size::new(1, 2),
                Some(3) => Size::new(1, 1),
                _ => continue,
            };
            blocks.push(place(&mut free, cell, size)?);
        }
        if pairs.any(|pair| pair != 0) { Err(Fault::CodeOverfull) } else { Ok(blocks) }
    }
}
