//! Following a solution: the next move above the board, and under it the list, the scrubber and
//! the buttons, with Next nearest to the thumb.

use egui::{Align2, CursorIcon, Rect, RichText, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};
use wiggleroom_art::Colour;
use wiggleroom_play::{Action, Command, Presenter, Watch, say};

use super::move_list::move_list;
use crate::buttons::button;
use crate::icons::Icon;
use crate::surface::{bar, line, pressable, readable, take_row};
use crate::theme::{self, bold, colour};
use crate::widgets::{BUTTON, caption, centred_row, focus_ring, within};

const SCRUBBER: f32 = 34.0;
const NEXT: f32 = 56.0;
const GAP: f32 = 8.0;

pub(super) fn next_move(ui: &mut Ui, presenter: &Presenter, instruction: String) {
    ui.spacing_mut().item_spacing.y = 0.0;
    // A long path must fit too.
    let size = (1.7 * ui.available_width() / instruction.chars().count() as f32).clamp(12.0, 22.0);
    caption(ui, 30.0, RichText::new(instruction).font(bold(size.floor())));
    let ((_, row), progress) =
        (ui.allocate_space(vec2(ui.available_width(), 18.0)), presenter.guidance());
    let (at, faint) = ((Align2::CENTER_CENTER, row.center()), theme::palette(ui.ctx()).faint_ink);
    line(ui, at, row.width(), &progress, egui::FontId::proportional(12.0), faint);
    readable(ui, row, &progress);
}

pub(super) fn controls(ui: &mut Ui, presenter: &mut Presenter) {
    let mut rest = ui.max_rect().with_min_y(ui.max_rect().top() + GAP / 2.0);
    let list_height = rest.height() - SCRUBBER - BUTTON - GAP - NEXT;
    let list = take_row(&mut rest, list_height.max(0.0), 0.0);
    let (track, tools) = (take_row(&mut rest, SCRUBBER, 0.0), take_row(&mut rest, BUTTON, GAP));
    let main = take_row(&mut rest, NEXT, 0.0);

    // The Tab key comes to the buttons first, and to the many moves last.
    let side = Rect::from_min_size(main.min, vec2(NEXT, NEXT));
    let back = side.translate(vec2(NEXT + GAP, 0.0));
    let next = main.with_min_x(back.right() + GAP);
    large_button(ui, presenter, next, Command::Watch(Watch::Forward), Icon::Forward);
    large_button(ui, presenter, back, Command::Watch(Watch::Back), Icon::Back);
    large_button(ui, presenter, side, Command::Return, Icon::Close);
    within(ui, "tools", tools, |ui| {
        ui.spacing_mut().item_spacing.x = if tools.width() < 380.0 { 3.0 } else { 8.0 };
        centred_row(ui, "row", BUTTON, |ui| {
            for action in presenter.solution_tools() {
                let least_width = if action == Action::NextSpeed { 46.0 } else { 0.0 };
                button(action)
                    .snug(tools.width() < 380.0)
                    .at_least(least_width)
                    .show(ui, presenter);
            }
        });
    });
    let mut wanted = scrubber(ui, presenter, track);
    within(ui, "list", list, |ui| wanted = move_list(ui, presenter, list).or(wanted));
    if let Some(place) = wanted {
        presenter.apply(Command::Watch(Watch::Seek(place)));
    }
}

/// A wide one is the main button, and shows its name.
fn large_button(ui: &mut Ui, presenter: &mut Presenter, rect: Rect, command: Command, icon: Icon) {
    let (action, palette) = (Action::Do(command), theme::palette(ui.ctx()));
    let (item, is_main) = (presenter.item(&action), rect.width() > rect.height());
    let paint = |ui: &Ui, press: f32| {
        let (fill, ink) = match is_main {
            true => (palette.primary.lighter(0.08 * press), Colour::WHITE),
            false => (palette.ink.faded(0.07 + 0.05 * press), palette.ink),
        };
        ui.painter().rect_filled(rect, NEXT / 2.0, colour(fill));
        let mut centre = rect.center();
        if is_main {
            let at = (Align2::CENTER_CENTER, centre - vec2(9.0, 0.0));
            centre.x = line(ui, at, rect.width(), &item.name, bold(20.0), ink).right() + 14.0;
        }
        icon.paint(ui.painter(), centre, colour(ink));
    };
    let mut is_clicked = false;
    within(ui, &item.name, rect, |ui| {
        if !item.is_enabled {
            ui.disable();
        }
        is_clicked = pressable(ui, rect, &item.name, NEXT / 2.0, paint).clicked();
    });
    if is_clicked {
        presenter.act(action);
    }
}

/// A track with a notch where each chapter ends. Gives the place that the player pulls it to.
fn scrubber(ui: &mut Ui, presenter: &Presenter, rect: Rect) -> Option<usize> {
    let ((walkthrough, place), palette) =
        (presenter.session().walkthrough()?, theme::palette(ui.ctx()));
    let response = ui.interact(rect, ui.scope_id().with("scrubber"), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, say!("follow-scrubber")));
    focus_ring(ui, &response, SCRUBBER / 2.0);
    let track = Rect::from_center_size(rect.center(), vec2(rect.width() - 28.0, 6.0));
    let length = walkthrough.moves().len().max(1) as f32;
    let at =
        |place: usize| pos2(track.left() + track.width() * place as f32 / length, track.center().y);
    bar(ui, track, 1.0, palette.ink.faded(0.14));
    bar(ui, track, place as f32 / length, palette.accent);
    let has_notches = walkthrough.chapters().len() as f32 * 8.0 < track.width();
    for chapter in walkthrough.chapters().iter().skip(1).filter(|_| has_notches) {
        let notch = Stroke::new(2.0, colour(palette.page));
        ui.painter().vline(at(chapter.moves.start).x, track.y_range().expand(1.0), notch);
    }
    let edge = Stroke::new(3.0, colour(palette.page));
    ui.painter().circle(at(place), 9.0, colour(palette.accent), edge);

    let pointer = response.on_hover_cursor(CursorIcon::PointingHand).interact_pointer_pos()?;
    let share = ((pointer.x - track.left()) / track.width()).clamp(0.0, 1.0);
    Some((share * length).round() as usize).filter(|&wanted| wanted != place)
}
