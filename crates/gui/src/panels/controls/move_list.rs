//! A solution's numbered moves, in chapters. Only the rows in view are laid out, since there may be
//! a million.

use egui::{Align2, CornerRadius, FontId, Rect, ScrollArea, Sense, Ui, vec2};
use wiggleroom_art::Scene;
use wiggleroom_play::Presenter;
use wiggleroom_play::walkthrough::{Row, Walkthrough};

use crate::icons::Icon;
use crate::surface::{line, pressable, raised, readable};
use crate::theme::{self, bold, colour};

const ROW: f32 = 27.0;
const MARGIN: f32 = 4.0;

/// Draws the list, and gives the place before the move that the player picks from it.
pub(super) fn move_list(ui: &mut Ui, presenter: &Presenter, card: Rect) -> Option<usize> {
    let (session, palette) = (presenter.session(), theme::palette(ui.ctx()));
    let (walkthrough, place) = session.walkthrough()?;
    let scene = Scene::new(session.board(), theme::style(ui.ctx(), presenter));
    raised(ui, card, palette.card);
    let inside = card.shrink(MARGIN);
    let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(inside));
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.shrink_clip_rect(inside);

    // It follows the next move, and between moves stays where the player scrolls it.
    let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    let mut area = area.scroll_bar_rect(inside.with_min_y(inside.top() + ROW));
    let (id, in_view) = (ui.scope_id(), (inside.height() / ROW) as usize);
    let (followed, pass) = ((place, in_view), ui.ctx().cumulative_pass_nr());
    let before = ui.data(|data| data.get_temp::<((usize, usize), u64)>(id));
    ui.data_mut(|data| data.insert_temp(id, (followed, pass)));
    if before != Some((followed, pass.wrapping_sub(1))) {
        let top = walkthrough.row_of(place).saturating_sub((in_view / 3).max(1));
        let lowest = (walkthrough.rows() as f32 * ROW - inside.height()).max(0.0);
        area = area.vertical_scroll_offset((top as f32 * ROW).min(lowest));
    }
    let mut picked = None;
    let scrolled = area.show_rows(&mut ui, ROW, walkthrough.rows(), |ui, rows| {
        for row in walkthrough.rows_from(rows.start).take(rows.len()) {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW));
            match row {
                Row::Heading(index) => {
                    heading(ui, rect, walkthrough, index);
                    readable(ui, rect, &walkthrough.heading(index));
                }
                Row::Move(index) => {
                    let paint = |ui: &Ui, press| one(ui, rect, &scene, presenter, index, press);
                    if pressable(ui, rect, &walkthrough.line(index), 9.0, paint).clicked() {
                        picked = Some(index);
                    }
                }
            }
        }
    });

    // The heading of the topmost move stays in view.
    let top = (scrolled.state.clamped_offset().y / ROW + 0.5) as usize;
    let cover = inside.with_max_y(inside.top() + ROW);
    let chapter = match walkthrough.rows_from(top).next()? {
        Row::Heading(index) => index,
        Row::Move(index) => {
            let chapter = walkthrough.chapter_of(index);
            readable(&mut ui, cover, &walkthrough.heading(chapter));
            chapter
        }
    };
    ui.painter().rect_filled(
        cover,
        CornerRadius { nw: 12, ne: 12, sw: 0, se: 0 },
        colour(palette.card),
    );
    heading(&ui, cover, walkthrough, chapter);
    ui.interact(cover, id.with("cover"), Sense::CLICK);
    picked
}

fn heading(ui: &Ui, rect: Rect, walkthrough: &Walkthrough, index: usize) {
    let at = (Align2::LEFT_CENTER, rect.left_center() + vec2(8.0, 0.0));
    let accent = theme::palette(ui.ctx()).accent;
    line(ui, at, rect.width() - 14.0, &walkthrough.heading(index), bold(13.0), accent);
}

/// The next move has a pointer, one that is made has a tick, and one from a landmark has a flag.
fn one(ui: &Ui, rect: Rect, scene: &Scene<'_>, presenter: &Presenter, index: usize, press: f32) {
    let Some((walkthrough, place)) = presenter.session().walkthrough() else { return };
    let (palette, words) = (theme::palette(ui.ctx()), walkthrough.instruction(index));
    let (is_next, is_made) = (index == place, index < place);
    let fill = if is_next { palette.accent.faded(0.14) } else { palette.ink.faded(0.04 * press) };
    ui.painter().rect_filled(rect, 9.0, colour(fill));
    let at = |x: f32| rect.left_center() + vec2(x, 0.0);
    if is_next {
        Icon::Forward.paint(ui.painter(), at(15.0), colour(palette.accent));
    } else if is_made {
        Icon::Tick.paint(ui.painter(), at(15.0), colour(palette.faint_ink.faded(0.6)));
    }
    let ink = if is_made { palette.faint_ink } else { palette.ink };
    let right = 28.0 + 9.0 * walkthrough.moves().len().to_string().len() as f32;
    let number = words.number.to_string();
    line(ui, (Align2::RIGHT_CENTER, at(right)), right, &number, bold(13.0), palette.faint_ink);

    let paint = scene.colour(walkthrough.moves()[index].last().block);
    let width = (10.0 + 8.0 * words.name.chars().count() as f32).clamp(26.0, 80.0);
    let chip = Rect::from_center_size(at(right + 9.0 + width / 2.0), vec2(width, ROW - 6.0));
    let edge = egui::Stroke::new(1.0, colour(scene.shaded(paint, 0.2)));
    ui.painter().rect(chip, 6.0, colour(paint), edge, egui::StrokeKind::Inside);
    let name = (Align2::CENTER_CENTER, chip.center());
    line(ui, name, width, &words.name, bold(13.0), scene.ink_on(paint));
    let font = if is_next { bold(14.5) } else { FontId::proportional(14.5) };
    let (start, room) = (chip.right_center() + vec2(9.0, 0.0), rect.right() - chip.right() - 42.0);
    line(ui, (Align2::LEFT_CENTER, start), room, &words.way, font, ink);

    let chapter = &walkthrough.chapters()[walkthrough.chapter_of(index)];
    if chapter.has_landmark() && index + 1 == chapter.moves.end {
        Icon::Flag.paint(ui.painter(), at(rect.width() - 22.0), colour(palette.accent));
    }
}
