//! Where games come from: the daily puzzle, puzzles made to measure, the next level, and links.

use wiggleroom_core::{Dice, Size};
use wiggleroom_play::messages::Worded;
use wiggleroom_play::presenter::Arrival;
use wiggleroom_play::{Action, Busy, Command, Family, Start, link};

use crate::player::{Player, deal, level, puzzle};

#[test]
fn a_puzzle_made_to_measure_has_the_par_that_was_asked_for() {
    for (family, par) in [(Family::Klotski, 33), (Family::Tiles(Size::new(3, 3)), 31)] {
        let mut player = Player::new(Start::Resume);
        player.does(Command::Generate(family, par));
        assert_eq!(player.round().title(), "Made to measure");
        assert_eq!(player.solution().len() as u32, par);
    }
}

#[test]
fn a_par_that_does_not_exist_is_said_to_be_so() {
    let mut player = Player::new(level("expert"));
    player.does(Command::Generate(Family::Tiles(Size::new(3, 3)), 32));
    assert!(player.notices()[0].starts_with("Cannot make that puzzle"));
    assert_eq!((player.round().title().as_str(), player.busy()), ("Expert", None));
}

#[test]
fn a_puzzle_that_is_no_longer_wanted_does_not_replace_the_game() {
    let mut player = Player::kept_waiting(level("expert"));
    player.let_reply(1);
    player.does(Command::Generate(Family::Klotski, 10));
    assert_eq!(player.busy(), Some(Busy::Puzzle));
    player.does(Command::StopGenerating);
    player.let_reply(2);
    assert_eq!(player.round().title(), "Expert");
}

#[test]
fn after_a_level_comes_the_next() {
    let mut player = Player::new(level("beginner"));
    player.does(Command::New);
    assert_eq!(player.round().title(), "Intermediate");
}

#[test]
fn a_link_carries_a_puzzle_with_or_without_its_moves() {
    let starts = [
        level("expert"),
        deal(4, 3, 1),
        puzzle("AB.#/CD=./.E.#\n\n...#/...A/...#"),
        puzzle("1 2 3/4 0 5/6 7 8\n\n0 1 2/3 4 5/6 7 8"),
    ];
    for start in starts {
        let mut player = Player::kept_waiting(start);
        player.wander(9, &mut Dice::new(1));
        let [bare, full] = [&[], player.shown().played()]
            .map(|moves| link::read(&link::write(player.shown().start(), moves)));
        let (bare, full) = (bare.unwrap(), full.unwrap());
        assert_eq!((bare.game.board(), bare.assisted), (player.shown().start(), false));
        assert_eq!((full.game.board(), full.assisted), (player.board(), true));
    }
}

#[test]
fn a_link_may_give_a_level_another_goal() {
    assert_eq!(link::read("puzzle=expert").unwrap().level.as_deref(), Some("expert"));
    let save = link::read("puzzle=expert&goal=..../.AA./.AA./..../....").unwrap();
    assert_eq!(wiggleroom_core::text::goal(save.game.start()), "..../.AA./.AA./..../....");
    assert_eq!(save.level, None);
}

#[test]
fn a_broken_link_names_its_fault() {
    for (text, fault) in [("moves=L", "names no puzzle"), ("puzzle=1+2/2+0", "appears twice")] {
        assert!(link::read(text).unwrap_err().worded().contains(fault));
    }
    assert!(link::read("puzzle=expert&moves=A:D").is_err());
}

#[test]
fn a_link_ends_in_no_punctuation_and_older_ones_still_open() {
    let mut player = Player::new(puzzle("AB./C..\n\n.../.A."));
    let link = player.sends(Action::CopyLink { with_moves: false });
    assert_eq!(link, "https://example.org/#puzzle=AB./C..&goal=.../.A%2E");
    for link in ["goal=.../.A%2E", "goal=.../.A.", "goal=.../.A"] {
        let save = link::read(&format!("puzzle=AB./C..&{link}")).unwrap();
        assert_eq!(save.game.start(), player.board(), "{link}");
    }
}

#[test]
fn a_pasted_link_or_level_id_opens() {
    for text in ["Try this: <https://example.org/#puzzle=expert>", "puzzle=expert\n", " Expert "] {
        let mut player = Player::new(level("beginner"));
        player.presenter.receive(Arrival::Pasted(text.into()));
        assert_eq!(player.round().title(), "Expert", "{text}");
    }
}

#[test]
fn a_note_on_a_reading_is_shown_however_the_text_came() {
    let two_gaps = wiggleroom_play::Found::read(b"1 0 3/4 2 0").unwrap();
    assert!(Player::new(two_gaps.into()).was_told("Note: there are 2 gaps"));
    for (arrival, note) in [
        (Arrival::Link("puzzle=1+0+3/4+2+0".into()), "2 gaps"),
        (Arrival::Pasted("2\n1 2 3 4 5 6 7 x 8\n1 2 3 4 5 6 x 7 8".into()), "2 puzzles here"),
        (Arrival::from_file("a.txt".as_ref(), "7\nA.\n..\n\n..\n.A".into()), "line 1 (\"7\")"),
    ] {
        let mut player = Player::new(level("beginner"));
        player.presenter.receive(arrival);
        let told = player.presenter.notice().unwrap().text();
        assert!(told.starts_with("Note: ") && told.contains(note), "{told}");
    }
}

#[test]
fn a_refusal_names_no_flag_and_does_not_outstay_a_good_file() {
    let mut player = Player::new(level("beginner"));
    let mut open = |text: &str| {
        player.presenter.receive(Arrival::from_file("a.txt".as_ref(), text.into()));
        player.presenter.notice().map(|notice| notice.text().to_owned())
    };
    let refusal = open("AB./C..").unwrap();
    assert!(refusal.starts_with("Cannot open a.txt") && !refusal.contains("--"), "{refusal}");
    assert_eq!(open("1 2/0 3"), None);
    assert!(open("57 1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15").unwrap().contains("Korf"));
}
