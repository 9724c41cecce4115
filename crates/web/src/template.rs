//! Filling in the page's text files: the player's words, and the release that they belong to.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use wiggleroom_play::messages::Language;
use wiggleroom_play::say;

/// The page's files, by name.
pub(crate) type Files = BTreeMap<String, Vec<u8>>;

/// The WebAssembly, packed. Under this name no host unpacks it on the way.
pub(crate) const PACKED: &str = "wiggleroom.bin";

/// What stands for each `{{name}}` that a player reads.
fn words() -> [(&'static str, String); 9] {
    [
        ("name", say!("game-name")),
        ("description", say!("page-description")),
        ("canvas", say!("page-canvas")),
        ("loading", say!("page-loading")),
        ("redrawing", say!("page-redrawing")),
        ("no-download", say!("page-no-download")),
        ("no-javascript", say!("page-no-javascript")),
        ("no-webassembly", say!("page-no-webassembly")),
        ("no-webgl", say!("page-no-webgl")),
    ]
}

/// Those words in every language, as `language.js` reads them.
fn all_words() -> String {
    let lines = Language::all().flat_map(|language| {
        language.speaking(words).map(|(name, word)| format!("{}|{name}|{word}", language.tag()))
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// The catalogues and fonts that the game fetches. English is part of it.
fn language_files() -> Files {
    let mut files = Files::new();
    for language in Language::all().filter(|&language| language != Language::ENGLISH) {
        let fonts =
            ["regular.otf", "bold.otf"].into_iter().zip(language.fonts().into_iter().flatten());
        for (ending, bytes) in fonts.chain([("ftl", language.catalogue().as_bytes())]) {
            files.insert(format!("{}.{ending}", language.tag()), bytes.into());
        }
    }
    files
}

/// Whether a file is left out of the first load, and fetched only by those who need it.
fn is_on_demand(name: &str) -> bool {
    [".png", ".txt", ".ftl", ".otf", ".model"].iter().any(|ending| name.ends_with(ending))
}

/// Text as it must be written within quotes in that file.
fn escape(file: &str, text: &str) -> String {
    if file.ends_with(".html") {
        text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
    } else {
        text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n")
    }
}

/// Adds the languages, fills in every `{{name}}`, and adds the release to every address written as
/// `"./file"`, so that no cache can mix the files of two releases. The release changes whenever any
/// file does.
pub(crate) fn fill_in(files: &mut Files) {
    let languages = language_files();
    let language_names = languages.keys().cloned().collect::<Vec<_>>().join(" ");
    files.extend(languages);
    let mut hasher = DefaultHasher::new();
    (&files, words()).hash(&mut hasher);
    let version = format!("{:016x}", hasher.finish());
    let names: Vec<String> = files.keys().cloned().collect();
    let (on_demand, first_load): (Vec<&str>, Vec<&str>) = names
        .iter()
        .map(String::as_str)
        .filter(|name| !["index.html", "manifest.webmanifest", "offline.js"].contains(name))
        .partition(|name| is_on_demand(name));
    let mut values = Vec::from(words());
    values.extend([
        ("version", version.clone()),
        ("bytes", files.get(PACKED).map_or(0, Vec::len).to_string()),
        ("words", all_words()),
        ("language-files", language_names),
        ("first-load", first_load.join(" ")),
        ("on-demand", on_demand.join(" ")),
    ]);

    for (file, bytes) in files.iter_mut().filter(|(name, _)| !is_on_demand(name)) {
        let Ok(mut text) = str::from_utf8(bytes).map(String::from) else { continue };
        for (name, quote) in names.iter().flat_map(|name| [(name, '"'), (name, '\'')]) {
            let address = format!("{quote}./{name}");
            text = text
                .replace(&format!("{address}{quote}"), &format!("{address}?v={version}{quote}"));
        }
        for (name, value) in &values {
            text = text.replace(&format!("{{{{{name}}}}}"), &escape(file, value));
        }
        *bytes = text.into_bytes();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn filled(files: &[(&str, &str)], wanted: &str) -> String {
        let mut files = files.iter().map(|&(name, text)| (name.into(), text.into())).collect();
        fill_in(&mut files);
        String::from_utf8(files[wanted].clone()).unwrap()
    }

    #[test]
    fn an_address_changes_with_any_file() {
        let main = ("main.js", r#"import "./a.js"; fetch("./elsewhere.js");"#);
        let [one, other] = ["1", "2"].map(|a| filled(&[main, ("a.js", a)], "main.js"));
        assert!(one.starts_with(r#"import "./a.js?v="#) && one.ends_with(r#""./elsewhere.js");"#));
        assert_ne!(one, other);
    }

    #[test]
    fn the_notices_and_the_languages_are_not_part_of_the_first_load() {
        let worker = ("offline.js", "{{first-load}}; {{on-demand}}");
        let files = [worker, ("index.html", ""), ("main.js", ""), ("notices.txt", "")];
        let filled = filled(&files, "offline.js");
        let (first_load, on_demand) = filled.split_once("; ").unwrap();
        assert_eq!(first_load, "main.js");
        for file in ["notices.txt", "zh-Hans.ftl", "zh-Hans.regular.otf", "zh-Hans.bold.otf"] {
            assert!(on_demand.split(' ').any(|name| name == file), "{file}");
        }
    }

    #[test]
    fn words_stay_text() {
        assert_eq!(escape("index.html", r#"<a b="&">"#), "&lt;a b=&quot;&amp;&quot;>");
        assert_eq!(escape("manifest.webmanifest", "\"a\\\n"), r#"\"a\\\n"#);
    }
}
