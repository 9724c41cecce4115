//! A true bound for crowded trays, from a puzzle that knows only where one wanted block is and which
//! cells are covered. There any other sort of block may be taken to stand wherever all its cells
//! are covered. Every real move is one of its moves, and it is small enough to be searched whole.

use wiggleroom_core::{Floor, Metric};

use super::bits::{members, set_of};
use super::distances::Distances;
use super::layout;
use super::{Abstraction, Packed, Placement};
use crate::bfs::Numbering;
use crate::census::multinomial;

/// A larger abstraction would take more than about a second to search.
const MOST_POSITIONS: f64 = 2e6;

impl<const WORDS: usize> Packed<WORDS> {
    /// The abstraction to the largest wanted block that is like no other, if that is small enough.
    pub(super) fn abstraction(&self, metric: Metric) -> Option<Abstraction> {
        let (board, groups) = (self.tray.puzzle(), &self.tray.groups);
        let is_wanted =
            |&index: &usize| self.fields[index].is_lone && !groups[index].targets.is_empty();
        let group =
            (0..groups.len()).filter(is_wanted).max_by_key(|&at| groups[at].offsets.len())?;
        let own =
            &self.placements[self.fields[group].first_placement..][..layout::span(&groups[group])];
        let target = &own[groups[group].targets[0]];
        let is_floor = |&cell: &usize| board.floor(board.size().cell_at(cell)) != Floor::Wall;
        let floor = set_of((0..self.tray.area()).filter(is_floor));
        let (gaps, room) = (board.gaps().count(), (floor ^ target.cells).count_ones() as usize);
        if own.len() as f64 * multinomial(&[gaps, room - gaps]) > MOST_POSITIONS {
            return None;
        }
        let is_other =
            |it: &&Placement<WORDS>| it.group != group && groups[it.group].fits[it.place];
        let others: Vec<_> = self.placements.iter().filter(is_other).collect();

        let mut distances = Numbering::new();
        for gaps in subsets(floor ^ target.cells, gaps) {
            distances.reserve(1).ok()?;
            distances.insert(&[target.place as u64, floor ^ gaps], 0);
        }
        let mut number = 0;
        while let Some(&[place, covered]) = distances.keys().get(number) {
            let (wanted, distance) = (&own[place as usize], distances.values[number] + 1);
            let may_stand =
                others.iter().filter(|other| other.cells & (!covered | wanted.cells) == 0);
            for from in may_stand.chain([&wanted]) {
                if from.needs.iter().all(|needs| needs & covered != 0) {
                    continue;
                }
                let rest = covered ^ from.cells;
                for to in members(self.move_masks[from.group].reach(from.place, rest, metric)) {
                    let place = if from.group == group { to as u64 } else { place };
                    let cells = self.placements[from.first_placement + to].cells;
                    distances.reserve(1).ok()?;
                    distances.insert(&[place, rest | cells], distance);
                }
            }
            number += 1;
        }
        let mut table = Distances::new(own.len(), floor, gaps)?;
        for (&[place, covered], &distance) in distances.keys().iter().zip(&distances.values) {
            table.set(place, covered, distance);
        }
        Some(Abstraction { group, distances: table })
    }
}

/// Every way to choose so many members of a set.
fn subsets(set: u64, count: usize) -> Vec<u64> {
    if count == 0 {
        return vec![0];
    }
    let with_highest = |member: usize| {
        let lower = subsets(set & ((1 << member) - 1), count - 1);
        lower.into_iter().map(move |subset| subset | 1 << member)
    };
    members(set).skip(count - 1).flat_map(with_highest).collect()
}
