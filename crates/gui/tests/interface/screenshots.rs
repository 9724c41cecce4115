//! A puzzle in an image, and numbers typed onto the editor's board.

use std::sync::Arc;

use egui::{Color32, ColorImage, Event, Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;
use wiggleroom_art::{Palette, Style, export};
use wiggleroom_play::presenter::Wanted;
use wiggleroom_play::screenshot::Point;
use wiggleroom_play::{Memory, Start};

use crate::player::Player;

const EIGHT: &str = "1 2 3/4 8 5/7 0 6";

fn on_phone(mut player: Player) -> Player {
    player.window.set_size(vec2(360.0, 740.0));
    player.wait(1.0);
    player
}

fn with_blank_image() -> Player {
    let mut player = on_phone(Player::of(EIGHT));
    let blank = ColorImage::filled([120, 160], Color32::LIGHT_GRAY);
    player.send(Event::PasteImage(Arc::new(blank)));
    player.wait(1.0);
    player.sees("No board was found");
    player
}

fn corner(player: &Player, index: usize) -> Point {
    player.presenter().screenshot().unwrap().corners().0[index]
}

#[test]
fn solve_my_puzzle_leads_from_a_screenshot_to_its_solution() {
    let mut player = on_phone(Player::with(Memory::default(), Start::Resume));
    player.click("Solve My Puzzle");
    player.wait(1.0);
    player.sees("Enter It by Hand");
    player.click("Read a Screenshot…");
    assert_eq!(player.files.borrow().asked_for, [Wanted::Screenshot]);
    let shot = export::png(&EIGHT.parse().unwrap(), Style::new(Palette::LIGHT));
    player.receive_as(Wanted::Screenshot, "shot", &shot);
    player.wait(1.0);
    assert_eq!(player.position(), EIGHT);
    player.sees("Corners…");
    player.click("Solve");
    assert!(player.session().playback().is_some());
}

#[test]
fn a_corner_is_dragged_from_beside_it_and_nudged_by_keys() {
    let mut player = with_blank_image();
    let (handle, before) = (player.place_of("Top left corner"), corner(&player, 0));
    let beside = handle + vec2(20.0, 40.0);
    player.drag(&[beside, beside - vec2(10.0, 10.0), beside - vec2(20.0, 30.0)]);
    assert!(player.place_of("Top left corner").distance(handle - vec2(20.0, 30.0)) < 1.0);
    assert!(corner(&player, 0).y < before.y);

    let before = corner(&player, 2);
    player.window.get_by_label("Bottom right corner").focus();
    player.settle();
    [Key::ArrowRight, Key::ArrowRight, Key::ArrowUp].into_iter().for_each(|key| player.press(key));
    assert!(corner(&player, 2).x > before.x && corner(&player, 2).y < before.y);
}

#[test]
fn an_image_with_no_board_can_still_go_on_the_tiles() {
    let mut player = with_blank_image();
    player.click("Use for Picture Tiles");
    assert!(player.session().round().picture().is_some() && player.presenter().sheet().is_none());
    assert_eq!(player.position(), EIGHT);
}

#[test]
fn numbers_are_tapped_onto_the_grid_and_one_that_is_begun_is_not_lost() {
    let mut player = with_blank_image();
    player.click("By Hand");
    player.wait(1.0);
    player.sees("check the 16 cells");
    for key in ["5", "1", "2", "1", "Next", "0"] {
        player.tap(player.place_of(key));
    }
    assert!(player.position().starts_with("5 12 1 0/"));
    player.tap(player.rect("Puzzle being edited").lerp_inside([0.9, 0.9]));
    player.tap(player.place_of("1"));
    player.tap(player.place_of("Swap"));
    assert!(player.position().ends_with(" 1"));
}

#[test]
fn a_digit_on_the_keyboard_takes_up_the_number_tool() {
    let mut player = Player::of(EIGHT);
    player.press_with(Modifiers::COMMAND, Key::E);
    let keys = [Key::Num8, Key::Space, Key::Num0, Key::Backspace, Key::Num7, Key::ArrowDown];
    keys.into_iter().chain([Key::Num2]).for_each(|key| player.press(key));
    assert_eq!(player.position(), "8 7 3/4 1 2/0 5 6");
}

#[test]
fn the_corners_stay_on_the_screen_when_the_phone_is_turned() {
    let mut player = with_blank_image();
    let before = player.place_of("Read Again");
    for size in [vec2(740.0, 360.0), vec2(360.0, 740.0)] {
        player.window.set_size(size);
        player.window.run();
    }
    assert_eq!(player.place_of("Read Again"), before);
}
