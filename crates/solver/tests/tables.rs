//! Tables in a folder: kept, checked, rebuilt and cleared.

use std::fs;
use std::path::Path;

use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Dice, Metric, Size};
use wiggleroom_solver::tables::{TableError, TableInfo};
use wiggleroom_solver::{Limit, Options, Tables, solve};

const FIFTEEN: Size = Size::new(4, 4);
const LARGE_FOR_FIFTEEN: [(&str, u64); 2] =
    [("4x4-step-fe-0.table", 17_481_277), ("4x4-step-ff00-0.table", 178_148_919)];

/// Solves a 3×3 that is hard enough to call for tables, as a new process would.
fn solve_with(folder: &Path) -> Tables {
    let mut options = Options::default();
    options.tables = Tables::in_folder(folder);
    for _ in 0..5 {
        let answer = solve(&"8 6 7/2 5 4/3 0 1".parse().unwrap(), &options);
        let solution = answer.solution().unwrap();
        assert_eq!((solution.length, solution.optimal), (31, true));
    }
    options.tables
}

fn contents(tables: &Tables) -> Vec<Vec<u8>> {
    tables.list().iter().map(|table| fs::read(&table.path).unwrap()).collect()
}

#[test]
fn a_table_is_written_as_version_1_wrote_it() {
    let folder = tempfile::tempdir().unwrap();
    solve_with(folder.path());
    let written = fs::read(folder.path().join("3x3-step-6-0.table")).unwrap();
    assert_eq!(written, include_bytes!("samples/3x3-step-6-0.table"));
}

#[test]
fn a_whole_table_is_read_and_not_written_again() {
    let folder = tempfile::tempdir().unwrap();
    let path = solve_with(folder.path()).list().remove(0).path;
    let long_ago = std::time::UNIX_EPOCH + std::time::Duration::from_secs(1 << 30);
    fs::File::options().write(true).open(&path).unwrap().set_modified(long_ago).unwrap();
    solve_with(folder.path());
    assert_eq!(path.metadata().unwrap().modified().unwrap(), long_ago);
}

#[test]
fn a_damaged_cut_or_newer_table_is_noticed_and_rebuilt() {
    let folder = tempfile::tempdir().unwrap();
    let tables = solve_with(folder.path());
    let whole = contents(&tables);
    let harms: [fn(&mut Vec<u8>); 6] = [
        |bytes| bytes[40] ^= 1,
        |bytes| bytes[40..].fill(0),
        |bytes| bytes.truncate(bytes.len() - 1),
        |bytes| bytes.clear(),
        |bytes| bytes.push(0),
        |bytes| {
            bytes["wiggleroom table ".len()] = b'2';
            bytes.truncate(bytes.len() - 4);
            bytes.extend(crc32fast::hash(bytes).to_le_bytes());
        },
    ];
    for harm in harms {
        for (table, mut bytes) in tables.list().into_iter().zip(whole.clone()) {
            harm(&mut bytes);
            fs::write(table.path, bytes).unwrap();
        }
        assert!(!tables.list().iter().any(TableInfo::is_whole));
        assert_eq!(contents(&solve_with(folder.path())), whole);
        assert!(tables.list().iter().all(TableInfo::is_whole));
    }
}

#[test]
fn a_folder_that_cannot_be_written_stops_a_build_but_not_a_solve() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let tables = solve_with(not_a_folder.path());
    let error = tables.build(FIFTEEN, &Goal::Standard, &Options::default()).unwrap_err();
    assert!(matches!(error, TableError::File { .. }), "{error}");
}

/// Not even the administrator can make a file in this folder.
#[cfg(target_os = "linux")]
#[test]
fn a_build_in_a_read_only_folder_fails_before_it_starts() {
    let options = Options::default();
    let error =
        Tables::in_folder("/proc/self").build(FIFTEEN, &Goal::Standard, &options).unwrap_err();
    // After building, the error would name a table's file.
    assert!(matches!(&error, TableError::File { path, .. } if path == "/proc/self"), "{error}");
}

#[test]
fn one_fifteen_puzzle_leaves_the_large_tables_on_disk_unread() {
    let folder = tempfile::tempdir().unwrap();
    let mut options = Options::default();
    options.tables = Tables::in_folder(folder.path());
    // They are blank, so a search that read them would remove them.
    for (name, bytes) in LARGE_FOR_FIFTEEN {
        fs::File::create(folder.path().join(name)).unwrap().set_len(bytes).unwrap();
    }
    let missing = || options.tables.missing(FIFTEEN, &Goal::Standard, Metric::Step);
    assert_eq!(missing(), None);
    let board = tiles::deal(FIFTEEN, &Goal::Standard, &mut Dice::new(1)).unwrap();
    let answer = solve(&board, &options);
    assert!(answer.solution().unwrap().optimal && answer.nodes > 10_000);
    assert_eq!(missing(), None);
}

#[test]
fn what_a_killed_process_was_writing_is_removed_but_not_what_a_live_one_is() {
    let folder = tempfile::tempdir().unwrap();
    let [dead, live] = ["a.table-part", "b.table-part"].map(|name| folder.path().join(name));
    fs::write(&dead, "half a table").unwrap();
    let writer = fs::File::create(&live).unwrap();
    writer.lock().unwrap();
    solve_with(folder.path());
    assert!(!dead.exists() && live.exists());
}

#[test]
fn clearing_removes_the_tables_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let notes = folder.path().join("notes.txt");
    fs::write(&notes, "mine").unwrap();
    let tables = solve_with(folder.path());
    let bytes: u64 = tables.list().iter().map(|table| table.bytes).sum();
    assert!(bytes > 0);
    assert_eq!(tables.clear().unwrap(), bytes);
    assert!(tables.list().is_empty() && notes.exists());
}

#[test]
fn only_some_sizes_have_large_tables() {
    let folder = tempfile::tempdir().unwrap();
    let tables = Tables::in_folder(folder.path());
    let missing = |size| tables.missing(size, &Goal::Standard, Metric::Step);
    assert!(missing(FIFTEEN).is_some_and(|bytes| (100_000_000..600_000_000).contains(&bytes)));
    for size in [Size::new(3, 3), Size::new(6, 6)] {
        assert_eq!(missing(size), None);
        let error = tables.build(size, &Goal::Standard, &Options::default()).unwrap_err();
        let expected = format!("there are no large tables for {size} boards in the step metric");
        assert_eq!(error.to_string(), expected);
    }
}

#[test]
fn a_build_keeps_to_its_limits_and_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    let tables = Tables::in_folder(folder.path());
    let (mut cramped, cancelled) = (Options::default(), Options::default());
    cramped.memory_limit = Some(100 << 20);
    cancelled.monitor.cancel();
    for (options, expected) in [(cramped, Limit::Memory), (cancelled, Limit::Cancelled)] {
        let error = tables.build(FIFTEEN, &Goal::Standard, &options).unwrap_err();
        assert!(matches!(error, TableError::Stopped(limit) if limit == expected), "{error}");
        assert_eq!(options.monitor.progress().building, None);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
