//! The libraries' errors as a player reads them.

use wiggleroom_core::notation::{self, Letters};
use wiggleroom_core::text::{self, Doubt, ReadOptions};
use wiggleroom_core::tiles::Goal;
use wiggleroom_core::{Board, BoardError, Cell, Metric, MoveError, Size};
use wiggleroom_play::messages::Worded;
use wiggleroom_solver::{GenerateError, Limit};

const SAVE: &str = include_str!("../../core/tests/samples/version-1.xml");

fn refusal(text: &str) -> String {
    text.parse::<Board>().unwrap_err().worded()
}

#[track_caller]
fn assert_fit_for_players(clause: &str) {
    let is_for_a_shell = clause.contains("--") || clause.contains('`');
    let is_a_sentence = clause.starts_with(char::is_uppercase) || clause.ends_with('.');
    assert!(!is_for_a_shell && !is_a_sentence && !clause.contains(char::is_control), "{clause}");
}

#[test]
fn no_message_of_an_error_names_a_flag_or_a_command() {
    let catalogue = include_str!("../messages/en.ftl");
    let section = catalogue.split("\n## ").find(|section| section.starts_with("Why a text"));
    let lines = section.unwrap().lines().skip(1).filter(|line| !line.starts_with('#'));
    let clauses: Vec<&str> =
        lines.map(|line| line.split_once(" = ").map_or(line, |it| it.1)).collect();
    assert!(clauses.len() > 100);
    clauses.into_iter().for_each(assert_fit_for_players);
}

#[test]
fn a_remedy_asks_only_for_another_text() {
    for (text, remedy) in [
        ("AA./B..", "needs a goal; after an empty line, draw the board again"),
        ("1 2 0 3 4 5", "6 tiles could be 2×3 or 3×2; write the tiles in rows"),
        ("2 3\n1 2 0 3 4 5", "could mean 2×3 or 3×2; write the tiles in rows"),
        ("1 2/3 0\n1 2/0 3", "on each line; take one of them"),
        ("ace", "common code, draw its board in letters"),
    ] {
        assert!(refusal(text).contains(remedy), "{}", refusal(text));
    }
}

#[test]
fn the_advice_on_korfs_lists_works() {
    assert!(Doubt::KorfsGoal.worded().ends_with("write gap-first after an empty line"));
    let reading = text::understand("7 1 2 3 4 0 6 7 5 8\n\ngap-first", &ReadOptions::default());
    let reading = reading.unwrap();
    assert_eq!((Goal::of(&reading.board), reading.notes), (Goal::GapFirst, vec![]));
}

#[test]
fn an_error_gives_its_place_and_its_facts() {
    let board: Board = "1 2/3 0".parse().unwrap();
    let no_such_par = GenerateError::NoSuchPar { maximum: 31, metric: Metric::Step };
    for (worded, expected) in [
        (refusal("1 2\n2 0"), "line 2: tile 2 appears twice, and 3 is missing"),
        (refusal("1 2\n3 3"), "line 2: tile 3 appears twice, and the gap (0) is missing"),
        (refusal("1 2\n3 0\n4"), "line 3: row 3 has 1 cell, but the others have 2"),
        (refusal("A.\n..\n\n..\n.B"), "line 5: in the goal, block B is not on the board"),
        (refusal("A#/..//.A/.."), "in the goal, block A has no room at row 1, column 2"),
        (
            refusal(&SAVE.replace(r#"ms="900""#, r#"ms="soon""#)),
            r#"line 20: the saved game is damaged: ms cannot be "soon""#,
        ),
        (
            notation::read(&board, "DD", Letters::Tile).unwrap_err().worded(),
            "move 2 (D) is illegal: no tile can slide down into the gap",
        ),
        (no_such_par.worded(), "the hardest puzzle of this kind takes 31 steps"),
    ] {
        assert_eq!(worded, expected);
    }
}

/// A message that lacks one of its values fails an assertion in the catalogue.
#[test]
fn whatever_is_wrong_with_a_text_is_worded_for_players() {
    let texts =
        ["3\n1 2 3\n4 0 6\n7 5 8\n\n123804765", "AA=\nB.S\nS.#\n\n.AA\nB..\n...", "1A9BF0C", SAVE];
    let mut clauses = std::collections::BTreeSet::new();
    for text in texts {
        for at in 0..text.len() {
            for piece in ["", "\n", "0", "9", "A", "S", "#", "&", "\u{1b}", "<", " "] {
                let spoilt = [&text[..at], piece, &text[at + 1..]].concat();
                clauses.extend(spoilt.parse::<Board>().err().map(|error| error.worded()));
            }
        }
    }
    assert!(clauses.len() > 100);
    clauses.extend([
        Doubt::CommonCode.worded(),
        MoveError::Won.worded(),
        BoardError::NoRoom("\u{1b}".into(), Cell::new(0, 0)).worded(),
        GenerateError::OutOfReach(Limit::Time).worded(),
        GenerateError::TooRare { from: 79 }.worded(),
        GenerateError::Size(Size::new(5, 5)).worded(),
    ]);
    clauses.iter().for_each(|clause| assert_fit_for_players(clause));
}
