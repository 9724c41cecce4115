//! The ways that the gap may go next, given how it came.
//!
//! Many routes do the same to the tiles: six steps round a square one way, and six the other. Only
//! the first of them need be tried, the shortest and then by the order of the cells. A small
//! automaton follows the gap and bars the rest (Taylor and Korf, "Pruning duplicate nodes in
//! depth-first search", 1993).

use std::collections::HashSet;
use std::sync::Arc;

use wiggleroom_core::Size;

use super::rooms::{Floor, cells_of};
use crate::tables::Memo;

/// The steps that are open in one state. The first states are the cells, before any step.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub(super) struct Fork {
    pub(super) cells: [u8; 4],
    /// The state after each.
    pub(super) states: [u16; 4],
    pub(super) count: u8,
}

/// The automaton that knows the routes of up to so many steps.
pub(super) fn forks(size: Size, longest: usize) -> Arc<Vec<Fork>> {
    static KNOWN: Memo<(Size, usize), Vec<Fork>> = Memo::new();
    KNOWN.get((size, longest), || automaton(&first_routes(size, longest)))
}

/// A route that is the first to have its effect.
#[derive(Default)]
struct Route {
    start: u8,
    end: u8,
    /// For each cell, five bits for where its contents came from.
    effect: u128,
    /// The numbers of this route without its last step, and without its first.
    head: usize,
    tail: usize,
    /// Those that are one step longer.
    longer: std::ops::Range<usize>,
    /// Whether a route that begins so is barred, though no part of that one is.
    needs_watching: bool,
}

fn first_routes(size: Size, longest: usize) -> Vec<Route> {
    let effect = (0..size.area()).map(|cell| (cell as u128) << (5 * cell)).sum();
    let empty = |cell: usize| {
        let (start, end) = (cell as u8, cell as u8);
        Route { start, end, effect, head: cell, tail: cell, longer: 0..0, needs_watching: true }
    };
    let mut routes: Vec<Route> = (0..size.area()).map(empty).collect();
    let mut effects = vec![HashSet::from([effect]); size.area()];
    let (floor, mut done) = (Floor::new(size), 0);
    for length in 0..longest {
        for number in std::mem::replace(&mut done, routes.len())..done {
            let Route { start, end: gap, effect, tail, .. } = routes[number];
            let first = routes.len();
            for end in cells_of(floor.around(1 << gap)) {
                let longer_tail = routes[tail].longer.clone().find(|&r| routes[r].end == end);
                let tail = if length == 0 { Some(end.into()) } else { longer_tail };
                let Some(tail) = tail else { continue };
                let change = (effect >> (5 * gap) ^ effect >> (5 * end)) & 31;
                let effect = effect ^ change << (5 * gap) ^ change << (5 * end);
                if effects[usize::from(start)].insert(effect) {
                    routes.push(Route {
                        start,
                        end,
                        effect,
                        head: number,
                        tail,
                        ..Route::default()
                    });
                } else {
                    watch(&mut routes, number);
                }
            }
            routes[number].longer = first..routes.len();
        }
    }
    routes
}

fn watch(routes: &mut [Route], mut number: usize) {
    while !std::mem::replace(&mut routes[number].needs_watching, true) {
        number = routes[number].head;
    }
}

/// A state is the longest ending of the gap's route that needs watching.
fn automaton(routes: &[Route]) -> Vec<Fork> {
    let (mut states, mut watched) = (Vec::<u16>::new(), Vec::new());
    for route in routes {
        if route.needs_watching {
            states.push(watched.len().try_into().expect("the routes are too short for so many"));
            watched.push(route);
        } else {
            states.push(states[route.tail]);
        }
    }
    let fork = |route: &Route| {
        let mut fork = Fork { count: route.longer.len() as u8, ..Fork::default() };
        for (way, number) in route.longer.clone().enumerate() {
            (fork.cells[way], fork.states[way]) = (routes[number].end, states[number]);
        }
        fork
    };
    watched.into_iter().map(fork).collect()
}

#[test]
fn each_position_within_the_known_length_is_reached_by_one_route() {
    let forks = forks(Size::new(4, 4), 10);
    let onwards = |state: &u16| {
        let fork = forks[usize::from(*state)];
        fork.states.into_iter().take(fork.count.into())
    };
    let layers = std::iter::successors(Some(vec![0]), |layer| {
        Some(layer.iter().flat_map(onwards).collect())
    });
    let widths: Vec<usize> = layers.take(11).map(|layer| layer.len()).collect();
    // The fifteen puzzle's positions, by their distance from one with the gap in a corner.
    assert_eq!(widths, [1, 2, 4, 10, 24, 54, 107, 212, 446, 946, 1948]);
}
