//! Results in the form that the command line's `--json` prints, for other programs that want to
//! print the same. It needs the feature `serde`.
//!
//! Scripts rely on these names, so fields are only ever added.
//!
//! ```
//! use wiggleroom_core::notation::Letters;
//! use wiggleroom_solver::json::AnswerJson;
//!
//! let board = "1 2 3/5 7 6/4 0 8".parse()?;
//! let answer = wiggleroom_solver::solve(&board, &Default::default());
//! let line = serde_json::to_string(&AnswerJson::new(&board, &answer, Letters::Tile))?;
//! assert!(line.contains(r#""status":"solved","metric":"step","length":5,"optimal":true"#));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod answer;
mod rules;

pub use analysis::{AnalysisJson, CountsJson};
pub use answer::AnswerJson;
pub use rules::rules;
