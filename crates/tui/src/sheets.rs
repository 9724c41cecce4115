//! The home screen, the menus and the presenter's sheets. Each is a list under a row of tabs, so one piece of code
//! steers them all.
//!
//! | in `sheets/` | what it does |
//! |---|---|
//! | `listing.rs` | what any of them holds |
//! | `home.rs`, `menus.rs`, `picker.rs`, `speed.rs`, `records.rs`, `help.rs` | what each holds |
//! | `list.rs` | the selected row, and the keys that move it |
//! | `view.rs` | draws them |

mod help;
mod home;
mod list;
mod listing;
mod menus;
mod picker;
mod records;
mod speed;
mod view;

pub(crate) use list::List;
use list::Topic;
use listing::Listing;
use ratatui::layout::{Margin, Rect};
pub(crate) use view::draw;
use wiggleroom_play::Presenter;
use wiggleroom_play::presenter::{Sheet, story};

/// The open menu or sheet as it is now, with the selection that it had in the last frame.
pub(crate) fn list(
    presenter: &Presenter,
    menu: Option<usize>,
    screen: Rect,
    last: Option<List>,
) -> Option<List> {
    let topic = menu.map(Topic::Menu).or_else(|| presenter.sheet().cloned().map(Topic::Sheet));
    let topic = topic.or(presenter.session().is_home().then_some(Topic::Home))?;
    let last = last.filter(|last| last.topic == topic);
    // The licences never change, and are too long to be broken into lines for every frame.
    if topic == Topic::Sheet(Sheet::Licences)
        && last.as_ref().is_some_and(|last| last.screen == screen)
    {
        return last;
    }
    let stage = screen.inner(Margin::new(0, 1));
    let listing = match &topic {
        Topic::Home => home::home(presenter, stage),
        Topic::Menu(index) => menus::menu(presenter, *index, stage),
        Topic::Sheet(sheet) => Listing { title: sheet.title(), ..listing(presenter, sheet, stage) },
    };
    Some(List::new(topic, listing, screen, last, presenter))
}

fn listing(presenter: &Presenter, sheet: &Sheet, stage: Rect) -> Listing {
    match sheet {
        Sheet::Picker(tab) => picker::picker(presenter, *tab, stage),
        Sheet::Records(_) => records::records(presenter, stage),
        Sheet::Calendar(first) => home::calendar(presenter, *first, stage),
        Sheet::Speed => speed::events(presenter, stage),
        Sheet::Keys => help::keys(presenter, stage),
        Sheet::Story => help::prose(&story(), None, stage),
        Sheet::Licences => help::licences(stage),
        Sheet::Tables => help::tables(presenter, stage),
        Sheet::Copy(text) => help::to_copy(text, stage),
        // These are the editor's, which a terminal does not have.
        Sheet::Text | Sheet::Keep | Sheet::SolveMine | Sheet::Screenshot => {
            help::prose(&[], None, stage)
        }
    }
}
