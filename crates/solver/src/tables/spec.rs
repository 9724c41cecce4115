//! What an engine says about each table that it needs.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use crate::Limit;

/// A table is a row of bits, which only its engine can read.
pub(crate) type Table = Arc<Vec<u8>>;

/// Takes how much of a table is done, from 0 to 1, and says whether to go on.
pub(crate) type OnProgress<'a> = &'a dyn Fn(f32) -> Result<(), Limit>;

/// One table's name and costs, and how it is built.
pub(crate) trait TableSpec: Sync {
    /// Tables of one name are the same, bit for bit.
    fn name(&self) -> String;
    fn bytes(&self) -> usize;
    /// The memory that building takes besides the table.
    fn working_bytes(&self) -> usize;
    /// Roughly how long building takes on one core.
    fn cost(&self) -> Duration;
    fn build(&self, on_progress: OnProgress<'_>) -> Result<Vec<u8>, Limit>;
}

/// The bytes of these tables.
pub(crate) fn total_bytes(specs: &[&dyn TableSpec]) -> u64 {
    distinct(specs, |_| true).iter().map(|spec| spec.bytes() as u64).sum()
}

/// The specs that pass a test. An engine may read one table in several ways, and so name it
/// several times; here it stands once.
pub(super) fn distinct<'a>(
    specs: &[&'a dyn TableSpec],
    test: impl Fn(&dyn TableSpec) -> bool,
) -> Vec<&'a dyn TableSpec> {
    let mut names = HashSet::new();
    specs.iter().copied().filter(|&spec| names.insert(spec.name()) && test(spec)).collect()
}
