//! Takes the obvious waste out of a solution: moves that are not needed, and pairs of moves that
//! could be one.

use wiggleroom_core::{BlockId, Board, Cell, Kind, Move, Step};

use crate::allowance::Allowance;
use crate::blocks::tray::travel;
use crate::search::Search;

/// A block and where it goes, by whichever route is free.
type Errand = (BlockId, Cell);

/// How many errands may be replayed in all. It keeps a very long solution from taking for ever.
const REPLAYS: u64 = 1 << 20;

/// Offers a solution at once, and again when it is tidy or the time is up.
pub(super) fn offer_tidied(search: &Search<'_>, steps: &[Step], allowance: Allowance) {
    search.offer(steps);
    let mut errands = errands(search.board, steps);
    let mut replays = 0;
    let mut may_go_on = |count: usize| {
        replays += 1 + count as u64;
        replays < REPLAYS && allowance.check(search, 0).and(search.tick(0)).is_ok()
    };
    while tidy(search.board, &mut errands, &mut may_go_on) {}
    let (mut board, mut steps) = (search.board.clone(), Vec::new());
    run(&mut board, &errands, &mut steps);
    search.offer(&steps);
}

fn errands(start: &Board, steps: &[Step]) -> Vec<Errand> {
    let mut positions: Vec<Cell> = start.blocks().iter().map(|block| block.position()).collect();
    let errand = |one: &Move| {
        let id = one.first().block;
        let path = one.steps().iter().map(|step| step.direction);
        positions[id.0] = path.fold(positions[id.0], Cell::neighbour);
        (id, positions[id.0])
    };
    Move::group(Kind::Blocks, steps).iter().map(errand).collect()
}

/// Goes through the errands once, and says whether any was saved.
fn tidy(
    start: &Board,
    errands: &mut Vec<Errand>,
    may_go_on: &mut impl FnMut(usize) -> bool,
) -> bool {
    let (count, mut board, mut done) = (errands.len(), start.clone(), 0);
    'errands: while done < errands.len() {
        for rest in shortcuts(&errands[done..]) {
            let mut trial = board.clone();
            let made = run(&mut trial, &rest, &mut Vec::new());
            if !may_go_on(made) {
                return false;
            }
            if trial.is_solved() {
                errands.splice(done.., rest.into_iter().take(made));
                continue 'errands;
            }
        }
        run(&mut board, &errands[done..=done], &mut Vec::new());
        done += 1;
    }
    errands.len() < count
}

/// The errands without the first, and with the block's next one taking the first one's turn.
fn shortcuts(errands: &[Errand]) -> impl Iterator<Item = Vec<Errand>> + use<> {
    let without = errands[1..].to_vec();
    let sooner = without.iter().position(|(id, _)| *id == errands[0].0).map(|next| {
        let mut sooner = without.clone();
        sooner[..=next].rotate_right(1);
        sooner
    });
    std::iter::once(without).chain(sooner)
}

/// Runs errands until one is blocked or the puzzle is solved, and says how many were run.
fn run(board: &mut Board, errands: &[Errand], steps: &mut Vec<Step>) -> usize {
    errands
        .iter()
        .take_while(|&&(id, to)| !board.is_solved() && travel(board, id, to, steps))
        .count()
}
