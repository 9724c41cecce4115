//! A contest's input: a count of cases, then that many tile boards. Three or more need no count,
//! since they cannot be a start and a goal.

use std::collections::HashSet;

use crate::Board;
use crate::text::claim::{Claim, Fit, Guess};
use crate::text::error::ReadError;
use crate::text::fault::Fault;
use crate::text::format::Format;
use crate::text::numbered;
use crate::text::page::Page;
use crate::text::scan::cell::number;
use crate::text::scan::numbers::Numbers;
use crate::text::scan::picture::characters;
use crate::text::scan::remarks::Hash;
use crate::text::scan::table::{Line, Table};
use crate::text::scan::tables::Tables;

type Cases = Vec<Result<Board, ReadError>>;

pub(super) fn read(page: &Page<'_>) -> Option<Claim> {
    page.numbers().and_then(|numbers| in_numbers(numbers, page)).or_else(|| packed(page))
}

fn in_numbers(numbers: &Numbers<'_>, page: &Page<'_>) -> Option<Claim> {
    let lines = &numbers.table.lines;
    // Each board has a tile 1, and so has a count of one.
    let ones = lines.iter().flat_map(Line::written).filter(|&text| number(text) == Some(1)).count();
    let is_named = page.is_named(Format::Cases);
    if ones < 2 || lines.iter().any(|line| line.is_goal) {
        return None;
    }
    let read = |pieces: Vec<&[Line<'_>]>| -> Cases {
        let tables =
            |lines| Tables::new(numbers.table.with(lines), None, numbers.named_goal.clone());
        let case = |lines| numbered::read(&tables(lines), page.options);
        // An index before each board is Korf's, whose goal is in doubt.
        let board = |guess: Guess| {
            if guess.notes.is_empty() {
                Ok(guess.board)
            } else {
                Err(ReadError::new(Fault::SeveralPuzzles))
            }
        };
        pieces.into_iter().map(|lines| case(lines).and_then(board)).collect()
    };
    let claim = |fit: Fit, cases| {
        fit.claim(numbers.stranger.clone().map_or_else(|| Guess::of_cases(cases), Err))
    };
    let are_all_sound = |cases: &Cases| cases.iter().all(Result::is_ok);
    let is_side = |said, cases: &Cases| {
        !is_named && matches!(&cases[..], [Ok(start), Ok(_)] if start.size().width == said)
    };
    let count = lines[0].lone_integer().and_then(|count| usize::try_from(count).ok());
    let rest = &lines[1..];
    if let Some(said) = count.filter(|&said| (1..=rest.len()).contains(&said)) {
        let ways = [
            rest.chunk_by(|_, next| !next.after_break).collect(),
            at_repeats(rest),
            rest.chunks(rest.len() / said).collect(),
        ];
        let ways = ways.into_iter().filter(|pieces: &Vec<_>| pieces.len() == said).map(read);
        let sound = |cases: &Cases| cases.iter().flatten().count();
        let is_enough = |cases: &Cases| {
            let is_most = 2 * sound(cases) > said || said == 2 && sound(cases) == 1;
            sound(cases) == said
                || is_most && cases.iter().flatten().all(|board| board.size().area() > 8)
        };
        if let Some(cases) = ways.max_by_key(sound).filter(is_enough) {
            return claim(if is_side(said, &cases) { Fit::Possible } else { Fit::Sure }, cases);
        }
    }
    let uncounted = at_repeats(lines);
    if uncounted.len() >= 3 || is_named {
        let cases = read(uncounted);
        if are_all_sound(&cases) {
            return claim(Fit::Sure, cases);
        }
    }
    let (said, cases) = (count?, read(at_repeats(rest)));
    let error = ReadError::at(lines[0].number, Fault::CaseCount { said, found: cases.len() });
    let is_miscounted = cases.len() > 1 && are_all_sound(&cases) && !is_side(said, &cases);
    is_miscounted.then_some(error).and_then(|error| Fit::Likely.fault(error))
}

/// Cuts the rows where a number comes again, or a board's size stands.
fn at_repeats<'a, 'b>(lines: &'b [Line<'a>]) -> Vec<&'b [Line<'a>]> {
    let (mut pieces, mut start, mut seen) = (Vec::new(), 0, HashSet::new());
    for (index, line) in lines.iter().enumerate() {
        let tiles: Vec<usize> = line.written().filter_map(number).collect();
        let is_size = line.written().count() == 1
            && lines.get(index + 1).is_some_and(|next| next.written().count() > 1);
        if !seen.is_empty() && (is_size || tiles.iter().any(|tile| seen.contains(tile))) {
            pieces.push(&lines[start..index]);
            (start, seen) = (index, HashSet::new());
        }
        seen.extend(tiles.into_iter().filter(|_| !is_size));
    }
    pieces.push(&lines[start..]);
    pieces
}

/// A count, and a word such as `12345678x` on each line.
fn packed(page: &Page<'_>) -> Option<Claim> {
    let rows = &page.sheet(Hash::Comment).ok()?.rows;
    let at = rows.iter().take(32).position(|row| number(row.text.trim()).is_some())?;
    let (count, rows) = (number(rows[at].text.trim())?, &rows[at + 1..]);
    if count != rows.len() || !rows.iter().all(|row| [9, 16].contains(&row.text.trim().len())) {
        return None;
    }
    let tables =
        rows.iter().map(|row| Tables::from(Table::of_row(row.line, characters(row.text.trim()))));
    let cases: Cases =
        tables.map(|tables| Ok(numbered::read(&tables, page.options)?.board)).collect();
    let is_enough = count > 0 && 2 * cases.iter().flatten().count() >= count;
    is_enough.then(|| Fit::Sure.claim(Guess::of_cases(cases)))?
}
