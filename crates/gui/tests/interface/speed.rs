//! What speed solvers use, and the settings.

use egui::{Event, Key, Modifiers};
use wiggleroom_core::tiles::Goal;
use wiggleroom_core::{Move, Size};
use wiggleroom_play::{Colouring, Memory, Start};

use crate::player::{Player, arrow_key, shortest};

#[test]
fn hovering_slides_tiles_once_it_is_switched_on() {
    let mut player = Player::of("1 2 3/0 4 5/7 8 6");
    let way = [player.rect("Tile 1,").center(), player.rect("Tile 4,").center()];
    way.into_iter().for_each(|point| player.send(Event::PointerMoved(point)));
    player.reads("Steps: 0");

    player.choose(&["View", "Hover to Slide"]);
    player.press(Key::Escape);
    player.send(Event::PointerGone);
    let (four, five, six) =
        (player.rect("Tile 4,"), player.rect("Tile 5,"), player.rect("Tile 6,"));
    let gap = four.center() - (five.center() - four.center());
    [gap, five.center(), six.center()]
        .into_iter()
        .for_each(|point| player.send(Event::PointerMoved(point)));
    player.sees("It took 3 steps");
}

#[test]
fn keys_can_move_the_gap_instead() {
    let mut player = Player::of("1 2 3/4 5 0/7 8 6");
    player.choose(&["View", "Keys Move the Gap"]);
    player.press(Key::Escape);
    player.press(Key::S);
    assert!(player.board().is_solved());
}

#[test]
fn settings_are_there_next_time() {
    let mut player = Player::of("beginner");
    for setting in ["Light", "Reduced Motion", "Coloured by Fringe"] {
        player.choose(&["View", setting]);
        player.press(Key::Escape);
    }
    let player = player.come_back();
    assert_eq!(player.window.ctx.theme(), egui::Theme::Light);
    assert!(player.session().settings().reduced_motion);
    assert_eq!(player.session().settings().colouring, Colouring::Fringe);
}

#[test]
fn five_solves_give_an_average_a_history_a_replay_and_a_csv() {
    let mut player = Player::with(
        Memory::default(),
        Start::Deal { size: Size::new(2, 3), goal: Goal::Standard, seed: 1 },
    );
    player.choose(&["View", "Speed Figures"]);
    player.press(Key::Escape);
    for seconds in [9.0, 2.25, 1.0, 3.0, 3.75] {
        while shortest(&player.board()).len() < 2 {
            player.press_with(Modifiers::COMMAND, Key::N);
        }
        for (index, step) in shortest(&player.board()).iter().flat_map(Move::steps).enumerate() {
            player.press(arrow_key(step.direction));
            player.wait(if index == 0 { seconds } else { 0.0 });
        }
    }
    player.reads("Time: 3.750");
    player.reads("Single: 3.750, best 1.000");
    player.reads("ao5: 3.000, best 3.000");

    player.press(Key::T);
    player.click("Export CSV");
    assert_eq!(player.files.borrow().saved[0].text.lines().count(), 6);
    player.wait(3.0);
    player.click("Replay: Tiles");
    player.wait(9.0);
    player.sees("step 1 of");
    player.wait(1.0);
    assert!(player.board().is_solved());
}

#[test]
fn a_key_in_the_first_frame_after_a_sheet_is_not_lost() {
    let mut player = Player::of("1 2 3/4 5 6/0 7 8");
    player.press(Key::T);
    for key in [Key::ArrowDown, Key::Escape, Key::ArrowLeft] {
        player.strike(Modifiers::NONE, key);
    }
    assert_eq!(player.position(), "1 2 3/4 5 6/7 0 8");
}
