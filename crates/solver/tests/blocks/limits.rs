//! Large puzzles: threads, limits, and what is still answered within them.

use std::time::Duration;

use wiggleroom_core::{Block, BlockId, Board, Cell, Floor, Grid, Metric, Size};
use wiggleroom_solver::{Limit, Options, Outcome, analyze, can_prove, solve};

use crate::{board, options, par};

/// Far too many positions for a few megabytes.
const CROWDED: &str = "AABCCD/AABEFD/GGHEII/JKHLLM/JNNO.M/PQQO..

....../....../....../....../....AA/....AA";

/// A 2×2 block has to cross a square tray from corner to corner, past some blocks of one cell.
fn crossing(side: usize, obstacles: impl Iterator<Item = Cell>) -> Board {
    let mut blocks = vec![Block::new("A", Size::new(2, 2).cells())];
    let labels = Board::labels().skip(1);
    blocks.extend(labels.zip(obstacles).map(|(label, at)| Block::new(&label.to_string(), [at])));
    let corner = Cell::new(side as i32 - 2, side as i32 - 2);
    let floor = Grid::filled(Size::new(side, side), Floor::Open);
    Board::new(floor, blocks, [(BlockId(0), corner)]).unwrap()
}

#[test]
fn a_roomy_tray_is_proved_in_every_metric() {
    // Two blocks must leave the fence and one the corner. The big block goes 28 cells, with a turn.
    let fence = (0..16).map(|column| Cell::new(column, 8));
    let board = crossing(16, fence.chain([Cell::new(15, 15)]));
    assert_eq!(par(&solve(&board, &options(Metric::Move))), Some(4));
    let board = crossing(32, (4..32).step_by(3).map(|at| Cell::new(at, at)));
    assert_eq!(par(&solve(&board, &options(Metric::Slide))), Some(3));
    assert_eq!(par(&solve(&board, &options(Metric::Step))), Some(62));
}

#[test]
fn a_block_gets_across_the_largest_tray_past_a_thousand_others() {
    let is_obstacle = |cell: &Cell| cell.row > 2 && (cell.column * 7 + cell.row * 3) % 10 == 0;
    let board = crossing(100, Size::new(100, 100).cells().filter(is_obstacle));
    let options = Options::default();
    let answer = std::thread::scope(|scope| {
        let search = scope.spawn(|| solve(&board, &options));
        while options.monitor.progress().best.is_none() && !search.is_finished() {
            std::thread::sleep(Duration::from_millis(1));
        }
        options.monitor.cancel();
        search.join().unwrap()
    });
    assert!(answer.solution().is_some() && !can_prove(&board));
}

#[test]
fn a_wall_across_a_roomy_tray_is_seen_without_visiting_every_position() {
    let rows = "A.B.C.D.E./........../F.G.H.I.J./........../##########/..........";
    let goal = "........../........../........../........../........../A.........";
    assert_eq!(par(&solve(&board(&format!("{rows}\n\n{goal}")), &Options::default())), None);
}

#[test]
fn when_memory_runs_out_there_is_still_a_solution_but_no_proof() {
    let mut options = Options::default();
    options.memory_limit = Some(2 << 20);
    let answer = solve(&board(CROWDED), &options);
    let solution = answer.solution().unwrap();
    assert!(!solution.optimal && (10..solution.length).contains(&answer.lower_bound));

    options.optimal = true;
    let outcome = solve(&board(CROWDED), &options).outcome;
    assert!(matches!(outcome, Outcome::Stopped { limit: Limit::Memory, best: Some(_), .. }));
    assert_eq!(analyze(&board(CROWDED), &options), Err(Limit::Memory));
}

#[test]
fn no_time_and_no_memory_each_stop_a_search() {
    let (mut hurried, mut cramped) = (Options::default(), Options::default());
    hurried.time_limit = Some(Duration::ZERO);
    cramped.memory_limit = Some(0);
    for (options, expected) in [(hurried, Limit::Time), (cramped, Limit::Memory)] {
        let outcome = solve(&board(CROWDED), &options).outcome;
        assert!(matches!(outcome, Outcome::Stopped { limit, best: None, .. } if limit == expected));
    }
}

#[test]
fn another_thread_sees_progress_and_cancels() {
    let options = Options::default();
    let answer = std::thread::scope(|scope| {
        let search = scope.spawn(|| solve(&board(CROWDED), &options));
        while options.monitor.progress().best.is_none() {
            std::thread::sleep(Duration::from_millis(1));
        }
        options.monitor.cancel();
        search.join().unwrap()
    });
    assert!(!answer.solution().unwrap().optimal && options.monitor.progress().nodes > 0);
}

#[test]
fn threads_change_nothing_in_a_sweep_with_wide_layers() {
    let board = board("AABC/AABD/EEFG/HIJ./KL..");
    let with = |threads| {
        let mut options = Options::default();
        options.threads = Some(threads);
        analyze(&board, &options).unwrap()
    };
    let alone = with(1);
    assert!(alone.positions > 200_000);
    assert_eq!(with(3), alone);
}

#[test]
fn many_like_blocks_in_a_roomy_tray_are_proved_with_little_search() {
    let rows = "AA..BB..CC../..DD..EE..FF/GG..HH..II../............/............/............";
    let goal = "............/............/............/AA..BB..CC../..DD..EE..FF/GG..HH..II..";
    let puzzle = board(&format!("{rows}\n\n{goal}\nrules: blocks\nalike: shapes"));
    let answer = solve(&puzzle, &Options::default());
    assert_eq!(par(&answer), Some(9));
    assert!(answer.nodes < 10_000, "{}", answer.nodes);
}

#[test]
fn a_block_gets_past_large_ones_that_must_make_way_in_turn() {
    let rows = "
        aab.....ccdd
        aabeffghccii
        jjkeffllmmii
        XXXXnoppYYYq
        XXXXroppYYYs
        XXXXrttuYYYs
        XXXXvttuYYYw
        xxyzABBCYYYw
        xxyzZZZZDEEF
        GHIIZZZZJJKF
        GHIIZZZZJJKL
        MMNOZZZZPQQR";
    let goal = ["....ZZZZ....\n".repeat(4), "............\n".repeat(8)].concat();
    let puzzle = board(&format!("{}\n\n{goal}", rows.replace(' ', "")));
    let options = Options::default();
    let monitor = &options.monitor;
    let answer = std::thread::scope(|scope| {
        let search = scope.spawn(|| solve(&puzzle, &options));
        let is_due = || monitor.progress().best.is_some() || monitor.progress().nodes > 3_000_000;
        while !is_due() && !search.is_finished() {
            std::thread::sleep(Duration::from_millis(1));
        }
        monitor.cancel();
        search.join().unwrap()
    });
    assert!(answer.solution().is_some());
}
