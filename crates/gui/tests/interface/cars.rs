//! Double Parked: cars by click, tap, drag and key, in the picker and in the editor.

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;
use wiggleroom_core::text;

use crate::player::Player;

const START: &str = "....../...B../AA.B../....../.CC.../......";

fn parked() -> Player {
    let goal = "....../....../....AA/....../....../....../rules: rush-hour";
    Player::on(text::read_exact(START, goal).unwrap())
}

#[test]
fn a_click_sends_a_car_towards_the_end_that_was_clicked() {
    let mut player = parked();
    // At its very edge, where a free block's arrow would point sideways.
    player.click_at(player.rect("Car B,").lerp_inside([0.03, 0.4]));
    assert_eq!(player.position(), "...B../...B../AA..../....../.CC.../......");
    player.tap(player.rect("Car C,").lerp_inside([0.6, 0.05]));
    assert_eq!(player.position(), "...B../...B../AA..../....../..CC../......");
}

#[test]
fn a_car_with_one_free_way_takes_it_from_either_end() {
    let mut player = parked();
    player.click_at(player.rect("Car A,").lerp_inside([0.1, 0.5]));
    assert_eq!(player.position(), "....../...B../.AAB../....../.CC.../......");
}

#[test]
fn a_drag_follows_the_lane_any_distance_and_never_goes_sideways() {
    let mut player = parked();
    let car = player.rect("Car C,");
    let by = |across: f32, down: f32| car.center() + car.height() * vec2(across, down);
    player.drag(&[by(0.0, 0.0), by(0.05, 1.0)]);
    assert_eq!(player.position(), START);
    player.drag(&[by(0.0, 0.0), by(1.0, -1.0), by(3.0, -4.0)]);
    assert_eq!(player.position(), "....../...B../AA.B../....../....CC/......");
    player.reads("Moves: 1");
}

#[test]
fn a_slanting_flick_nudges_a_car_along_its_lane() {
    let mut player = parked();
    let car = player.rect("Car C,");
    player.drag(&[car.center(), car.center() + car.height() * vec2(-0.3, 0.45)]);
    assert_eq!(player.position(), "....../...B../AA.B../....../CC..../......");
}

#[test]
fn the_first_level_is_chosen_in_the_picker_and_won() {
    let mut player = Player::of("beginner");
    player.press(Key::L);
    player.click_at(
        player.window.get_by_role_and_label(Role::Button, "Double Parked").rect().center(),
    );
    player.wait(1.0);
    player.click("Pull Out,");
    player.wait(1.0);
    player.sees("drive the magenta car out");
    player.win_by_clicks();
    player.sees("3 of 3 stars");
}

#[test]
fn a_car_is_parked_in_the_editor() {
    let mut player = Player::of("beginner");
    player.press_with(Modifiers::COMMAND, Key::E);
    player.wait(1.0);
    player.click("Cars");
    player.wait(1.0);
    let tray = player.rect("Puzzle being edited");
    player.drag(&[tray.lerp_inside([0.6, 0.25]), tray.lerp_inside([0.6, 0.42])]);
    player.sees("Par 2 moves");
    player.send(Event::Copy);
    assert!(player.clipboard.contains("...B..\nAA.B.."), "{}", player.clipboard);
}
