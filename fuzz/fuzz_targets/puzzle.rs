//! Any bytes are a puzzle or a printable error, and a puzzle is written and read back equal.
//! A line `--` parts the text from a goal; the text's length picks a format and a size.

#![no_main]

use wiggleroom_core::Size;
use wiggleroom_core::text::{self, Format, Lines, ReadOptions};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    assert!(Lines::new(bytes).count() <= bytes.len());
    let Ok(whole) = text::decode(bytes) else { return };
    let (puzzle, goal) =
        whole.split_once("\n--\n").map_or((&*whole, None), |(puzzle, goal)| (puzzle, Some(goal)));
    let mut options = ReadOptions::default();
    options.goal = goal.map(String::from);
    check(puzzle, &options);

    options.format = Format::ALL.get(puzzle.len() % 7).copied();
    options.size = [Size::new(3, 2), Size::new(4, 5)].get(puzzle.len() % 3).copied();
    check(puzzle, &options);
});

fn check(puzzle: &str, options: &ReadOptions) {
    match text::read(puzzle, options) {
        Ok(board) => assert_eq!(board.to_string().parse(), Ok(board)),
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
}
