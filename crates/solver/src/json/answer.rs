//! An answer as JSON.

use serde::Serialize;
use wiggleroom_core::notation::{self, Letters};
use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Board, Cell, Move, Step, text};

use super::rules::rules;
use crate::stage::Stage;
use crate::{Answer, Distance, Outcome};

/// An [`Answer`] as `solve --json` prints it.
///
/// It always has `puzzle`, `goal`, `status` (`solved`, `unsolvable` or `stopped`), `metric`,
/// `optimal`, `lower_bound`, `nodes` and `seconds`. A solution adds `length`, `moves` and `steps`,
/// a limit adds `reason`, and an unsolvable tile board may add `possible_goals`. A board that
/// keeps Rush Hour's rules adds `"rules":"rush-hour"`, and the human method `stages`.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct AnswerJson {
    puzzle: String,
    goal: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<&'static str>,
    status: &'static str,
    metric: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<u32>,
    optimal: bool,
    lower_bound: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<(i32, i32, char)>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    stages: Vec<StageJson>,
    nodes: u64,
    seconds: f64,
    /// The limit that stopped the search.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    /// The named goals that an unsolvable tile board could reach.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    possible_goals: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    all_moves: Option<Vec<MoveJson>>,
}

#[derive(Clone, Debug, Serialize)]
struct MoveJson {
    r#move: String,
    distance: Option<u32>,
}

#[derive(Clone, Debug, Serialize)]
struct StageJson {
    tiles: Vec<usize>,
    steps: u32,
}

impl StageJson {
    fn new(stage: &Stage) -> Self {
        Self { tiles: stage.tiles.iter().map(|tile| tile.0 + 1).collect(), steps: stage.steps() }
    }
}

impl AnswerJson {
    /// The answer for this board. `letters` says whose directions a tile board's `moves` give.
    pub fn new(board: &Board, answer: &Answer, letters: Letters) -> Self {
        let (status, solution, reason, goals) = match &answer.outcome {
            Outcome::Solved(solution) => ("solved", Some(solution), None, Vec::new()),
            Outcome::Unsolvable => ("unsolvable", None, None, tiles::possible_goals(board)),
            Outcome::Stopped { limit, best, .. } => {
                ("stopped", best.as_ref(), Some(limit.to_string()), Vec::new())
            }
        };
        Self {
            puzzle: text::position(board),
            goal: text::goal(board),
            rules: rules(board),
            status,
            metric: answer.metric.name(),
            length: solution.map(|solution| solution.length),
            optimal: solution.is_some_and(|solution| solution.optimal),
            lower_bound: answer.lower_bound,
            moves: solution.map(|solution| notation::write(board, &solution.moves, letters)),
            steps: solution.map(|solution| spell_out(board, &solution.moves)),
            stages: answer.stages.iter().map(StageJson::new).collect(),
            nodes: answer.nodes,
            seconds: answer.elapsed.as_secs_f64(),
            reason,
            possible_goals: goals.iter().filter_map(Goal::name).collect(),
            all_moves: None,
        }
    }

    /// Leaves out `steps`, which on a large board is most of the text.
    pub fn without_steps(self) -> Self {
        Self { steps: None, ..self }
    }

    /// Adds the field `all_moves`: for each of [these](crate::all_moves()) its `move`, and its
    /// `distance` or null.
    pub fn with_all_moves(
        self,
        board: &Board,
        moves: &[(Move, Distance)],
        letters: Letters,
    ) -> Self {
        let json = |(one, distance): &(Move, Distance)| MoveJson {
            r#move: notation::write(board, std::slice::from_ref(one), letters),
            distance: distance.ok().flatten(),
        };
        Self { all_moves: Some(moves.iter().map(json).collect()), ..self }
    }
}

/// Each step as a cell of its block, before it moves, and the way that it goes.
fn spell_out(board: &Board, moves: &[Move]) -> Vec<(i32, i32, char)> {
    let mut cells: Vec<Cell> =
        board.blocks().iter().filter_map(|block| block.cells().next()).collect();
    let spell = |&Step { block, direction }: &Step| {
        let cell = cells[block.0];
        cells[block.0] = cell.neighbour(direction);
        (cell.column, cell.row, direction.letter())
    };
    moves.iter().flat_map(Move::steps).map(spell).collect()
}
