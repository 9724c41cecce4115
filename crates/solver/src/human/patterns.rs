//! Which pattern a position calls for, and the gap's next moves in it.

use wiggleroom_core::{Cell, Direction};

use super::order::Group;
use super::position::Position;
use crate::stage::Pattern;

/// A pattern, and each of its tiles with the cell that it is making for. The first is to be moved.
pub(super) struct Task {
    pub(super) pattern: Pattern,
    pub(super) places: Vec<(Cell, Cell)>,
}

/// What to do about a group that is not finished.
pub(super) fn task(position: &Position, group: &Group) -> Task {
    match group.cells[..] {
        [tile] => Task { pattern: Pattern::Bring, places: vec![(tile, tile)] },
        [inner, corner] => pair(position, inner, corner, group.inward),
        _ => {
            let tiles = group.cells.iter().filter(|&&cell| cell != position.gap_home);
            Task { pattern: Pattern::Rotate, places: tiles.map(|&tile| (tile, tile)).collect() }
        }
    }
}

/// With the first of a pair home, the gap could leave the corner only by the cell that the second
/// must come through. So they are lined up out of place, and go in together. For 3 and 4:
///
/// ```text
///   parked    joined    turned      mirrored    trapped
///    . 3       _ 3       3 4          4 _        4 3
///    . .       . 4       . _          3 .        . .
/// ```
fn pair(position: &Position, inner: Cell, corner: Cell, inward: Direction) -> Task {
    let behind = |cell: Cell| cell.neighbour(inward);
    let task = |pattern, places: &[(Cell, Cell)]| Task { pattern, places: places.into() };
    let at = |tile| position.place(tile);
    // The mirrored way is taken only where its first tile is parked already.
    for (first, second) in [(inner, corner), (corner, inner)] {
        let is_parked = at(first) == second;
        let is_shut_in = at(second) == behind(first) && position.gap() == first;
        if at(second) == behind(second) && is_parked {
            return task(Pattern::Turn, &[(first, first), (second, second)]);
        } else if at(second) == behind(second) && at(first) == first && position.gap() == second {
            return task(Pattern::Turn, &[(second, second), (first, first)]);
        } else if is_parked && at(second) != first && !is_shut_in {
            return task(Pattern::Join, &[(second, behind(second)), (first, second)]);
        }
    }
    if at(inner) == corner || at(inner) == inner && at(corner) == behind(inner) {
        return task(Pattern::Free, &[(corner, behind(behind(inner)))]);
    }
    task(Pattern::Park, &[(inner, corner), (corner, behind(corner))])
}

/// The gap's moves up to the next step of the task's tile.
pub(super) fn moves(position: &mut Position, group: &Group, task: &Task) -> Vec<Direction> {
    let (tile, to) = task.places[0];
    let partner = group.cells.iter().copied().find(|&other| other != tile);
    match (task.pattern, partner) {
        (Pattern::Rotate, _) => vec![rotation(position, &group.cells)],
        // The gap is shut in behind the trapped tile, and the parked one must let it out.
        (Pattern::Free, Some(parked)) if position.gap() == parked => {
            position.push(parked, parked, Some(tile))
        }
        (Pattern::Park, _) => position.push(tile, to, None),
        _ => position.push(tile, to, partner),
    }
}

/// The gap's move round the last square, the way that gets there sooner.
fn rotation(position: &Position, square: &[Cell]) -> Direction {
    let index = |cell| square.iter().position(|&other| other == cell).unwrap_or(0);
    let start = index(position.gap());
    let mut homes = [0; 4];
    square.iter().enumerate().for_each(|(home, &tile)| homes[index(position.place(tile))] = home);
    // Twelve steps bring the three back to where they were, so six decide.
    let is_clockwise = (start..start + 6).any(|gap| {
        homes.swap(gap % 4, (gap + 1) % 4);
        homes.is_sorted()
    });
    let next = square[(start + if is_clockwise { 1 } else { 3 }) % 4];
    let way = Direction::ALL.into_iter().find(|&way| position.gap().neighbour(way) == next);
    way.expect("the cells of a square are neighbours in turn")
}
