//! Under the editor's board: its tools and its buttons.

use egui::{Align2, FontId, RichText, Role, Sense, Ui, WidgetInfo, vec2};
use wiggleroom_play::{Action, Command, Edit, Presenter, Tool};

use super::controls::button_row;
use crate::buttons::button;
use crate::editor::{EditorView, keypad};
use crate::icons::Icon;
use crate::widgets::{BUTTON, Pill, caption, centred_row, focus_ring, size_steppers};

const WIDEST_TOOL: f32 = 58.0;

pub(crate) fn tools(ui: &mut Ui, presenter: &mut Presenter, view: &mut EditorView) {
    let Some(editor) = presenter.session().editor() else { return };
    let (tool, tools) = (&mut view.tool, editor.tools());
    let is_traced = editor.sketch().tracing().is_some();
    *tool = editor.tool(*tool);
    ui.spacing_mut().item_spacing = vec2(3.0, 6.0);
    ui.spacing_mut().button_padding.x = 10.0;
    let help = match editor.refusal() {
        Some(refusal) => RichText::new(refusal).color(ui.visuals().error_fg_color),
        None => RichText::new(presenter.in_look(&tool.help())).weak(),
    };
    caption(ui, 42.0, help);
    let width = (ui.available_width() / tools.len() as f32 - 3.0).min(WIDEST_TOOL).floor();
    centred_row(ui, "tools", BUTTON, |ui| {
        tools.iter().for_each(|&one| tool_button(ui, tool, one, width));
    });
    if view.tool == Tool::Number {
        keypad(ui, presenter, view);
    } else {
        whole_puzzle(ui, presenter, view.tool);
    }
    if is_traced { solve_row(ui, presenter) } else { button_row(ui, presenter) }
}

/// The size, Undo and Redo, and the buttons for the puzzle as a whole.
fn whole_puzzle(ui: &mut Ui, presenter: &mut Presenter, tool: Tool) {
    let Some(editor) = presenter.session().editor() else { return };
    let (mut size, longest) = (editor.board().size(), editor.max_side());
    let goals = if tool == Tool::TileGoal { editor.named_goals() } else { Vec::new() };
    centred_row(ui, "size", 30.0, |ui| {
        if size_steppers(ui, &mut size, longest) {
            presenter.act(Command::Edit(Edit::Resize(size)));
        }
        ui.add_space(12.0);
        [Command::Undo, Command::Redo]
            .into_iter()
            .for_each(|one| button(one).small().show(ui, presenter));
    });
    // While the goal is on show, the goals with names take the place of what acts on the start.
    let buttons = if goals.is_empty() { presenter.editor_buttons() } else { Vec::new() };
    let is_crowded = ui.available_width() < 66.0 * buttons.len() as f32;
    centred_row(ui, "whole", 30.0, |ui| {
        buttons
            .into_iter()
            .for_each(|one| button(one).small().snug(is_crowded).show(ui, presenter));
        for (goal, is_current) in goals {
            let action = Action::Do(Command::Edit(Edit::Goal(goal)));
            if ui.selectable_label(is_current, presenter.item(&action).name).clicked() {
                presenter.act(action);
            }
        }
    });
}

/// Whoever brought an image wants it solved, so that button comes first and stands out.
fn solve_row(ui: &mut Ui, presenter: &mut Presenter) {
    let [solve, play] = [Command::SolveDraft, Command::PlayDraft].map(Action::Do);
    let mut others = presenter.buttons();
    others.retain(|action| ![&solve, &play].contains(&action));
    ui.spacing_mut().item_spacing.x = 6.0;
    centred_row(ui, "solve", BUTTON, |ui| {
        for (action, is_main) in [(solve, true), (play, false)] {
            let item = presenter.item(&action);
            let pill = Pill::text(&item.name);
            let pill = if is_main { pill.with(Icon::Bulb).primary().at_least(128.0) } else { pill };
            if ui.add_enabled(item.is_enabled, pill).clicked() {
                presenter.act(action);
            }
        }
        others.into_iter().for_each(|action| button(action).show(ui, presenter));
    });
}

/// A tool's icon over its name.
fn tool_button(ui: &mut Ui, in_hand: &mut Tool, tool: Tool, width: f32) {
    let (rect, response) = ui.allocate_exact_size(vec2(width, BUTTON), Sense::click());
    if response.clicked() {
        *in_hand = tool;
    }
    let (name, is_in_hand) = (tool.name(), *in_hand == tool);
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_in_hand, &name));
    let visuals = ui.style().interact_selectable(&response, is_in_hand);
    if is_in_hand || response.hovered() {
        ui.painter().rect_filled(rect, 10.0, visuals.weak_bg_fill);
    }
    focus_ring(ui, &response, 10.0);
    let (ink, font) = (visuals.text_color(), FontId::proportional(11.5));
    icon(tool).paint(ui.painter(), rect.center_top() + vec2(0.0, 14.0), ink);
    ui.painter().text(
        rect.center_bottom() - vec2(0.0, 3.0),
        Align2::CENTER_BOTTOM,
        name,
        font,
        ink,
    );
}

fn icon(tool: Tool) -> Icon {
    match tool {
        Tool::Block => Icon::Block,
        Tool::Wall => Icon::Wall,
        Tool::Gate => Icon::Gate,
        Tool::Lane => Icon::Lane,
        Tool::Goal | Tool::TileGoal => Icon::Flag,
        Tool::Alike => Icon::Pair,
        Tool::Erase => Icon::Eraser,
        Tool::Car => Icon::Car,
        Tool::Exit => Icon::Exit,
        Tool::Swap => Icon::Swap,
        Tool::Number => Icon::Number,
        Tool::Gap => Icon::Gap,
        Tool::Fix => Icon::Screw,
        Tool::Equal => Icon::Equal,
    }
}
