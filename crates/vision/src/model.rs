//! The trained networks.

use crate::network::Network;

/// What reads images. The page fetches its bytes when it first needs them.
pub struct Model {
    pub(crate) boards: Network,
    pub(crate) digits: Network,
}

/// The bytes are not those of `model/reader.bin`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the picture reader's model is damaged")]
pub struct BadModel;

impl Model {
    /// The model that is part of the program.
    #[cfg(not(target_family = "wasm"))]
    pub fn built_in() -> &'static Self {
        static MODEL: std::sync::LazyLock<Model> = std::sync::LazyLock::new(|| {
            Model::from_bytes(include_bytes!("../model/reader.bin")).expect("the tests read it")
        });
        &MODEL
    }

    /// The model in the bytes of `model/reader.bin`: the two networks, and their checksum.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadModel> {
        let (mut bytes, checksum) = bytes.split_last_chunk().ok_or(BadModel)?;
        if adler32(bytes) != u32::from_le_bytes(*checksum) {
            return Err(BadModel);
        }
        let mut next = || Network::read(&mut bytes).ok_or(BadModel);
        Ok(Self { boards: next()?, digits: next()? })
    }
}

fn adler32(bytes: &[u8]) -> u32 {
    let (sum, sum_of_sums) = bytes.iter().fold((1, 0), |(sum, sum_of_sums), &byte| {
        let sum = (sum + u32::from(byte)) % 65521;
        (sum, (sum_of_sums + sum) % 65521)
    });
    sum_of_sums << 16 | sum
}
