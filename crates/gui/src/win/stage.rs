//! The tray that the big block has left becomes a stage: for the stars, or for a finished pack's cup.

use std::f32::consts::{PI, TAU};

use egui::emath::easing;
use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use wiggleroom_art::{Colour, Scene};
use wiggleroom_play::presenter::WinCard;
use wiggleroom_play::{Presenter, say};

use crate::canvas::{Canvas, round_line};
use crate::icons;
use crate::surface::{readable, star_total};
use crate::theme::{self, colour};
use crate::widgets::GOLD;

/// How long it all takes.
pub(super) const SECONDS: f32 = 2.2;

pub(super) fn paint(ui: &mut Ui, presenter: &Presenter, card: &WinCard, space: Rect, age: f32) {
    let Some(stars) = card.stars else { return };
    let board = presenter.session().board();
    let scene = Scene::new(board, theme::style(ui.ctx(), presenter));
    let canvas = Canvas::fitting(ui.ctx(), &scene, space);
    let floor = canvas.cells(Default::default(), board.size());
    let phase = |start: f32, length: f32| ((age - start) / length).clamp(0.0, 1.0);
    let reach = floor.size().min_elem() / 2.0;
    let painter = &ui.painter().clone();
    let veil = Colour([16, 10, 20, 255]).faded(0.74 * phase(0.0, 0.3));
    painter.rect_filled(floor.expand(0.05 * canvas.cell), 0.16 * canvas.cell, colour(veil));
    let (centre, turn) = (floor.center(), 0.5 * easing::cubic_out(phase(0.0, SECONDS)));
    rays(painter, centre, reach, turn, (0.14 * f32::from(stars) + 0.1) * phase(0.1, 0.6));

    readable(ui, Rect::from_center_size(centre, Vec2::splat(reach)), &say!("stars", stars = stars));
    let (row, radius) = match card.finish {
        Some(_) => (centre - vec2(0.0, 0.72 * reach), 0.11 * reach),
        None => (centre, 0.235 * reach),
    };
    for (index, side) in (0..3).zip([-1.0f32, 0.0, 1.0]) {
        let size = radius * (1.25 - 0.25 * side.abs());
        let place = row + radius * vec2(2.55 * side, 0.55 * side.abs() - 0.35);
        if index >= stars && age > 0.2 {
            icons::star(painter, place, size, true, colour(Colour::hex(0x4a424e)));
        }
        let grown = easing::back_out(phase(0.2 + 0.22 * f32::from(index), 0.35));
        if index < stars && grown > 0.01 {
            icons::star(
                painter,
                place + vec2(0.0, 0.07 * size),
                size * grown,
                true,
                colour(GOLD.darker(0.3)),
            );
            icons::star(painter, place, size * grown, true, colour(GOLD.lighter(0.12)));
        }
    }
    if let Some(progress) = card.finish {
        let grown = easing::back_out(phase(0.9, 0.5));
        if grown > 0.01 {
            cup(painter, centre + vec2(0.0, 0.02 * reach), 0.46 * reach * grown);
            let under = (Align2::CENTER_CENTER, centre + vec2(0.0, 0.72 * reach));
            let total = star_total(ui, under, (0.15 * reach).round(), progress, Colour::WHITE);
            readable(ui, total, &progress.worded());
        }
    }
}

/// Wedges of light that fade towards their ends.
fn rays(painter: &Painter, centre: Pos2, reach: f32, turn: f32, strength: f32) {
    const RAYS: u32 = 14;
    let mut mesh = Mesh::default();
    for ray in 0..RAYS {
        mesh.colored_vertex(centre, colour(GOLD.faded(strength)));
        for edge in [0.0, 0.5] {
            let angle = turn + (ray as f32 + edge) * TAU / RAYS as f32;
            mesh.colored_vertex(centre + reach * Vec2::angled(angle), Color32::TRANSPARENT);
        }
        mesh.add_triangle(3 * ray, 3 * ray + 1, 3 * ray + 2);
    }
    painter.add(mesh);
}

/// A cup that reaches `size` from its middle.
fn cup(painter: &Painter, centre: Pos2, size: f32) {
    let at = |x: f32, y: f32| centre + size * vec2(x, y);
    let curve = |from: f32, to: f32, point: &dyn Fn(Vec2) -> Pos2| {
        Vec::from_iter(
            (0..=20u8)
                .map(|piece| point(Vec2::angled(from + (to - from) * f32::from(piece) / 20.0))),
        )
    };
    let [dark, gold, light] =
        [GOLD.darker(0.22), GOLD.lighter(0.08), GOLD.lighter(0.45)].map(colour);
    let mut shapes = Vec::new();
    for side in [-1.0, 1.0] {
        let handle = curve(-0.62 * PI, 0.62 * PI, &|way| {
            at(side * (0.68 + 0.3 * way.x), -0.42 + 0.32 * way.y)
        });
        round_line(handle, Stroke::new(0.12 * size, dark), &mut shapes);
    }
    let slab = |half: f32, top: f32, bottom: f32, fill| {
        Shape::rect_filled(Rect::from_min_max(at(-half, top), at(half, bottom)), 0.06 * size, fill)
    };
    shapes.extend([
        slab(0.11, 0.2, 0.75, dark),
        slab(0.32, 0.64, 0.84, gold),
        slab(0.52, 0.8, 1.0, dark),
    ]);
    let bowl = curve(0.0, PI, &|way| at(0.68 * way.x, -0.88 + 1.22 * way.y.max(0.0).powf(0.75)));
    shapes.push(Shape::convex_polygon(bowl, gold, Stroke::NONE));
    shapes.push(slab(0.76, -1.0, -0.84, light));
    painter.extend(shapes);
    icons::star(painter, at(0.0, -0.36), 0.27 * size, true, colour(GOLD.lighter(0.85)));
}
