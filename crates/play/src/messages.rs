//! Every word that a player reads comes from the Fluent catalogues in `messages/`, one for each
//! language.

mod catalogue;
mod errors;
mod language;
mod worded;

pub use catalogue::{Arguments, look_up, message};
pub use language::Language;
pub use worded::Worded;
