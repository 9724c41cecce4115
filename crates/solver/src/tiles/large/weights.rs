//! The learned weight of each feature, for each metric and shape of board, and the network's. The
//! example `train_beam` writes the files.

use std::sync::{LazyLock, OnceLock};

use wiggleroom_core::{Metric, Size};

use super::features::{self, SINGLE_FEATURES};
use super::frontier::scramble;
use super::network::Network;

/// Boards that are alike enough to share weights.
enum Shape {
    Small,
    Large,
    Narrow,
}

impl Shape {
    fn of(size: Size) -> Self {
        match (size.width.min(size.height), size.width.max(size.height)) {
            (_, ..=6) => Self::Small,
            (..=3, _) => Self::Narrow,
            _ => Self::Large,
        }
    }
}

/// For each shape, the weights for steps and for slides.
const FILES: [[&str; 2]; 3] = [
    [include_str!("weights/small-step.txt"), include_str!("weights/small-slide.txt")],
    [include_str!("weights/large-step.txt"), include_str!("weights/large-slide.txt")],
    [include_str!("weights/narrow-step.txt"), include_str!("weights/narrow-slide.txt")],
];

pub(super) fn for_board(size: Size, metric: Metric) -> &'static [f32] {
    static READ: [[OnceLock<Vec<f32>>; 2]; 3] = [const { [const { OnceLock::new() }; 2] }; 3];
    let (shape, metric) = (Shape::of(size) as usize, usize::from(metric != Metric::Step));
    READ[shape][metric].get_or_init(|| read(FILES[shape][metric]))
}

/// The weights for a board, with some up to 5% off, so that no two attempts go the same way.
pub(super) fn varied(size: Size, metric: Metric, seed: u64) -> Vec<f32> {
    let mut weights = for_board(size, metric).to_vec();
    for (index, weight) in (0..).zip(&mut weights[..SINGLE_FEATURES]) {
        *weight *= (950 + scramble(seed << 8 | index) % 101) as f32 / 1000.0;
    }
    weights
}

/// Its file holds two bytes for each weight, the low one first.
pub(super) static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    let (weights, _) = include_bytes!("weights/network.bin").as_chunks();
    Network::new(weights.iter().copied().map(i16::from_le_bytes).collect())
});

/// The numbers in a file of weights, which follow its first line.
fn read(text: &str) -> Vec<f32> {
    let numbers = text.lines().skip(1).flat_map(str::split_whitespace);
    let weights: Vec<f32> = numbers.flat_map(str::parse).collect();
    assert_eq!(weights.len(), features::count(), "new features need new training");
    weights
}
