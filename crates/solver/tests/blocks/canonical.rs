//! The canonical solution is a shortest one, and the same whatever found the proof.

use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Board, Dice, Move, Size, Step};
use wiggleroom_solver::{Options, reference, solve, solve_canonical};

use crate::{par, random};

fn steps(board: &Board, options: &Options) -> Vec<Step> {
    let answer = solve_canonical(board, options);
    let moves = answer.solution().map_or(&[][..], |solution| &solution.moves);
    moves.iter().flat_map(Move::steps).copied().collect()
}

fn on_threads(threads: usize) -> Options {
    let mut options = Options::default();
    options.threads = Some(threads);
    options
}

#[test]
fn it_does_not_depend_on_the_tables_or_the_threads_though_the_first_one_found_does() {
    let (mut without_tables, mut differences) = (on_threads(1), 0);
    without_tables.memory_limit = Some(1);
    for seed in 0..40 {
        let dice = &mut Dice::new(seed);
        let board = tiles::deal(Size::new(4, 3), &Goal::NAMED[dice.below(4)], dice).unwrap();
        let first = steps(&board, &without_tables);
        for threads in [1, 3] {
            assert_eq!(steps(&board, &on_threads(threads)), first, "{board}");
        }
        let [one, other] = [&without_tables, &on_threads(3)].map(|options| solve(&board, options));
        assert_eq!(par(&one), Some(first.len() as u32));
        differences += usize::from(one.solution() != other.solution());
    }
    assert!(differences > 0, "these boards no longer test anything");
}

#[test]
fn on_any_tile_board_it_is_shortest_and_its_rest_is_canonical_too() {
    let options = Options::default();
    for seed in 0..150 {
        let mut board = random::tile_board(&mut Dice::new(seed));
        let (all, shortest) = (steps(&board, &options), par(&reference::solve(&board, &options)));
        assert_eq!(all.len() as u32, shortest.unwrap_or(0), "{board}");
        let (made, rest) = all.split_at(all.len() / 3);
        made.iter().for_each(|step| board.step(step.block, step.direction).unwrap());
        assert_eq!(steps(&board, &options), rest, "{board}");
    }
}

#[test]
fn among_blocks_it_does_not_depend_on_the_threads() {
    for seed in 0..150 {
        let board = random::puzzle(&mut Dice::new(seed));
        assert_eq!(steps(&board, &on_threads(1)), steps(&board, &on_threads(3)), "{board}");
    }
}
