//! The permissive licences: choosing among those that a crate offers, and finding one in a file.

use std::iter::Peekable;

/// A licence, known in a file by the words that it opens and closes with.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Licence {
    /// Its SPDX name.
    pub(crate) id: &'static str,
    opening: &'static str,
    closing: &'static str,
    /// A file that holds it, for crates that ship none.
    standard: &'static str,
}

pub(crate) const APACHE_FILE: &str = include_str!("../../../LICENSE-APACHE");
pub(crate) const MIT_FILE: &str = include_str!("../../../LICENSE-MIT");

const BSD_OPENING: &str = "Redistribution and use in source and binary forms";
const ISC_OPENING: &str = "Permission to use, copy, modify, and";

/// In the order that we prefer them. Apache's text is the same for everyone, so it merges best.
const PERMISSIVE: &[Licence] = &[
    Licence {
        standard: APACHE_FILE,
        ..Licence::new("Apache-2.0", "Apache License Version 2.0,", "END OF TERMS AND CONDITIONS")
    },
    Licence {
        standard: MIT_FILE,
        ..Licence::new(
            "MIT",
            "Permission is hereby granted, free of charge, to any person obtaining a copy of this",
            "DEALINGS IN THE SOFTWARE.",
        )
    },
    Licence::new("Zlib", "This software is provided", "from any source distribution."),
    Licence::new("BSD-2-Clause", BSD_OPENING, "SUCH DAMAGE."),
    Licence::new("BSD-3-Clause", BSD_OPENING, "SUCH DAMAGE."),
    Licence::new("ISC", ISC_OPENING, "PERFORMANCE OF THIS SOFTWARE."),
    Licence::new("0BSD", ISC_OPENING, "PERFORMANCE OF THIS SOFTWARE."),
    Licence {
        standard: include_str!("../texts/BSL-1.0.txt"),
        ..Licence::new(
            "BSL-1.0",
            "Permission is hereby granted, free of charge, to any person or organization",
            "DEALINGS IN THE SOFTWARE.",
        )
    },
    Licence::new("Unlicense", "This is free and unencumbered", "DEALINGS IN THE SOFTWARE."),
    Licence {
        standard: include_str!("../texts/Unicode-3.0.txt"),
        ..Licence::new("Unicode-3.0", "NOTICE TO USER:", "authorization of the copyright holder.")
    },
    Licence::new("OFL-1.1", "SIL OPEN FONT LICENSE Version 1.1", "IN THE FONT SOFTWARE."),
];

impl Licence {
    const fn new(id: &'static str, opening: &'static str, closing: &'static str) -> Self {
        Self { id, opening, closing, standard: "" }
    }

    /// The first that a file holds.
    pub(crate) fn found_in(file: &str) -> Option<&'static Self> {
        PERMISSIVE.iter().find(|licence| licence.text_in(file).is_some())
    }

    /// This licence as a crate's files word it, or else as it is usually worded.
    pub(crate) fn text<'a>(&self, files: impl Iterator<Item = &'a str>) -> Option<String> {
        // Copies of Apache's differ only in layout and in the address at their head.
        let own = files.filter(|_| self.standard != APACHE_FILE);
        own.chain([self.standard]).find_map(|file| self.text_in(file))
    }

    /// Its text in a file, one paragraph to a line.
    fn text_in(&self, file: &str) -> Option<String> {
        let text = paragraphs(file);
        let flat = text.replace('\n', " ");
        let start = flat.find(self.opening)?;
        let end = start + flat[start..].find(self.closing)? + self.closing.len();
        Some(text[start..end].into())
    }
}

fn paragraphs(file: &str) -> String {
    let mut text = String::new();
    let mut gap = ' ';
    for line in file.lines().map(|line| line.trim_start_matches(['/', '#', '>']).trim()) {
        if !line.contains(char::is_alphanumeric) {
            gap = '\n';
            continue;
        }
        for word in line.split_whitespace() {
            text.push(std::mem::replace(&mut gap, ' '));
            text.push_str(word);
        }
    }
    text
}

/// Licences that together meet some terms, if permissive ones can.
type Choice = Option<Vec<&'static Licence>>;

/// The licences that we take from an SPDX expression.
pub(crate) fn choose(terms: &str) -> Choice {
    let spaced = terms.replace('/', " OR ").replace('(', " ( ").replace(')', " ) ");
    let mut words = spaced.split_whitespace().peekable();
    any_of(&mut words).filter(|_| words.next().is_none())
}

fn any_of<'a>(words: &mut Peekable<impl Iterator<Item = &'a str>>) -> Choice {
    let mut choices = vec![all_of(words)];
    while words.next_if_eq(&"OR").is_some() {
        choices.push(all_of(words));
    }
    let rank = |licence: &&Licence| PERMISSIVE.iter().position(|one| one == *licence);
    choices.into_iter().flatten().min_by_key(|choice| choice.iter().map(rank).max())
}

fn all_of<'a>(words: &mut Peekable<impl Iterator<Item = &'a str>>) -> Choice {
    let mut parts = vec![one(words)];
    while words.next_if_eq(&"AND").is_some() {
        parts.push(one(words));
    }
    Some(parts.into_iter().collect::<Option<Vec<_>>>()?.concat())
}

fn one<'a>(words: &mut Peekable<impl Iterator<Item = &'a str>>) -> Choice {
    let word = words.next()?;
    if word == "(" {
        let inside = any_of(words);
        return words.next_if_eq(&")").and(inside);
    }
    // LLVM's exception only lifts conditions, so the licence without it is met too.
    if words.next_if_eq(&"WITH").is_some() && words.next()? != "LLVM-exception" {
        return None;
    }
    PERMISSIVE.iter().find(|licence| licence.id == word).map(|licence| vec![licence])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(terms: &str) -> Option<String> {
        Some(choose(terms)?.iter().map(|licence| licence.id).collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn one_licence_of_a_choice_is_taken_and_all_of_a_conjunction() {
        for (terms, ids) in [
            ("MIT", "MIT"),
            ("MIT/Apache-2.0", "Apache-2.0"),
            ("GPL-2.0-only OR MIT", "MIT"),
            ("(MIT OR Apache-2.0) AND Unicode-3.0", "Apache-2.0 Unicode-3.0"),
            ("GPL-3.0 AND MIT OR Zlib", "Zlib"),
            ("Apache-2.0 WITH LLVM-exception", "Apache-2.0"),
        ] {
            assert_eq!(chosen(terms).as_deref(), Some(ids), "{terms}");
        }
    }

    #[test]
    fn terms_that_are_not_permissive_or_not_understood_are_refused() {
        for terms in
            ["", "GPL-3.0", "MIT AND MPL-2.0", "(MIT", "MIT GPL-3.0", "MIT WITH Commons-Clause"]
        {
            assert_eq!(chosen(terms), None, "{terms}");
        }
    }
}
