//! What the window, the page and the terminal have in common, so that a new action or counter is
//! written once.
//!
//! A front end hands [`Action`]s, presses, key names and [`Arrival`]s to the [`Presenter`], calls
//! [`tick`](Presenter::tick), carries out its [`Request`]s, and draws what it says.
//!
//! | in `presenter/` | what it holds |
//! |---|---|
//! | `state.rs` | the presenter itself |
//! | `action.rs`, `items.rs`, `acting.rs` | each action; its name and whether it is on; its effect |
//! | `pointer.rs` | presses and drags on the board |
//! | `exchange.rs`, `files.rs`, `receiving.rs` | what goes out to the platform, and what comes in |
//! | `screenshots.rs`, `reading.rs` | the images in hand, and their way to the editor |
//! | `entry.rs`, `menus.rs`, `preferences.rs`, `keys.rs` | the menus, the buttons and the keys, and the help on them |
//! | `figures.rs`, `commentary.rs`, `describing.rs` | the counters, what the game says, and each block in words |
//! | `following.rs` | what is said of a solution and of a landmark, and Print |
//! | `card.rs`, `catalogue.rs`, `levels.rs` | the games to choose from, and how far the player has come |
//! | `home_screen.rs`, `home.rs` | the home screen: its parts, and what fills them |
//! | `win_card.rs`, `win.rs`; `calendar.rs`, `daily.rs` | the same for a win, and for the daily puzzle |
//! | `teaching.rs`, `lessons.rs` | the method in words, and the lessons in it |
//! | `listed.rs` | how long those are kept |
//! | `speed.rs` | what speed solving changes |
//! | `notices.rs`, `double_tap.rs` | how long a notice stays, and which tap is a slip |

mod acting;
mod action;
mod calendar;
mod card;
mod catalogue;
mod commentary;
mod daily;
mod describing;
mod double_tap;
mod entry;
mod exchange;
mod figures;
#[cfg(not(target_family = "wasm"))]
mod files;
mod following;
mod home;
mod home_screen;
mod items;
mod keys;
mod lessons;
mod levels;
mod listed;
mod menus;
mod notices;
mod pointer;
mod preferences;
mod reading;
mod receiving;
mod screenshots;
pub mod speed;
mod state;
mod teaching;
mod win;
mod win_card;

pub use action::{Action, Sheet, Tab};
pub use calendar::{Calendar, CalendarDay};
pub use card::{Card, Extra, Measure, Section};
pub use commentary::story;
pub use daily::weekday_initial;
pub use double_tap::{DoubleTap, Screen};
pub use entry::{Entry, Menu};
pub use exchange::{Arrival, Contents, Outgoing, Platform, Request, Wanted};
pub use figures::{Figure, score_figures};
pub use home_screen::{HomeEntry, HomeScreen};
pub use items::Item;
pub use keys::KeyHelp;
pub use levels::{LevelButton, PackInHand};
pub use screenshots::Screenshot;
pub use state::Presenter;
pub use teaching::Explanation;
pub use win_card::{WinCard, WinLine};
