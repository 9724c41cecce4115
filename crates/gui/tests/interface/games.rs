//! The three games, played to their wins.

use egui::{Event, Key, Modifiers, pos2, vec2};
use egui_kittest::kittest::Queryable;
use wiggleroom_core::Direction::{Down, Left, Right, Up};
use wiggleroom_core::{Move, Pack, Size};
use wiggleroom_play::{Memory, Start};

use crate::player::{Player, arrow_key, shortest, towards};

const NEARLY_5X5: &str = "0 2 3 4 5/1 7 8 9 10/6 12 13 14 15/11 17 18 19 20/16 21 22 23 24";

#[test]
fn let_me_out_is_won_at_par_by_clicking_the_arrows() {
    let mut player = Player::with(Memory::default(), Start::Resume);
    player.click("Let Me Out");
    let par = Pack::all()[0].levels[0].par.moves;
    player.reads(&format!("Par: {par}"));
    player.win_by_clicks();
    player.reads(&format!("Moves: {par}"));
    player.sees("3 of 3 stars");
    player.click("Next Level");
    player.sees("Intermediate");
}

#[test]
fn let_me_out_is_won_by_dragging_round_corners() {
    let mut player = Player::of("expert");
    for one in shortest(&player.board()) {
        let rect = player.block(one.first().block);
        let cell = rect.width() / player.board()[one.first().block].size().width as f32;
        let pull = one
            .steps()
            .iter()
            .fold(vec2(0.0, 0.0), |pull, step| pull + cell * towards(step.direction));
        player.drag(&[rect.center(), rect.center() + pull]);
    }
    player.sees("81 moves: exactly par");
}

#[test]
fn let_me_out_is_won_by_keys_alone() {
    let mut player = Player::of("beginner");
    for step in shortest(&player.board()).iter().flat_map(Move::steps) {
        for _ in 0..6 {
            if player.session().chosen() != Some(step.block) {
                player.press(Key::Space);
            }
        }
        player.press(arrow_key(step.direction));
    }
    player.sees("Perfect!");
}

#[test]
fn the_diagonals_divide_a_long_block_too() {
    // Each point is nearer to another side, but lies in this direction's triangle.
    for (across, down, direction) in
        [(0.8, 0.25, Right), (0.2, 0.75, Left), (0.7, 0.25, Up), (0.3, 0.75, Down)]
    {
        let mut player = Player::of("....../.AAAA./....../......\n\n....../....../....../AAAA..");
        let (id, before) = (player.board().find("A").unwrap(), player.board());
        player.click_at(player.block(id).lerp_inside([across, down]));
        assert_eq!(player.board()[id].position(), before[id].position().neighbour(direction));
    }
}

#[test]
fn a_blocked_attempt_counts_nothing() {
    let mut player = Player::of("expert");
    player.click_block(player.board().find("A").unwrap(), Down);
    player.press(Key::ArrowLeft);
    player.wait(3.0);
    player.reads("Steps: 0");
    player.reads("Time: 0:00");
}

#[test]
fn a_drag_released_outside_leaves_board_and_counter_agreed() {
    let mut player = Player::of("expert");
    let rect = player.block(player.board().find("H").unwrap());
    player.frame([Event::PointerMoved(rect.center()), Player::button(rect.center(), true)]);
    player.frame([Event::PointerMoved(pos2(rect.center().x, 5000.0)), Event::PointerGone]);
    player.send(Player::button(pos2(rect.center().x, 5000.0), false));
    assert_eq!(player.position(), "BAAC/BAAC/DEEF/DG.F/I.HJ");
    player.reads("Steps: 1");
}

#[test]
fn a_drag_that_comes_back_counts_nothing() {
    let mut player = Player::of("expert");
    let rect = player.block(player.board().find("I").unwrap());
    player.drag(&[rect.center(), rect.center() + vec2(2.0 * rect.width(), 0.0), rect.center()]);
    player.reads("Steps: 0");
}

#[test]
fn the_time_waster_slides_a_run_for_one_move_and_counts_the_minutes() {
    let mut player = Player::of(NEARLY_5X5);
    let gap = player.rect("Tile 2,").translate(vec2(-player.rect("Tile 2,").width(), 0.0));
    player.click_at(gap.center());
    player.click("Tile 13,");
    player.reads("Moves: 0");
    player.click("Tile 16,");
    player.reads("Moves: 1");
    player.reads("Steps: 4");
    player.wait(90.0);
    player.click("Tile 24,");
    player.sees("It took 2 moves, and you wasted 1.5 minutes.");
}

#[test]
fn the_time_waster_is_won_by_keys() {
    let mut player = Player::of(NEARLY_5X5);
    [Key::W, Key::W, Key::ArrowUp, Key::ArrowUp, Key::A, Key::A, Key::A, Key::A]
        .into_iter()
        .for_each(|key| player.press(key));
    player.sees("you wasted");
}

#[test]
fn eight_is_dealt_from_the_menu_and_won_by_clicks() {
    let mut player = Player::of("beginner");
    player.choose(&["Game", "Eight"]);
    assert!(player.position().ends_with(" 0"));
    player.win_by_clicks();
    player.sees("Perfect!");
}

#[test]
fn in_eight_only_a_neighbour_of_the_gap_moves_and_the_focus_follows_it() {
    let mut player = Player::of("1 2 3/4 5 0/6 7 8");
    player.click("Tile 4,");
    player.click("Tile 6,");
    player.reads("Steps: 0");
    player.press(Key::ArrowUp);
    assert!(player.window.get_by_label("Tile 8, row 2, column 3").is_focused());
    player.press(Key::Enter);
    assert!(player.window.get_by_label("Tile 8, row 3, column 3").is_focused());
    for step in shortest(&player.board()).iter().flat_map(Move::steps) {
        player.press(arrow_key(step.direction));
    }
    player.sees("15 steps: ");
}

