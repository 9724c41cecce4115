//! Cars, lanes, alike blocks, tile boards of every sort, and trays larger than the terminal.

use std::collections::HashSet;

use ratatui::style::Color;
use wiggleroom_core::save::Save;
use wiggleroom_core::{Block, BlockId, Floor, Game, Grid, Size, text};

use super::*;

fn game_of(board: Board) -> Start {
    Start::Game(Save::new(Game::new(board)).into())
}

fn exactly(position: &str, goal: &str) -> Start {
    game_of(text::read_exact(position, goal).unwrap())
}

fn cars() -> Start {
    exactly(
        "...B../...B../AA.B../....../....../......",
        "....../....../....AA/....../....../....../rules: rush-hour",
    )
}

#[test]
fn a_car_is_dragged_and_clicked_along_its_lane_and_out() {
    let mut player = Player::new(cars());
    player.sees("Drive the magenta car");
    player.drag(&[player.middle_of(Cell::new(3, 0)), player.middle_of(Cell::new(5, 3))]);
    assert_eq!(player.position(), "....../....../AA..../...B../...B../...B..");
    player.click(player.at([0.2, 2.2]));
    player.type_in("w");
    player.sees("This car drives only");
    player.type_in("ddd");
    player.sees("Perfect!");
}

#[test]
fn a_car_has_lights_and_glass_and_the_rim_has_an_exit() {
    let player = Player::new(cars());
    let fit = player.app.fit.unwrap();
    let on_car = fit
        .area()
        .positions()
        .filter(|&at| [0, 1].map(|x| Cell::new(x, 2)).contains(&fit.cell_at(at)));
    let colours: HashSet<_> =
        on_car.flat_map(|at| [player.buffer()[at].fg, player.buffer()[at].bg]).collect();
    for part in
        [Color::Rgb(0xff, 0xfb, 0xd8), Color::Rgb(0xd9, 0x30, 0x2c), Color::Rgb(0x1f, 0x2b, 0x47)]
    {
        assert!(colours.contains(&part), "{part}");
    }
    assert_eq!(fit.cell_at(player.find("►").unwrap()), Cell::new(6, 2));
    Player::with_colours(cars(), Depth::None).sees("★");
}

#[test]
fn lanes_and_stand_ins_are_marked() {
    let player = Player::new(exactly("ABC/DE./...", ".../.../A.B/across: D/down: E/alike: shapes"));
    let cell = |mark| player.app.fit.unwrap().cell_at(player.find(mark).unwrap());
    assert_eq!([cell("↔"), cell("↕")], [Cell::new(0, 1), Cell::new(1, 1)]);
    assert_eq!(player.screen().matches('●').count(), 3 + 2);
}

#[test]
fn tiles_among_several_gaps_are_dragged_and_their_goal_is_on_show() {
    let mut player = Player::new(exactly("1 0 3/4 # 6/0 5 2", "1 3 0/4 # 6/5 2 0"));
    player.sees("Goal 1 3 ·");
    player.sees("4 # 6");
    let board = player.screen();
    player.type_in("g");
    player.sees("This is the goal");
    player.type_in("g");
    assert_eq!(player.screen(), board);
    player.drag(&[player.middle_of(Cell::new(1, 2)), player.middle_of(Cell::new(0, 2))]);
    player.click(player.middle_of(Cell::new(2, 2)));
    player.click(player.middle_of(Cell::new(2, 0)));
    player.sees("Perfect!");
}

#[test]
fn double_parked_is_in_the_menu_and_the_picker() {
    let mut player = Player::new(level("expert"));
    player.key(KeyCode::F(10));
    player.click_on("Double Parked");
    assert!(player.board().is_rush_hour());
    player.type_in("l");
    player.sees("Campaign Double Parked Made to Measure My Levels");
    player.sees(wiggleroom_core::Pack::rush_hour()[0].about.split(' ').next().unwrap());
    player.type_in("d");
    player.sees("Double Parked… par 1 to 40");
}

#[test]
fn the_view_of_a_large_tray_follows_the_block_in_hand_and_scrolls() {
    let blocks = vec![Block::new("A", [Cell::new(60, 70)]), Block::new("B", [Cell::new(0, 0)])];
    let floor = Grid::filled(Size::new(100, 100), Floor::Open);
    let board = Board::new(floor, blocks, [(BlockId(0), Cell::new(80, 70))]).unwrap();
    let mut player = Player::new(game_of(board));
    let is_in_view =
        |player: &Player, cell| player.app.fit.unwrap().cell_at(player.middle_of(cell)) == cell;
    assert!(is_in_view(&player, Cell::new(60, 70)));
    player.drag(&[player.middle_of(Cell::new(60, 70)), player.middle_of(Cell::new(62, 70))]);

    (0..9)
        .for_each(|_| [KeyCode::PageUp, KeyCode::Home].into_iter().for_each(|key| player.key(key)));
    assert!(is_in_view(&player, Cell::new(0, 0)));
    let area = player.app.fit.unwrap().area();
    player.click(Position::new(area.right(), area.bottom() - 1));
    assert!(is_in_view(&player, Cell::new(0, 99)));

    for column in 63..=80 {
        player.type_in("d");
        assert!(is_in_view(&player, Cell::new(column, 70)));
    }
    player.sees("Perfect!");
}
