//! Learns the weights that the engine for large tile boards scores positions with, from seeded
//! random boards alone, and writes them over the engine's own.
//!
//! `cargo run --release -p wiggleroom-solver --example train_beam` makes all six files. Names
//! such as `small-step` after `--` choose among them.

mod rank;
mod tune;

/// The parts of the engine that stand on the rules alone. They are private to the library, so
/// they are compiled again here, as children of this module.
macro_rules! engine {
    ($($name:ident $path:literal)*) => { $(#[allow(dead_code)] #[path = $path] mod $name;)* };
}
engine! {
    beam "../../src/tiles/large/beam.rs"
    features "../../src/tiles/large/features.rs"
    judge "../../src/tiles/large/judge.rs"
    packing "../../src/tiles/large/packing.rs"
    peel "../../src/tiles/large/peel.rs"
    position "../../src/tiles/large/position.rs"
    pull "../../src/tiles/large/pull.rs"
    stages "../../src/tiles/large/stages.rs"
    trail "../../src/tiles/large/trail.rs"
    weights "../../src/tiles/large/weights.rs"
}

use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Dice, Metric, Size};

use position::Position;
use weights::Shape;

/// Practice on boards of some sizes.
struct Lesson {
    sizes: &'static [(usize, usize)],
    width: usize,
    boards: usize,
}

impl Lesson {
    /// Half the boards are reversed, as the engine works from both ends.
    fn deal(&self, dice: &mut Dice) -> Position {
        let (width, height) = self.sizes[dice.below(self.sizes.len())];
        let board = tiles::deal(Size::new(width, height), &Goal::Standard, dice);
        let position = Position::of(&board.expect("the size is that of a tile board"));
        if dice.below(2) == 0 { position } else { position.reversed() }
    }
}

/// For each shape in turn, a lesson in [`rank`]ing and one in [`tune`]ing.
const COURSE: [(&str, Shape, Lesson, Lesson); 3] = [
    (
        "small",
        Shape::Small,
        Lesson { sizes: &[(5, 5), (5, 5), (5, 5), (6, 6), (4, 6)], width: 500, boards: 8000 },
        Lesson { sizes: &[], width: 0, boards: 0 },
    ),
    (
        "large",
        Shape::Large,
        Lesson { sizes: &[(7, 7), (8, 8)], width: 300, boards: 2000 },
        Lesson { sizes: &[(8, 8), (10, 10), (14, 14), (20, 20)], width: 40, boards: 1000 },
    ),
    (
        "narrow",
        Shape::Narrow,
        Lesson { sizes: &[(2, 8), (3, 7), (3, 8)], width: 200, boards: 3000 },
        Lesson { sizes: &[(2, 12), (3, 12), (2, 20), (3, 20)], width: 60, boards: 1000 },
    ),
];

fn main() -> std::io::Result<()> {
    let chosen: Vec<String> = std::env::args().skip(1).collect();
    for metric in [Metric::Step, Metric::Slide] {
        for (name, shape, ranking, tuning) in &COURSE {
            let name = format!("{name}-{metric}");
            if chosen.is_empty() || chosen.contains(&name) {
                println!("{name}: length over taxicab distance");
                let mut weights = first_weights(*shape, metric)?;
                rank::learn(&mut weights, ranking, metric);
                tune::learn(&mut weights, tuning, metric, *shape, &small_weights(metric)?);
                std::fs::write(file(&name), written(&weights))?;
            }
        }
    }
    Ok(())
}

/// Small boards start from plain distance, and the others from what small boards have taught.
fn first_weights(shape: Shape, metric: Metric) -> std::io::Result<Vec<f32>> {
    if shape != Shape::Small {
        return small_weights(metric);
    }
    let mut weights = vec![0.0; features::count()];
    weights[features::single(1, 0)] = 50.0;
    weights[features::single(2, 0)] = 50.0;
    Ok(weights)
}

fn small_weights(metric: Metric) -> std::io::Result<Vec<f32>> {
    Ok(weights::read(&std::fs::read_to_string(file(&format!("small-{metric}")))?))
}

fn file(name: &str) -> String {
    format!("{}/src/tiles/large/weights/{name}.txt", env!("CARGO_MANIFEST_DIR"))
}

fn written(weights: &[f32]) -> String {
    let number = |weight: &f32| (weight.round() as i32).to_string();
    let line = |weights: &[f32]| weights.iter().map(number).collect::<Vec<_>>().join(" ") + "\n";
    let lines: String = weights.chunks(features::SINGLE_FEATURES).map(line).collect();
    format!(
        "# Written by the example train_beam: a weight for each feature of features.rs.\n{lines}"
    )
}

/// Prints how the learning goes, five times in a lesson.
#[derive(Default)]
struct Report {
    boards: usize,
    length: usize,
    distance: u32,
}

impl Report {
    fn add(&mut self, lesson: &Lesson, length: usize, position: &Position) {
        self.boards += 1;
        self.length += length;
        self.distance += position.distance();
        if self.boards == lesson.boards / 5 {
            println!("  {:.3}", self.length as f64 / f64::from(self.distance));
            *self = Self::default();
        }
    }
}
