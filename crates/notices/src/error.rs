//! Why there can be no notices.

/// Why there can be no notices.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Cargo could not list the crates.
    #[error("cargo could not list the crates: {0}")]
    Cargo(String),
    /// A file or folder could not be read.
    #[error("cannot read {}: {}", .0.display(), .1)]
    Read(std::path::PathBuf, std::io::Error),
    /// A crate, and the terms that it states.
    #[error(
        "{0} is under \"{1}\", which no permissive licence in crates/notices/src/licence.rs meets"
    )]
    NotPermissive(String, String),
    /// A crate, and its licence.
    #[error("{0} ships no text of {1}; add the standard one to crates/notices/texts")]
    NoText(String, &'static str),
}
