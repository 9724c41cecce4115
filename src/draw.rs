//! A board and its goal, drawn for people as they were understood.

use anstyle::{Ansi256Color, Style};
use unicode_width::UnicodeWidthStr;
use wiggleroom_core::tiles::Goal;
use wiggleroom_core::{Axis, BlockId, Board, Cell, Floor, Grid, text};
use wiggleroom_play::stand_ins;

use crate::output::{FAINT, STRONG};

const PAGE_WIDTH: usize = 80;
const SPACE_BETWEEN: usize = 4;
/// How many blocks a line of rules names.
const MOST_LISTED: usize = 24;

const INK: Ansi256Color = Ansi256Color(16);
const MAGENTA: Ansi256Color = Ansi256Color(206);
/// Soft colours, so that the magenta of the blocks that the goal wants stands out.
const PAINTS: [u8; 9] = [110, 180, 108, 146, 174, 116, 187, 139, 150];

/// A heading over a framed picture.
struct Panel {
    /// Each with its width on screen, which its colour codes hide.
    lines: Vec<(String, usize)>,
}

/// The board beside its goal, or above it if the two are too wide.
pub(crate) fn puzzle(board: &Board, title: Option<&str>) -> String {
    let name = board.is_permutation().then(|| Goal::of(board).name()).flatten();
    let heading = name.map_or("Goal".into(), |name| format!("Goal: {name}"));
    let (left, right) = (position(board, "Board"), Panel::new(board, &heading, &targets(board)));
    let title = title.map(|title| format!("{STRONG}{}{STRONG:#}\n\n", text::printable(title)));
    let pictures = if left.width() + SPACE_BETWEEN + right.width() <= PAGE_WIDTH {
        left.beside(&right)
    } else if name.is_some() {
        format!("{}\n{heading}", left.text())
    } else {
        format!("{}\n{}", left.text(), right.text())
    };
    title.unwrap_or_default() + &pictures + &rules(board)
}

/// What the pictures cannot show, a line each.
fn rules(board: &Board) -> String {
    let list = |is_listed: &dyn Fn(BlockId) -> bool| {
        let labels: Vec<&str> =
            board.ids().filter(|&id| is_listed(id)).map(|id| board[id].label()).collect();
        let more = if labels.len() > MOST_LISTED { " …" } else { "" };
        (!labels.is_empty()).then(|| labels[..labels.len().min(MOST_LISTED)].join(" ") + more)
    };
    let mut lines = Vec::new();
    if board.is_rush_hour() {
        lines.push("Rush Hour: each car slides only along its length.".to_owned());
    } else if !board.has_tiles() {
        for (axis, ways) in [(Axis::Horizontal, "left and right"), (Axis::Vertical, "up and down")]
        {
            let labels = list(&|id| board[id].axis() == Some(axis));
            lines.extend(labels.map(|labels| format!("Only {ways}: {labels}")));
        }
        let stand_ins = stand_ins(board);
        let firsts = board.ids().filter(|&id| stand_ins[id.0] && board.first_alike(id) == id);
        let groups = firsts.filter_map(|first| list(&|id| board.first_alike(id) == first));
        lines.extend(groups.map(|labels| format!("Alike in the goal: {labels}")));
    }
    lines.iter().map(|line| format!("\n{FAINT}{line}{FAINT:#}")).collect()
}

/// The board alone.
pub(crate) fn board(board: &Board, heading: &str) -> String {
    position(board, heading).text()
}

fn position(board: &Board, heading: &str) -> Panel {
    let blocks = Grid::from_fn(board.size(), |cell| board.block_at(cell));
    Panel::new(board, &format!("{heading}: {}", board.size()), &blocks)
}

/// Which block the goal wants in each cell.
fn targets(board: &Board) -> Grid<Option<BlockId>> {
    let mut blocks = Grid::filled(board.size(), None);
    for (id, target) in board.ids().filter_map(|id| Some((id, board.target(id)?))) {
        board[id].cells_at(target).for_each(|cell| blocks[cell] = Some(id));
    }
    blocks
}

impl Panel {
    fn new(board: &Board, heading: &str, blocks: &Grid<Option<BlockId>>) -> Self {
        let label_width =
            board.blocks().iter().map(|block| block.label().width()).max().unwrap_or(1);
        let inside = board.size().width * (label_width + 2);
        let rule = |left, right| {
            (format!("{FAINT}{left}{}{right}{FAINT:#}", "─".repeat(inside)), inside + 2)
        };
        let mut lines = vec![(heading.to_owned(), heading.width()), rule('╭', '╮')];
        for row in 0..board.size().height as i32 {
            let cells = (0..board.size().width as i32).map(|column| {
                let cell = Cell::new(column, row);
                let (mark, style) = look(board, cell, blocks[cell]);
                format!(
                    "{style} {}{mark} {style:#}",
                    " ".repeat(label_width.saturating_sub(mark.width()))
                )
            });
            lines.push((
                format!("{FAINT}│{FAINT:#}{}{FAINT}│{FAINT:#}", cells.collect::<String>()),
                inside + 2,
            ));
        }
        lines.push(rule('╰', '╯'));
        Self { lines }
    }

    fn width(&self) -> usize {
        self.lines.iter().map(|&(_, width)| width).max().unwrap_or(0)
    }

    fn text(&self) -> String {
        self.lines.iter().map(|(line, _)| line.as_str()).collect::<Vec<_>>().join("\n")
    }

    fn beside(&self, other: &Self) -> String {
        let join = |((left, width), (right, _)): (&(String, usize), &(String, usize))| {
            format!("{left}{}{right}", " ".repeat(self.width() - width + SPACE_BETWEEN))
        };
        self.lines.iter().zip(&other.lines).map(join).collect::<Vec<_>>().join("\n")
    }
}

fn look(board: &Board, cell: Cell, block: Option<BlockId>) -> (&str, Style) {
    match (block, board.floor(cell)) {
        (Some(id), _) if board.has_tiles() => (board[id].label(), Style::new()),
        (Some(id), _) => {
            let soft = Ansi256Color(PAINTS[id.0 % PAINTS.len()]);
            let paint = if board.is_wanted(id) { MAGENTA } else { soft };
            (board[id].label(), INK.on(paint))
        }
        (None, Floor::Wall) => ("#", FAINT.invert()),
        (None, Floor::Gate) => ("=", Style::new()),
        (None, _) => (".", FAINT),
    }
}
