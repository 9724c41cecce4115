//! A puzzle and its moves on paper, as a PDF file. The words are the caller's.
//!
//! | in `paper/` | what it does |
//! |---|---|
//! | `handout.rs` | what is to be printed |
//! | `layout.rs` | puts that on pages |
//! | `diagram.rs` | a board in light tints and dark lines, which any printer can print |
//! | `document.rs` | text and shapes as PDF |
//! | `glyphs.rs` | the outline of each letter |

mod diagram;
mod document;
mod glyphs;
mod handout;
mod layout;

pub use handout::{Captions, Handout, Instruction, Section};
use wiggleroom_core::Board;

use crate::Style;

/// The most moves that are printed for a board. The more blocks, the more each picture takes.
pub fn most_moves(board: &Board) -> usize {
    (10_000_000 / board.blocks().len().max(1)).min(20_000)
}

/// The file, which is all ASCII. Letters that our typeface lacks are sought in these pairs of a
/// regular and a bold font, and then among the system's.
pub fn pdf(handout: &Handout<'_>, style: Style, fonts: &[[&[u8]; 2]]) -> String {
    let mut document = document::Document::new(glyphs::Glyphs::new(fonts));
    layout::lay_out(&mut document, handout, style);
    document.finish(&handout.title)
}
