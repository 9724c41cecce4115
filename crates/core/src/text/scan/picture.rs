//! Finding the pictures in a text, where each cell is a mark: `BAAC`, `B A A C` or `B,A,A,C`.

use std::collections::HashSet;

use super::cell::number;
use super::remarks::has_word;
use super::rows::{Row, Sheet};
use super::table::{DELIMITERS, Line, Mark, Table, Tables, most_common, split};
use crate::text::error::ReadError;
use crate::text::fault::Fault;
use crate::text::options::ReadOptions;
use crate::{Board, Size};

/// The tray of Klotski, which needs no goal picture.
pub(crate) const KLOTSKI: Size = Size::new(4, 5);
/// Far more cells than three pictures of the largest tray, with their titles.
const MAX_CHARACTERS: usize = 64 * Board::MAX_SIDE * Board::MAX_SIDE;
/// The last line on which a title may look like a row of the picture below it.
const LAST_TITLE_LINE: usize = 32;

/// The sorts of marks, by which a title differs from the rows.
const CASES: [fn(char) -> bool; 4] =
    [char::is_lowercase, char::is_uppercase, char::is_numeric, |mark| !mark.is_ascii()];

/// The rows of all the pictures, without the lines that are plainly prose.
pub(crate) fn table(sheet: &Sheet) -> Result<Table<'_>, ReadError> {
    let rows: Vec<&Row> = sheet.rows.iter().filter(|row| !is_prose(row)).collect();
    if rows.iter().map(|row| row.text.len()).sum::<usize>() > MAX_CHARACTERS {
        return Err(ReadError::new(Fault::PictureTooLarge));
    }
    let are_apart = 2 * rows.iter().filter(|row| is_spaced(row)).count() > rows.len();
    let line = |row| {
        Line::new(row, if are_apart { words(&row.text) } else { characters(unframed(&row.text)) })
    };
    let mut lines: Vec<Line<'_>> = rows.into_iter().map(line).collect();
    lines.retain(|line| line.written().next().is_some() || !line.is_alone || line.marks.len() > 1);
    drop_captions(&mut lines);
    if lines.is_empty() {
        return Err(ReadError::new(Fault::Empty));
    }
    Ok(Table { lines, is_picture: true })
}

/// Each character as a cell. An accent that is stored apart stays with its letter.
pub(crate) fn characters(text: &str) -> Vec<Mark<'_>> {
    let is_accent = |mark: char| ('\u{300}'..='\u{36f}').contains(&mark);
    let starts: Vec<usize> = text
        .char_indices()
        .filter(|&(at, mark)| at == 0 || !is_accent(mark))
        .map(|(at, _)| at)
        .chain([text.len()])
        .collect();
    let mark =
        |(column, ends): (usize, &[usize])| Mark { text: text[ends[0]..ends[1]].trim(), column };
    starts.windows(2).enumerate().map(mark).collect()
}

fn words(text: &str) -> Vec<Mark<'_>> {
    split(text, |_, mark, _| mark == ' ')
}

fn unframed(text: &str) -> &str {
    let inside = text.trim_end().trim_end_matches(DELIMITERS);
    let inside = if inside.trim_start().starts_with(DELIMITERS) {
        inside.trim_start().trim_start_matches(DELIMITERS)
    } else {
        inside
    };
    let hex = inside.trim_start();
    let is_hex =
        |digits: &&str| digits.len() > 5 && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
    hex.strip_prefix("0x").or(hex.strip_prefix("0X")).filter(is_hex).unwrap_or(inside)
}

/// Whether something stands between the row's cells.
fn is_spaced(row: &Row) -> bool {
    let line = Line::new(row, words(&row.text));
    let is_one_cell = |text: &str| {
        characters(text).len() == 1
            || number(text).is_some_and(|number| number < 100)
            || text == "-1"
    };
    let inside = row.text.trim_matches(|mark: char| mark == ' ' || DELIMITERS.contains(&mark));
    let are_rows = line.written().count() > 3
        && line.written().all(|text| text.len() == inside.find(' ').unwrap_or(0));
    line.written().count() >= 2
        && (inside.contains(DELIMITERS) || are_rows || line.written().all(is_one_cell))
}

/// Whether a line is words, whatever the picture looks like: two of them, one in small letters,
/// and no dots among them.
fn is_prose(row: &Row) -> bool {
    let words = || row.text.split(' ').filter(|word| has_word(word));
    let is_small = |word: &str| word.chars().filter(|letter| letter.is_lowercase()).count() >= 3;
    let has_two_lengths = words().map(str::len).min() != words().map(str::len).max();
    row.is_alone
        && (row.text.contains(':')
            || has_two_lengths && words().any(is_small) && !row.text.contains(".."))
}

