//! From an image to a draft, with the test in the reader's place, and numbers typed onto the grid.

use wiggleroom_core::{Cell, Size};
use wiggleroom_play::presenter::{Arrival, Request, Sheet, Wanted};
use wiggleroom_play::screenshot::{
    Assumption, Brought, Corners, Failure, Genre, ImageAction, Pixels, Point, Question, Traced,
    Tracing, Unread,
};
use wiggleroom_play::{Action, Command, Draft, Memory, Start, Store, Tool, Typing};

use crate::editor::stroke;
use crate::player::{Player, level, puzzle};

const EIGHT: &str = "1 2 3/4 8 5/7 0 6";
const NO_BOARD: Failure = Failure::Unread(Unread::NoBoard);

fn image() -> Pixels {
    Pixels::from_rgb(40, 30, vec![200; 3600]).unwrap()
}

fn corners() -> Corners {
    Corners::upright(5.0, 5.0, 25.0, 25.0)
}

fn reading(text: &str, doubtful: &[(i32, i32)], assumptions: &[Assumption]) -> Traced {
    let board: wiggleroom_core::Board = text.parse().unwrap();
    let doubts = |cell: Cell| doubtful.contains(&(cell.column, cell.row));
    let mut tracing = Tracing::at(corners()).doubting(board.size(), doubts);
    tracing.assumptions = assumptions.into();
    Traced { board, tracing, is_picture: false }
}

impl Player {
    fn question(&mut self) -> Question {
        match self.presenter.take_requests().pop() {
            Some(Request::Read(question)) => question,
            other => panic!("the reader was not asked: {other:?}"),
        }
    }

    fn brings_image(&mut self, wanted: Wanted) -> Question {
        self.presenter.receive(Arrival::from_image(image(), wanted));
        self.question()
    }

    fn hears(&mut self, question: Question, outcome: Result<Traced, Failure>) {
        self.presenter.receive(Arrival::Image(Brought::Answer(question, outcome.into())));
        self.wait(0);
    }

    fn has_read(&mut self, outcome: Result<Traced, Failure>) {
        let question = self.brings_image(Wanted::Game);
        self.hears(question, outcome);
    }

    /// A space enters a number that could have gone on.
    fn types(&mut self, from: (i32, i32), keys: &str) {
        let mut typing = Typing::default();
        typing.cursor = Cell::new(from.0, from.1);
        for key in keys.chars() {
            let board = self.board();
            let edits = match key.to_digit(10) {
                Some(digit) => typing.digit(board, digit as usize),
                None => typing.enter(board).into_iter().collect(),
            };
            edits.into_iter().for_each(|edit| self.does(Command::Edit(edit)));
        }
    }

    fn remarks(&self) -> String {
        self.presenter.reading_remarks().unwrap_or_default()
    }

    fn doubts(&self) -> Vec<(i32, i32)> {
        let tracing = self.editor().unwrap().sketch().tracing().unwrap();
        tracing.doubtful().map(|cell| (cell.column, cell.row)).collect()
    }
}

fn editing(text: &str) -> Player {
    let mut player = Player::new(puzzle(text));
    player.does(Command::OpenEditor(Draft::Latest));
    player
}

#[test]
fn numbers_typed_in_reading_order_give_that_board() {
    let mut player = editing("1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15");
    player.types((0, 0), "5 1 7 3 9 2 11 4 13 6 0 8 10 14 15 12");
    assert_eq!(player.position(), "5 1 7 3/9 2 11 4/13 6 0 8/10 14 15 12");
    // No tile is 17, so those are two numbers.
    player.types((0, 0), "17150");
    assert_eq!(player.position(), "1 7 15 0/9 2 11 4/13 6 3 8/10 14 5 12");
}

#[test]
fn typing_passes_fixed_cells_keeps_equal_tiles_and_refuses_a_number_that_no_tile_has() {
    let mut player = editing(EIGHT);
    player.does(stroke(Tool::Equal, &[(0, 0), (2, 0)]));
    player.does(stroke(Tool::Fix, &[(1, 0)]));
    player.types((0, 0), "811");
    assert_eq!(player.position(), "8 # 1/1 4 5/7 0 6");
    player.types((0, 0), "9");
    assert!(player.editor().unwrap().refusal().unwrap().contains("no tile has the number 9"));
}

#[test]
fn a_reading_gets_a_draft_of_its_own_and_the_game_and_the_other_draft_stay() {
    let mut player = Player::new(level("expert"));
    player.click("G", wiggleroom_core::Direction::Down);
    player.does(Command::OpenEditor(Draft::Of(EIGHT.parse().unwrap())));
    player.types((0, 0), "2");
    let (game, draft) = (player.round().id().clone(), player.position());
    player.has_read(Ok(reading("1 2/0 3", &[], &[])));
    assert_eq!((player.position().as_str(), player.round().id()), ("1 2/0 3", &game));
    assert!(player.presenter.traced_image().is_some() && player.presenter.sheet().is_none());
    let cards = player.cards(wiggleroom_play::presenter::Tab::Recent);
    let boards = cards.iter().map(|card| wiggleroom_core::text::position(&card.board));
    assert!(boards.collect::<Vec<_>>().contains(&draft));
}

