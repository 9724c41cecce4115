//! Choosing a game: the three games and their kin, the campaign, a made puzzle, or one's own.

use egui::{RichText, Slider, TextureHandle, Ui};
use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Dice, Level, Pack, Size};
use wiggleroom_play::{
    Command, Family, MAX_TILE_SIDE, OwnLevel, Start, exact_time, stars, tile_game_name,
};

use super::card::{Card, grid};
use super::{Then, room, scrolling};
use crate::action::Action;
use crate::theme::bold;
use crate::widgets::{Pill, size_steppers};
use crate::{App, picture};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tab {
    Games,
    Campaign,
    Made,
    Own,
}

/// The kinds of puzzle that can be made to measure, each with the greatest par that it has.
const FAMILIES: [(&str, Family, u32); 3] = [
    ("Klotski", Family::Klotski, 138),
    ("Eight", Family::Tiles(Size::new(3, 3)), 31),
    ("Fifteen", Family::Tiles(Size::new(4, 4)), 80),
];

/// What is chosen in the picker.
pub(crate) struct Picker {
    tab: Tab,
    size: Size,
    family: usize,
    par: u32,
    picture: Option<TextureHandle>,
    has_scrolled: bool,
}

impl Picker {
    pub(crate) fn new(tab: Tab) -> Self {
        Self { tab, size: Size::new(6, 6), family: 0, par: 30, picture: None, has_scrolled: false }
    }
}

fn section(ui: &mut Ui, name: &str, about: &str) {
    ui.add_space(6.0);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.label(RichText::new(name).font(bold(16.0)));
        ui.weak(about);
    });
}

impl App {
    pub(super) fn picker(&mut self, ui: &mut Ui, picker: &mut Picker) -> Then {
        ui.horizontal(|ui| {
            let is_narrow = ui.available_width() < 420.0;
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.spacing_mut().button_padding.x = if is_narrow { 8.0 } else { 12.0 };
            let made = if is_narrow { "Make" } else { "Made to Measure" };
            for (tab, name) in [
                (Tab::Games, "Games"),
                (Tab::Campaign, "Campaign"),
                (Tab::Made, made),
                (Tab::Own, "My Levels"),
            ] {
                ui.selectable_value(&mut picker.tab, tab, name);
            }
        });
        let mut chosen = None;
        scrolling(room(ui, 40.0)).id_salt(picker.tab).auto_shrink(false).show(
            ui,
            |ui| match picker.tab {
                Tab::Games => self.games(ui, picker, &mut chosen),
                Tab::Campaign => Pack::all()[1..]
                    .iter()
                    .for_each(|pack| self.pack(ui, pack, picker, &mut chosen)),
                Tab::Made => made_to_measure(ui, picker, &mut chosen),
                Tab::Own => self.own_levels(ui, &mut chosen),
            },
        );
        match chosen {
            Some(Choice::Command(command)) => self.apply(command),
            Some(Choice::Action(action)) => self.act(ui.ctx(), action),
            Some(Choice::Edit(level)) => self.open_editor(level.board),
            None => return Then::Stay,
        }
        Then::Close
    }

