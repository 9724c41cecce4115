//! Prints the import circles of the packages whose folders are given, and fails if there are any.

use std::path::PathBuf;
use std::process::ExitCode;

fn main() -> ExitCode {
    let packages: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    if packages.is_empty() {
        eprintln!("error: give the folder of a package, such as crates/core");
        return ExitCode::FAILURE;
    }
    let mut is_clean = true;
    for package in packages {
        let found = wiggleroom_circles::circles(&package);
        is_clean &= found.as_ref().is_ok_and(Vec::is_empty);
        let package = package.display();
        match found {
            Ok(circles) if circles.is_empty() => println!("{package}: no circles"),
            Ok(circles) => circles.iter().for_each(|circle| println!("{package}: {circle}")),
            Err(error) => eprintln!("error: {error}"),
        }
    }
    if is_clean { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
