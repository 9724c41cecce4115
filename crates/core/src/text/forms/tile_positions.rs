//! The form of search researchers: the two sides, `starting positions for each tile:`, the cell of
//! tile 0, 1, 2 and so on, and the same after `goal positions:`.

use crate::Size;
use crate::text::claim::{Claim, Fit, Guess};
use crate::text::error::ReadError;
use crate::text::fault::Fault;
use crate::text::note::Note;
use crate::text::numbered;
use crate::text::page::Page;
use crate::text::printable::excerpt;
use crate::text::scan::cell::number;
use crate::text::scan::remarks::{self, Hash, has_word};
use crate::tiles::{self, Goal, TileError};

const START: &str = "positions for each tile";
const GOAL: &str = "goal positions";

/// A word, and its line.
type Word<'a> = (usize, &'a str);

pub(super) fn read(page: &Page<'_>) -> Option<Claim> {
    if !page.text.contains(['p', 'P']) {
        return None;
    }
    let text = page.text.to_ascii_lowercase();
    let start = text.lines().position(|line| line.contains(START) && !line.contains(GOAL))?;
    Fit::Sure.claim(board(&text, start + 1, page))
}

fn board(text: &str, heading: usize, page: &Page<'_>) -> Result<Guess, ReadError> {
    // Above the first heading, under it, and under the second.
    let mut parts: [Vec<Word<'_>>; 3] = Default::default();
    let mut part = 0;
    for (number, line) in (1..).zip(text.lines()) {
        let mut line = remarks::strip(line, Hash::Comment);
        if number == heading || number > heading && line.contains(GOAL) {
            part = if number == heading { 1 } else { 2 };
            line = line.split_once(':').map_or("", |(_, rest)| rest);
        }
        let words = line.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty());
        parts[part].extend(words.filter(|_| !has_word(line)).map(|word| (number, word)));
    }
    let [above, start, goal] = parts;
    let (size, note) = size(&above, start.len(), page.options.size);
    let start = numbers(&start, size)?;
    let goal = match numbered::given_goal(page.options, size)? {
        Some(given) => given,
        None if goal.is_empty() => return Err(ReadError::new(Fault::Missing(GOAL))),
        None => Goal::Position(numbers(&goal, size).map_err(ReadError::in_goal)?),
    };
    Ok(Guess::from(tiles::board(size, &start, &goal).map_err(ReadError::new)?).noting(note))
}

/// The programs that write this form put the width first, but some that read it do not.
fn size(above: &[Word<'_>], cells: usize, given: Option<Size>) -> (Size, Option<Note>) {
    if let Some(size) = given.or_else(|| above.last()?.1.parse().ok()) {
        return (size, None);
    }
    match above.last_chunk().and_then(|[(_, width), (_, height)]| number(width).zip(number(height)))
    {
        Some((width, height)) => {
            let size = Size::new(width, height);
            (size, (width != height).then_some(Note::WidthFirst(size)))
        }
        None => (Size::new(cells.isqrt(), cells.isqrt()), None),
    }
}

/// From the cell of each tile to the tile in each cell.
fn numbers(cells: &[Word<'_>], size: Size) -> Result<Vec<usize>, ReadError> {
    if cells.len() != size.area() {
        return Err(ReadError::new(TileError::Count(size, cells.len())));
    }
    let mut numbers = vec![None; cells.len()];
    for (tile, &(line, word)) in cells.iter().enumerate() {
        match number(word).and_then(|cell| numbers.get_mut(cell)) {
            Some(place @ None) => *place = Some(tile),
            _ => return Err(ReadError::at(line, Fault::NotACell(excerpt(word, 20)))),
        }
    }
    Ok(numbers.into_iter().flatten().collect())
}
