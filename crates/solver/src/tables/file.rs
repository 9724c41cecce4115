//! Tables as files. `NAME.table` holds the line `wiggleroom table 1 NAME`, then the table's
//! bytes, then the CRC-32 of both, lowest byte first.

use std::fs::{self, DirEntry, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::{Limit, machine};

/// Raise this whenever a table of the same name would come out differently.
const VERSION: u32 = 1;
const FINISHED: &str = ".table";
const UNFINISHED: &str = ".table-part";
/// A piece is checked while it is still in the processor's cache.
const PIECE: usize = 256 << 10;

/// A table in the cache folder.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableInfo {
    /// What it is for: the size, the metric and the tiles that it follows.
    pub name: String,
    /// Its file.
    pub path: PathBuf,
    /// The length of the file.
    pub bytes: u64,
}

impl TableInfo {
    /// Reads the file through, and says whether a search could use it: it is not cut short,
    /// damaged or of another version.
    pub fn is_whole(&self) -> bool {
        let Some(mut reading) = Reading::begin(&self.path, &self.name) else { return false };
        let (bytes, mut piece) = (self.bytes.saturating_sub(length(&self.name, 0)), vec![0; PIECE]);
        let mut lengths = (0..bytes).step_by(PIECE).map(|start| (bytes - start).min(PIECE as u64));
        lengths.all(|length| reading.fill(&mut piece[..length as usize])) && reading.finish()
    }
}

pub(super) fn path(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}{FINISHED}"))
}

fn header(name: &str) -> String {
    format!("wiggleroom table {VERSION} {name}\n")
}

/// The length of the file of a table of so many bytes.
pub(super) fn length(name: &str, bytes: usize) -> u64 {
    (header(name).len() + bytes + size_of::<u32>()) as u64
}

/// The table, if its file is whole and of this version.
pub(super) fn read(
    folder: &Path,
    name: &str,
    bytes: usize,
    check: impl Fn() -> Result<(), Limit>,
) -> Result<Option<Vec<u8>>, Limit> {
    let Some(mut reading) = Reading::begin(&path(folder, name), name) else { return Ok(None) };
    let mut table = machine::try_zeroed(bytes)?;
    for piece in table.chunks_mut(PIECE) {
        check()?;
        if !reading.fill(piece) {
            return Ok(None);
        }
    }
    Ok(reading.finish().then_some(table))
}

/// A file, and the checksum of what has been read of it.
struct Reading {
    file: File,
    sum: crc32fast::Hasher,
}

impl Reading {
    /// Reads the first line, if it is the right one.
    fn begin(path: &Path, name: &str) -> Option<Self> {
        let mut reading = Self { file: File::open(path).ok()?, sum: crc32fast::Hasher::new() };
        let mut first_line = vec![0; header(name).len()];
        (reading.fill(&mut first_line) && first_line == header(name).as_bytes()).then_some(reading)
    }

    fn fill(&mut self, piece: &mut [u8]) -> bool {
        self.file.read_exact(piece).map(|()| self.sum.update(piece)).is_ok()
    }

    /// Whether the checksum comes next.
    fn finish(mut self) -> bool {
        let mut stored = [0; 4];
        self.file.read_exact(&mut stored).is_ok() && stored == self.sum.finalize().to_le_bytes()
    }
}

/// Makes the folder if need be, and writes a file that is gone at once.
pub(super) fn try_writing(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    tempfile::tempfile_in(folder)?.write_all(&[0])
}

/// Writes under another name and then renames, so that a reader never meets half a table. There
/// is no waiting for the disk: what a power cut spoils fails the check, and is built again.
pub(super) fn write(folder: &Path, name: &str, table: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    remove_leftovers(folder);
    let mut file = tempfile::Builder::new().suffix(UNFINISHED).tempfile_in(folder)?;
    // The lock ends with the process, which is how a leftover is told from work in progress.
    file.as_file().lock().ok();
    let mut sum = crc32fast::Hasher::new();
    for part in [header(name).as_bytes(), table] {
        sum.update(part);
        file.write_all(part)?;
    }
    file.write_all(&sum.finalize().to_le_bytes())?;
    file.persist(path(folder, name))?;
    Ok(())
}

/// Removes what killed processes were writing, and says how many bytes that freed.
pub(super) fn remove_leftovers(folder: &Path) -> u64 {
    let remove = |(_, entry): (String, DirEntry)| {
        File::open(entry.path()).ok()?.try_lock().ok()?;
        let bytes = entry.metadata().ok()?.len();
        fs::remove_file(entry.path()).ok().map(|()| bytes)
    };
    files(folder, UNFINISHED).filter_map(remove).sum()
}

pub(super) fn list(folder: &Path) -> Vec<TableInfo> {
    let describe = |(name, entry): (String, DirEntry)| {
        Some(TableInfo { name, path: entry.path(), bytes: entry.metadata().ok()?.len() })
    };
    let mut tables: Vec<_> = files(folder, FINISHED).filter_map(describe).collect();
    tables.sort_by(|one, other| one.name.cmp(&other.name));
    tables
}

/// The files whose names end so, each with the rest of its name.
fn files(folder: &Path, ending: &'static str) -> impl Iterator<Item = (String, DirEntry)> {
    fs::read_dir(folder).into_iter().flatten().flatten().filter_map(move |entry| {
        Some((entry.file_name().to_str()?.strip_suffix(ending)?.to_owned(), entry))
    })
}
