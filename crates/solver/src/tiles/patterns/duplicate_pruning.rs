//! Duplicate pruning: the ways that the gap may go next, given how it came.
//!
//! Many routes do the same to the tiles: six steps round a square one way, and six the other. Only
//! the first of them need be tried, the shortest and then by the order of the cells. A small
//! automaton follows the gap and bars the rest (Taylor and Korf, "Pruning duplicate nodes in
//! depth-first search", 1993).

use std::collections::HashSet;
use std::sync::Arc;

use wiggleroom_core::Size;

use super::regions::{Adjacency, cells_of};
use crate::tables::Memo;

/// The steps that are open in one state. The first states are the cells, before any step.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub(super) struct Transitions {
    pub(super) cells: [u8; 4],
    /// The state after each.
    pub(super) states: [u16; 4],
    pub(super) count: u8,
}

/// The automaton that knows the routes of up to so many steps.
pub(super) fn automaton(size: Size, longest: usize) -> Arc<Vec<Transitions>> {
    static KNOWN: Memo<(Size, usize), Vec<Transitions>> = Memo::new();
    KNOWN.get((size, longest), || build_automaton(&first_routes(size, longest)))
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
    is_state: bool,
}

fn first_routes(size: Size, longest: usize) -> Vec<Route> {
    let effect = (0..size.area()).map(|cell| (cell as u128) << (5 * cell)).sum();
    let empty = |cell: usize| {
        let (start, end) = (cell as u8, cell as u8);
        Route { start, end, effect, head: cell, tail: cell, longer: 0..0, is_state: true }
    };
    let mut routes: Vec<Route> = (0..size.area()).map(empty).collect();
    let mut effects = vec![HashSet::from([effect]); size.area()];
    let (adjacency, mut done) = (Adjacency::new(size), 0);
    for length in 0..longest {
        for number in std::mem::replace(&mut done, routes.len())..done {
            let Route { start, end: gap, effect, tail, .. } = routes[number];
            let first = routes.len();
            for end in cells_of(adjacency.around(1 << gap)) {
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
                    make_state(&mut routes, number);
                }
            }
            routes[number].longer = first..routes.len();
        }
    }
    routes
}

fn make_state(routes: &mut [Route], mut number: usize) {
    while !std::mem::replace(&mut routes[number].is_state, true) {
        number = routes[number].head;
    }
}

/// A state is the longest ending of the gap's route that may yet lead to a duplicate.
fn build_automaton(routes: &[Route]) -> Vec<Transitions> {
    let (mut states, mut state_routes) = (Vec::<u16>::new(), Vec::new());
    for route in routes {
        if route.is_state {
            states
                .push(state_routes.len().try_into().expect("the routes are too short for so many"));
            state_routes.push(route);
        } else {
            states.push(states[route.tail]);
        }
    }
    let transitions = |route: &Route| {
        let mut transitions =
            Transitions { count: route.longer.len() as u8, ..Transitions::default() };
        for (way, number) in route.longer.clone().enumerate() {
            (transitions.cells[way], transitions.states[way]) =
                (routes[number].end, states[number]);
        }
        transitions
    };
    state_routes.into_iter().map(transitions).collect()
}

#[test]
fn each_position_within_the_known_length_is_reached_by_one_route() {
    let automaton = automaton(Size::new(4, 4), 10);
    let onwards = |state: &u16| {
        let transitions = automaton[usize::from(*state)];
        transitions.states.into_iter().take(transitions.count.into())
    };
    let layers = std::iter::successors(Some(vec![0]), |layer| {
        Some(layer.iter().flat_map(onwards).collect())
    });
    let widths: Vec<usize> = layers.take(11).map(|layer| layer.len()).collect();
    // The fifteen puzzle's positions, by their distance from one with the gap in a corner.
    assert_eq!(widths, [1, 2, 4, 10, 24, 54, 107, 212, 446, 946, 1948]);
}
