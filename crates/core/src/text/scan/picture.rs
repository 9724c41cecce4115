//! Finding the pictures in a text, where each cell is a mark: `BAAC`, `B A A C` or `B,A,A,C`.

use super::KLOTSKI;
use super::captions::{drop_captions, is_prose};
use super::cell::number;
use super::rows::{Row, Sheet};
use super::table::{DELIMITERS, Line, Mark, Table, span, words};
use super::tables::Tables;
use crate::Board;
use crate::text::error::ReadError;
use crate::text::fault::Fault;
use crate::text::options::ReadOptions;

/// Far more cells than three pictures of the largest tray, with their titles.
const MAX_CHARACTERS: usize = 64 * Board::MAX_SIDE * Board::MAX_SIDE;
/// Each form looks at the picture again for each line that may be a title, so what is left without
/// the captions must be small: three pictures of the largest tray, and as much again.
const MAX_ROWS: usize = 6 * Board::MAX_SIDE;
const MAX_MARKS: usize = MAX_ROWS * Board::MAX_SIDE;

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
    if lines.len() > MAX_ROWS
        || lines.iter().map(|line| line.marks.len()).sum::<usize>() > MAX_MARKS
    {
        return Err(ReadError::new(Fault::PictureTooLarge));
    }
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
        // Rush Hour's six rows, with an empty line after each.
        [1, 2, 3, 4, 5] if count == 6 && span(&table.lines[0]).len() == 6 => (None, None),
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
    tiny_sort::stable::sort(&mut marks);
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
