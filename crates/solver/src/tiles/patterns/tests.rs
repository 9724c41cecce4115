//! What only a 5×5 gets in earnest, tried on a 3×3 with four groups of two.

use wiggleroom_core::{Board, Dice, Size, tiles};

use super::BothEnds;
use super::partition::Partition;
use super::rounds::Rounds;
use crate::search::{Proof, Search};
use crate::tables::{Table, build};
use crate::tiles::attempt::Attempt;
use crate::tiles::engine::Engine;
use crate::tiles::puzzle::Puzzle;
use crate::tiles::tests::any_goal;
use crate::{Options, reference};

const SIZE: Size = Size::new(3, 3);

fn boards(seed: u64) -> impl Iterator<Item = Board> {
    let mut dice = Dice::new(seed);
    std::iter::repeat_with(move || {
        tiles::deal(SIZE, &any_goal(SIZE, &mut dice), &mut dice).unwrap()
    })
}

fn tables(engine: &dyn Engine, search: &Search<'_>) -> Vec<Table> {
    let (cache, specs) = (&search.options.tables.0, engine.specs());
    build::make(cache, &specs, search, false, &|| Ok(())).unwrap();
    cache.held(&specs).unwrap()
}

#[test]
fn a_search_from_the_easier_end_agrees_with_the_plain_searches() {
    for (index, board) in boards(1).take(100).enumerate() {
        let options = Options { threads: Some(1 + index % 2), ..Options::default() };
        let (search, puzzle) = (Search::new(&board, &options), Puzzle::of(&board));
        let engine = BothEnds::new(SIZE, puzzle.gap_home(), puzzle.gap);
        engine.deepen(&Attempt::new(&search, &puzzle, 1.0), &tables(&engine, &search), 0).unwrap();
        let bound = search.lower_bound();
        assert_eq!(search.finish(Ok(Proof::Shortest)).solution().unwrap().length, bound);
        assert_eq!(crate::solve(&board, &Options::default()).lower_bound, bound, "{board:?}");
        if index < 2 {
            assert_eq!(reference::solve(&board, &options).lower_bound, bound, "{board:?}");
        }
    }
}

#[test]
fn vectors_make_the_same_trees_and_a_wide_sample_counts_them() {
    for (index, board) in boards(2).take(100).enumerate() {
        let options = Options { threads: Some(1 + index % 2), ..Options::default() };
        let (search, puzzle) = (Search::new(&board, &options), Puzzle::of(&board));
        let partition = Partition::pinwheels(SIZE, puzzle.gap_home());
        let rounds = Rounds::<4>::new(&puzzle, &partition, &tables(&partition, &search));
        for length in (rounds.estimate().into()..).step_by(2) {
            let [plain, vectored] = [(); 2].map(|()| Attempt::new(&search, &puzzle, 1.0));
            let is_solved = rounds.plain(&plain, length).unwrap().is_some();
            if let Some(found) = rounds.vectored(&vectored, length) {
                assert_eq!(found.unwrap().is_some(), is_solved, "{board:?}");
                assert!(is_solved || vectored.nodes() == plain.nodes(), "{board:?}");
            }
            if is_solved {
                break;
            }
            // With so few steps to spare there is no quick pass.
            if length < u32::from(rounds.estimate()) + 4 {
                assert_eq!(rounds.tree_size(length, 1 << 20), plain.nodes(), "{board:?}");
            }
        }
    }
}
