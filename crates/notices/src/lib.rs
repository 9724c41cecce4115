//! The licence notices of a build: every crate linked into it, with its copyright lines and the
//! licence that we use it under.
//!
//! This crate is internal: it serves `cargo notices` and `cargo web`.

mod credit;
mod error;
mod layout;
mod licence;
mod linked;

use std::path::{Path, PathBuf};

use credit::Credit;
pub use error::Error;

/// The notices of some of the workspace's packages, with their default features, on these targets.
pub fn notices(packages: &[&str], targets: &[&str]) -> Result<String, Error> {
    let mut credits = Credit::beside_the_crates();
    for linked in linked::crates(&workspace(), packages, targets)? {
        credits.push(Credit::of(&linked)?);
    }
    Ok(layout::document(&credits))
}

/// The folder of the workspace that this was built in.
pub fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}
