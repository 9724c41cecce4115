//! Where the time goes: each stage with a bar as long as its time, and a notch at its average.

use std::time::Duration;

use egui::scroll_area::ScrollBarVisibility;
use egui::{Align, Align2, Layout, Rect, ScrollArea, Ui, UiBuilder, Vec2, pos2, vec2};
use wiggleroom_art::Palette;
use wiggleroom_play::Presenter;
use wiggleroom_play::presenter::speed::Split;

use super::cells::{Flow, INSET, Text, ground, label};
use crate::theme::{self, colour};

const ROW: f32 = 38.0;
/// Side by side, stages that would be narrower than the first of these take the second, and scroll.
const NARROWEST: f32 = 84.0;
const SCROLLING: f32 = 98.0;

pub(super) fn show(ui: &mut Ui, presenter: &Presenter, space: Rect, flow: Flow) {
    let splits = presenter.splits();
    let count = splits.len() as f32;
    let times = splits.iter().flat_map(|split| [split.time, split.average]);
    let longest = times.flatten().max().unwrap_or_default();
    let (size, pitch) = match flow {
        Flow::Down => (vec2(space.width(), ROW), vec2(0.0, ROW)),
        Flow::Across => {
            let width = Some(space.width() / count).filter(|&width| width >= NARROWEST);
            let width = width.unwrap_or(SCROLLING);
            (vec2(width, space.height()), vec2(width, 0.0))
        }
    };
    let whole = size + pitch * (count - 1.0);
    let space = space.with_max_y(space.top() + space.height().min(whole.y));
    ground(ui, space, false);
    // The list follows the solve, and between two stages it is the player's to scroll.
    let ended = splits.iter().filter(|split| split.time.is_some()).count();
    let following = ((size + pitch * ended as f32).min(whole) - space.size()).max(Vec2::ZERO);
    let (id, place) = (ui.scope_id().with("stage"), (following, splits.len()));
    let last = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), place));
    let area = match flow {
        // Here a scroll bar would lie on the splits' own bars.
        Flow::Across => {
            ScrollArea::horizontal().scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden)
        }
        Flow::Down => ScrollArea::vertical(),
    };
    let area = if last == place { area } else { area.scroll_offset(following) };
    // In a centred layout, what is too wide would stick out on both sides.
    let builder = UiBuilder::new().id_salt("splits").max_rect(space);
    let mut ui = ui.new_child(builder.layout(Layout::top_down(Align::Min)));
    area.auto_shrink(false).min_scrolled_height(0.0).show(&mut ui, |ui| {
        let (_, all) = ui.allocate_space(whole - vec2(0.01, 0.01));
        for (index, split) in splits.iter().enumerate() {
            let cell = Rect::from_min_size(all.min + pitch * index as f32, size);
            label(ui, cell, &split.name, || split.description());
            if ui.is_rect_visible(cell) {
                paint(ui, cell, split, longest, flow);
            }
        }
    });
}

fn paint(ui: &Ui, cell: Rect, split: &Split, longest: Duration, flow: Flow) {
    let palette = theme::palette(ui.ctx());
    if split.is_current {
        ground(ui, cell, false);
    }
    let tint =
        split.is_slower().map(|is_slower| if is_slower { Palette::CORAL } else { Palette::TEAL });
    let inner = cell.shrink2(if flow == Flow::Down { vec2(INSET, 6.0) } else { vec2(6.0, 3.0) });
    let (lines, track) = inner.split_top_bottom_at_y(inner.bottom() - 4.0);
    let (time, comparison) = (split.figure(), split.comparison().unwrap_or_default());
    let comparison =
        Text::faint(&comparison, 11.5).coloured(tint.map(|tint| tint.mix(palette.ink, 0.45)));
    let time = time.as_deref().map(|time| Text::strong(time, 14.0));
    if flow == Flow::Down {
        let line = lines.with_max_y(lines.bottom() - 3.0);
        let right = comparison.paint(ui, line, Align2::RIGHT_CENTER).left() - 6.0;
        let before = line.with_max_x(right.min(line.right() - 44.0));
        let taken = time.map_or(right, |time| time.paint(ui, before, Align2::RIGHT_CENTER).left());
        Text::faint(&split.name, 12.5).paint(ui, line.with_max_x(taken), Align2::LEFT_CENTER);
    } else {
        Text::faint(&split.name, 11.0).paint(ui, lines, Align2::LEFT_TOP);
        let line = lines.with_min_y(lines.top() + 13.0);
        match time {
            Some(time) => {
                let left = time.paint(ui, line, Align2::LEFT_CENTER).right() + 3.0;
                // Where both are long, the comparison goes up beside the name.
                match line.right() - left > 34.0 {
                    true => comparison.paint(ui, line.with_min_x(left), Align2::LEFT_CENTER),
                    false => comparison.paint(ui, lines, Align2::RIGHT_TOP),
                }
            }
            None => comparison.paint(ui, line, Align2::LEFT_CENTER),
        };
    }

    let (painter, track) = (ui.painter(), track.with_max_y(track.top() + 3.0));
    let end = |time: Duration| {
        track.left() + track.width() * time.div_duration_f32(longest.max(Duration::from_millis(1)))
    };
    painter.rect_filled(track, 1.5, colour(palette.ink.faded(0.08)));
    if let Some(time) = split.time {
        let fill = tint.unwrap_or(palette.faint_ink);
        painter.rect_filled(track.with_max_x(end(time)), 1.5, colour(fill));
    }
    if let Some(average) = split.average {
        let notch = Rect::from_center_size(pos2(end(average), track.center().y), vec2(2.0, 6.0));
        painter.rect_filled(notch, 1.0, colour(palette.faint_ink));
    }
}
