//! `cargo notices` renews the notices that are compiled into the program, one file for each
//! system, and those of the Python package. `cargo notices --check` only says whether they are current.

use std::error::Error;
use std::process::ExitCode;
use std::{env, fs};

use wiggleroom_notices::{notices, workspace};

const SYSTEMS: [(&str, [&str; 2]); 3] = [
    ("linux", ["x86_64-unknown-linux-gnu", "aarch64-unknown-linux-gnu"]),
    ("macos", ["x86_64-apple-darwin", "aarch64-apple-darwin"]),
    ("windows", ["x86_64-pc-windows-msvc", "aarch64-pc-windows-msvc"]),
];

fn main() -> ExitCode {
    let outcome = match &env::args_os().skip(1).collect::<Vec<_>>()[..] {
        [] => run(false),
        [flag] if flag == "--check" => run(true),
        _ => Err("the only argument is --check".into()),
    };
    outcome.map(|()| ExitCode::SUCCESS).unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::FAILURE
    })
}

fn run(only_checks: bool) -> Result<(), Box<dyn Error>> {
    let of_program = SYSTEMS.map(|(system, targets)| {
        (format!("crates/play/notices/{system}.txt"), "wiggleroom", targets.to_vec())
    });
    let everywhere = SYSTEMS.iter().flat_map(|&(_, targets)| targets).collect();
    let of_wheel = ("crates/python/notices.txt".into(), "wiggleroom-python", everywhere);
    for (name, package, targets) in of_program.into_iter().chain([of_wheel]) {
        let (path, text) = (workspace().join(&name), notices(&[package], &targets)?);
        if fs::read_to_string(&path).is_ok_and(|stored| stored.lines().eq(text.lines())) {
            continue;
        }
        if only_checks {
            return Err(format!("{name} is out of date; run `cargo notices`").into());
        }
        fs::write(path, text).map_err(|error| format!("cannot write {name}: {error}"))?;
        println!("Renewed {name}");
    }
    Ok(())
}
