//! What an engine says about each table that it needs.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use crate::Limit;

/// A table is a row of bits, which only its engine can read.
pub(crate) type Table = Arc<Vec<u8>>;

/// Takes how much of a table is done, from 0 to 1, and says whether to go on.
pub(crate) type Watch<'a> = &'a dyn Fn(f32) -> Result<(), Limit>;

/// How one table is made.
pub(crate) trait Recipe: Sync {
    /// Tables of one name are the same, bit for bit.
    fn name(&self) -> String;
    fn bytes(&self) -> usize;
    /// The memory that building takes besides the table.
    fn working_bytes(&self) -> usize;
    /// Roughly how long building takes on one core.
    fn cost(&self) -> Duration;
    fn build(&self, watch: Watch<'_>) -> Result<Vec<u8>, Limit>;
}

/// The bytes of these tables.
pub(crate) fn total_bytes(recipes: &[&dyn Recipe]) -> u64 {
    distinct(recipes, |_| true).iter().map(|recipe| recipe.bytes() as u64).sum()
}

/// The recipes that pass a test. An engine may read one table in several ways, and so name it
/// several times; here it stands once.
pub(super) fn distinct<'a>(
    recipes: &[&'a dyn Recipe],
    test: impl Fn(&dyn Recipe) -> bool,
) -> Vec<&'a dyn Recipe> {
    let mut names = HashSet::new();
    recipes.iter().copied().filter(|&recipe| names.insert(recipe.name()) && test(recipe)).collect()
}
