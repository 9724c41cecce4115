//! Learning by trial. Hindsight reaches back only some tens of layers, and cannot see what pays
//! a thousand steps later. So the few weights of single tiles are nudged at random, one way and
//! the other, and moved towards the nudge that solved a whole board in fewer moves (Spall's
//! simultaneous perturbation).

use wiggleroom_core::{Dice, Metric};

use crate::features::SINGLE_FEATURES;
use crate::position::{Position, length};
use crate::stages::{Order, Stages};
use crate::weights::Shape;
use crate::{Lesson, Report};

const NUDGE: f32 = 15.0;
/// How many nudges the weights move at first, for each unit of relative gain.
const RATE: f32 = 3.0;
/// One lucky board counts for no more than this.
const LARGEST_GAIN: f32 = 0.15;

/// Parts of a board that have another shape are solved with the weights for `small` boards.
pub(crate) fn learn(
    weights: &mut Vec<f32>,
    lesson: &Lesson,
    metric: Metric,
    shape: Shape,
    small: &[f32],
) {
    let (mut dice, mut report) = (Dice::new(2), Report::default());
    let solve = |position: &Position, weights: &[f32]| {
        let mut stages = Stages {
            metric,
            weights: &|size| if Shape::of(size) == shape { weights } else { small }.to_vec(),
            pace: &mut |_, _| Order::Width(lesson.width),
        };
        length(&stages.solve(position.clone()).expect("it is never told to give up"), metric)
    };
    for board in 0..lesson.boards {
        let position = lesson.deal(&mut dice);
        let signs = [(); SINGLE_FEATURES + 1].map(|()| [-1.0, 1.0][dice.below(2)]);
        let [one, other] = [1.0, -1.0].map(|way| solve(&position, &nudged(weights, &signs, way)));
        let gain = (other as f32 / one as f32).ln().clamp(-LARGEST_GAIN, LARGEST_GAIN);
        let rate = RATE * (1.0 - board as f32 / lesson.boards as f32);
        *weights = nudged(weights, &signs, rate * gain);
        report.add(lesson, (one + other) / 2, &position);
    }
}

/// The last sign is for the weights of pairs, which grow or shrink all together.
fn nudged(weights: &[f32], signs: &[f32], nudges: f32) -> Vec<f32> {
    let (singles, pairs) = weights.split_at(SINGLE_FEATURES);
    let singles = singles.iter().zip(signs).map(|(weight, sign)| weight + sign * nudges * NUDGE);
    let growth = (signs[SINGLE_FEATURES] * nudges * NUDGE / 200.0).exp();
    singles.chain(pairs.iter().map(|weight| weight * growth)).collect()
}
