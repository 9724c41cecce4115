//! `backup` and `restore`: everything that the game stores, in one file.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use wiggleroom_play::messages::Worded;
use wiggleroom_play::{Storage, Tally, is_backup, read_backup, write_atomically};

use crate::exit::{Exit, Failure};
use crate::output;
use crate::stored::with_storage;

#[derive(Args, Debug)]
pub(super) struct Backup {
    /// The file to write, or - for standard output. An earlier backup is replaced, and nothing else
    file: PathBuf,
}

#[derive(Args, Debug)]
pub(super) struct Restore {
    /// A backup from any machine or from the web page, or - for standard input
    file: PathBuf,
}

impl Backup {
    pub(super) fn run(self) -> Result<Exit, Failure> {
        let name = self.file.display();
        if self.file == Path::new("-") {
            io::stdout().write_all(with_storage(Storage::backup).0.as_bytes())?;
            return Ok(Exit::Done);
        }
        let cannot = |cause: io::Error| format!("cannot write {name}: {cause}");
        if holds_something_else(&self.file).map_err(cannot)? {
            return Err(format!("{name} exists and is not a backup: give another name").into());
        }
        let (text, tally) = with_storage(Storage::backup);
        write_atomically(&self.file, text.as_bytes()).map_err(cannot)?;
        output::print(format!("Backed up {}.", tally.worded()))?;
        Ok(Exit::Done)
    }
}

fn holds_something_else(path: &Path) -> io::Result<bool> {
    let mut beginning = Vec::new();
    if path.is_file() {
        File::open(path)?.take(4096).read_to_end(&mut beginning)?;
    }
    Ok(!beginning.is_empty() && !is_backup(&beginning))
}

impl Restore {
    pub(super) fn run(self) -> Result<Exit, Failure> {
        let (name, bytes) = if self.file == Path::new("-") {
            ("standard input".into(), read_backup(io::stdin()))
        } else {
            (self.file.display().to_string(), File::open(&self.file).and_then(read_backup))
        };
        let bytes = bytes.map_err(|cause| format!("cannot read {name}: {cause}"))?;
        let new = with_storage(|storage| storage.restore(&bytes));
        match new.map_err(|cause| format!("cannot restore {name}: {}", cause.worded()))? {
            new if new == Tally::default() => output::print("All of it is here already.")?,
            new => output::print(format!("Restored {}.", new.worded()))?,
        }
        Ok(Exit::Done)
    }
}
