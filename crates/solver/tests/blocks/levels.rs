//! The built-in levels.

use std::collections::{HashMap, HashSet};

use wiggleroom_core::{Block, Board, Cell, Floor, Level, Metric, Pack, text};
use wiggleroom_solver::{Coach, Options, solve};

use crate::{options, par};

#[test]
fn every_par_is_proved_in_every_metric() {
    for level in Level::all() {
        for metric in Metric::ALL {
            let proved = par(&solve(&level.board, &options(metric)));
            assert_eq!(proved, Some(level.par.get(metric)), "{} in {metric}s", level.id);
        }
    }
}

#[test]
fn the_coach_knows_every_level_by_heart() {
    for level in Level::all() {
        let mut coach = Coach::default();
        coach.solve(&level.board, &Options::default());
        let again = coach.solve(&level.board, &Options::default());
        assert_eq!((par(&again), again.nodes), (Some(level.par.moves), 0), "{}", level.id);
    }
}

#[test]
fn the_campaign_rises_from_one_move_to_138() {
    let campaign = &Pack::all()[1..];
    let pars = |pack: &Pack| pack.levels.iter().map(|level| level.par.moves).collect::<Vec<_>>();
    for pack in campaign {
        assert!(pars(pack).is_sorted() && pack.levels.len() >= 10, "{}", pack.name);
    }
    let all: Vec<u32> = campaign.iter().flat_map(pars).collect();
    assert!(all.len() >= 100);
    assert_eq!((all.first(), all.last()), (Some(&1), Some(&138)));
}

#[test]
fn double_parked_rises_from_a_first_lesson_to_50_moves() {
    let levels = || Pack::rush_hour().iter().flat_map(|pack| &pack.levels);
    let pars: Vec<u32> = levels().map(|level| level.par.moves).collect();
    assert!(pars.is_sorted() && pars.len() >= 60);
    assert_eq!((pars.first(), pars.last()), (Some(&2), Some(&50)));
    for level in levels() {
        assert!(level.board.is_rush_hour(), "{}", level.id);
        assert_minimal(&level.board, level.par.moves);
    }
}

/// Without any one of its walls, or of its cars but the first, a Rush Hour puzzle is shorter.
pub(crate) fn assert_minimal(board: &Board, moves: u32) {
    let (position, goal) = (text::position(board), text::goal(board));
    let cars = board.blocks()[1..].iter().map(|car| position.replace(car.label(), "."));
    let walls = position.match_indices('#');
    let walls = walls.map(|(at, _)| format!("{}.{}", &position[..at], &position[at + 1..]));
    for fewer in cars.chain(walls) {
        let answer = solve(&text::read_exact(&fewer, &goal).unwrap(), &Options::default());
        assert!(par(&answer).unwrap() < moves, "{position} as {fewer}");
    }
}

#[test]
fn every_level_has_a_credit_and_an_id_and_a_name_of_its_own() {
    let (mut ids, mut names) = (HashSet::new(), HashSet::new());
    for level in Level::all() {
        let is_plain =
            |word: &str| !word.is_empty() && word.bytes().all(|b| b.is_ascii_lowercase());
        assert!(level.id.split('-').all(is_plain) && ids.insert(level.id), "{}", level.id);
        assert!(!level.name.is_empty() && names.insert(level.name), "{}", level.id);
        assert!(!level.credit.is_empty(), "{}", level.id);
    }
}

#[test]
fn the_first_level_with_anything_new_has_a_tip() {
    fn has_floor(board: &Board, floor: Floor) -> bool {
        board.size().cells().any(|cell| board.floor(cell) == floor)
    }
    let novelties: [fn(&Board) -> bool; 5] = [
        |_| true,
        |board| has_floor(board, Floor::Wall),
        |board| has_floor(board, Floor::Gate),
        |board| board.blocks().iter().any(|block| block.shape().len() < block.size().area()),
        |board| board.ids().filter_map(|id| board.target(id)).count() > 1,
    ];
    for is_new in novelties {
        let mut campaign = Pack::all()[1..].iter().flat_map(|pack| &pack.levels);
        let first = campaign.find(|level| is_new(&level.board)).unwrap();
        assert!(!first.tip.is_empty(), "{}", first.id);
    }
}

/// The floor and the blocks, without their labels, as seen in one of the eight ways to turn and
/// mirror a tray.
fn look(board: &Board, way: u8) -> (Vec<(Cell, bool)>, Vec<Vec<Cell>>) {
    let flip =
        |at: i32, side: usize, bit: u8| if way & bit == 0 { at } else { side as i32 - 1 - at };
    let turn = |cell: Cell| {
        let size = board.size();
        let (column, row) = (flip(cell.column, size.width, 1), flip(cell.row, size.height, 2));
        if way & 4 == 0 { Cell::new(column, row) } else { Cell::new(row, column) }
    };
    let cells = |block: &Block| Block::new("", block.cells().map(turn)).cells().collect();
    let mut blocks: Vec<Vec<Cell>> = board.blocks().iter().map(cells).collect();
    let floor = board.size().cells().filter(|&cell| board.floor(cell) != Floor::Wall);
    let mut floor: Vec<_> = floor.map(|at| (turn(at), board.floor(at) == Floor::Gate)).collect();
    blocks.sort();
    floor.sort();
    (floor, blocks)
}

#[test]
fn no_two_levels_are_alike_however_they_are_turned_or_mirrored() {
    let mut seen = HashMap::new();
    for level in Level::all() {
        let least = (0..8).map(|way| look(&level.board, way)).min();
        assert_eq!(seen.insert(least, level.id), None, "{}", level.id);
    }
}
