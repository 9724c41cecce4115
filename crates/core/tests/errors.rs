//! Errors as a program sees them: the facts, and the remedy.

use wiggleroom_core::notation::{self, Letters, NotationError, Obstacle, Slip};
use wiggleroom_core::save::{Contradiction, Damage, Save, SaveError};
use wiggleroom_core::text::{self, Doubt, Fault, Format, Note, ReadOptions, Remedy};
use wiggleroom_core::{Board, Direction, Size};

const SAMPLE: &str = include_str!("samples/version-1.xml");

#[test]
fn a_refusal_holds_its_facts_and_its_remedy_and_names_no_flag() {
    let not_a_tile = Box::new(Fault::NotATile { text: "c".into(), cells: 3 });
    for (text, fault, remedy) in [
        ("1 2 3/4 0/6 7 8", Fault::UnevenRows { width: 3, row: 2, found: 2 }, None),
        ("AA./B..", Fault::NoGoal(Size::new(3, 2)), Some(Remedy::GiveGoal)),
        ("ace", Fault::TilesOrCode(not_a_tile), Some(Remedy::GiveFormat(Format::Code))),
        ("1 2/3 0\n1 2/0 3", Fault::SeveralPuzzles, Some(Remedy::TakeOne)),
        (r#"<wiggleroom version="2"/>"#, Fault::Save(SaveError::Newer(2)), None),
    ] {
        let error = text.parse::<Board>().unwrap_err();
        assert_eq!((error.fault(), error.remedy(), error.is_in_goal()), (&fault, remedy, false));
        assert!(!error.to_string().contains("--"), "{error}");
    }
    let error = "1 2 0 3 4 5".parse::<Board>().unwrap_err();
    let Fault::SeveralSizes { sizes, indexed: None, .. } = error.fault() else { panic!("{error}") };
    assert_eq!(sizes, &[Size::new(2, 3), Size::new(3, 2)]);
    assert_eq!(error.remedy(), Some(Remedy::GiveSize));
}

#[test]
fn a_fault_in_the_goal_has_a_line_only_where_the_goal_is_in_the_text() {
    let mut options = ReadOptions::default();
    let drawn = text::read("A.\n..\n\n..\n.B", &options).unwrap_err();
    options.goal = Some("../.B".into());
    let given = text::read("A.\n..", &options).unwrap_err();
    for (error, line) in [(drawn, Some(5)), (given, None)] {
        assert_eq!(error.fault(), &Fault::BlockUnknown("B".into()));
        assert_eq!((error.line(), error.is_in_goal()), (line, true));
        assert_eq!(error.cause(), "in the goal, block B is not on the board");
    }
}

#[test]
fn a_note_comes_with_its_doubt() {
    let notes = |text| text::understand(text, &ReadOptions::default()).unwrap().notes;
    assert_eq!(notes("7 1 2 3 4 0 6 7 5 8"), [Note::Doubt(Doubt::KorfsGoal)]);
    assert_eq!(notes("1 2 3 4 0 6 7 5 8"), []);
}

#[test]
fn moves_that_are_refused_say_what_stops_them() {
    let board: Board = "1 2/3 0".parse().unwrap();
    let error = |moves, letters| notation::read(&board, moves, letters).unwrap_err();
    assert!(matches!(
        error("DQ", Letters::Tile),
        NotationError::Malformed { character: 2, slip: Slip::NotADirection('Q'), .. }
    ));
    assert!(matches!(
        error("D", Letters::Gap),
        NotationError::Illegal { obstacle: Obstacle::GapAtEdge(Direction::Down), .. }
    ));
}

#[test]
fn a_save_that_is_refused_says_what_is_wrong_with_it() {
    let error = |old, new| Save::from_xml(&SAMPLE.replace(old, new)).unwrap_err();
    assert!(matches!(
        error(r#" ms="900""#, ""),
        SaveError::Damaged { damage: Damage::NoAttribute { element: "move", attribute: "ms" }, .. }
    ));
    assert!(matches!(
        error(r#"steps="4""#, r#"steps="5""#),
        SaveError::Contradictory {
            contradiction: Contradiction::Steps { listed: 5, counted: 4 },
            ..
        }
    ));
}