#[test]
fn nothing_counts_after_the_win() {
    let mut player = Player::of("1 2/0 3");
    player.press(Key::ArrowLeft);
    [Key::ArrowRight, Key::ArrowDown].into_iter().for_each(|key| player.press(key));
    player.click("Tile 3,");
    player.sees("1 step: exactly par");
}

#[test]
fn no_input_is_dropped_when_it_all_comes_in_one_frame() {
    let mut player = Player::of(NEARLY_5X5);
    let points = [player.rect("Tile 16,").center(), player.rect("Tile 24,").center()];
    player.frame(
        points
            .into_iter()
            .flat_map(|point| [Player::button(point, true), Player::button(point, false)]),
    );
    assert!(player.board().is_solved());
}

#[test]
fn the_last_pixel_of_a_tile_is_that_tile_at_any_window_size() {
    for size in [[340.0, 400.0], [561.0, 763.0], [1283.0, 719.0]] {
        for corner in [[0.0, 0.0], [1.0, 1.0]] {
            let mut player = Player::of("1 2 3/4 5 0/7 8 6");
            player.window.set_size(size.into());
            player.wait(1.0);
            player.click_at(player.rect("Tile 5,").shrink(0.5).lerp_inside(corner));
            assert_eq!(player.position(), "1 2 3/4 0 5/7 8 6", "{size:?}");
        }
    }
}

#[test]
fn undo_and_redo_move_the_counter_too() {
    let mut player = Player::of("1 2 3/4 0 5/7 8 6");
    player.press(Key::ArrowLeft);
    player.press_with(Modifiers::COMMAND, Key::Z);
    player.reads("Steps: 0");
    player.click("Redo");
    player.reads("Steps: 1");
    player.click("Restart");
    assert_eq!(player.position(), "1 2 3/4 0 5/7 8 6");
}

#[test]
fn the_clock_runs_only_in_play_and_a_pause_hides_the_board() {
    let mut player = Player::of("1 2 3/4 0 5/7 8 6");
    player.wait(5.0);
    player.press(Key::ArrowLeft);
    player.wait(2.0);
    player.press(Key::P);
    assert!(!player.can_see("Tile 6,"));
    player.press(Key::ArrowUp);
    player.wait(10.0);
    player.click("Resume");
    player.wait(1.0);
    player.press(Key::ArrowUp);
    player.wait(7.0);
    player.sees("2 steps: exactly par");
    player.reads("Time: 0:03");
}

#[test]
fn any_size_is_dealt_from_the_picker() {
    let mut player = Player::of("beginner");
    player.open_wide_picker();
    player.choose(&["More width", "Less height", "Less height", "Play This Size"]);
    assert_eq!(player.board().size(), Size::new(7, 4));
}

#[test]
fn the_picker_shows_the_best_and_the_stars_of_a_campaign_level() {
    let level = &Pack::all()[1].levels[0];
    let mut player = Player::of("beginner");
    player.choose(&["Game", "Campaign…", &format!("{}, Par", level.name)]);
    player.sees(level.tip);
    player.win_by_clicks();
    player.choose(&["Game", "Campaign…"]);
    player.sees(&format!(
        "{}, Par {par}, best {par}, 3 of 3 stars",
        level.name,
        par = level.par.moves
    ));
}

#[test]
fn help_tells_the_keys_and_the_story() {
    let mut player = Player::of("beginner");
    player.press(Key::F1);
    player.sees("Move the chosen block");
    player.press(Key::Escape);
    player.choose(&["Help", "The Story"]);
    player.sees("Cao Cao");
}

#[test]
fn a_window_at_rest_asks_for_no_more_frames() {
    let mut player = Player::of("beginner");
    (0..3).for_each(|_| player.wait(1.0));
    assert!(!player.window.ctx.has_requested_repaint(), "{:?}", player.window.ctx.repaint_causes());
}

#[test]
fn help_shows_the_licences() {
    let mut player = Player::of("beginner");
    player.choose(&["Help", "Licences"]);
    player.sees(wiggleroom_play::NOTICES.lines().next().unwrap());
}

#[test]
fn the_three_games_wait_for_each_other() {
    let mut player = Player::of("expert");
    player.click_block(player.board().find("I").unwrap(), Right);
    let games: [&[&str]; 3] =
        [&["Game", "The Time Waster"], &["Game", "Eight"], &["Game", "Let Me Out", "Expert"]];
    let left = games.map(|game| {
        player.choose(game);
        [Key::ArrowRight, Key::ArrowDown].into_iter().for_each(|key| player.press(key));
        player.wait(1.0);
        player.position()
    });
    let mut player = player.come_back();
    for (game, position) in games.into_iter().zip(left) {
        player.choose(game);
        assert!(player.position() == position && player.session().round().is_begun());
    }
}

#[test]
fn a_game_removed_from_the_recent_ones_is_put_back_from_the_notice() {
    let mut player = Player::of("expert");
    player.click_block(player.board().find("I").unwrap(), Right);
    player.choose(&["Game", "Eight"]);
    player.choose(&["Game", "Recent Games…", "Remove: Expert"]);
    assert!(!player.can_see("Expert, 1 move"));
    player.choose(&["Undo", "Expert, 1 move"]);
    assert_eq!(player.position(), "BAAC/BAAC/DEEF/DGHF/.I.J");
}
