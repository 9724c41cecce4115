//! Following a solution: its chapters, its place, its landmarks, and that it is the one of `solve`.

use wiggleroom_core::notation::{self, Letters};
use wiggleroom_core::{Board, Dice, Level, Metric};
use wiggleroom_play::presenter::Request;
use wiggleroom_play::walkthrough::{Row, Walkthrough};
use wiggleroom_play::{Action, Command, Mark, Memory, Start, Store, Watch};
use wiggleroom_solver::{Options, solve_canonical};

use crate::player::{Player, copy_of, deal, level, puzzle};

/// What `solve` prints for the text of a board.
fn solved_elsewhere(board: &Board) -> String {
    let board: Board = board.to_string().parse().unwrap();
    let answer = solve_canonical(&board, &Options::default());
    notation::write(&board, &answer.solution().unwrap().moves, Letters::Tile)
}

fn told(board: &str, moves: &str) -> Walkthrough {
    let board: Board = board.parse().unwrap();
    let moves = notation::read(&board, moves, Letters::Tile).unwrap();
    Walkthrough::new(board.clone(), &moves, board.default_metric())
}

fn headings(walkthrough: &Walkthrough) -> Vec<String> {
    (0..walkthrough.chapters().len()).map(|index| walkthrough.heading(index)).collect()
}

fn place(player: &Player) -> Option<usize> {
    player.walkthrough().map(|(_, place)| place)
}

fn following(store: &Memory, start: Start, place: usize) -> Player {
    let mut player = Player::on(store.clone(), start);
    player.does(Command::ShowSolution);
    player.does(Command::Watch(Watch::Seek(place)));
    player
}

#[test]
fn the_solution_is_that_of_solve_from_the_start_and_after_hints_and_stray_moves() {
    let levels = Level::all().step_by(6).map(Start::Level);
    let deals = (0..12).map(|seed| deal(3 + seed as usize % 2, 3, seed));
    let odd_tiles = ["1 2 3/0 5 4/7 0 6", "2 1 2/1 0 1/2 2 1\n\n1 1 1/1 2 2/2 2 0"].map(puzzle);
    for (seed, start) in (0..).zip(levels.chain(deals).chain(odd_tiles)) {
        let mut player = Player::new(start);
        for _ in 0..2 {
            let expected = solved_elsewhere(player.board());
            player.does(Command::ShowSolution);
            assert_eq!(player.sends(Action::CopyMoves), expected, "{}", player.board());
            player.does(Command::Return);
            player.wander(9, &mut Dice::new(seed));
            player.does(Command::Hint);
        }
    }
}

#[test]
fn a_solution_that_is_proved_already_takes_one_job_with_no_time_limit() {
    let mut player = Player::kept_waiting(deal(3, 3, 1));
    player.let_reply(1);
    player.does(Command::ShowSolution);
    assert_eq!((player.time_limit.get(), place(&player)), (None, None));
    player.let_reply(1);
    assert_eq!(place(&player), Some(0));
}

#[test]
fn a_solution_opens_held_at_its_start() {
    let mut player = Player::new(level("expert"));
    player.does(Command::ShowSolution);
    player.wait(60_000);
    assert_eq!((place(&player), player.upcoming().len()), (Some(0), 81));
}

#[test]
fn the_place_is_kept_through_esc_and_a_move_taken_back_but_not_from_another_position() {
    let mut player = following(&Memory::default(), level("expert"), 30);
    let first = player.walkthrough().unwrap().0.moves()[0].first();
    player.presenter.press("Esc");
    assert_eq!((place(&player), player.moves()), (None, 0));
    player.does(Command::Click(first.block, first.direction));
    player.does(Command::Undo);
    player.does(Command::ShowSolution);
    assert_eq!(place(&player), Some(30));
    player.does(Command::Return);
    player.does(Command::Redo);
    player.does(Command::ShowSolution);
    assert_eq!(place(&player), Some(0));
}

#[test]
fn the_place_is_kept_when_the_game_is_restarted() {
    let mut player = following(&Memory::default(), level("expert"), 3);
    player.does(Command::Restart);
    assert_eq!(place(&player), None);
    player.does(Command::ShowSolution);
    assert_eq!(place(&player), Some(3));
}

#[test]
fn the_place_and_the_very_moves_are_kept_through_a_crash_even_without_a_proof() {
    let store = Memory::default();
    let mut player = following(&store, deal(6, 6, 1), 40);
    player.wait(20_000);
    let mut again = Player::on(copy_of(&store), Start::Resume);
    assert_eq!((place(&again), again.position()), (Some(40), player.position()));
    assert_eq!(again.upcoming(), player.upcoming());
    again.does(Command::Return);
    assert_eq!(again.moves(), 0);
}

#[test]
fn a_solution_that_was_closed_stays_closed_after_a_restart_and_keeps_its_place() {
    let store = Memory::default();
    let mut player = following(&store, level("expert"), 7);
    player.does(Command::Return);
    player.quit();
    let mut player = Player::on(store, Start::Resume);
    assert_eq!(place(&player), None);
    player.does(Command::ShowSolution);
    assert_eq!(place(&player), Some(7));
}

