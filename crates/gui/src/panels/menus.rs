//! The menu bar.

use egui::containers::menu::menu_style;
use egui::{Align, Atom, Button, Layout, MenuBar, RichText, Style, Ui, vec2};
use wiggleroom_core::{Pack, Size};
use wiggleroom_play::{Colouring, Command, Start, Theme, tile_game_name};

use crate::App;
use crate::action::Action;
use crate::icons::Icon;
use crate::sheets::{Sheet, Tab};
use crate::theme::bold;

fn roomy(style: &mut Style) {
    menu_style(style);
    style.spacing.button_padding = vec2(9.0, 4.0);
    style.spacing.item_spacing = vec2(0.0, 1.0);
    style.spacing.interact_size.y = 28.0;
    style.visuals.widgets.inactive.bg_stroke = egui::Stroke::NONE;
}

/// A menu that is taller than a small window scrolls.
fn menu(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    ui.menu_button(name, |ui| {
        let room = ui.ctx().content_rect().height() - 64.0;
        egui::ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, contents);
    });
}

impl App {
    pub(super) fn show_menus(&mut self, ui: &mut Ui) {
        MenuBar::new()
            .style(roomy)
            .config(egui::containers::menu::MenuConfig::new().style(roomy))
            .ui(ui, |ui| {
                menu(ui, "Game", |ui| self.game_menu(ui));
                menu(ui, "Coach", |ui| self.coach_menu(ui));
                menu(ui, "View", |ui| self.view_menu(ui));
                menu(ui, "Help", |ui| self.items(ui, &[Action::Keys, Action::Story]));
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.title(ui));
            });
    }

    /// The game's name, which is also the way to another game.
    fn title(&mut self, ui: &mut Ui) {
        let title = if self.session.editor().is_some() {
            "Editor".into()
        } else {
            self.session.round().title()
        };
        let chevron = egui::IdSalt::new("chevron");
        let button = Button::new((
            RichText::new(&title).font(bold(14.5)),
            Atom::custom(chevron, vec2(14.0, 14.0)),
        ))
        .truncate()
        .atom_ui(ui);
        if let Some(rect) = button.rect(chevron) {
            Icon::Down.paint(ui.painter(), rect.center(), ui.visuals().text_color());
        }
        if button
            .response
            .accessible_name(format!("{title}: choose a game"))
            .on_hover_text("Choose a game (L)")
            .clicked()
        {
            let in_campaign = self
                .session
                .round()
                .level()
                .is_some_and(|level| !Pack::all()[0].levels.contains(level));
            self.act(
                ui.ctx(),
                Action::Choose(if in_campaign { Tab::Campaign } else { Tab::Games }),
            );
        }
    }

    fn items(&mut self, ui: &mut Ui, actions: &[Action]) {
        for &action in actions {
            let mut button = Button::new(action.name());
            if let Some(shortcut) = action.shortcut(ui.ctx()) {
                button = button.shortcut_text(format!("     {shortcut}"));
            }
            if ui
                .add_enabled(self.is_enabled(action), button)
                .accessible_name(action.name())
                .clicked()
            {
                self.act(ui.ctx(), action);
            }
        }
    }

    fn game_menu(&mut self, ui: &mut Ui) {
        self.items(ui, &[Action::New, Action::Restart]);
        ui.separator();
        let let_me_out = &Pack::all()[0];
        ui.menu_button(let_me_out.name, |ui| {
            for level in &let_me_out.levels {
                if ui.button(level.name).clicked() {
                    self.apply(Command::Start(Start::Level(level)));
                }
            }
        });
        for size in [5, 3, 4].map(|side| Size::new(side, side)) {
            if ui.button(tile_game_name(size)).clicked() {
                self.apply(Command::Start(Start::deal(size)));
            }
        }
        self.items(ui, &[Action::Daily, Action::Choose(Tab::Campaign), Action::Choose(Tab::Games)]);
        ui.separator();
        self.items(ui, &[Action::Open, Action::Save, Action::SaveAs, Action::CopyText]);
        if self.host.address().is_some() {
            self.items(ui, &[false, true].map(|with_moves| Action::CopyLink { with_moves }));
        } else {
            ui.separator();
            self.items(ui, &[Action::Exit]);
        }
    }

    fn coach_menu(&mut self, ui: &mut Ui) {
        self.items(ui, &[Action::Hint, Action::Solution, Action::Review]);
        self.change_settings(|settings| {
            drop(ui.checkbox(&mut settings.meter, Action::Meter.name()))
        });
        ui.separator();
        self.items(ui, &[Action::Editor, Action::Choose(Tab::Made), Action::Records]);
        let has_tables_to_build =
            self.session.table_offer().is_some() || self.session.table_progress().is_some();
        if has_tables_to_build && ui.button("Build Lookup Tables…").clicked() {
            self.open_sheet(Sheet::Tables);
        }
    }

    fn view_menu(&mut self, ui: &mut Ui) {
        let heading = |ui: &mut Ui, text: &str| {
            ui.add_space(4.0);
            ui.label(RichText::new(text).small().weak());
        };
        self.change_settings(|settings| {
            heading(ui, "Theme");
            for (theme, name) in
                [(Theme::System, "As the System"), (Theme::Light, "Light"), (Theme::Dark, "Dark")]
            {
                ui.radio_value(&mut settings.theme, theme, name);
            }
            ui.checkbox(&mut settings.reduced_motion, "Reduced Motion");
            ui.separator();
            heading(ui, "Tiles");
            for (colouring, name) in [
                (Colouring::Plain, "Plain"),
                (Colouring::Rows, "Coloured by Row"),
                (Colouring::Fringe, "Coloured by Fringe"),
            ] {
                ui.radio_value(&mut settings.colouring, colouring, name);
            }
            ui.checkbox(&mut settings.hover_to_slide, "Hover to Slide");
            ui.checkbox(&mut settings.keys_move_gap, "Keys Move the Gap");
            ui.checkbox(&mut settings.speed_figures, "Speed Figures");
        });
        ui.separator();
        self.items(
            ui,
            &[Action::Goal, Action::OpenPicture, Action::BuiltInPicture, Action::NoPicture],
        );
        self.change_settings(|settings| {
            drop(ui.checkbox(&mut settings.hide_picture_numbers, "Picture without Numbers"))
        });
    }
}
