//! A fingertip that acts out the very first move, until the player makes it.

use std::time::Duration;

use egui::emath::easing;
use egui::{Rect, Stroke, Ui, Vec2};
use wiggleroom_art::{Colour, Pose, Scene, position_after};
use wiggleroom_play::Presenter;

use crate::canvas::{Canvas, in_cells};
use crate::theme::{self, colour};

/// The seconds of one showing. After so many the finger rests, and so does the processor.
const SHOWING: f32 = 2.4;
const SHOWINGS: f32 = 8.0;

#[derive(Default)]
pub(crate) struct Demonstration {
    since: Option<Duration>,
}

impl Demonstration {
    pub(crate) fn show(&mut self, ui: &Ui, presenter: &Presenter, space: Rect, now: Duration) {
        let is_held = ui.input(|input| input.pointer.any_down());
        let Some(way) = presenter.demonstration().filter(|_| !is_held) else {
            return self.since = None;
        };
        let (session, id) = (presenter.session(), way.first().block);
        let scene = Scene::new(session.board(), theme::style(ui.ctx(), presenter));
        let canvas = Canvas::fitting(ui.ctx(), &scene, space);
        let (scene, block) = (scene.at_scale(canvas.pixels()), &session.board()[id]);
        let end = position_after(session.board(), id, std::slice::from_ref(&way));
        let [from, to] = [block.position(), end].map(in_cells);

        let showings = now.saturating_sub(*self.since.get_or_insert(now)).as_secs_f32() / SHOWING;
        let is_resting = session.settings().reduced_motion || showings >= SHOWINGS;
        let phase =
            |start: f32, end: f32| ((showings.fract() - start) / (end - start)).clamp(0.0, 1.0);
        let (pressed, gone, seen) = match is_resting {
            true => (1.0, 0.0, 1.0),
            false => (
                phase(0.1, 0.25),
                easing::cubic_in_out(phase(0.28, 0.75)),
                phase(0.0, 0.1) - phase(0.85, 1.0),
            ),
        };
        if !is_resting {
            ui.ctx().request_repaint();
        }
        let position = from + gone * (to - from);
        let mut painter = ui.painter().clone();
        painter.multiply_opacity(seen);
        if gone > 0.0 {
            let (mut ghost, mut shapes) = (painter.clone(), Vec::new());
            ghost.multiply_opacity(0.45);
            scene.block(id, Pose::at(position.into()), &mut shapes);
            canvas.paint(&ghost, shapes);
        }
        canvas.paint(ui.painter(), scene.path(&way));
        let grip = Vec2::new(0.5 * block.size().width as f32, 0.8 * block.size().height as f32);
        let (tip, radius) = (canvas.position((position + grip).into()), 0.2 * canvas.cell);
        painter.circle_filled(
            tip,
            radius * (2.2 - 0.6 * pressed),
            colour(Colour::WHITE.faded(0.3)),
        );
        painter.circle(
            tip,
            radius * (1.2 - 0.2 * pressed),
            colour(Colour::WHITE),
            Stroke::new(0.12 * radius, colour(Colour([0, 0, 0, 90]))),
        );
    }
}
