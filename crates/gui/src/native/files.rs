//! Files on the desktop. Dialogs, reading, writing and making out an image all happen off the
//! window's thread.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use egui::Context;
use wiggleroom_play::messages::Language;
use wiggleroom_play::presenter::{Arrival, Outgoing, Wanted};
use wiggleroom_play::screenshot::{Brought, Failure, Model, Question};

use super::errand::Errand;
use super::path_dialog::PathDialog;
use super::speaker::Speaker;
use crate::dialog::Then;
use crate::host::Host;
use crate::sound::synth::Effect;

/// A desktop with no file dialog answers just as a player who cancels does, only sooner.
const NO_HUMAN_IS_THIS_QUICK: Duration = Duration::from_millis(600);

/// Reads an image, here and now.
pub fn answer_to(question: Question) -> Arrival {
    let outcome = std::panic::catch_unwind(|| question.read(Model::built_in()));
    Arrival::Image(Brought::Answer(question, outcome.unwrap_or(Err(Failure::Broken)).into()))
}

enum Message {
    Arrived(Arrival),
    NoDialog(Errand),
}

pub(super) struct Desktop {
    sender: Sender<Message>,
    inbox: Receiver<Message>,
    own_dialog: Option<PathDialog>,
    speaker: Speaker,
}

impl Default for Desktop {
    fn default() -> Self {
        let (sender, inbox) = mpsc::channel();
        Self { sender, inbox, own_dialog: None, speaker: Speaker::default() }
    }
}

impl Desktop {
    fn send(&self, ctx: &Context, errand: Errand, path: Option<PathBuf>) {
        let (sender, ctx) = (self.sender.clone(), ctx.clone());
        // A save to a known place is quick, and must be finished if Exit comes next.
        let must_finish = matches!(errand, Errand::Save(_)) && path.is_some();
        let language = Language::spoken();
        let thread = std::thread::spawn(move || {
            language.speak();
            let asked = Instant::now();
            let message = match path.or_else(|| errand.ask_for_path()) {
                Some(path) => Message::Arrived(errand.run(&path)),
                None if asked.elapsed() < NO_HUMAN_IS_THIS_QUICK => Message::NoDialog(errand),
                None => return,
            };
            let _ = sender.send(message);
            ctx.request_repaint();
        });
        if must_finish {
            let _ = thread.join();
        }
    }
}

impl Host for Desktop {
    fn open(&mut self, ctx: &Context, wanted: Wanted) {
        self.send(ctx, Errand::Open(wanted), None);
    }

    fn save(&mut self, ctx: &Context, file: Outgoing) {
        let path = file.path.clone();
        self.send(ctx, Errand::Save(file), path);
    }

    fn read(&mut self, ctx: &Context, question: Question) {
        let (sender, ctx) = (self.sender.clone(), ctx.clone());
        std::thread::spawn(move || {
            let _ = sender.send(Message::Arrived(answer_to(question)));
            ctx.request_repaint();
        });
    }

    fn play(&mut self, effect: Effect) {
        self.speaker.play(effect);
    }

    fn licences(&mut self, _: &Context) -> Option<&str> {
        Some(wiggleroom_play::NOTICES)
    }

    fn arrivals(&mut self, ctx: &Context) -> Vec<Arrival> {
        if let Some(path) =
            ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
        {
            self.send(ctx, Errand::Open(Wanted::Game), Some(path));
        }
        if let Some(mut dialog) = self.own_dialog.take() {
            match dialog.show(ctx) {
                (_, Some(path)) => self.send(ctx, dialog.errand, Some(path)),
                (Then::Stay, None) => self.own_dialog = Some(dialog),
                (Then::Close, None) => ctx.request_repaint(),
            }
        }
        let mut arrivals = Vec::new();
        for message in self.inbox.try_iter() {
            match message {
                Message::Arrived(arrival) => arrivals.push(arrival),
                Message::NoDialog(errand) => {
                    self.own_dialog = Some(PathDialog::new(errand));
                    ctx.request_repaint();
                }
            }
        }
        arrivals
    }
}
