//! The `wiggleroom` program: arguments, files and printing. The crates do the rest.

mod chapters;
mod commands;
mod draw;
mod exit;
mod input;
mod interrupt;
mod launch;
mod limits;
mod output;
mod progress;
mod stored;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    let arguments = commands::Arguments::parse();
    output::start_log(arguments.verbose);
    let exit = arguments.run().unwrap_or_else(exit::Failure::report);
    interrupt::pass_on();
    exit.into()
}
