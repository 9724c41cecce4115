//! What a text that no form reads is instead, where that is plain.

use super::fault::Fault;

/// The longest line that is tried as a puzzle of its own.
const MAX_LINE: usize = 1 << 16;

pub(super) fn recognise(text: &str, is_puzzle: impl Fn(&str) -> bool) -> Option<Fault> {
    let is_content = |line: &&str| !line.trim().is_empty() && !line.starts_with("# ");
    let lines: Vec<&str> = text.split(['\n', '\r']).filter(is_content).take(5).collect();
    let is_puzzle = |line: &&&str| line.len() < MAX_LINE && is_puzzle(line);
    if lines.last().is_some_and(|line| are_moves(line)) {
        Some(Fault::Moves)
    } else if lines.len() > 1 && lines.iter().filter(is_puzzle).count() >= 2.max(lines.len() - 1) {
        Some(Fault::SeveralPuzzles)
    } else {
        None
    }
}

/// Arrows, or three different letters of directions, with nothing but their counts.
fn are_moves(line: &str) -> bool {
    let is_arrow = |mark: char| "←↑→↓￩￪￫￬".contains(mark);
    let is_move = |mark: char| is_arrow(mark) || "UDLR, ".contains(mark) || mark.is_ascii_digit();
    let letters = "UDLR".chars().filter(|&letter| line.contains(letter)).count();
    line.trim().chars().all(is_move) && (line.contains(is_arrow) || letters >= 3)
}
