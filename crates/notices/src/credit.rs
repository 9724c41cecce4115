//! What is owed to one piece of work: its copyright lines, and its licences' texts.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::error::Error;
use crate::licence::{self, Licence, MIT_FILE};
use crate::linked::Crate;

/// Folders whose code is not linked.
const UNLINKED: [&str; 6] = ["assets", "benches", "docs", "examples", "target", "tests"];

#[derive(Debug)]
pub(crate) struct Credit {
    pub(crate) name: String,
    pub(crate) holders: BTreeSet<String>,
    /// Each text under its licence's name.
    pub(crate) texts: Vec<(&'static str, String)>,
}

impl Credit {
    /// The work in a build that Cargo.lock does not list.
    pub(crate) fn beside_the_crates() -> Vec<Self> {
        let inter = include_str!("../../art/fonts/OFL.txt");
        let noto = include_str!("../../play/fonts/OFL.txt");
        let brush = include_str!("../../art/fonts/Generals-OFL.txt");
        let rust = "Copyright The Rust Project Developers\nCopyright 1991-2024 Unicode, Inc.";
        [
            ("Wiggle Room", "MIT AND Apache-2.0", MIT_FILE),
            ("the Inter typeface", "OFL-1.1", inter),
            ("the Ma Shan Zheng typeface", "OFL-1.1", brush),
            ("the Noto Sans CJK typeface", "OFL-1.1", noto),
            ("the Rust standard library", "MIT AND Apache-2.0 AND Unicode-3.0", rust),
        ]
        .map(|(name, terms, file)| Self::new(name, terms, &[file]).expect("their texts are here"))
        .into()
    }

    pub(crate) fn of(linked: &Crate) -> Result<Self, Error> {
        let files = files_in(&linked.folder, "", &is_legal)?;
        let texts: Vec<&str> = files.iter().map(|file| file.text.as_str()).collect();
        let mut credit = Self::new(&linked.name, &linked.terms, &texts)?;
        for File { path, text } in &files {
            if path.starts_with("NOTICE") {
                credit.texts.push(("NOTICE", text.trim().into()));
            } else if path.contains('/') || path.contains("THIRD") {
                // Code that the crate took from elsewhere keeps its own terms.
                let found = Licence::found_in(text);
                let own = |licence: &Licence| licence.text([text.as_str()].into_iter());
                credit.texts.extend(found.and_then(|licence| Some((licence.id, own(licence)?))));
            }
        }
        if credit.holders.is_empty() {
            let sources = files_in(&linked.folder, "", &|name| name.ends_with(".RS"))?;
            let heads = sources.iter().flat_map(|file| file.text.lines().take(12));
            credit.holders = heads.filter_map(copyright_line).collect();
        }
        if credit.holders.is_empty() {
            let names: Vec<&str> = linked
                .authors
                .iter()
                .flat_map(|author| author.split('<').next().map(str::trim))
                .collect();
            let names = if names.is_empty() { "its contributors".into() } else { names.join(", ") };
            credit.holders.insert(format!("By {names}"));
        }
        Ok(credit)
    }

