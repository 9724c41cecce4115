//! The presenter's menus, as lists that hang from their names.

use ratatui::layout::Rect;
use wiggleroom_play::presenter::Entry;
use wiggleroom_play::{Presenter, say};

use super::listing::{Listing, Row};
use crate::choice::Choice;
use crate::page::{FRAME, width_of};

pub(super) fn menu(presenter: &Presenter, index: usize, stage: Rect) -> Listing {
    let menus = presenter.menus();
    let group =
        |group: &Vec<Entry>| group.iter().flat_map(|entry| rows(presenter, entry)).collect();
    let mut rows = Row::in_groups(menus[index].groups.iter().map(group));
    // The groups move together before the menu has to scroll.
    while rows.len() + 2 > stage.height.into()
        && let Some(blank) = rows.iter().rposition(Row::is_blank)
    {
        rows.remove(blank);
    }
    let widths = rows.iter().map(|row| width_of(&row.name) + 3 + width_of(&row.detail));
    let x = menus[..index].iter().map(|menu| width_of(&menu.name) + 2).sum();
    let area = Rect::new(x, stage.y, widths.fold(24, u16::max) + FRAME, rows.len() as u16 + 2);
    let tabs = menus.into_iter().enumerate().map(|(index, menu)| (menu.name, Choice::Menu(index)));
    Listing { tabs: tabs.collect(), tab: index, ..Listing::new(area.clamp(stage), rows) }
}

/// A submenu's entries stand in its place, each under its name.
fn rows(presenter: &Presenter, entry: &Entry) -> Vec<Row> {
    match entry {
        Entry::Action(action) => vec![Row::action(presenter, action.clone())],
        Entry::Heading(name) => vec![Row::heading(name)],
        Entry::Submenu(menu, actions) => {
            let rows = actions.iter().map(|action| Row::action(presenter, action.clone()));
            let name = |row: &Row| say!("terminal-submenu", menu = menu, entry = &row.name);
            rows.map(|row| Row { name: name(&row), ..row }).collect()
        }
    }
}
