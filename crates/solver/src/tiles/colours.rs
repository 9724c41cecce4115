//! The engine that proves the fewest slides on boards of up to 16 cells.
//!
//! One slide can move tiles of several groups, so tables for groups cannot be added up. Instead
//! all tiles are painted in three or four colours, and a table says how many slides it takes to
//! get the colours right (Culberson and Schaeffer, "Pattern databases", 1998). Three paintings
//! that have little in common give three lower bounds.
//!
//! Slides along rows and along columns take turns. So the search does not go from position to
//! position, but from track to track ([`tracks`]): a track is all the positions that the gap
//! can reach along one line. There are half as many of those on a 4×4, and each slide takes a
//! track exactly one nearer to the goal or one farther, so that an entry takes one bit.
//!
//! The goal is the track of the solved board's gap along its row. Solutions that end along its
//! column are found by a second search, of the board with rows and columns swapped.

mod build;
mod space;
mod tracks;
mod words;

use wiggleroom_core::Size;

use super::attempt::{Attempt, Halt};
use super::engine::{Engine, Prover};
use super::frame::Frame;
use crate::tables::{Recipe, Table};
use build::{PAINTINGS, Painting};
use space::Slides;

/// The paintings in each of the two frames.
pub(super) struct Colours {
    frames: [Frame; 2],
    paintings: [[Painting; PAINTINGS]; 2],
    is_large: bool,
}

/// The engines for a board, the weakest first.
pub(super) fn engines(size: Size, gap_home: usize) -> Vec<Colours> {
    let palettes: &[usize] = match size.area() {
        6..=12 => &[4],
        14..=16 => &[3, 4],
        _ => &[],
    };
    let engine = |&colours: &usize| {
        let frames = Frame::pair(size, gap_home);
        let paintings = frames.each_ref().map(|frame| paintings(frame, colours));
        Colours { frames, paintings, is_large: colours == 4 && size.area() >= 15 }
    };
    palettes.iter().map(engine).collect()
}

/// Bands of rows, bands of columns, and quarters. With three colours the last two are alike.
fn paintings(frame: &Frame, colours: usize) -> [Painting; PAINTINGS] {
    let Size { width, height } = frame.size;
    let band = |place: usize| place * colours / frame.size.area();
    let quarter = |column: usize, row: usize| 2 * column / width + 2 * (2 * row / height);
    let paint = |colour: &dyn Fn(usize, usize) -> usize| {
        let cells = 0..frame.size.area();
        Painting::new(frame, cells.map(|cell| colour(cell % width, cell / width) as u8).collect())
    };
    [
        paint(&|column, row| band(row * width + column)),
        paint(&|column, row| band(column * height + row)),
        paint(&|column, row| quarter(column, row).min(colours - 1)),
    ]
}

impl Engine for Colours {
    fn recipes(&self) -> Vec<&dyn Recipe> {
        self.paintings.iter().flatten().map(|painting| painting as &dyn Recipe).collect()
    }

    fn is_large(&self) -> bool {
        self.is_large
    }
}

impl Prover for Colours {
    fn prove(&self, attempt: &Attempt<'_>, tables: &[Table]) -> Result<(), Halt> {
        let searches = [0, 1].map(|frame| {
            let (paintings, tables) = (&self.paintings[frame], &tables[PAINTINGS * frame..]);
            Slides::new(attempt.puzzle, &self.frames[frame], paintings, tables)
        });
        attempt.deepen(1, |length| match searches[0].look(attempt, length)? {
            None => searches[1].look(attempt, length),
            found => Ok(found),
        })
    }
}
