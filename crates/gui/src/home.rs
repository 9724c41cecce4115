//! The home screen: one column on a phone, and three rows in a wide window.

pub(crate) mod entries;

use egui::{Align2, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2};
use wiggleroom_art::{Pose, Scene};
use wiggleroom_core::Board;
use wiggleroom_play::{Presenter, say};

use crate::canvas::Canvas;
use crate::surface::{columns, readable, take_row};
use crate::theme::{self, bold, colour};

const MARGIN: f32 = 12.0;
const GAP: f32 = 10.0;
/// The heights of the name, the lead, the daily puzzle, the three games, the campaign, the
/// lessons, the other games and the tools.
const TALL: [f32; 8] = [32.0, 92.0, 96.0, 122.0, 70.0, 70.0, 108.0, 52.0];
/// The same, where the lead has the daily puzzle and the campaign beside it, the games have one
/// row, and the lessons stand before the tools.
const WIDE: [f32; 4] = [56.0, 226.0, 168.0, 76.0];

pub(crate) fn show(ui: &mut Ui, presenter: &mut Presenter, space: Rect) {
    let is_wide = space.width() >= 680.0;
    let (heights, widest) = if is_wide { (&WIDE[..], 1040.0) } else { (&TALL[..], 520.0) };
    let gap = if is_wide { 1.4 * GAP } else { GAP };
    let (natural, gaps) = (heights.iter().sum::<f32>(), gap * (heights.len() - 1) as f32 + MARGIN);
    let stretch = ((space.height() - gaps) / natural).clamp(0.95, 1.22);
    let height = natural * stretch + gaps;
    let mut ui = ui.new_child(UiBuilder::new().id_salt("home").max_rect(space));
    ScrollArea::vertical().auto_shrink(false).show(&mut ui, |ui| {
        let (_, all) =
            ui.allocate_space(vec2(space.width(), height.max(space.height() - 1.0) - 0.5));
        let size = vec2((all.width() - 2.0 * MARGIN).min(widest), height);
        let mut rest = Rect::from_center_size(all.center(), size);
        let rows: Vec<Rect> =
            heights.iter().map(|height| take_row(&mut rest, height * stretch, gap)).collect();
        let home = presenter.home();
        name(ui, presenter, rows[0], home.games[0].board.as_ref());
        let (lead, daily, campaign, games, lessons, tools) = if is_wide {
            let halves = Vec::from_iter(columns(rows[1], 2, gap));
            let mut right = halves[1];
            let daily = take_row(&mut right, 0.55 * rows[1].height() - gap / 2.0, gap);
            let (games, last) =
                (columns(rows[2], 6, gap), Vec::from_iter(columns(rows[3], 2, gap)));
            (halves[0], daily, right, games.collect::<Vec<_>>(), last[0], last[1])
        } else {
            let games = columns(rows[3], 3, gap).chain(columns(rows[6], 3, gap));
            (rows[1], rows[2], rows[4], games.collect(), rows[5], rows[7])
        };
        entries::lead(ui, presenter, &home.lead, lead);
        entries::daily(ui, presenter, &home, daily);
        for (index, (game, rect)) in home.games.iter().zip(games).enumerate() {
            // Tab goes the way that the eye does.
            if index == if is_wide { 0 } else { 3 } {
                entries::campaign(ui, presenter, &home.campaign, campaign);
            }
            if index == 3 && !is_wide {
                entries::lessons(ui, presenter, &home, lessons);
            }
            entries::game(ui, presenter, game, rect);
        }
        if is_wide {
            entries::lessons(ui, presenter, &home, lessons);
        }
        for (tool, rect) in home.tools.iter().zip(columns(tools, home.tools.len(), gap)) {
            entries::tool(ui, presenter, tool, rect);
        }
    });
}

/// The game's name, with the big block before it.
fn name(ui: &mut Ui, presenter: &Presenter, row: Rect, board: Option<&Board>) {
    let (name, side) = (say!("game-name"), 0.8 * row.height());
    let ink = colour(theme::palette(ui.ctx()).ink);
    let text = ui.painter().layout_no_wrap(name.clone(), bold((0.62 * row.height()).round()), ink);
    let both = Rect::from_center_size(row.center(), vec2(1.3 * side + text.size().x, side));
    readable(ui, both, &name);
    ui.painter().galley(
        Align2::RIGHT_CENTER.anchor_size(both.right_center(), text.size()).min,
        text,
        ink,
    );
    let Some(board) = board else { return };
    let scene = Scene::new(board, theme::style(ui.ctx(), presenter));
    let Some(exit) = scene.exit() else { return };
    // The tray is not drawn, and the block stands in its middle.
    let (tray, block) = (scene.bounds(), Vec2::from(exit.target.size()));
    let middle = both.left_center() + vec2(side / 2.0, 0.0);
    let space = Rect::from_center_size(middle, Vec2::from(tray.size()) * side / block.max_elem());
    let (canvas, mut shapes) = (Canvas::fitting(ui.ctx(), &scene, space), Vec::new());
    let pose = Pose::at((Vec2::from(tray.centre()) - block / 2.0).into());
    scene.block(exit.block, pose, &mut shapes);
    canvas.paint(ui.painter(), shapes);
}
