//! Following a solution: Next, the list, the scrubber, the board, and a phone's screen.

use egui::{Key, Rect, vec2};

use crate::player::Player;

fn following(puzzle: &str) -> Player {
    let mut player = Player::of(puzzle);
    player.choose(&["Coach", "Show Solution"]);
    player.wait(10.0);
    player
}

#[test]
fn next_the_ringed_block_the_list_and_the_scrubber_all_move_the_place() {
    let mut player = following("expert");
    player.choose(&["Next", "Next", "Next", "Back"]);
    player.sees("2 of 81 moves made");
    let next = player.session().upcoming()[0].first();
    player.click_block(next.block, next.direction);
    player.sees("3 of 81 moves made");
    let fifth = player.session().walkthrough().unwrap().0.line(4);
    player.click(&fifth);
    player.sees("4 of 81 moves made");
    let scrubber = player.rect("Place in the solution");
    player.drag(&[scrubber.center(), scrubber.right_center()]);
    player.sees("That was the last move.");
    player.sees("Bring A to the goal");
}

#[test]
fn the_place_is_kept_through_esc_and_a_restart() {
    let mut player = following("expert");
    player.choose(&["Next", "Next"]);
    player.press(Key::Escape);
    player.wait(1.0);
    player.choose(&["Coach", "Show Solution"]);
    player.come_back().sees("2 of 81 moves made");
}

#[test]
fn on_a_phone_next_is_large_and_low_and_nothing_is_cut_off() {
    for size in [vec2(360.0, 640.0), vec2(740.0, 360.0)] {
        let mut player = following("expert");
        player.window.set_size(size);
        player.wait(1.0);
        let (screen, next) = (Rect::from_min_size(Default::default(), size), player.rect("Next"));
        assert!(next.width() > 180.0 && next.height() > 50.0, "{next:?}");
        assert!(next.bottom() > size.y - 30.0, "{next:?}");
        for name in ["Next", "Run", "Copy Moves", "Print…", "Play On", "Back to the game"] {
            assert!(screen.contains_rect(player.rect(name)), "{name} at {size:?}");
        }
    }
}
