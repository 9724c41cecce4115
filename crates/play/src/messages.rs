//! Every word that a player reads comes from the Fluent catalogue in `messages/`.

mod catalogue;
mod errors;
mod worded;

pub use catalogue::{Arguments, look_up, message};
pub use worded::Worded;
