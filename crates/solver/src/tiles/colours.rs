//! The engine that proves the fewest slides on boards of up to 16 cells: IDA* with the greatest of
//! three pattern databases.
//!
//! One slide can move tiles of several groups, so tables for groups cannot be added up. Instead an
//! abstraction gives each tile one of three or four colours, and its table says how many slides it
//! takes to get the colours right (Culberson and Schaeffer, "Pattern databases", 1998). Three
//! abstractions that have little in common give three lower bounds.
//!
//! Slides along rows and along columns take turns. So the search does not go from position to
//! position, but from track to track ([`tracks`]): a track is all the positions that the gap
//! can reach along one line. There are half as many of those on a 4×4, and each slide takes a
//! track exactly one nearer to the goal or one farther, so that an entry takes one bit.
//!
//! The goal is the track of the solved board's gap along its row. Solutions that end along its
//! column are found by a second search, of the board with rows and columns swapped.

mod arrangements;
mod build;
mod expander;
mod tracks;

use wiggleroom_core::Size;

use super::attempt::{Attempt, Halt};
use super::engine::{Engine, Prover};
use super::frame::Frame;
use crate::tables::{Table, TableSpec};
use build::{ABSTRACTIONS, Abstraction};
use expander::Slides;

/// The abstractions in each of the two frames.
pub(super) struct Colours {
    frames: [Frame; 2],
    abstractions: [[Abstraction; ABSTRACTIONS]; 2],
    is_large: bool,
}

/// The engines for a board, the weakest first.
pub(super) fn engines(size: Size, gap_home: usize) -> Vec<Colours> {
    let colour_counts: &[usize] = match size.area() {
        6..=12 => &[4],
        14..=16 => &[3, 4],
        _ => &[],
    };
    let engine = |&colours: &usize| {
        let frames = Frame::pair(size, gap_home);
        let abstractions = frames.each_ref().map(|frame| abstractions(frame, colours));
        Colours { frames, abstractions, is_large: colours == 4 && size.area() >= 15 }
    };
    colour_counts.iter().map(engine).collect()
}

/// Bands of rows, bands of columns, and quarters. With three colours the last two are alike.
fn abstractions(frame: &Frame, colours: usize) -> [Abstraction; ABSTRACTIONS] {
    let Size { width, height } = frame.size;
    let band = |place: usize| place * colours / frame.size.area();
    let quarter = |column: usize, row: usize| 2 * column / width + 2 * (2 * row / height);
    let paint = |colour: &dyn Fn(usize, usize) -> usize| {
        let cells = 0..frame.size.area();
        Abstraction::new(
            frame,
            cells.map(|cell| colour(cell % width, cell / width) as u8).collect(),
        )
    };
    [
        paint(&|column, row| band(row * width + column)),
        paint(&|column, row| band(column * height + row)),
        paint(&|column, row| quarter(column, row).min(colours - 1)),
    ]
}

impl Engine for Colours {
    fn specs(&self) -> Vec<&dyn TableSpec> {
        self.abstractions
            .iter()
            .flatten()
            .map(|abstraction| abstraction as &dyn TableSpec)
            .collect()
    }

    fn is_large(&self) -> bool {
        self.is_large
    }
}

impl Prover for Colours {
    fn prove(&self, attempt: &Attempt<'_>, tables: &[Table]) -> Result<(), Halt> {
        let searches = [0, 1].map(|frame| {
            let (abstractions, tables) =
                (&self.abstractions[frame], &tables[ABSTRACTIONS * frame..]);
            Slides::new(attempt.puzzle, &self.frames[frame], abstractions, tables)
        });
        attempt.deepen(1, |length| match searches[0].depth_first(attempt, length)? {
            None => searches[1].depth_first(attempt, length),
            found => Ok(found),
        })
    }
}
