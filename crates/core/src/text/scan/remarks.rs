//! What people write around a board: comments, dates, headings and sentences.

/// What `#` means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Hash {
    /// It starts a comment.
    Comment,
    /// It is a wall, unless words follow.
    Wall,
}

/// The line without its comment, the `>` of a quoted message, or a frame of `#` or `*`.
pub(crate) fn strip(line: &str, hash: Hash) -> &str {
    let line = line.strip_prefix("> ").unwrap_or(line);
    let inside = |frame| line.trim().strip_prefix(frame)?.strip_suffix(frame);
    let framed = ['#', '*']
        .into_iter()
        .find_map(inside)
        .filter(|_| hash == Hash::Comment && !has_word(line));
    let line = framed.unwrap_or(line);
    let mut marks = line.match_indices(['#', '/', ';', '%']).map(|(at, _)| line.split_at(at));
    let text = marks
        .find(|(before, rest)| is_comment(before, rest, hash))
        .map_or(line, |(before, _)| before);
    if has_date(text) { "" } else { text }
}

fn is_comment(before: &str, rest: &str, hash: Hash) -> bool {
    let stands_apart = before.chars().next_back().is_none_or(char::is_whitespace);
    match rest.as_bytes() {
        [b'#', ..] if hash == Hash::Comment => !is_spreadsheet_error(rest),
        _ if !stands_apart => false,
        [b'#', b' ', ..] | [b'%', ..] => begins_with_word(&rest[1..]),
        [b'#', ..] => {
            before.trim_end_matches(' ').ends_with(char::is_uppercase)
                && begins_with_word(&rest[1..])
        }
        [b';', ..] => begins_with_word(&rest[1..]) && !rest[1..].contains(';'),
        [b'/', b'/' | b'*', ..] => before.is_empty() || begins_with_word(&rest[2..]),
        _ => false,
    }
}

/// As a comment, `#REF!` would silently take the rest of its row with it.
fn is_spreadsheet_error(text: &str) -> bool {
    ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!"]
        .iter()
        .any(|error| text.starts_with(error))
}

/// Whether a word comes soon: letters in no order that a row of blocks is likely to have.
fn begins_with_word(text: &str) -> bool {
    let start: Vec<char> =
        text.chars().take(24).take_while(|&mark| !"/.#".contains(mark)).collect();
    let is_small = |letter: char| letter.is_alphabetic() && !letter.is_uppercase();
    start.windows(2).any(|pair| pair[0].is_alphabetic() && is_small(pair[1]) && pair[0] != pair[1])
}

/// Whether two letters stand side by side.
pub(crate) fn has_word(text: &str) -> bool {
    text.chars()
        .zip(text.chars().skip(1))
        .any(|(one, next)| one.is_alphabetic() && next.is_alphabetic())
}

/// Whether one of its first words is like `2026-01-31` or `1/31/2026`.
fn has_date(text: &str) -> bool {
    text.split([' ', ',', 'T']).take(8).any(|word| {
        let parts: Vec<&str> = word.splitn(4, ['-', '/']).collect();
        let is_year = |part: &str| part.len() == 4 && part.starts_with("20");
        let is_day = |part: &str| part.len() <= 2 && part.parse().is_ok_and(|day: u8| (1..=31).contains(&day));
        matches!(parts[..], [first, middle, last] if is_day(middle) && (is_year(first) && is_day(last) || is_day(first) && is_year(last)))
    })
}

/// Whether a line opens with a capitalised word and a space, so that a slash in it ends no row.
pub(crate) fn is_sentence(text: &str) -> bool {
    let Some((word, _)) = text.trim_start().split_once(' ') else { return false };
    let mut letters = word.trim_end_matches([':', ',']).chars();
    word.len() > 3
        && letters.next().is_some_and(char::is_uppercase)
        && letters.all(char::is_lowercase)
}

/// `Goal:`, `Start state` or `board =`, at the front of a line.
pub(crate) struct Heading<'a> {
    pub(crate) is_goal: bool,
    /// What follows it.
    pub(crate) rest: &'a str,
}

impl<'a> Heading<'a> {
    pub(crate) fn find(line: &'a str) -> Option<Self> {
        let (name, rest) = line.split_once([':', '=']).unwrap_or((line, ""));
        let words =
            name.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty());
        let words: Vec<String> = words.take(3).map(str::to_lowercase).collect();
        let is_one_of = |names: &[&str]| match &words[..] {
            [word] => names.contains(&word.as_str()),
            [word, noun] => {
                names.contains(&word.as_str())
                    && ["state", "board", "position", "picture"].contains(&noun.as_str())
            }
            _ => false,
        };
        let is_goal = is_one_of(&["goal", "target", "final"]);
        // A gate is `=` too, but no space or bracket stands beside one.
        let is_name = has_word(name)
            && (line[name.len()..].starts_with(':')
                || name.ends_with(' ')
                || rest.starts_with(['[', '(', '{']));
        let holds_board =
            rest.contains(['/', '[', '{']) || rest.matches(char::is_numeric).count() >= 8;
        let is_heading = is_goal || is_one_of(&["start", "initial"]) || is_name && holds_board;
        let rest = rest.find(['[', '{']).map_or(rest, |bracket| &rest[bracket..]);
        (is_heading && !name.contains('/')).then_some(Self { is_goal, rest })
    }
}
