//! The learned weight of each feature, for each metric and shape of board. The example
//! `train_beam` writes the files.

use std::sync::OnceLock;

use wiggleroom_core::{Metric, Size};

use super::features;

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

/// The numbers in a file of weights, which follow its first line.
fn read(text: &str) -> Vec<f32> {
    let numbers = text.lines().skip(1).flat_map(str::split_whitespace);
    let weights: Vec<f32> = numbers.flat_map(str::parse).collect();
    assert_eq!(weights.len(), features::count(), "new features need new training");
    weights
}
