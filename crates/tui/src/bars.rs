//! The names of the menus at the top of the screen, and the buttons at its foot.

use ratatui::layout::Rect;
use ratatui::text::Line;
use wiggleroom_play::presenter::Sheet;
use wiggleroom_play::{Action, Command, Presenter, say};

use crate::choice::Choice;
use crate::page::{Page, bold, highlight, ink};

type Button = (Line<'static>, Choice);

pub(crate) fn draw_menus(
    page: &mut Page<'_>,
    mut bar: Rect,
    presenter: &Presenter,
    open: Option<usize>,
) {
    let palette = page.palette;
    page.fill(bar, palette.card);
    let name = Line::styled(format!(" {} ", say!("game-name")), bold(palette.accent));
    let home =
        (!presenter.session().is_home()).then(|| button(page, presenter, Command::Home.into()));
    let right = Vec::from_iter(home.into_iter().chain([(name, Choice::Act(Command::Home.into()))]));
    let right_width = bar.width.min(width(&right) as u16);
    page.button_row(Rect { x: bar.right() - right_width, width: right_width, ..bar }, right);
    for (index, menu) in presenter.menus().into_iter().enumerate() {
        let (style, choice) = match open == Some(index) {
            true => (highlight(page.palette), Choice::Close),
            false => (ink(palette.ink), Choice::Menu(index)),
        };
        page.button(&mut bar, Line::styled(format!(" {} ", menu.name), style), choice);
    }
}

/// An action, with its key.
pub(crate) fn button(page: &Page<'_>, presenter: &Presenter, action: Action) -> Button {
    let item = presenter.item(&action);
    let key = match action {
        Action::Dismiss => "Esc",
        Action::NextSpeed => "+ -",
        _ => item.shortcut.unwrap_or_default(),
    };
    (page.label(key, &item.name, item.is_enabled), Choice::Act(action))
}

pub(crate) fn width(buttons: &[Button]) -> usize {
    buttons.iter().map(|(label, _)| label.width()).sum()
}

/// The presenter's buttons stand at the left, and the ways to all else at the right. Where there
/// is too little room those go, and then the keys.
pub(crate) fn draw_buttons(page: &mut Page<'_>, mut bar: Rect, presenter: &Presenter) {
    page.fill(bar, page.palette.card);
    let buttons = presenter.buttons().into_iter();
    let mut left: Vec<_> = buttons.map(|action| button(page, presenter, action)).collect();
    if width(&left) > bar.width.into() {
        left.iter_mut().for_each(|(label, _)| _ = label.spans.remove(0));
    }
    let keys = Action::Show(Sheet::Keys);
    let mut right = vec![
        (page.label("L", &say!("tab-games"), true), Choice::Act(presenter.choose_a_game())),
        (page.label("?", &say!("terminal-keys"), true), Choice::Act(keys)),
        (page.label("F10", &say!("terminal-menu"), true), Choice::Menu(0)),
    ];
    while !right.is_empty() && width(&left) + width(&right) > bar.width.into() {
        right.remove(0);
    }
    let right_width = width(&right) as u16;
    page.button_row(Rect { x: bar.right() - right_width, width: right_width, ..bar }, right);
    left.into_iter().for_each(|(label, choice)| page.button(&mut bar, label, choice));
}
