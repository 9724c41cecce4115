//! Reading the tables of one frame, from scratch or a step at a time.

use std::sync::Arc;

use super::build::Pattern;
use super::partition::Partition;
use super::permutations::{self, Permutations};
use super::regions::{RegionMap, Regions, cells_of};
use crate::machine;
use crate::tables::Table;
use crate::tiles::frame::Frame;
use crate::tiles::one_bit;
use crate::tiles::puzzle::Puzzle;

/// Where a group's tiles stand and how many steps they need, in one word so that it is cheap to
/// copy and to add up.
#[derive(Clone, Copy)]
pub(super) struct GroupState(u64);

impl GroupState {
    const PERMUTATION: u32 = 32;
    const DISTANCE: u32 = 56;

    #[inline(always)]
    fn new(covered: u32, permutation: u16, distance: u8) -> Self {
        let (permutation, distance) = (u64::from(permutation), u64::from(distance));
        Self(u64::from(covered) | permutation << Self::PERMUTATION | distance << Self::DISTANCE)
    }

    #[inline(always)]
    fn shifted(self, shift: u16) -> Self {
        Self(self.0 ^ u64::from(self.permutation() & !7 ^ shift) << Self::PERMUTATION)
    }

    #[inline(always)]
    pub(super) fn covered(self) -> u32 {
        self.0 as u32
    }

    #[inline(always)]
    pub(super) fn permutation(self) -> u16 {
        (self.0 >> Self::PERMUTATION) as u16
    }

    #[inline(always)]
    pub(super) fn distance(self) -> u8 {
        (self.0 >> Self::DISTANCE) as u8
    }
}

/// The steps that all the groups need.
#[inline(always)]
pub(super) fn total<const GROUPS: usize>(groups: &[GroupState; GROUPS]) -> u8 {
    GroupState(groups.iter().map(|group| group.0).sum()).distance()
}

/// The look-up for one step. It has three stages, with a wait for memory before the second and
/// the third: [`Reader::probe`], [`locate`](Self::locate) and [`read`](Self::read).
#[derive(Clone, Copy)]
pub(super) struct Probe<'a> {
    region_map: &'a RegionMap,
    shift: &'a u16,
    entry: &'a u8,
    /// The group that moves. The stages give it its new cells, its new permutation and its new
    /// distance.
    group: GroupState,
    index: u8,
    gap: u8,
}

impl<'a> Probe<'a> {
    pub(super) const NONE: Self = Self {
        region_map: &RegionMap::NONE,
        shift: &0,
        entry: &0,
        group: GroupState(0),
        index: 0,
        gap: 0,
    };

    #[inline(always)]
    pub(super) fn locate<const GROUPS: usize>(&mut self, reader: &'a Reader<GROUPS>) {
        self.group = self.group.shifted(*self.shift);
        self.entry =
            reader.databases[usize::from(self.index)].entry(self.region_map, self.group, self.gap);
        machine::prefetch(self.entry);
    }

    /// What the step adds to the [`total`]: 1 or -1.
    #[inline(always)]
    pub(super) fn read(&mut self) -> i8 {
        let change = one_bit::change(self.group.distance(), bit(self.entry, self.group));
        self.group.0 = self.group.0.wrapping_add_signed(i64::from(change) << GroupState::DISTANCE);
        change
    }

    /// Makes the step.
    #[inline(always)]
    pub(super) fn apply<const GROUPS: usize>(&self, groups: &mut [GroupState; GROUPS]) {
        groups[usize::from(self.index)] = self.group;
    }
}

/// The tables of one frame.
pub(super) struct Reader<const GROUPS: usize> {
    pub(super) frame: Frame,
    /// The frame's cells again, where they are quicker to get at.
    pub(super) cells: [u8; 32],
    pub(super) databases: [Database; GROUPS],
}