    fn new(name: &str, terms: &str, files: &[&str]) -> Result<Self, Error> {
        let licences = licence::choose(terms)
            .ok_or_else(|| Error::NotPermissive(name.into(), terms.into()))?;
        let text = |licence: &Licence| match licence.text(files.iter().copied()) {
            Some(text) => Ok((licence.id, text)),
            None => Err(Error::NoText(name.into(), licence.id)),
        };
        // The GPL's own copyright line is for its text, not for the crate that offers it.
        let lines =
            files.iter().filter(|file| !file.contains("GNU ")).flat_map(|file| file.lines());
        Ok(Self {
            name: name.into(),
            holders: lines.filter_map(copyright_line).collect(),
            texts: licences.into_iter().map(text).collect::<Result<_, _>>()?,
        })
    }
}

/// The line, if it claims a copyright, and does not just speak of one or leave a blank for one.
fn copyright_line(line: &str) -> Option<String> {
    const OF_THE_TERMS: [&str; 7] =
        ["notice", "holder", "license", "and ", "yyyy", "<year>", "statement"];
    let words: Vec<&str> =
        line.trim_start_matches(['/', '!', '#', '*', ' ']).split_whitespace().collect();
    let line = words.join(" ");
    let rest =
        ["Copyright ", "Copyright(", "© "].iter().find_map(|word| line.strip_prefix(word))?;
    let rest = rest.to_lowercase();
    let rest = rest.trim_start_matches("(c) ").trim_start_matches(['[', '{']);
    (!OF_THE_TERMS.iter().any(|word| rest.starts_with(word))).then_some(line)
}

fn is_legal(name: &str) -> bool {
    ["LICEN", "UNLICEN", "COPYING", "COPYRIGHT", "NOTICE"].iter().any(|word| name.starts_with(word))
        && !name.ends_with(".RS")
}

struct File {
    /// From the crate's folder, in capitals.
    path: String,
    text: String,
}

/// The files whose names, in capitals, are wanted: a folder's own in order, then those below it.
fn files_in(folder: &Path, above: &str, wanted: &dyn Fn(&str) -> bool) -> Result<Vec<File>, Error> {
    let mut entries = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, _>>())
        .map_err(|error| Error::Read(folder.into(), error))?;
    entries.sort_by_cached_key(|path| (path.is_dir(), path.clone()));
    let mut files = Vec::new();
    for entry in entries {
        let name = entry.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        if entry.is_dir() {
            if !UNLINKED.iter().any(|unlinked| unlinked.eq_ignore_ascii_case(&name)) {
                files.extend(files_in(&entry, &format!("{above}{name}/"), wanted)?);
            }
        } else if wanted(&name) {
            let bytes = fs::read(&entry).map_err(|error| Error::Read(entry.clone(), error))?;
            let text = String::from_utf8_lossy(&bytes).into();
            files.push(File { path: format!("{above}{name}"), text });
        }
    }
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::licence::APACHE_FILE;

    fn credit(terms: &str, files: &[(&str, &str)]) -> Result<Credit, Error> {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        Credit::of(&Crate {
            name: "sample".into(),
            terms: terms.into(),
            authors: vec!["Its Author <author@example.org>".into()],
            folder: folder.path().into(),
        })
    }

    fn mit(holder: &str) -> String {
        MIT_FILE.replace("The Wiggle Room developers", holder)
    }

    #[test]
    fn borrowed_code_and_a_notice_are_credited_but_test_data_is_not() {
        let files = [
            ("LICENSE-APACHE", APACHE_FILE),
            ("LICENSE-MIT", &mit("Own")),
            ("NOTICE", "Keep this."),
            ("src/spin/LICENSE", &mit("Borrowed")),
            ("tests/LICENSE", &mit("Unlinked")),
        ];
        let credit = credit("MIT OR Apache-2.0", &files).unwrap();
        assert_eq!(
            Vec::from_iter(credit.holders),
            ["Copyright (c) 2026 Borrowed", "Copyright (c) 2026 Own"]
        );
        let names: Vec<&str> = credit.texts.iter().map(|text| text.0).collect();
        assert_eq!(names, ["Apache-2.0", "NOTICE", "MIT"]);
    }

    #[test]
    fn with_no_licence_file_the_source_or_the_manifest_names_the_holders() {
        let headed = credit("MIT", &[("src/lib.rs", "// Copyright 2021 Header\n")]).unwrap();
        assert_eq!(Vec::from_iter(headed.holders), ["Copyright 2021 Header"]);
        let bare = credit("MIT", &[]).unwrap();
        assert_eq!(Vec::from_iter(bare.holders), ["By Its Author"]);
        assert!(bare.texts[0].1.starts_with("Permission is hereby granted"));
    }

    #[test]
    fn a_crate_with_no_permissive_licence_or_no_text_is_refused() {
        assert!(matches!(
            credit("GPL-3.0", &[("LICENSE", MIT_FILE)]),
            Err(Error::NotPermissive(..))
        ));
        assert!(matches!(credit("BSD-3-Clause", &[("LICENSE", MIT_FILE)]), Err(Error::NoText(..))));
    }
}
