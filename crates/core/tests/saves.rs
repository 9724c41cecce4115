//! Saved games: what is written opens again, and what is wrong is named.

use std::time::Duration;

use wiggleroom_core::notation::{self, Letters};
use wiggleroom_core::save::{Save, SaveError};
use wiggleroom_core::text::{Fault, ReadError};
use wiggleroom_core::{
    Block, BlockId, Board, Cell, Direction, Floor, Game, Grid, Size, Step, text,
};

const SAMPLE: &str = include_str!("samples/version-1.xml");

fn error_after(old: &str, new: &str) -> String {
    assert!(SAMPLE.contains(old));
    Save::from_xml(&SAMPLE.replacen(old, new, 1)).unwrap_err().to_string()
}

#[test]
fn a_version_1_save_opens_with_its_history() {
    let mut save = Save::from_xml(SAMPLE).unwrap();
    assert_eq!(text::position(save.game.board()), "BAAC/BAAC/DEE./DGHF/I.JF");
    assert_eq!(
        notation::write(save.game.start(), save.game.played(), Letters::Tile),
        "J:LL J:R F:D"
    );
    assert_eq!(save.game.times(), [0, 900, 2100, 4000].map(Duration::from_millis));
    assert_eq!((save.time.as_millis(), save.seed, save.assisted), (5250, Some(7), true));
    assert_eq!(
        (save.title.as_deref(), save.level.as_deref()),
        (Some("Tom & Jerry"), Some("expert"))
    );
    assert_eq!(save.picture, Some(vec![1, 2, 3]));
    assert_eq!(save.to_xml(), SAMPLE.replace("\r\n", "\n"));

    save.game.redo().unwrap();
    assert_eq!(text::position(save.game.board()), "BAAC/BAAC/D.EE/DGHF/I.JF");
}

#[test]
fn two_pushes_the_same_way_stay_two_moves() {
    let mut game = Game::new("1 2 3/4 5 6/0 7 8".parse().unwrap());
    for tile in ["7", "8"] {
        let step = Step::new(game.board().find(tile).unwrap(), Direction::Left);
        game.play(step.into(), Duration::ZERO).unwrap();
    }
    let save = Save::new(game);
    assert_eq!(Save::from_xml(&save.to_xml()), Ok(save));
}

#[test]
fn blocks_keep_their_order_even_if_it_is_not_that_of_their_labels() {
    let blocks = vec![Block::new("Z", [Cell::new(0, 0)]), Block::new("A", [Cell::new(1, 0)])];
    let floor = Grid::filled(Size::new(2, 2), Floor::Open);
    let mut game = Game::new(Board::new(floor, blocks, [(BlockId(0), Cell::new(1, 1))]).unwrap());
    game.play(Step::new(BlockId(0), Direction::Down).into(), Duration::ZERO).unwrap();
    let save = Save::new(game);
    assert_eq!(Save::from_xml(&save.to_xml()), Ok(save));
}

#[test]
fn a_title_stays_text() {
    let mut save = Save::from_xml(SAMPLE).unwrap();
    save.title = Some(" <b>&amp; \"it's\" \\u{41}\t\r\n\u{1b}[2J\0\u{ffff}橫 ".into());
    let xml = save.to_xml();
    assert!(!xml.contains("<b>") && !xml.contains(['\u{1b}', '\0', '\u{ffff}']));
    assert_eq!(Save::from_xml(&xml), Ok(save));
}

/// The title of the sample, with these bytes in it and this encoding declared.
fn title_in(encoding: &str, title: &[u8]) -> Result<String, ReadError> {
    let xml = SAMPLE.replace("UTF-8", encoding);
    let (before, after) = xml.split_once("Tom &amp; Jerry").unwrap();
    let text = text::decode(&[before.as_bytes(), title, after.as_bytes()].concat())?;
    Ok(Save::from_xml(&text).unwrap().title.unwrap())
}

#[test]
fn a_save_is_read_in_the_encoding_that_it_declares() {
    for name in ["ISO-8859-1", "iso_8859-1", "latin1", "windows-1252", "Cp1252"] {
        assert_eq!(title_in(name, b"L\x92\xc2ne \xa4\x80").unwrap(), "L’Âne ¤€", "{name}");
    }
    assert_eq!(title_in("ISO-8859-15", b"\xc2ne \xa4 c\xbdur").unwrap(), "Âne € cœur");
}