impl<const GROUPS: usize> Reader<GROUPS> {
    /// One for each frame. `tables` answer to the engine's specs.
    pub(super) fn pair(engine: &Partition, tables: &[Table]) -> [Self; 2] {
        [0, 1].map(|side| {
            let (frame, patterns) = (&engine.frames[side], &engine.groups[side]);
            let tables = &tables[side * GROUPS..];
            Self {
                frame: frame.clone(),
                cells: std::array::from_fn(|cell| frame.cells.get(cell).map_or(0, |&to| to as u8)),
                databases: std::array::from_fn(|index| {
                    Database::new(&patterns[index], &tables[index])
                }),
            }
        })
    }

    pub(super) fn start(&self, puzzle: &Puzzle) -> [GroupState; GROUPS] {
        let puzzle = self.frame.transform(puzzle);
        self.databases.each_ref().map(|database| database.start(&puzzle))
    }

    /// Starts the look-up for the step of the tile on `from` into the gap on `to`.
    #[inline(always)]
    pub(super) fn probe(&self, groups: &[GroupState; GROUPS], from: u8, to: u8) -> Probe<'_> {
        let [from, to] = [self.cells[usize::from(from % 32)], self.cells[usize::from(to % 32)]];
        // A sum and not a search, since the processor could not guess where a search would end.
        let holds = |index: usize| (groups[index].covered() >> from & 1) as usize;
        let index = (1..GROUPS).map(|index| index * holds(index)).sum::<usize>();
        let database = &self.databases[index];
        let (group, shift) = database.step(groups[index], from, to);
        let region_map = database.regions.region_map(group.covered());
        machine::prefetch(region_map);
        machine::prefetch(shift);
        Probe { region_map, shift, group, index: index as u8, gap: from, ..Probe::NONE }
    }
}

/// One group's table, with the means to find an entry.
pub(super) struct Database {
    pub(super) homes: u32,
    regions: Arc<Regions>,
    permutations: Arc<Permutations>,
    row: usize,
    pub(super) table: Table,
}

impl Database {
    fn new(pattern: &Pattern, table: &Table) -> Self {
        Self {
            homes: pattern.goal.covered,
            regions: Regions::of(pattern.size, pattern.tiles()),
            permutations: Permutations::of(pattern.tiles()),
            row: Permutations::classes(pattern.tiles()),
            table: Arc::clone(table),
        }
    }

    fn start(&self, puzzle: &Puzzle) -> GroupState {
        let name = |cell: usize| cells_of(self.homes).position(|h| puzzle.homes[cell] == h.into());
        let cells = 0..puzzle.size.area();
        let covered = cells.clone().filter(|&cell| name(cell).is_some()).map(|c| 1 << c).sum();
        let tiles: Vec<u8> = cells.filter_map(name).map(|tile| tile as u8).collect();
        let group = GroupState::new(covered, self.permutations.number(&tiles), 0);

        let adjacency = self.regions.adjacency;
        let distance = one_bit::measure(
            (group, puzzle.gap as u8),
            adjacency.is_odd(covered, self.homes),
            |&(group, gap)| {
                bit(self.entry(self.regions.region_map(group.covered()), group, gap), group)
            },
            |&(group, gap)| {
                let exits = adjacency.exits(adjacency.region(group.covered(), gap));
                exits.map(move |(from, to)| {
                    let (group, shift) = self.step(group, from, to);
                    (group.shifted(*shift), from)
                })
            },
        );
        GroupState::new(covered, group.permutation(), distance)
    }

    /// The group on its new cells, and the shift that will give it its new permutation.
    #[inline(always)]
    fn step(&self, group: GroupState, from: u8, to: u8) -> (GroupState, &u16) {
        let (covered, places) = permutations::step(group.covered(), from, to);
        let moved = GroupState(group.0 ^ u64::from(covered ^ group.covered()));
        (moved, self.permutations.shift(group.permutation(), places))
    }

    #[inline(always)]
    fn entry(&self, region_map: &RegionMap, group: GroupState, gap: u8) -> &u8 {
        &self.table[region_map.region(gap) * self.row + usize::from(group.permutation() >> 3)]
    }
}

#[inline(always)]
fn bit(entry: &u8, group: GroupState) -> bool {
    entry >> (group.permutation() & 7) & 1 == 1
}
