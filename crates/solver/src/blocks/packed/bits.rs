//! Sets as bits: of cells in one word, and of a key's parts in several.

pub(super) fn set_of(members: impl Iterator<Item = usize>) -> u64 {
    members.fold(0, |set, member| set | 1 << member)
}

/// The bits that are set in a word, from the lowest.
#[inline]
pub(crate) fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}

#[inline]
pub(super) fn xor<const WORDS: usize>(one: [u64; WORDS], other: [u64; WORDS]) -> [u64; WORDS] {
    std::array::from_fn(|word| one[word] ^ other[word])
}

#[inline]
pub(super) fn or<const WORDS: usize>(one: [u64; WORDS], other: [u64; WORDS]) -> [u64; WORDS] {
    std::array::from_fn(|word| one[word] | other[word])
}

/// Words that hold a value from the bit `start` on, and nothing else.
pub(super) fn write<const WORDS: usize>(value: u64, start: usize) -> [u64; WORDS] {
    let wide = u128::from(value) << (start % 64);
    std::array::from_fn(|word| match word.checked_sub(start / 64) {
        Some(half @ 0..2) => (wide >> (64 * half)) as u64,
        _ => 0,
    })
}

/// Words that have their first `count` bits set.
pub(super) fn below<const WORDS: usize>(count: usize) -> [u64; WORDS] {
    std::array::from_fn(|word| !u64::MAX.unbounded_shl(count.saturating_sub(64 * word) as u32))
}

/// The 64 bits from `start` on.
#[inline]
pub(super) fn read<const WORDS: usize>(words: &[u64; WORDS], start: usize) -> u64 {
    let word = start / 64 % WORDS;
    let high = words.get(word + 1).copied().unwrap_or(0);
    ((u128::from(high) << 64 | u128::from(words[word])) >> (start % 64)) as u64
}
