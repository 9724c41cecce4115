//! Puzzles made to measure.

use std::collections::HashSet;
use std::time::Duration;

use wiggleroom_core::{Metric, Size, text};
use wiggleroom_solver::{
    Family, GenerateError, Limit, Options, generate, generate_distinct, solve,
};

use crate::levels::assert_minimal;
use crate::{options, par};

const EIGHT: Family = Family::Tiles(Size::new(3, 3));
const FIFTEEN: Family = Family::Tiles(Size::new(4, 4));

#[test]
fn a_puzzle_has_exactly_the_par_asked_for() {
    let klotski =
        [(Metric::Move, 1), (Metric::Move, 138), (Metric::Slide, 77), (Metric::Step, 179)];
    let wishes = klotski.map(|(metric, par)| (Family::Klotski, metric, par)).into_iter().chain([
        (EIGHT, Metric::Step, 31),
        (EIGHT, Metric::Slide, 9),
        (Family::Tiles(Size::new(2, 2)), Metric::Step, 0),
        (Family::Tiles(Size::new(4, 3)), Metric::Slide, 7),
        (FIFTEEN, Metric::Step, 33),
        (Family::RushHour, Metric::Move, 0),
        (Family::RushHour, Metric::Slide, 17),
        (Family::RushHour, Metric::Step, 41),
    ]);
    for (seed, (family, metric, wanted)) in (0..).zip(wishes) {
        let board = generate(family, wanted, seed, &options(metric)).unwrap();
        assert_eq!(par(&solve(&board, &options(metric))), Some(wanted), "{board}");
    }
}

#[test]
fn a_seed_makes_the_same_puzzle_for_ever() {
    let pinned = [
        (Family::Klotski, 60, 1, "AA.B/AACD/EFGD/E.GH/IIJH"),
        (Family::Klotski, 60, 2, "BAAC/BAAC/DEFG/DEH./IIJ."),
        (Family::RushHour, 10, 1, ".B.CCC/.B..DE/AAFGDE/..FG../H.FGII/HJJ.KK"),
        (EIGHT, 20, 1, "3 7 0/2 6 1/5 4 8"),
        (FIFTEEN, 30, 1, "1 2 3 4/14 11 7 15/6 9 0 13/5 10 12 8"),
    ];
    for (family, par, seed, expected) in pinned {
        for threads in [1, 2] {
            let mut options = Options::default();
            options.threads = Some(threads);
            assert_eq!(text::position(&generate(family, par, seed, &options).unwrap()), expected);
        }
    }
}

#[test]
fn a_hard_rush_hour_puzzle_needs_all_its_cars_and_is_the_same_for_ever() {
    let board = generate(Family::RushHour, 40, 1, &Options::default()).unwrap();
    assert_eq!(text::position(&board), ".BCCDE/.B.FDE/GAAFHI/G.J.HI/G.JKKI/LLLMM.");
    assert_eq!(par(&solve(&board, &Options::default())), Some(40));
    assert_minimal(&board, 40);
}

#[test]
fn a_par_that_does_not_exist_is_refused_with_the_maximum() {
    for (family, metric, maximum) in [
        (Family::Klotski, Metric::Move, 138),
        (EIGHT, Metric::Slide, 24),
        (FIFTEEN, Metric::Step, 80),
        (Family::RushHour, Metric::Move, 60),
    ] {
        let error = generate(family, maximum + 1, 0, &options(metric)).unwrap_err();
        assert_eq!(error, GenerateError::NoSuchPar { maximum, metric });
    }
}

#[test]
fn the_greatest_par_of_a_family_is_the_one_that_a_complete_search_finds() {
    let sizes = [(2, 2), (3, 2), (2, 4), (3, 3), (5, 2)];
    let tiles = sizes.map(|(width, height)| Family::Tiles(Size::new(width, height)));
    for family in tiles.into_iter().chain([Family::Klotski]) {
        let made = generate(family, u32::MAX, 0, &Options::default());
        let Err(GenerateError::NoSuchPar { maximum, .. }) = made else { panic!("{made:?}") };
        assert_eq!(family.max_par(), Some(maximum), "{family:?}");
    }
}

#[test]
fn a_par_that_takes_too_long_to_find_is_out_of_reach() {
    let mut options = Options::default();
    options.time_limit = Some(Duration::ZERO);
    assert_eq!(generate(FIFTEEN, 80, 0, &options), Err(GenerateError::OutOfReach(Limit::Time)));
}

#[test]
fn the_rarest_pars_are_refused_without_a_search() {
    for (metric, par, from) in
        [(Metric::Step, 80, 79), (Metric::Step, 79, 79), (Metric::Slide, 43, 42)]
    {
        let options = options(metric);
        assert_eq!(generate(FIFTEEN, par, 0, &options), Err(GenerateError::TooRare { from }));
        assert_eq!(options.monitor.progress().nodes, 0);
    }
}

#[test]
fn only_tile_boards_of_up_to_16_cells_are_made() {
    for size in [Size::new(5, 5), Size::new(1, 9), Size::new(usize::MAX, 2)] {
        let made = generate(Family::Tiles(size), 5, 0, &Options::default());
        assert_eq!(made, Err(GenerateError::Size(size)));
    }
}

#[test]
fn distinct_puzzles_begin_with_the_seeds_own_and_all_have_the_par() {
    let options = Options::default();
    let wishes =
        [(Family::Klotski, 100), (EIGHT, 4), (FIFTEEN, 3), (FIFTEEN, 22), (Family::RushHour, 3)];
    for (family, wanted) in wishes {
        let series = |count| -> Vec<_> {
            generate_distinct(family, wanted, 5, count, &options).unwrap().flatten().collect()
        };
        let boards = series(10);
        assert_eq!(boards.iter().map(text::position).collect::<HashSet<_>>().len(), 10);
        assert_eq!(boards[0], generate(family, wanted, 5, &options).unwrap());
        assert_eq!(boards[..3], series(3));
        assert!(boards.iter().all(|board| par(&solve(board, &options)) == Some(wanted)));
    }
}

#[test]
fn asking_for_more_distinct_puzzles_than_there_are_says_how_many_there_are() {
    let options = Options::default();
    for (family, wanted, all) in [(EIGHT, 31, 2), (FIFTEEN, 3, 10), (FIFTEEN, 0, 1)] {
        let error = generate_distinct(family, wanted, 1, all + 1, &options).err();
        assert!(matches!(error, Some(GenerateError::TooFew { exist, .. }) if exist == all));
    }
    let stoppable = Options::default();
    let mut series = generate_distinct(EIGHT, 9, 1, 9, &stoppable).unwrap();
    assert_eq!(series.by_ref().take(2).flatten().count(), 2);
    stoppable.monitor.cancel();
    assert!(matches!(
        series.collect::<Vec<_>>()[..],
        [Err(GenerateError::Unfinished { found: 2, .. })]
    ));
    let lone_cars: Vec<_> =
        generate_distinct(Family::RushHour, 1, 1, 9, &options).unwrap().collect();
    assert!(
        matches!(lone_cars[4..], [Err(GenerateError::NoMore { found: 4, .. })]),
        "{lone_cars:?}"
    );
}
