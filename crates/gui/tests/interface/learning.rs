//! The lessons, the method's hints, and menus that are longer than the screen.

use egui::{Event, Key, vec2};
use wiggleroom_play::{Hint, Lesson, Memory, Start};

use crate::player::{Player, arrow_key};
use crate::small_screens::assert_fits;

#[test]
fn a_lesson_is_begun_at_home_won_by_its_arrows_and_leads_on() {
    let mut player = Player::with(Memory::default(), Start::Resume);
    player.window.set_size(vec2(360.0, 740.0));
    player.wait(1.0);
    player.click("Learn to Solve");
    player.wait(1.0);
    player.sees("Turn 5, 6 and 8 into place");
    while let Some(Hint::Way(way)) = player.session().hint() {
        player.click_block(way.last().block, way.last().direction);
    }
    player.wait(1.0);
    player.sees("1 of 12 lessons passed");
    player.click("Next Lesson");
    player.wait(1.0);
    player.sees("Bring 1 home");
    player.choose(&["Coach", "Lessons…"]);
    player.sees("1. Round and Round, passed");
}

#[test]
fn every_pattern_and_opening_fits_a_small_phone_and_no_button_moves() {
    for lesson in Lesson::all() {
        let mut player = Player::with(Memory::default(), Start::Lesson(lesson));
        player.window.set_size(vec2(360.0, 640.0));
        assert_fits(&mut player, false);
        let place = player.place_of("Hint");
        while let Some(Hint::Way(way)) = player.session().hint().filter(|_| lesson.number == 4) {
            assert_fits(&mut player, false);
            player.press(arrow_key(way.last().direction));
        }
        player.press(Key::H);
        assert_eq!(player.place_of("Hint"), place);
    }
}

#[test]
fn a_menu_that_is_taller_than_a_phone_scrolls_to_its_end() {
    let mut player = Player::of("1 2 3/4 0 5/7 8 6");
    player.window.set_size(vec2(740.0, 360.0));
    player.wait(1.0);
    player.tap(player.place_of("Coach"));
    player.wait(1.0);
    assert!(player.place_of("Records…").y > 360.0);
    let first = player.place_of("Review");
    let finger = |pulled: u8| first - vec2(0.0, 28.0 * f32::from(pulled));
    player.frame(Player::touch(1, first, first, true));
    (1..12).for_each(|pulled| player.frame([Event::PointerMoved(finger(pulled))]));
    player.frame(Player::touch(1, finger(11), finger(11), false));
    (0..3).for_each(|_| player.wait(1.0));
    player.click("Records…");
    assert!(player.presenter().sheet().is_some());
}
