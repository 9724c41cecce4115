//! The choices that change how a board looks.

use serde::{Deserialize, Serialize};

use crate::Palette;

/// How tiles are coloured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Colouring {
    /// One colour, and another for tiles that are in place.
    #[default]
    Plain,
    /// By the row that a tile belongs in.
    Rows,
    /// By fringe: the top row and left column, then those of what remains, and so on.
    Fringe,
}

/// What a board seems to be made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Look {
    /// Bright blocks, and a magenta one with a face.
    #[default]
    Bright,
    /// Wood, with the generals of Huarong Dao.
    Wood,
}

impl Look {
    /// The colours of the page and the tray that go with it.
    pub fn palette(self, is_dark: bool) -> Palette {
        match (self, is_dark) {
            (Self::Bright, false) => Palette::LIGHT,
            (Self::Bright, true) => Palette::DARK,
            (Self::Wood, false) => Palette::LIGHT_WOOD,
            (Self::Wood, true) => Palette::DARK_WOOD,
        }
    }
}

/// The choices that change how a board looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Style {
    /// Light or dark.
    pub palette: Palette,
    /// What it is made of.
    pub look: Look,
    /// Whether all tiles look the same, with no number, colour or picture, for blindfold play.
    pub face_down: bool,
    /// How tiles are coloured.
    pub colouring: Colouring,
    /// Whether tiles show parts of a picture.
    pub picture: bool,
    /// Whether tiles with a picture show their numbers too.
    pub picture_numbers: bool,
    /// Whether every block shows its letter, as a written solution needs.
    pub letters: bool,
    /// Whether a block puzzle's goal is drawn. A draft in the editor may have none yet.
    pub goal: bool,
}

impl Style {
    /// Plain tiles, with no picture and no letters.
    pub fn new(palette: Palette) -> Self {
        let colouring = Colouring::Plain;
        Self {
            palette,
            look: Look::Bright,
            face_down: false,
            colouring,
            picture: false,
            picture_numbers: true,
            letters: false,
            goal: true,
        }
    }
}
