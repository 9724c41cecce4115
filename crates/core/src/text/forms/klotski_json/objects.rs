//! Just enough of JSON, and of JavaScript's looser objects, to find keys and what they list.
//! Unwrapping has taken the quotes already.

/// Objects nest three deep in a list of games.
const MAX_DEPTH: usize = 16;

#[derive(Default)]
pub(super) struct Object<'a> {
    pub(super) line: usize,
    /// Each key with the words and numbers of its value, however they are bracketed.
    pub(super) fields: Vec<(&'a str, Vec<&'a str>)>,
    pub(super) children: Vec<Object<'a>>,
}

impl<'a> Object<'a> {
    /// One object that holds all those of a text, if their braces match.
    pub(super) fn around(text: &'a str) -> Option<Self> {
        let mut open = vec![Self { line: 1, ..Self::default() }];
        for (line, text) in (1..).zip(text.lines()) {
            let is_comment = |&(at, _): &(usize, &str)| !text[..at].ends_with(':');
            let mut rest =
                &text[..text.match_indices("//").find(is_comment).map_or(text.len(), |(at, _)| at)];
            while let Some(first) = rest.chars().next() {
                let is_part = |mark: char| mark.is_alphanumeric() || "_-.".contains(mark);
                let length = rest.find(|mark| !is_part(mark)).unwrap_or(rest.len());
                let word;
                (word, rest) = rest.split_at(length.max(first.len_utf8()));
                match first {
                    '{' if open.len() < MAX_DEPTH => open.push(Self { line, ..Self::default() }),
                    '{' => return None,
                    '}' => {
                        let child = open.pop()?;
                        open.last_mut()?.children.push(child);
                    }
                    _ if length == 0 => {}
                    _ if rest.trim_start().starts_with(':') => {
                        open.last_mut()?.fields.push((word, Vec::new()))
                    }
                    _ => open
                        .last_mut()?
                        .fields
                        .last_mut()
                        .into_iter()
                        .for_each(|(_, values)| values.push(word)),
                }
            }
        }
        open.pop().filter(|_| open.is_empty())
    }

    pub(super) fn get(&self, key: &str) -> Option<&[&'a str]> {
        self.fields.iter().find(|(own, _)| *own == key).map(|(_, values)| &values[..])
    }
}
