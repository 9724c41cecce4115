//! Finds levels for the campaign, and prints them as paragraphs of a level file.
//!
//! ```text
//! cargo run --release -p wiggleroom-solver --example find_levels -- walls [TRIES] [SEED]
//! ```
//!
//! A recipe draws some trays, each with its goal. They are filled with random blocks, and the
//! position farthest from the goal becomes a candidate. Then a few blocks are swapped for others,
//! and the change is kept if the puzzle has not become much shorter. Last, each of the recipe's
//! bands of pars gets the most interesting candidate.

mod interest;
mod recipes;

use std::process::ExitCode;

use wiggleroom_core::{Block, Board, Cell, Dice, Floor, Grid, text};
use wiggleroom_solver::{Options, analyze};

use recipes::{RECIPES, Recipe};

/// How many changes are tried before starting afresh.
const CHANGES: usize = 60;

/// The most positions that a level may have, so that its first hint comes at once.
const MOST_POSITIONS: u64 = 60_000;

struct Candidate {
    board: Board,
    moves: u32,
    positions: u64,
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let number = |index: usize, usual| arguments.get(index).map_or(Ok(usual), |text| text.parse());
    let recipe = RECIPES.iter().find(|recipe| arguments.first().is_some_and(|a| a == recipe.name));
    let (Some(recipe), Ok(tries), Ok(seed)) = (recipe, number(1, 6000), number(2, 1)) else {
        let names: Vec<&str> = RECIPES.iter().map(|recipe| recipe.name).collect();
        eprintln!("usage: find_levels {} [TRIES] [SEED]", names.join("|"));
        return ExitCode::FAILURE;
    };
    let dice = &mut Dice::new(seed as u64);
    let mut pool = Vec::new();
    for tray in recipe.trays.iter().cycle().take(tries / CHANGES) {
        pool.extend(hill_climb(recipe, &solved(tray), dice));
    }
    for (interest, Candidate { board, positions, .. }) in choose(recipe, &pool) {
        let par = analyze(board, &Options::default()).ok().and_then(|analysis| analysis.par);
        let par = par.expect("a candidate is small and has a solution");
        eprintln!("interest {interest:.1}, {positions} positions");
        println!("puzzle: {}\ngoal: {}", text::position(board), text::goal(board));
        println!("par: {} moves, {} slides, {} steps\n", par.moves, par.slides, par.steps);
    }
    ExitCode::SUCCESS
}

/// A recipe's tray, with only the named blocks on it, at their targets.
fn solved(picture: &str) -> Board {
    let goal = picture.replace(['#', '='], ".");
    format!("{picture}\n\n{goal}").parse().expect("a recipe's tray is a valid puzzle")
}

/// The candidates that are met on one run of changes.
fn hill_climb(recipe: &Recipe, tray: &Board, dice: &mut Dice) -> Vec<Candidate> {
    let (mut blocks, mut par, mut found) = (Vec::new(), 0, Vec::new());
    let highest = recipe.bands.last().copied().unwrap_or_default();
    for _ in 0..CHANGES {
        let mut changed = blocks.clone();
        dice.shuffle(&mut changed);
        changed.truncate(changed.len().saturating_sub(2 + dice.below(2)));
        fill(recipe, tray, &mut changed, dice);
        let Some(candidate) = hardest(&with_blocks(tray, &changed)) else { continue };
        if (par * 9 / 10..=highest).contains(&candidate.moves) {
            (blocks, par) = (changed, candidate.moves);
        }
        found.push(candidate);
    }
    found
}

/// Adds random blocks until only a few gaps are left.
fn fill(recipe: &Recipe, tray: &Board, blocks: &mut Vec<Vec<Cell>>, dice: &mut Dice) {
    let is_free = |cell: &Cell| tray.floor(*cell) == Floor::Open && !blocks.concat().contains(cell);
    let mut free: Vec<Cell> = tray.gaps().filter(is_free).collect();
    let gaps = recipe.gaps[dice.below(recipe.gaps.len())];
    for _ in 0..200 {
        let shape = turned(recipe.shapes[dice.below(recipe.shapes.len())], dice);
        dice.shuffle(&mut free);
        let at = |&origin: &Cell| shape.iter().map(|&cell| origin + cell - shape[0]).collect();
        let fits = |cells: &Vec<Cell>| cells.iter().all(|cell| free.contains(cell));
        if free.len() >= gaps + shape.len()
            && let Some(cells) = free.iter().map(at).find(fits)
        {
            free.retain(|cell| !cells.contains(cell));
            blocks.push(cells);
        }
    }
}

