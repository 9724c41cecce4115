//! `backup` and `restore`: everything that the game stores, in one file.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use wiggleroom_play::messages::Worded;
use wiggleroom_play::{Storage, Tally, is_backup, read_backup, write_atomically};

use crate::exit::{Exit, Failure};
use crate::output;
use crate::stored::with_storage;

#[derive(Args, Debug)]
pub(super) struct Backup {
    /// The file to write, or - for standard output. Only an earlier backup of these games is replaced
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
        let old = self.file.is_file().then(|| File::open(&self.file).and_then(read_backup));
        let old = old.transpose().map_err(cannot)?.filter(|old| !old.is_empty());
        if old.as_ref().is_some_and(|old| !is_backup(old)) {
            return Err(format!("{name} exists and is not a backup: give another name").into());
        }
        let ((text, tally), is_foreign) = with_storage(|storage| {
            (storage.backup(), old.as_ref().is_some_and(|old| storage.is_foreign(old)))
        });
        if is_foreign || old.is_some() && tally == Tally::default() {
            let remedy = "use restore to bring them here, or give another name";
            return Err(format!("{name} may hold games that are not here: {remedy}").into());
        }
        write_atomically(&self.file, text.as_bytes()).map_err(cannot)?;
        output::print(format!("Backed up {}.", tally.worded()))?;
        Ok(Exit::Done)
    }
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
