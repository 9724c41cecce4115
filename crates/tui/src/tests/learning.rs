//! The lessons, the method's hints, and menus that are longer than the screen.

use super::*;

#[test]
fn a_lesson_is_begun_at_home_marks_its_aim_and_leads_on() {
    let mut player = Player::new(Start::Resume);
    player.click_on("Learn to Solve");
    ["1. Round and Round", "Slide 6 right.", "»5", "»6", "»8"]
        .into_iter()
        .for_each(|words| player.sees(words));
    player.type_in("dsaw");
    player.sees("Lesson passed!");
    player.wait(1000);
    player.click_on("Next Lesson");
    player.sees("Bring 1 home");
    player.wait(1000);
    player.click_on("Coach");
    player.click_on("Lessons…");
    player.sees("1. Round and Round ✓");
}

#[test]
fn a_menu_that_is_taller_than_the_terminal_scrolls_to_its_end() {
    let mut player = Player::new(puzzle("1 2 3/4 0 5/7 8 6"));
    player.resize(60, 20);
    player.click_on("Game");
    player.sees("▼");
    assert_eq!(player.find("Exit"), None);
    player.key(KeyCode::End);
    player.sees("▲");
    player.sees("Exit");
}
