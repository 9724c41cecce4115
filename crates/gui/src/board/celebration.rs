//! The moment of winning. Each part is a function of the seconds since the win; with reduced
//! motion that is infinite from the start, so only the end is seen.

use egui::emath::{Rot2, easing};
use egui::{Painter, Rect, Stroke, Ui, Vec2, vec2};
use wiggleroom_art::{self as art, Exit, Palette, Point, Pose, Scene, Shape};
use wiggleroom_core::{Dice, Size};

use crate::canvas::{Canvas, in_cells};
use crate::theme::{self, colour};

/// How far a part that lasts from `start` to `end` has come, from 0 to 1.
fn phase(ui: &Ui, seconds: f32, start: f32, end: f32) -> f32 {
    if seconds < end {
        ui.ctx().request_repaint();
    }
    ((seconds - start) / (end - start)).clamp(0.0, 1.0)
}

fn faded(ui: &Ui, opacity: f32) -> Painter {
    let mut painter = ui.painter().clone();
    painter.multiply_opacity(opacity);
    painter
}

/// The big block smiles for a moment, and then slides out through the exit and off the screen.
pub(super) fn leave(
    ui: &Ui,
    canvas: &Canvas,
    scene: &Scene<'_>,
    exit: Exit,
    position: Point,
    seconds: f32,
) {
    let gone = phase(ui, seconds, 0.45, 1.25);
    if gone < 1.0 {
        let way = in_cells(exit.direction.offset());
        let beyond_screen = ui.max_rect().size().max_elem() / canvas.cell;
        let mut shapes = Vec::new();
        scene.block(
            exit.block,
            Pose::at((Vec2::from(position) + way * beyond_screen * easing::cubic_in(gone)).into()),
            &mut shapes,
        );
        canvas.paint(
            &ui.ctx().layer_painter(egui::LayerId::new(
                egui::Order::Middle,
                ui.scope_id().with("leaving"),
            )),
            shapes,
        );
    }
}

/// The gaps between the tiles close, and the missing corner is filled in.
pub(super) fn whole_picture(ui: &Ui, canvas: &Canvas, size: Size, seconds: f32) {
    let rect = art::Rect::of_cells(Default::default(), size);
    let whole =
        Shape::Picture { rect, radius: 0.15, part: art::Rect { min: [0.0; 2], max: [1.0; 2] } };
    canvas.paint(&faded(ui, phase(ui, seconds, 0.2, 0.8)), vec![whole]);
}

/// A burst of paper from the middle of the board.
pub(super) fn confetti(ui: &Ui, space: Rect, seconds: f32) {
    let age = phase(ui, seconds, 0.1, 2.0);
    if age <= 0.0 || age >= 1.0 {
        return;
    }
    let painter = faded(ui, (4.0 * (1.0 - age)).min(1.0));
    let reach = space.size().min_elem();
    let mut dice = Dice::new(1);
    let mut chance = || dice.below(1000) as f32 / 1000.0;
    for index in 0..120 {
        let thrown = Vec2::angled(chance() * std::f32::consts::TAU)
            * (0.1 + 0.65 * chance())
            * (1.0 - (-7.0 * age).exp());
        let centre = space.center() + reach * (thrown + vec2(0.0, 0.55 * age * age - 0.12));
        let turn = Rot2::from_angle(6.0 * chance() + (chance() - 0.5) * 24.0 * age);
        let size = reach * vec2(0.013, 0.007 * (14.0 * age + 6.0 * chance()).sin().abs() + 0.002);
        let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]
            .map(|corner| centre + turn * (size * Vec2::from(corner)));
        let paper = if index % 7 == 6 {
            theme::palette(ui.ctx()).goal
        } else {
            Palette::ramp(index % 7, 6)
        };
        painter.add(egui::Shape::convex_polygon(corners.to_vec(), colour(paper), Stroke::NONE));
    }
}
