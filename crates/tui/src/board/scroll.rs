//! Which part of a tray shows, where the terminal cannot hold it all. It follows the block in
//! hand, and stays where the player scrolls it until that block moves or another is taken.

use ratatui::layout::{Position, Rect};
use wiggleroom_core::{Block, BlockId, Cell, Direction};
use wiggleroom_play::Session;

use super::fit::Fit;
use crate::page::{Page, ink};

#[derive(Debug, Default)]
pub(crate) struct Scroll {
    /// The window's top left character, in the whole picture.
    corner: [i32; 2],
    /// The block that was last brought into view, where it stood, and the screen area at the time.
    followed: Option<(BlockId, Cell, Rect)>,
}

/// The block that the player has in mind. Before the first move, one that is worth beginning with.
fn focus(session: &Session) -> Option<BlockId> {
    let board = session.board();
    let last_moved = || Some(session.shown().played().last()?.last().block);
    let can_move = |&id: &BlockId| Direction::ALL.into_iter().any(|way| board.can_step(id, way));
    let first = || board.ids().filter(can_move).min_by_key(|&id| !board.is_wanted(id));
    let next = session.upcoming().first().map(|next| next.last().block);
    let hinted = || Some(session.hint()?.block());
    next.or(session.chosen()).or_else(hinted).or_else(last_moved).or_else(first)
}

impl Scroll {
    pub(crate) fn by(&mut self, columns: i32, rows: i32) {
        self.corner = [self.corner[0] + columns, self.corner[1] + rows];
    }

    /// Another board is on show.
    pub(crate) fn follow_afresh(&mut self) {
        self.followed = None;
    }

    /// Takes a click on a scroll bar, and says whether it was one.
    pub(crate) fn take_click(&mut self, fit: Fit, position: Position) -> bool {
        let (area, whole) = (fit.area(), fit.whole());
        let bar = bars(fit).into_iter().position(|bar| bar.is_some_and(|it| it.contains(position)));
        let (along, room, length) = match bar {
            Some(0) => (position.x - area.x, area.width, whole.width),
            Some(_) => (position.y - area.y, area.height, whole.height),
            None => return false,
        };
        let spare = i32::from(length - room);
        self.corner[bar.unwrap_or(0)] = i32::from(along) * spare / (i32::from(room) - 1).max(1);
        true
    }

    /// The fit with its window in place. A block that is held must not slip from under the pointer.
    pub(crate) fn place(&mut self, fit: Fit, session: &Session, is_held: bool) -> Fit {
        if fit.window().is_none() {
            return fit;
        }
        let board = session.board();
        let followed = focus(session).map(|id| (id, board[id].position(), fit.area()));
        if let Some((id, ..)) = followed.filter(|_| followed != self.followed && !is_held) {
            self.followed = followed;
            self.bring_into_view(fit, &board[id]);
        }
        let fit = fit.scrolled_to(self.corner);
        self.corner = fit.window().map_or([0; 2], |window| [window.x.into(), window.y.into()]);
        fit
    }

    /// A block that has no cell's room around it is put in the middle.
    fn bring_into_view(&mut self, fit: Fit, block: &Block) {
        let (start, span) = (fit.pixel_of(block.position()), fit.span(block.size()));
        let (first, room) = fit.scrolled_to(self.corner).view();
        for axis in 0..2 {
            let before = start[axis] - first[axis];
            if before.min(room[axis] - before - span[axis]) < fit.pitch()[axis] {
                let pixels = start[axis] + fit.margin()[axis] - (room[axis] - span[axis]) / 2;
                self.corner[axis] = pixels / [1, 2][axis];
            }
        }
    }
}

/// The bar under the window and the one at its right, where there is more that way.
fn bars(fit: Fit) -> [Option<Rect>; 2] {
    let (area, whole) = (fit.area(), fit.whole());
    [
        (area.width < whole.width).then(|| Rect { y: area.bottom(), height: 1, ..area }),
        (area.height < whole.height).then(|| Rect { x: area.right(), width: 1, ..area }),
    ]
}

pub(super) fn draw_bars(page: &mut Page<'_>, fit: Fit) {
    let (Some(window), whole) = (fit.window(), fit.whole()) else { return };
    let sides = [
        (window.x, window.width, whole.width, ["─", "━"]),
        (window.y, window.height, whole.height, ["│", "┃"]),
    ];
    for (bar, (first, room, length, [track, thumb])) in bars(fit).into_iter().zip(sides) {
        let [first, room, length] = [first, room, length].map(usize::from);
        let on_show = first * room / length..((first + room) * room).div_ceil(length);
        for (along, position) in bar.into_iter().flat_map(Rect::positions).enumerate() {
            let (mark, colour) = match on_show.contains(&along) {
                true => (thumb, page.palette.accent),
                false => (track, page.palette.rim),
            };
            if let Some(cell) = page.buffer.cell_mut(position) {
                cell.set_symbol(mark).set_style(ink(colour));
            }
        }
    }
}
