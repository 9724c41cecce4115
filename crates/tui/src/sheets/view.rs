//! Drawing a menu or a sheet: its tabs, its rows, the preview of one, and its keys.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use wiggleroom_play::{Action, Presenter, Settings};

use super::list::{List, Topic};
use super::listing::{Emphasis, Listing, Preview, Row, key_of};
use crate::board;
use crate::choice::Choice;
use crate::page::{Page, below, bold, highlight, ink, row, shortened, width_of, wrap};

pub(crate) fn draw(page: &mut Page<'_>, list: &mut List, presenter: &Presenter) {
    let listing = &list.listing;
    let mut inside = page.card(listing.area, &listing.title, page.palette.rim.lighter(0.15));
    if matches!(list.topic, Topic::Sheet(_)) {
        draw_keys(page, list, presenter);
        if !listing.tabs.is_empty() {
            draw_tabs(page, listing, row(inside, 0));
            inside = below(inside, 2);
        }
    }
    for (index, line) in listing.head.iter().enumerate() {
        draw_row(page, line, row(inside, index), false);
    }
    inside = below(inside, listing.head.len());
    let selected = list.selected_row(presenter).unwrap_or_default();
    match listing.preview {
        Preview::None => {}
        Preview::Beside(width) => {
            inside.width = inside.width.saturating_sub(width);
            let area = Rect { x: inside.right() + 2, width: width.saturating_sub(2), ..inside };
            draw_preview(page, area, &selected, presenter.session().settings());
        }
        Preview::Below => {
            let caption = below(inside, usize::from(inside.height.saturating_sub(2)));
            inside.height -= caption.height;
            let lines = wrap(&selected.about.join(" · "), caption.width);
            let top = 2usize.saturating_sub(lines.len());
            write_about(page, below(caption, top), lines);
        }
    }
    draw_rows(page, list, inside, presenter);
}

/// In the card's lower edge.
fn draw_keys(page: &mut Page<'_>, list: &List, presenter: &Presenter) {
    let button = |key, action: Action| {
        let item = presenter.item(&action);
        (page.label(key, &item.name, item.is_enabled), Choice::Act(action))
    };
    let more = list.more(presenter).into_iter().map(|action| button(key_of(&action), action));
    let buttons = more.chain([button("Esc", Action::CloseSheet)]).collect();
    let area = list.listing.area;
    page.button_row(row(area, usize::from(area.height.saturating_sub(1))), buttons);
}

/// Where the tabs do not all fit, those before the open one make way for it.
fn draw_tabs(page: &mut Page<'_>, listing: &Listing, area: Rect) {
    let (mut first, mut rest) = (listing.tab, area);
    let name = |index: usize| shortened(&listing.tabs[index].0, area.width.saturating_sub(2));
    let width = |index: usize| width_of(&name(index)) + 2;
    let mut taken = width(first);
    while first > 0 && taken + width(first - 1) <= area.width {
        first -= 1;
        taken += width(first);
    }
    let mark = |mark| Span::styled(mark, ink(page.palette.accent));
    let (before, after) = (mark("‹"), mark("›"));
    if first > 0 {
        page.write(Rect { x: area.x.saturating_sub(1), ..area }, before);
    }
    for (index, (_, choice)) in listing.tabs.iter().enumerate().skip(first) {
        if width(index) > rest.width {
            return page.write(area.outer(Margin::new(1, 0)), Line::from(after).right_aligned());
        }
        let style = match index == listing.tab {
            true => bold(page.palette.accent).underlined(),
            false => ink(page.palette.faint_ink),
        };
        let label = Line::from(vec![Span::styled(name(index), style), Span::raw("  ")]);
        page.button(&mut rest, label, choice.clone());
    }
}

fn draw_rows(page: &mut Page<'_>, list: &mut List, area: Rect, presenter: &Presenter) {
    let (height, length) = (usize::from(area.height), list.listing.length);
    if let Some(selected) = list.selected {
        list.first = list.first.min(selected).max((selected + 1).saturating_sub(height));
    }
    (list.first, list.rows_area) = (list.first.min(length.saturating_sub(height)), area);
    for (place, index) in (list.first..length).take(height).enumerate() {
        let line = list.row(index, presenter).unwrap_or_default();
        draw_row(page, &line, row(area, place), list.selected == Some(index));
    }
    let edge = Rect { x: area.right() + 1, width: 1, ..area };
    let more = [(list.first > 0, 0, "▲"), (list.first + height < length, height, "▼")];
    for (_, place, mark) in more.into_iter().filter(|more| more.0) {
        let mark = Span::styled(mark, ink(page.palette.accent));
        page.write(row(edge, place.saturating_sub(1)), mark);
    }
}

fn draw_row(page: &mut Page<'_>, line: &Row, area: Rect, is_selected: bool) {
    let (palette, faint) = (page.palette, ink(page.palette.faint_ink));
    let (name, detail) = match line.emphasis {
        _ if is_selected => (highlight(page.palette), highlight(page.palette)),
        Emphasis::Plain => (ink(palette.ink), faint),
        Emphasis::Current => (bold(palette.ink), faint),
        Emphasis::Heading => (bold(palette.accent), faint),
        Emphasis::Aside => (faint, faint),
        Emphasis::Disabled => (page.dimmed(), ink(palette.rim)),
    };
    if is_selected {
        page.buffer.set_style(area.outer(Margin::new(1, 0)), highlight(page.palette));
    }
    page.pair(area, Span::styled(&line.name, name), Span::styled(&line.detail, detail));
    page.buttons.extend(line.choice.clone().map(|choice| (area, choice)));
}

fn draw_preview(page: &mut Page<'_>, area: Rect, selected: &Row, settings: Settings) {
    let lines: Vec<_> = selected.about.iter().flat_map(|text| wrap(text, area.width)).collect();
    let picture = Rect { height: area.height.saturating_sub(lines.len().max(4) as u16), ..area };
    let top = selected
        .board
        .as_ref()
        .map_or(0, |board| board::draw_preview(page, picture, board, settings));
    write_about(page, below(area, top.into()), lines);
}

fn write_about(page: &mut Page<'_>, area: Rect, lines: Vec<String>) {
    for (index, line) in lines.into_iter().enumerate() {
        page.write(row(area, index), Line::styled(line, ink(page.palette.faint_ink)).centered());
    }
}
