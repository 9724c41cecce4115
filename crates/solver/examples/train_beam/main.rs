//! Learns the weights that the engine for large tile boards scores positions with, from seeded
//! random boards alone, and writes them over the engine's own.
//!
//! `cargo run --release -p wiggleroom-solver --example train_beam` makes all seven files, in about
//! a quarter of an hour. After `--`, `step` or `slide` chooses the three of one metric, and
//! `network` the network's.

mod factors;
mod gradient;
mod ranking;
mod temporal_difference;

/// The parts of the engine that stand on the rules alone. They are private to the library, so
/// they are compiled again here.
macro_rules! engine {
    ($($name:ident $path:literal)*) => { $(#[allow(dead_code)] #[path = $path] mod $name;)* };
}
engine! {
    beam "../../src/tiles/large/beam.rs"
    features "../../src/tiles/large/features.rs"
    evaluator "../../src/tiles/large/evaluator.rs"
    packing "../../src/tiles/large/packing.rs"
    position "../../src/tiles/large/position.rs"
    pruning "../../src/pruning.rs"
    back_pointers "../../src/tiles/large/back_pointers.rs"
    frontier "../../src/tiles/large/frontier.rs"
    pair_costs "../../src/tiles/large/pair_costs.rs"
    frame "../../src/tiles/large/frame.rs"
    network "../../src/tiles/large/network.rs"
    network_beam "../../src/tiles/large/network_beam.rs"
    network_layout "../../src/tiles/large/network_layout.rs"
}

/// What the engine asks of the processor changes no result.
mod machine {
    pub(crate) fn prefetch<T>(_: &T) {}

    pub(crate) fn prefer_huge_pages<T>(_: &[T]) {}

    pub(crate) fn at_full_speed<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
}

use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Dice, Metric, Size};

use position::Position;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/tiles/large/weights");

/// So many boards of some sizes, with a beam of some width.
struct TrainingSet {
    sizes: &'static [(usize, usize)],
    width: usize,
    boards: usize,
}

const SMALL: TrainingSet = TrainingSet {
    sizes: &[(5, 5), (5, 5), (5, 5), (5, 5), (6, 6), (4, 6)],
    width: 500,
    boards: 6000,
};
const LARGE: TrainingSet = TrainingSet { sizes: &[(7, 7), (8, 8)], width: 300, boards: 2000 };
const NARROW: TrainingSet =
    TrainingSet { sizes: &[(2, 8), (3, 7), (3, 8)], width: 200, boards: 2000 };

impl TrainingSet {
    /// Half the boards are reversed, as the engine works from both ends.
    fn deal(&self, dice: &mut Dice) -> Position {
        let (width, height) = self.sizes[dice.below(self.sizes.len())];
        let board = tiles::deal(Size::new(width, height), &Goal::Standard, dice);
        let position = Position::of(&board.expect("the size is that of a tile board"));
        if dice.below(2) == 0 { position } else { position.reversed() }
    }
}

fn main() -> std::io::Result<()> {
    let chosen = std::env::args().nth(1);
    let is_chosen = |name: &str| chosen.as_ref().is_none_or(|chosen| chosen == name);
    for metric in [Metric::Step, Metric::Slide] {
        if !is_chosen(&metric.to_string()) {
            continue;
        }
        // Small boards start from plain distance, and the others from what small ones taught.
        let small = train("small", &SMALL, metric, plain_distance())?;
        train("large", &LARGE, metric, small.clone())?;
        train("narrow", &NARROW, metric, small)?;
    }
    if is_chosen("network") {
        let bytes = temporal_difference::learn().into_iter().flat_map(i16::to_le_bytes);
        std::fs::write(format!("{FOLDER}/network.bin"), Vec::from_iter(bytes))?;
    }
    Ok(())
}

/// A number from 0 up to 1.
fn uniform(dice: &mut Dice) -> f32 {
    dice.below(1 << 24) as f32 / (1 << 24) as f32
}

/// Half the Manhattan distance and half the Euclidean one, at 100 a cell.
fn plain_distance() -> Vec<f32> {
    let mut weights = vec![0.0; features::count()];
    weights[features::single(1, 0)] = 50.0;
    weights[features::single(2, 0)] = 50.0;
    weights
}

fn train(
    shape: &str,
    set: &TrainingSet,
    metric: Metric,
    mut weights: Vec<f32>,
) -> std::io::Result<Vec<f32>> {
    println!("{shape} boards, {metric}s for each cell of Manhattan distance:");
    ranking::learn(&mut weights, set, metric);
    std::fs::write(format!("{FOLDER}/{shape}-{metric}.txt"), written(&weights))?;
    Ok(weights)
}

fn written(weights: &[f32]) -> String {
    let number = |weight: &f32| (weight.round() as i32).to_string();
    let line = |weights: &[f32]| weights.iter().map(number).collect::<Vec<_>>().join(" ") + "\n";
    let lines: String = weights.chunks(features::SINGLE_FEATURES).map(line).collect();
    format!(
        "# A weight for each feature of features.rs, written by the example train_beam.\n{lines}"
    )
}
