//! Reading without guessing: what the writer wrote, and the ids of levels.

use wiggleroom_core::save::Save;
use wiggleroom_core::text::{self, ReadOptions};
use wiggleroom_core::{Game, Kind, Level};

#[test]
fn every_level_is_read_back_exactly() {
    for Level { board, id, .. } in Level::all() {
        let read = text::read_exact(&text::position(board), &text::goal(board));
        assert_eq!(read.as_ref(), Ok(board), "{id}");
    }
}

#[test]
fn the_written_form_tells_tiles_from_numbered_blocks() {
    assert_eq!(text::read_exact("1 2/0 3", "1 2/3 0").unwrap().kind(), Kind::Tiles);
    assert_eq!(text::read_exact("12/.3", "12/3.").unwrap().kind(), Kind::Blocks);
}

#[test]
fn the_exact_reader_refuses_what_it_would_have_to_guess() {
    for (position, goal) in [
        ("1 2 0 3", "1 2 3 0"),
        ("1 2/4 3", "1 2/3 4"),
        ("1 2/x 3", "1 2/3 0"),
        ("2/1 2/0 3", "1 2/3 0"),
        ("1 2/0 3", "standard"),
        ("1 2/0 3", ""),
        ("A.A", "..."),
        ("A./..", ".a/.."),
        ("", ""),
    ] {
        assert!(text::read_exact(position, goal).is_err(), "{position} to {goal}");
    }
}

#[test]
fn a_level_is_found_by_its_id_until_another_goal_makes_it_another_puzzle() {
    let mut options = ReadOptions::default();
    for level in Level::all() {
        let reading = text::level_or_text(&format!(" {}\n", level.id.to_uppercase()), &options);
        let save = reading.unwrap().into_save();
        assert_eq!((save.game.start(), save.level.as_deref()), (&level.board, Some(level.id)));
    }
    let expert = Level::find("expert").unwrap();
    options.goal = Some(text::goal(&expert.board));
    assert_eq!(text::level_or_text("expert", &options).unwrap().level, Some(expert));
    options.goal = Some(text::position(&expert.board));
    let other = text::level_or_text("expert", &options).unwrap();
    assert!(other.level.is_none() && other.board.is_solved());
}

#[test]
fn a_saved_game_stays_whole_on_its_way_through_a_reading() {
    let mut save = Save::new(Game::new("1 2/0 3".parse().unwrap()));
    save.seed = Some(7);
    let reading = text::level_or_text(&save.to_xml(), &ReadOptions::default()).unwrap();
    assert_eq!(reading.into_save(), save);
}
