//! The engine against the reference search, on seeded random puzzles.

use wiggleroom_core::{Dice, Metric, Size};
use wiggleroom_solver::{analyze, reference, solve};

use crate::{options, par, random};

#[test]
fn every_kind_of_key_agrees_with_the_reference() {
    let (mut solvable, mut unsolvable) = (0, 0);
    for seed in 0..400 {
        let board = random::puzzle(&mut Dice::new(seed));
        let mut options = options(Metric::ALL[seed as usize % 3]);
        let expected = par(&reference::solve(&board, &options));
        solvable += usize::from(expected > Some(2));
        unsolvable += usize::from(expected.is_none());
        // Wider trays need longer keys, and past 64 cells there is no packing at all.
        for size in [board.size(), Size::new(16, 4), Size::new(32, 32)] {
            let board = random::walled_in(&board, size);
            options.threads = Some(1 + seed as usize % 2);
            assert_eq!(par(&solve(&board, &options)), expected, "seed {seed}:\n{board}");
            let analysis = analyze(&board, &options).unwrap();
            assert_eq!(analysis.par.map(|par| par.get(options.metric.unwrap())), expected);
        }
    }
    assert!(solvable > 40 && unsolvable > 80, "{solvable} and {unsolvable}");
}

#[test]
fn tile_boards_of_every_sort_agree_with_the_reference() {
    let (mut solvable, mut unsolvable) = (0, 0);
    for seed in 0..150 {
        let board = random::tile_board(&mut Dice::new(seed));
        let pars = analyze(&board, &options(Metric::Step)).unwrap().par;
        for metric in Metric::ALL {
            let expected = par(&reference::solve(&board, &options(metric)));
            let mut options = options(metric);
            options.optimal = true;
            assert_eq!(par(&solve(&board, &options)), expected, "seed {seed}:\n{board}");
            assert_eq!(pars.map(|pars| pars.get(metric)), expected, "seed {seed}:\n{board}");
        }
        *if pars.is_some() { &mut solvable } else { &mut unsolvable } += 1;
    }
    assert!(solvable > 30 && unsolvable > 30, "{solvable} and {unsolvable}");
}

#[test]
fn the_count_and_the_farthest_position_agree_with_the_reference() {
    for seed in 400..700 {
        let board = random::any(&mut Dice::new(seed));
        let options = options(Metric::ALL[seed as usize % 3]);
        let (answer, analysis) = (reference::solve(&board, &options), analyze(&board, &options));
        let analysis = analysis.unwrap();
        match analysis.farthest {
            None => assert_eq!(analysis.positions, answer.nodes, "seed {seed}:\n{board}"),
            Some((farthest, distance)) => {
                assert_eq!(par(&reference::solve(&farthest, &options)), Some(distance));
                assert!(Some(distance) >= par(&answer));
            }
        }
    }
}
