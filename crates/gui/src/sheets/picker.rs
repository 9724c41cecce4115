//! Choosing a game: the presenter's cards, and the few controls that stand among them.

use egui::style::ScrollAnimation;
use egui::{
    Align, Align2, Color32, RichText, Slider, TextStyle, TextureHandle, TextureId, Ui, pos2, vec2,
};
use wiggleroom_core::Size;
use wiggleroom_play::presenter::{Extra, Measure, Section, Sheet, Tab};
use wiggleroom_play::{Action, Command, MAX_TILE_SIDE, Presenter, Start, say};

use super::card::grid;
use crate::buttons::button;
use crate::dialog::{room, scrolling};
use crate::icons::Icon;
use crate::picture;
use crate::surface::{line, readable, star_total};
use crate::theme::{self, bold, colour};
use crate::widgets::{Pill, size_steppers};

/// What is set in the picker.
pub(super) struct Picker {
    size: Size,
    measure: usize,
    par: u32,
    picture: Option<TextureHandle>,
    /// The tab that has been scrolled to the level in hand since the sheet opened.
    pub(super) scrolled: Option<Tab>,
}

impl Default for Picker {
    fn default() -> Self {
        Self { size: Size::new(6, 6), measure: 0, par: 30, picture: None, scrolled: None }
    }
}

fn heading(ui: &mut Ui, section: &Section) {
    ui.add_space(6.0);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let name = ui.label(RichText::new(&section.name).font(bold(16.0))).rect;
        if let Some(progress) = section.progress {
            let at = (Align2::RIGHT_CENTER, pos2(ui.max_rect().right() - 8.0, name.center().y));
            let palette = theme::palette(ui.ctx());
            let total = star_total(ui, at, 13.5, progress, palette.ink);
            readable(ui, total, &progress.worded());
            if progress.is_finished() {
                let (at, text) = (total.left_center() - vec2(10.0, 0.0), say!("pack-finished"));
                let mark =
                    line(ui, (Align2::RIGHT_CENTER, at), 90.0, &text, bold(12.5), palette.accent);
                Icon::Tick.paint(
                    ui.painter(),
                    mark.left_center() - vec2(10.0, 0.0),
                    colour(palette.accent),
                );
                readable(ui, mark, &text);
            }
        }
        ui.weak(&section.about);
    });
}

/// The tabs share out the width that their names leave.
fn tabs(ui: &mut Ui, presenter: &mut Presenter, open: Tab) {
    let is_narrow = ui.available_width() < 500.0;
    let names = Tab::ALL.map(|tab| tab.name(is_narrow));
    let font = TextStyle::Button.resolve(ui.style());
    let width = |name: &String| {
        ui.painter().layout_no_wrap(name.clone(), font.clone(), Color32::PLACEHOLDER).size().x
    };
    let spare = ui.available_width() - names.iter().map(width).sum::<f32>();
    ui.spacing_mut().item_spacing.x = 0.0;
    ui.spacing_mut().button_padding.x = (spare / (2 * names.len()) as f32).clamp(0.0, 13.0).floor();
    for (tab, name) in Tab::ALL.into_iter().zip(names) {
        if ui.selectable_label(tab == open, name).clicked() {
            presenter.act(Action::Show(Sheet::Picker(tab)));
        }
    }
}

impl Picker {
    pub(super) fn show(&mut self, ui: &mut Ui, presenter: &mut Presenter, open: Tab) {
        let sections = presenter.sections();
        if open != Tab::Lessons {
            ui.horizontal(|ui| tabs(ui, presenter, open));
        }
        let picture =
            self.picture.get_or_insert_with(|| picture::built_in_thumbnail(ui.ctx())).id();
        scrolling(room(ui, 40.0)).id_salt(open).auto_shrink(false).show(ui, |ui| {
            // The games have three cards each, so where there is room they stand side by side.
            if open == Tab::Games && ui.available_width() > 600.0 {
                let usual = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 20.0);
                for pair in sections.chunks(2) {
                    ui.columns(2, |columns| {
                        for (ui, section) in columns.iter_mut().zip(pair) {
                            ui.spacing_mut().item_spacing.x = usual;
                            ui.vertical(|ui| self.section(ui, presenter, open, section, picture));
                        }
                    });
                }
            } else {
                sections.iter().for_each(|one| self.section(ui, presenter, open, one, picture));
            }
        });
    }

    fn section(
        &mut self,
        ui: &mut Ui,
        presenter: &mut Presenter,
        open: Tab,
        section: &Section,
        picture: TextureId,
    ) {
        heading(ui, section);
        let current = grid(ui, presenter, &section.cards, picture);
        let is_long = matches!(open, Tab::Campaign | Tab::Cars | Tab::Lessons);
        if let Some(rect) = current.filter(|_| is_long && !ui.is_sizing_pass())
            && self.scrolled.replace(open) != Some(open)
        {
            ui.scroll_to_rect_animation(rect, Some(Align::Center), ScrollAnimation::none());
        }
        match &section.extra {
            Some(Extra::Action(action)) => button(action.clone()).spelled_out().show(ui, presenter),
            Some(Extra::AnySize) => self.any_size(ui, presenter),
            Some(Extra::Measures(all)) => self.made_to_measure(ui, presenter, all),
            None => {}
        }
    }

    fn any_size(&mut self, ui: &mut Ui, presenter: &mut Presenter) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            size_steppers(ui, &mut self.size, MAX_TILE_SIDE);
            if ui.add(Pill::text(&say!("picker-any-size")).small()).clicked() {
                presenter.act(Command::Start(Start::tiles(self.size)));
            }
        });
    }

    fn made_to_measure(&mut self, ui: &mut Ui, presenter: &mut Presenter, measures: &[Measure]) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.spacing_mut().button_padding.x = 9.0;
            for (index, measure) in measures.iter().enumerate() {
                ui.selectable_value(&mut self.measure, index, &measure.name);
            }
        });
        let measure = &measures[self.measure];
        ui.spacing_mut().slider_width = (ui.available_width() - 110.0).min(360.0);
        ui.add(Slider::new(&mut self.par, 1..=measure.max_par).text(say!("figure-par")));
        button(Command::Generate(measure.family, self.par)).show(ui, presenter);
    }
}
