//! Taking off what a puzzle is wrapped in, so that no form's reader has to know of it: a
//! program's code, odd characters, a frame, and boards that stand side by side.
//!
//! Each line keeps its number, unless one line holds several.

mod clean;
mod code;
mod columns;
mod digit_groups;
mod frame;

use super::error::ReadError;
use super::options::ReadOptions;
use super::rules::{self, Rules};

/// A puzzle's text, with all that is said beside its pictures.
pub(super) struct Unwrapped {
    pub(super) text: String,
    /// With an unwrapped goal, and with any format that a row names.
    pub(super) options: ReadOptions,
    pub(super) rules: Rules,
}

impl Unwrapped {
    pub(super) fn new(text: &str, options: &ReadOptions) -> Result<Self, ReadError> {
        let (text, mut rules) = rules::take(plain(text))?;
        let mut options = options.clone();
        if let Some(goal) = options.goal.take() {
            let (goal, given) = rules::take(plain(&goal)).map_err(ReadError::in_given_goal)?;
            let has_only_rules = goal.trim().is_empty() && given != Rules::default();
            options.goal = (!has_only_rules).then_some(goal);
            rules = rules.under(given, options.goal.is_some());
        }
        options.format = options.format.or(rules.format);
        let text =
            if options.goal.is_some() { columns::stack_headed(text) } else { columns::stack(text) };
        Ok(Self { text, options, rules })
    }
}

/// A quoted message without the `>` before each of its lines.
fn unquoted(text: &str) -> Option<String> {
    let unquoted = |line| match str::strip_prefix(line, '>') {
        Some(rest) => rest.strip_prefix(' ').or(rest.is_empty().then_some(rest)),
        None => line.trim().is_empty().then_some(line),
    };
    text.contains('>')
        .then(|| Some(text.lines().map(unquoted).collect::<Option<Vec<_>>>()?.join("\n")))?
}

/// The text as one would type it.
pub(super) fn plain(text: &str) -> String {
    digit_groups::spell_out(frame::mend(clean::clean(&code::strip(
        unquoted(text).as_deref().unwrap_or(text),
    ))))
}
