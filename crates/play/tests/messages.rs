//! The catalogue and the code that asks for its messages agree.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use wiggleroom_play::messages::{Arguments, look_up};

const CATALOGUE: &str = include_str!("../messages/en.ftl");

/// All the sources under a folder, as one text.
fn sources(folder: &Path) -> String {
    let read = |path: &Path| match path.extension().and_then(|ending| ending.to_str()) {
        _ if path.is_dir() => sources(path),
        Some("rs" | "js" | "html" | "webmanifest") => fs::read_to_string(path).unwrap(),
        _ => String::new(),
    };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

fn code() -> String {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let folders = ["play/src", "gui/src", "tui/src", "web/src", "web/page"];
    let code = folders.map(|folder| sources(&crates.join(folder))).concat();
    code.lines().filter(|line| !line.trim_start().starts_with("//")).collect()
}

/// Each `say!`: its id, and the names of its arguments.
fn uses(code: &str) -> Vec<(&str, Vec<&str>)> {
    fn parse(call: &str) -> Option<(&str, Vec<&str>)> {
        let (id, rest) = call.trim_start().strip_prefix('"')?.split_once('"')?;
        let (mut depth, mut names) = (0, Vec::new());
        for (at, mark) in rest.char_indices() {
            match mark {
                '(' | '[' | '{' => depth += 1,
                ')' | ']' | '}' if depth == 0 => break,
                ')' | ']' | '}' => depth -= 1,
                ',' if depth == 0 => names.extend(rest[at + 1..].split_whitespace().next()),
                _ => {}
            }
        }
        Some((id, names))
    }
    code.split("say!(").skip(1).filter_map(parse).collect()
}

#[test]
fn every_message_that_is_asked_for_is_there_and_gets_its_arguments() {
    let code = code();
    let uses = uses(&code);
    assert!(uses.len() > 300);
    for (id, names) in uses {
        let mut arguments = Arguments::new();
        names.into_iter().for_each(|name| arguments.set(name, 2));
        let text = look_up(id, Some(&arguments)).unwrap_or_else(|| panic!("no message {id}"));
        assert!(!text.contains("{$"), "{id} lacks an argument: {text}");
    }
}

#[test]
fn every_message_is_used() {
    let code = code();
    let ids = CATALOGUE.lines().filter(|line| line.starts_with(char::is_alphabetic));
    let ids: BTreeSet<&str> = ids.filter_map(|line| Some(line.split_once(" =")?.0)).collect();
    let is_used = |id: &str| {
        let is_quoted =
            code.contains(&format!("\"{id}\"")) || code.contains(&format!("{{{{{id}}}}}"));
        is_quoted || CATALOGUE.contains(&format!("{{ {id} }}"))
    };
    assert!(ids.len() > 300);
    assert_eq!(ids.into_iter().filter(|id| !is_used(id)).collect::<Vec<_>>(), [""; 0]);
}
