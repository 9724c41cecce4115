//! Small puzzles are proved at the first try, so here each method is run by itself.

use wiggleroom_core::{Dice, Floor, Size, tiles};

use super::construct::{Guide, construct};
use super::*;
use crate::blocks::tests::random;
use crate::{Options, reference};

/// Runs a check on random tile boards, each with its par by the reference search.
fn with_pars(metric: Metric, check: impl Fn(&Puzzle, &Search<'_>, Option<u32>)) {
    let options = Options { metric: Some(metric), ..Options::default() };
    for seed in 0..300 {
        let board = random::tile_board(&mut Dice::new(seed));
        let par = reference::solve(&board, &options).solution().map(|solution| solution.length);
        let puzzle = Puzzle::new(&board, u64::MAX);
        if puzzle.regions_agree() {
            check(&puzzle, &Search::new(&board, &options), par);
        } else {
            assert_eq!(par, None, "{board}");
        }
    }
}

#[test]
fn a_solution_is_constructed_only_where_there_is_one_and_one_gap_is_always_decided() {
    with_pars(Metric::Step, |puzzle, search, par| {
        for guide in [None, Some(&Guide { search, width: 2, seed: 0 })] {
            match construct(puzzle, guide) {
                Ok(hops) => search.offer(&puzzle.steps(search.board, &hops)),
                Err(Failure::Unsolvable) => assert_eq!(par, None, "{}", search.board),
                Err(Failure::Undecided | Failure::TooLong) => {
                    assert!(puzzle.gaps().len() > 1, "{}", search.board)
                }
            }
        }
    });
}

#[test]
fn deepening_finds_the_par() {
    with_pars(Metric::Step, |puzzle, search, par| {
        if par.is_some_and(|par| par < 24) {
            assert_eq!(deepening::prove(puzzle, search, Budget::ALL), Ok(Proof::Shortest));
            assert_eq!(search.best_length(), par, "{}", search.board);
        }
    });
}

#[test]
fn the_bound_is_true_and_the_best_over_all_assignments_is_the_par() {
    for metric in Metric::ALL {
        with_pars(metric, |puzzle, search, par| {
            let (board, Some(par)) = (search.board, par) else { return };
            assert!(bound::lower_bound(puzzle, board, metric) <= par, "{board}");
            let rectangle = Rectangle::of(puzzle).filter(|rectangle| rectangle.is_exact(search));
            if let Some(rectangle) = rectangle.filter(|_| census::assignments(board) < 50) {
                assert_eq!(rectangle.prove(search, Budget::ALL), Ok(Proof::Shortest));
                assert_eq!(search.best_length(), Some(par), "{board}");
            }
        });
    }
}

#[test]
fn a_board_that_was_scrambled_by_moves_is_never_called_unsolvable() {
    let mut solved = 0;
    for seed in 0..400 {
        let dice = &mut Dice::new(seed);
        let size = Size::new(3 + dice.below(6), 3 + dice.below(5));
        let (fixed, gaps) = (dice.below(size.area() / 3), [1, 1, 2, 5][dice.below(4)]);
        let colours = [2, 4, size.area() - 8, 99][dice.below(4)];
        let mut labels: Vec<String> =
            (0..size.area()).map(|at| (1 + at % colours).to_string()).collect();
        labels[..fixed].fill(tiles::FIXED.into());
        labels[fixed..][..gaps].fill(tiles::GAP.into());
        (1..labels.len()).for_each(|index| labels.swap(index, dice.below(index + 1)));
        let labels: Vec<&str> = labels.iter().map(String::as_str).collect();
        let mut board = tiles::labelled(size, &labels, &labels).unwrap();
        random::wander(&mut board, 20_000, dice);
        let (puzzle, options) = (Puzzle::new(&board, u64::MAX), Options::default());
        let search = Search::new(&board, &options);
        for guide in [None, Some(&Guide { search: &search, width: 2, seed })] {
            let search = Search::new(&board, &options);
            match construct(&puzzle, guide) {
                Ok(hops) => search.offer(&puzzle.steps(&board, &hops)),
                Err(failure) => assert_eq!(failure, Failure::Undecided, "{board}"),
            }
            solved += usize::from(search.best_length().is_some());
            let has_walls = size.cells().any(|cell| board.floor(cell) == Floor::Wall);
            assert!(has_walls || search.best_length().is_some(), "{board}");
        }
    }
    assert!(solved > 600, "{solved}");
}
