//! Quick, incomplete passes that look in the likely places first.
//!
//! The last length that is tried costs several times as much as all before it, yet it needs no
//! proof: any solution of that length will do. Far from the goal the tables underestimate, so a
//! real solution has steps to spare there, while most of the positions that a search wades
//! through have none. Quick passes that insist on some to spare often end the search early. If
//! they find nothing, the full pass follows, so they cannot cost a proof.

/// By the number of steps left, the highest estimate with which a position is still expanded.
pub(super) type Ceilings = [u8; 256];

/// Each quick pass: from how many spare steps at the start it is worth making, and the share of
/// them that it insists on at first.
const QUICK_PASSES: [(u8, f32); 2] = [(4, 0.6), (14, 0.4)];

/// The passes for a solution of this length from a start with this estimate. The last is full.
///
/// With a solution in hand, a shorter one is unlikely, and only the cheapest quick pass pays.
pub(super) fn passes(
    length: u8,
    estimate: u8,
    has_solution: bool,
) -> impl Iterator<Item = Ceilings> {
    let spare = length - estimate;
    let quick_passes =
        QUICK_PASSES.into_iter().take(if has_solution { 1 } else { QUICK_PASSES.len() });
    let quick_passes = quick_passes.filter(move |&(least, _)| spare >= least);
    quick_passes.map(|(_, share)| share).chain([0.0]).map(move |share| {
        std::array::from_fn(|left| {
            // Spare steps are used up early: the cube fits the solutions of random boards.
            let ahead = (left as f32 / f32::from(length)).min(1.0).powi(3);
            (left as u8).saturating_sub((share * f32::from(spare) * ahead) as u8)
        })
    })
}
