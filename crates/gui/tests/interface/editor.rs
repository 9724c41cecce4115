//! The editor.

use egui::{Event, Key, Modifiers, Pos2};

use crate::player::Player;

fn editing(puzzle: &str) -> Player {
    let mut player = Player::of(puzzle);
    player.press_with(Modifiers::COMMAND, Key::E);
    player.wait(1.0);
    player
}

/// A stroke over cells of a 4×5 tray.
fn stroke(player: &mut Player, tool: &str, cells: &[(u8, u8)]) {
    player.click(tool);
    let tray = player.rect("Puzzle being edited");
    let middle = |&(column, row): &(u8, u8)| {
        tray.lerp_inside([(f32::from(column) + 0.5) / 4.0, (f32::from(row) + 0.5) / 5.0])
    };
    player.drag(&cells.iter().map(middle).collect::<Vec<Pos2>>());
}

#[test]
fn par_follows_each_stroke() {
    let mut player = editing("expert");
    player.sees("Par 81 moves");
    player.click("Clear");
    player.sees("Par 1 move");
    stroke(&mut player, "Wall", &[(0, 2), (3, 2)]);
    player.sees("Impossible");
    stroke(&mut player, "Gate", &[(1, 2), (2, 2)]);
    stroke(&mut player, "Block", &[(0, 3), (1, 3), (1, 4)]);
    stroke(&mut player, "Goal", &[(1, 0), (0, 0)]);
    player.send(Event::Copy);
    assert_eq!(player.clipboard, ".AA.\n.AA.\n#==#\nBB..\n.B..\n\nAA..\nAA..\n....\n....\n....");
    stroke(&mut player, "Block", &[(1, 0), (1, 1)]);
    stroke(&mut player, "Block", &[(1, 1), (1, 2)]);
    player.sees("Not changed: block");
}

#[test]
fn tiles_are_swapped_by_keys_and_undone() {
    let mut player = editing("1 2 3/4 5 6/7 0 8");
    [Key::Space, Key::ArrowRight, Key::Space].into_iter().for_each(|key| player.press(key));
    player.sees("Impossible");
    player.press_with(Modifiers::COMMAND, Key::Z);
    player.sees("Par 1 step");
}

#[test]
fn a_pasted_puzzle_is_kept_solved_and_found_again() {
    let mut player = editing("beginner");
    player.send(Event::Paste("1,2,0\r\n3,4,5\r\n".into()));
    player.sees("Par 13 steps");
    player.click("Keep…");
    player.send(Event::Text("<Tom & Jo>".into()));
    player.click("Keep It");
    player.click("Solve");
    player.sees("A shortest solution");

    let mut player = player.come_back();
    player.press(Key::L);
    player.choose(&["My Levels", "<Tom & Jo>, not solved yet"]);
    assert_eq!(player.position(), "1 2 0/3 4 5");
    player.sees("<Tom & Jo>");
}

#[test]
fn typed_text_is_checked_as_it_is_typed() {
    let mut player = editing("beginner");
    player.choose(&["Text…", "Empty", "Puzzle text"]);
    player.send(Event::Text("1 2/2 0".into()));
    player.sees("tile 2 appears twice, and 3 is missing");
}

#[test]
fn two_taps_swap_two_tiles() {
    let mut player = editing("1 2 3/4 5 6/7 8 0");
    let tray = player.rect("Puzzle being edited");
    [[0.1, 0.1], [0.9, 0.5]].into_iter().for_each(|place| player.tap(tray.lerp_inside(place)));
    assert_eq!(player.position(), "6 2 3/4 5 1/7 8 0");
}

#[test]
fn the_big_block_is_erased_and_drawn_again_from_corner_to_corner() {
    let mut player = editing("expert");
    stroke(&mut player, "Erase", &[(1, 0)]);
    player.sees("Draw the magenta block again");
    stroke(&mut player, "Block", &[(1, 0), (2, 1)]);
    player.sees("Par 81 moves");
}

#[test]
fn what_is_pasted_into_the_text_replaces_it_by_key_and_by_button() {
    let mut player = editing("beginner");
    player.click("Text…");
    player.send(Event::Paste("https://example.org/#puzzle=expert".into()));
    player.click("Use It");
    player.sees("Par 81 moves");
    player.files.borrow_mut().on_clipboard = "1 2/0 3".into();
    player.choose(&["Text…", "Paste", "Use It"]);
    assert_eq!(player.position(), "1 2/0 3");
}

#[test]
fn the_draft_is_there_after_a_reload() {
    let mut player = editing("expert");
    stroke(&mut player, "Block", &[(1, 4)]);
    let player = player.come_back();
    player.sees("Puzzle being edited");
    assert_eq!(player.position(), "BAAC/BAAC/DEEF/DGHF/IK.J");
}
