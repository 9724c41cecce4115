//! Telling a picture's rows from the titles and captions around it.

use std::collections::HashSet;

use super::KLOTSKI;
use super::remarks::has_word;
use super::rows::Row;
use super::table::{Line, Mark, Table, most_common, span, words};
use crate::Size;

/// The last line on which a title may look like a row of the picture below it.
const LAST_TITLE_LINE: usize = 32;

/// The sorts of marks, by which a title differs from the rows.
const CASES: [fn(char) -> bool; 4] =
    [char::is_lowercase, char::is_uppercase, char::is_numeric, |mark| !mark.is_ascii()];

/// Whether a line is words, whatever the picture looks like: two of them, one in small letters,
/// and no dots among them.
pub(super) fn is_prose(row: &Row) -> bool {
    let words = || row.text.split(' ').filter(|word| has_word(word));
    let is_small = |word: &str| word.chars().filter(|letter| letter.is_lowercase()).count() >= 3;
    let has_two_lengths = words().map(str::len).min() != words().map(str::len).max();
    row.is_alone
        && (row.text.contains(':')
            || has_two_lengths && words().any(is_small) && !row.text.contains(".."))
}

fn has_dots(line: &Line<'_>) -> bool {
    let span = span(line);
    span.iter().rev().skip(1).any(|mark| mark.text == ".") && !span.iter().any(Mark::is_blank)
}

/// Whether it is a row of Toronto's, whose arrows are punctuation anywhere else.
fn is_of_arrows(line: &Line<'_>) -> bool {
    line.written().all(|text| "^v<>12.".contains(text))
}

/// Whether a line that was left out might have been meant as a row of this table, whose board has this size.
pub(crate) fn may_be_row(row: &Row, table: &Table<'_>, size: Size) -> bool {
    let cells: Vec<&str> =
        words(&row.text).iter().map(|mark| mark.text).filter(|text| !text.is_empty()).collect();
    let marks: Vec<char> = cells.concat().chars().collect();
    let is_mark = |mark: &char| mark.is_alphanumeric() || ".#=@?_*".contains(*mark);
    let sides = [size.width, size.height].map(|side| side.to_string());
    let is_size =
        cells == sides || cells.iter().rev().eq(&sides) || row.text.trim().parse() == Ok(size);
    let is_row = (cells.len() == 1 || cells.len() == marks.len()) && marks.iter().all(is_mark);
    let is_drawn = |case: fn(char) -> bool| table.cells().any(|(_, text)| text.contains(case));
    let is_alike =
        || CASES.into_iter().all(|case| !marks.iter().copied().any(case) || is_drawn(case));
    let has_floor = marks.iter().rev().skip(1).any(|mark| ".=".contains(*mark));
    let small: HashSet<&char> = marks.iter().filter(|mark| mark.is_lowercase()).collect();
    let is_word = small.len() >= 3
        && marks[0].is_uppercase()
        && marks[1..].iter().all(|mark| mark.is_lowercase());
    !is_size
        && !is_word
        && !marks.is_empty()
        && (marks.iter().all(char::is_ascii_digit)
            || is_row
                && ([size.width, size.area()].contains(&marks.len()) || has_floor)
                && is_alike())
}

/// Drops the lines before, between and after the pictures that are far longer than their rows, or
/// have punctuation that no picture has.
pub(super) fn drop_captions(lines: &mut Vec<Line<'_>>) {
    let width = most_common(lines.iter().map(|line| span(line).len()));
    let is_strange = |text: &&str| {
        !text.starts_with(|mark: char| mark.is_alphanumeric() || ".#=@?_*".contains(mark))
    };
    let is_comment = |line: &Line<'_>| matches!(span(line), [hash, space, ..] if hash.text == "#" && space.is_blank());
    let has_arrows = lines.iter().filter(|line| is_of_arrows(line)).count() >= 2;
    let is_unlike = |line: &Line<'_>| {
        let (length, strange) = (span(line).len(), line.written().filter(is_strange).count());
        line.is_alone
            && !has_dots(line)
            && !(has_arrows && is_of_arrows(line))
            && (length > width + 1
                || is_comment(line) && length != width
                || strange > usize::from(length == width))
    };
    let unlike: Vec<bool> = lines.iter().map(is_unlike).collect();
    let mut kept: Vec<Line<'_>> = Vec::new();
    let mut after_break = false;
    for (index, line) in lines.iter().enumerate() {
        let is_followed =
            lines.get(index + 1).is_some_and(|next| !next.after_break && !unlike[index + 1]);
        let is_inside = index > 0 && !unlike[index - 1] && !line.after_break && is_followed;
        after_break |= line.after_break;
        if !unlike[index] || is_inside && line.written().next() != Some("#") {
            kept.push(Line { after_break: std::mem::take(&mut after_break), ..line.clone() });
        }
    }
    if !kept.is_empty() {
        *lines = kept;
    }
}

/// Drops the first row if it may be a title: it stands apart, or differs from the rest in its
/// length or its case. This is tried only when the text makes no sense with that row.
pub(crate) fn drop_title(table: &mut Table<'_>) -> bool {
    let [first, rest @ ..] = &table.lines[..] else { return false };
    let Some(next) = rest.first() else { return false };
    let has = |line: &Line<'_>, is_case: fn(char) -> bool| {
        line.written().any(|text| text.contains(is_case))
    };
    let below = || rest[1..].iter().take_while(|line| !line.after_break);
    let differs_in_case = CASES
        .into_iter()
        .any(|case| has(first, case) && !has(next, case) && !below().any(|line| has(line, case)));
    // Klotski's layouts have names of four characters, which no row of it could be.
    let marks: HashSet<&str> = first.written().filter(|text| !text.is_ascii()).collect();
    let is_name = rest.len() == KLOTSKI.height && marks.len() == KLOTSKI.width;
    let differs =
        differs_in_case || is_name || next.after_break || span(first).len() != span(next).len();
    let is_title = first.is_alone && first.number <= LAST_TITLE_LINE && !has_dots(first) && differs;
    if is_title {
        table.lines.remove(0);
    }
    is_title
}
