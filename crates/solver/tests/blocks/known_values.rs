//! Published figures, from the engine and from the reference search alike.

use wiggleroom_core::{Counts, Metric};
use wiggleroom_solver::{Limit, Options, analyze, reference, solve};

use crate::{CLASSIC, board, options, par};

fn assert_par(puzzle: &str, moves: u32, slides: u32, steps: u32) {
    let (board, expected) = (board(puzzle), Counts::new(steps, slides, moves));
    for metric in Metric::ALL {
        assert_eq!(par(&solve(&board, &options(metric))), Some(expected.get(metric)));
        assert_eq!(par(&reference::solve(&board, &options(metric))), Some(expected.get(metric)));
    }
    assert_eq!(analyze(&board, &Options::default()).unwrap().par, Some(expected));
}

#[test]
fn the_classic_takes_81_moves_90_slides_and_116_steps() {
    assert_par(CLASSIC, 81, 90, 116);
}

#[test]
fn pennant_takes_59_moves_62_slides_and_83_steps() {
    assert_par("AABB/AACC/DE../FGHH/FGII\n\n..../..../..../AA../AA..", 59, 62, 83);
}

#[test]
fn mas_puzzle_takes_23_moves_26_slides_and_36_steps() {
    assert_par("BBBAA/CCDDA/EFFGG/EEHHH/..I..\n\n...AA/...EA/...EE/...../.....", 23, 26, 36);
}

#[test]
fn each_metric_has_a_search_of_its_own() {
    assert_par("BAAC/DAAE/DFFE/GHIJ/G..J", 72, 77, 92);
}

#[test]
fn a_puzzle_with_no_way_out_is_unsolvable() {
    let board = board("BAAC/BAAC/DEFG/DEHG/I..J");
    assert_eq!(par(&solve(&board, &Options::default())), None);
    assert_eq!(par(&reference::solve(&board, &Options::default())), None);
    let analysis = analyze(&board, &Options::default()).unwrap();
    assert_eq!((analysis.par, analysis.farthest), (None, None));
}

#[test]
fn the_classic_has_25955_positions_and_its_farthest_is_as_far_as_said() {
    let analysis = analyze(&board(CLASSIC), &Options::default()).unwrap();
    let (farthest, distance) = analysis.farthest.unwrap();
    assert_eq!((analysis.positions, distance), (25_955, 93));
    assert_eq!((analysis.depths.len(), analysis.depths.iter().sum()), (94, 25_955));
    assert_eq!(analysis.depths[0], 964);
    assert_eq!(par(&solve(&farthest, &Options::default())), Some(distance));
}

#[test]
fn the_3x3_has_181440_positions_the_farthest_31_steps_or_24_slides_away() {
    for (metric, distance) in [(Metric::Step, 31), (Metric::Slide, 24), (Metric::Move, 24)] {
        let analysis = analyze(&board("1 2 3/4 5 6/0 7 8"), &options(metric)).unwrap();
        assert_eq!(analysis.positions, 181_440);
        assert_eq!(analysis.par, Some(Counts::new(2, 1, 1)));
        assert_eq!(analysis.farthest.unwrap().1, distance);
    }
}

#[test]
fn an_impossible_tile_board_has_the_other_half_of_the_positions() {
    let analysis = analyze(&board("1 2/0 3/4 5"), &Options::default()).unwrap();
    assert_eq!((analysis.positions, analysis.par), (360, None));
}

#[test]
fn a_4x4_is_too_large_to_analyze() {
    let board = board("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12");
    let options = Options::default();
    assert_eq!(analyze(&board, &options), Err(Limit::Memory));
    assert_eq!(options.monitor.progress().nodes, 0);
}
