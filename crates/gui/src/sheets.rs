//! Sheets: the dialogs that lie over the game. The presenter says which one is open.

mod card;
mod corners;
mod editing;
mod help;
mod picker;
mod records;
mod screenshot;
mod tables;

use std::mem::{Discriminant, discriminant};

use egui::Context;
use wiggleroom_play::presenter::Sheet;
use wiggleroom_play::{Action, Presenter};

use self::editing::Typed;
use self::picker::Picker;
use crate::calendar;
use crate::dialog::{Then, dialog, note};
use crate::host::Host;
use crate::speed::Events;

/// What the player has typed or set in the open sheet.
#[derive(Default)]
pub(crate) struct Sheets {
    open: Option<Discriminant<Sheet>>,
    picker: Picker,
    has_calendar_scrolled: bool,
    events: Events,
    typed: Typed,
}

impl Sheets {
    /// Puts a text from the clipboard in place of the draft's.
    pub(crate) fn paste(&mut self, text: String) {
        self.typed.text = text;
    }

    pub(crate) fn show(&mut self, ctx: &Context, presenter: &mut Presenter, host: &mut dyn Host) {
        let Some(sheet) = presenter.sheet().cloned() else { return self.open = None };
        if self.open.replace(discriminant(&sheet)) != Some(discriminant(&sheet)) {
            self.picker.scrolled = None;
            self.has_calendar_scrolled = false;
            self.typed = Typed::new(&sheet, presenter);
        }
        let width = match sheet {
            Sheet::Picker(_) | Sheet::Licences => 680.0,
            Sheet::Records(_) => 560.0,
            Sheet::Keep | Sheet::Calendar(_) | Sheet::SolveMine => 360.0,
            Sheet::Screenshot => screenshot::width(ctx),
            _ => 440.0,
        };
        let then = dialog(ctx, &sheet.title(), width, |ui| {
            match &sheet {
                Sheet::Picker(tab) => self.picker.show(ui, presenter, *tab),
                Sheet::Records(_) => records::records(ui, presenter),
                Sheet::Calendar(first) => {
                    calendar::sheet(ui, presenter, *first, &mut self.has_calendar_scrolled)
                }
                Sheet::Speed => self.events.show(ui, presenter),
                Sheet::Keys => help::keys(ui, presenter),
                Sheet::Story => help::story(ui),
                Sheet::Licences => help::licences(ui, host.licences(ctx)),
                Sheet::Tables => tables::tables(ui, presenter),
                Sheet::SolveMine => screenshot::solve_mine(ui, presenter),
                Sheet::Screenshot => screenshot::find_board(ui, presenter),
                Sheet::Text => self.typed.puzzle_text(ui, presenter),
                Sheet::Keep => self.typed.level_name(ui, presenter),
                Sheet::Copy(text) => editing::not_copied(ui, text),
            }
            Then::Stay
        });
        if then == Then::Close {
            presenter.act(Action::CloseSheet);
        }
        if presenter.sheet().is_none() {
            note(ctx, Then::Close);
        }
    }
}
