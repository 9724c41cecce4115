//! The panel of a solution that is being followed: a scrubber, the numbered moves in chapters, and
//! the buttons that the foot of the screen has no room for.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use wiggleroom_play::walkthrough::{Row, Walkthrough};
use wiggleroom_play::{Action, Command, Presenter, Watch};

use crate::bars;
use crate::choice::Choice;
use crate::page::{Page, below, bold, highlight, ink, row, shortened, wrap};

/// Returns the room that a notice may cover.
pub(super) fn draw(page: &mut Page<'_>, area: Rect, presenter: &Presenter) -> Rect {
    let Some((walkthrough, place)) = presenter.session().walkthrough() else { return area };
    scrubber(page, row(area, 0), walkthrough.moves().len(), place);
    let tools = [Action::CopyMoves, Command::Print.into()];
    let rest = below(area, 1);
    let list = Rect { height: rest.height.saturating_sub(tools.len() as u16 + 1), ..rest };
    moves(page, list, walkthrough, place);
    for (index, action) in tools.into_iter().enumerate() {
        let (label, choice) = bars::button(page, presenter, action);
        page.button(&mut row(rest, usize::from(list.height) + 1 + index), label, choice);
    }
    below(list, 4)
}

fn seek(place: usize) -> Choice {
    Choice::Act(Command::Watch(Watch::Seek(place)).into())
}

fn scrubber(page: &mut Page<'_>, mut area: Rect, length: usize, place: usize) {
    let last = usize::from(area.width).saturating_sub(1).max(1);
    let knob = (place * last + length / 2) / length.max(1);
    for column in 0..area.width.into() {
        let (mark, colour) = match usize::cmp(&column, &knob) {
            std::cmp::Ordering::Less => ("━", page.palette.accent),
            std::cmp::Ordering::Equal => ("●", page.palette.accent),
            std::cmp::Ordering::Greater => ("─", page.palette.rim),
        };
        let wanted = (column * length + last / 2) / last;
        page.button(&mut area, Line::styled(mark, ink(colour)), seek(wanted));
    }
}

/// The next move's chapter is always at the top, and under it a move or two that have been made.
fn moves(page: &mut Page<'_>, mut area: Rect, walkthrough: &Walkthrough, place: usize) {
    let (palette, chapter) = (page.palette, walkthrough.chapter_of(place));
    let first = place.saturating_sub(2).max(walkthrough.chapters()[chapter].moves.start);
    let digits = walkthrough.moves().len().to_string().len();
    let rows = walkthrough.rows_from(walkthrough.row_of(first));
    for entry in [Row::Heading(chapter)].into_iter().chain(rows).take(area.height.into()) {
        let index = match entry {
            Row::Move(index) => index,
            Row::Heading(index) => {
                for line in wrap(&walkthrough.heading(index), area.width).into_iter().take(3) {
                    page.write(row(area, 0), Line::styled(line, bold(palette.accent)));
                    area = below(area, 1);
                }
                continue;
            }
        };
        let (mark, style) = match index.cmp(&place) {
            std::cmp::Ordering::Less => (' ', ink(palette.faint_ink)),
            std::cmp::Ordering::Equal => ('►', highlight(palette)),
            std::cmp::Ordering::Greater => (' ', ink(palette.ink)),
        };
        let indent = " ".repeat(digits - (index + 1).to_string().len());
        // The next move is never cut short.
        let (words, room) = (walkthrough.line(index), area.width.saturating_sub(digits as u16));
        let lines = if index == place { wrap(&words, room) } else { vec![shortened(&words, room)] };
        for line in lines {
            let label = Line::from(Span::styled(format!("{mark}{indent}{line} "), style));
            page.button(&mut row(area, 0), label, seek(index));
            area = below(area, 1);
        }
    }
}
