//! What one cell of a tile board may hold: a number, or the gap.

/// A decimal number, also as `04`, or as programs write it: `4.0` or `4.0e+00`.
pub(crate) fn number(text: &str) -> Option<usize> {
    let rest = text.trim_start_matches(|mark: char| mark.is_ascii_digit());
    if rest.is_empty() {
        return text.parse().ok();
    }
    let is_fraction = rest.len() < text.len() && (rest.starts_with('.') || rest.contains('+'));
    let value: f64 = is_fraction.then(|| text.parse().ok())??;
    (value.fract() == 0.0 && value < 1e9).then_some(value as usize)
}

/// Whether this is one of the ways to write the gap, other than 0 and a blank.
pub(crate) fn is_gap(text: &str) -> bool {
    let words = ["x", "-1", "null", "none", "nil", "nan", "blank", "empty", "gap"];
    let is_repeated =
        |mark| !text.is_empty() && text.len() <= 3 && text.bytes().all(|byte| byte == mark);
    b"_.-*?".iter().copied().any(is_repeated)
        || words.iter().any(|word| word.eq_ignore_ascii_case(text))
}

/// Whether this is `b`, for blank. It is a gap only where no tile is a letter.
pub(crate) fn is_blank_letter(text: &str) -> bool {
    text.eq_ignore_ascii_case("b")
}
