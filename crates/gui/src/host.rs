//! What the game needs from the place where it runs: a desktop, a browser or a test.

use egui::{Context, ViewportCommand};
use wiggleroom_play::presenter::{Arrival, Outgoing, Platform, Wanted};
use wiggleroom_play::screenshot::Question;

use crate::sound::synth::Effect;

/// Files, the clipboard, the reading of images and sound. No call may hold up a frame: results come later, from
/// [`arrivals`](Self::arrivals). What is provided suits a silent desktop.
pub trait Host {
    /// Lets the player choose a file to open.
    fn open(&mut self, ctx: &Context, wanted: Wanted);
    /// Saves a file, asking where unless it has a path.
    fn save(&mut self, ctx: &Context, file: Outgoing);
    /// Reads an image. The answer arrives later.
    fn read(&mut self, ctx: &Context, question: Question);
    /// What has come in since the last frame, dropped files included.
    fn arrivals(&mut self, ctx: &Context) -> Vec<Arrival>;
    /// The licence notices, once they are at hand.
    fn licences(&mut self, ctx: &Context) -> Option<&str>;

    /// What kind of place it is.
    fn platform(&self) -> Platform {
        Platform::Window
    }

    /// Puts a text on the clipboard. How that went is told here, or arrives later.
    fn copy(&mut self, ctx: &Context, text: String) -> Option<Arrival> {
        ctx.copy_text(text);
        Some(Arrival::Copied)
    }

    /// Reads the clipboard. What is on it arrives later, or comes as one of egui's own paste events.
    fn paste(&mut self, ctx: &Context) {
        ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
    }

    /// Plays a sound over any that are still playing, if there is anything to play it on.
    fn play(&mut self, _: Effect) {}

    /// Loads the page again.
    fn reload(&mut self) {}
}