    fn games(&self, ui: &mut Ui, picker: &mut Picker, chosen: &mut Option<Choice>) {
        self.pack(ui, &Pack::all()[0], picker, chosen);
        section(ui, "Tiles", "Slide them into order.");
        let picture =
            picker.picture.get_or_insert_with(|| picture::built_in_thumbnail(ui.ctx())).id();
        grid(
            ui,
            &[(5, None), (3, None), (4, None), (4, Some(picture))],
            |ui, &(side, picture), width| {
                let size = Size::new(side, side);
                let Ok(board) = tiles::deal(size, &Goal::Standard, &mut Dice::new(7)) else {
                    return;
                };
                let best = self.session.stats(&size.to_string()).best_time();
                let figures = format!(
                    "{side}×{side}{}",
                    best.map_or(String::new(), |best| format!(" · best {}", exact_time(best)))
                );
                let name = if picture.is_some() { "Picture".into() } else { tile_game_name(size) };
                if (Card { picture, ..Card::new(&board, &name, figures) })
                    .show(ui, width, self.style(ui.ctx()))
                    .clicked()
                {
                    *chosen = Some(picture.map_or(Choice::start(Start::deal(size)), |_| {
                        Choice::Action(Action::BuiltInPicture)
                    }));
                }
            },
        );
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            size_steppers(ui, &mut picker.size, MAX_TILE_SIDE);
            if ui
                .add(Pill::text("Deal").small())
                .on_hover_text("Shuffle tiles of this size")
                .clicked()
            {
                *chosen = Some(Choice::start(Start::deal(picker.size)));
            }
        });
    }

    fn pack(
        &self,
        ui: &mut Ui,
        pack: &'static Pack,
        picker: &mut Picker,
        chosen: &mut Option<Choice>,
    ) {
        section(ui, pack.name, pack.about);
        let levels: Vec<&'static Level> = pack.levels.iter().collect();
        let current = self.session.round().level().map(|level| level.id);
        grid(ui, &levels, |ui, &level, width| {
            let stats = self.session.stats(level.id);
            let figures = match stats.best_moves {
                Some(best) => format!("Par {} · best {best}", level.par.moves),
                None if stats.assisted > 0 => format!("Par {} · helped", level.par.moves),
                None => format!("Par {}", level.par.moves),
            };
            let stars = Some(stats.best_moves.map_or(0, |best| stars(best, level.par.moves)));
            let is_current = current == Some(level.id);
            let card = Card { stars, is_current, ..Card::new(&level.board, level.name, figures) };
            let response = card.show(ui, width, self.style(ui.ctx())).on_hover_text(level.credit);
            if is_current
                && picker.tab == Tab::Campaign
                && !ui.is_sizing_pass()
                && !std::mem::replace(&mut picker.has_scrolled, true)
            {
                response.scroll_to_me_animation(
                    Some(egui::Align::Center),
                    egui::style::ScrollAnimation::none(),
                );
            }
            if response.clicked() {
                *chosen = Some(Choice::start(Start::Level(level)));
            }
        });
    }

    fn own_levels(&mut self, ui: &mut Ui, chosen: &mut Option<Choice>) {
        section(ui, "My levels", "Lay out a puzzle in the editor, and keep it here.");
        let levels: Vec<OwnLevel> = self.session.own_levels().cloned().collect();
        grid(ui, &levels, |ui, level, width| {
            let best = self.session.stats(&level.id).best_moves;
            let card = Card::new(
                &level.board,
                &level.name,
                best.map_or("Not solved yet".into(), |best| format!("Best {best}")),
            );
            ui.allocate_ui_with_layout(
                egui::vec2(width, 0.0),
                egui::Layout::top_down(egui::Align::Center),
                |ui| {
                    ui.spacing_mut().item_spacing = egui::Vec2::splat(2.0);
                    if card.show(ui, width, self.style(ui.ctx())).clicked() {
                        *chosen = Some(Choice::start(level.start()));
                    }
                    ui.menu_button(RichText::new("Change…").small(), |ui| {
                        if ui.button("Edit a Copy").clicked() {
                            *chosen = Some(Choice::Edit(level.clone()));
                        }
                        if ui.button("Remove").clicked() {
                            self.session.remove_level(level);
                        }
                    });
                },
            );
        });
        if self.is_enabled(Action::Editor) && ui.add(Pill::text("Open the Editor")).clicked() {
            *chosen = Some(Choice::Action(Action::Editor));
        }
    }
}

/// What the player picked.
enum Choice {
    Command(Command),
    Action(Action),
    Edit(OwnLevel),
}

impl Choice {
    fn start(start: Start) -> Self {
        Self::Command(Command::Start(start))
    }
}

fn made_to_measure(ui: &mut Ui, picker: &mut Picker, chosen: &mut Option<Choice>) {
    section(
        ui,
        "Daily puzzle",
        "The same for everyone today. It grows harder from Monday to Sunday.",
    );
    if ui.add(Pill::text("Play Today’s Puzzle")).clicked() {
        *chosen = Some(Choice::Action(Action::Daily));
    }
    ui.add_space(10.0);
    section(
        ui,
        "Made to measure",
        "A new puzzle whose shortest solution is exactly as long as you say.",
    );
    ui.horizontal(|ui| {
        for (index, (name, ..)) in FAMILIES.into_iter().enumerate() {
            ui.selectable_value(&mut picker.family, index, name);
        }
    });
    let (_, family, hardest) = FAMILIES[picker.family];
    ui.spacing_mut().slider_width = (ui.available_width() - 110.0).min(360.0);
    ui.add(Slider::new(&mut picker.par, 1..=hardest).text("Par"));
    if ui.add(Pill::text("Make It").primary()).clicked() {
        *chosen = Some(Choice::Command(Command::Generate(family, picker.par)));
    }
}
