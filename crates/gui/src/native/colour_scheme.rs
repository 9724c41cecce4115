//! Whether a Linux desktop is dark, which winit does not report. The settings portal knows, and
//! where there is none, GTK's settings are the best guess.

mod gtk;
mod portal;

use std::sync::mpsc::{self, Receiver};
use std::thread;

use egui::mutex::Mutex;
use egui::{Context, Plugin, RawInput, SystemTheme, Theme, Ui, ViewportCommand};

/// Tells egui the desktop's theme from now on. Call it before the window opens, so that the answer
/// is usually in by the first frame. Nothing waits for it.
pub(super) fn follow(ctx: &Context) {
    let tell = install(ctx);
    thread::spawn(move || {
        tell(gtk::forced().or_else(gtk::configured).unwrap_or(Theme::Light));
        // "No preference" is how GNOME says light.
        let without_preference = gtk::forced().unwrap_or(Theme::Light);
        // With no bus or no portal, the guess stands.
        let _ = portal::watch(|theme| tell(theme.unwrap_or(without_preference)));
    });
}

/// Gives the way to tell egui of a theme, from any thread.
fn install(ctx: &Context) -> impl Fn(Theme) + use<> {
    let (sender, news) = mpsc::channel();
    ctx.add_plugin(ColourScheme { news: Mutex::new(news), desktop: None, title_bar: None });
    ctx.options_mut(|options| options.sync_window_theme = false);
    let ctx = ctx.clone();
    move |theme| {
        let _ = sender.send(theme);
        ctx.request_repaint();
    }
}

struct ColourScheme {
    news: Mutex<Receiver<Theme>>,
    desktop: Option<Theme>,
    title_bar: Option<Theme>,
}

impl Plugin for ColourScheme {
    fn debug_name(&self) -> &'static str {
        "colour scheme"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        self.desktop = self.news.lock().try_iter().last().or(self.desktop);
        input.system_theme = self.desktop;
    }

    /// egui would leave the title bar to winit's idea of the system's theme, which never changes.
    fn on_end_pass(&mut self, ui: &mut Ui) {
        let theme = ui.ctx().theme();
        if self.title_bar.replace(theme) != Some(theme) {
            ui.ctx().send_viewport_cmd(ViewportCommand::SetTheme(match theme {
                Theme::Dark => SystemTheme::Dark,
                Theme::Light => SystemTheme::Light,
            }));
        }
    }
}

#[cfg(test)]
mod tests {
    use egui::{ThemePreference, ViewportId};

    use super::*;

    /// A frame's theme, and what the window is told in it.
    fn frame(ctx: &Context) -> (Theme, Vec<ViewportCommand>) {
        let mut output = ctx.run_ui(RawInput::default(), |_| {});
        output.textures_delta.clear();
        (ctx.theme(), output.viewport_output[&ViewportId::ROOT].commands.clone())
    }

    #[test]
    fn the_game_and_its_title_bar_follow_the_desktop_until_the_player_chooses() {
        let [dark, light] = [SystemTheme::Dark, SystemTheme::Light].map(ViewportCommand::SetTheme);
        let ctx = Context::default();
        let tell = install(&ctx);
        tell(Theme::Light);
        assert_eq!(frame(&ctx), (Theme::Light, vec![light.clone()]));
        assert_eq!(frame(&ctx), (Theme::Light, vec![]));
        tell(Theme::Dark);
        assert_eq!(frame(&ctx), (Theme::Dark, vec![dark]));
        ctx.set_theme(ThemePreference::Light);
        assert_eq!(frame(&ctx), (Theme::Light, vec![light]));
    }
}
