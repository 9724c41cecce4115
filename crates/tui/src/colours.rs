//! Fitting the palette to the terminal. Frames are drawn in full colour, and reduced afterwards.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use wiggleroom_art::{Colour, Palette};
use wiggleroom_play::{Settings, Theme};

/// How many colours the terminal shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Depth {
    None,
    Sixteen,
    Indexed,
    Full,
}

/// What is known of the terminal's colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colours {
    pub(crate) depth: Depth,
    pub(crate) is_light: bool,
}

pub(crate) fn rgb(Colour([red, green, blue, _]): Colour) -> Color {
    Color::Rgb(red, green, blue)
}

impl Colours {
    pub(crate) fn of_terminal() -> Self {
        Self::from_variables(|name| std::env::var(name).unwrap_or_default())
    }

    pub(crate) fn from_variables(variable: impl Fn(&str) -> String) -> Self {
        let term = variable("TERM");
        let depth = if !variable("NO_COLOR").is_empty() || term == "dumb" || term.starts_with("vt")
        {
            Depth::None
        } else if ["truecolor", "24bit"].contains(&variable("COLORTERM").as_str())
            || term.ends_with("direct")
            || cfg!(windows)
        {
            Depth::Full
        } else if term.contains("256") {
            Depth::Indexed
        } else {
            Depth::Sixteen
        };
        let is_light = matches!(variable("COLORFGBG").rsplit(';').next(), Some("7" | "15"));
        Self { depth, is_light }
    }

    pub(crate) fn palette(self, settings: Settings) -> Palette {
        let is_light =
            settings.theme == Theme::Light || settings.theme == Theme::System && self.is_light;
        let has_few = self.depth < Depth::Indexed;
        let mut palette = settings.look().palette(has_few || !is_light);
        // With so few colours, the rim must be bright not to be taken for the page.
        if has_few {
            palette.rim = Colour::hex(0x989898);
        }
        palette
    }

    pub(crate) fn reduce(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            let (front, back) = (channels(cell.fg), channels(cell.bg));
            match self.depth {
                Depth::Full => return,
                Depth::Indexed => (cell.fg, cell.bg) = (one_of_256(front), one_of_256(back)),
                Depth::Sixteen => (cell.fg, cell.bg) = (one_of_16(front), one_of_16(back)),
                Depth::None => without_colour(cell, is_bright(front), is_bright(back)),
            }
        }
    }
}

fn channels(colour: Color) -> [u8; 3] {
    if let Color::Rgb(red, green, blue) = colour { [red, green, blue] } else { [0; 3] }
}

fn is_bright(colour: [u8; 3]) -> bool {
    colour.iter().any(|&channel| channel >= 0x88)
}

/// What is bright becomes the terminal's ink, and the rest its paper.
fn without_colour(cell: &mut Cell, front: bool, back: bool) {
    (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
    match (cell.symbol() == "▀", front, back) {
        (true, true, false) => {}
        (true, false, true) => _ = cell.set_char('▄'),
        (is_pixels, _, _) => {
            if is_pixels {
                cell.set_char(' ');
            }
            cell.modifier.set(Modifier::REVERSED, back);
        }
    }
}

/// The nearer of the best colour in the 6×6×6 cube and the best of the 24 greys.
fn one_of_256(colour: [u8; 3]) -> Color {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let error = |other: [u8; 3]| -> u32 {
        colour.iter().zip(other).map(|(own, other)| u32::from(own.abs_diff(other)).pow(2)).sum()
    };
    let nearest = |channel: u8| (0..6).min_by_key(|&level| LEVELS[level].abs_diff(channel));
    let cube = colour.map(|channel| nearest(channel).unwrap_or(0));
    let mean = colour.map(u16::from).iter().sum::<u16>() / 3;
    let grey = (mean.saturating_sub(3) / 10).min(23) as u8;
    Color::Indexed(if error([8 + 10 * grey; 3]) < error(cube.map(|level| LEVELS[level])) {
        232 + grey
    } else {
        (16 + 36 * cube[0] + 6 * cube[1] + cube[2]) as u8
    })
}

/// By hue, not by distance: the nearest of sixteen colours to any soft one is grey.
fn one_of_16(colour: [u8; 3]) -> Color {
    let [red, green, blue] = colour;
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    if most - least < 48 || most < 0x60 {
        return match most {
            0..0x60 => Color::Black,
            0x60..0xa0 => Color::DarkGray,
            0xa0..0xe8 => Color::Gray,
            _ => Color::White,
        };
    }
    let [red, green, blue] = colour.map(|channel| channel - least >= (most - least) / 2);
    let hue = u8::from(red) + 2 * u8::from(green) + 4 * u8::from(blue);
    let (dim, bright) = match hue {
        1 => (Color::Red, Color::LightRed),
        2 => (Color::Green, Color::LightGreen),
        3 => (Color::Yellow, Color::LightYellow),
        4 => (Color::LightBlue, Color::LightBlue),
        5 => (Color::Magenta, Color::LightMagenta),
        _ => (Color::Cyan, Color::LightCyan),
    };
    if most > 0xe8 { bright } else { dim }
}
