//! Rush Hour, as rows or as one word of 36 characters, which a database sets between numbers.
//! `o` or `.` is empty, `x` is a wall, and the car `A` or `X` must reach the right edge.

mod lot;

use self::lot::{Lot, USUAL};
use crate::Board;
use crate::text::claim::{Claim, Fit, Guess};
use crate::text::format::Format;
use crate::text::note::Note;
use crate::text::page::Page;
use crate::text::scan::picture::characters;
use crate::text::scan::remarks::Hash;
use crate::text::scan::table::{DELIMITERS, Table, Tables};

/// A board on each line that has one.
pub(super) fn read_words(page: &Page<'_>) -> Option<Claim> {
    let is_apart = |mark: char| mark.is_whitespace() || mark == ':' || DELIMITERS.contains(&mark);
    let find = |text| str::split(text, is_apart).find(|word| is_board(word));
    find(page.text)?;
    let rows = &page.sheet(Hash::Wall).ok()?.rows;
    let words: Vec<(usize, &str)> =
        rows.iter().filter_map(|row| Some((row.line, find(&row.text)?))).collect();
    // Two words alone, or more of them in a column, may be a start and a goal or a wide picture.
    let is_bare = |&(line, word): &(usize, &str)| {
        rows.iter().any(|row| row.line == line && row.text.trim() == word)
    };
    let is_picture = words.len() > 1
        && is_bare(&words[0])
        && page.pictures().is_ok_and(|tables| tables.goal.is_some());
    if words.is_empty() || is_picture || page.options.drawn_goal().is_some() && is_bare(&words[0]) {
        return None;
    }
    let read = |&(line, word): &(usize, &str)| {
        let tables = Tables::from(Table::of_row(line, characters(word)));
        Lot::new(&tables, page)?.board(&tables, page)
    };
    let mut note = None;
    let mut board = |(board, own): (Board, Option<Note>)| {
        note = note.take().or(own);
        board
    };
    let cases = words.iter().map(|word| read(word).map(&mut board)).collect();
    Fit::Sure.or(Fit::Likely, Guess::of_cases(cases).map(|guess| guess.noting(note)))
}

fn is_board(word: &str) -> bool {
    let is_cell = |mark: &u8| mark.is_ascii_alphabetic() || b".#".contains(mark);
    let count = |marks: &[u8]| word.bytes().filter(|mark| marks.contains(mark)).count();
    ((33..=39).contains(&word.len()) || [25, 49, 64].contains(&word.len()))
        && word.bytes().filter(is_cell).count() + 1 >= word.len()
        && (count(b"o") >= 8
            || count(b"o.") >= 2 && ["AA", "XX", "aa"].iter().any(|car| word.contains(car)))
}

/// With a goal picture it is free blocks, unless the user says otherwise.
pub(super) fn read_grid(page: &Page<'_>) -> Option<Claim> {
    let tables = page.pictures().ok()?;
    let is_told = page.is_named(Format::RushHour) || page.rules.is_rush_hour;
    let lot = match Lot::new(tables, page) {
        Ok(lot) => lot,
        Err(error) => return page.is_named(Format::RushHour).then(|| Fit::Likely.fault(error))?,
    };
    let (size, has_goal) = (lot.start.floor.size(), tables.has_goal_picture(page.options));
    let bars = lot.start.blocks.iter().filter(|block| block.long_axis().is_some()).count();
    let is_all_bars = bars == lot.start.blocks.len();
    let fit = match has_goal {
        _ if is_told => Fit::Sure,
        true if is_all_bars && lot.is_usual() => Fit::Possible,
        false if size == USUAL && 4 * bars >= 3 * lot.start.blocks.len() && bars > 0 => Fit::Sure,
        false
            if size.width == size.height && size.width >= 4 && is_all_bars && lot.car.is_some() =>
        {
            Fit::Sure
        }
        _ => return None,
    };
    let guess = |(board, note): (Board, Option<Note>)| {
        Guess::from(board).noting(note).noting(page.left_out_of_picture(size))
    };
    let outcome = lot.board(tables, page).map(guess);
    // Where free blocks are likelier, their reader is the one to name a fault.
    (outcome.is_ok() || !has_goal || page.is_named(Format::RushHour))
        .then(|| fit.or(Fit::Likely, outcome))?
}
