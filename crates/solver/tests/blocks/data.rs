//! Distances, all moves and graphs, against the reference search and `analyze`.

use std::collections::HashSet;
use std::time::Duration;

use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Board, Dice, Level, Metric, Move, Size, text};
use wiggleroom_solver::{
    Graph, GraphError, Limit, Options, all_moves, analyze, best_moves, distances, reference, solve,
};

use crate::{CLASSIC, board, options, par, random};

fn after(board: &Board, one: &Move) -> Board {
    let mut next = board.clone();
    one.apply(&mut next).unwrap();
    next
}

#[test]
fn a_mixed_list_gets_the_distances_of_the_reference() {
    let dice = &mut Dice::new(1);
    let mut boards = vec![board("2 1/3 0"), board("1 2/3 0")];
    for _ in 0..25 {
        let mut board = random::any(dice);
        for _ in 0..1 + dice.below(3) {
            random::wander(&mut board, 30, dice);
            boards.push(board.clone());
        }
        boards.push(tiles::deal(Size::new(3, 2), &Goal::Spiral, dice).unwrap());
    }
    for (metric, threads) in Metric::ALL.into_iter().zip(1..) {
        let mut options = options(metric);
        options.threads = Some(threads);
        let expected = boards.iter().map(|board| Ok(par(&reference::solve(board, &options))));
        assert_eq!(distances(&boards, &options), expected.collect::<Vec<_>>(), "{metric}");
    }
}

#[test]
fn a_distance_without_a_proof_is_the_limit() {
    let large = tiles::deal(Size::new(7, 7), &Goal::Standard, &mut Dice::new(1)).unwrap();
    let (boards, mut options) = ([large, board("1 2/0 3")], Options::default());
    options.time_limit = Some(Duration::from_millis(10));
    assert_eq!(distances(&boards, &options), [Err(Limit::Time), Ok(Some(1))]);
    assert_eq!(best_moves(&boards[0], &options), Err(Limit::Time));
    let moves = all_moves(&boards[0], &solve(&boards[0], &options), &options);
    assert!(moves.len() >= 2 && moves.iter().all(|(_, left)| *left == Err(Limit::Time)));
    options.monitor.cancel();
    assert_eq!(distances(&boards, &options), [Err(Limit::Cancelled); 2]);
}

#[test]
fn every_move_has_its_distance_and_the_best_are_those_that_come_nearer() {
    let mut choices = 0;
    for seed in 0..90 {
        let board = random::any(&mut Dice::new(seed));
        let mut options = options(Metric::ALL[seed as usize % 3]);
        options.optimal = true;
        let answer = solve(&board, &options);
        let moves = all_moves(&board, &answer, &options);
        assert_eq!(moves.len(), board.legal_moves(answer.metric).len());
        assert!(moves.is_sorted_by_key(|(_, left)| left.unwrap()));
        for (one, left) in moves.iter().filter(|_| par(&answer).is_some()) {
            assert_eq!(*left, Ok(par(&reference::solve(&after(&board, one), &options))), "{board}");
        }
        let nearer = moves.into_iter().filter(|(_, left)| left.unwrap() < par(&answer));
        let nearer: Vec<Move> = nearer.map(|(one, _)| one).collect();
        assert_eq!(nearer.is_empty(), par(&answer) <= Some(0), "{board}");
        choices += usize::from(nearer.len() > 1);
        assert_eq!(best_moves(&board, &options), Ok(nearer), "{board}");
    }
    assert!(choices > 5, "{choices}");
}

#[test]
fn a_graph_has_the_positions_and_distances_that_analyze_counts() {
    let boards = (0..150).map(|seed| random::any(&mut Dice::new(seed))).chain([board(CLASSIC)]);
    for (board, metric) in boards.zip(Metric::ALL.into_iter().rev().cycle()) {
        let analysis = analyze(&board, &options(metric)).unwrap();
        let graph = Graph::of(&board, &options(metric)).unwrap();
        let (boards, distances): (Vec<Board>, Vec<Option<u32>>) = graph.positions().unzip();
        assert_eq!((boards.len() as u64, &boards[0]), (analysis.positions, &board));
        assert_eq!(distances[0], analysis.par.map(|par| par.get(metric)), "{board}");
        let mut depths = vec![0; analysis.depths.len()];
        distances.iter().flatten().for_each(|&distance| depths[distance as usize] += 1);
        assert_eq!(depths, analysis.depths, "{board}");
        let edges: HashSet<_> = graph.edges().iter().filter(|(one, other)| one < other).collect();
        assert_eq!(edges.len(), graph.edges().len(), "{board}");
        let moves: usize = boards.iter().map(|board| board.legal_moves(metric).len()).sum();
        assert_eq!(2 * edges.len(), moves, "{}", text::position(&board));
    }
}

#[test]
fn a_graph_that_is_too_large_is_refused() {
    let refusal = |board: &Board| Graph::of(board, &Options::default()).unwrap_err();
    let fifteen = tiles::solved(Size::new(4, 4), &Goal::Standard).unwrap();
    assert_eq!(refusal(&fifteen), GraphError::Positions(200_000));
    let rows = |first: &str| format!("{first:.<100}{}", format!("\n{:.<100}", "").repeat(99));
    assert_eq!(refusal(&board(&(rows("A") + "\n\n" + &rows(".A")))), GraphError::Positions(1000));
    let mut options = Options::default();
    options.memory_limit = Some(1 << 20);
    let stopped = Graph::of(&Level::find("expert").unwrap().board, &options).unwrap_err();
    assert_eq!(stopped, GraphError::Stopped(Limit::Memory));
}
