//! `cargo web [FOLDER]` builds the web page into a folder, `dist` by default: the `gui` crate as
//! WebAssembly, with the files in `page/` beside it. This crate is internal.

mod icons;
mod template;

use std::error::Error;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use flate2::Compression;
use flate2::write::GzEncoder;
use wasm_bindgen_cli_support::Bindgen;

use crate::template::{Files, PACKED};

const TARGET: &str = "wasm32-unknown-unknown";
const GAME: &str = "wiggleroom-gui";
const UNPACKER: &str = "wiggleroom-pack";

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
    let workspace = here.join("../..");
    let (game, unpacker) = (compile(&workspace, GAME)?, compile(&workspace, UNPACKER)?);
    let mut bindgen = Bindgen::new();
    bindgen.input_path(game).out_name("wiggleroom").web(true)?.typescript(true);
    bindgen.remove_name_section(true).generate(out)?;

    let mut files = read_folder(&here.join("page"))?;
    files.insert("wiggleroom.js".into(), fs::read(out.join("wiggleroom.js"))?);
    let plain = out.join("wiggleroom_bg.wasm");
    files.insert(PACKED.into(), wiggleroom_pack::pack(&fs::read(&plain)?)?);
    fs::remove_file(plain)?;
    files.insert("unpacker.bin".into(), gzip(&fs::read(unpacker)?)?);
    files.insert("reader.model".into(), fs::read(here.join("../vision/model/reader.bin"))?);
    files.extend(icons::draw(str::from_utf8(&files["icon.svg"])?)?);
    let notices = wiggleroom_notices::notices(&[GAME, UNPACKER], &[TARGET])?;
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

/// Some hosts do not compress WebAssembly. The checksum also lets the page tell a damaged download
/// from a browser that cannot run it.
fn gzip(plain: &[u8]) -> Outcome<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(plain)?;
    Ok(encoder.finish()?)
}

fn compile(workspace: &Path, package: &str) -> Outcome<PathBuf> {
    let target_dir = workspace.join("target");
    let status = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .current_dir(workspace)
        .args(["rustc", "--locked", "--package", package, "--crate-type", "cdylib"])
        .args(["--profile", "web", "--target", TARGET, "--target-dir"])
        .arg(&target_dir)
        .status()?;
    if !status.success() {
        return Err(format!(
            "the game did not compile; has `rustup target add {TARGET}` been run?"
        )
        .into());
    }
    Ok(target_dir.join(TARGET).join(format!("web/{}.wasm", package.replace('-', "_"))))
}
