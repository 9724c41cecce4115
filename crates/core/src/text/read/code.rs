//! Klotski's common code: a 4x5 board in up to nine hex digits, such as `1A9BF0C`.
//!
//! The first digit is the top left cell of the 2x2 block. The other 32 bits, in pairs, fill each
//! cell that is not yet covered: with nothing, a wide block, a tall block or a small one.

use std::collections::HashSet;

use super::blocks::{self, Picture};
use super::guess::Guess;
use super::picture::KLOTSKI;
use super::table::{Table, Tables};
use crate::text::doubt::Doubt;
use crate::text::error::ReadError;
use crate::text::fault::Fault;
use crate::text::options::ReadOptions;
use crate::{Block, Board, Cell, Floor, Grid, Size};

const DIGITS: usize = 9;

/// Digits that may be a code.
pub(super) struct Code {
    digits: Vec<u32>,
    line: usize,
}

pub(super) fn find(table: &Table<'_>) -> Option<Code> {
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
    pub(super) fn read(
        &self,
        tables: &Tables<'_>,
        options: &ReadOptions,
    ) -> Result<Guess, ReadError> {
        let blocks = self.blocks().map_err(|fault| ReadError::at(self.line, fault))?;
        let picture = Picture {
            floor: Grid::filled(KLOTSKI, Floor::Open),
            blocks,
            lines: vec![self.line; KLOTSKI.height],
        };
        blocks::with_goal(picture, tables, options).map(Guess::from)
    }

    /// Chooses between the code and a tile board in the same digits. A tile board with a slip in
    /// it, or a short word, is often a code by chance, and is never taken for one unasked.
    pub(super) fn or_tiles(
        &self,
        tiles: Result<Guess, ReadError>,
        tables: &Tables<'_>,
        options: &ReadOptions,
    ) -> Result<Guess, ReadError> {
        let blocks = self.blocks();
        let has_letters = self.digits.iter().any(|&digit| digit > 9);
        let different = self.digits.iter().collect::<HashSet<_>>().len();
        let is_crowded = |blocks: &Vec<Block>| {
            blocks.iter().flat_map(Block::cells).count() + 3 >= KLOTSKI.area()
        };
        let is_likely = has_letters && self.digits.len() >= 6
            || different < 8 && blocks.as_ref().is_ok_and(is_crowded);
        match tiles {
            Ok(tiles) => Ok(Guess {
                doubt: blocks.ok().filter(is_crowded).map(|_| Doubt::CommonCode),
                ..tiles
            }),
            Err(_) if is_likely || options.size == Some(KLOTSKI) => self.read(tables, options),
            Err(error) if blocks.is_err() => Err(error),
            Err(error) => {
                let either = Fault::TilesOrCode(Box::new(error.fault().clone()));
                let either = ReadError::at(self.line, either);
                Err(if error.is_in_goal() { either.in_goal() } else { either })
            }
        }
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
