//! A block puzzle's solution in chapters, for people. The moves are in words, so that a script
//! which looks for their notation finds each only once.

use unicode_width::UnicodeWidthStr;
use wiggleroom_core::{Board, Metric, Move, text};
use wiggleroom_play::walkthrough::Walkthrough;

use crate::output::{FAINT, STRONG};

const PAGE_WIDTH: usize = 78;
/// Past this many moves the list would bury the answer.
const MOST_MOVES: usize = 500;

/// Paragraphs to follow the answer. A solution of one chapter needs none.
pub(crate) fn told(board: &Board, moves: &[Move], metric: Metric) -> String {
    if board.has_tiles() || moves.len() > MOST_MOVES {
        return String::new();
    }
    let (walkthrough, mut told) = (Walkthrough::new(board.clone(), moves, metric), String::new());
    let lines = Vec::from_iter((0..walkthrough.moves().len()).map(|at| walkthrough.line(at)));
    let width = 2 + lines.iter().map(|line| line.width()).max().unwrap_or(0);
    let chapters = walkthrough.chapters().iter().zip(walkthrough.landmarks());
    for (index, (chapter, landmark)) in chapters.enumerate() {
        told += &format!("\n\n{STRONG}{}{STRONG:#}", walkthrough.heading(index));
        for row in lines[chapter.moves.clone()].chunks((PAGE_WIDTH / width).max(1)) {
            let padded = |line: &String| format!("{line}{}", " ".repeat(width - line.width()));
            told += &format!("\n  {}", String::from_iter(row.iter().map(padded)).trim_end());
        }
        let position = landmark.map(|landmark| text::position(landmark.board()));
        if let Some(position) = position.filter(|position| position.width() < PAGE_WIDTH) {
            let (number, position) = (chapter.moves.end, text::printable(&position));
            told += &format!("\n  {FAINT}Landmark, before {number}: {position}{FAINT:#}");
        }
    }
    if walkthrough.chapters().len() > 1 { told } else { String::new() }
}
