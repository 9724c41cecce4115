//! Distances stored in one bit each (Clausecker and Reinefeld, "Zero-aware pattern databases
//! with 1-bit compression for sliding tile puzzles", 2019).
//!
//! Where every move takes a position exactly one nearer to the goal or one farther from it, a
//! search that knows a position's distance need only be told which of the two. The two differ
//! in their second lowest bit, so that bit is all that a table stores.

/// The bit that is stored for a distance.
#[inline(always)]
pub(super) fn stored(distance: u8) -> bool {
    distance & 2 != 0
}

/// How much farther a position with this bit is than a neighbour of known distance: 1 or -1.
#[inline(always)]
pub(super) fn change(known: u8, bit: bool) -> i8 {
    2 * i8::from(bit == stored(known + 1)) - 1
}

/// The distance of a position with no known neighbour, found by walking downhill to the goal,
/// which is the one position that has no nearer neighbour.
pub(super) fn measure<P, Neighbours: Iterator<Item = P>>(
    start: P,
    is_odd: bool,
    bit: impl Fn(&P) -> bool,
    neighbours: impl Fn(&P) -> Neighbours,
) -> u8 {
    let mut low_bits = 2 * u8::from(bit(&start)) + u8::from(is_odd);
    let downhill = std::iter::successors(Some(start), |position| {
        low_bits = low_bits.wrapping_sub(1);
        neighbours(position).find(|next| bit(next) == stored(low_bits))
    });
    (downhill.count() - 1) as u8
}
