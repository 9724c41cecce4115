//! Tables as files.

use std::fs;
use std::path::Path;

use super::TableInfo;

pub(super) fn list(folder: &Path) -> Vec<TableInfo> {
    let describe = |entry: fs::DirEntry| {
        let name = entry.file_name().to_str()?.strip_suffix(".table")?.to_owned();
        Some(TableInfo { name, path: entry.path(), bytes: entry.metadata().ok()?.len() })
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut tables: Vec<_> = entries.filter_map(describe).collect();
    tables.sort_by(|one, other| one.name.cmp(&other.name));
    tables
}
