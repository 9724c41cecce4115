//! A win, as it is shown.

use crate::progress::Progress;

/// The card that follows a win.
#[derive(Clone, Debug)]
pub struct WinCard {
    /// A word or two.
    pub headline: String,
    /// The stars, where par is known.
    pub stars: Option<u8>,
    /// The length against par, in a sentence; where there is no par, the length and the time.
    pub verdict: String,
    /// The length and par.
    pub against_par: Option<(u32, u32)>,
    /// What else there is to say, the weightiest first.
    pub lines: Vec<WinLine>,
    /// The stars of the pack that this win has finished, or has made complete.
    pub finish: Option<Progress>,
}

/// A line of a [`WinCard`].
#[derive(Clone, Debug)]
pub struct WinLine {
    /// What it says.
    pub text: String,
    /// Whether it is something to be proud of.
    pub is_feat: bool,
}
