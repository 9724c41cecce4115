//! The goal's targets, how far a block is from each on an empty floor, and which block heads for
//! which.
//!
//! A block that is home is never sent on to another target: whichever block took its place could
//! as well have gone all the way.

use std::collections::VecDeque;

use wiggleroom_core::Metric;

use crate::blocks::tray::{Group, Tray};

/// The distance from a place that has no way to the target.
pub(super) const NEVER: u32 = u32::MAX;

/// Past so many entries in all, distances are reckoned as if there were no walls.
const TABLE_ENTRIES: usize = 1 << 17;

/// A place that some block of a group must fill.
pub(super) struct Target<'a> {
    tray: &'a Tray,
    metric: Metric,
    pub(super) group: &'a Group,
    pub(super) place: usize,
    table: Option<Vec<u32>>,
}

impl Target<'_> {
    /// What a block at this place needs at least.
    #[inline]
    pub(super) fn distance(&self, from: usize) -> u32 {
        self.table.as_ref().map_or_else(|| self.distance_without_walls(from), |table| table[from])
    }

    fn distance_without_walls(&self, from: usize) -> u32 {
        let size = self.tray.puzzle().size();
        let apart = size.cell_at(from) - size.cell_at(self.place);
        let (down, across) = (apart.row.unsigned_abs(), apart.column.unsigned_abs());
        let ways = self.group.ways();
        let leaves_lane = down > 0 && !ways.contains(&0) || across > 0 && !ways.contains(&2);
        match self.metric {
            _ if leaves_lane || !self.group.fits[from] => NEVER,
            Metric::Step => down + across,
            Metric::Slide => down.min(1) + across.min(1),
            _ => (down + across).min(1),
        }
    }
}

/// The targets of each group that has any.
pub(super) struct Targets<'a>(Vec<Vec<Target<'a>>>);

impl<'a> Targets<'a> {
    pub(super) fn new(tray: &'a Tray, metric: Metric) -> Self {
        let count: usize = tray.groups.iter().map(|group| group.targets.len()).sum();
        let has_tables = count * tray.area() <= TABLE_ENTRIES;
        let of_group = |group: &'a Group| {
            let target = |&place: &usize| {
                let table = has_tables.then(|| distances(tray, group, place, metric));
                Target { tray, metric, group, place, table }
            };
            group.targets.iter().map(target).collect()
        };
        Self(tray.groups.iter().filter(|group| !group.targets.is_empty()).map(of_group).collect())
    }

    /// Visits each group that has targets left to meet: with those, and with the slots of its
    /// blocks that are not home. It stops at the first visit that gives nothing.
    pub(super) fn each_unmet<'t>(
        &'t self,
        places: &[u16],
        mut visit: impl FnMut(&[&'t Target<'a>], &mut Vec<usize>) -> Option<()>,
    ) -> Option<()> {
        let (mut unmet, mut away) = (Vec::new(), Vec::new());
        for targets in &self.0 {
            unmet.clear();
            away.clear();
            let mut slots = targets[0].group.slots.clone().peekable();
            for target in targets {
                let place = target.place as u16;
                away.extend(std::iter::from_fn(|| slots.next_if(|&slot| places[slot] < place)));
                if slots.next_if(|&slot| places[slot] == place).is_none() {
                    unmet.push(target);
                }
            }
            if !unmet.is_empty() {
                away.extend(slots);
                visit(&unmet, &mut away)?;
            }
        }
        Some(())
    }

    /// Each unmet target with the slot of the nearest block that is left for it, unless the floor
    /// or the lanes leave one without.
    pub(super) fn pairs(&self, places: &[u16]) -> Option<Vec<(&Target<'a>, usize)>> {
        let mut pairs = Vec::new();
        self.each_unmet(places, |unmet, away| {
            for &target in unmet {
                let distances = away.iter().map(|&slot| target.distance(places[slot].into()));
                let (_, nearest) = distances.zip(0..).min().filter(|&(far, _)| far != NEVER)?;
                pairs.push((target, away.swap_remove(nearest)));
            }
            Some(())
        })?;
        Some(pairs)
    }
}

fn distances(tray: &Tray, group: &Group, target: usize, metric: Metric) -> Vec<u32> {
    let mut distances = vec![NEVER; tray.area() + 1];
    let mut last_visitor = vec![usize::MAX; tray.area() + 1];
    distances[target] = 0;
    let mut queue = VecDeque::from([target]);
    while let Some(from) = queue.pop_front() {
        // One move reaches all that there is to reach, so later ones need not look.
        let visitor = if metric == Metric::Move { target } else { from };
        let enter = |place: usize| {
            group.fits[place] && std::mem::replace(&mut last_visitor[place], visitor) != visitor
        };
        tray.spread(group, from, metric, enter, |place, _| {
            if distances[place] == NEVER {
                distances[place] = distances[from] + 1;
                queue.push_back(place);
            }
        });
    }
    distances
}