#[test]
fn the_stored_sample_opens_at_its_place_and_with_wrong_moves_still_as_a_game() {
    let sample = include_str!("../samples/following-1.json");
    for (text, expected) in [(sample.into(), Some(9)), (sample.replace(":D", ":U"), None)] {
        let store = Memory::default();
        store.write("games/1798568000000-00000000-00000000.json", &text).unwrap();
        let player = Player::on(store, Start::Resume);
        assert_eq!((place(&player), player.round().level().unwrap().id), (expected, "expert"));
    }
}

#[test]
fn a_chapter_of_blocks_ends_when_the_big_block_has_moved() {
    let player = following(&Memory::default(), level("expert"), 0);
    let (walkthrough, _) = player.walkthrough().unwrap();
    let (mut board, big) = (player.board().clone(), player.block("A"));
    for (chapter, landmark) in walkthrough.chapters().iter().zip(walkthrough.landmarks()) {
        let (last, before) = walkthrough.moves()[chapter.moves.clone()].split_last().unwrap();
        before.iter().for_each(|one| one.apply(&mut board).unwrap());
        assert_eq!((landmark.unwrap().board(), last.last().block), (&board, big));
        last.apply(&mut board).unwrap();
    }
    let headings = headings(walkthrough);
    assert!(board.is_solved() && headings.len() > 4);
    assert!(headings[0].starts_with("Chapter 1: Make room for A to go "));
    assert!(headings[headings.len() - 1].ends_with("Bring A to the goal"));
}

#[test]
fn a_chapter_of_tiles_names_those_that_it_brings_home_to_stay() {
    let walkthrough = told("4 1 3/7 2 6/5 8 0", "R2D2LU2L");
    assert_eq!(
        headings(&walkthrough),
        ["Chapter 1: Finish 4 and 7", "Chapter 2: Finish 1, 2, 5 and 8"]
    );
    assert_eq!([walkthrough.line(0), walkthrough.line(1)], ["1. Tile 8 right", "2. Tile 5 right"]);
}

#[test]
fn the_list_has_every_move_once_under_its_heading_from_whichever_row_it_is_read() {
    let player = following(&Memory::default(), deal(4, 3, 5), 0);
    let (walkthrough, _) = player.walkthrough().unwrap();
    let all: Vec<Row> = walkthrough.rows_from(0).collect();
    assert_eq!(all.len(), walkthrough.rows());
    (0..=all.len())
        .for_each(|row| assert_eq!(Vec::from_iter(walkthrough.rows_from(row)), all[row..]));
    for index in 0..walkthrough.moves().len() {
        assert_eq!(all[walkthrough.row_of(index)], Row::Move(index));
    }
}

#[test]
fn the_numbers_count_in_the_metric_that_was_asked_for() {
    let board: Board = "A../...\n\n.../..A".parse().unwrap();
    let moves = notation::read(&board, "A:RRD", Letters::Tile).unwrap();
    let lines = Metric::ALL.map(|metric| {
        let walkthrough = Walkthrough::new(board.clone(), &moves, metric);
        walkthrough.line(walkthrough.moves().len() - 1)
    });
    assert_eq!(lines, ["3. A down", "2. A down", "1. A right 2, down"]);
}

#[test]
fn the_third_hint_is_a_landmark_which_stays_until_the_big_block_has_used_it() {
    let mut player = Player::new(level("expert"));
    let solution = player.solution();
    player.full_hint();
    assert!(player.presenter.guidance().ends_with("Ask again for the next landmark."));
    player.does(Command::Hint);
    assert!(player.hint().is_none() && player.presenter.guidance().starts_with("Next landmark"));
    let advance = solution.iter().position(|one| one.last().block == player.block("A")).unwrap();
    for one in &solution[..advance] {
        assert!(player.landmark().is_some() && player.next_move().is_none());
        player.make(one);
    }
    assert_eq!(player.next_move().as_ref(), Some(&solution[advance]));
    player.make(&solution[advance]);
    assert!(player.landmark().is_none());
}

#[test]
fn a_landmark_counts_as_help_goes_when_asked_for_again_and_is_not_for_tiles() {
    let mut player = Player::new(level("expert"));
    player.does(Command::Landmark);
    assert_eq!((player.landmark().is_some(), player.round().mark()), (true, Some(Mark::Helped)));
    player.does(Command::Landmark);
    assert!(player.landmark().is_none());
    assert!(!Player::new(deal(3, 3, 1)).accepts(&Command::Landmark));
}

#[test]
fn print_waits_for_the_search_and_sends_one_file() {
    let mut player = Player::kept_waiting(level("expert"));
    player.does(Command::Print);
    assert!(player.presenter.take_requests().is_empty());
    player.let_reply(2);
    let [Request::Save(file)] = &player.presenter.take_requests()[..] else { panic!("no file") };
    assert!(file.name == "expert.pdf" && file.text.starts_with("%PDF-"), "{}", file.name);
    player.does(Command::Watch(Watch::Forward));
    assert!(player.presenter.take_requests().is_empty());
    assert_eq!(player.sends(Command::Print.into()), file.text);
}
