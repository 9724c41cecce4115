//! The palette of each look, in light and dark.

use crate::Colour;

/// The colours of the page and the tray.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Palette {
    /// Behind everything.
    pub page: Colour,
    /// Menus, dialogs and cards.
    pub card: Colour,
    /// Text.
    pub ink: Colour,
    /// Text that matters less.
    pub faint_ink: Colour,
    /// Text and marks in the big block's colour, readable on the page.
    pub accent: Colour,
    /// What fills the main button, under white text.
    pub primary: Colour,
    /// Blocks that the goal names.
    pub goal: Colour,
    /// The lines that mark the goal on the floor.
    pub(crate) marking: Colour,
    /// The tray's rim, and walls.
    pub rim: Colour,
    /// The tray's floor.
    pub floor: Colour,
    /// What things cast.
    pub shadow: Colour,
}

impl Palette {
    /// Dark on light.
    pub const LIGHT: Self = Self {
        page: Colour::hex(0xf6f2ec),
        card: Colour::hex(0xfffdfa),
        ink: Colour::hex(0x2a2438),
        faint_ink: Colour::hex(0x6f687c),
        accent: Colour::hex(0xc4187a),
        primary: Colour::hex(0xc4187a),
        goal: Self::MAGENTA,
        marking: Colour::hex(0xe964b1),
        rim: Colour::hex(0x585074),
        floor: Colour::hex(0x2f2a42),
        shadow: Colour([42, 28, 60, 70]),
    };

    /// Light on dark.
    pub const DARK: Self = Self {
        page: Colour::hex(0x1b1924),
        card: Colour::hex(0x282535),
        ink: Colour::hex(0xf1edf6),
        faint_ink: Colour::hex(0xa59eb6),
        accent: Colour::hex(0xff6db9),
        primary: Colour::hex(0xc4187a),
        goal: Self::MAGENTA,
        marking: Colour::hex(0xe964b1),
        rim: Colour::hex(0x48425f),
        floor: Colour::hex(0x110f18),
        shadow: Colour([0, 0, 0, 130]),
    };

    /// Walnut on rice paper.
    pub const LIGHT_WOOD: Self = Self {
        page: Colour::hex(0xf5ecdc),
        card: Colour::hex(0xfffaf0),
        ink: Colour::hex(0x33231a),
        faint_ink: Colour::hex(0x756352),
        accent: Colour::hex(0xb32d1b),
        primary: Colour::hex(0xb32d1b),
        goal: Self::CINNABAR,
        marking: Colour::hex(0xe3b566),
        rim: Colour::hex(0x8a5130),
        floor: Colour::hex(0x3b2416),
        shadow: Colour([62, 32, 10, 90]),
    };

    /// Walnut by lamplight.
    pub const DARK_WOOD: Self = Self {
        page: Colour::hex(0x1c1612),
        card: Colour::hex(0x2c231d),
        ink: Colour::hex(0xf5ebdc),
        faint_ink: Colour::hex(0xb3a18d),
        accent: Colour::hex(0xff8566),
        primary: Colour::hex(0xbe3520),
        goal: Self::CINNABAR,
        marking: Colour::hex(0xe3b566),
        rim: Colour::hex(0x77452a),
        floor: Colour::hex(0x2d1b11),
        shadow: Colour([0, 0, 0, 150]),
    };

    /// The lacquer of wooden blocks that the goal names.
    pub const CINNABAR: Colour = Colour::hex(0xc62e1d);
    /// What is written on lacquer, and inlaid in wood.
    pub const GOLD: Colour = Colour::hex(0xf6d488);
    /// Bright blocks that the goal names.
    pub const MAGENTA: Colour = Colour::hex(0xe0218f);
    /// Blocks of one cell, and stars.
    pub const AMBER: Colour = Colour::hex(0xf2b559);
    /// Upright blocks.
    pub const TEAL: Colour = Colour::hex(0x4fb3b0);
    /// Lying blocks.
    pub(crate) const INDIGO: Colour = Colour::hex(0x8590e0);
    /// Square blocks.
    pub const CORAL: Colour = Colour::hex(0xee8f73);
    /// Blocks that are not rectangles.
    pub(crate) const SAGE: Colour = Colour::hex(0x9cc585);
    /// Tiles.
    pub const IVORY: Colour = Colour::hex(0xf7efe1);

    /// One of `count` colours that run evenly from pink through amber and teal to indigo.
    pub fn ramp(index: usize, count: usize) -> Colour {
        const STOPS: [Colour; 6] = [
            Colour::hex(0xf285bd),
            Palette::CORAL,
            Palette::AMBER,
            Palette::SAGE,
            Palette::TEAL,
            Palette::INDIGO,
        ];
        let place = index as f32 * 5.0 / count.saturating_sub(1).max(1) as f32;
        let stop = (place as usize).min(4);
        STOPS[stop].mix(STOPS[stop + 1], (place - stop as f32).min(1.0))
    }
}
