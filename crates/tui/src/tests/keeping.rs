//! Nothing that a player made is lost: recent games, removals, backups and a suspension.

use wiggleroom_core::Size;
use wiggleroom_play::Moment;

use super::*;

const EIGHT: &str = "1 2 3/4 5 6/0 7 8";

fn record(number: usize, marks: &str) -> (String, String) {
    let text = format!(
        r#"{{"version":1,"category":"3x3","title":"Eight","finished":{finished},
        "milliseconds":{time},"steps":2,"moves":2,{marks},"puzzle":"{EIGHT}",
        "goal":"1 2 3/4 5 6/7 8 0","solution":"L L","pace":[0,{time}]}}"#,
        finished = 1_769_851_800_000 + number,
        time = 1000 + number,
    );
    (format!("records/{number}.json"), text)
}

fn home_with_records(count: usize) -> Memory {
    let home = Memory::default();
    let records: Vec<_> = (0..count).map(|number| record(number, r#""assisted":false"#)).collect();
    home.write_all(&records).unwrap();
    home
}

/// A player who has made a move in Expert, and then one in Eight.
fn with_two_games() -> Player {
    let mut player = Player::new(level("expert"));
    player.type_in(" s");
    player.send(Event::Paste(EIGHT.into()));
    player.type_in("a");
    player
}

#[test]
fn a_recent_game_shows_its_board_and_is_taken_up_where_it_was() {
    let mut player = with_two_games();
    player.type_in("ld");
    player.sees("Games in progress");
    player.sees(" 7 ");
    assert_eq!(player.find("o_o"), None);
    player.key(KeyCode::Down);
    player.sees("Expert 1 move · 0:00");
    player.sees("o_o");
    player.key(KeyCode::Enter);
    assert_eq!(player.position(), "BAAC/BAAC/DEEF/D.HF/IG.J");
}

#[test]
fn a_board_too_large_for_its_preview_is_shown_in_miniature() {
    let mut player = Player::new(Start::tiles(Size::new(20, 20)));
    player.type_in("wasdld");
    player.sees(&format!(" {} ", "▀".repeat(20)));
}

#[test]
fn a_removed_game_is_put_back_by_undo() {
    let mut player = with_two_games();
    player.type_in("ld");
    player.key(KeyCode::Delete);
    assert_eq!(player.find("Remove"), None, "the game in hand stays");
    player.key(KeyCode::Down);
    player.sees("Delete Remove");
    player.key(KeyCode::Delete);
    player.sees("Removed ^Z Undo");
    assert_eq!(player.find("Expert"), None);
    player.control('z');
    player.sees("Expert 1 move");
}

#[test]
fn a_removed_level_is_put_back_by_a_click_on_undo() {
    let mut player = Player::at_home(level("expert"), &home_with_level("Salt"));
    player.type_in("la");
    player.click_on("Remove");
    assert_eq!(player.find("Salt"), None);
    player.click_on("Undo");
    player.sees("Salt not solved yet");
}

#[test]
fn a_removed_result_leaves_the_bests_until_it_is_put_back() {
    let mut player = Player::at_home(level("expert"), &home_with_records(2));
    player.type_in("td");
    player.sees("Best 1.000");
    player.key(KeyCode::End);
    player.key(KeyCode::Delete);
    player.sees("Best 1.001");
    player.key(KeyCode::Backspace);
    player.sees("No game has been won yet.");
    player.type_in("uu");
    player.sees("Best 1.000");
}

#[test]
fn a_double_click_on_remove_removes_one() {
    let mut player = Player::at_home(level("expert"), &home_with_records(3));
    player.type_in("t");
    let remove = player.find("Remove").unwrap();
    player.click(remove);
    player.wait(120);
    player.click(remove);
    assert_eq!(player.app.session().results().scores(None).len(), 2);
}

#[test]
fn undo_goes_back_from_restart_and_from_new() {
    for letter in ['r', 'n'] {
        let mut player = with_two_games();
        player.control(letter);
        player.sees("Steps 0 ");
        player.click_on("Undo");
        assert_eq!(player.position(), "1 2 3/4 5 6/7 0 8");
    }
}

#[test]
fn results_show_their_marks_and_the_local_time() {
    let home = Memory::default();
    let marks = [r#""assisted":true"#, r#""assisted":false,"repeat":true"#];
    home.write_all(&[record(0, marks[0]), record(1, marks[1])]).unwrap();
    let mut player = Player::at_home(level("expert"), &home);
    player.type_in("t");
    player.sees(&format!("Eight helped 2 2 1.000 {}", Moment(1_769_851_800_000).local()));
    player.sees("Eight repeat 2 2 1.001");
}

#[test]
fn a_long_list_of_results_is_paged_from_end_to_end() {
    let mut player = Player::at_home(level("expert"), &home_with_records(3000));
    player.type_in("t");
    player.sees("Eight 2 2 3.999");
    player.key(KeyCode::PageDown);
    assert_eq!(player.find("3.999"), None);
    player.key(KeyCode::End);
    player.sees("Eight 2 2 1.000");
    player.key(KeyCode::Home);
    player.sees("Eight 2 2 3.999");
}

#[test]
fn results_are_exported_from_their_sheet() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("all.csv");
    let mut player = Player::at_home(level("expert"), &home_with_records(2));
    player.type_in(&format!("te{}\n", path.display()));
    assert_eq!(std::fs::read_to_string(path).unwrap().matches("Eight").count(), 2);
}

#[test]
fn a_backup_carries_games_to_another_home_and_a_second_restore_adds_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = format!("{}\n", folder.path().join("backup.json").display());
    let mut player = with_two_games();
    player.click_on("Game");
    player.click_on("Back Up Everything…");
    player.sees("wiggleroom-backup-");
    player.type_in(&path);

    let mut other = Player::new(level("beginner"));
    for said in ["Restored 2 games", "All of that backup"] {
        other.click_on("Game");
        other.click_on("Restore a Backup…");
        other.type_in(&path);
        other.sees(said);
    }
    other.send(Event::Paste("expert".into()));
    other.sees("Moves 1 ");
}

#[test]
fn a_file_that_is_no_backup_is_not_restored() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, EIGHT).unwrap();
    let mut player = Player::new(level("beginner"));
    player.click_on("Game");
    player.click_on("Restore a Backup…");
    player.type_in(&format!("{}\n", file.path().display()));
    player.sees("Cannot restore");
    player.sees("Beginner");
}

#[test]
fn a_suspended_game_is_saved_and_comes_back_paused() {
    let home = Memory::default();
    let mut player = Player::at_home(puzzle(EIGHT), &home);
    player.type_in("a");
    player.wait(2000);
    player.app.suspend(player.now);
    player.wait(60_000);
    player.sees("Paused");
    player.sees("Time 0:02");
    Player::at_home(Start::Resume, &home).sees("Time 0:02");
}
