//! The player's preferences.

use serde::{Deserialize, Serialize};
use wiggleroom_art::{Colouring, Palette, Style};

/// Everything that the player can set. The default is the calmest game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// Light or dark.
    pub theme: Theme,
    /// Blocks jump instead of gliding.
    pub reduced_motion: bool,
    /// Shows the distance to the goal.
    pub meter: bool,
    /// A tile slides as soon as the pointer touches it.
    pub hover_to_slide: bool,
    /// On tile boards an arrow key gives the gap's direction, not the tile's.
    pub keys_move_gap: bool,
    /// How tiles are coloured.
    pub colouring: Colouring,
    /// Leaves the numbers off picture tiles.
    pub hide_picture_numbers: bool,
    /// Shows milliseconds, tiles per second and averages.
    pub speed_figures: bool,
}

impl Settings {
    /// How boards look with these settings.
    pub fn style(self, palette: Palette) -> Style {
        let mut style = Style::new(palette);
        (style.colouring, style.picture_numbers) = (self.colouring, !self.hide_picture_numbers);
        style
    }
}

/// Light or dark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    /// Whichever the system uses.
    #[default]
    System,
    /// Dark on light.
    Light,
    /// Light on dark.
    Dark,
}
