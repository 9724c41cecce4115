//! `cargo web [FOLDER]` builds the web page into a folder, `dist` by default: the `gui` crate as
//! WebAssembly, with the files in `page/` beside it.

use std::error::Error;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
/// The WebAssembly with gzip. Under this name no host unpacks it on the way.
const PACKED: &str = "wiggleroom.bin";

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
    pack(&out.join("wiggleroom_bg.wasm"), &out.join(PACKED))?;
    let notices = wiggleroom_notices::notices("wiggleroom-gui", &[TARGET])?;
    // The byte-order mark tells a browser that it is UTF-8, which many hosts do not.
    fs::write(out.join("notices.txt"), format!("\u{feff}{notices}"))?;
    copy_page(&here.join("page"), out)
}

/// Some hosts do not compress WebAssembly, and Zopfli saves a twentieth on the gzip of the rest.
fn pack(plain: &Path, packed: &Path) -> Outcome {
    let iteration_count = 3.try_into()?;
    let options =
        zopfli::Options { iteration_count, maximum_block_splits: 0, ..Default::default() };
    let mut bytes = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, &fs::read(plain)?[..], &mut bytes)?;
    fs::write(packed, bytes)?;
    Ok(fs::remove_file(plain)?)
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

/// Copies the page, filling in the game's size for the loading bar, and a version for the
/// offline cache that changes whenever any file does.
fn copy_page(page: &Path, out: &Path) -> Outcome {
    let mut files = Vec::new();
    for entry in fs::read_dir(page)? {
        let entry = entry?;
        files.push((entry.file_name(), fs::read_to_string(entry.path())?));
    }
    files.sort();
    let game = fs::read(out.join(PACKED))?;
    let mut hasher = DefaultHasher::new();
    (&files, &game).hash(&mut hasher);
    let version = format!("{:016x}", hasher.finish());
    for (name, text) in files {
        let text =
            text.replace("{{version}}", &version).replace("{{bytes}}", &game.len().to_string());
        fs::write(out.join(name), text)?;
    }
    Ok(())
}
