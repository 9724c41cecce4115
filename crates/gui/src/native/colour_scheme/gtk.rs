//! The theme that GTK's settings ask for.

use std::path::PathBuf;
use std::{env, fs};

use egui::Theme;

/// By the variable that overrides them all.
pub(super) fn forced() -> Option<Theme> {
    env::var("GTK_THEME").ok().filter(|name| !name.is_empty()).map(|name| by_name(&name))
}

/// By the user's settings file.
pub(super) fn configured() -> Option<Theme> {
    let chosen =
        env::var_os("XDG_CONFIG_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    let folder = chosen.or_else(|| Some(env::home_dir()?.join(".config")))?;
    ["gtk-3.0", "gtk-4.0"].into_iter().find_map(|version| {
        by_settings(&fs::read_to_string(folder.join(version).join("settings.ini")).ok()?)
    })
}

fn by_name(name: &str) -> Theme {
    Theme::from_dark_mode(name.to_lowercase().contains("dark"))
}

fn by_settings(file: &str) -> Option<Theme> {
    let value = |key: &str| {
        let mut pairs = file.lines().filter_map(|line| line.split_once('='));
        pairs.rfind(|(name, _)| name.trim() == key).map(|(_, value)| value.trim())
    };
    match value("gtk-application-prefer-dark-theme") {
        Some("1" | "true") => Some(Theme::Dark),
        _ => value("gtk-theme-name").map(by_name),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dark_name_or_a_preference_for_dark_is_dark() {
        assert_eq!(by_name("Adwaita:dark"), Theme::Dark);
        for (file, theme) in [
            ("[Settings]\ngtk-theme-name = Breeze-Dark\n", Some(Theme::Dark)),
            ("gtk-theme-name=Yaru\ngtk-application-prefer-dark-theme=1", Some(Theme::Dark)),
            ("gtk-theme-name=Yaru\ngtk-application-prefer-dark-theme=false", Some(Theme::Light)),
            ("gtk-icon-theme-name=Papirus-Dark\n#gtk-theme-name=Dark", None),
        ] {
            assert_eq!(by_settings(file), theme, "{file}");
        }
    }
}
