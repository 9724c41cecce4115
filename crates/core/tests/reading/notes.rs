//! What a reading left out, merged or chose is told.

use wiggleroom_core::text::{self, Format, Note, ReadOptions, Reading};
use wiggleroom_core::{Cell, Size};

use super::forms::essence;
use super::{all_refused, board, options};

const CARS: &str =
    "..B.CC/..B..D/AAB..D/.....D/.EE.../......//....../....../....AA/....../....../......";

fn reading(text: &str) -> Reading {
    text::understand(text, &ReadOptions::default())
        .unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[test]
fn what_goes_beyond_the_documented_forms_gets_a_note() {
    let also = |taken, other| Note::AlsoFits { taken, other };
    for (text, note) in [
        (CARS, also(Format::Blocks, Format::RushHour)),
        ("2\n1 2\n0 3\n\n0 2\n1 3", also(Format::Tiles, Format::Cases)),
        ("1 1 0\n2 3 4\n\n0 1 1\n2 3 4", also(Format::Blocks, Format::PatternTiles)),
        ("..B.\nAAB.\n....\n.CC.", Note::TakenFor(Format::RushHour)),
        ("2 3\n2 1 0 0\n1 1 0 1\n\n2 1 0 2", Note::TakenFor(Format::BerkeleyOld)),
        ("7\nAA.\nB..\n\n.AA\n...", Note::LeftOut { line: 1, text: "7".into() }),
        (
            "1 2\n0 3\nthe best so far were 3 5 7",
            Note::LeftOut { line: 3, text: "the best so far were…".into() },
        ),
        (
            "{blocks: [{shape: [1, 1], position: [0, 0], heavy: true}]}",
            Note::UnusedKey("heavy".into()),
        ),
        (
            "[{shape: [1, 1], position: [0, 0]}, {shape: [1, 1], position: [0, 1], directions: []}]",
            Note::FixedBlock(Cell::new(1, 0)),
        ),
        ("SS.S\nAA..\n\n..AA\n....", Note::Merged("S".into())),
        ("BAAC\nBAAC\nDEEF\nDSSF\nS..S", Note::Split("S".into())),
        ("1144\n1144\n3333\n3333\n2200", Note::UsualCode("1".into())),
        ("0011\n0011\n2345\n2345\n6..7", Note::TwoEmptyMarks),
        ("A A B\nC C e\n\n. A A\n. . .", Note::NoEmptyCell),
        ("1 1 2\n2 3 0\n\n0 1 1\n2 3 2", Note::Split("1".into())),
        (
            "3 2\nstarting positions for each tile:\n1 0 2 3 4 5\ngoal positions:\n0 1 2 3 4 5",
            Note::WidthFirst(Size::new(3, 2)),
        ),
        ("AA-\nB-C\n\n-AA\nBC-", Note::Split("A".into())),
        ("1 0 3\n4 2 0", Note::GapsLast(2)),
        ("MOON/STA.//SOON/MAT.", also(Format::Blocks, Format::PatternTiles)),
        ("AA.\nB..\n\n...\n.AA\nacros: A", Note::UnusedKey("acros".into())),
        ("父娘娘母\n父娘娘母\n祖兄兄婆\n祖丁丁婆\n丁空空丁", Note::Split("丁".into())),
        ("AA.B../...B../.RRB../....../....../......", Note::CarToFree("R".into(), Cell::new(1, 2))),
        ("..AAB./....B./....../....../....../......", Note::CarToFree("A".into(), Cell::new(2, 0))),
        (
            "ooBoCCooBooDAABooDxooooDoEEooooooooo\nooBoCCooBooDAAB",
            Note::LeftOut { line: 2, text: "ooBoCCooBooDAAB".into() },
        ),
        (
            "ooBoCCooBooDAABooDxooooDoEEooooooooo\n1 2 3",
            Note::LeftOut { line: 2, text: "1 2 3".into() },
        ),
    ] {
        assert_eq!(reading(&format!("{text}\n ")).notes.first(), Some(&note), "{text}");
    }
}

#[test]
fn shape_codes_that_fit_two_ways_take_the_usual_one_or_are_refused() {
    let ten_soldiers = "BAAC/BAAC/DEFG/HIJK/L..M";
    for (text, meant) in [
        ("3443/3443/1111/1111/1001", ten_soldiers),
        ("2112/2112/4444/4444/4004", ten_soldiers),
        ("3443/3443/2222/2222/0220", "BAAC/BAAC/DDEE/FFGG/.HH."),
    ] {
        let read = reading(text);
        assert_eq!(essence(&read.board), essence(&board(meant)), "{text}");
        assert!(matches!(read.notes[..], [Note::UsualCode(_)]), "{text}");
    }
    all_refused(&[("VBBV/VBBV/SSSS/SSSS/S..S", "could stand for more than one shape")]);
}

#[test]
fn a_title_is_no_rule() {
    assert_eq!(reading("Down: 2 moves\n1 2\n0 3").board, board("1 2/0 3"));
}

#[test]
fn a_named_format_gives_the_other_reading_and_no_note() {
    let cars = text::understand(CARS, &options(None, Some(Format::RushHour), None)).unwrap();
    assert!(cars.board.is_rush_hour() && cars.notes.is_empty());
    assert_eq!(reading(CARS).others, [(Format::RushHour, cars.board.clone())]);
    assert_eq!(reading(&format!("{CARS}\nformat: rush-hour")), cars);
    assert_eq!(reading(&format!("{CARS}\nrules: blocks")), board(CARS).into());
}

#[test]
fn a_reading_keeps_the_others_that_might_overturn_it() {
    let bars = reading("AAA/BBB/C..//BBB/AAA/C..");
    let tiles = board("A A A/B B B/C 0 0//B B B/A A A/C 0 0/rules: tiles");
    assert_eq!((bars.notes, bars.others), (vec![], vec![(Format::PatternTiles, tiles)]));
}

#[test]
fn several_gaps_go_last_or_first() {
    let goal = |name| text::goal(&text::read("1 0 3/4 2 0", &options(name, None, None)).unwrap());
    assert_eq!([goal(None), goal(Some("gap-first"))], ["1 2 3/4 0 0", "0 0 1/2 3 4"]);
}
