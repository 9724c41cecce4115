//! The review's plot: the distance to go against the moves played.

use egui::{
    Align2, FontId, Mesh, Painter, Pos2, Rect, Role, Sense, Shape, Stroke, Ui, WidgetInfo, pos2,
    vec2,
};
use wiggleroom_art::{Colour, Palette};
use wiggleroom_play::{Review, say};

use crate::canvas::round_line;
use crate::theme::{self, bold, colour};
use crate::widgets::focus_ring;

const HEIGHT: f32 = 104.0;

/// Draws the plot, and returns the position that the player points to with a click or a drag.
pub(super) fn plot(ui: &mut Ui, review: &Review, position: usize) -> Option<usize> {
    let palette = theme::palette(ui.ctx());
    let (card, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, say!("plot-name")));
    let painter = ui.painter();
    painter.rect_filled(card, 12.0, colour(palette.card));
    focus_ring(ui, &response, 12.0);

    let points = review.points();
    let played = points.last()?.played.max(1) as f32;
    let farthest = points.iter().filter_map(|point| point.to_go.length()).max().unwrap_or(0).max(1);
    let area = Rect::from_min_max(card.min + vec2(38.0, 20.0), card.max - vec2(14.0, 18.0));
    let x = |played_by_then: u32| area.left() + area.width() * played_by_then as f32 / played;
    let y = |to_go: u32| area.bottom() - area.height() * to_go as f32 / farthest as f32;
    let spot = |index: usize| Some(pos2(x(points[index].played), y(points[index].to_go.length()?)));

    let note = |at: Pos2, anchor, text: String| {
        painter.text(at, anchor, text, FontId::proportional(11.0), colour(palette.faint_ink))
    };
    for level in [0, farthest] {
        painter.hline(area.x_range(), y(level), Stroke::new(1.0, colour(palette.ink.faded(0.1))));
        note(pos2(area.left() - 6.0, y(level)), Align2::RIGHT_CENTER, level.to_string());
    }
    note(pos2(area.left() - 6.0, area.center().y), Align2::RIGHT_CENTER, say!("plot-to-go"));
    if review.judgement().is_none() {
        let corner = area.right_bottom() + vec2(0.0, 3.0);
        note(corner, Align2::RIGHT_TOP, say!("plot-played", count = played));
    }

    // Every other stage is shaded, and each is named where there is room.
    for (index, stage) in review.judgement().iter().flat_map(|it| &it.stages).enumerate() {
        let band = Rect::from_x_y_ranges(x(stage.end - stage.steps)..=x(stage.end), area.y_range());
        painter.rect_filled(band, 0.0, colour(palette.ink.faded(0.06 * (index % 2) as f32)));
        let numbers = Vec::from_iter(stage.tiles.iter().map(|tile| (tile.0 + 1).to_string()));
        let ink = colour(palette.faint_ink);
        let name = painter.layout_no_wrap(numbers.join("·"), FontId::proportional(10.0), ink);
        if name.size().x + 2.0 < band.width() {
            painter.galley(band.center_bottom() + vec2(-name.size().x / 2.0, 3.0), name, ink);
        }
    }

    // A perfect game would lose one to go for each one played.
    if let Some(par) = points[0].to_go.length() {
        let reach = par.min(played as u32);
        let perfect = [pos2(x(0), y(par)), pos2(x(reach), y(par - reach))];
        painter.extend(Shape::dashed_line(
            &perfect,
            Stroke::new(1.0, colour(palette.faint_ink)),
            4.0,
            4.0,
        ));
    }
    curve(
        painter,
        (0..points.len()).filter_map(spot).collect(),
        area.bottom(),
        Palette::TEAL.darker(0.12),
        0.16,
    );
    let mut labels: Vec<f32> = Vec::new();
    for detour in review.detours() {
        curve(
            painter,
            (detour.from..=detour.to).filter_map(spot).collect(),
            area.bottom(),
            palette.accent,
            0.22,
        );
        let middle = (x(points[detour.from].played) + x(points[detour.to].played)) / 2.0;
        if labels.iter().all(|other| (other - middle).abs() > 22.0) {
            painter.text(
                pos2(middle, card.top() + 3.0),
                Align2::CENTER_TOP,
                format!("+{}", detour.cost),
                bold(11.0),
                colour(palette.accent),
            );
            labels.push(middle);
        }
    }
    let here = review.index_at(position);
    painter.vline(
        x(points[here].played),
        area.y_range(),
        Stroke::new(1.0, colour(palette.ink.faded(0.5))),
    );
    if let Some(spot) = spot(here) {
        painter.circle(spot, 4.5, colour(palette.ink), Stroke::new(2.0, colour(palette.card)));
    }

    let pointer =
        response.on_hover_cursor(egui::CursorIcon::PointingHand).interact_pointer_pos()?;
    let nearest = points.iter().min_by_key(|point| (x(point.played) - pointer.x).abs() as u32)?;
    Some(nearest.position).filter(|&wanted| wanted != position)
}

/// A line, with the space under it tinted.
fn curve(painter: &Painter, spots: Vec<Pos2>, floor: f32, ink: Colour, tint: f32) {
    let mut under = Mesh::default();
    for (index, spot) in (0..).zip(&spots) {
        under.colored_vertex(*spot, colour(ink.faded(tint)));
        under.colored_vertex(pos2(spot.x, floor), colour(ink.faded(tint)));
        if index > 0 {
            under.add_triangle(2 * index - 2, 2 * index - 1, 2 * index);
            under.add_triangle(2 * index - 1, 2 * index, 2 * index + 1);
        }
    }
    let mut shapes = vec![Shape::mesh(under)];
    round_line(spots, Stroke::new(2.0, colour(ink)), &mut shapes);
    painter.extend(shapes);
}
