//! Under the board while a solution, a review or a replay is watched.

use egui::{RichText, Ui};
use wiggleroom_play::{Command, Playback, Watch};

use super::plot::plot;
use crate::App;
use crate::icons::Icon;
use crate::theme::bold;
use crate::widgets::{BUTTON, Pill, caption, centred_row};

impl App {
    pub(super) fn show_watching(&mut self, ui: &mut Ui) {
        let Some(playback) = self.session.playback() else { return };
        ui.spacing_mut().item_spacing =
            egui::vec2(if ui.available_width() < 340.0 { 3.0 } else { 6.0 }, 4.0);
        let mut wishes = Vec::new();
        if let Some(review) = self.session.review() {
            caption(ui, 26.0, RichText::new(review.summary()).font(bold(14.5)));
            wishes.extend(plot(ui, review, playback.position()).map(Watch::Seek));
            caption(ui, 38.0, RichText::new(self.session.guidance()).weak());
        } else {
            caption(ui, 54.0, self.session.guidance());
        }
        let has_speed = self.session.review().is_none();
        centred_row(ui, "watching", BUTTON, |ui| buttons(ui, playback, has_speed, &mut wishes));
        wishes.into_iter().for_each(|wish| self.apply(Command::Watch(wish)));
    }
}

fn buttons(ui: &mut Ui, playback: &Playback, has_speed: bool, wishes: &mut Vec<Watch>) {
    let mut button = |is_enabled: bool, pill: Pill<'_>, tip: &str, wish: Watch| {
        if ui.add_enabled(is_enabled, pill).on_hover_text(tip).clicked() {
            wishes.push(wish);
        }
    };
    let (icon, name) =
        if playback.is_running() { (Icon::Pause, "Hold") } else { (Icon::Play, "Run") };
    button(
        playback.position() > 0,
        Pill::icon(Icon::Back, "Back"),
        "One move back (←)",
        Watch::Back,
    );
    button(
        true,
        Pill::icon(icon, name).primary(),
        &format!("{name} (Space)"),
        Watch::Run(!playback.is_running()),
    );
    button(
        playback.position() < playback.length(),
        Pill::icon(Icon::Forward, "Forward"),
        "One move on (→)",
        Watch::Forward,
    );
    if has_speed {
        let faster = Playback::SPEEDS.into_iter().find(|&speed| speed > playback.speed());
        let speed = Watch::Speed(faster.unwrap_or(Playback::SPEEDS[0]));
        button(true, Pill::text(&format!("{}×", playback.speed())), "Change the speed", speed);
    }
    button(
        playback.can_play_on(),
        Pill::text("Play On"),
        "Take over from this position",
        Watch::PlayOn,
    );
    button(
        true,
        Pill::icon(Icon::Close, "Back to the game"),
        "Back to the game (Esc)",
        Watch::Close,
    );
}
