//! Takes the obvious waste out of a solution: moves that are not needed, and pairs of moves that
//! could be one (Nakhost and Müller, "Action Elimination and Plan Neighborhood Graph Search",
//! 2010).

use wiggleroom_core::{BlockId, Board, Cell, Move, Step};

use crate::blocks::tray::move_block;
use crate::budget::Budget;
use crate::search::Search;

/// A block and where it goes, by whichever route is free.
type Action = (BlockId, Cell);

/// How many actions may be replayed in all. It keeps a very long solution from taking for ever.
const REPLAYS: u64 = 1 << 20;

/// Offers a solution at once, and again when no more can be taken out or the time is up.
pub(super) fn offer_and_eliminate(search: &Search<'_>, steps: &[Step], budget: Budget) {
    search.offer(steps);
    if search.board.pushes_runs() {
        return;
    }
    let mut actions = actions(search.board, steps);
    let mut replays = 0;
    let mut may_go_on = |count: usize| {
        replays += 1 + count as u64;
        replays < REPLAYS && budget.check(search, 0).and(search.tick(0)).is_ok()
    };
    while eliminate(search.board, &mut actions, &mut may_go_on) {}
    let (mut board, mut steps) = (search.board.clone(), Vec::new());
    run(&mut board, &actions, &mut steps);
    search.offer(&steps);
}

fn actions(start: &Board, steps: &[Step]) -> Vec<Action> {
    let mut positions: Vec<Cell> = start.blocks().iter().map(|block| block.position()).collect();
    let action = |one: &Move| {
        let id = one.first().block;
        let path = one.steps().iter().map(|step| step.direction);
        positions[id.0] = path.fold(positions[id.0], Cell::neighbour);
        (id, positions[id.0])
    };
    start.group(steps).iter().map(action).collect()
}

/// Goes through the actions once, and says whether any was saved.
fn eliminate(
    start: &Board,
    actions: &mut Vec<Action>,
    may_go_on: &mut impl FnMut(usize) -> bool,
) -> bool {
    let (count, mut board, mut done) = (actions.len(), start.clone(), 0);
    'actions: while done < actions.len() {
        for rest in shortcuts(&actions[done..]) {
            let mut trial = board.clone();
            let made = run(&mut trial, &rest, &mut Vec::new());
            if !may_go_on(made) {
                return false;
            }
            if trial.is_solved() {
                actions.splice(done.., rest.into_iter().take(made));
                continue 'actions;
            }
        }
        run(&mut board, &actions[done..=done], &mut Vec::new());
        done += 1;
    }
    actions.len() < count
}

/// The actions without the first, and with the block's next one taking the first one's turn.
fn shortcuts(actions: &[Action]) -> impl Iterator<Item = Vec<Action>> + use<> {
    let without = actions[1..].to_vec();
    let sooner = without.iter().position(|(id, _)| *id == actions[0].0).map(|next| {
        let mut sooner = without.clone();
        sooner[..=next].rotate_right(1);
        sooner
    });
    std::iter::once(without).chain(sooner)
}

/// Runs actions until one is blocked or the puzzle is solved, and says how many were run.
fn run(board: &mut Board, actions: &[Action], steps: &mut Vec<Step>) -> usize {
    actions
        .iter()
        .take_while(|&&(id, to)| !board.is_solved() && move_block(board, id, to, steps))
        .count()
}
