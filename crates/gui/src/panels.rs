//! What stands round the board: the menus, the counters, the controls and the notices.

mod aside;
mod controls;
mod explanation;
mod menus;
mod notices;
mod plot;
mod tools;

pub(crate) use aside::aside;
pub(crate) use controls::{controls, counters};
pub(crate) use explanation::EXPLANATION_HEIGHT;
pub(crate) use menus::{menus, title};
pub(crate) use notices::notice;
pub(crate) use tools::tools;
