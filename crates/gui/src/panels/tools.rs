//! Under the editor's board: its tools and its buttons.

use egui::{RichText, Ui};
use wiggleroom_core::Kind;
use wiggleroom_core::tiles::Goal;
use wiggleroom_play::{Action, Command, Edit, Editor, MAX_TILE_SIDE, Pieces, Presenter, Tool};

use super::controls::button_row;
use crate::buttons::button;
use crate::widgets::{caption, centred_row, size_steppers};

/// The longest side of a tray that the steppers offer. Larger ones can be pasted.
const LONGEST_TRAY: usize = 16;

pub(crate) fn tools(ui: &mut Ui, presenter: &mut Presenter, tool: &mut Tool) {
    let board = presenter.session().board().clone();
    ui.spacing_mut().item_spacing = egui::vec2(4.0, 6.0);
    ui.spacing_mut().button_padding.x = 10.0;
    *tool = presenter.session().editor().map_or(*tool, |editor| editor.tool(*tool));
    let help = match presenter.session().editor().and_then(Editor::refusal) {
        Some(refusal) => RichText::new(refusal).color(ui.visuals().error_fg_color),
        None => RichText::new(tool.help()).weak(),
    };
    caption(ui, 42.0, help);
    centred_row(ui, "tools", 30.0, |ui| {
        if board.kind() == Kind::Blocks {
            return Tool::all_for(
                presenter.session().editor().map_or(Pieces::Blocks, Editor::pieces),
            )
            .iter()
            .for_each(|&one| _ = ui.selectable_value(tool, one, one.name()));
        }
        for goal in Goal::NAMED {
            let is_current = goal == Goal::of(&board);
            let action = Action::Do(Command::Edit(Edit::Goal(goal)));
            if ui.selectable_label(is_current, presenter.item(&action).name).clicked() {
                presenter.act(action);
            }
        }
    });
    centred_row(ui, "size", 30.0, |ui| {
        let mut size = board.size();
        let longest = if board.kind() == Kind::Tiles { MAX_TILE_SIDE } else { LONGEST_TRAY };
        if size_steppers(ui, &mut size, longest) {
            presenter.act(Command::Edit(Edit::Resize(size)));
        }
        ui.add_space(12.0);
        [Command::Undo, Command::Redo]
            .into_iter()
            .for_each(|one| button(one).small().show(ui, presenter));
    });
    centred_row(ui, "whole", 30.0, |ui| {
        presenter
            .editor_buttons()
            .into_iter()
            .for_each(|one| button(one).small().show(ui, presenter));
    });
    button_row(ui, presenter);
}
