//! What the pointer means: the hover arrow, and whether a press is a click, a flick or a drag.
//! Points and lengths are in cells, so that the window and the terminal mean the same.

use wiggleroom_core::{Axis, BlockId, Board, Cell, Direction};

use crate::command::Command;

/// A press that strays less than this is a click. One that strays more, but too little to pull
/// the block over, is a flick.
const STRAY: f32 = 0.16;

/// The direction that a point on a block stands for. The point is in cells, from the board's top
/// left corner.
///
/// The block's two diagonals cut it into four triangles, one for each direction. Squeezing the
/// block into a square keeps its diagonals diagonal, and in a square the triangle is simply the
/// way in which the point is farthest from the centre.
///
/// A car or a tile has so few ways that a player means a free one: it takes the nearest of those.
/// The arrow of a block with a lane never points across it.
pub fn direction_at(board: &Board, id: BlockId, [x, y]: [f32; 2]) -> Direction {
    use Direction::{Down, Left, Right, Up};
    let block = &board[id];
    let (corner, size) = (block.position(), block.size());
    let across = (x - corner.column as f32) / size.width as f32 - 0.5;
    let down = (y - corner.row as f32) / size.height as f32 - 0.5;
    let mut ways = [(Up, -down), (Down, down), (Left, -across), (Right, across)];
    // Adding zero makes the two zeros one.
    tiny_sort::stable::sort_by(&mut ways, |one, other| (other.1 + 0.0).total_cmp(&(one.1 + 0.0)));
    let mut ways = ways.into_iter().map(|(way, _)| way).filter(|&way| block.can_slide(way));
    let has_few_ways = block.axis().is_some() || board.has_tiles();
    let free = ways.clone().find(|&way| has_few_ways && board.can_step(id, way));
    free.or(ways.next()).unwrap_or(Up)
}

/// A block that is being held.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grip {
    block: BlockId,
    /// The block's position when it was taken hold of, and the arrow that it showed.
    from: Cell,
    arrow: Direction,
    /// How far the pointer has gone since. For a block with a lane, only along that.
    pull: [f32; 2],
    lane: Option<Axis>,
    is_finger: bool,
    pub(crate) is_drag: bool,
    has_moved: bool,
}

impl Grip {
    pub(crate) fn new(board: &Board, block: BlockId, arrow: Direction, is_finger: bool) -> Self {
        let (from, lane) = (board[block].position(), board[block].axis());
        Self {
            block,
            from,
            arrow,
            pull: [0.0; 2],
            lane,
            is_finger,
            is_drag: false,
            has_moved: false,
        }
    }

    /// The pointer has gone this far since the press. Gives the drag, if it is one by now.
    pub(crate) fn pull(&mut self, [x, y]: [f32; 2], least_stray: f32) -> Option<Command> {
        self.is_drag |= x.hypot(y) > least_stray.max(STRAY);
        self.pull = match self.lane {
            Some(Axis::Horizontal) => [x, 0.0],
            Some(Axis::Vertical) => [0.0, y],
            None => [x, y],
        };
        let [across, down] = self.pull.map(|length| length.round() as i32);
        self.is_drag.then(|| Command::Drag(self.block, self.from + Cell::new(across, down)))
    }

    /// Takes note of where a drag has left the block.
    pub(crate) fn follow(&mut self, board: &Board) {
        self.has_moved |= self.position(board) != Some(self.from);
    }

    /// What letting go does.
    pub(crate) fn release(self) -> Command {
        match self {
            Self { is_drag: false, is_finger: true, .. } => Command::Tap(self.block, self.arrow),
            Self { is_drag: false, .. } => Command::Click(self.block, self.arrow),
            Self { has_moved: false, pull: [x, y], .. } if x.hypot(y) > STRAY => {
                Command::Click(self.block, shares(self.pull)[0].0)
            }
            _ => Command::Release,
        }
    }

    /// The block and where to draw it: between cells, it leans after the pointer in whichever way
    /// is free.
    pub(crate) fn lean(self, board: &Board) -> Option<(BlockId, [f32; 2])> {
        let here = self.position(board)?;
        let gone = here - self.from;
        let rest = [self.pull[0] - gone.column as f32, self.pull[1] - gone.row as f32];
        let free = shares(rest).into_iter().find(|&(way, _)| board.can_step(self.block, way));
        let (way, share) =
            free.map_or((Cell::default(), 0.0), |(way, share)| (way.offset(), share.min(0.5)));
        let place = [(here.column, way.column), (here.row, way.row)];
        Some((self.block, place.map(|(here, way)| here as f32 + share * way as f32)))
    }

    fn position(self, board: &Board) -> Option<Cell> {
        Some(board.blocks().get(self.block.0)?.position())
    }
}

/// The two directions that a pull has a share in, the greater first, each with its share.
fn shares([x, y]: [f32; 2]) -> [(Direction, f32); 2] {
    let across = (if x > 0.0 { Direction::Right } else { Direction::Left }, x.abs());
    let down = (if y > 0.0 { Direction::Down } else { Direction::Up }, y.abs());
    if across.1 > down.1 { [across, down] } else { [down, across] }
}
