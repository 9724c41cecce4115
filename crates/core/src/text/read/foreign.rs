//! What a text that could not be read is instead, where that is plain.

use crate::text::fault::Fault;

/// The longest line that is tried as a puzzle of its own.
const MAX_LINE: usize = 1 << 16;

pub(super) fn recognise(text: &str, is_puzzle: impl Fn(&str) -> bool) -> Option<Fault> {
    let is_content = |line: &&str| !line.trim().is_empty() && !line.starts_with("# ");
    let lines: Vec<&str> = text.split(['\n', '\r']).filter(is_content).take(5).collect();
    let is_puzzle = |line: &&&str| line.len() < MAX_LINE && is_puzzle(line);
    if lines.iter().any(|line| is_rush_hour(line)) {
        Some(Fault::RushHour)
    } else if is_berkeley_tray(&lines) {
        Some(Fault::BerkeleyTray)
    } else if lines.len() > 1 && lines.iter().filter(is_puzzle).count() >= 2.max(lines.len() - 1) {
        Some(Fault::SeveralPuzzles)
    } else {
        None
    }
}

/// 36 cells in one word, with the car `AA` and `o` or `.` for empty.
fn is_rush_hour(line: &str) -> bool {
    let is_cell = |mark: char| mark.is_ascii_uppercase() || "ox.".contains(mark);
    let is_board =
        |word: &str| word.len() == 36 && word.contains("AA") && word.chars().all(is_cell);
    line.split_whitespace().take(3).any(is_board)
}

/// Rows and columns, and then the two corners of a block on each line.
fn is_berkeley_tray(lines: &[&str]) -> bool {
    let numbers = |line: &&str| {
        line.split_whitespace().take(5).map(|word| word.parse().ok()).collect::<Option<Vec<u32>>>()
    };
    let Some(lines) = lines.iter().map(numbers).collect::<Option<Vec<_>>>() else { return false };
    let [header, blocks @ ..] = &lines[..] else { return false };
    let &[rows, columns] = &header[..] else { return false };
    let is_block = |block: &Vec<u32>| matches!(block[..], [top, left, bottom, right] if top <= bottom && bottom < rows && left <= right && right < columns);
    !blocks.is_empty() && blocks.iter().all(is_block)
}
