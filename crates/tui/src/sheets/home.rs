//! The home screen and the calendar, as lists.

use ratatui::layout::Rect;
use wiggleroom_play::presenter::{CalendarDay, HomeEntry};
use wiggleroom_play::{Day, Presenter, say, star_row};

use super::listing::{Emphasis, Listing, Preview, Row, key_of};
use crate::choice::Choice;
use crate::page::{FRAME, centred, width_of};

pub(super) fn home(presenter: &Presenter, stage: Rect) -> Listing {
    let home = presenter.home();
    let area = centred(stage, 84, 22);
    let beside = (area.width.saturating_sub(FRAME) * 3).div_ceil(8);
    let width = area.width.saturating_sub(FRAME + beside);
    let rows = |entry: &HomeEntry| {
        let stars = entry.progress.map(|progress| progress.worded());
        let detail =
            entry.lines.first().filter(|line| width_of(&entry.name) + width_of(line) + 2 <= width);
        let more = entry.more.clone().map(|action| Row::action(presenter, action));
        let name = |row: &Row| {
            if entry.progress.is_some() { say!("action-car-levels") } else { row.name.clone() }
        };
        let more = more.map(|row| Row { name: format!("  {}", name(&row)), ..row });
        let row = Row {
            board: entry.board.clone(),
            about: entry.lines.iter().cloned().chain(stars).collect(),
            ..Row::text(&entry.name, detail.cloned().unwrap_or_default())
        };
        [row.does(Choice::Act(entry.action.clone()))].into_iter().chain(more)
    };
    let groups = [
        Vec::from_iter([&home.lead, &home.daily]),
        Vec::from_iter(&home.games),
        Vec::from_iter([&home.campaign, &home.lessons].into_iter().chain(&home.tools)),
    ];
    let groups = groups.map(|entries| entries.into_iter().flat_map(rows).collect());
    let rows = [vec![Row::default()], Row::in_groups(groups)].concat();
    Listing {
        title: say!("game-name"),
        preview: Preview::Beside(beside),
        ..Listing::new(area, rows)
    }
}

/// The latest day stands first.
pub(super) fn calendar(presenter: &Presenter, first: Day, stage: Rect) -> Listing {
    let calendar = presenter.calendar(first);
    let row = |day: &CalendarDay| {
        let detail = match day.stars {
            0 => day.state.clone(),
            stars => format!("{} {}", if day.is_on_time { '●' } else { ' ' }, star_row(stars)),
        };
        let emphasis = if day.is_today { Emphasis::Current } else { Emphasis::Plain };
        Some(Row {
            emphasis,
            ..Row::text(&day.name, detail).does(Choice::Act(day.action.clone()?))
        })
    };
    let [earlier, later] = calendar.turns.map(|turn| {
        let item = presenter.item(&turn);
        if item.is_enabled {
            (item.name, Choice::Act(turn))
        } else {
            (String::new(), Choice::Nothing)
        }
    });
    let figures = presenter
        .streak_figures()
        .map(|one| format!("{} {}", one.name, one.value.unwrap_or_default()));
    let area = centred(stage, 56, 38);
    let about =
        Row::paragraph(&say!("calendar-about"), area.width.saturating_sub(FRAME), Emphasis::Aside);
    Listing {
        tabs: vec![earlier, (calendar.month, Choice::Nothing), later],
        tab: 1,
        head: [vec![Row::heading(figures.join(" · "))], about, vec![Row::default()]].concat(),
        more: Vec::from_iter(Some(calendar.today).filter(|today| !key_of(today).is_empty())),
        ..Listing::new(area, calendar.days.iter().rev().filter_map(row).collect())
    }
}
