//! The records: bests and averages, and every won game, which can be replayed or removed.

use ratatui::layout::Rect;
use wiggleroom_play::presenter::{Figure, Sheet, score_figures};
use wiggleroom_play::{Action, Category, Command, Presenter, Score, say};

use super::listing::{Emphasis, Listing, Preview, Row};
use crate::choice::Choice;
use crate::page::{FRAME, centred, width_of};

/// Moves, steps, time and date, each at the right of its column.
fn columns(cells: [String; 4]) -> String {
    let pad = |(cell, width): (String, u16)| {
        " ".repeat(width.saturating_sub(width_of(&cell)).max(1).into()) + &cell
    };
    cells.into_iter().zip([6, 6, 11, 18]).map(pad).collect()
}

fn row(score: &Score) -> Row {
    let (moves, steps) = (score.moves.to_string(), score.steps.to_string());
    let figures = columns([moves, steps, score.time_or_dnf(), score.finished.local()]);
    let row = Row::text(score.name(), score.remark().unwrap_or_default() + &figures);
    Row {
        more: vec![Command::Remove(score.file.clone()).into()],
        about: vec![score.name(), score_figures(score)],
        ..row.does(Choice::Act(Command::Replay(score.file.clone()).into()))
    }
}

pub(super) fn records(presenter: &Presenter, stage: Rect) -> Listing {
    let category = presenter.listed_category();
    let (area, results) = (centred(stage, 96, 34), presenter.session().results());
    let width = area.width.saturating_sub(FRAME);
    if results.scores(None).is_empty() {
        return Listing::new(area, Row::paragraph(&say!("records-none"), width, Emphasis::Plain));
    }
    let categories = results.categories();
    let place = categories.iter().position(|(other, _)| Some(other) == category);
    let category = category.cloned();
    let tab = |category, name| (name, Choice::Act(Action::Show(Sheet::Records(category))));
    let tabs = categories.into_iter().map(|(category, name)| tab(Some(category), name));
    Listing {
        tabs: [tab(None, say!("records-all"))].into_iter().chain(tabs).collect(),
        tab: place.map_or(0, |place| place + 1),
        head: head(presenter, category.as_ref(), width),
        length: results.scores(category.as_ref()).len(),
        preview: Preview::Below,
        more: vec![Action::Export(category.clone())],
        row_at: Box::new(move |presenter, index| {
            let scores = presenter.session().results().scores(category.as_ref());
            scores.iter().nth_back(index).map(|score| row(score)).unwrap_or_default()
        }),
        ..Listing::new(area, Vec::new())
    }
}

fn head(presenter: &Presenter, category: Option<&Category>, width: u16) -> Vec<Row> {
    let figures = category.map(|category| presenter.category_figures(category));
    let figure = |Figure { name, value }| Some(format!("{name} {}", value?));
    let figures: Vec<_> = figures.into_iter().flatten().filter_map(figure).collect();
    let mut rows = Row::paragraph(&figures.join(" · "), width, Emphasis::Plain);
    rows.extend((!rows.is_empty()).then(Row::default));
    let names =
        [say!("figure-moves"), say!("figure-steps"), say!("figure-time"), say!("terminal-won-on")];
    rows.push(Row { detail: columns(names), ..Row::heading(say!("terminal-game")) });
    rows
}
