//! The View menu, what each setting is called, and the language that is spoken.

use super::action::Action;
use super::entry::{Entry, group};
use super::exchange::{Platform, Wanted};
use super::state::Presenter;
use crate::command::{Command, PictureChoice};
use crate::messages::Language;
use crate::settings::{Setting, Theme};
use crate::{Colouring, Look, say};

fn headed(heading: String, settings: &[Setting]) -> Vec<Entry> {
    [vec![Entry::Heading(heading)], group(settings.iter().copied().map(Action::Toggle))].concat()
}

pub(super) fn view_menu() -> Vec<Vec<Entry>> {
    let themes = [Theme::System, Theme::Light, Theme::Dark].map(Setting::Theme);
    let colourings = [Colouring::Plain, Colouring::Rows, Colouring::Fringe].map(Setting::Colouring);
    let for_speed = [Setting::HoverToSlide, Setting::KeysMoveGap, Setting::SpeedFigures];
    let languages: Vec<_> = Language::all().map(Setting::Language).collect();
    vec![
        headed(say!("menu-language"), &languages),
        headed(say!("menu-theme"), &themes),
        headed(say!("menu-look"), &[Look::Bright, Look::Wood].map(Setting::Look)),
        group([Setting::Sound, Setting::ReducedMotion].map(Action::Toggle)),
        headed(say!("menu-tiles"), &[colourings, for_speed].concat()),
        group([
            Action::Goal,
            Action::Open(Wanted::Picture),
            Action::BuiltInPicture,
            Command::Picture(PictureChoice::None).into(),
            Action::Toggle(Setting::HidePictureNumbers),
        ]),
    ]
}

impl Presenter {
    /// Speaks the language of the settings, as soon as that is at hand. Call it before each frame:
    /// within one, the new language's glyphs would come too late.
    pub fn follow_language(&mut self) {
        let before = Language::spoken();
        self.session.settings().language().speak();
        if Language::spoken() != before {
            self.listed.forget();
        }
    }

    pub(super) fn setting_name(&self, setting: Setting) -> String {
        match setting {
            Setting::Theme(Theme::System) if self.platform == Platform::Terminal => {
                say!("setting-theme-terminal")
            }
            Setting::Theme(Theme::System) => say!("setting-theme-system"),
            Setting::Theme(Theme::Light) => say!("setting-theme-light"),
            Setting::Theme(Theme::Dark) => say!("setting-theme-dark"),
            Setting::Look(Look::Bright) => say!("setting-look-bright"),
            Setting::Look(Look::Wood) => say!("setting-look-wood"),
            Setting::Language(language) => language.name().into(),
            Setting::Sound => say!("setting-sound"),
            Setting::Colouring(Colouring::Plain) => say!("setting-plain"),
            Setting::Colouring(Colouring::Rows) => say!("setting-rows"),
            Setting::Colouring(Colouring::Fringe) => say!("setting-fringe"),
            Setting::ReducedMotion => say!("setting-reduced-motion"),
            Setting::Meter => say!("setting-meter"),
            Setting::ShortestHints => say!("setting-shortest-hints"),
            Setting::JudgeByMethod => say!("setting-judge-by-method"),
            Setting::HoverToSlide => say!("setting-hover"),
            Setting::KeysMoveGap => say!("setting-keys-move-gap"),
            Setting::HidePictureNumbers => say!("setting-hide-numbers"),
            Setting::SpeedFigures => say!("setting-speed-figures"),
        }
    }
}
