//! An image to be read, with what the player has told about it.

use serde::{Deserialize, Serialize};
use wiggleroom_core::Size;
use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_vision::{Corners, Genre, Known, Model, Unread, read};

use super::answer::{Failure, Traced};
use super::pixels::Pixels;

/// What the player has said of an image. The rest is found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Told {
    /// Where the board is.
    pub corners: Option<Corners>,
    /// Its columns and rows.
    pub size: Option<(usize, usize)>,
    /// Its kind.
    pub genre: Option<Genre>,
}

/// What the reader is asked.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// The screenshot or the photo.
    pub image: Pixels,
    /// The finished picture of a picture puzzle, or a screenshot of numbered tiles at their goal.
    pub finished: Option<Pixels>,
    /// All else that is known.
    pub told: Told,
}

impl Question {
    /// About an image of which nothing is known.
    pub fn about(image: Pixels) -> Self {
        Self { image, finished: None, told: Told::default() }
    }

    /// Reads it, which takes up to a second.
    pub fn read(&self, model: &Model) -> Result<Traced, Failure> {
        let Told { corners, size, genre } = self.told;
        let size = size.map(|(width, height)| Size::new(width, height));
        let known = Known { corners, size, genre, finished: None };
        let image = self.image.for_reader().ok_or(Failure::Broken)?;
        let read = |image, known| read(model, image, &known).map(Traced::from);
        let Some(finished) = self.finished.as_ref().and_then(Pixels::for_reader) else {
            return read(&image, known).map_err(Failure::Unread);
        };
        let tiles = Known { genre: Some(Genre::Tiles), ..known };
        let numbered = read(&finished, Known { corners: None, ..tiles }).ok().and_then(|goal| {
            with_goal(read(&image, Known { size: Some(goal.board.size()), ..tiles }).ok()?, &goal)
        });
        // A picture may have shapes that pass for a few numbers, but not for all of them.
        let is_sure = |it: &Traced| 4 * it.tracing.doubtful().count() <= it.board.size().area();
        if let Some(traced) = numbered.as_ref().filter(|traced| is_sure(traced)) {
            return Ok(traced.clone());
        }
        match read(&image, Known { finished: Some(&finished), ..known }) {
            Ok(traced) => Ok(Traced { is_picture: true, ..traced }),
            Err(unread) => numbered.ok_or(Failure::Unread(match unread {
                Unread::NoNumbers(_) => Unread::NoMatch,
                other => other,
            })),
        }
    }
}

/// Numbered tiles, bound for the position in another image. A doubt in either is a doubt.
fn with_goal(start: Traced, goal: &Traced) -> Option<Traced> {
    let size = start.board.size();
    (start.board.is_permutation() && goal.board.is_permutation()).then_some(())?;
    let position = Goal::Position(tiles::numbers(&goal.board));
    let board = tiles::board(size, &tiles::numbers(&start.board), &position).ok()?;
    let doubts = |cell| start.tracing.doubts(cell) || goal.tracing.doubts(cell);
    Some(Traced { board, tracing: start.tracing.clone().doubting(size, doubts), ..start })
}
