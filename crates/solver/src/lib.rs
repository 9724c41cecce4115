//! Shortest solutions to sliding puzzles: a puzzle and limits in; solved, unsolvable or
//! stopped out.
//!
//! ```
//! use wiggleroom_core::{Board, notation};
//! use wiggleroom_solver::{Options, solve};
//!
//! let board: Board = "BAAC/BAAC/DEEF/DGHF/I..J".parse()?;
//! let answer = solve(&board, &Options::default());
//! let solution = answer.solution().expect("the classic has a way out");
//! println!("{}", notation::write(&board, &solution.moves, notation::Letters::Tile));
//! assert_eq!((solution.length, solution.optimal), (81, true));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod all_moves;
mod analyze;
mod answer;
mod batch;
mod bfs;
mod blocks;
mod budget;
mod canonical;
mod census;
mod coach;
mod distances;
mod gaps;
mod generate;
mod graph;
pub mod human;
#[cfg(feature = "serde")]
pub mod json;
mod machine;
mod memory;
mod monitor;
mod options;
mod pebbles;
mod provable;
mod pruning;
pub mod reference;
mod search;
mod solve;
mod stage;
pub mod tables;
mod tiles;

pub use all_moves::{all_moves, best_moves};
pub use analyze::{Analysis, analyze};
pub use answer::{Answer, Limit, Outcome, Solution};
pub use batch::solve_in_batch;
pub use canonical::solve_canonical;
pub use coach::Coach;
pub use distances::{Distance, distances};
pub use generate::{Family, GenerateError, generate, generate_distinct};
pub use graph::{Graph, GraphError};
pub use memory::default_limit as default_memory_limit;
pub use monitor::{Building, Monitor, Progress};
pub use options::Options;
pub use provable::can_prove;
pub use solve::solve;
pub use tables::Tables;
