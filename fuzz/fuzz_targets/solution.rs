//! Any text is a list of legal moves or a printable error, and moves are written and read back equal.

#![no_main]

use std::sync::LazyLock;

use wiggleroom_core::Board;
use wiggleroom_core::notation::{self, Letters};

/// The last board's labels are also directions and counts.
static BOARDS: LazyLock<[Board; 3]> = LazyLock::new(|| {
    ["1 2 3 4/5 6 0 7/8 9 10 11", "BAAC/BAAC/DEEF/DGHF/I..J", "L.2./.l=./#..曹//..../..L./...."]
        .map(|text| text.parse().unwrap())
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    for board in BOARDS.iter() {
        for letters in [Letters::Tile, Letters::Gap] {
            match notation::replay(board, text, letters) {
                Ok((moves, end)) => {
                    let mut replayed = board.clone();
                    moves.iter().for_each(|one| one.apply(&mut replayed).unwrap());
                    assert_eq!(replayed, end);
                    assert_eq!(
                        notation::read(board, &notation::write(board, &moves, letters), letters),
                        Ok(moves)
                    );
                }
                Err(error) => assert!(!error.to_string().contains(char::is_control)),
            }
        }
    }
});
