//! The trained networks.

/// What reads images. The page fetches its bytes when it first needs them.
pub struct Model;

/// The bytes are not those of `model/reader.bin`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the picture reader's model is damaged")]
pub struct BadModel;

impl Model {
    /// The model that is part of the program.
    #[cfg(not(target_family = "wasm"))]
    pub fn built_in() -> &'static Self {
        &Self
    }

    /// The model in the bytes of `model/reader.bin`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadModel> {
        if bytes.is_empty() { Err(BadModel) } else { Ok(Self) }
    }
}
