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
    player.sees("him out.");
    player.key(KeyCode::Esc);
    player.type_in("?");
    player.sees("Choose a block Space, Tab, Shift+arrows");
    player.key(KeyCode::End);
    player.sees("Exit Ctrl+Q, Q, Ctrl+C");
}

#[test]
fn any_size_is_dealt_and_a_bad_one_is_explained() {
    let mut player = Player::new(level("beginner"));
    player.type_in("l");
    player.click_on("Any Size…");
    player.type_in("21x2\n");
    player.sees("20×20, and this one is 21×2.");
    player.control('u');
    player.type_in("7x3\n");
    player.sees("Tiles 7×3");
}

#[test]
fn the_picker_makes_a_puzzle_to_measure() {
    let mut player = Player::new(level("beginner"));
    player.type_in("l");
    player.click_on("Made to Measure");
    player.click_on("Eight…");
    player.type_in("12\n");
    player.sees("Par 12 ");
}

#[test]
fn a_win_is_among_the_records_and_can_be_replayed() {
    let mut player = Player::new(puzzle("1 2 3/4 5 6/0 7 8"));
    player.type_in("a");
    player.wait(1250);
    player.type_in("at");
    player.sees("Eight unranked 1 2 1.250 20");
    player.sees("1 move · 2 steps · 1.60/s");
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
    let home = home_with_level("=<&\"\u{9b}[2J\u{202e}");
    let mut player = Player::at_home(puzzle("1 2/0 3"), &home);
    let shown = r#"=<&"\u{9b}[2J"#;
    player.type_in("l");
    player.click_on("My Levels");
    player.click_on(shown);
    player.sees(shown);
    player.type_in(" dt");
    player.sees(shown);
    player.sees("Delete Remove");
    player.key(KeyCode::Esc);
    player.control('o');
    player.send(Event::Paste("\u{1b}]0;x\u{7}".into()));
    player.type_in("\n");
    assert!(!player.screen().replace('\n', "").contains(char::is_control));
}

#[test]
fn a_link_a_level_and_a_path_can_be_pasted() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my puzzle.txt");
    std::fs::write(&path, "1 2/0 3").unwrap();
    let mut player = Player::new(puzzle("1 2 3/4 5 6/0 7 8"));
    let link = wiggleroom_play::link::write(player.board(), &[]);
    for (text, position) in [
        ("expert\n".into(), "BAAC/BAAC/DEEF/DGHF/I..J"),
        (format!("'{}' ", path.display()), "1 2/0 3"),
        (format!("https://example.org/#{link}"), "1 2 3/4 5 6/0 7 8"),
    ] {
        player.send(Event::Paste(text));
        assert_eq!(player.position(), position);
    }
    player.send(Event::Paste(folder.path().join("gone.xml").display().to_string()));
    player.sees("Cannot open gone.xml");
}

#[test]
fn every_entry_of_the_presenters_menus_is_on_the_screen_with_its_key() {
    use wiggleroom_play::presenter::Entry;
    let mut player = Player::new(level("beginner"));
    for menu in player.app.presenter.menus() {
        player.click_on(&menu.name);
        for entry in menu.groups.concat() {
            if let Entry::Action(action) = entry {
                let item = player.app.presenter.item(&action);
                let line = format!("{}{}", item.name, item.shortcut.unwrap_or(""));
                // A wide character has a blank cell after it.
                let screen = player.screen().replace(' ', "");
                assert!(screen.contains(&line.replace(' ', "")), "{line}\n{}", player.screen());
            }
        }
    }
}

#[test]
fn the_licences_can_be_read_word_for_word() {
    let mut player = Player::new(level("beginner"));
    player.click_on("Help");
    player.click_on("Licences");
    let inside = |player: &Player, y| -> String {
        (2..78).map(|x| player.buffer()[(x, y)].symbol()).collect()
    };
    let mut read = String::new();
    // Enough to cross many breaks and indents. The last page is checked on its own.
    for _ in 0..25 {
        read.extend((2..22).map(|y| inside(&player, y)));
        player.key(KeyCode::PageDown);
    }
    let letters = |text: &str| text.split_whitespace().collect::<String>();
    assert!(read.len() > 30_000 && letters(wiggleroom_play::NOTICES).starts_with(&letters(&read)));
    player.key(KeyCode::End);
    let last_page: String = (2..22).map(|y| inside(&player, y)).collect();
    assert!(letters(wiggleroom_play::NOTICES).ends_with(&letters(&last_page)));
}

#[test]
fn esc_takes_a_refusal_away_before_the_sheet_under_it() {
    let mut player = Player::new(level("beginner"));
    player.type_in("l");
    player.send(Event::Paste("1 2/2 0".into()));
    player.sees("Esc Dismiss");
    player.key(KeyCode::Esc);
    assert_eq!(player.find("appears twice"), None);
    player.sees("Choose a game");
}
