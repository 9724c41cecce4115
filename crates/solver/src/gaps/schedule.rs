//! Prioritized planning: the targets are filled one after another, and a block that is home stays
//! there (Erdmann and Lozano-Pérez, "On Multiple Moving Objects", 1987). A target that cannot be
//! filled comes first in the next attempt, in which blocks also make way in another order.

use wiggleroom_core::Dice;

use super::carry::Effort;
use super::crowd::Crowd;
use super::placer::Placer;
use super::target::{self, Target};
use crate::Limit;
use crate::search::Search;

/// The [work](Crowd::work) that may go into a first solution, and into a better one. Each is some
/// tenths of a second.
const FINDING: u64 = 40_000_000;
const IMPROVING: u64 = 10_000_000;

/// How many orders of the targets are tried.
const ORDERS: u64 = 6;

/// Offers a first solution and then a better one, if it finds any.
pub(super) fn offer(search: &Search<'_>) {
    if let Some((mut order, work)) = offer_first(search)
        && work < IMPROVING / 2
        && !order.is_empty()
        && !search.is_proved()
    {
        solve(search, &mut order, IMPROVING);
    }
}

/// Offers a first solution, and gives the order that led to it and the work that it took.
pub(super) fn offer_first(search: &Search<'_>) -> Option<(Vec<Target>, u64)> {
    let mut order = order(search);
    let work = solve(search, &mut order, 0).or_else(|| {
        order.extract_if(.., |target| target.is_single).last()?;
        solve(search, &mut order, 0)
    })?;
    Some((order, work))
}

/// Offers a solution for a tray of pebbles, unless their own engine would make all of it.
pub(super) fn offer_for_pebbles(search: &Search<'_>) {
    let mut order = order(search);
    if !order.is_empty() {
        solve(search, &mut order, 0);
    }
}

/// The targets that are to be filled one by one.
fn order(search: &Search<'_>) -> Vec<Target> {
    let (board, crowd) = (search.board, Crowd::new(search));
    let mut sizes = vec![0; board.blocks().len()];
    board.ids().for_each(|id| sizes[board.first_alike(id).0] += 1);
    let mut targets = target::all(&crowd);
    // Where most blocks are alike, their targets are met by moving the gaps off them.
    targets.retain(|it| !it.is_single || 2 * sizes[board.first_alike(it.id).0] <= sizes.len());
    // Each takes a few walks over the tray.
    if (targets.len() * crowd.area()) as u64 > FINDING / 3 {
        targets.retain(|target| !target.is_single);
    }
    target::sort(&crowd, &mut targets);
    targets
}

/// Offers a solution and says how much work it took. The order is left as it was when that was found.
fn solve(search: &Search<'_>, order: &mut [Target], improving: u64) -> Option<u64> {
    let (mut left, count) = (FINDING + improving, order.len().max(1) as u64);
    for attempt in 0..ORDERS {
        let effort = Effort {
            finding: (left / (3 + count / 2)).max(FINDING / 100),
            improving: improving / count,
            longest_run: if count > 100 { 12 } else { 48 },
        };
        let mut placer =
            Placer::new(Crowd::new(search), effort, (attempt > 0).then(|| Dice::new(attempt)));
        let end = follow(&mut placer, order, left);
        if matches!(end, Err(Limit::Memory)) {
            search.note_lack_of_memory();
        }
        left = left.saturating_sub(placer.crowd.work);
        match end.ok()? {
            End::Solved => {
                search.offer(&placer.crowd.steps);
                return Some(placer.crowd.work);
            }
            End::Failed(Some(first @ 1..)) if left > 0 => order[..=first].rotate_right(1),
            End::Failed(_) if left > 0 && placer.has_evicted => {}
            End::Failed(_) => break,
        }
    }
    None
}

/// What came of an order.
enum End {
    Solved,
    /// With the first of its targets that could not be filled, if there was one.
    Failed(Option<usize>),
}

fn follow(placer: &mut Placer<'_>, order: &[Target], work: u64) -> Result<End, Limit> {
    let mut failed = None;
    for (index, &target) in order.iter().enumerate() {
        if placer.crowd.work > work || !placer.fill(target)? {
            failed = failed.or(Some(index));
            if !target.is_single {
                return Ok(End::Failed(Some(index)));
            }
        }
    }
    Ok(if placer.finish(failed.is_none())? { End::Solved } else { End::Failed(failed) })
}
