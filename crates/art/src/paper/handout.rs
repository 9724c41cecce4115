//! What is to be printed.

use wiggleroom_core::{Board, Move};

/// A puzzle, and any moves to follow on it.
pub struct Handout<'a> {
    /// The puzzle's name.
    pub title: String,
    /// A line on its length.
    pub summary: String,
    /// How to read it.
    pub key: String,
    /// The position before the first move.
    pub start: &'a Board,
    /// The moves. With none, the puzzle fills the page.
    pub sections: Vec<Section<'a>>,
    /// What the pictures are called.
    pub captions: Captions,
}

/// Some moves under a heading.
pub struct Section<'a> {
    /// The heading.
    pub heading: String,
    /// The moves, each with its words.
    pub moves: Vec<(&'a Move, Instruction)>,
    /// Whether the position before the last move is a landmark, and gets a picture of its own.
    pub has_landmark: bool,
}

/// A move in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Instruction {
    /// Its number, from 1.
    pub number: usize,
    /// The label of what moves: `G`.
    pub name: String,
    /// Where to: `down, left 2`.
    pub way: String,
}

/// What the pictures are called.
pub struct Captions {
    /// The first position.
    pub start: String,
    /// The goal.
    pub goal: String,
    /// A landmark.
    pub landmark: String,
    /// The last position.
    pub end: String,
}
