//! Reading and writing one file safely.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

/// The largest file that is read: room for a save of a million moves or a large photograph.
const MAX_FILE_BYTES: u64 = 256 << 20;

/// How the name of a file begins while it is being written.
pub(super) const UNFINISHED: &str = ".wiggleroom-";

/// Reads a whole file, unless it is larger than any puzzle, save or picture should be.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let too_large = || {
        let cause = format!("it is larger than {} MB", MAX_FILE_BYTES >> 20);
        io::Error::new(io::ErrorKind::FileTooLarge, cause)
    };
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    if length > MAX_FILE_BYTES {
        return Err(too_large());
    }
    // A pipe or a device has no length to ask for.
    let mut bytes = Vec::with_capacity(length as usize);
    file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_FILE_BYTES { Err(too_large()) } else { Ok(bytes) }
}

/// Replaces a file so that, whatever happens meanwhile, it is afterwards the old or the new one.
///
/// A link is followed and the file keeps its permissions, as with an ordinary write. A device or
/// a pipe cannot be replaced, so it is simply written to.
pub fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, contents);
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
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
    new.as_file().sync_all()?;
    new.persist(&path)?;
    Ok(())
}
