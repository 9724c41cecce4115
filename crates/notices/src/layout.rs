//! The notices as plain text: each wording once, under all the work that it covers.

use std::collections::{BTreeMap, BTreeSet};

use crate::credit::Credit;

/// The most characters in a line.
const WIDTH: usize = 100;

const INTRODUCTION: &str = "Wiggle Room is under the MIT licence or, at your choice, the Apache \
    License 2.0. It holds the work of others, listed here under the licences that we use it by. \
    The Rust crates among them, and their source, are on crates.io under these names.";

/// One wording of a licence, and the names of the work under it, by their copyright lines.
struct Section<'a> {
    text: &'a str,
    names: BTreeMap<&'a BTreeSet<String>, BTreeSet<&'a str>>,
}

pub(crate) fn document(credits: &[Credit]) -> String {
    let mut sections = BTreeMap::new();
    for credit in credits {
        for (id, text) in &credit.texts {
            let section = sections
                .entry((*id, wording(text)))
                .or_insert_with(|| Section { text, names: BTreeMap::new() });
            section.names.entry(&credit.holders).or_default().insert(&credit.name);
        }
    }
    let mut document = wrapped(INTRODUCTION, "");
    for ((id, _), section) in sections {
        document += &format!("\n==== {id} ====\n\n");
        let mut groups = Vec::from_iter(section.names);
        groups.sort_by(|one, other| one.1.cmp(&other.1));
        for (holders, names) in groups {
            document += &wrapped(&Vec::from_iter(names).join(", "), "");
            document.extend(holders.iter().map(|holder| wrapped(holder, "    ")));
        }
        for paragraph in section.text.lines().filter(|line| !line.trim().is_empty()) {
            document += "\n";
            document += &wrapped(paragraph, "");
        }
    }
    document
}

/// A text's words alone, so that copies which differ in layout, quotes or numbering are one.
fn wording(text: &str) -> String {
    text.chars().filter(|letter| letter.is_alphabetic()).collect::<String>().to_lowercase()
}

fn wrapped(paragraph: &str, indent: &str) -> String {
    let room = WIDTH - indent.len();
    let mut lines: Vec<String> = Vec::new();
    for word in paragraph.split_whitespace() {
        for part in Vec::from_iter(word.chars()).chunks(room) {
            match lines.last_mut() {
                Some(line) if line.chars().count() + 1 + part.len() <= room => {
                    line.push(' ');
                    line.extend(part);
                }
                _ => lines.push(part.iter().collect()),
            }
        }
    }
    lines.iter().map(|line| format!("{indent}{line}\n")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn credit(name: &str, holder: &str, text: &str) -> Credit {
        Credit {
            name: name.into(),
            holders: [holder.into()].into(),
            texts: vec![("MIT", text.into())],
        }
    }

    #[test]
    fn each_wording_is_given_once_under_all_its_holders() {
        let document = document(&[
            credit("b", "Copyright One", "Use it \"as is\"."),
            credit("a", "Copyright One", "Use it “as is”."),
            credit("c", "Copyright Two", "Use it\n\"as is\"."),
            credit("d", "Copyright Two", "Use it well."),
        ]);
        assert!(document.ends_with(
            "==== MIT ====\n\na, b\n    Copyright One\nc\n    Copyright Two\n\nUse it \"as is\".\n\n\
             ==== MIT ====\n\nd\n    Copyright Two\n\nUse it well.\n"
        ));
    }

    #[test]
    fn no_line_is_too_long_and_no_letter_is_lost() {
        let document = document(&[credit("a", &"ж".repeat(250), &"ю ".repeat(250))]);
        assert!(document.lines().all(|line| line.chars().count() <= WIDTH));
        assert_eq!(document.matches(['ж', 'ю']).count(), 500);
    }
}
