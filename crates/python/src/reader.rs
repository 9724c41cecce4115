//! Reading a puzzle's text, with `goal`, `format` and `size`.

use std::ffi::CString;
use std::path::Path;

use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;
use wiggleroom_core::text::{Format, ReadError, ReadOptions, Remedy};
use wiggleroom_core::{Board, Size};
use wiggleroom_play::Named;
use wiggleroom_play::messages::Worded;

use crate::errors::bad_input;

pub(crate) struct Reader {
    options: ReadOptions,
    /// How many of Python's frames up the user's call is, which a warning then names.
    depth: i32,
}

impl Reader {
    pub(crate) fn new(
        goal: Option<String>,
        format: Option<&str>,
        size: Option<Size>,
        depth: i32,
    ) -> PyResult<Self> {
        let unknown = || {
            let names: Vec<&str> = Format::ALL.iter().map(|format| format.name()).collect();
            bad_input(format!("the formats are {}", names.join(", ")))
        };
        let mut options = ReadOptions::default();
        options.format =
            format.map(|name| Format::from_name(name).ok_or_else(unknown)).transpose()?;
        (options.goal, options.size) = (goal, size);
        Ok(Self { options, depth })
    }

    /// Whether it was told nothing that could change a board.
    pub(crate) fn is_plain(&self) -> bool {
        self.options.goal.is_none() && self.options.format.is_none() && self.options.size.is_none()
    }

    /// Each note on how the text was taken is a warning.
    pub(crate) fn read(&self, py: Python<'_>, text: &str) -> PyResult<Board> {
        let named = Named::new(text).map_err(|error| bad_input(error.worded()))?;
        let reading =
            named.read(&self.options).map_err(|error| bad_input(explained(&error, text)))?;
        for note in &reading.notes {
            let remedy =
                note.other_format().map(|it| format!("; for that give format='{}'", it.name()));
            let note = CString::new(format!("{note}{}", remedy.unwrap_or_default()))?;
            PyErr::warn(py, &py.get_type::<PyUserWarning>(), &note, self.depth)?;
        }
        Ok(reading.board)
    }
}

/// Our message, with the keyword that would mend it.
fn explained(error: &ReadError, text: &str) -> String {
    let is_word = |letter: char| letter.is_ascii_lowercase() || "-_./".contains(letter);
    if let Ok(size) = text.parse::<Size>() {
        return format!("{size} is only a size: scramble('{size}') deals a puzzle of it");
    } else if text.len() >= 3 && text.chars().all(is_word) || Path::new(text).is_file() {
        return format!(
            "this is neither a level (see levels()) nor a puzzle, and a file must be given as a \
             pathlib.Path: {error}"
        );
    }
    let keyword = match error.remedy() {
        Some(Remedy::GiveGoal | Remedy::GiveGoalLines) => "goal=...".into(),
        Some(Remedy::GiveSize | Remedy::SpellSize) => "size=(width, height)".into(),
        Some(Remedy::GiveFormat(format) | Remedy::ChooseFormat(format, _)) => {
            format!("format='{}'", format.name())
        }
        Some(Remedy::PlayMoves) => "Board.from_moves".into(),
        _ => return error.to_string(),
    };
    format!("{error} (see {keyword})")
}
