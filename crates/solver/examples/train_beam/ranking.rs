//! Learning to rank. When a beam has ended, one position of each layer turns out to have
//! led to the goal. The weights are moved so that it scores lower than others of its layer
//! (logistic regression on pairs), and the next beam runs with the new weights.

use wiggleroom_core::{Cell, Dice, Metric};

use crate::TrainingSet;
use crate::beam::Beam;
use crate::features::{self, AROUND, MEASURES};
use crate::position::{Position, length};

/// How many boards go into each change of the weights.
const BATCH: usize = 4;
/// About how far a weight moves in one change, at first.
const RATE: f32 = 2.0;
/// A position that scores this much lower is *e* times as likely to lead to the goal.
const SCALE: f32 = 100.0;

/// Features, and how much a position has of each.
type Amounts = Vec<(usize, f32)>;

pub(crate) fn learn(weights: &mut [f32], set: &TrainingSet, metric: Metric) {
    let mut dice = Dice::new(1);
    let (mut lengths, mut distances) = (0, 0);
    let mut squares = vec![0.0; weights.len()];
    let batches = set.boards / BATCH;
    for batch in 0..batches {
        let mut gradient = vec![0.0; weights.len()];
        for _ in 0..BATCH {
            let position = set.deal(&mut dice);
            lengths +=
                add_gradient(&position, weights, set.width, metric, &mut dice, &mut gradient);
            distances += position.distance();
        }
        if (batch + 1).is_multiple_of(batches / 5) {
            println!("  {:.3}", lengths as f64 / f64::from(distances));
            (lengths, distances) = (0, 0);
        }
        // Each slope is measured against its usual size, so rare features learn too (RMSProp).
        let rate = RATE * (1.0 - batch as f32 / batches as f32);
        let memory = (batch + 1).min(100) as f32;
        for ((weight, square), slope) in weights.iter_mut().zip(&mut squares).zip(gradient) {
            *square += (slope * slope - *square) / memory;
            *weight -= rate * slope / (square.sqrt() + 1.0);
        }
    }
}

/// Runs one beam, adds what it teaches to the slopes, and returns the length of its path.
fn add_gradient(
    start: &Position,
    weights: &[f32],
    width: usize,
    metric: Metric,
    dice: &mut Dice,
    gradient: &mut [f32],
) -> usize {
    let mut beam = Beam::new(start, metric, weights).expect("the training boards can be packed");
    let mut rivals = Vec::new();
    while !beam.frontier.is_solved() && !beam.frontier.is_stuck() {
        rivals.push([(); 2].map(|()| beam.position(dice.below(beam.frontier.layer().len()))));
        beam.advance(width).expect("a narrow beam fits the memory");
    }
    let path = beam.frontier.nearest_path();
    let moves = path.chunk_by(|one, next| metric != Metric::Step && one == next);
    let score =
        |amounts: &Amounts| amounts.iter().map(|&(at, amount)| weights[at] * amount).sum::<f32>();
    let mut position = start.clone();
    for (steps, rivals) in moves.zip(&rivals[1..]) {
        steps.iter().for_each(|&way| position.step(way));
        let winner = amounts(&position);
        for rival in rivals.iter().map(amounts) {
            let surprise = 1.0 / (1.0 + ((score(&rival) - score(&winner)) / SCALE).exp());
            winner.iter().for_each(|&(at, amount)| gradient[at] += surprise * amount);
            rival.iter().for_each(|&(at, amount)| gradient[at] -= surprise * amount);
        }
    }
    length(&path, metric)
}

fn amounts(position: &Position) -> Amounts {
    let (size, gap) = (position.size(), position.gap());
    let class = |cell: Cell| match size.contains(cell) {
        false => features::WALL,
        true if cell == gap => features::GAP,
        true => features::class(position.home(cell) - cell),
    };
    let mut amounts: Amounts = (0..features::SINGLE_FEATURES).map(|at| (at, 0.0)).collect();
    let mut add_single = |measure, amount: f32, cell| {
        for (index, share) in features::traits(cell, size, position.gap_home()).iter().enumerate() {
            amounts[features::single(measure, index)].1 += amount * share;
        }
    };
    add_single(MEASURES, 1.0, gap);
    for cell in size.cells().filter(|&cell| cell != gap) {
        let home = position.home(cell);
        for (measure, amount) in features::measures(home - cell, size).into_iter().enumerate() {
            add_single(measure, amount, home);
        }
    }
    for cell in size.cells() {
        for (side, other) in AROUND.map(|offset| cell + offset).into_iter().enumerate() {
            // A pair of two cells is counted once, by the first.
            if cell < other || !size.contains(other) {
                amounts.push((features::pair(class(cell), side, class(other)), 1.0));
            }
        }
    }
    amounts
}
