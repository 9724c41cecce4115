//! Follows `docs/tutorial.md` as its reader does. This crate is internal.
//!
//! In `stages/`, each numbered file is the reader's `src/main.rs` at the end of that section. The
//! files without a number are the answers, and the reader's other files, which never change once
//! their section ends. The tests hold all of them to the page.
//!
//! A block of Rust on the page must follow an instruction in bold that [`Section::type_in`] knows.
//! A block of text is what the section's program prints next, after any input that is asked for
//! with ``**Type `…`**``.

use std::collections::BTreeMap;

/// The page.
pub const PAGE: &str = include_str!("../../../docs/tutorial.md");

const MAIN: &str = "src/main.rs";

/// What the reader has at the end of a numbered section.
#[derive(Clone, Default)]
pub struct Section {
    /// The text of each file, by its path in the reader's package.
    pub files: BTreeMap<String, String>,
    /// What they have typed into this section's program.
    pub input: String,
    /// What it has printed.
    pub output: String,
}

/// Follows the whole page, and panics at an instruction that cannot be followed.
pub fn follow() -> Vec<Section> {
    let mut sections: Vec<Section> = Vec::new();
    let mut instruction = None;
    let mut lines = PAGE.lines();
    while let Some(line) = lines.next() {
        if line.starts_with(&format!("## {}. ", sections.len() + 1)) {
            let files = sections.last().map(|last| last.files.clone()).unwrap_or_default();
            sections.push(Section { files, ..Section::default() });
        } else if let Some(language) = line.strip_prefix("```") {
            let block = lines.by_ref().take_while(|&line| line != "```");
            let block: String = block.flat_map(|line| [line, "\n"]).collect();
            match (language, sections.last_mut(), instruction.take()) {
                ("sh", ..) => {}
                ("rust", Some(section), Some(instruction)) => section.type_in(instruction, &block),
                ("text", Some(section), instruction) => section.watch(instruction, &block),
                _ => panic!("the reader is not told what to do with this:\n{block}"),
            }
        } else if !line.is_empty() {
            instruction = line.split("**").nth(1);
        }
    }
    sections
}

impl Section {
    /// Changes a file as an instruction says.
    pub fn type_in(&mut self, instruction: &str, code: &str) {
        match instruction.split('`').collect::<Vec<_>>()[..] {
            ["Create ", path, ""] => {
                let old = self.files.insert(path.into(), code.into());
                assert!(old.is_none(), "{path} is already there");
            }
            ["Replace all of ", MAIN, ""] => {
                self.files.insert(MAIN.into(), code.into());
            }
            ["Add at the end of ", path, ""] => *self.file(path) += &format!("\n{code}"),
            ["In ", path, ", replace the ", "mod", " lines"] => {
                let file = self.file(path);
                let end = file.find("\n\n").expect("an empty line after them");
                assert!(file[..end].lines().all(|line| line.starts_with("mod ")));
                file.replace_range(..=end, code);
            }
            ["In ", path, ", replace the function ", name, ""] => {
                let file = self.file(path);
                let name = file.find(&format!("fn {name}(")).expect(instruction);
                let start = file[..name].rfind('\n').map_or(0, |newline| newline + 1);
                let end = name + file[name..].find("\n}\n").expect(instruction) + "\n}\n".len();
                file.replace_range(start..end, code);
            }
            _ => panic!("an instruction of a new kind: {instruction}"),
        }
    }

    fn watch(&mut self, instruction: Option<&str>, output: &str) {
        if let Some(input) = instruction.and_then(|words| words.strip_prefix("Type ")) {
            self.input += &format!("{}\n", input.trim_matches('`'));
        }
        self.output += output;
    }

    fn file(&mut self, path: &str) -> &mut String {
        self.files.get_mut(path).unwrap_or_else(|| panic!("there is no {path} yet"))
    }
}
