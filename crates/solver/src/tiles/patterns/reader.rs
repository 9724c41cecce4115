//! Reading the tables of one frame, from scratch or a step at a time.

use std::sync::Arc;

use super::build::Pattern;
use super::orders::{self, Orders};
use super::partition::Patterns;
use super::rooms::{Rooms, Suite, cells_of};
use crate::machine;
use crate::tables::Table;
use crate::tiles::frame::Frame;
use crate::tiles::one_bit;
use crate::tiles::puzzle::Puzzle;

/// Where a group's tiles stand and how many steps they need, in one word so that it is cheap to
/// copy and to add up.
#[derive(Clone, Copy)]
pub(super) struct Group(u64);

impl Group {
    const ORDER: u32 = 32;
    const DISTANCE: u32 = 56;

    #[inline(always)]
    fn new(covered: u32, order: u16, distance: u8) -> Self {
        let (order, distance) = (u64::from(order), u64::from(distance));
        Self(u64::from(covered) | order << Self::ORDER | distance << Self::DISTANCE)
    }

    #[inline(always)]
    fn shifted(self, shift: u16) -> Self {
        Self(self.0 ^ u64::from(self.order() & !7 ^ shift) << Self::ORDER)
    }

    #[inline(always)]
    fn covered(self) -> u32 {
        self.0 as u32
    }

    #[inline(always)]
    fn order(self) -> u16 {
        (self.0 >> Self::ORDER) as u16
    }

    #[inline(always)]
    fn distance(self) -> u8 {
        (self.0 >> Self::DISTANCE) as u8
    }
}

/// The steps that all the groups need.
#[inline(always)]
pub(super) fn total<const GROUPS: usize>(groups: &[Group; GROUPS]) -> u8 {
    Group(groups.iter().map(|group| group.0).sum()).distance()
}

/// The look-up for one step. It has three stages, with a wait for memory before the second and
/// the third: [`Reader::probe`], [`locate`](Self::locate) and [`read`](Self::read).
#[derive(Clone, Copy)]
pub(super) struct Probe<'a> {
    suite: &'a Suite,
    shift: &'a u16,
    entry: &'a u8,
    /// The group that moves. The stages give it its new cells, its new order and its new distance.
    group: Group,
    index: u8,
    gap: u8,
}

impl<'a> Probe<'a> {
    pub(super) const NONE: Self =
        Self { suite: &Suite::NONE, shift: &0, entry: &0, group: Group(0), index: 0, gap: 0 };

    #[inline(always)]
    pub(super) fn locate<const GROUPS: usize>(&mut self, reader: &'a Reader<GROUPS>) {
        self.group = self.group.shifted(*self.shift);
        self.entry = reader.pages[usize::from(self.index)].entry(self.suite, self.group, self.gap);
        machine::prefetch(self.entry);
    }

    /// What the step adds to the [`total`]: 1 or -1.
    #[inline(always)]
    pub(super) fn read(&mut self) -> i8 {
        let change = one_bit::change(self.group.distance(), bit(self.entry, self.group));
        self.group.0 = self.group.0.wrapping_add_signed(i64::from(change) << Group::DISTANCE);
        change
    }

    /// Makes the step.
    #[inline(always)]
    pub(super) fn apply<const GROUPS: usize>(&self, groups: &mut [Group; GROUPS]) {
        groups[usize::from(self.index)] = self.group;
    }
}

/// The tables of one frame.
pub(super) struct Reader<const GROUPS: usize> {
    frame: Frame,
    /// The frame's cells again, where they are quicker to get at.
    cells: [u8; 32],
    pages: [Page; GROUPS],
}

impl<const GROUPS: usize> Reader<GROUPS> {
    /// One for each frame. `tables` answer to the engine's recipes.
    pub(super) fn pair(engine: &Patterns, tables: &[Table]) -> [Self; 2] {
        [0, 1].map(|side| {
            let (frame, patterns) = (&engine.frames[side], &engine.groups[side]);
            let tables = &tables[side * GROUPS..];
            Self {
                frame: frame.clone(),
                cells: std::array::from_fn(|cell| frame.cells.get(cell).map_or(0, |&to| to as u8)),
                pages: std::array::from_fn(|index| Page::new(&patterns[index], &tables[index])),
            }
        })
    }

    pub(super) fn start(&self, puzzle: &Puzzle) -> [Group; GROUPS] {
        let puzzle = self.frame.lay(puzzle);
        self.pages.each_ref().map(|page| page.start(&puzzle))
    }

    /// Starts the look-up for the step of the tile on `from` into the gap on `to`.
    #[inline(always)]
    pub(super) fn probe(&self, groups: &[Group; GROUPS], from: u8, to: u8) -> Probe<'_> {
        let [from, to] = [self.cells[usize::from(from % 32)], self.cells[usize::from(to % 32)]];
        // A sum and not a search, since the processor could not guess where a search would end.
        let holds = |index: usize| (groups[index].covered() >> from & 1) as usize;
        let index = (1..GROUPS).map(|index| index * holds(index)).sum::<usize>();
        let page = &self.pages[index];
        let (group, shift) = page.step(groups[index], from, to);
        let suite = page.rooms.suite(group.covered());
        machine::prefetch(suite);
        machine::prefetch(shift);
        Probe { suite, shift, group, index: index as u8, gap: from, ..Probe::NONE }
    }
}

/// One group's table, with the means to find an entry.
struct Page {
    homes: u32,
    rooms: Arc<Rooms>,
    orders: Arc<Orders>,
    row: usize,
    table: Table,
}

impl Page {
    fn new(pattern: &Pattern, table: &Table) -> Self {
        Self {
            homes: pattern.goal.covered,
            rooms: Rooms::of(pattern.size, pattern.tiles()),
            orders: Orders::of(pattern.tiles()),
            row: Orders::blocks(pattern.tiles()),
            table: Arc::clone(table),
        }
    }

    fn start(&self, puzzle: &Puzzle) -> Group {
        let name = |cell: usize| cells_of(self.homes).position(|h| puzzle.homes[cell] == h.into());
        let cells = 0..puzzle.size.area();
        let covered = cells.clone().filter(|&cell| name(cell).is_some()).map(|c| 1 << c).sum();
        let tiles: Vec<u8> = cells.filter_map(name).map(|tile| tile as u8).collect();
        let group = Group::new(covered, self.orders.number(&tiles), 0);

        let floor = self.rooms.floor;
        let distance = one_bit::measure(
            (group, puzzle.gap as u8),
            floor.is_odd(covered, self.homes),
            |&(group, gap)| bit(self.entry(self.rooms.suite(group.covered()), group, gap), group),
            |&(group, gap)| {
                let exits = floor.exits(floor.room(group.covered(), gap));
                exits.map(move |(from, to)| {
                    let (group, shift) = self.step(group, from, to);
                    (group.shifted(*shift), from)
                })
            },
        );
        Group::new(covered, group.order(), distance)
    }

    /// The group on its new cells, and the shift that will give it its new order.
    #[inline(always)]
    fn step(&self, group: Group, from: u8, to: u8) -> (Group, &u16) {
        let (covered, places) = orders::step(group.covered(), from, to);
        let moved = Group(group.0 ^ u64::from(covered ^ group.covered()));
        (moved, self.orders.shift(group.order(), places))
    }

    #[inline(always)]
    fn entry(&self, suite: &Suite, group: Group, gap: u8) -> &u8 {
        &self.table[suite.room(gap) * self.row + usize::from(group.order() >> 3)]
    }
}

#[inline(always)]
fn bit(entry: &u8, group: Group) -> bool {
    entry >> (group.order() & 7) & 1 == 1
}
