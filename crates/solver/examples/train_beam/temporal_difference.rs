//! Training the network by its own beams, with temporal differences (Sutton, "Learning to Predict
//! by the Methods of Temporal Differences", 1988).
//!
//! The softmax of a layer's scores is read as each position's chance to lie on the way to the goal.
//! A position's chance should be the sum of its descendants', as judged some tens of layers later,
//! when more is known. So every layer teaches about many positions, and not just about the one that
//! won in the end.

use wiggleroom_core::Dice;

use crate::factors::Factors;
use crate::frame::{Framed, Spot};
use crate::frontier::Node;
use crate::gradient::Gradient;
use crate::network::Network;
use crate::network_beam::{NetworkBeam, State};
use crate::network_layout::ONE;
use crate::position::Position;
use crate::{TrainingSet, uniform};

const MIXED: &[(usize, usize)] = &[
    (7, 7),
    (7, 7),
    (7, 7),
    (7, 7),
    (7, 7),
    (6, 6),
    (6, 6),
    (6, 6),
    (5, 5),
    (5, 5),
    (6, 7),
    (5, 7),
    (5, 6),
];

/// Each set of boards, with about how far a weight moves in one change at its start. Only a small
/// board can be solved by plain distance, so those come first.
const COURSE: [(TrainingSet, f32); 4] = [
    (TrainingSet { sizes: &[(5, 5)], width: 128, boards: 400 }, 0.03),
    (TrainingSet { sizes: &[(6, 6)], width: 128, boards: 400 }, 0.03),
    (TrainingSet { sizes: MIXED, width: 128, boards: 12_000 }, 0.03),
    (TrainingSet { sizes: MIXED, width: 512, boards: 24_000 }, 0.015),
];

/// How many boards go into each change of the weights.
const BATCH: usize = 8;
/// The share of a target that comes from layers beyond the next.
const LAMBDA: f32 = 0.975;
/// One position in so many of a layer's is drawn to be raised, and one to be lowered.
const SPARSENESS: f32 = 64.0;

pub(crate) fn learn() -> Vec<i16> {
    let mut dice = Dice::new(1);
    let mut factors = Factors::new(&mut dice);
    for (set, rate) in &COURSE {
        println!("the network at width {}, steps for each cell of Manhattan distance:", set.width);
        learn_from(set, *rate, &mut factors, &mut dice);
    }
    factors.weights()
}

fn learn_from(set: &TrainingSet, rate: f32, factors: &mut Factors, dice: &mut Dice) {
    let (mut lengths, mut distances, mut layers) = (0, 0, Vec::new());
    let batches = set.boards / BATCH;
    for batch in 0..batches {
        let (network, mut gradient) = (Network::new(factors.weights()), Gradient::new());
        for _ in 0..BATCH {
            let position = set.deal(dice);
            lengths +=
                add_gradient(&position, &network, set.width, dice, &mut layers, &mut gradient);
            distances += position.distance();
        }
        if (batch + 1).is_multiple_of(batches / 5) {
            println!("  {:.3}", lengths as f64 / f64::from(distances));
            (lengths, distances) = (0, 0);
        }
        factors.descend(&gradient.slopes, rate * (1.0 - batch as f32 / batches as f32));
    }
}

#[derive(Default)]
struct Layer {
    nodes: Vec<Node>,
    states: Vec<State>,
}

/// Runs one beam, adds what it teaches to the gradient, and returns its depth. The layers are only
/// memory to use again.
fn add_gradient(
    start: &Position,
    network: &Network,
    width: usize,
    dice: &mut Dice,
    layers: &mut Vec<Layer>,
    gradient: &mut Gradient,
) -> usize {
    let (mut beam, mut depth) = (NetworkBeam::new(start, network, dice.below(1 << 30) as u64), 0);
    while !beam.frontier.is_solved() {
        if beam.frontier.is_stuck() {
            return depth;
        }
        layers.resize_with(layers.len().max(depth + 1), Layer::default);
        beam.frontier.layer().clone_into(&mut layers[depth].nodes);
        beam.advance(width).expect("a narrow beam fits the memory");
        layers[depth].states.clone_from(&beam.parents);
        depth += 1;
    }

    let (_, _, gap_home) = Framed::new(start);
    let mut children = beam.frontier.layer();
    let mut later = chances(children);
    for Layer { nodes, states } in layers[..depth].iter().rev() {
        let (guesses, mut targets) = (chances(nodes), vec![0.0; nodes.len()]);
        for (child, chance) in children.iter().zip(later) {
            targets[child.link.before as usize] += chance;
        }
        let errors: Vec<f32> = targets.iter().zip(&guesses).map(|(to, from)| to - from).collect();
        for (index, error) in sample(&errors, width as f32 / SPARSENESS, dice) {
            let gap = Spot(nodes[index].gap as u8);
            gradient.add(&beam.scorer, &states[index], gap, gap_home, error);
        }
        later = guesses.iter().zip(errors).map(|(guess, error)| guess + LAMBDA * error).collect();
        children = nodes;
    }
    depth
}

/// The softmax of the ranks, where the lowest is best.
fn chances(layer: &[Node]) -> Vec<f32> {
    let best = layer.iter().map(|node| node.rank).min().unwrap_or(0) as f32;
    let odds: Vec<f32> =
        layer.iter().map(|node| ((best - node.rank as f32) / ONE as f32).exp()).collect();
    let total: f32 = odds.iter().sum();
    odds.into_iter().map(|odds| odds / total).collect()
}

/// About so many errors of each sign, drawn by their size and scaled to stand for all (systematic
/// sampling).
fn sample(errors: &[f32], count: f32, dice: &mut Dice) -> Vec<(usize, f32)> {
    let share = (errors.iter().map(|error| error.max(0.0)).sum::<f32>() / count).max(1e-4);
    let (mut sums, mut drawn) = ([(); 2].map(|()| share * uniform(dice)), Vec::new());
    for (index, &error) in errors.iter().enumerate() {
        let sum = &mut sums[usize::from(error < 0.0)];
        *sum += error.abs();
        if *sum >= share {
            let amount = (*sum / share).floor() * share;
            *sum -= amount;
            drawn.push((index, amount.copysign(error)));
        }
    }
    drawn
}
