//! What the engines that need tables have in common.

use super::attempt::{Attempt, Halt};
use crate::tables::{Table, TableSpec};

/// A way to prove that needs tables.
pub(crate) trait Engine {
    /// The tables that it reads, the largest first.
    fn specs(&self) -> Vec<&dyn TableSpec>;
    /// Whether they are built only on request.
    fn is_large(&self) -> bool;
    /// Whether it gains much less over the tier below than a tier usually does.
    fn is_refinement(&self) -> bool {
        false
    }
}

/// An engine, with the part that only this folder may call.
pub(super) trait Prover: Engine {
    /// `tables` answer to the specs, one for one.
    fn prove(&self, attempt: &Attempt<'_>, tables: &[Table]) -> Result<(), Halt>;
}
