//! `cargo web [FOLDER]` builds the web page into a folder, `dist` by default: the `gui` crate as
//! WebAssembly, with the files in `page/` beside it. This crate is internal.

mod icons;
mod template;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;

use crate::template::{Files, PACKED};

const TARGET: &str = "wasm32-unknown-unknown";

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let out = env::args_os().nth(1).map_or(PathBuf::from("dist"), PathBuf::from);
    match build(here, &out) {
        Ok(()) => {
            println!("The page is in {}. Put that folder on any static host.", out.display());
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn build(here: &Path, out: &Path) -> Outcome {
    let compiled = compile(&here.join("../.."))?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(compiled).out_name("wiggleroom").web(true)?.typescript(true);
    bindgen.remove_name_section(true).generate(out)?;

    let mut files = read_folder(&here.join("page"))?;
    files.insert("wiggleroom.js".into(), fs::read(out.join("wiggleroom.js"))?);
    files.insert(PACKED.into(), pack(&out.join("wiggleroom_bg.wasm"))?);
    files.extend(icons::draw(str::from_utf8(&files["icon.svg"])?)?);
    let notices = wiggleroom_notices::notices(&["wiggleroom-gui"], &[TARGET])?;
    // The byte-order mark tells a browser that it is UTF-8, which many hosts do not.
    files.insert("notices.txt".into(), format!("\u{feff}{notices}").into());
    template::fill_in(&mut files);
    for (name, bytes) in files {
        fs::write(out.join(name), bytes)?;
    }
    Ok(())
}

fn read_folder(folder: &Path) -> Outcome<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        files.insert(entry.file_name().to_string_lossy().into(), fs::read(entry.path())?);
    }
    Ok(files)
}

/// Some hosts do not compress WebAssembly, and Zopfli saves a twentieth on the gzip of the rest.
fn pack(plain: &Path) -> Outcome<Vec<u8>> {
    let iteration_count = 3.try_into()?;
    let options =
        zopfli::Options { iteration_count, maximum_block_splits: 0, ..Default::default() };
    let mut bytes = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, &fs::read(plain)?[..], &mut bytes)?;
    fs::remove_file(plain)?;
    Ok(bytes)
}

fn compile(workspace: &Path) -> Outcome<PathBuf> {
    let target_dir = workspace.join("target");
    let status = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .current_dir(workspace)
        .args(["rustc", "--locked", "--package", "wiggleroom-gui", "--crate-type", "cdylib"])
        .args(["--profile", "web", "--target", TARGET, "--target-dir"])
        .arg(&target_dir)
        .status()?;
    if !status.success() {
        return Err(format!(
            "the game did not compile; has `rustup target add {TARGET}` been run?"
        )
        .into());
    }
    Ok(target_dir.join(TARGET).join("web/wiggleroom_gui.wasm"))
}
