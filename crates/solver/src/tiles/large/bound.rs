//! Lengths that no solution can beat.

use wiggleroom_core::{Cell, Metric};

use super::position::Position;

/// A tile as one axis sees it.
struct TileOnAxis {
    from: usize,
    to: usize,
    /// Whether it is already in its own line, if lines are drawn along this axis.
    in_line: bool,
}

/// No solution is shorter than this.
pub(super) fn lower_bound(position: &Position, metric: Metric) -> u32 {
    let size = position.size();
    let rows = lines(position, size.height, size.width, |cell| cell);
    let columns = lines(position, size.width, size.height, |cell| Cell::new(cell.row, cell.column));
    let bound = if metric == Metric::Step {
        rows.iter().chain(&columns).map(|line| steps(line)).sum()
    } else {
        // Slides along rows and along columns take turns.
        let (across, down) = (slides(&rows, size.width), slides(&columns, size.height));
        (across + down).max((2 * across.max(down)).saturating_sub(1))
    };
    bound as u32
}

/// The tiles of each row. If `turn` swaps rows with columns, of each column.
fn lines(
    position: &Position,
    count: usize,
    length: usize,
    turn: fn(Cell) -> Cell,
) -> Vec<Vec<TileOnAxis>> {
    let on_axis = |line: usize, from: usize| {
        let home = position.home(turn(Cell::new(from as i32, line as i32)));
        let Cell { row, column } = turn(home);
        let on_axis = TileOnAxis { from, to: column as usize, in_line: row as usize == line };
        (home != position.gap_home()).then_some(on_axis)
    };
    (0..count).map(|line| (0..length).filter_map(|from| on_axis(line, from)).collect()).collect()
}

/// Each tile must cover its distance. Tiles in their own line cannot pass each other there, so all
/// but the most that are in order must also step aside and back: the "linear conflicts".
fn steps(line: &[TileOnAxis]) -> usize {
    let distance: usize = line.iter().map(|tile| tile.from.abs_diff(tile.to)).sum();
    // For each length, the lowest home at which a rising sequence of that length ends.
    let mut ends = Vec::new();
    let mut aside = 0;
    for tile in line.iter().filter(|tile| tile.in_line) {
        let length = ends.partition_point(|&end| end < tile.to);
        if length == ends.len() {
            ends.push(tile.to);
        } else {
            ends[length] = tile.to;
            aside += 1;
        }
    }
    distance + 2 * aside
}

/// A slide takes at most one tile over the border between two columns, and only one way. So the
/// busiest border each way says how many slides must go that way.
fn slides(lines: &[Vec<TileOnAxis>], length: usize) -> usize {
    let (mut forwards, mut backwards) = (vec![0; length], vec![0; length]);
    for tile in lines.iter().flatten() {
        (tile.from..tile.to).for_each(|border| forwards[border] += 1);
        (tile.to..tile.from).for_each(|border| backwards[border] += 1);
    }
    [forwards, backwards].iter().filter_map(|crossings| crossings.iter().max()).sum()
}
