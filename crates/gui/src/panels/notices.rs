//! Messages over the top of the board. Trouble stays until it is dismissed; good news fades.

use std::time::Duration;

use egui::{Align2, Area, Context, Frame, Id, Order, vec2};

use crate::icons::Icon;
use crate::widgets::Pill;

const FLASH: Duration = Duration::from_millis(2500);

#[derive(Debug, Default)]
pub(crate) struct Notices {
    pub(crate) standing: Vec<String>,
    flash: Option<(String, Duration)>,
}

impl Notices {
    pub(crate) fn add(&mut self, text: String) {
        if !self.standing.contains(&text) {
            self.standing.push(text);
        }
    }

    pub(crate) fn flash(&mut self, text: String, now: Duration) {
        self.flash = Some((text, now + FLASH));
    }

    /// Takes the newest notice away, and says whether there was one.
    pub(crate) fn dismiss(&mut self) -> bool {
        self.standing.pop().is_some()
    }

    pub(crate) fn show(&mut self, ctx: &Context, now: Duration) {
        self.flash.take_if(|(_, until)| *until <= now);
        let (text, is_standing) = match (&self.flash, self.standing.last()) {
            (Some((text, until)), _) => {
                ctx.request_repaint_after(*until - now);
                (text.clone(), false)
            }
            (None, Some(text)) => (text.clone(), true),
            (None, None) => return,
        };
        let area = Area::new(Id::unique(("notice", &text)))
            .order(Order::Tooltip)
            .anchor(Align2::CENTER_TOP, vec2(0.0, 46.0));
        area.interactable(is_standing).show(ctx, |ui| {
            Frame::popup(ui.style()).inner_margin(vec2(14.0, 10.0)).show(ui, |ui| {
                ui.horizontal(|ui| {
                    let width = (ctx.content_rect().width() - 90.0).min(440.0);
                    let galley = ui.painter().layout(
                        text,
                        egui::TextStyle::Body.resolve(ui.style()),
                        ui.visuals().text_color(),
                        width,
                    );
                    let label = ui.label(galley);
                    ctx.accesskit_node_builder(label.id, |node| {
                        node.set_live(egui::accesskit::Live::Assertive)
                    });
                    if is_standing && ui.add(Pill::icon(Icon::Close, "Dismiss").small()).clicked() {
                        self.dismiss();
                    }
                });
            });
        });
    }
}
