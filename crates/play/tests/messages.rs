//! The catalogues agree with each other, and with the code that asks for their messages.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use wiggleroom_core::{Level, Pack};
use wiggleroom_play::messages::{Arguments, Language, look_up};
use wiggleroom_play::{Look, Settings, names, say};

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
    let code = code + include_str!("../build.rs");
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
        for language in Language::all() {
            let text = language.speaking(|| look_up(id, Some(&arguments)));
            let text = text.unwrap_or_else(|| panic!("no message {id}"));
            assert!(!text.contains("{$"), "{id} lacks an argument: {text}");
        }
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

/// Each message's text, by its id.
fn messages(catalogue: &str) -> BTreeMap<&str, String> {
    let (mut messages, mut id) = (BTreeMap::<_, String>::new(), "");
    for line in catalogue.lines().filter(|line| !line.starts_with('#')) {
        let head = line.split_once(" =").filter(|_| line.starts_with(char::is_alphabetic));
        let text;
        (id, text) = head.unwrap_or((id, line));
        *messages.entry(id).or_default() += text;
    }
    messages.remove("");
    messages
}

/// What stands first in each pair of braces: an argument such as `$count`, or another message.
fn placed_in(text: &str) -> impl Iterator<Item = &str> {
    text.split('{')
        .skip(1)
        .filter_map(|inside| inside.split([' ', '}']).find(|word| !word.is_empty()))
}

fn arguments<'a>(messages: &'a BTreeMap<&str, String>, id: &str) -> BTreeSet<&'a str> {
    let of = |name: &'a str| match name.starts_with('$') {
        true => BTreeSet::from([name]),
        false => arguments(messages, name),
    };
    messages.get(id).into_iter().flat_map(|text| placed_in(text)).flat_map(of).collect()
}

/// Each text of the levels and packs: the ids that can give it, and whether one must.
fn level_texts(language: Language) -> Vec<(Vec<String>, bool)> {
    let mut texts = Vec::new();
    for pack in Pack::all().iter().chain(Pack::rush_hour()) {
        let id = format!("pack-{}", pack.levels[0].id);
        texts.extend([(vec![format!("{id}-about")], true), (vec![id], true)]);
    }
    for level in Level::all() {
        let id = format!("level-{}", level.id);
        let shared = format!("credit-{}", level.credit.to_lowercase().replace(' ', "-"));
        let has_own_name = level.chinese_name.is_some() && language.tag().starts_with("zh");
        texts.push((vec![format!("{id}-credit"), shared], true));
        texts.extend((!level.tip.is_empty()).then(|| (vec![format!("{id}-tip")], true)));
        texts.push((vec![id], !has_own_name));
    }
    texts
}

fn translations() -> impl Iterator<Item = Language> {
    assert!(Language::all().count() > 1);
    Language::all().filter(|&language| language != Language::ENGLISH)
}

#[test]
fn every_translation_is_well_formed_and_has_every_message_and_no_other() {
    for language in translations() {
        assert!(language.learn(language.catalogue().into()), "{language:?} is not Fluent");
        let own = messages(language.catalogue());
        let mut texts = level_texts(language);
        texts.extend(messages(CATALOGUE).into_keys().map(|id| (vec![id.into()], true)));

        let is_given = |ids: &[String]| ids.iter().any(|id| own.contains_key(id.as_str()));
        let missing = texts.iter().filter(|(ids, is_needed)| *is_needed && !is_given(ids));
        let missing: Vec<&str> = missing.map(|(ids, _)| ids[0].as_str()).collect();
        // A translation may have messages of its own, for its others to use.
        let used = texts.iter().flat_map(|(ids, _)| ids).map(String::as_str);
        let used: BTreeSet<_> = used.chain(own.values().flat_map(|text| placed_in(text))).collect();
        let surplus: Vec<_> = own.keys().filter(|id| !used.contains(*id)).collect();
        assert!(
            missing.is_empty() && surplus.is_empty(),
            "{language:?} lacks {missing:?}, and has too many: {surplus:?}"
        );
    }
}

#[test]
fn a_translated_message_has_the_arguments_of_the_english_one() {
    let english = messages(CATALOGUE);
    for language in translations() {
        let own = messages(language.catalogue());
        for id in own.keys().filter(|id| english.contains_key(*id)) {
            assert_eq!(arguments(&own, id), arguments(&english, id), "{id} in {language:?}");
        }
    }
}

fn chinese() -> Language {
    Language::find("zh-Hans").unwrap()
}

#[test]
fn english_stands_in_for_a_message_that_a_translation_lacks() {
    assert!(!chinese().learn("<!doctype html>".into()));
    assert!(chinese().learn("action-undo = 悔棋".into()));
    chinese().speak();
    assert_eq!([say!("action-undo"), say!("amount-moves", count = 1)], ["悔棋", "1 move"]);
    assert_eq!(std::thread::spawn(|| say!("action-undo")).join().unwrap(), "Undo");
}

#[test]
fn the_first_locale_whose_language_we_have_decides() {
    for (locales, tag) in [
        (&["zh-CN"][..], "zh-Hans"),
        (&["zh_TW"], "zh-Hans"),
        (&["tlh", "ZH", "en"], "zh-Hans"),
        (&["en-GB", "zh-CN"], "en"),
        (&["C", "zh-CN"], "en"),
        (&["zha", ""], "en"),
        (&[], "en"),
    ] {
        assert_eq!(Language::suiting(locales).tag(), tag, "{locales:?}");
    }
}

#[test]
fn chinese_brings_the_wooden_look_and_the_traditional_names() {
    let mut settings = Settings::default();
    assert_eq!(settings.look(), Look::Bright);
    chinese().make_usual();
    assert_eq!((settings.language(), settings.look()), (chinese(), Look::Wood));
    settings.look = Some(Look::Bright);
    assert_eq!(settings.look(), Look::Bright);

    let name = |id| chinese().speaking(|| names::level(Level::find(id).unwrap()));
    assert_eq!(["expert", "calm-command", "waltz"].map(name), ["横刀立马", "指挥若定", "圆舞曲"]);
}

#[test]
fn a_language_is_stored_by_its_tag_and_an_unknown_one_spoils_no_other_setting() {
    let read = |tag| {
        serde_json::from_str::<Settings>(&format!(r#"{{"language":"{tag}","muted":true}}"#))
            .unwrap()
    };
    assert!(serde_json::to_string(&read("zh-Hans")).unwrap().contains(r#""language":"zh-Hans""#));
    assert_eq!((read("tlh").language, read("tlh").muted), (None, true));
}
