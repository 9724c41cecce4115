//! The blocks as widgets with names, for the keyboard's focus and for screen readers. The pointer
//! does not go through these: a block need not be a rectangle.

use egui::{Id, PointerButton, Role, Sense, Ui, WidgetInfo};
use wiggleroom_core::{BlockId, Direction};
use wiggleroom_play::{Command, Presenter, Session};

use crate::canvas::Canvas;

/// Up to this many blocks are all named, as are those of the largest plain tile board.
const MOST_NAMED: usize = 400;
/// Of more, this many that can move are named, and as many that the goal still wants.
const MOST_OF_A_SORT: usize = 60;

fn widget_id(block: BlockId) -> Id {
    Id::unique(("block", block))
}

#[derive(Default)]
pub(super) struct Naming {
    /// The block that the session and the keyboard focus last agreed on.
    focus: Option<BlockId>,
}

impl Naming {
    pub(super) fn owns(&self, id: Id) -> bool {
        self.focus.is_some_and(|block| widget_id(block) == id)
    }

    /// Adds the widgets, and keeps the focus on the chosen block.
    pub(super) fn show(&mut self, ui: &Ui, presenter: &mut Presenter, canvas: &Canvas) {
        let session = presenter.session();
        let chosen = session.chosen();
        if let Some(block) = chosen.filter(|_| chosen != self.focus && presenter.sheet().is_none())
        {
            ui.memory_mut(|memory| memory.request_focus(widget_id(block)));
        }
        self.focus = chosen;

        let board = session.board();
        let mut commands = Vec::new();
        for id in named(session) {
            let rect = canvas.cells(board[id].position(), board[id].size());
            let sense = if session.takes_moves() { Sense::click() } else { Sense::hover() };
            let response = ui.interact(rect, widget_id(id), sense);
            response
                .widget_info(|| WidgetInfo::labeled(Role::Button, true, presenter.describe(id)));
            let is_activated = response.clicked() && !response.clicked_by(PointerButton::Primary);
            if is_activated && board.pushes_runs() {
                commands.push(Command::Click(id, Direction::Up));
            } else if is_activated || response.has_focus() && chosen != Some(id) {
                commands.push(Command::Choose(id));
            }
        }
        commands.into_iter().for_each(|command| presenter.apply(command));
    }
}

/// The blocks to name, in reading order. Nobody could listen to thousands, so of those only the
/// ones that matter now are named. Any other is named as soon as it is chosen.
fn named(session: &Session) -> Vec<BlockId> {
    let board = session.board();
    let mut named: Vec<BlockId> = if board.blocks().len() <= MOST_NAMED {
        board.ids().collect()
    } else {
        let can_move =
            |&id: &BlockId| Direction::ALL.into_iter().any(|way| board.can_step(id, way));
        let is_away = |&id: &BlockId| board.is_wanted(id) && !board.is_home(id);
        (board.ids().filter(can_move).take(MOST_OF_A_SORT))
            .chain(board.ids().filter(is_away).take(MOST_OF_A_SORT))
            .chain(session.chosen())
            .chain(session.hint().map(|hint| hint.block()))
            .collect()
    };
    tiny_sort::stable::sort_by_key(&mut named, |&id| (board[id].position(), id));
    named.dedup();
    named
}
