//! What speed solvers use, and the settings.

use egui::accesskit::Role;
use egui::epaint::Shape;
use egui::{Event, Key, Modifiers, Vec2, vec2};
use egui_kittest::kittest::Queryable;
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
    assert!(player.session().shows_win());
    player.reads("Steps: 3");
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
    player.choose(&["View", "Speed Solving Mode"]);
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
    player.reads("Latest: 3.750, best 1.000");
    player.reads("ao5: 3.000, best 3.000");

    player.press(Key::T);
    player.click("Export CSV");
    assert_eq!(player.files.borrow().saved[0].text.lines().count(), 6);
    player.wait(3.0);
    player.click("Replay: Tiles");
    player.wait(9.0);
    player.sees(": 1 of");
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

const PHONE: Vec2 = vec2(360.0, 740.0);

/// Chooses an event on 3×3 boards from the sheet, by these buttons.
fn competing(size: Vec2, choices: &[&str]) -> Player {
    let mut player = Player::with(Memory::default(), Start::tiles(Size::new(4, 4)));
    player.window.set_size(vec2(560.0, 1000.0));
    player.choose(&["Coach", "Speed Solving…", "Smaller boards"]);
    player.reads("Size: 3×3");
    player.choose(choices);
    player.window.set_size(size);
    player.wait(1.0);
    player
}

/// Solves the board in hand with the arrow keys, and lets this time pass after the first.
fn solve(player: &mut Player, seconds: f64) {
    for (index, step) in shortest(&player.board()).iter().flat_map(Move::steps).enumerate() {
        player.strike(Modifiers::NONE, arrow_key(step.direction));
        if index == 0 {
            player.wait(seconds);
        }
    }
    player.settle();
}

fn tap(player: &mut Player, name: &str) {
    player.wait(1.0);
    player.tap(player.place_of(name));
}

/// Every text that is painted, and whether it is cut short.
fn painted(player: &Player) -> Vec<(String, bool)> {
    let texts = player.window.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
        Shape::Text(text) => Some((text.galley.text().into(), text.galley.elided)),
        _ => None,
    });
    texts.collect()
}

#[test]
fn space_deals_and_gives_up_and_a_time_opens_its_replay() {
    for size in [PHONE, vec2(1200.0, 760.0)] {
        let mut player = competing(size, &["Single, One board"]);
        let first = player.position();
        solve(&mut player, 2.0);
        player.press(Key::Space);
        player.press(Key::ArrowRight);
        player.press(Key::Space);
        player.reads("Latest: DNF, best 2.000");
        player.sees("Replay solve 2: DNF");
        player.reads("Row 1: average 2.00");
        tap(&mut player, "Replay solve 1: 2.000");
        assert_eq!(player.position(), first);
    }
}

#[test]
fn a_finger_gives_up_and_undo_brings_the_board_back() {
    let mut player = competing(PHONE, &["Single, One board"]);
    player.press(Key::ArrowRight);
    let begun = player.position();
    tap(&mut player, "Give Up");
    assert_ne!(player.position(), begun);
    tap(&mut player, "Undo");
    assert_eq!(player.position(), begun);
    player.sees("stays a DNF");
}

#[test]
fn a_relay_goes_on_after_a_reload_and_has_a_split_for_each_board() {
    let mut player = competing(PHONE, &["Relay, Every size"]);
    solve(&mut player, 1.0);
    let mut player = player.come_back();
    player.sees("Paused");
    player.press(Key::Space);
    player.sees("Board 2 of 2");
    let time = player.session().time().as_secs_f64();
    solve(&mut player, 30.0 - time);
    ["2×2: 1.00", "3×3: 29.00", "Time: 30.000"].into_iter().for_each(|text| player.reads(text));
    player.press(Key::E);
    player.sees("best 30.000");
}

#[test]
fn a_marathon_of_the_chosen_length_fits_a_small_phone_either_way_up() {
    let mut player = competing(PHONE, &["Marathon of 10", "Marathon, 10 boards"]);
    for round in 0..20 {
        solve(&mut player, if round < 10 { 61.0 } else { 75.5 });
        if round >= 10 {
            let current = player.rect(&format!("Board {}:", (round - 8).min(10)));
            assert!(player.window.ctx.content_rect().contains_rect(current), "{round}");
        }
        if round == 9 {
            player.press(Key::Space);
        }
    }
    player.reads("Board 10: 1:15.50, average 1:01.00");
    for size in [vec2(360.0, 640.0), vec2(740.0, 360.0)] {
        player.window.set_size(size);
        (0..2).for_each(|_| player.wait(1.0));
        let screen = player.window.ctx.content_rect().expand(0.5);
        let mut buttons = player.window.query_all_by_role(Role::Button);
        assert_eq!(
            buttons.find(|one| !screen.contains_rect(one.rect())).map(|one| one.rect()),
            None
        );
        drop(buttons);
        assert_eq!(painted(&player).iter().find(|(_, is_cut)| *is_cut), None);
        player.sees("Replay solve 2: 12:35.000");
    }
}

#[test]
fn blindfold_shows_and_names_the_tiles_only_until_the_first_move() {
    let mut player = competing(PHONE, &["Blindfold, Learn"]);
    let shows_tiles = |player: &Player| {
        let is_painted = painted(player).iter().any(|(text, _)| text == "7");
        assert_eq!([player.can_see("Tile 7,"), !player.can_see("Tile face down")], [is_painted; 2]);
        is_painted
    };
    assert!(!shows_tiles(&player));
    tap(&mut player, "Start");
    player.wait(5.0);
    assert!(shows_tiles(&player));
    player.press(Key::ArrowRight);
    assert!(!shows_tiles(&player));
    solve(&mut player, 1.0);
    assert!(shows_tiles(&player));
    player.reads("Latest: 6.000, best 6.000");
}

#[test]
fn fewest_moves_tells_the_optimum_afterwards_and_plays_it() {
    let mut player = competing(PHONE, &["Fewest Moves, Undo"]);
    let optimum = shortest(&player.board()).iter().flat_map(Move::steps).count();
    [Key::ArrowRight, Key::ArrowLeft, Key::ArrowDown, Key::U]
        .into_iter()
        .for_each(|key| player.press(key));
    assert!(!player.can_see("Par") && !player.can_see("optimum"));
    solve(&mut player, 1.0);
    player.sees(&format!("It took {} steps. The optimum is {optimum}.", optimum + 2));
    tap(&mut player, "Best Way");
    player.sees(&format!("A shortest solution: 0 of {optimum} steps made"));
}

#[test]
fn the_sheet_leaves_speed_solving() {
    let mut player = competing(PHONE, &["Relay, Every size"]);
    tap(&mut player, "Events…");
    tap(&mut player, "Leave Speed Solving");
    assert!(player.can_see("Hint") && !player.can_see("ao5"));
}
