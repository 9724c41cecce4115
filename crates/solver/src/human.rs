//! Solving a tile board as people do: a tile at a time, a row's last two together, the last two
//! rows by columns, and then the final three.
//!
//! Nothing is searched for but the gap's way round what must stay. Each step follows from the
//! position alone, by one of six [`Pattern`]s, so the method can take over anywhere.
//!
//! ```
//! use wiggleroom_solver::{Options, human};
//!
//! let board = "8 6 7/2 5 4/3 0 1".parse()?;
//! let answer = human::solve(&board, &Options::default())?;
//! let sizes: Vec<usize> = answer.stages.iter().map(|stage| stage.tiles.len()).collect();
//! assert_eq!(sizes, [1, 2, 2, 3]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod method;
mod order;
mod patterns;
mod position;

use wiggleroom_core::{Board, Metric};

pub use self::method::{Method, MethodError};
use crate::memory::solution::TILE_STEP_BYTES;
use crate::search::{Proof, Search};
pub use crate::stage::{Aim, Part, Pattern, Stage};
use crate::{Answer, Limit, Options};

/// Solves a board by the method, and gives its [`stages`](Answer::stages) too.
///
/// Of the options it keeps the metric, the limits that are given and the monitor. An unsolvable
/// board gets the usual answer, so the only error is [`MethodError::Unsuited`].
pub fn solve(board: &Board, options: &Options) -> Result<Answer, MethodError> {
    let options = Options { optimal: false, ..options.clone() };
    let search = Search::new(board, &options);
    let method = match Method::new(board) {
        Err(MethodError::Unsolvable) => return Ok(search.finish(Ok(Proof::Unsolvable))),
        method => method?,
    };
    if search.metric == Metric::Step {
        let distance = |id| Some(board[id].position().distance(board.target(id)?));
        search.raise_lower_bound(board.ids().filter_map(distance).sum());
    }
    let (mut stages, mut steps, memory) = (Vec::new(), Vec::new(), search.memory_limit());
    for (stage, more) in method {
        stages.push(stage);
        steps.extend(more);
        let is_full = steps.len() as u64 * TILE_STEP_BYTES > memory;
        if let Err(limit) = if is_full { Err(Limit::Memory) } else { search.tick(0) } {
            return Ok(search.finish(Err(limit)));
        }
    }
    search.offer(&steps);
    // It ends as a search does that has a solution and no time for a proof.
    Ok(Answer { stages, ..search.finish(Err(Limit::Time)) })
}
