//! What the help says: the keys, and the story.

use wiggleroom_play::STORY;

use super::Row;
use crate::page::wrap;

pub(super) const STORY_WIDTH: u16 = 56;

const KEYS: [(&str, &[(&str, &str)]); 3] = [
    (
        "Moving",
        &[
            ("Click, drag", "Move a block the way of its arrow, or pull it along"),
            ("Arrows, WASD", "Move the chosen block, or slide a tile"),
            ("Space, Tab", "Choose the next block; Space slides a chosen tile"),
            ("Shift+arrows", "Choose the block in that direction"),
            ("Ctrl+Z, Ctrl+Y", "Undo, redo (or U, Shift+U)"),
        ],
    ),
    (
        "The coach",
        &[
            ("H, H again", "Hint: which block, then which way"),
            ("Shift+H, V", "Show a solution, review your game"),
            ("M, G", "The to-go meter, the goal of a tile game"),
        ],
    ),
    (
        "The game",
        &[
            ("L, T, P", "Choose a game, the records, pause"),
            ("Ctrl+N, Ctrl+R", "New, restart"),
            ("Ctrl+O, paste", "Open a saved game or a puzzle"),
            ("Ctrl+S, F12", "Save, save as"),
            ("Esc, F10", "The menus; Esc also closes things"),
            ("Ctrl+Q, Q", "Exit; the game is kept for next time"),
        ],
    ),
];

pub(super) fn keys() -> Vec<Row> {
    let sections = KEYS.into_iter().flat_map(|(heading, keys)| {
        let keys = keys.iter().map(|(key, effect)| Row::text(format!("{key:<17}{effect}"), ""));
        [Row::default(), Row::heading(heading)].into_iter().chain(keys)
    });
    sections.skip(1).collect()
}

pub(super) fn story() -> Vec<Row> {
    let lines = STORY.iter().flat_map(|text| [vec![String::new()], wrap(text, STORY_WIDTH - 1)]);
    lines.flatten().map(|line| Row::text(line, "")).chain([Row::default()]).collect()
}
