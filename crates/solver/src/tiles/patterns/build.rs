//! Building a group's table, by a breadth-first search from the goal.
//!
//! Each room has a row of bits, one for each order. The search never handles one position: it
//! takes over a neighbouring room's whole row of reached orders at once.

use std::time::Duration;

use wiggleroom_core::Size;

use super::orders::{self, Orders};
use super::rooms::{Floor, Room, Rooms};
use crate::Limit;
use crate::machine;
use crate::tables::{Recipe, Watch};
use crate::tiles::one_bit;

/// A group of tiles, as the room that they are in at the goal.
pub(super) struct Pattern {
    pub(super) size: Size,
    pub(super) goal: Room,
}

impl Pattern {
    pub(super) fn new(size: Size, homes: &[usize], gap_home: usize) -> Self {
        let covered = homes.iter().map(|home| 1 << home).sum();
        Self { size, goal: Floor::new(size).room(covered, gap_home as u8) }
    }

    pub(super) fn tiles(&self) -> u32 {
        self.goal.covered.count_ones()
    }

    /// The first cell on which the gap may end.
    fn gap(&self) -> u8 {
        self.goal.region.trailing_zeros() as u8
    }
}

impl Recipe for Pattern {
    fn name(&self) -> String {
        format!("{}-step-{:x}-{}", self.size, self.goal.covered, self.gap())
    }

    fn bytes(&self) -> usize {
        Rooms::of(self.size, self.tiles()).count * Orders::blocks(self.tiles())
    }

    fn working_bytes(&self) -> usize {
        self.bytes() + 16 * Rooms::of(self.size, self.tiles()).count
    }

    fn cost(&self) -> Duration {
        let rooms = Rooms::of(self.size, self.tiles()).count;
        Duration::from_nanos(20 * self.bytes() as u64 + 2000 * rooms as u64)
    }

    fn build(&self, watch: Watch<'_>) -> Result<Vec<u8>, Limit> {
        let (rooms, orders) = (Rooms::of(self.size, self.tiles()), Orders::of(self.tiles()));
        let mut flood = Flood::new(self, &rooms, &orders);
        let all = rooms.all();
        let rooms_per_watch = (1 << 18) / (flood.row + 100);
        let entries = (rooms.count as f32) * (Orders::count(self.tiles()) as f32);
        for distance in 1.. {
            let before = flood.total;
            for (number, &room) in all.iter().enumerate() {
                if rooms.floor.is_odd(room.covered, self.goal.covered) == (distance % 2 == 1) {
                    machine::at_full_speed(
                        #[inline(always)]
                        || flood.visit(number, room, distance),
                    );
                }
                if number % rooms_per_watch == 0 {
                    watch(flood.total as f32 / entries)?;
                }
            }
            if flood.total == before {
                break;
            }
        }
        Ok(flood.table)
    }
}

/// `TURNED[pairs][byte]` is a block's byte with those pairs turned round in each of its orders.
static TURNED: [[u8; 256]; 8] = {
    let mut turned = [[0; 256]; 8];
    let mut index = 0;
    while index < 8 * 256 * 8 {
        let (pairs, byte, bit) = (index >> 11, index >> 3 & 255, index & 7);
        turned[pairs][byte] |= ((byte >> bit & 1) << (bit ^ pairs)) as u8;
        index += 1;
    }
    turned
};

struct Flood<'a> {
    rooms: &'a Rooms,
    orders: &'a Orders,
    /// The bytes in a row.
    row: usize,
    table: Vec<u8>,
    reached: Vec<u8>,
    /// For each room, how many of its orders are still to be reached.
    unreached: Vec<u16>,
    /// For each room, one more than the greatest distance in it so far.
    latest: Vec<u8>,
    arrivals: Vec<u8>,
    total: u64,
}

impl<'a> Flood<'a> {
    fn new(pattern: &Pattern, rooms: &'a Rooms, orders: &'a Orders) -> Self {
        let row = Orders::blocks(pattern.tiles());
        let mut flood = Self {
            rooms,
            orders,
            row,
            table: machine::zeroed(pattern.bytes()),
            reached: machine::zeroed(pattern.bytes()),
            unreached: vec![Orders::count(pattern.tiles()) as u16; rooms.count],
            latest: vec![0; rooms.count],
            arrivals: vec![0; row],
            total: 0,
        };
        flood.arrivals[0] = 1;
        flood.settle(rooms.suite(pattern.goal.covered).room(pattern.gap()), 0);
        flood
    }

    /// Finds the orders in a room that are at this distance. Its neighbours are all of the other
    /// parity, so nothing that they have reached is as far as that.
    #[inline(always)]
    fn visit(&mut self, number: usize, room: Room, distance: u8) {
        if self.unreached[number] == 0 {
            return;
        }
        let mut has_news = false;
        for (from, to) in self.rooms.floor.exits(room) {
            let (covered, places) = orders::step(room.covered, from, to);
            let neighbour = self.rooms.suite(covered).room(from);
            if self.latest[neighbour] == distance {
                self.take_over(neighbour, places);
                has_news = true;
            }
        }
        if has_news {
            self.settle(number, distance);
        }
    }

    #[inline(always)]
    fn take_over(&mut self, neighbour: usize, places: (usize, usize)) {
        let reached = &self.reached[neighbour * self.row..][..self.row];
        if places.0 == places.1 {
            self.arrivals.iter_mut().zip(reached).for_each(|(arrival, byte)| *arrival |= byte);
        } else {
            for (arrival, &number) in self.arrivals.iter_mut().zip(self.orders.shifts(places)) {
                let byte = reached[usize::from(number >> 3)];
                *arrival |= TURNED[usize::from(number & 7)][usize::from(byte)];
            }
        }
    }

    /// Enters those of the arrivals that are new.
    #[inline(always)]
    fn settle(&mut self, number: usize, distance: u8) {
        let row = number * self.row..(number + 1) * self.row;
        let stored = if one_bit::stored(distance) { u8::MAX } else { 0 };
        let entries = self.reached[row.clone()].iter_mut().zip(&mut self.table[row]);
        let mut count = 0;
        for (arrival, (reached, entry)) in self.arrivals.iter_mut().zip(entries) {
            let new = std::mem::take(arrival) & !*reached;
            *reached |= new;
            *entry |= new & stored;
            count += new.count_ones() as u16;
        }
        if count > 0 {
            self.latest[number] = distance + 1;
            self.unreached[number] -= count;
            self.total += u64::from(count);
        }
    }
}
