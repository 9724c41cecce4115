//! The presenter's cards as rows, each with its board beside the list.

use ratatui::layout::Rect;
use wiggleroom_play::presenter::{Card, Extra, Measure, Section, Sheet, Tab};
use wiggleroom_play::{Action, MAX_TILE_SIDE, Presenter, say, star_row};

use super::listing::{Emphasis, Listing, Preview, Row};
use crate::choice::{Asked, Choice};
use crate::page::{FRAME, centred, width_of};

pub(super) fn picker(presenter: &Presenter, tab: Tab, stage: Rect) -> Listing {
    let area = centred(stage, 96, 34);
    let room = area.width.saturating_sub(FRAME);
    let (preview, width) = match (room * 3).div_ceil(8) {
        _ if tab == Tab::Made => (Preview::None, room),
        beside => (Preview::Beside(beside), room - beside),
    };
    let sections = presenter.sections();
    let extra = |extra: &Extra| match extra {
        Extra::Action(action) => vec![Row::action(presenter, action.clone())],
        Extra::AnySize => {
            let row =
                Row::text(say!("terminal-any-size"), say!("terminal-sizes", most = MAX_TILE_SIDE));
            vec![row.does(Choice::Ask(Asked::Size))]
        }
        Extra::Measures(all) => all.iter().cloned().map(measure).collect(),
    };
    let group = |one: &Section| {
        section(one, width).into_iter().chain(one.extra.iter().flat_map(extra)).collect()
    };
    let groups: Vec<Vec<Row>> = sections.iter().map(group).collect();
    let show = |tab| Choice::Act(Action::Show(Sheet::Picker(tab)));
    let is_narrow = Tab::ALL.iter().map(|tab| width_of(&tab.name(false)) + 2).sum::<u16>() > room;
    let listing = Listing::new(area, Row::in_groups(groups));
    let next = sections.iter().flat_map(|one| &one.cards).find(|card| card.is_next);
    let next = next.map(|card| Choice::Act(card.action.clone()));
    let is_next =
        |&index: &usize| next.is_some() && (listing.row_at)(presenter, index).choice == next;
    Listing {
        start: (0..listing.length).find(is_next).unwrap_or(listing.start),
        tabs: (Tab::ALL.into_iter().filter(|_| tab != Tab::Lessons))
            .map(|tab| (tab.name(is_narrow), show(tab)))
            .collect(),
        tab: Tab::ALL.iter().position(|&other| other == tab).unwrap_or(0),
        preview,
        ..listing
    }
}

fn section(section: &Section, width: u16) -> Vec<Row> {
    let about = Row::paragraph(&section.about, width, Emphasis::Aside);
    let stars = section.progress.map(|progress| match progress.is_finished() {
        true => format!("✓ {}", progress.worded()),
        false => progress.worded(),
    });
    let cards = section.cards.iter().map(|one| card(one, width));
    [Row { detail: stars.unwrap_or_default(), ..Row::heading(&section.name) }]
        .into_iter()
        .chain(about)
        .chain(cards)
        .collect()
}

/// The row has as many of the figures as fit. All of them stand under the board.
fn card(card: &Card, width: u16) -> Row {
    let name = card.numbered_name()
        + if card.is_passed { " ✓" } else { "" }
        + if card.is_next { " ◂" } else { "" };
    let detail = |count: usize| {
        let stars = card.stars.map(|stars| format!(" {}", star_row(stars)));
        card.figures[..count].join(" · ") + &stars.unwrap_or_default()
    };
    let fits = |detail: &String| width_of(&name).saturating_add(width_of(detail)) + 2 <= width;
    let fitting = (1..=card.figures.len()).rev().map(detail).find(fits);
    Row {
        name,
        detail: fitting.unwrap_or_else(|| detail(0)),
        emphasis: if card.is_current { Emphasis::Current } else { Emphasis::Plain },
        choice: Some(Choice::Act(card.action.clone())),
        more: card.more.clone(),
        board: Some(card.board.clone()),
        about: vec![card.name.clone(), card.figures.join(" · "), card.note.clone()],
    }
}

fn measure(Measure { name, family, max_par }: Measure) -> Row {
    let row =
        Row::text(say!("terminal-measure", name = name), say!("terminal-pars", most = max_par));
    row.does(Choice::Ask(Asked::Par(family, max_par)))
}
