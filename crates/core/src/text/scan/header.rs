//! A size above or before a tile board's numbers: `3`, `3x2` or `3 2`.

use super::cell::number;
use super::table::{Line, Table};
use crate::Size;
use crate::text::error::ReadError;
use crate::text::fault::Fault;

pub(crate) struct Header {
    line: usize,
    size: Size,
    /// It is two bare numbers, which people write in either order.
    may_be_turned: bool,
}

impl Header {
    /// Takes the header off a table that has one.
    pub(crate) fn take(table: &mut Table<'_>) -> Option<Self> {
        let (first, rest) = table.lines.split_first_mut()?;
        let line = first.number;
        let start = first.marks.iter().position(|mark| !mark.is_blank())?;
        let header = match first.marks[start].text.parse() {
            Ok(size) => Self { line, size, may_be_turned: false },
            Err(_) => Self::from_bare_numbers(first, rest)?,
        };
        first.marks.drain(..=start + usize::from(header.may_be_turned));
        if first.written().next().is_none() {
            table.lines.remove(0);
        }
        Some(header)
    }

    /// One or two numbers are no row of the board if they stand again below or are too high, and
    /// either the next row is longer or they give the right count.
    fn from_bare_numbers(first: &Line<'_>, rest: &[Line<'_>]) -> Option<Self> {
        let sides: Vec<usize> = first.written().take(3).map(number).collect::<Option<_>>()?;
        let size = match sides[..] {
            [side] => Size::new(side, side),
            [one, other] => Size::new(one, other),
            _ => return None,
        };
        let below = || rest.iter().flat_map(Line::written);
        let count = below().count();
        let is_no_tile = |&side: &usize| {
            side > count + 2 || side > 1 && below().any(|text| number(text) == Some(side))
        };
        let fits = rest.first()?.marks.len() > sides.len() || count == size.area();
        (sides.iter().all(is_no_tile) && fits).then_some(Self {
            line: first.number,
            size,
            may_be_turned: sides.len() == 2,
        })
    }

    /// The size of the table below, which must agree with the header.
    pub(crate) fn size_of(
        &self,
        table: &Table<'_>,
        given: Option<Size>,
    ) -> Result<Size, ReadError> {
        let (said, turned) = (self.size, Size::new(self.size.height, self.size.width));
        let count = table.cells().count();
        let fault = if !table.is_flat() {
            match table.size()? {
                found if found == said || found == turned => return Ok(found),
                found => Fault::HeaderSize { said, found },
            }
        } else if said.area() != count {
            Fault::HeaderCount { said, count }
        } else if self.may_be_turned && given.is_some_and(|given| given == said || given == turned)
        {
            return Ok(given.unwrap_or(said));
        } else if self.may_be_turned && said != turned {
            Fault::HeaderEitherWay(said)
        } else {
            return Ok(said);
        };
        Err(ReadError::at(self.line, fault))
    }
}
