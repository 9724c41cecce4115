//! The player's preferences.

use serde::{Deserialize, Serialize};
use wiggleroom_art::{Colouring, Look, Palette, Style};

use crate::messages::Language;

/// Everything that the player can set. The default is the calmest game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// Light or dark.
    pub theme: Theme,
    /// What the board is made of, if the player has chosen that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub look: Option<Look>,
    /// The language, if the player has chosen one.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "Language::if_known")]
    pub language: Option<Language>,
    /// Makes no sound.
    pub muted: bool,
    /// Blocks jump instead of gliding.
    pub reduced_motion: bool,
    /// Shows the distance to the goal.
    pub meter: bool,
    /// Hints on tile boards follow a shortest way, and not the method.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub shortest_hints: bool,
    /// Reviews and stars on tile boards go by a shortest way, and not by the method.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub judge_by_shortest: bool,
    /// A tile slides as soon as the pointer touches it.
    pub hover_to_slide: bool,
    /// On tile boards an arrow key gives the gap's direction, not the tile's.
    pub keys_move_gap: bool,
    /// How tiles are coloured.
    pub colouring: Colouring,
    /// Leaves the numbers off picture tiles.
    pub hide_picture_numbers: bool,
    /// Speed solving is on: deals are timed to the millisecond, and one given up is a DNF.
    pub speed_figures: bool,
}

impl Settings {
    /// These settings, with the other's choice wherever these are still the default.
    pub(crate) fn merged(self, other: Self) -> Self {
        let usual = Self::default();
        let colouring = if self.colouring == usual.colouring { other } else { self }.colouring;
        Self {
            theme: if self.theme == usual.theme { other.theme } else { self.theme },
            colouring,
            look: self.look.or(other.look),
            language: self.language.or(other.language),
            muted: self.muted || other.muted,
            reduced_motion: self.reduced_motion || other.reduced_motion,
            meter: self.meter || other.meter,
            shortest_hints: self.shortest_hints || other.shortest_hints,
            judge_by_shortest: self.judge_by_shortest || other.judge_by_shortest,
            hover_to_slide: self.hover_to_slide || other.hover_to_slide,
            keys_move_gap: self.keys_move_gap || other.keys_move_gap,
            hide_picture_numbers: self.hide_picture_numbers || other.hide_picture_numbers,
            speed_figures: self.speed_figures || other.speed_figures,
        }
    }

    /// The language that was chosen, or else the system's.
    pub fn language(self) -> Language {
        self.language.unwrap_or_else(Language::usual)
    }

    /// The look that was chosen, or else the one that goes with the language.
    pub fn look(self) -> Look {
        self.look.unwrap_or_else(|| self.language().look())
    }

    /// How boards look with these settings.
    pub fn style(self, palette: Palette) -> Style {
        let mut style = Style::new(palette);
        (style.colouring, style.picture_numbers) = (self.colouring, !self.hide_picture_numbers);
        style.look = self.look();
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

/// One thing that can be on: a switch, or one of a few choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// This theme.
    Theme(Theme),
    /// This look.
    Look(Look),
    /// This language.
    Language(Language),
    /// The opposite of [`Settings::muted`].
    Sound,
    /// This colouring.
    Colouring(Colouring),
    /// [`Settings::reduced_motion`].
    ReducedMotion,
    /// [`Settings::meter`].
    Meter,
    /// [`Settings::shortest_hints`].
    ShortestHints,
    /// The opposite of [`Settings::judge_by_shortest`].
    JudgeByMethod,
    /// [`Settings::hover_to_slide`].
    HoverToSlide,
    /// [`Settings::keys_move_gap`].
    KeysMoveGap,
    /// [`Settings::hide_picture_numbers`].
    HidePictureNumbers,
    /// [`Settings::speed_figures`].
    SpeedFigures,
}

impl Setting {
    /// The settings with this one on, or off. A choice goes off only when another is chosen.
    pub(crate) fn set(self, mut settings: Settings, is_on: bool) -> Settings {
        match self {
            Self::Theme(theme) => settings.theme = theme,
            Self::Look(look) => settings.look = Some(look),
            Self::Language(language) => settings.language = Some(language),
            Self::Sound => settings.muted = !is_on,
            Self::Colouring(colouring) => settings.colouring = colouring,
            Self::ReducedMotion => settings.reduced_motion = is_on,
            Self::Meter => settings.meter = is_on,
            Self::ShortestHints => settings.shortest_hints = is_on,
            Self::JudgeByMethod => settings.judge_by_shortest = !is_on,
            Self::HoverToSlide => settings.hover_to_slide = is_on,
            Self::KeysMoveGap => settings.keys_move_gap = is_on,
            Self::HidePictureNumbers => settings.hide_picture_numbers = is_on,
            Self::SpeedFigures => settings.speed_figures = is_on,
        }
        settings
    }

    /// Whether it is on.
    pub(crate) fn is_on(self, settings: Settings) -> bool {
        let (look, language) = (Some(settings.look()), Some(settings.language()));
        let settings = Settings { look, language, ..settings };
        self.set(settings, true) == settings
    }

    /// Whether it is one of a few choices, rather than a switch.
    pub fn is_choice(self) -> bool {
        matches!(self, Self::Theme(_) | Self::Look(_) | Self::Language(_) | Self::Colouring(_))
    }
}