#[test]
fn a_stale_declaration_does_not_garble_a_converted_save() {
    for name in ["ISO-8859-1", "GBK", "UTF-16"] {
        assert_eq!(title_in(name, "Âne 华容道".as_bytes()).unwrap(), "Âne 华容道", "{name}");
        let xml = SAMPLE.replace("UTF-8", name).replace("Tom", "Âne");
        let utf_16: Vec<u8> = xml.encode_utf16().flat_map(u16::to_be_bytes).collect();
        assert_eq!(text::decode(&utf_16), Ok(xml));
    }
}

#[test]
fn a_save_that_cannot_be_decoded_is_refused_and_not_garbled() {
    let unknown = title_in("GBK", b"\xbb\xaa\xc8\xdd").unwrap_err();
    assert_eq!(unknown.to_string(), "the encoding GBK cannot be read: save the file as UTF-8");
    let undeclared = title_in("UTF-8", b"\xc2ne").unwrap_err();
    assert_eq!((undeclared.line(), undeclared.fault()), (Some(3), &Fault::Undecodable));
}

#[test]
fn base64_may_be_wrapped() {
    for wrapped in ["AQ\nID", "\r\n\tA Q\r\n\tID\r\n", "AQ&#13;&#10;ID"] {
        let save = Save::from_xml(&SAMPLE.replace("AQID", wrapped)).unwrap();
        assert_eq!(save.picture, Some(vec![1, 2, 3]));
    }
}

#[test]
fn a_save_cut_short_anywhere_says_so() {
    for length in SAMPLE.find("<puzzle").unwrap()..SAMPLE.trim_end().len() {
        let error = Save::from_xml(&SAMPLE[..length]).unwrap_err().to_string();
        assert!(error.ends_with("it is cut short"), "at {length}: {error}");
    }
}

#[test]
fn a_contradiction_is_named_with_its_line() {
    for (old, new, line, cause) in [
        (r#"steps="4""#, r#"steps="5""#, 6, "it says 5 steps, but its moves make 4"),
        (
            r#""F" column="3""#,
            r#""F" column="2""#,
            12,
            "the moves leave block F at column 3, row 3",
        ),
        ("F:D", "A:D", 21, "move 3 (A:D) is illegal: block A has no room to go down"),
        ("F:D", "F:D E:R", 21, "these steps are more than one move"),
        (r#"label="C""#, r#"label="Q""#, 9, "the puzzle has no block Q"),
        (r#"label="C""#, r#"label="B""#, 6, "two blocks are called B"),
    ] {
        assert_eq!(
            error_after(old, new),
            format!("line {line}: the saved game contradicts itself: {cause}")
        );
    }
}

#[test]
fn damage_is_named_with_its_line() {
    for (old, new, line, cause) in [
        (r#"ms="900""#, r#"ms="-1""#, 20, r#"ms cannot be "-1""#),
        (r#" ms="900""#, "", 20, "<move> has no ms"),
        (r#"ms="900""#, r#"ms="900" ms="1""#, 20, "<move> gives ms twice"),
        ("J:R", "", 20, "a move has no steps"),
        ("AQID", "A!", 26, "the picture is not base64"),
        ("<undone>", "<played/><undone>", 23, "<played> appears twice"),
        ("<undone>", &"<undone>".repeat(100_000), 23, "<undone> does not belong here"),
    ] {
        assert_eq!(
            error_after(old, new),
            format!("line {line}: the saved game is damaged: {cause}")
        );
    }
}

#[test]
fn entities_are_refused() {
    let doctype = r#"<!DOCTYPE wiggleroom [<!ENTITY name SYSTEM "name.txt">]><wiggleroom"#;
    assert!(error_after("<wiggleroom", doctype).contains("DOCTYPE"));
    assert!(error_after("&amp;", "&name;").contains("entity"));
}

#[test]
fn a_newer_save_is_told_from_a_damaged_one() {
    let newer = r#"<wiggleroom version="2"><something-new/></wiggleroom>"#;
    assert_eq!(Save::from_xml(newer), Err(SaveError::Newer(2)));
}

#[test]
fn other_files_are_not_saves() {
    for other in ["", "1 2/0 3", "<svg/>"] {
        assert_eq!(Save::from_xml(other), Err(SaveError::NotASave));
    }
}
