//! The win card, and what a wide window shows beside the board.

use egui::{Key, vec2};

use crate::player::Player;

#[test]
fn next_has_one_place_whatever_the_board_and_from_the_first_frame() {
    for size in [vec2(360.0, 740.0), vec2(1280.0, 800.0), vec2(740.0, 360.0)] {
        let mut places = Vec::new();
        for (puzzle, next) in [
            ("excuse-me", "Next Level"),
            ("pull-out", "Next Level"),
            ("1 2 3/4 0 5/7 8 6", "New Game"),
        ] {
            let mut player = Player::of(puzzle);
            player.window.set_size(size);
            player.wait(1.0);
            player.win_by_clicks();
            places.push(player.rect(next));
            player.wait(4.0);
            places.push(player.rect(next));
            assert!(
                !player.window.ctx.has_requested_repaint(),
                "{:?}",
                player.window.ctx.repaint_causes()
            );
        }
        assert!(places.iter().all(|place| *place == places[0]), "{size}: {places:?}");
    }
}

#[test]
fn enter_and_space_go_on_without_waiting_for_the_card() {
    let mut player = Player::of("the-way-out");
    for (key, next) in [(Key::Enter, "2. Excuse Me"), (Key::Space, "3. Round the Corner")] {
        player.win_by_clicks();
        player.press(key);
        player.sees(next);
        player.wait(1.0);
    }
}

#[test]
fn a_wide_window_has_the_pack_beside_the_board_and_its_last_win_is_a_finish() {
    let mut player = Player::of("beginner");
    player.window.set_size(vec2(1280.0, 800.0));
    for (level, stars) in
        [("Expert, 0 of 3", 3), ("Intermediate, 0 of 3", 6), ("Beginner, 0 of 3", 9)]
    {
        player.wait(1.0);
        player.click(level);
        player.wait(1.0);
        player.win_by_clicks();
        player.sees(&format!("{stars} of 9 stars"));
    }
    player.sees("Let Me Out: every star!");
    player.wait(3.0);
    player.press(Key::L);
    player.sees("Finished");
}
