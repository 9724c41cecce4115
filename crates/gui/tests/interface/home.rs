//! The home screen, the first lesson and the calendar.

use egui::{Key, Modifiers, vec2};
use wiggleroom_play::{Memory, Start};

use crate::player::Player;

fn new_on_a_phone() -> Player {
    let mut player = Player::with(Memory::default(), Start::Resume);
    player.window.set_size(vec2(360.0, 740.0));
    player.wait(1.0);
    player
}

#[test]
fn a_new_player_sees_every_entry_without_scrolling_and_wins_the_lesson_with_one_drag() {
    let mut player = new_on_a_phone();
    let screen = player.window.ctx.content_rect();
    for entry in [
        "Today's Puzzle",
        "Let Me Out",
        "The Time Waster",
        "Eight",
        "Campaign,",
        "Double Parked",
        "Solve My Puzzle",
        "Speed Solving",
    ] {
        assert!(screen.contains_rect(player.rect(entry)), "{entry}");
    }
    player.tap(player.place_of("First Lesson"));
    player.wait(1.0);
    let block = player.rect("Block A,");
    player.drag(&[block.center(), block.center() + vec2(0.0, block.height())]);
    player.sees("Perfect!");
    player.wait(1.0);
    player.click("Home");
    player.sees("Continue, 2. Excuse Me");
    player.come_back().sees("1. The Way Out");
}

#[test]
fn the_lesson_acts_its_move_out_and_then_comes_to_rest() {
    let mut player = Player::of("the-way-out");
    assert!(player.window.ctx.has_requested_repaint());
    player.wait(30.0);
    assert!(!player.window.ctx.has_requested_repaint());
}

#[test]
fn a_double_tap_on_an_entry_moves_nothing_in_the_game_that_it_opens() {
    let mut player = new_on_a_phone();
    let entry = player.rect("The Time Waster");
    player.tap(entry.center());
    let tiles = player.board().ids().collect::<Vec<_>>().into_iter();
    let free = tiles.filter(|&tile| player.session().round().tile_move(tile).is_some());
    let mut under = free.map(|tile| player.block(tile).intersect(entry));
    let place = under.find(|both| both.size().min_elem() > 4.0).unwrap().center();
    player.wait(1.0);
    player.click("Home");
    player.wait(1.0);
    (0..2).for_each(|_| player.tap(place));
    assert!(player.session().takes_moves() && !player.session().round().is_begun());
    player.wait(1.0);
    player.tap(place);
    assert!(player.session().round().is_begun());
}

#[test]
fn the_home_screen_works_by_keyboard() {
    let mut player = Player::of("expert");
    player.press(Key::Space);
    player.press(Key::ArrowDown);
    player.press_with(Modifiers::SHIFT, Key::L);
    player.sees("Continue, Expert, 1 move");
    player.press(Key::Enter);
    player.reads("Moves: 1");
    player.press_with(Modifiers::SHIFT, Key::L);
    [Key::Tab, Key::Tab, Key::Enter].into_iter().for_each(|key| player.press(key));
    assert_eq!(player.session().round().day(), Some(player.session().today()));
}

#[test]
fn the_daily_is_won_shared_and_shown_as_done_and_the_calendar_opens_past_days() {
    let mut player = new_on_a_phone();
    player.click("Today's Puzzle");
    player.wait(1.0);
    let day = player.session().round().day().unwrap();
    player.win_by_clicks();
    player.wait(3.0);
    player.click("Share");
    assert!(player.clipboard.contains("★★★") && player.clipboard.ends_with(&day.id()));
    player.wait(5.0);
    player.press(Key::Enter);
    // Midnight may have come meanwhile, and then the calendar is open already.
    if player.session().is_home() {
        player.click("Done, with 3 of 3 stars, Streak: 1 day");
    }
    player.reads("Solved: 1");
    player.wait(1.0);
    let earlier = day.plus(-(day.of_month() as i32));
    let turn = player.presenter().calendar(earlier).month;
    player.click(&turn);
    player.wait(1.0);
    player.click(&player.presenter().calendar(earlier).days[0].name);
    assert_eq!(player.session().round().day(), Some(earlier.plus(1 - earlier.of_month() as i32)));
}

#[test]
fn more_games_shows_pictures_and_sizes_without_scrolling() {
    let mut player = new_on_a_phone();
    player.click("More Games");
    player.wait(1.0);
    let screen = player.window.ctx.content_rect();
    for control in ["Picture", "Play This Size"] {
        assert!(screen.contains_rect(player.rect(control)), "{control}");
    }
}

#[test]
fn keys_in_an_open_menu_are_the_menus_alone() {
    let mut player = Player::of("expert");
    player.press(Key::Space);
    player.click("Game");
    player.press(Key::ArrowDown);
    player.press(Key::Escape);
    player.reads("Moves: 0");
    player.press_with(Modifiers::SHIFT, Key::L);
    player.wait(1.0);
    player.click("Game");
    assert!(player.session().is_home());
    assert!(egui::Popup::is_any_open(&player.window.ctx));
    player.press(Key::Escape);
    assert!(player.session().is_home() && !egui::Popup::is_any_open(&player.window.ctx));
    player.press(Key::Escape);
    assert!(!player.session().is_home());
}

#[test]
fn on_a_phone_held_sideways_the_calendar_opens_with_today_in_reach() {
    let mut player = new_on_a_phone();
    let today = player.session().today();
    player.window.set_size(vec2(740.0, 360.0));
    player.wait(1.0);
    player.click("Daily Calendar");
    player.wait(1.0);
    let name = &player.presenter().calendar(today).days[today.of_month() as usize - 1].name;
    player.tap(player.place_of(&format!("{name}, ")));
    player.wait(1.0);
    assert_eq!(player.session().round().day(), Some(today));
}
