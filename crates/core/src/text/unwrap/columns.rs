//! A start and its goal side by side, on the same lines.

use crate::text::scan::remarks::Heading;

/// Puts the right-hand board under the left-hand one, if two stand side by side.
pub(super) fn stack(text: String) -> String {
    headed(&text).or_else(|| unheaded(&text)).unwrap_or(text)
}

/// As [`stack`], but only where headings say so.
pub(super) fn stack_headed(text: String) -> String {
    headed(&text).unwrap_or(text)
}

/// A tab parts more than a space does.
const TAB: usize = 4;

/// A word, and the column at which it begins.
type Word<'a> = (usize, &'a str);

/// The words of a line, without the arrows and bars that may part two boards.
fn words<'a>(line: &'a str) -> Vec<Word<'a>> {
    let (mut column, mut byte) = (0, 0);
    let word = |word: &'a str| {
        let start = column;
        byte += word.len() + 1;
        column += word.chars().count() + 1;
        if line.as_bytes().get(byte - 1) == Some(&b'\t') {
            column += TAB - 1;
        }
        (start, word)
    };
    let is_cell = |(_, word): &Word<'_>| !["", "->", "-->", "=>", "==>", "→", "⇒"].contains(word);
    line.split([' ', '\t', '|', ',', ';']).map(word).filter(is_cell).collect()
}

/// Two headings on a line, and under them the rows of both boards.
fn headed(text: &str) -> Option<String> {
    let (top, (column, is_goal_first)) = text
        .lines()
        .enumerate()
        .take(64)
        .find_map(|(index, line)| Some((index, headings(line)?)))?;
    let lines: Vec<&str> = text.lines().collect();
    let is_drawn =
        |line: &str| line.contains("--") || line.contains("==") || line.trim().is_empty();
    let is_rule = |line: &&&str| {
        is_drawn(line) && !line.contains(char::is_alphanumeric) && !line.contains('.')
    };
    let first = top + 1 + lines[top + 1..].iter().take_while(is_rule).count();
    let count = lines[first..].iter().take_while(|line| !is_rule(line)).count();
    let rows = &lines[first..first + count];
    let width = words(rows.first()?).len();
    let is_even = width.is_multiple_of(2) && rows.iter().all(|row| words(row).len() == width);
    // With blanks for gaps, only the heading's column tells where the second board begins.
    let at_heading = |row: &str| row.char_indices().nth(column - 1).map_or(row.len(), |(at, _)| at);
    let half = |row: &&str| {
        if is_even {
            return halves(&words(row));
        }
        let row = row.replace('\t', &" ".repeat(TAB)).replace("->", "  ");
        let (left, right) = row.split_at(at_heading(&row));
        [left, right].map(String::from)
    };
    let mut names = ["Start:", "Goal:"];
    if is_goal_first {
        names.reverse();
    }
    let mut above = lines[..top].to_vec();
    above.resize(first, names[0]);
    Some(stacked(&above, rows.iter().map(half).collect(), names[1], &lines[first + count..]))
}

/// Where the second of two headings begins, and whether the first is the goal's.
fn headings(line: &str) -> Option<(usize, bool)> {
    if line.len() > 200 || line.bytes().filter(u8::is_ascii_alphabetic).count() < 8 {
        return None;
    }
    let words = words(line);
    let is_goal = |words: &[Word<'_>]| {
        let name: Vec<&str> = words.iter().map(|(_, word)| word.trim_end_matches(':')).collect();
        let name = name.join(" ");
        Heading::find(&name)
            .filter(|heading| heading.rest.is_empty())
            .map(|heading| heading.is_goal)
    };
    (1..words.len().min(3)).find_map(|at| {
        let (left, right) = (is_goal(&words[..at])?, is_goal(&words[at..])?);
        (left != right).then_some((words[at].0, left))
    })
}

/// Rows that are all parted in the middle, by more than what parts their cells.
fn unheaded(text: &str) -> Option<String> {
    if !["  ", "\t", ">", "→", "⇒", " | ", ",,"].iter().any(|gap| text.contains(gap)) {
        return None;
    }
    let lines: Vec<&str> = text.lines().collect();
    let first = lines.iter().take(64).position(|line| is_parted(&words(line)))?;
    // The first such line may be two captions.
    parted_from(&lines, first).or_else(|| {
        let is_caption = !lines[first].contains(|mark: char| mark.is_ascii_digit() || mark == '.');
        let below = lines[first + 1..].iter().take(2).position(|line| is_parted(&words(line)))?;
        let mut lines = lines.clone();
        lines[first] = "";
        parted_from(&lines, first + 1 + below).filter(|_| is_caption)
    })
}

fn parted_from(lines: &[&str], first: usize) -> Option<String> {
    let rows: Vec<Vec<Word<'_>>> =
        lines[first..].iter().map(|line| words(line)).take_while(|row| is_parted(row)).collect();
    let below = &lines[first + rows.len()..];
    let side = |side: usize| {
        let halves = rows.iter().map(|row| &row[side * row.len() / 2..][..row.len() / 2]);
        let mut words: Vec<&str> = halves.flatten().map(|&(_, word)| word).collect();
        tiny_sort::stable::sort(&mut words);
        words
    };
    let (left, right) = (side(0), side(1));
    let are_tiles = left == right && left.len() >= 4 && left.len() > rows.len();
    let marks = left.concat();
    let are_pictures = left.len() == rows.len()
        && left
            .iter()
            .chain(&right)
            .all(|row| row.len() > 1 && row.chars().count() == left[0].chars().count())
        && right.concat().contains('.')
        && right.concat().chars().all(|mark| marks.contains(mark) || ".=".contains(mark));
    let is_all = below.iter().all(|line| !is_parted(&words(line)));
    let halves = || rows.iter().map(|row| halves(row)).collect();
    (rows.len() > 1 && rows.len() <= 200 && is_all && (are_tiles || are_pictures))
        .then(|| stacked(&lines[..first], halves(), "Goal:", below))
}

fn is_parted(row: &[Word<'_>]) -> bool {
    let gap = |at: usize| row[at].0 - row[at - 1].0 - row[at - 1].1.chars().count();
    let middle = row.len() / 2;
    middle > 0
        && row.len().is_multiple_of(2)
        && gap(middle) > 1
        && (1..row.len()).all(|at| at == middle || gap(at) < gap(middle))
}

fn halves(row: &[Word<'_>]) -> [String; 2] {
    let (left, right) = row.split_at(row.len() / 2);
    [left, right].map(|half| half.iter().map(|&(_, word)| word).collect::<Vec<_>>().join(" "))
}

fn stacked(above: &[&str], rows: Vec<[String; 2]>, heading: &str, below: &[&str]) -> String {
    let side = |side: usize| rows.iter().map(move |row| row[side].as_str());
    let lines = above.iter().copied().chain(side(0)).chain(below.iter().copied());
    lines.chain([heading]).chain(side(1)).collect::<Vec<_>>().join("\n")
}