/// The row from its first mark to its last.
fn span<'a, 'b>(line: &'b Line<'a>) -> &'b [Mark<'a>] {
    let start = line.marks.iter().position(|mark| !mark.is_blank()).unwrap_or(0);
    let end = line.marks.iter().rposition(|mark| !mark.is_blank()).map_or(0, |last| last + 1);
    &line.marks[start..end]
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
fn drop_captions(lines: &mut Vec<Line<'_>>) {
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

/// Splits the rows into the position and, where empty rows divide them evenly, the goal and the floor.
pub(crate) fn tables<'a>(sheet: &Sheet, mut table: Table<'a>, options: &ReadOptions) -> Tables<'a> {
    let count = table.lines.len();
    let breaks: Vec<usize> = (1..count).filter(|&row| table.lines[row].after_break).collect();
    let divides = |parts: usize| {
        count.is_multiple_of(parts)
            && (1..parts).all(|part| breaks.contains(&(part * count / parts)))
    };
    let has_no_blocks =
        |lines: &[Line<'_>]| lines.iter().flat_map(Line::written).all(|text| ".#=".contains(text));
    let given_height = options.goal.as_ref().map(|goal| goal.trim().split(['/', '\n']).count());
    let (goal, floor) = match breaks[..] {
        _ if given_height == Some(count) => (None, None),
        _ if divides(3) && has_no_blocks(&table.lines[2 * count / 3..]) => {
            (Some(count / 3), Some(2 * count / 3))
        }
        _ if divides(2) && repeats(&table, count / 2) => (Some(count / 2), None),
        [row] if row > 1 && repeats(&table, row) && table.size() != Ok(KLOTSKI) => {
            (Some(row), None)
        }
        _ => (None, None),
    };
    let floor = floor.map(|row| only(table.split_off(row)));
    let goal = goal.map(|row| only(table.split_off(row)));
    Tables { floor, ..Tables::new(only(table), goal, sheet.named_goal.clone()) }
}

/// Whether the rows from this one on may be a goal, and not the rest of a tile board.
fn repeats(table: &Table<'_>, row: usize) -> bool {
    let (before, after) = table.lines.split_at(row);
    let mut marks: Vec<String> =
        before.iter().flat_map(Line::written).map(str::to_uppercase).collect();
    marks.sort();
    after
        .iter()
        .flat_map(Line::written)
        .any(|text| marks.binary_search(&text.to_uppercase()).is_ok())
}

/// Squares up one picture. Where it marks its empty cells, blanks are only margins; where it does
/// not, they are the empty cells, and those at the end of a line may have been lost.
pub(crate) fn only(mut table: Table<'_>) -> Table<'_> {
    unfold(&mut table);
    let marks_empty_cells =
        table.cells().any(|(_, text)| matches!(text, "." | "0" | "@" | "?" | "_"));
    let is_even = table.lines.windows(2).all(|pair| span(&pair[0]).len() == span(&pair[1]).len());
    if table.lines.len() > 1 && is_even || marks_empty_cells {
        table.lines.iter_mut().for_each(|line| line.marks = span(line).to_vec());
    } else if table.lines.len() > 1 {
        table.trim_margins();
        let full =
            table.lines.iter().max_by_key(|line| line.marks.len()).cloned().unwrap_or_default();
        let last = table.lines.len() - 1;
        let is_packed = full.marks.windows(2).all(|pair| pair[1].column == pair[0].column + 1);
        for (row, line) in table.lines.iter_mut().enumerate() {
            let may_have_lost =
                line.is_alone || row == last && line.marks.iter().any(Mark::is_blank);
            match line.marks.len() < full.marks.len() && may_have_lost {
                true if is_packed => line.marks.resize(full.marks.len(), Mark::BLANK),
                true => line.align_with(&full.marks),
                false => {}
            }
        }
    }
    table
}

/// Turns `BAAC,BAAC,DEEF`, whose cells are really rows, into those rows.
fn unfold(table: &mut Table<'_>) {
    let [line] = &table.lines[..] else { return };
    if line.written().count() > 1 && line.written().all(|text| text.chars().count() > 1) {
        let row = |text| Line { marks: characters(text), is_alone: false, ..line.clone() };
        if line.written().count() <= Board::MAX_SIDE {
            table.lines = line.written().map(row).collect();
        }
    }
}
