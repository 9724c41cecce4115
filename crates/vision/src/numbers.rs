//! Reading the numbers on tiles. Each stands once, which settles most that are hard to read.

use wiggleroom_core::{Board, Cell, Grid, Size, tiles};

use crate::assignment::Costs;
use crate::lattice::Lattice;
use crate::odds::{cheapest, mean, sort_by_cost, surprises};
use crate::reading::{Assumption, Genre, Guess, Reading};
use crate::views::{Place, Viewer};

/// The width and height of what the digit network sees, and the height of a digit in that.
const CROP: [usize; 2] = [41, 25];
const DIGIT: f32 = 13.0;

/// No reading of one cell can outweigh more than this.
const MOST_SURPRISE: f32 = 9.0;
/// A number is doubtful if it surprises more than this, or if an exchange costs less than twice it.
const DOUBT: f32 = 1.5;

/// What the digit network says of a cell: its surprise at each digit, and last at there being none.
struct Digits {
    tens: [f32; 10],
    units: [f32; 11],
}

impl Digits {
    /// The gap shows nothing, or now and then a 0.
    fn surprise_at(&self, number: usize) -> f32 {
        let written =
            self.tens.get(number / 10).map_or(f32::MAX, |tens| tens + self.units[number % 10]);
        if number == 0 { written.min(self.units[10]) } else { written }.min(MOST_SURPRISE)
    }
}

/// Reads every cell, with numbers taken to be this high and this far off the middle. It gives up
/// once too many show nothing, or a number that is too high or was seen before.
fn look(
    viewer: &Viewer,
    lattice: &Lattice,
    [height, right, below]: [f32; 3],
) -> Option<Vec<Digits>> {
    let Lattice { corners, size } = lattice;
    let [across, down] = corners.sides();
    let narrowness = (down / size.height as f32) / (across / size.width as f32);
    let span = |index: i32, offset: f32, reach: f32, count: usize| {
        [-reach, reach].map(|reach| (index as f32 + 0.5 + offset + reach) / count as f32)
    };
    let reach = CROP.map(|pixels| pixels as f32 / DIGIT * height / 2.0);
    let read = |cell: Cell| {
        let part = corners.part(
            span(cell.column, right, reach[0] * narrowness.sqrt(), size.width),
            span(cell.row, below, reach[1], size.height),
        );
        let mut crop = viewer.pyramid.cut(&part, CROP[0], CROP[1]);
        let means = [0, 1, 2].map(|channel| mean(crop.places().map(|(_, colour)| colour[channel])));
        crop.values.iter_mut().zip(means.iter().cycle()).for_each(|(value, mean)| *value -= mean);
        let spread = mean(crop.values.iter().map(|value| value * value)).sqrt() + 8.0;
        crop.values.iter_mut().for_each(|value| *value /= spread);
        let said = viewer.model.digits.run(crop).values;
        Digits { tens: surprises(&said), units: surprises(&said[10..]) }
    };
    let (mut unseen, mut misses) = (Vec::from_iter(1..=size.area()), 0);
    let checked = |(index, digits): (usize, Digits)| {
        let seen = unseen.iter().position(|&number| digits.surprise_at(number) < DOUBT);
        misses += usize::from(seen.map(|seen| unseen.swap_remove(seen)).is_none());
        (misses <= 3 + index / 3).then_some(digits)
    };
    size.cells().map(read).enumerate().map(checked).collect()
}

/// Tiles numbered from 1, or from 2 where it is the first that was taken out.
#[derive(Clone, Copy)]
struct Numbering {
    size: Size,
    lowest: usize,
}

impl Numbering {
    /// The numbers in the order of the goal, with 0 for the gap.
    fn goal(self) -> Vec<usize> {
        let area = self.size.area();
        let number =
            |home: usize| if self.lowest == 1 { (home + 1) % area } else { home + home.min(1) };
        (0..area).map(number).collect()
    }

    fn costs(self, seen: &[Digits]) -> Costs {
        let goal = self.goal();
        let row = |digits: &Digits| goal.iter().map(|&number| digits.surprise_at(number)).collect();
        Costs(seen.iter().map(row).collect())
    }

    fn board(self, homes: &[usize]) -> Option<Board> {
        let goal = self.goal();
        let numbers: Vec<usize> = homes.iter().map(|&home| goal[home]).collect();
        let labels = [&numbers, &goal]
            .map(|numbers| numbers.iter().map(usize::to_string).collect::<Vec<_>>());
        let [start, goal] =
            labels.each_ref().map(|labels| labels.iter().map(String::as_str).collect::<Vec<_>>());
        tiles::labelled(self.size, &start, &goal).ok()
    }
}

/// One way to read all the cells.
struct Attempt {
    numbering: Numbering,
    costs: Costs,
    homes: Vec<usize>,
    total: f32,
}

fn attempt(seen: &[Digits], size: Size) -> Option<Attempt> {
    let with = |lowest: usize| {
        let numbering = Numbering { size, lowest };
        let costs = numbering.costs(seen);
        let homes = costs.assign();
        let rarity = if lowest == 1 { 0.0 } else { 3.0 };
        Attempt { numbering, total: costs.total(&homes) + rarity, costs, homes }
    };
    cheapest([with(1), with(2)], |attempt| attempt.total)
}

/// Reads a board of tiles, unless too few of its numbers are where each could stand once.
pub(crate) fn read(viewer: &Viewer, lattice: &Lattice, cells: &Grid<Place>) -> Option<Guess> {
    let (size, area) = (lattice.size, lattice.size.area());
    let [height, right, below] = [0, 1, 2].map(|part| {
        let mut all: Vec<f32> = cells.values().iter().map(|cell| cell.numbers()[part]).collect();
        sort_by_cost(&mut all, |value| *value);
        all[area / 2]
    });
    let mut best: Option<Attempt> = None;
    for zoom in [1.0, 0.75, 1.3, 0.55] {
        if best.as_ref().is_none_or(|best| best.total > 3.0 + DOUBT) {
            let seen = look(viewer, lattice, [height * zoom, right, below]);
            let other = seen.and_then(|seen| attempt(&seen, size));
            best = cheapest(best.into_iter().chain(other), |attempt| attempt.total);
        }
    }
    let Attempt { numbering, costs, mut homes, total } = best?;
    let is_solvable =
        |homes: &[usize]| numbering.board(homes).is_some_and(|board| tiles::is_solvable(&board));
    let close = costs.settle(&mut homes, 2.0 * DOUBT, &is_solvable);
    let surprises_at = |cell: usize| costs.0[cell][homes[cell]];
    let unread = (0..area).filter(|&cell| surprises_at(cell) > 2.0 * DOUBT).count();
    let doubtful = (0..area).filter(|cell| close.contains(cell) || surprises_at(*cell) > DOUBT);
    let reading = Reading {
        board: numbering.board(&homes).filter(|_| unread <= area / 5)?,
        genre: Genre::Tiles,
        is_picture: false,
        corners: lattice.corners,
        doubtful: doubtful.map(|cell| size.cell_at(cell)).collect(),
        assumptions: (numbering.lowest == 2).then_some(Assumption::GapFirst).into_iter().collect(),
    };
    Some(Guess { reading, misfit: 8.0 * total / area as f32 })
}
