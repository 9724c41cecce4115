//! Lists the catalogues in `messages/`, with their fonts, so that a language is added by its file.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=messages\ncargo::rerun-if-changed=fonts");
    let mut tags = Vec::new();
    for file in fs::read_dir("messages")? {
        let name = file?.file_name();
        tags.extend(name.to_string_lossy().strip_suffix(".ftl").map(String::from));
    }
    tags.sort_by_key(|tag| (tag != "en", tag.clone()));
    let listings = tags.iter().map(|tag| listing(tag)).collect::<Result<String, _>>()?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), format!("&[{listings}]"))?)
}

/// A `Listing` of `src/messages/language.rs`, as code.
fn listing(tag: &str) -> Result<String, Box<dyn Error>> {
    let path = format!("messages/{tag}.ftl");
    let catalogue = fs::read_to_string(&path)?;
    let line = |id: &str| {
        let text = catalogue.lines().find_map(|line| line.strip_prefix(id)?.strip_prefix(" = "));
        text.map(str::trim).ok_or_else(|| format!("{path} needs a line `{id} = ...`"))
    };
    let (name, not_fetched) = (line("language-name")?, line("language-not-fetched")?);
    let look = match line("language-look")? {
        "bright" => "Bright",
        "wood" => "Wood",
        other => return Err(format!("{path}: the look is bright or wood, not {other}").into()),
    };
    let [name_font, regular, bold] = ["name", "regular", "bold"].map(|cut| {
        let path = format!("fonts/{tag}.{cut}.otf");
        if Path::new(&path).exists() { include("bytes", &path) } else { "&[]".into() }
    });
    let catalogue = include("str", &path);
    Ok(format!(
        r#"Listing {{
            tag: {tag:?},
            name: {name:?},
            look: Look::{look},
            not_fetched: {not_fetched:?},
            name_font: {name_font},
            #[cfg(not(target_family = "wasm"))]
            catalogue: {catalogue},
            #[cfg(not(target_family = "wasm"))]
            fonts: [{regular}, {bold}],
        }},"#
    ))
}

fn include(form: &str, path: &str) -> String {
    format!(r#"include_{form}!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {path:?}))"#)
}
