//! What the errors' messages are filled in with.

use std::fmt::Display;

use wiggleroom_core::text::printable;

/// A user's own text, or an error that the catalogue does not know.
pub(super) fn as_it_is(text: impl Display) -> String {
    printable(&text.to_string())
}
