//! Menus, sheets, files and pasting.

use super::*;

#[test]
fn the_game_menu_has_its_items_and_starts_each_game() {
    let mut player = Player::new(level("beginner"));
    player.click_on("Game");
    let items = ["New Ctrl+N", "Restart Ctrl+R", "Open… Ctrl+O", "Save Ctrl+S", "Save As… F12"];
    items.into_iter().for_each(|item| player.sees(item));
    player.click_on("The Time Waster");
    assert_eq!(player.board().blocks().len(), 24);
    player.key(KeyCode::F(10));
    player.key(KeyCode::End);
    player.key(KeyCode::Enter);
    assert!(player.app.has_left);
}

#[test]
fn a_click_beside_a_menu_closes_it_and_moves_nothing() {
    let mut player = Player::new(puzzle("1 2 3/4 5 0/7 8 6"));
    player.click_on("Help");
    player.click(player.middle_of(Cell::new(2, 2)));
    assert_eq!((player.find("The Story"), player.board().is_solved()), (None, false));
}

#[test]
fn the_help_tells_the_story_and_the_keys() {
    let mut player = Player::new(level("beginner"));
    player.click_on("Help");
    player.click_on("The Story");
    player.sees("Cao Cao");
    player.sees("let him out.");
    player.type_in("?");
    player.sees("Ctrl+Q, Q");
}

#[test]
fn any_size_is_dealt_and_a_bad_one_is_explained() {
    let mut player = Player::new(level("beginner"));
    player.type_in("l");
    player.click_on("Any Size…");
    player.type_in("21x2\n");
    player.sees("up to 20x20");
    player.control('u');
    player.type_in("7x3\n");
    player.sees("Tiles 7×3");
}

#[test]
fn the_picker_makes_the_daily_puzzle_and_one_to_measure() {
    let mut player = Player::new(level("beginner"));
    for (choice, answer, seen) in [("Daily Puzzle", "", "Daily 20"), ("Eight…", "12\n", "Par 12 ")]
    {
        player.type_in("l");
        player.click_on("Made to Measure");
        player.click_on(choice);
        player.type_in(answer);
        player.sees(seen);
    }
}

#[test]
fn a_win_is_among_the_records_and_can_be_replayed() {
    let mut player = Player::new(puzzle("1 2 3/4 5 6/0 7 8"));
    player.type_in("a");
    player.wait(1250);
    player.type_in("at");
    player.sees("Eight 2 2 1.250 1.60");
    player.type_in("\n");
    player.sees("Replay of Eight");
}

#[test]
fn a_game_is_saved_and_opened_with_its_history() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my game.xml").display().to_string();
    let mut player = Player::new(puzzle("1 2 3/4 5 6/0 7 8"));
    player.control('s');
    player.type_in(&format!("{path}\nw"));
    player.key(KeyCode::Down);
    player.control('s');

    let mut other = Player::new(level("beginner"));
    other.control('o');
    other.type_in(&format!("{path}\n"));
    assert_eq!(other.position(), "1 2 3/0 5 6/4 7 8");
    other.control('z');
    assert_eq!(other.position(), "1 2 3/4 5 6/0 7 8");
}

#[test]
fn save_as_asks_before_it_replaces_a_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut player = Player::new(level("beginner"));
    player.key(KeyCode::F(12));
    player.type_in(&format!("{}\n", file.path().display()));
    player.sees("That file exists.");
    assert_eq!(std::fs::read(file.path()).unwrap(), b"");
    player.type_in("\n");
    assert!(std::fs::read(file.path()).unwrap().starts_with(b"<?xml"));
}

#[test]
fn a_pasted_puzzle_begins_and_a_bad_one_is_explained() {
    let mut player = Player::new(level("beginner"));
    player.send(Event::Paste("1 2 3\r4 5 6\r0 7 8".into()));
    assert_eq!(player.position(), "1 2 3/4 5 6/0 7 8");
    player.send(Event::Paste("1 2/2 0".into()));
    player.sees("appears twice");
    player.key(KeyCode::Esc);
    assert_eq!(player.find("appears twice"), None);
}

#[test]
fn names_stay_text() {
    let mut player = Player::new(puzzle("1 2/0 3"));
    let board = player.board().clone();
    player.app.session.keep_level("=<&\"\u{1b}[2J\u{9b}", &board);
    let shown = r#"=<&"\u{1b}[2J"#;
    player.type_in("l");
    player.click_on("My Levels");
    player.click_on(shown);
    player.sees(shown);
    player.type_in("at");
    player.sees(shown);
    player.control('o');
    player.send(Event::Paste("\u{1b}]0;x\u{7}".into()));
    player.type_in("\n");
    assert!(!player.screen().replace('\n', "").contains(char::is_control));
}
