//! Reading and writing one file safely.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use super::backup::is_backup;
use crate::say;

/// The largest file that is read: room for a save of a million moves or a large photograph.
const MAX_FILE_BYTES: u64 = 256 << 20;

/// How the name of a file begins while it is being written.
pub(super) const UNFINISHED: &str = ".wiggleroom-";

/// Reads a whole file, unless it is larger than any puzzle, save or picture should be.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_FILE_BYTES {
        return Err(too_large(MAX_FILE_BYTES));
    }
    // A pipe or a device has no length to ask for.
    read_up_to(file, MAX_FILE_BYTES)
}

/// Reads a whole backup, which may hold a lifetime of results. Of anything else it reads just
/// enough to tell that it is none.
pub fn read_backup(mut source: impl Read) -> io::Result<Vec<u8>> {
    let mut beginning = Vec::new();
    source.by_ref().take(4096).read_to_end(&mut beginning)?;
    if !is_backup(&beginning) {
        return Ok(beginning);
    }
    read_up_to(beginning.chain(source), 8 * MAX_FILE_BYTES)
}

fn read_up_to(source: impl Read, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(most + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > most { Err(too_large(most)) } else { Ok(bytes) }
}

fn too_large(most: u64) -> io::Error {
    io::Error::new(io::ErrorKind::FileTooLarge, say!("file-too-large", megabytes = most >> 20))
}

/// Replaces a file so that, whatever happens meanwhile, it is afterwards the old or the new one.
///
/// A link is followed and the file keeps its permissions, as with an ordinary write. A device or
/// a pipe cannot be replaced, so it is simply written to.
pub fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    replace(path, contents, File::sync_all)
}

/// As [`write_atomically`], but without waiting for the disk, so a power cut may damage the file.
pub(super) fn write_quickly(path: &Path, contents: &[u8]) -> io::Result<()> {
    replace(path, contents, |_| Ok(()))
}

fn replace(path: &Path, contents: &[u8], sync: fn(&File) -> io::Result<()>) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, contents);
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, say!("file-read-only")));
    }
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
    let mut new = tempfile::Builder::new()
        .prefix(UNFINISHED)
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.as_file_mut().write_all(contents)?;
    sync(new.as_file())?;
    new.persist(&path)?;
    Ok(())
}
