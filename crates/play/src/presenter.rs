//! What the window, the page and the terminal have in common, so that a new action or counter is
//! written once.
//!
//! A front end hands [`Action`]s, key names and [`Arrival`]s to the [`Presenter`], calls
//! [`tick`](Presenter::tick), carries out its [`Request`]s, and draws what it says.
//!
//! | in `presenter/` | what it holds |
//! |---|---|
//! | `state.rs` | the presenter itself |
//! | `action.rs`, `items.rs`, `acting.rs` | each action; its name and whether it is on; its effect |
//! | `exchange.rs`, `receiving.rs` | what goes out to the platform, and what comes in |
//! | `menus.rs`, `keys.rs` | the menus, the buttons and the keys, and the help on them |
//! | `figures.rs`, `commentary.rs`, `describing.rs` | the counters, what the game says, and each block in words |
//! | `card.rs`, `catalogue.rs`, `double_parked.rs` | the games to choose from |
//! | `notices.rs`, `double_tap.rs` | how long a notice stays, and which tap is a slip |

mod acting;
mod action;
mod card;
mod catalogue;
mod commentary;
mod describing;
mod double_parked;
mod double_tap;
mod entry;
mod exchange;
mod figures;
mod items;
mod keys;
mod menus;
mod notices;
mod preferences;
mod receiving;
pub mod speed;
mod state;

pub use action::{Action, Sheet, Tab};
pub use card::{Card, Extra, Measure, Section};
pub use commentary::story;
pub use double_tap::{DoubleTap, Screen};
pub use entry::{Entry, Menu};
pub use exchange::{Arrival, Contents, Outgoing, Platform, Request, Wanted};
pub use figures::{Figure, score_figures};
pub use items::Item;
pub use keys::KeyHelp;
pub use state::Presenter;
