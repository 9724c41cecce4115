//! A game as the part of a link after `#`: `puzzle=…&goal=…&moves=…`.
//!
//! `puzzle` is a level's id or any text that the reader takes. `goal` and `moves` may be left
//! out. Other names are ignored.

use wiggleroom_core::notation::{self, Letters};
use wiggleroom_core::save::Save;
use wiggleroom_core::text::{self, ReadOptions};
use wiggleroom_core::tiles::Goal;
use wiggleroom_core::{Game, Kind, Level};

use crate::Round;

/// Why a link holds no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("This link is broken: {0}")]
pub struct LinkError(String);

fn broken(cause: impl ToString) -> LinkError {
    LinkError(cause.to_string())
}

/// The link to a round's puzzle, with or without the moves played.
pub fn write(round: &Round, with_moves: bool) -> String {
    let start = round.game().start();
    let mut link = form_urlencoded::Serializer::new(String::new());
    if let Some(level) = round.level() {
        link.append_pair("puzzle", level.id);
    } else {
        link.append_pair("puzzle", &text::position(start));
        if start.kind() == Kind::Blocks || Goal::of(start) != Goal::Standard {
            link.append_pair("goal", &text::goal(start));
        }
    }
    if with_moves && !round.game().played().is_empty() {
        link.append_pair("moves", &notation::write(start, round.game().played(), Letters::Tile));
    }
    // These two need no escape after a `#`, and links read better without.
    link.finish().replace("%2F", "/").replace("%3A", ":")
}

/// The game in a link. Moves that came with it count as help.
pub fn read(link: &str) -> Result<Save, LinkError> {
    let pairs = form_urlencoded::parse(link.as_bytes());
    let value =
        |name: &str| pairs.into_iter().find(|pair| pair.0 == name).map(|pair| pair.1.into_owned());
    let puzzle = value("puzzle").ok_or_else(|| broken("it names no puzzle"))?;
    let mut options = ReadOptions::default();
    options.goal = value("goal");
    let level = Level::find(&puzzle);
    let puzzle = level.map_or(puzzle, |level| level.board.to_string());
    let board = text::read(&puzzle, &options).map_err(broken)?;
    // With another goal, a level is another puzzle.
    let mut save = match level.filter(|level| level.board == board) {
        Some(level) => Round::of_level(level).save,
        None => Save::new(Game::new(board)),
    };
    if let Some(moves) = value("moves") {
        for one in notation::read(save.game.start(), &moves, Letters::Tile).map_err(broken)? {
            save.game.play(one, save.time).map_err(broken)?;
            save.assisted = true;
        }
    }
    Ok(save)
}
