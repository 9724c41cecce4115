//! How large a board is drawn, and where.

use ratatui::layout::{Position, Rect};
use wiggleroom_core::{Board, Cell, Kind, Size};

use crate::page::centred;

/// Across and down, from the first cell's top left corner.
pub(super) type Pixel = [i32; 2];

/// The most rows of characters that a cell gets, however large the terminal is.
const MOST_ROWS: u16 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fit {
    size: Size,
    /// The characters that one cell takes, with the gutter at its right and below it.
    columns: u16,
    rows: u16,
    /// The thickness of the rim, in pixels.
    rim: u16,
    /// The top left character of the whole picture.
    corner: Position,
}

impl Fit {
    /// The largest picture of a board that an area holds, in the middle of it.
    pub(crate) fn within(board: &Board, area: Rect) -> Option<Self> {
        let size = board.size();
        let digits = match board.kind() {
            Kind::Tiles => board.blocks().len().to_string().len() as u16,
            _ => 1,
        };
        let roomy = (2..=MOST_ROWS).rev().map(|rows| ((2 * rows).max(digits + 3), rows));
        let tight = [4, 3].map(|columns| (columns, 1));
        let fits = roomy.chain(tight).flat_map(|(columns, rows)| {
            let rims = if rows >= 5 { &[2, 1][..] } else { &[1] };
            rims.iter().map(move |&rim| Self { size, columns, rows, rim, corner: Position::ORIGIN })
        });
        fits.into_iter().find_map(|fit| {
            let wanted = fit.area();
            let place = centred(area, wanted.width, wanted.height);
            (place.as_size() == wanted.as_size()).then(|| fit.moved_to(place.x, place.y))
        })
    }

    pub(crate) fn moved_to(self, x: u16, y: u16) -> Self {
        Self { corner: Position::new(x, y), ..self }
    }

    /// The whole picture, with its rim.
    pub(crate) fn area(self) -> Rect {
        let ([width, height], margin) = (self.extent(), self.margin());
        let side = |pixels: i32| u16::try_from(pixels).unwrap_or(u16::MAX);
        let (width, height) = (width + 2 * margin[0], (height + 1) / 2 + margin[1]);
        Rect::new(self.corner.x, self.corner.y, side(width), side(height))
    }

    /// Where a character's middle lies, in cells from the board's top left corner.
    pub(crate) fn point_at(self, position: Position) -> [f32; 2] {
        let (margin, pitch) = (self.margin(), self.pitch());
        let x = i32::from(position.x) - i32::from(self.corner.x) - margin[0];
        let y = 2 * (i32::from(position.y) - i32::from(self.corner.y)) - margin[1];
        [(x as f32 + 0.5) / pitch[0] as f32, (y as f32 + 1.0) / pitch[1] as f32]
    }

    pub(crate) fn cell_at(self, position: Position) -> Cell {
        let [x, y] = self.point_at(position);
        Cell::new(x.floor() as i32, y.floor() as i32)
    }

    /// The pixels from one cell to the next.
    pub(super) fn pitch(self) -> Pixel {
        [self.columns.into(), (2 * self.rows).into()]
    }

    /// The pixels between two blocks. Cells of one row have none to spare.
    pub(crate) fn gutter(self) -> i32 {
        i32::from(self.rows > 1)
    }

    pub(super) fn rim(self) -> i32 {
        self.rim.into()
    }

    /// A cell's top left pixel. That of the first cell is 0, 0.
    pub(super) fn pixel_of(self, cell: Cell) -> Pixel {
        [cell.column * self.pitch()[0], cell.row * self.pitch()[1]]
    }

    /// The pixels that a rectangle of cells covers, without the last gutter.
    pub(super) fn span(self, size: Size) -> Pixel {
        let end = Cell::new(size.width as i32, size.height as i32);
        self.pixel_of(end).map(|pixels| pixels - self.gutter())
    }

    pub(super) fn extent(self) -> Pixel {
        self.span(self.size)
    }

    /// The pixels left of the first cell, and above it. A cell begins at the top of a character.
    pub(super) fn margin(self) -> Pixel {
        [self.rim() + self.gutter(), 2 * self.rim()]
    }
}
