//! The keyboard. Keys are read in the order in which they came, so a fast player loses none.

use egui::{Context, Event, FocusDirection, Key, Modifiers, Popup};
use wiggleroom_play::presenter::Arrival;
use wiggleroom_play::{Action, Presenter};

use crate::board::BoardView;
use crate::dialog::is_dialog_open;
use crate::editor::EditorView;
use crate::widgets::show_focus;

/// A key as the presenter names it.
fn name_of(key: Key, modifiers: Modifiers) -> String {
    let (name, has_shift) = match key {
        Key::ArrowUp => ("↑", modifiers.shift),
        Key::ArrowDown => ("↓", modifiers.shift),
        Key::ArrowLeft => ("←", modifiers.shift),
        Key::ArrowRight => ("→", modifiers.shift),
        Key::Escape => ("Esc", false),
        Key::Minus => ("-", false),
        // Shift may be how these are typed.
        Key::Questionmark | Key::Plus | Key::Equals => (key.symbol_or_name(), false),
        _ => (key.name(), modifiers.shift),
    };
    let held = [
        (modifiers.command || modifiers.ctrl, "Ctrl+"),
        (modifiers.alt, "Alt+"),
        (has_shift, "Shift+"),
    ];
    held.into_iter()
        .filter_map(|(is_held, prefix)| is_held.then_some(prefix))
        .chain([name])
        .collect()
}

/// Takes the keys that are meant for the game, and leaves the rest to the widgets.
pub(crate) fn read(
    ctx: &Context,
    presenter: &mut Presenter,
    board: &BoardView,
    editor: &mut EditorView,
) {
    // The presenter knows of its own sheets, and of no other dialog.
    let is_covered = Popup::is_any_open(ctx) || presenter.sheet().is_none() && is_dialog_open(ctx);
    let is_typing = ctx.text_edit_focused();
    let focused = ctx.memory(|memory| memory.focused());
    let is_on_board = focused.is_none_or(|id| board.owns(id) || EditorView::owns(id));
    let mut events = ctx.input_mut(|input| std::mem::take(&mut input.events));
    events.retain(|event| {
        if let Event::Key { pressed: true, .. } | Event::PointerButton { pressed: true, .. } = event
        {
            show_focus(ctx, matches!(event, Event::Key { .. }));
        }
        let has_sheet = presenter.sheet().is_some();
        match event {
            Event::Key { key, modifiers, pressed: true, .. }
                if presenter.item(&Action::Exit).shortcut == Some(&name_of(*key, *modifiers)) =>
            {
                presenter.act(Action::Exit);
            }
            _ if is_typing || is_covered => return true,
            Event::Key { key, modifiers, pressed: true, .. } => {
                // Space and Enter belong to a button that has the focus, Tab moves the focus, Esc
                // is a dialog's own, and copy and paste come as events of their own.
                let is_widgets = match key {
                    Key::Space | Key::Enter => !is_on_board,
                    Key::C | Key::V => modifiers.command,
                    Key::Escape => has_sheet,
                    other => *other == Key::Tab,
                };
                let name = name_of(*key, *modifiers);
                let is_editors = is_on_board && !has_sheet;
                if is_widgets
                    || !(is_editors && editor.press(presenter, &name) || presenter.press(&name))
                {
                    return true;
                }
                ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            }
            Event::Copy if !has_sheet => presenter.act(Action::CopyText),
            Event::Paste(text) if !has_sheet => presenter.receive(Arrival::Pasted(text.clone())),
            _ => return true,
        }
        false
    });
    ctx.input_mut(|input| input.events = events);
}
