//! What the errors' messages are filled in with.

use std::fmt::Display;

use wiggleroom_core::text::printable;
use wiggleroom_core::{Cell, Size};

use crate::say;

pub(super) fn size(size: Size) -> String {
    format!("{}×{}", size.width, size.height)
}

pub(super) fn cell(cell: Cell) -> String {
    say!("error-cell", row = i64::from(cell.row) + 1, column = i64::from(cell.column) + 1)
}

/// A user's own text, or an error that the catalogue does not know.
pub(super) fn as_it_is(text: impl Display) -> String {
    printable(&text.to_string())
}
