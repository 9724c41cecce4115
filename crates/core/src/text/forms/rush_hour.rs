//! Rush Hour, as rows or as one word of 36 characters, which a database sets between numbers.
//! `o` or `.` is empty, `x` is a wall, and the car `A` or `X` must reach the right edge.

mod lot;

use self::lot::{Lot, USUAL};
use crate::Board;
use crate::text::claim::{Claim, Fit, Guess};
use crate::text::format::Format;
use crate::text::note::Note;
use crate::text::page::{Page, left_out};
use crate::text::scan::picture::characters;
use crate::text::scan::remarks::Hash;
use crate::text::scan::rows::Row;
use crate::text::scan::table::{DELIMITERS, Table};
use crate::text::scan::tables::Tables;

/// Where neither of these marks the empty cells, spaces do.
const EMPTY: [char; 2] = ['o', '.'];

/// A board on each line that has one.
pub(super) fn read_words(page: &Page<'_>) -> Option<Claim> {
    page.text.lines().find_map(find)?;
    let rows = &page.sheet(Hash::Wall).ok()?.rows;
    let words: Vec<(usize, &str)> =
        rows.iter().filter_map(|row| Some((row.line, find(&row.text)?))).collect();
    let is_bare = |&(line, word): &(usize, &str)| {
        rows.iter().any(|row| row.line == line && row.text.trim() == word.trim())
    };
    // A word with nothing but the car is a goal, and makes pictures of both.
    let is_goal = |word: &str| word.chars().all(|mark| "AXox.#".contains(mark));
    let has_goal = || match words[..] {
        [_, (_, second)] if is_goal(second) => {
            page.pictures().is_ok_and(|tables| tables.goal.is_some())
        }
        [_] if page.options.drawn_goal().is_none() && rows.len() == 1 => false,
        _ => page.pictures().is_ok_and(|tables| is_picture(tables, page)),
    };
    if is_bare(words.first()?) && has_goal() {
        return None;
    }
    let read = |&(line, word): &(usize, &str)| {
        let (mut marks, is_broken) = (characters(word), word.contains(EMPTY));
        marks.retain(|mark| !(is_broken && mark.text.is_empty()));
        let tables = Tables::from(Table::of_row(line, marks));
        Lot::new(&tables, page)?.board(&tables, page)
    };
    let mut note = None;
    let mut board = |(board, own): (Board, Option<Note>)| {
        note = note.take().or(own);
        board
    };
    let cases = words.iter().map(|word| read(word).map(&mut board)).collect();
    let is_lost = |row: &&Row| find(&row.text).is_none() && may_be_board(&row.text);
    let notes = note.into_iter().chain(rows.iter().filter(is_lost).take(5).map(left_out));
    Fit::Sure.or(Fit::Likely, Guess::of_cases(cases).map(|guess| guess.noting(notes)))
}

/// Whether a line is more than a title: it has a long word with empty cells, or a row of numbers.
fn may_be_board(text: &str) -> bool {
    let words = || text.split(|mark: char| mark.is_whitespace() || DELIMITERS.contains(&mark));
    let is_long = |word: &str| word.len() >= 12 && word.matches(['.', 'o']).count() >= 2;
    text.matches(['.', 'o']).count() * 2 > text.trim().len()
        || words().any(is_long)
        || words().filter(|word| word.parse::<u32>().is_ok()).count() >= 3
}

fn find(text: &str) -> Option<&str> {
    let is_apart = |mark: char| mark.is_whitespace() || mark == ':' || DELIMITERS.contains(&mark);
    let word = text.split(is_apart).find(|word| is_board(word));
    word.filter(|word| word.len() == USUAL.area()).or_else(|| with_spaces(text)).or(word)
}

/// A board of the usual size that has spaces for its empty cells, or is broken by some.
fn with_spaces(line: &str) -> Option<&str> {
    let cells = line.trim_matches(|mark: char| mark.is_ascii_digit() || mark == ' ');
    let is_mark = |mark: char| mark.is_ascii_uppercase() || " ox.#".contains(mark);
    if !(cells.contains(' ') && cells.chars().all(is_mark)) {
        return None;
    } else if !cells.contains(EMPTY) {
        return (line.len() == USUAL.area() && is_board(&line.replace(' ', "."))).then_some(line);
    }
    // Four or more words of one length are a grid's rows, or its cells.
    let lengths = || cells.split_whitespace().map(str::len);
    let is_grid =
        cells == line.trim() && lengths().count() > 3 && lengths().min() == lengths().max();
    let word = cells.replace(' ', "");
    (!is_grid && word.len().abs_diff(USUAL.area()) <= 3 && is_board(&word)).then_some(cells)
}

fn is_board(word: &str) -> bool {
    let is_cell = |mark: &u8| mark.is_ascii_alphabetic() || b".#".contains(mark);
    let count = |marks: &[u8]| word.bytes().filter(|mark| marks.contains(mark)).count();
    let has_car = || ["AA", "XX", "aa"].iter().any(|car| word.contains(car));
    let is_about_36 = || (33..=39).contains(&word.len()) || [25, 49, 64].contains(&word.len());
    (25..=64).contains(&word.len())
        && word.bytes().filter(is_cell).count() + 1 >= word.len()
        && (count(b"o") >= 8 || is_about_36() && count(b"o.") >= 2 && has_car())
}

/// Whether the words are a picture with a goal picture, be it one board or the rows of a wide tray.
fn is_picture(tables: &Tables<'_>, page: &Page<'_>) -> bool {
    let is_one_each = tables.goal.as_ref().is_some_and(|goal| goal.lines.len() == 1);
    tables.has_goal_picture(page.options) && !is_one_each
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
