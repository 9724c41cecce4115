//! Small puzzles never get past the first breadth-first search, so here each later stage is run by
//! itself and held against the reference search.

#[path = "../../tests/blocks/random.rs"]
pub(crate) mod random;

use wiggleroom_core::{Dice, Metric, Size};

use super::*;
use crate::{Options, Outcome, reference};

/// Runs a stage on random puzzles. It must find a solution just where there is one, and may claim
/// nothing that is false.
fn hold_against_reference(stage: impl Fn(&Search<'_>, &Tray) -> Result<Proof, Limit>) {
    for seed in 0..450 {
        let board = random::any(&mut Dice::new(seed));
        let options =
            Options { metric: Some(Metric::ALL[seed as usize % 3]), ..Options::default() };
        if board.is_solved() || board.pushes_runs() && options.metric != Some(Metric::Step) {
            continue;
        }
        let expected = reference::solve(&board, &options);
        let search = Search::new(&board, &options);
        let end = stage(&search, &Tray::new(&board));
        let bound = search.lower_bound();
        let answer = search.finish(end);
        match expected.solution().zip(answer.solution()) {
            Some((shortest, found)) => {
                assert!(bound <= shortest.length, "seed {seed}:\n{board}");
                assert!(found.length == shortest.length || !found.optimal, "seed {seed}:\n{board}");
            }
            None => {
                assert_eq!([answer.outcome, expected.outcome], [const { Outcome::Unsolvable }; 2])
            }
        }
    }
}

#[test]
fn a_breadth_first_search_in_shards_is_right() {
    hold_against_reference(|search, tray| {
        breadth_first_with(search, 2, Budget::ALL, Beams::of(search, tray).as_ref())
    });
}

#[test]
fn a_search_of_lanes_is_right() {
    hold_against_reference(|search, _| match Lanes::of(search.board) {
        Some(lanes) => lanes.run(search),
        None => reference::run(search),
    });
}

#[test]
fn a_beam_that_is_wider_than_any_layer_finds_a_shortest_solution() {
    hold_against_reference(|search, tray| {
        let Some(beams) = Beams::of(search, tray) else { return reference::run(search) };
        beams.try_width(1 << 14, Budget::ALL, u64::MAX);
        Ok(search.best_length().map_or(Proof::Unsolvable, |_| Proof::Shortest))
    });
}

#[test]
fn beams_find_a_solution_wherever_there_is_one_and_then_better_it() {
    hold_against_reference(|search, tray| {
        let Some(beams) = Beams::of(search, tray) else { return reference::run(search) };
        beams.find(Budget::ALL);
        if search.best_length().is_none() {
            return Ok(Proof::Unsolvable);
        }
        beams.improve(Budget { effort: 1 << 16, ..Budget::ALL });
        Err(Limit::Time)
    });
}

#[test]
fn an_abstraction_never_bounds_a_position_above_its_par() {
    let mut raised = 0;
    for seed in 0..450 {
        let (board, metric) =
            (random::puzzle(&mut Dice::new(seed)), Metric::ALL[seed as usize % 3]);
        let options = Options { metric: Some(metric), ..Options::default() };
        let space = Packed::<4>::new(Tray::new(&board), Mirrors::Folded);
        let answer = reference::solve(&board, &options);
        if let Some(solution) = answer.solution().filter(|_| space.prepare_bound(metric).is_some())
        {
            let bound = space.bound(&space.key(&board));
            assert!(bound <= solution.length, "seed {seed}:\n{board}");
            raised += usize::from(bound > 1);
        }
    }
    assert!(raised > 20, "{raised}");
}

#[test]
fn a_star_is_right_at_any_weight() {
    for weight in [1, 4] {
        hold_against_reference(|search, tray| guided::a_star(tray, search, weight, Budget::ALL));
    }
}

#[test]
fn a_search_in_focus_loses_no_solution() {
    hold_against_reference(|search, _| {
        // Walls around a puzzle make it large, but no harder.
        let board = random::walled_in(search.board, Size::new(33, 32));
        let part = search.part(&board, search.metric, None);
        if !guided::find(&Tray::new(&board), &part, Budget::ALL)? {
            return Ok(Proof::Unsolvable);
        }
        search.offer(&part.best_steps());
        Err(Limit::Time)
    });
}

#[test]
fn a_solution_that_is_found_and_shortened_is_right() {
    hold_against_reference(|search, tray| {
        if !guided::find(tray, search, Budget::ALL)? {
            return Ok(Proof::Unsolvable);
        }
        guided::shorten(search, Budget { effort: 0, ..Budget::ALL })?;
        Ok(Proof::Shortest)
    });
}