#[test]
fn doubts_are_settled_cell_by_cell_and_come_back_with_undo_and_after_a_restart() {
    let store = Memory::default();
    let mut player = Player::on(store.clone(), level("expert"));
    player.has_read(Ok(reading(EIGHT, &[(2, 0), (1, 1), (2, 2)], &[Assumption::Size])));
    assert!(player.remarks().contains("the 3 cells") && player.remarks().contains("is a guess"));
    player.types((2, 2), "6");
    assert_eq!(player.doubts(), [(2, 0), (1, 1)]);
    player.types((2, 0), "8");
    assert_eq!((player.position().as_str(), player.doubts()), ("1 2 8/4 3 5/7 0 6", vec![]));
    assert!(player.remarks().contains("cannot be solved"));
    player.does(Command::Undo);
    player.quit();

    let player = Player::on(store, Start::Resume);
    assert_eq!((player.position().as_str(), player.doubts()), (EIGHT, vec![(2, 0), (1, 1)]));
    assert!(player.presenter.traced_image().is_none());
}

#[test]
fn the_sample_of_a_draft_that_was_read_from_an_image_opens_with_its_doubts() {
    let store = Memory::default();
    let sample = include_str!("../samples/traced-draft-1.json");
    store.write("drafts/1798569000000-5c0ffee0-0a1b2c3d.json", sample).unwrap();
    let player = Player::on(store, Start::Resume);
    assert_eq!((player.position().as_str(), player.doubts()), (EIGHT, vec![(1, 1)]));
    assert_eq!(player.editor().unwrap().sketch().tracing().unwrap().assumptions.len(), 4);
}

#[test]
fn naming_the_block_to_free_settles_that_guess() {
    let mut player = Player::new(level("beginner"));
    player.has_read(Ok(reading("BAAC/BAAC/DEEF/DGHF/I..J", &[], &[Assumption::BlockToFree])));
    assert!(player.remarks().contains("piece to free"));
    player.does(stroke(Tool::Goal, &[(1, 0), (0, 3)]));
    assert!(!player.remarks().contains("piece to free"));
}

#[test]
fn with_no_board_found_the_corners_kind_and_size_go_to_the_reader() {
    let mut player = Player::new(level("expert"));
    player.has_read(Err(NO_BOARD));
    assert!(player.presenter.screenshot().unwrap().guidance().starts_with("No board"));
    player.does(ImageAction::MoveCorner(0, Point { x: 39.0, y: 29.0 }));
    assert!(!player.presenter.is_enabled(&ImageAction::ReadAgain.into()));
    player.does(ImageAction::MoveCorner(0, Point { x: -8.0, y: 2.0 }));
    player.does(ImageAction::Genre(Some(Genre::Tiles)));
    player.does(ImageAction::Size(Some(Size::new(3, 3))));
    player.does(ImageAction::ReadAgain);
    let question = player.question();
    assert_eq!(question.told.corners.unwrap().0[0], Point { x: 0.0, y: 2.0 });
    assert_eq!((question.told.genre, question.told.size), (Some(Genre::Tiles), Some((3, 3))));
    player.hears(question, Ok(reading(EIGHT, &[], &[])));

    player.does(ImageAction::Adjust);
    player.does(ImageAction::ReadAgain);
    let question = player.question();
    assert_eq!(question.told.corners, Some(corners()));
    player.hears(question, Ok(reading("1 2/0 3", &[], &[])));
    player.does(Command::Undo);
    assert_eq!(player.position(), EIGHT);
}

#[test]
fn an_answer_that_nobody_waits_for_any_more_changes_nothing() {
    let mut player = Player::new(level("expert"));
    let [first, second] = [(); 2].map(|()| player.brings_image(Wanted::Game));
    player.hears(first, Ok(reading(EIGHT, &[], &[])));
    assert!(player.presenter.screenshot().unwrap().is_being_read());
    player.does(Action::Back);
    player.hears(second, Ok(reading(EIGHT, &[], &[])));
    assert!(player.editor().is_none());
}

#[test]
fn a_picture_puzzle_takes_the_next_image_as_finished_and_is_played_with_it() {
    let mut player = Player::new(level("expert"));
    player.has_read(Err(Failure::Unread(Unread::NoNumbers(corners()))));
    let question = player.brings_image(Wanted::Game);
    assert!(question.finished.is_some());
    player.hears(question, Ok(Traced { is_picture: true, ..reading(EIGHT, &[], &[]) }));
    player.does(Command::SolveDraft);
    assert!(player.round().picture().is_some() && player.playback().is_some());
}

#[test]
fn an_image_that_is_not_read_can_be_traced_by_hand_or_put_on_the_tiles() {
    let mut player = Player::new(puzzle(EIGHT));
    player.has_read(Err(Failure::NoModel));
    player.does(ImageAction::Size(Some(Size::new(2, 2))));
    player.does(ImageAction::Trace);
    assert_eq!(player.doubts().len(), 4);
    player.types((0, 0), "0213");
    assert_eq!((player.position().as_str(), player.doubts()), ("0 2/1 3", vec![]));
    player.does(ImageAction::UseForTiles);
    assert_eq!((player.position().as_str(), player.round().picture().is_some()), (EIGHT, true));
}

#[test]
fn a_text_that_is_pasted_as_my_puzzle_opens_in_the_editor() {
    let mut player = Player::new(level("expert"));
    player.does(Action::SolveMine);
    player.does(ImageAction::Paste);
    assert_eq!(player.presenter.sheet(), Some(&Sheet::SolveMine));
    player.presenter.receive(Arrival::Pasted(EIGHT.into()));
    assert!(player.editor().is_some() && player.position() == EIGHT);
}
