//! Files and pasted texts, as the presenter takes them.

use std::path::{Path, PathBuf};

use wiggleroom_play::messages::Worded;
use wiggleroom_play::presenter::{Arrival, Wanted};
use wiggleroom_play::screenshot::{Model, Pixels, Question, is_image};
use wiggleroom_play::{Found, say};

/// The path that a player means. It may begin with `~`, and that of a dropped file comes in quotes
/// or with a backslash before each space.
pub(crate) fn path_from(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['\'', '"']);
    let text = if cfg!(windows) { text.into() } else { text.replace("\\ ", " ") };
    match (text.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => text.into(),
    }
}

/// A file dropped on a terminal arrives as its pasted path.
pub(crate) fn pasted(text: &str) -> Arrival {
    let path = path_from(text);
    let is_path = path.is_absolute() && text.trim().lines().count() == 1 || path.is_file();
    if is_path && Found::read(text.as_bytes()).is_err() {
        open(&path, Wanted::Game)
    } else {
        Arrival::Pasted(text.into())
    }
}

/// What was typed as a game's file may be the puzzle itself.
pub(crate) fn open(path: &Path, wanted: Wanted) -> Arrival {
    let typed = path.to_str().filter(|_| wanted == Wanted::Game && !path.exists());
    match typed.map(|text| (Found::read(text.as_bytes()), text.contains(' '))) {
        Some((Ok(found), _)) => return Arrival::Game(found, None),
        Some((Err(why), true)) if path.extension().is_none() && path.is_relative() => {
            return Arrival::Trouble(say!("cannot-start", cause = why.worded()));
        }
        _ => {}
    }
    Arrival::from_path(path, wanted, |bytes| match is_image(&bytes) {
        true => in_image(&bytes).map_or_else(
            |cause| Arrival::cannot_open(path, cause),
            |found| Arrival::Game(found, None),
        ),
        false => Arrival::from_file(path, bytes),
    })
}

/// A terminal cannot show the image, so the game begins at once, with a note on what to check.
fn in_image(bytes: &[u8]) -> Result<Found, String> {
    let question = Question::about(Pixels::decode(bytes).map_err(|error| error.worded())?);
    question.read(Model::built_in()).map(Found::from).map_err(|failure| failure.worded())
}
