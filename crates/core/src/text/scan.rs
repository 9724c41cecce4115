//! What the forms have in common: a text is cut into [rows], and the rows become [tables](table),
//! either as [numbers] with something between them or as a [picture] with a mark for each cell.

pub(super) mod captions;
pub(super) mod cell;
pub(super) mod header;
pub(super) mod numbers;
pub(super) mod picture;
pub(super) mod remarks;
pub(super) mod rows;
pub(super) mod table;
pub(super) mod tables;
pub(super) mod tile_list;

use crate::Size;

/// The tray of Klotski, which needs no goal picture.
pub(super) const KLOTSKI: Size = Size::new(4, 5);
