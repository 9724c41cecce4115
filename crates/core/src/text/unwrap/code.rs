//! A puzzle as it stands in a program: in string literals, in a call, or in a hex literal.

use std::borrow::Cow;

const QUOTES: [char; 3] = ['"', '\'', '`'];

/// The text without escapes, the names of calls, and what joins strings.
pub(super) fn strip(text: &str) -> Cow<'_, str> {
    if !text.contains(['"', '\'', '`', '\\', '(', '!', '=']) && !text.contains("0x") {
        return text.into();
    }
    let text = text.replace("\r\n", "\n");
    let lines: Vec<&str> = text.split(['\n', '\r']).collect();
    let is_one_line = text.trim().lines().count() == 1;
    let stripped = |(index, line): (usize, &&str)| {
        let line = without_joins(line, lines.get(index + 1).copied().unwrap_or_default());
        let line = if is_one_line || line.contains(QUOTES) { unescaped(line) } else { line };
        without_separators(without_calls(without_variable(&line)))
    };
    lines.iter().enumerate().map(stripped).collect::<Vec<_>>().join("\n").into()
}

/// Leaves just the string of `"BAAC" +`, `+ "BAAC";` or `board = "BAAC" +`.
fn without_joins(line: &str, next: &str) -> String {
    let Some(quote) = line.chars().find(|mark| QUOTES.contains(mark)) else { return line.into() };
    let line = line.replace(&format!("{quote} + {quote}"), &format!("{quote}, {quote}"));
    let [before, inside, after] = line.split(quote).collect::<Vec<_>>()[..] else { return line };
    let is_join = |mark: char| mark.is_whitespace() || "+&\\".contains(mark);
    let is_end = after.chars().all(|mark| is_join(mark) || ",;)".contains(mark));
    if !is_end || after.matches([',', ';']).count() > 1 || inside.chars().count() < 2 {
        return line;
    }
    let goes_on = next.trim_start_matches(is_join).starts_with(quote) || inside.contains("\\n");
    let inside = inside.strip_suffix("\\n").unwrap_or(inside);
    let inside = inside.strip_suffix("\\r").unwrap_or(inside);
    let name = before.to_lowercase();
    let heading = match before.trim_end().chars().next_back() {
        Some('=' | '(') if goes_on && (name.contains("goal") || name.contains("target")) => "Goal:",
        Some('=' | '(') if goes_on => "Start:",
        _ if before.chars().all(is_join) && inside.chars().count() > 2 => "",
        _ if before.chars().all(is_join) && !after.contains([',', ';']) => "",
        _ => return line,
    };
    format!("{heading}{quote}{inside}{quote}")
}

fn unescaped(line: String) -> String {
    if !line.contains("\\n") && !line.contains("\\t") {
        return line;
    }
    // The rows after the first have no opening quote, and must not seem to begin sooner.
    let line = line.replace("\\r\\n", "\n").replace("\\n", "\n").replace("\\t", "\t");
    line.trim_start().trim_start_matches(QUOTES).replace("\\\"", "\"")
}

/// Takes `a =` from before a list. A longer name is a heading, and may say that this is the goal.
fn without_variable(line: &str) -> &str {
    let list = line.split_once('=').filter(|(name, list)| {
        let is_short = matches!(name.trim().as_bytes(), [letter] | [letter, b'0'..=b'9'] if letter.is_ascii_alphabetic());
        is_short && (list.trim_start().starts_with(['[', '{', '(']) || list.contains("(["))
    });
    list.map_or(line, |(_, list)| list)
}

/// Leaves the brackets of `np.array([…], dtype=int8)` or `vec![…]`, and the number of `np.int64(4)`.
fn without_calls(line: &str) -> String {
    let is_name = |mark: char| mark.is_ascii_alphanumeric() || "_.".contains(mark);
    let mut kept = String::with_capacity(line.len());
    let mut rest = line;
    while let Some(at) = rest.find(['(', '!']) {
        let (before, inside) = (&rest[..at], &rest[at + 1..]);
        let unnamed = before.trim_end_matches(is_name);
        let name = &before[unnamed.len()..];
        let is_call = name.len() > 1 && name.starts_with(|mark: char| mark.is_ascii_alphabetic());
        let digits = inside.trim_start_matches(|mark: char| mark.is_ascii_digit());
        if is_call && name.contains("int") && digits.starts_with(')') {
            kept.extend([unnamed, &inside[..inside.len() - digits.len()]]);
            rest = &digits[1..];
            continue;
        }
        let holds_list = inside.starts_with(['[', '(', '{']) || inside.is_empty();
        match rest.as_bytes()[at] {
            b'(' if is_call && holds_list => kept.extend([unnamed, "("]),
            b'!' if is_call && inside.starts_with('[') => kept.push_str(unnamed),
            _ => kept.push_str(&rest[..=at]),
        }
        rest = inside;
    }
    kept.push_str(rest);
    if let Some(at) = kept.find("dtype=") {
        kept.replace_range(at..kept.rfind(')').filter(|&end| end > at).unwrap_or(kept.len()), "");
    }
    kept
}

/// Turns `0x2113_2113u64` into `0x21132113`.
fn without_separators(line: String) -> String {
    let Some(at) = line.find("0x") else { return line };
    let (before, literal) = line.split_at(at + 2);
    let end = literal.find(|mark: char| !mark.is_ascii_hexdigit() && mark != '_');
    let (digits, after) = literal.split_at(end.unwrap_or(literal.len()));
    let suffix = after.trim_end().trim_end_matches([';', ',']).to_ascii_lowercase();
    let is_typed =
        ["", "u64", "u128", "i64", "i128", "l", "ll", "ul", "ull", "n"].contains(&&*suffix);
    let stands_apart = !before[..at].ends_with(char::is_alphanumeric);
    if digits.len() < 6 || !is_typed || !stands_apart {
        return line;
    }
    let before = if before.contains('=') { "0x" } else { before };
    // As a number, a Klotski of 20 cells loses the empty ones that it begins with.
    let digits = digits.replace('_', "");
    let cells = if (18..20).contains(&digits.len()) { 20 } else { 0 };
    format!("{before}{digits:0>cells$}")
}