/// The cells of a pictured shape, turned and mirrored at random.
fn turned(picture: &str, dice: &mut Dice) -> Vec<Cell> {
    let ([across, down], is_swapped) =
        ([(); 2].map(|()| [1, -1][dice.below(2)]), dice.below(2) == 0);
    let mut cells = Vec::new();
    for (marks, row) in picture.split('/').zip(0..) {
        for (_, column) in marks.chars().zip(0..).filter(|&(mark, _)| mark != '.') {
            let (column, row) = if is_swapped { (row, column) } else { (column, row) };
            cells.push(Cell::new(across * column, down * row));
        }
    }
    cells
}

/// A board's floor and named blocks, with these other blocks, labelled in reading order.
fn with_blocks(board: &Board, others: &[Vec<Cell>]) -> Board {
    let goal: Vec<_> = board.ids().filter_map(|id| Some((id, board.target(id)?))).collect();
    let mut blocks = board.blocks()[..goal.len()].to_vec();
    let mut others = others.to_vec();
    others.sort_by_key(|cells| cells.iter().min().copied());
    let labelled = Board::labels().skip(goal.len()).zip(others);
    blocks.extend(labelled.map(|(label, cells)| Block::new(&label.to_string(), cells)));
    let floor = Grid::from_fn(board.size(), |cell| board.floor(cell));
    Board::new(floor, blocks, goal).expect("the blocks were put on free cells")
}

/// The position that is farthest from the goal, unless there are too many.
fn hardest(solved: &Board) -> Option<Candidate> {
    let mut options = Options::default();
    (options.memory_limit, options.threads) = (Some(250_000), Some(1));
    let analysis = analyze(solved, &options).ok().filter(|all| all.positions <= MOST_POSITIONS)?;
    let (farthest, moves) = analysis.farthest?;
    let plain = farthest.ids().filter(|&id| farthest.target(id).is_none());
    let others: Vec<Vec<Cell>> = plain.map(|id| farthest[id].cells().collect()).collect();
    Some(Candidate { board: with_blocks(&farthest, &others), moves, positions: analysis.positions })
}

/// The best candidate for each band, the hardest first choosing. No tray serves more than twice,
/// and never twice with the same blocks.
fn choose<'a>(recipe: &Recipe, pool: &'a [Candidate]) -> Vec<(f32, &'a Candidate)> {
    let mut chosen: Vec<(f32, &Candidate)> = Vec::new();
    for band in recipe.bands.windows(2).rev() {
        let is_fresh = |new: &&Candidate| {
            let earlier = chosen.iter().map(|(_, old)| &old.board);
            let alike: Vec<&Board> = earlier.filter(|old| tray(old) == tray(&new.board)).collect();
            alike.len() < 2 && alike.iter().all(|old| shapes(old) != shapes(&new.board))
        };
        let in_band = pool.iter().filter(|new| (band[0] + 1..=band[1]).contains(&new.moves));
        let rated = in_band.filter(is_fresh).filter_map(|new| Some((interest::of(new)?, new)));
        let best = rated.max_by(|one, other| one.0.total_cmp(&other.0));
        chosen.extend(best);
    }
    chosen.reverse();
    chosen
}

fn tray(board: &Board) -> (String, Vec<Floor>) {
    (text::goal(board), board.size().cells().map(|cell| board.floor(cell)).collect())
}

fn shapes(board: &Board) -> Vec<&[Cell]> {
    let mut shapes: Vec<_> = board.blocks().iter().map(Block::shape).collect();
    shapes.sort();
    shapes
}
