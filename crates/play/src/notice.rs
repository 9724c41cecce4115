//! Something that the player should read.

use wiggleroom_core::text;

/// A sentence or two for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    text: String,
    tone: Tone,
}

/// What kind of thing a notice tells, which decides how long it stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Something was done. It fades.
    News,
    /// Something was taken away, and Undo brings it back. It fades slowly.
    Undoable,
    /// What the player asked for did not work, or was taken in one of two ways. It stays until it
    /// is dismissed, or the player goes on to something that works.
    Refusal,
    /// Something is wrong with what is stored. It stays until it is dismissed.
    Warning,
    /// A new release of the page is ready. It stays until it is dismissed.
    NewRelease,
}

impl Tone {
    /// A notice in this tone.
    pub fn says(self, text: impl AsRef<str>) -> Notice {
        Notice { text: text::printable(text.as_ref()), tone: self }
    }
}

impl Notice {
    /// Its words. They are safe to print.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Its tone.
    pub fn tone(&self) -> Tone {
        self.tone
    }
}
