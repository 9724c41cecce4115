//! Packed positions, and their hashes.

/// A packed position.
pub(crate) trait Key: Clone + Ord + Send + Sync + 'static {
    /// A hash, all of whose bits are well mixed.
    fn digest(&self) -> u64;
}

impl<const WORDS: usize> Key for [u64; WORDS] {
    #[inline]
    fn digest(&self) -> u64 {
        self.iter().fold(0, |digest, &word| mix(digest ^ word))
    }
}

impl Key for Box<[u16]> {
    fn digest(&self) -> u64 {
        let word = |four: &[u16]| four.iter().fold(0, |word, &part| word << 16 | u64::from(part));
        self.chunks(4).fold(0, |digest, four| mix(digest ^ word(four)))
    }
}

#[inline]
fn mix(word: u64) -> u64 {
    let product = u128::from(word) * 0x9e37_79b9_7f4a_7c15;
    (product as u64 ^ (product >> 64) as u64).wrapping_mul(0xd6e8_feb8_6659_fd93)
}
