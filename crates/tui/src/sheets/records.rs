//! What the records list: bests and averages, and every won game, which can be replayed.

use wiggleroom_play::{Record, exact_time};

use super::Row;
use crate::action::Action;
use crate::app::App;
use crate::panel::best_and_averages;
use crate::prompt::Question;

fn columns([moves, steps, time, pace, date]: [&str; 5]) -> String {
    format!("{moves:>5} {steps:>6} {time:>10} {pace:>8}  {date:>16}")
}

fn game((index, record): (usize, &Record)) -> Row {
    let name = record.title() + if record.assisted { " (helped)" } else { "" };
    let figures = columns([
        &record.moves.to_string(),
        &record.steps.to_string(),
        &exact_time(record.time()),
        &format!("{:.2}", record.steps_per_second()),
        &record.date(),
    ]);
    Row::text(name, figures).does(Action::Replay(index))
}

impl App {
    /// A tab for all games and one for each category, and that of the game in hand.
    pub(super) fn record_tabs(&self) -> (Vec<String>, usize) {
        let (categories, current) = (self.session.categories(), self.session.round().category());
        let place = categories.iter().position(|(id, _)| Some(id) == current.as_ref());
        let titles = categories.into_iter().map(|(_, title)| title);
        let tabs = std::iter::once("All Games".into()).chain(titles).collect();
        (tabs, place.map_or(0, |place| place + 1))
    }

    pub(super) fn records(&self, tab: usize) -> Vec<Row> {
        let records = self.session.records();
        if records.is_empty() {
            return vec![Row::text("No game has been won yet. Your times will be here.", "")];
        }
        let category =
            tab.checked_sub(1).and_then(|tab| self.session.categories().into_iter().nth(tab));
        let category = category.map(|(id, _)| id);
        let mut rows = Vec::new();
        if let Some(stats) = category.as_ref().map(|category| self.session.stats(category)) {
            let fewest = stats.best_moves.map(|moves| ("Fewest", moves.to_string()));
            let figures = fewest.into_iter().chain(best_and_averages(&stats));
            let figures: Vec<_> = figures.map(|(name, value)| format!("{name} {value}")).collect();
            rows.extend([Row::text(figures.join(" · "), ""), Row::default()]);
        }
        let detail = columns(["moves", "steps", "time", "steps/s", "won (UTC)"]);
        rows.push(Row { detail, ..Row::heading("Choose one to replay") });
        let is_listed =
            |(_, record): &(usize, &Record)| category.is_none() || record.category == category;
        rows.extend(records.iter().enumerate().rev().filter(is_listed).map(game));
        let export = Row::text("Export All as CSV…", "").does(Action::Ask(Question::ExportRecords));
        rows.extend([Row::default(), export]);
        rows
    }
}
