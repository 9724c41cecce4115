//! The readers, one to a form. Each is shown a [`Page`], and either says nothing or makes a
//! [`Claim`]. To add a form, give it a file here, a [`Format`] and a line in one of the lists.

mod anchors;
mod berkeley;
mod blocks;
mod cases;
mod chinese_names;
mod code;
mod count_and_gap;
mod drexel;
mod gnome;
mod klotski_json;
mod packed_tiles;
mod pattern_tiles;
pub(super) mod plain_tiles;
mod rush_hour;
mod sbp;
mod shape_codes;
mod tile_positions;
mod tiles;
mod toronto_arrows;
mod toronto_digits;
pub(super) mod written;

use super::claim::Claim;
use super::format::Format;
use super::page::Page;

pub(super) type Form = (Format, fn(&Page<'_>) -> Option<Claim>);

/// The forms that are told by their words, or are rows of numbers. Of equal claims the first wins.
pub(super) const OF_LINES: &[Form] = &[
    (Format::KlotskiJson, klotski_json::read),
    (Format::Sbp, sbp::read),
    (Format::TilePositions, tile_positions::read),
    (Format::RushHour, rush_hour::read_words),
    (Format::CountAndGap, count_and_gap::read),
    (Format::Cases, cases::read),
    (Format::PatternTiles, pattern_tiles::read_with_fixed_cells),
    (Format::Tiles, tiles::read),
    (Format::BerkeleyOld, berkeley::read_old),
    (Format::Berkeley, berkeley::read),
    (Format::Drexel, drexel::read),
    (Format::Gnome, gnome::read),
];

/// The forms that have a mark for each cell. If none of them reads the picture, its first row may
/// be a title, and they are asked again without it.
pub(super) const OF_PICTURES: &[Form] = &[
    (Format::Code, code::read),
    (Format::Tiles, packed_tiles::read),
    (Format::RushHour, rush_hour::read_grid),
    (Format::TorontoArrows, toronto_arrows::read),
    (Format::TorontoDigits, toronto_digits::read),
    (Format::ChineseNames, chinese_names::read),
    (Format::Anchors, anchors::read),
    (Format::ShapeCodes, shape_codes::read),
    (Format::PatternTiles, pattern_tiles::read),
    (Format::Blocks, blocks::read),
];

/// Whether the form's reader picks its lines itself, and tells of those that it leaves out.
pub(super) fn has_own_lines(format: Format) -> bool {
    use Format::{Gnome, KlotskiJson, PatternTiles, RushHour, Sbp, TilePositions};
    matches!(format, KlotskiJson | Sbp | TilePositions | Gnome | RushHour | PatternTiles)
}

/// Whether the form is a picture of free blocks, and so may be another of these as well.
pub(super) fn is_free_picture(format: Format) -> bool {
    use Format::{Blocks, ChineseNames, ShapeCodes, TorontoDigits};
    matches!(format, Blocks | TorontoDigits | ChineseNames | ShapeCodes)
}
