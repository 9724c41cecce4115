//! Taking slips of the hand out of the input before any widget sees it: a second finger, and the
//! second half of a double tap once the first has changed the screen.

use std::time::Duration;

use egui::{Context, Event, PointerButton, Pos2, RawInput, TouchPhase};
use wiggleroom_play::Presenter;
use wiggleroom_play::presenter::{DoubleTap, Screen};

use crate::dialog::will_dialog_stay;

/// In points.
const FINGERTIP: f32 = 24.0;

#[derive(Default)]
struct Fingers {
    double_tap: DoubleTap,
    screen: Option<Screen>,
    /// Whether the last press was dropped, so that its release must be too.
    has_dropped: bool,
    /// Whether the last press was a finger's.
    is_touching: bool,
}

pub(crate) fn install(ctx: &Context) {
    ctx.add_plugin(Fingers::default());
}

/// Tells what is on the screen, at the end of a frame.
pub(crate) fn note_screen(ctx: &Context, presenter: &Presenter) {
    let is_covered = egui::Popup::is_any_open(ctx) || will_dialog_stay(ctx);
    ctx.with_plugin(|fingers: &mut Fingers| fingers.screen = Some(presenter.screen(is_covered)));
}

/// Whether the last press was a finger's.
pub(crate) fn is_touching(ctx: &Context) -> bool {
    ctx.with_plugin(|fingers: &mut Fingers| fingers.is_touching).unwrap_or_default()
}

fn primary_button(event: &Event) -> Option<(Pos2, bool)> {
    match *event {
        Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
            Some((pos, pressed))
        }
        _ => None,
    }
}

impl egui::Plugin for Fingers {
    fn debug_name(&self) -> &'static str {
        "fingers"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        let touches: Vec<(TouchPhase, Pos2)> = (input.events.iter())
            .filter_map(|event| match *event {
                Event::Touch { phase, pos, .. } => Some((phase, pos)),
                _ => None,
            })
            .collect();
        let now = Duration::from_secs_f64(input.time.unwrap_or_default().max(0.0));
        input.events.retain(|event| {
            let Some((place, is_press)) = primary_button(event) else { return true };
            // A page tells of a second finger as a press and a release where the first one is.
            let phase = if is_press { TouchPhase::Start } else { TouchPhase::End };
            let mut fingers = touches.iter().filter(|touch| touch.0 == phase).peekable();
            let is_finger = fingers.peek().is_some();
            if is_finger && fingers.all(|touch| touch.1.distance(place) > 1.0) {
                return false;
            }
            if is_press {
                let at = (place.to_vec2() / FINGERTIP).into();
                self.has_dropped =
                    self.screen.is_some_and(|screen| self.double_tap.is_slip(now, at, screen));
                self.is_touching = is_finger;
            }
            !self.has_dropped
        });
    }
}
