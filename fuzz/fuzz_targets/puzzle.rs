//! Any bytes are puzzles or printable errors, and a puzzle is written and read back equal.
//! A line `--` parts the text from a goal; the text's length picks a format and a size.

#![no_main]

use wiggleroom_core::Size;
use wiggleroom_core::text::{self, Format, Lines, Note, ReadOptions, Reading};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    assert!(Lines::new(bytes).count() <= bytes.len());
    let Ok(whole) = text::decode(bytes) else { return };
    let (puzzle, goal) =
        whole.split_once("\n--\n").map_or((&*whole, None), |(puzzle, goal)| (puzzle, Some(goal)));
    let mut options = ReadOptions::default();
    options.goal = goal.map(String::from);
    check(puzzle, &options);

    options.format = Format::ALL.get(puzzle.len() % (Format::ALL.len() + 2)).copied();
    options.size = [Size::new(3, 2), Size::new(4, 5)].get(puzzle.len() % 5).copied();
    check(puzzle, &options);
});

fn check(puzzle: &str, options: &ReadOptions) {
    let is_printable = |words: String| !words.contains(char::is_control);
    for case in text::cases(puzzle, options) {
        match case {
            Ok(Reading { board, notes, .. }) => {
                assert!(notes.iter().map(Note::to_string).all(is_printable));
                let mut apart = ReadOptions::default();
                apart.goal = Some(text::goal(&board));
                assert_eq!(text::read(&text::position(&board), &apart).as_ref(), Ok(&board));
                assert_eq!(board.to_string().parse(), Ok(board));
            }
            Err(error) => assert!(is_printable(error.to_string())),
        }
    }
}
