//! The sheets that are mostly read: the keys, the story, the licences and the lookup tables.

use ratatui::layout::Rect;
use wiggleroom_play::presenter::KeyHelp;
use wiggleroom_play::{Command, NOTICES, Presenter, say, unbroken};

use super::listing::{Emphasis, Listing, Row};
use crate::page::{FRAME, centred, width_of, wrap};

/// A card of this width that is as tall as its rows, or as the stage.
fn card(stage: Rect, width: u16, rows: Vec<Row>) -> Listing {
    Listing::new(centred(stage, width, rows.len().min(999) as u16 + 2), rows)
}

pub(super) fn keys(presenter: &Presenter, stage: Rect) -> Listing {
    let lines = vec![
        (say!("terminal-help-menus"), say!("terminal-help-menus-keys")),
        (say!("terminal-help-remove"), "Delete".into()),
        (say!("terminal-help-scroll"), say!("terminal-help-scroll-keys")),
        (say!("terminal-help-paste"), say!("action-paste")),
    ];
    let parts =
        presenter.key_help().into_iter().chain([KeyHelp { name: say!("terminal-help"), lines }]);
    let part = |KeyHelp { name, lines }| {
        let lines = lines.into_iter().map(|(what, how)| Row::text(what, how));
        [Row::heading(name)].into_iter().chain(lines).collect()
    };
    card(stage, 60, Row::in_groups(parts.map(part)))
}

/// Paragraphs, and perhaps something to choose under them.
pub(super) fn prose(paragraphs: &[String], choice: Option<Row>, stage: Rect) -> Listing {
    let width = stage.width.min(60);
    let paragraph =
        |text: &String| Row::paragraph(text, width.saturating_sub(FRAME), Emphasis::Plain);
    let groups = paragraphs.iter().map(paragraph).chain(choice.map(|row| vec![row]));
    let margin = || vec![Row::default()];
    card(stage, width, [margin(), Row::in_groups(groups), margin()].concat())
}

/// A terminal has no clipboard, but lets the player select what it shows.
pub(super) fn to_copy(text: &str, stage: Rect) -> Listing {
    let (width, how) = (stage.width.min(60), say!("terminal-copy"));
    let rows = |text, emphasis| Row::paragraph(text, width.saturating_sub(FRAME), emphasis);
    let lines = text.lines().flat_map(|line| rows(line, Emphasis::Plain)).collect();
    card(stage, width, Row::in_groups([rows(&how, Emphasis::Aside), lines]))
}

pub(super) fn tables(presenter: &Presenter, stage: Rect) -> Listing {
    let session = presenter.session();
    let build = |builds| Some(Row::action(presenter, Command::BuildTables(builds).into()));
    match (session.table_progress(), session.table_offer()) {
        (Some(share), _) => {
            let percent = say!("terminal-percent", percent = (100.0 * share) as u32);
            prose(&[say!("tables-building"), percent], build(false), stage)
        }
        (_, Some(bytes)) => prose(
            &[say!("tables-offer", megabytes = bytes.div_ceil(1_000_000))],
            build(true),
            stage,
        ),
        _ => prose(&[say!("tables-built")], None, stage),
    }
}

/// A line of the notices is no wider than this, however wide the terminal.
const LICENCE_WIDTH: u16 = 100;

pub(super) fn licences(stage: Rect) -> Listing {
    let width = stage.width.min(LICENCE_WIDTH + FRAME);
    let rows = unbroken(NOTICES).into_iter().flat_map(|line| {
        let indent = &line[..line.len() - line.trim_start().len()];
        let lines = wrap(&line, width.saturating_sub(FRAME + width_of(indent)));
        let rows = lines.into_iter().map(|line| Row::text(format!("{indent}{line}"), ""));
        rows.chain(line.is_empty().then(Row::default)).collect::<Vec<_>>()
    });
    card(stage, width, rows.collect())
}
