//! The records: bests and averages, and every won game with its replay.

use egui::{Align, ComboBox, Layout, RichText, Ui};
use wiggleroom_core::Metric;
use wiggleroom_play::{Command, Record, exact_time, to_csv};

use super::{Then, room, scrolling};
use crate::icons::Icon;
use crate::panels::best_and_averages;
use crate::theme::bold;
use crate::widgets::{Pill, figures};
use crate::{App, Outgoing};

const ROW: f32 = 40.0;
const ALL: &str = "All games";

impl App {
    pub(super) fn records(&mut self, ui: &mut Ui, category: &mut Option<String>) -> Then {
        let categories = self.session.categories();
        category.take_if(|chosen| categories.iter().all(|(id, _)| id != chosen));
        if self.session.records().is_empty() {
            ui.weak("No game has been won yet. Your times, averages and replays will be here.");
            return Then::Stay;
        }
        let is_listed = |record: &&Record| category.is_none() || record.category == *category;
        let listed: Vec<&Record> = self.session.records().iter().filter(is_listed).collect();

        let mut chosen = category.clone();
        ui.horizontal(|ui| {
            let name = categories
                .iter()
                .find(|(id, _)| Some(id) == category.as_ref())
                .map_or(ALL, |(_, name)| name);
            let choice = ComboBox::from_id_salt("category")
                .selected_text(name)
                .width(170.0)
                .truncate()
                .show_ui(ui, |ui| {
                    ui.selectable_value(&mut chosen, None, ALL);
                    for (id, name) in &categories {
                        ui.selectable_value(&mut chosen, Some(id.clone()), name);
                    }
                });
            choice.response.accessible_name("Games to list");
            if ui.add(Pill::text("Export CSV").small()).clicked() {
                let contents = to_csv(listed.iter().copied());
                self.host.save(
                    ui.ctx(),
                    Outgoing { name: "wiggleroom-records.csv".into(), path: None, contents },
                );
            }
        });
        if let Some(stats) = category.as_ref().map(|category| self.session.stats(category)) {
            let mut row =
                vec![("Fewest", stats.best_moves.map_or("–".into(), |best| best.to_string()))];
            row.extend(best_and_averages(&stats));
            figures(ui, 17.0, &row);
        }
        ui.separator();

        let mut replay = None;
        scrolling(room(ui, 110.0)).show_rows(ui, ROW, listed.len(), |ui, rows| {
            for record in rows.map(|row| listed[listed.len() - 1 - row]) {
                if record_row(ui, record) {
                    replay = Some(Box::new(record.clone()));
                }
            }
        });
        *category = chosen;
        let Some(record) = replay else { return Then::Stay };
        self.session.edit(None);
        self.apply(Command::Replay(record));
        Then::Close
    }
}

/// One game. Says whether its replay is asked for.
fn record_row(ui: &mut Ui, record: &Record) -> bool {
    let size = egui::vec2(ui.available_width() - 8.0, ROW);
    let row = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        let name = format!("Replay {} of {}", record.title(), record.date());
        let is_asked =
            ui.add(Pill::icon(Icon::Play, &name).small()).on_hover_text("Replay").clicked();
        ui.label(RichText::new(exact_time(record.time())).font(bold(15.0)));
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
            ui.label(format!(
                "{}{}",
                record.title(),
                if record.assisted { " (helped)" } else { "" }
            ));
            let (moves, steps) =
                (Metric::Move.amount(record.moves), Metric::Step.amount(record.steps));
            let figures = format!(
                "{moves} · {steps} · {:.2}/s · {} UTC",
                record.steps_per_second(),
                record.date()
            );
            ui.label(RichText::new(figures).small().weak());
        });
        is_asked
    });
    row.inner
}
