//! Cars and lanes under the pointer and the keys, and Double Parked among the games.

use wiggleroom_core::Direction::{Down, Left, Right, Up};
use wiggleroom_core::{Cell, Level, Pack};
use wiggleroom_play::presenter::{Sheet, Tab};
use wiggleroom_play::{Action, Command, Memory, Start, direction_at};

use crate::boards::{ALIKE, CARS, LANES, TWO_GAPS, game};
use crate::player::{Player, level};

fn car_levels() -> Vec<&'static Level> {
    Pack::rush_hour().iter().flat_map(|pack| &pack.levels).collect()
}

#[test]
fn the_arrow_keeps_to_the_lane_and_takes_the_only_free_way() {
    let player = Player::new(game(CARS));
    let arrow = |label, point| direction_at(player.board(), player.block(label), point);
    assert_eq!([arrow("C", [2.9, 4.01]), arrow("C", [3.1, 4.99])], [Left, Right]);
    assert_eq!([arrow("A", [0.1, 2.5]), arrow("B", [3.5, 3.9])], [Right, Up]);
}

#[test]
fn the_arrow_of_a_tile_among_several_gaps_takes_the_nearest_free_way() {
    let player = Player::new(game(TWO_GAPS));
    let arrow = |point| direction_at(player.board(), player.block("4"), point);
    assert_eq!(arrow([0.5, 1.1]), Down);
    assert_eq!(
        player.presenter.describe(player.block("4")),
        "Tile 4, row 2, column 1, can move down"
    );
}

#[test]
fn a_drag_takes_a_car_any_distance_and_never_sideways() {
    let mut player = Player::new(game(CARS));
    for wanted in [Cell::new(2, 5), Cell::new(0, 0), Cell::new(9, 9)] {
        player.does(Command::Drag(player.block("C"), wanted));
        assert_eq!(
            player.board()[player.block("C")].position(),
            Cell::new(wanted.column.min(4), 4)
        );
    }
    assert_eq!((player.moves(), player.shown().counts().steps), (1, 2));
}

#[test]
fn a_key_across_the_lane_says_why_nothing_moved() {
    for (written, label, key, words) in [
        (CARS, "C", "D", "This car drives only left and right."),
        (LANES, "C", "R", "This block slides only up and down."),
    ] {
        let mut player = Player::new(game(written));
        player.does(Command::Choose(player.block(label)));
        player.keys(key);
        assert!(player.moves() == 0 && player.was_told(words), "{:?}", player.read);
    }
}

#[test]
fn the_words_are_of_cars_lanes_and_stand_ins() {
    let mut player = Player::new(game(CARS));
    assert!(player.presenter.guidance().starts_with("Drive the magenta car out."));
    assert!(player.presenter.describe(player.block("B")).starts_with("Car B, 1 wide and 3 tall"));
    player.does(Command::Hint);
    assert!(player.presenter.guidance().starts_with("Move the ringed car."));

    player.does(Command::Start(game(LANES)));
    assert!(player.presenter.describe(player.block("B")).contains("keeps to its rows"));
    player.does(Command::Start(game(ALIKE)));
    assert!(player.presenter.guidance().starts_with("Fill each marked place"));
    assert!(player.presenter.describe(player.block("C")).contains("fits any goal of its shape"));
}

#[test]
fn double_parked_stands_after_the_three_games_and_has_a_tab_of_its_own() {
    let mut player = Player::new(Start::Resume);
    player.does(Action::Show(Sheet::Picker(Tab::Games)));
    let names: Vec<_> = player.presenter.sections().iter().map(|one| one.name.clone()).collect();
    assert_eq!(names, ["Let Me Out", "Tiles", "Double Parked", "More Tiles"]);
    assert!(player.cards(Tab::Campaign).iter().all(|card| !card.board.is_rush_hour()));

    player.does(Action::DoubleParked);
    assert_eq!(player.presenter.choose_a_game(), Action::Show(Sheet::Picker(Tab::Cars)));
    assert_eq!(player.presenter.subtitle(), Pack::rush_hour()[0].name);
    player.win(1000);
    let cards = player.cards(Tab::Cars);
    let par = car_levels()[0].par.moves;
    assert_eq!((cards.len(), cards[0].stars), (car_levels().len(), Some(3)));
    assert_eq!(cards[0].figures, [format!("Par {par}"), format!("best {par}")]);
}

#[test]
fn double_parked_is_taken_up_where_it_was_left() {
    let (store, levels) = (Memory::default(), car_levels());
    let mut player = Player::on(store.clone(), Start::Level(levels[4]));
    player.make(&player.solution()[0]);
    let position = player.position();
    player.does(Command::Start(level("expert")));
    player.quit();

    let mut player = Player::on(store, Start::Resume);
    player.does(Action::DoubleParked);
    assert_eq!((player.round().level(), player.position()), (Some(levels[4]), position));
    player.win(1000);
    player.does(Command::Start(level("expert")));
    player.does(Action::DoubleParked);
    assert_eq!(player.round().level(), Some(levels[5]));
}

#[test]
fn the_next_game_after_the_last_level_is_one_of_its_own_kind() {
    let last_of_blocks = Pack::all().last().unwrap().levels.last().unwrap();
    for last in [last_of_blocks, car_levels().pop().unwrap()] {
        let mut player = Player::kept_waiting(Start::Level(last));
        assert_eq!(player.presenter.item(&Action::Next).name, "New Game");
        player.does(Command::New);
        assert_eq!(player.round().level(), Some(last));
        assert_eq!(player.busy(), Some(wiggleroom_play::Busy::Puzzle));
    }
}

#[test]
fn car_parks_are_made_to_measure_and_new_makes_another() {
    let mut player = Player::new(Start::Resume);
    player.does(Command::Generate(wiggleroom_play::Family::RushHour, 10));
    let first = player.board().clone();
    assert!(first.is_rush_hour() && player.solution().len() == 10);
    player.does(Command::New);
    assert!(player.board().is_rush_hour() && player.board() != &first);
}
