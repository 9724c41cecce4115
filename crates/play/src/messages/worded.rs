//! Things that can be put into a player's words.

/// A typed error or note, as the game says it.
pub trait Worded {
    /// A clause in lower case with no full stop, fit to follow "Cannot open x.txt: ". It is safe
    /// to print.
    fn worded(&self) -> String;
}
