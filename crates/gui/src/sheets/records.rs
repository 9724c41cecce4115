//! The records: bests and averages, and every won game with its replay.

use egui::{Align, Align2, ComboBox, FontId, Layout, Role, Sense, Ui, WidgetInfo, vec2};
use wiggleroom_play::presenter::{Sheet, score_figures};
use wiggleroom_play::{Action, Category, Command, Presenter, Score, say};

use crate::buttons::button;
use crate::dialog::{room, scrolling};
use crate::theme::bold;
use crate::widgets::{figures, fitted};

/// A row has three lines, so that nothing is cut on a phone.
const ROW: f32 = 54.0;

pub(super) fn records(ui: &mut Ui, presenter: &mut Presenter) {
    let category = presenter.listed_category().cloned();
    let category = category.as_ref();
    if presenter.session().results().scores(None).is_empty() {
        ui.weak(say!("records-none"));
        return;
    }
    ui.horizontal(|ui| {
        filter(ui, presenter, category);
        button(Action::Export(category.cloned())).small().show(ui, presenter);
    });
    if let Some(category) = category {
        figures(ui, 17.0, &presenter.category_figures(category));
    }
    ui.separator();
    let count = presenter.session().results().scores(category).len();
    scrolling(room(ui, 110.0)).auto_shrink(false).show_rows(ui, ROW, count, |ui, rows| {
        let newest_first = presenter.session().results().scores(category).iter().rev();
        let shown: Vec<_> = newest_first.skip(rows.start).take(rows.len()).cloned().collect();
        shown.iter().for_each(|score| row(ui, presenter, score));
    });
}

fn filter(ui: &mut Ui, presenter: &mut Presenter, category: Option<&Category>) {
    let latest = presenter.session().results().scores(category).last();
    let name =
        latest.filter(|_| category.is_some()).map_or(say!("records-all"), |score| score.name());
    let choice = ComboBox::from_id_salt("category").selected_text(name).width(190.0).truncate();
    let choice = choice.show_ui(ui, |ui| {
        let categories = presenter.session().results().categories().into_iter();
        let categories = categories.map(|(category, name)| (Some(category), name));
        for (other, name) in [(None, say!("records-all"))].into_iter().chain(categories) {
            if ui.selectable_label(other.as_ref() == category, name).clicked() {
                presenter.act(Action::Show(Sheet::Records(other)));
            }
        }
    });
    choice.response.accessible_name(say!("records-filter"));
}

fn row(ui: &mut Ui, presenter: &mut Presenter, score: &Score) {
    let (name, time, date) = (score.name(), score.result(), score.finished.local());
    let (game, figures) = (format!("{name}, {date}"), score_figures(score));
    let note = score.remark().map_or(date.clone(), |remark| format!("{date} · {remark}"));
    let size = vec2(ui.available_width() - 8.0, ROW);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        for command in [Command::Remove, Command::Replay].map(|command| command(score.file.clone()))
        {
            button(command).small().of(&game).show(ui, presenter);
        }
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::hover());
        let said = [name.as_str(), &time, &figures, &note].join(", ");
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &said));
        let (ink, faint) = (ui.visuals().text_color(), ui.visuals().weak_text_color());
        let time = ui.painter().text(
            rect.right_top() + vec2(-4.0, 2.0),
            Align2::RIGHT_TOP,
            time,
            bold(15.0),
            ink,
        );
        for (text, size, width, top, ink) in [
            (name, 14.5, time.left() - rect.left() - 8.0, 2.0, ink),
            (figures, 12.0, rect.width(), 22.0, faint),
            (note, 12.0, rect.width(), 38.0, faint),
        ] {
            let galley = fitted(ui, &text, FontId::proportional(size), width, 1);
            ui.painter().galley(rect.min + vec2(0.0, top), galley, ink);
        }
    });
}
