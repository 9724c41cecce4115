//! The one door to the reader.

use wiggleroom_core::{Size, tiles};

use crate::image::Image;
use crate::lattice::{LARGEST_SIDE, Lattice};
use crate::model::Model;
use crate::pictures;
use crate::reading::{Assumption, Genre, Reading, Unread};
use crate::search::{Known, Search};

/// Finds the board in an image, and reads it.
pub fn read(model: &Model, image: &Image, known: &Known) -> Result<Reading, Unread> {
    let is_possible =
        |size: Size| [size.width, size.height].iter().all(|side| (2..=LARGEST_SIDE).contains(side));
    if !known.size.is_none_or(is_possible) || known.corners.is_some_and(|it| !it.is_convex()) {
        return Err(Unread::NoBoard);
    }
    let Some(finished) = known.finished else { return Search::run(model, image, *known).verdict() };
    let genre = Some(Genre::Tiles);
    let scrambled = Search::run(model, image, Known { genre, ..*known });
    let finished = Search::run(model, finished, Known { genre, corners: None, ..*known });
    if let Some(reading) = with_numbered_goal(&scrambled, &finished) {
        return Ok(reading);
    }
    // Any image is like itself, with no tile moved.
    let matched = with_picture(&scrambled, &finished).filter(|it| !it.board.is_solved());
    matched.filter(|_| !shows_blocks(model, image, known)).ok_or(Unread::NoMatch)
}

/// Two positions of a block puzzle can pass for a scrambled picture and the finished one. A search
/// for tiles cannot tell, since it fits its columns and rows to tiles alone.
fn shows_blocks(model: &Model, image: &Image, known: &Known) -> bool {
    let is_blocks = |reading: Reading| reading.genre != Genre::Tiles && reading.doubtful.is_empty();
    known.genre != Some(Genre::Tiles)
        && Search::run(model, image, *known).verdict().is_ok_and(is_blocks)
}

/// Where both images show numbers, the second is the order to reach.
fn with_numbered_goal(scrambled: &Search, finished: &Search) -> Option<Reading> {
    let (mut reading, goal) = (scrambled.verdict().ok()?, finished.verdict().ok()?.board);
    let size = Some(goal.size()).filter(|&size| size == reading.board.size())?;
    reading.board =
        tiles::labelled(size, &tiles::labels(&reading.board), &tiles::labels(&goal)).ok()?;
    reading.assumptions.retain(|&assumption| assumption != Assumption::GapFirst);
    Some(reading)
}

fn with_picture(scrambled: &Search, finished: &Search) -> Option<Reading> {
    let (known, images) =
        (scrambled.known, [scrambled, finished].map(|search| &search.viewer.pyramid));
    let grown =
        scrambled.tried.iter().take(1).flat_map(|it| pictures::grown(&it.corners, images[1].image));
    let found = scrambled.outlines().into_iter().chain(grown);
    let outlines = known.corners.map_or_else(|| found.collect(), |corners| vec![corners]);
    let mut boards = scrambled.tried.clone();
    for corners in outlines {
        let [across, down] = corners.sides();
        let rows = |columns: usize| (columns as f32 * down / across).round() as usize;
        let sizes = (3..=6).flat_map(|side| [Size::new(side, side), Size::new(side, rows(side))]);
        let mut sizes: Vec<Size> = known.size.map_or_else(|| sizes.collect(), |size| vec![size]);
        sizes.retain(|size| (2..=LARGEST_SIDE).contains(&size.height));
        sizes.dedup();
        boards.extend(sizes.into_iter().map(|size| Lattice { corners, size }));
    }
    pictures::read(images, &boards, &finished.outlines())
}
