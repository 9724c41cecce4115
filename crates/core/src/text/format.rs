//! The forms that a puzzle may be written in, by name.

use std::fmt;

use crate::tiles::Goal;

/// A way to write a puzzle. It is displayed as what a sentence would call it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A tile board in any form.
    Tiles,
    /// Princeton's: the side, then the tiles.
    Princeton,
    /// The 42 school's: as Princeton's, with the spiral goal.
    School42,
    /// Korf's: an index, which may be left out, then the tiles, with the gap-first goal.
    Korf,
    /// A grid of lettered blocks.
    Blocks,
    /// Klotski's common code, such as `1A9BF0C`.
    Code,
    /// Tiles with several gaps, equal marks or fixed cells.
    PatternTiles,
    /// A count of cases, then that many tile boards.
    Cases,
    /// The number of tiles, the gap's index in the goal, then the rows.
    CountAndGap,
    /// The two sides, the cell of each tile, and the same for the goal.
    TilePositions,
    /// Rush Hour's grid, or its 36 characters.
    RushHour,
    /// Berkeley's trays: a block a line, as `top left bottom right`.
    Berkeley,
    /// The older edition of those: `height width top left`.
    BerkeleyOld,
    /// Toronto's Klotski, with `^` over `v` and `<>` for the dominoes.
    TorontoArrows,
    /// Toronto's Klotski, with `7` for every small block.
    TorontoDigits,
    /// A grid in which each mark names a shape.
    ShapeCodes,
    /// A Klotski in 20 digits, with the shape of each block in its top left cell.
    Anchors,
    /// Klotski in Chinese names, with 卒 or 兵 for every small block.
    ChineseNames,
    /// Drexel's sliding bricks: numbers, with `2` for the master and `-1` for its goal.
    Drexel,
    /// A level of GNOME Klotski.
    Gnome,
    /// JSON with a `shape` and a `position` for each block.
    KlotskiJson,
    /// An SBP file: `size`, `initial` and `target`.
    Sbp,
}

impl Format {
    /// All of them.
    pub const ALL: &[Self] = &[
        Self::Tiles,
        Self::Princeton,
        Self::School42,
        Self::Korf,
        Self::Blocks,
        Self::Code,
        Self::PatternTiles,
        Self::Cases,
        Self::CountAndGap,
        Self::TilePositions,
        Self::RushHour,
        Self::Berkeley,
        Self::BerkeleyOld,
        Self::TorontoArrows,
        Self::TorontoDigits,
        Self::ShapeCodes,
        Self::Anchors,
        Self::ChineseNames,
        Self::Drexel,
        Self::Gnome,
        Self::KlotskiJson,
        Self::Sbp,
    ];

    /// Its name, in small letters.
    pub fn name(self) -> &'static str {
        self.name_and_words().0
    }

    fn name_and_words(self) -> (&'static str, &'static str) {
        match self {
            Self::Tiles => ("tiles", "numbered tiles"),
            Self::Princeton => ("princeton", "a Princeton board"),
            Self::School42 => ("school42", "a 42 school board"),
            Self::Korf => ("korf", "one of Korf's lists"),
            Self::Blocks => ("blocks", "free blocks"),
            Self::Code => ("code", "a Klotski common code"),
            Self::PatternTiles => {
                ("pattern-tiles", "tiles with equal marks, several gaps or fixed cells")
            }
            Self::Cases => ("cases", "a list of cases"),
            Self::CountAndGap => ("count-and-gap", "a count, a gap and tiles"),
            Self::TilePositions => ("tile-positions", "a list of tile positions"),
            Self::RushHour => ("rush-hour", "Rush Hour"),
            Self::Berkeley => ("berkeley", "a Berkeley tray"),
            Self::BerkeleyOld => ("berkeley-old", "a Berkeley tray of the older edition"),
            Self::TorontoArrows => ("toronto-arrows", "Toronto's arrows"),
            Self::TorontoDigits => ("toronto-digits", "Toronto's digits"),
            Self::ShapeCodes => ("shape-codes", "shape codes"),
            Self::Anchors => ("anchors", "anchor digits"),
            Self::ChineseNames => ("chinese-names", "Chinese names"),
            Self::Drexel => ("drexel", "a Drexel board"),
            Self::Gnome => ("gnome", "a GNOME Klotski level"),
            Self::KlotskiJson => ("klotski-json", "Klotski in JSON"),
            Self::Sbp => ("sbp", "an SBP file"),
        }
    }

    /// The format with this name, in either case. `42` is `school42`.
    pub fn from_name(name: &str) -> Option<Self> {
        let name = if name == "42" { "school42" } else { name };
        Self::ALL.iter().copied().find(|format| format.name().eq_ignore_ascii_case(name))
    }

    /// Whether a text that is said to be in this format may be read in that form.
    pub(super) fn admits(self, form: Self) -> bool {
        match self {
            Self::Tiles => form.is_of_tiles(),
            Self::Princeton | Self::School42 | Self::Korf => {
                matches!(form, Self::Tiles | Self::Cases)
            }
            Self::Blocks => matches!(form, Self::Blocks | Self::Code),
            Self::PatternTiles => matches!(form, Self::PatternTiles | Self::Tiles),
            _ => form == self,
        }
    }

    pub(super) fn is_of_tiles(self) -> bool {
        matches!(
            self,
            Self::Tiles
                | Self::Princeton
                | Self::School42
                | Self::Korf
                | Self::PatternTiles
                | Self::Cases
                | Self::CountAndGap
                | Self::TilePositions
        )
    }

    /// The goal that boards in this format mean. It holds only when the format is named: a 42
    /// school file looks just like Princeton's with a comment, and so does Korf's fourth line.
    pub(super) fn goal(self) -> Goal {
        match self {
            Self::School42 => Goal::Spiral,
            Self::Korf => Goal::GapFirst,
            _ => Goal::Standard,
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name_and_words().1)
    }
}
