//! Playing by touch, and slips of the hand.

use egui::{Event, Key, vec2};

use crate::player::Player;

const CLASSIC: &str = "BAAC/BAAC/DEEF/DGHF/I..J";

#[test]
fn a_tap_moves_a_block_its_one_free_way_and_a_click_there_does_not() {
    let mut player = Player::of("expert");
    let top = player.block(player.board().find("I").unwrap()).lerp_inside([0.5, 0.1]);
    player.click_at(top);
    assert_eq!(player.position(), CLASSIC);
    player.tap(top);
    assert_eq!(player.position(), "BAAC/BAAC/DEEF/DGHF/.I.J");
}

#[test]
fn a_second_finger_neither_moves_the_block_nor_ends_its_drag() {
    let mut player = Player::of("expert");
    let block = player.block(player.board().find("I").unwrap());
    let (first, other) = (block.lerp_inside([0.8, 0.5]), player.rect("Block A,").center());
    player.frame(Player::touch(1, first, first, true));
    [true, false]
        .into_iter()
        .for_each(|is_down| player.frame(Player::touch(2, other, first, is_down)));
    player.settle();
    assert_eq!(player.position(), CLASSIC);
    let end = first + vec2(2.0 * block.width(), 0.0);
    player.frame([Event::PointerMoved(end)]);
    player.frame(Player::touch(1, end, end, false));
    assert_eq!(player.position(), "BAAC/BAAC/DEEF/DGHF/..IJ");
}

/// Taps a button twice within a fifth of a second.
fn double_tap(player: &mut Player, name: &str) {
    player.wait(1.0);
    let place = player.place_of(name);
    player.tap(place);
    player.wait(0.2);
    player.tap(place);
}

#[test]
fn a_double_tap_does_nothing_with_what_comes_under_the_finger() {
    let mut player = Player::of("beginner");
    player.win_by_clicks();
    player.wait(1.0);
    // At its left end Hint comes under it.
    let place = player.rect("Next Level").lerp_inside([0.05, 0.5]);
    [0.2, 0.0].into_iter().for_each(|seconds| {
        player.tap(place);
        player.wait(seconds);
    });
    assert!(
        player.session().round().title() == "Intermediate"
            && player.session().round().mark().is_none()
    );

    player.press_with(egui::Modifiers::SHIFT, Key::H);
    player.press(Key::ArrowRight);
    player.wait(2.0);
    double_tap(&mut player, "Play On");
    assert!(player.session().takes_moves() && player.session().round().length() > 0);

    player.choose(&["Game", "Choose a Game…"]);
    double_tap(&mut player, "Eight,");
    assert!(player.session().round().title() == "Eight" && !player.session().round().is_begun());
}

#[test]
fn a_button_that_stays_takes_both_taps() {
    let mut player = Player::of("1 2 3/4 0 5/7 8 6");
    double_tap(&mut player, "Hint");
    player.sees("Slide 5 left.");
}
