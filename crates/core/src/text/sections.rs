//! Cutting a text that holds several puzzles, each in any form, into one piece for each.

use std::ops::Range;

/// What people call one puzzle of several. `Board 1` and `State 1` may well be a start and a goal.
const HEADINGS: [&str; 9] =
    ["card", "case", "challenge", "instance", "level", "problem", "puzzle", "test", "testcase"];

/// Some lines of a text.
pub(super) struct Section {
    /// How many lines come before it.
    pub(super) offset: usize,
    pub(super) text: String,
}

/// What stands before the first heading such as `Case 1:`, and then what stands under each. There
/// must be several, with one word and rising numbers.
pub(super) fn headed(text: &str) -> Option<(Section, Vec<Section>)> {
    let lines = lines(text);
    let found = |(at, line): (usize, &&str)| Some((at, heading(line)?));
    let headings: Vec<_> = lines.iter().enumerate().filter_map(found).collect();
    let goes_on =
        |pair: &[(usize, (&str, u32))]| pair[0].1.0 == pair[1].1.0 && pair[0].1 < pair[1].1;
    if headings.len() < 2 || !headings.windows(2).all(goes_on) {
        return None;
    }
    let ends = headings[1..].iter().map(|&(at, _)| at).chain([lines.len()]);
    let under = headings.iter().zip(ends).map(|(&(at, _), end)| section(&lines, at + 1..end));
    Some((section(&lines, 0..headings[0].0), under.collect()))
}

/// The runs of lines between empty ones.
pub(super) fn paragraphs(text: &str) -> Vec<Section> {
    let (lines, mut sections, mut start) = (lines(text), Vec::new(), 0);
    for run in lines.split(|line| line.trim().is_empty()) {
        sections.extend((!run.is_empty()).then(|| section(&lines, start..start + run.len())));
        start += run.len() + 1;
    }
    sections
}

fn lines(text: &str) -> Vec<&str> {
    text.lines().flat_map(|line| line.split('\r')).collect()
}

fn section(lines: &[&str], range: Range<usize>) -> Section {
    Section { offset: range.start, text: lines[range].join("\n") }
}

fn heading(line: &str) -> Option<(&'static str, u32)> {
    let line = line.trim_start_matches(|mark: char| !mark.is_alphanumeric());
    let begins =
        |word: &&str| line.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
    let word = HEADINGS.into_iter().rfind(begins)?;
    let rest = line[word.len()..].trim_start_matches([' ', '#']);
    let after = rest.trim_start_matches(|mark: char| mark.is_ascii_digit());
    let number = rest[..rest.len() - after.len()].parse().ok()?;
    // A name may follow, but not the puzzle itself.
    (!after.contains('/') && after.matches(char::is_numeric).count() < 4).then_some((word, number))
}
