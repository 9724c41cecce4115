//! The notice on show, put where it hides the least.

use ratatui::layout::Rect;
use ratatui::text::Line;
use wiggleroom_play::{Action, Presenter};

use crate::bars;
use crate::choice::Choice;
use crate::page::{FRAME, Page, bold, centred, row, width_of, wrap};

/// The part of the screen that a notice would best have.
#[derive(Clone, Copy)]
pub(crate) enum Place {
    /// What the panel has left free.
    Panel(Rect),
    /// The bar of buttons, which a sheet or a menu has put out of use.
    Bar,
}

/// One that does not fit its place lies over the foot of the screen.
pub(crate) fn draw(page: &mut Page<'_>, place: Place, presenter: &Presenter) {
    let Some(text) = presenter.notice().map(|notice| notice.text()) else { return };
    let screen = page.buffer.area;
    let buttons = presenter.notice_buttons().into_iter();
    let mut buttons: Vec<_> = buttons.map(|action| bars::button(page, presenter, action)).collect();
    let least = bars::width(&buttons) as u16;
    let dismiss = Choice::Act(Action::Dismiss);
    let height_in = |area: Rect| wrap(text, area.width.saturating_sub(FRAME)).len() + 2;
    let room = match place {
        Place::Bar if width_of(text).saturating_add(least + 2) <= screen.width => {
            let bar = row(screen, usize::from(screen.height.saturating_sub(1)));
            page.fill(bar, page.palette.card);
            page.buttons.push((bar, dismiss.clone()));
            let words = Line::styled(format!(" {text} "), bold(page.palette.accent));
            buttons.insert(0, (words, dismiss));
            return page.button_row(bar, buttons);
        }
        Place::Panel(free) if free.width >= 20 && height_in(free) <= free.height.into() => free,
        _ => {
            let lines = wrap(text, screen.width.saturating_sub(FRAME));
            let width = lines.iter().map(|line| width_of(line)).fold(least, u16::max) + FRAME;
            centred(screen, width, screen.height.saturating_sub(2))
        }
    };
    let height = height_in(room).min(room.height.into()) as u16;
    let area = Rect { y: room.bottom() - height, height, ..room };
    let inside = page.card(area, "", page.palette.accent);
    for (index, line) in wrap(text, inside.width).into_iter().enumerate() {
        page.write(row(inside, index), line);
    }
    page.buttons.push((area, dismiss));
    page.button_row(row(area, usize::from(height.saturating_sub(1))), buttons);
}
