//! All the positions that a layout can reach, and how far each is from the goal.

use wiggleroom_core::{Dice, Metric};

use super::layout::{Car, EXIT, Layout};

const UNREACHED: u8 = u8::MAX;

/// A position. Three bits of the key for each car say how far along its lane it stands.
#[derive(Clone, Copy)]
struct Position {
    key: u64,
    occupied: u64,
}

/// One layout's positions. Its memory is used again for the next layout.
pub(super) struct Cluster {
    metric: Metric,
    /// The cars, each at the start of its lane.
    lanes: Vec<Car>,
    positions: Vec<Position>,
    /// A hash table of places in `positions`, counted from 1.
    table: Vec<u32>,
    /// The neighbours of all positions in one list, and where each position's end.
    neighbours: Vec<u32>,
    ends: Vec<u32>,
    distances: Vec<u8>,
    /// The positions that can reach the goal, the nearest first.
    by_distance: Vec<u32>,
}

impl Cluster {
    pub(super) fn new(metric: Metric) -> Self {
        Self {
            metric,
            lanes: Vec::new(),
            positions: Vec::new(),
            table: Vec::new(),
            neighbours: Vec::new(),
            ends: Vec::new(),
            distances: Vec::new(),
            by_distance: Vec::new(),
        }
    }

    /// How many positions the last search met.
    pub(super) fn len(&self) -> usize {
        self.positions.len()
    }

    /// Finds a layout's positions, and gives the greatest distance from the goal among them. There
    /// is none if it has no solution, or more than `most` positions.
    pub(super) fn measure(&mut self, layout: &Layout, most: usize) -> Option<u32> {
        self.start(layout, most);
        while self.ends.len() < self.len() {
            self.expand();
            if self.len() > most {
                return None;
            }
        }
        self.spread_from_goals();
        self.by_distance.last().map(|&index| self.distances[index as usize].into())
    }

    /// Whether a layout can be solved in less than `par`.
    pub(super) fn is_shorter(&mut self, layout: &Layout, par: u32) -> bool {
        // The table is cleared for each search, so a large one is used only where it is needed.
        let mut sizes = (14..).step_by(3).map(|bits| 1 << bits);
        sizes.find_map(|most| self.is_shorter_within(layout, par, most)) == Some(true)
    }

    fn is_shorter_within(&mut self, layout: &Layout, par: u32, most: usize) -> Option<bool> {
        self.start(layout, most);
        for _ in 0..par {
            let layer = self.ends.len()..self.len();
            if layer.clone().any(|index| self.is_goal(index)) {
                return Some(true);
            }
            for _ in layer {
                self.expand();
                if self.len() > most {
                    return None;
                }
            }
        }
        Some(false)
    }

    /// Moves the measured layout's cars to a random position at this distance from the goal, which
    /// is at most the greatest.
    pub(super) fn arrange(&self, layout: &mut Layout, distance: u32, dice: &mut Dice) {
        let end = |distance: u32| {
            let is_nearer = |&index: &u32| u32::from(self.distances[index as usize]) < distance;
            self.by_distance.partition_point(is_nearer)
        };
        let choices = &self.by_distance[end(distance)..end(distance + 1)];
        let Position { key, .. } = self.positions[choices[dice.below(choices.len())] as usize];
        for (number, car) in layout.cars.iter_mut().enumerate() {
            car.cells = self.cells(key, number);
        }
    }

    fn cells(&self, key: u64, car: usize) -> u64 {
        let Car { cells, stride } = self.lanes[car];
        cells << ((key >> (3 * car) & 7) as u32 * stride)
    }

    fn is_goal(&self, index: usize) -> bool {
        self.cells(self.positions[index].key, 0) == EXIT
    }

    fn start(&mut self, layout: &Layout, most: usize) {
        let rim = Layout::solved().occupied() ^ EXIT;
        let mut key = 0;
        self.lanes.clone_from(&layout.cars);
        for (number, lane) in self.lanes.iter_mut().enumerate() {
            while lane.cells >> lane.stride & rim == 0 {
                lane.cells >>= lane.stride;
                key += 1 << (3 * number);
            }
        }
        self.table.clear();
        // A search overruns `most` by the neighbours of one position at worst.
        self.table.resize((2 * most).next_power_of_two(), 0);
        self.positions.clear();
        self.neighbours.clear();
        self.ends.clear();
        self.index_of(Position { key, occupied: layout.occupied() });
    }

    /// Lists the neighbours of the first position that has none yet.
    fn expand(&mut self) {
        let Position { key, occupied } = self.positions[self.ends.len()];
        let reach = if self.metric == Metric::Step { 1 } else { 4 };
        for car in 0..self.lanes.len() {
            let (cells, stride) = (self.cells(key, car), self.lanes[car].stride);
            let (others, unit) = (occupied ^ cells, 1u64 << (3 * car));
            for (turn, change) in [(stride, unit), (64 - stride, unit.wrapping_neg())] {
                let (mut cells, mut key) = (cells, key);
                for _ in 0..reach {
                    (cells, key) = (cells.rotate_left(turn), key.wrapping_add(change));
                    if cells & others != 0 {
                        break;
                    }
                    let index = self.index_of(Position { key, occupied: others | cells });
                    self.neighbours.push(index);
                }
            }
        }
        self.ends.push(self.neighbours.len() as u32);
    }

    /// A position's place in the list, to which it is added if it is new.
    #[inline]
    fn index_of(&mut self, position: Position) -> u32 {
        let mut slot = (position.key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize;
        loop {
            slot &= self.table.len() - 1;
            match self.table[slot].checked_sub(1) {
                Some(index) if self.positions[index as usize].key == position.key => return index,
                Some(_) => slot += 1,
                None => {
                    self.positions.push(position);
                    self.table[slot] = self.len() as u32;
                    return self.table[slot] - 1;
                }
            }
        }
    }

    fn spread_from_goals(&mut self) {
        self.distances.clear();
        self.by_distance.clear();
        for index in 0..self.len() {
            let is_goal = self.is_goal(index);
            self.distances.push(if is_goal { 0 } else { UNREACHED });
            self.by_distance.extend(is_goal.then_some(index as u32));
        }
        let mut done = 0;
        while let Some(index) = self.by_distance.get(done).map(|&index| index as usize) {
            let first = index.checked_sub(1).map_or(0, |before| self.ends[before]);
            for &next in &self.neighbours[first as usize..self.ends[index] as usize] {
                if self.distances[next as usize] == UNREACHED {
                    self.distances[next as usize] = self.distances[index] + 1;
                    self.by_distance.push(next);
                }
            }
            done += 1;
        }
    }
}
