// `6_library.rs` after exercises 5 and 6. A comment marks each change.

mod arrow;
mod paint;

use std::time::Duration;

use macroquad::prelude::*;
use paint::window;
use wiggleroom_core::{Axis, Block, Board, Cell, Direction, Floor, Game, Level, Metric, Step};
use wiggleroom_solver::{Options, solve};

#[macroquad::main(window)]
async fn main() {
    // Exercises 5 and 6: `id`, `name` and `par` can change now, and the board need not be a level.
    let mut id = std::env::args().nth(1).unwrap_or_default();
    let Some((mut name, board)) = choose(&id) else {
        let ids: Vec<&str> = Level::all().map(|level| level.id).collect();
        println!("{}\nChoose one of these, as in: cargo run -- snag", ids.join(" "));
        return;
    };
    let mut game = Game::new(board);
    let mut par = shortest_way(game.board()).expect("this puzzle has no way out").len();
    println!("Par is {par} steps. Press Space for a hint, or U to undo.");
    let mut hint = None;
    loop {
        draw(game.board(), name, &format!("Steps: {}   Par: {par}", game.counts().steps));
        // Exercise 5.
        if is_key_pressed(KeyCode::N) {
            let level = level_after(&id);
            (id, name) = (level.id.to_string(), level.name);
            game = Game::new(level.board.clone());
            par = level.par.steps as usize;
            hint = None;
        }
        if is_key_pressed(KeyCode::Space) {
            hint = shortest_way(game.board()).and_then(|way| way.first().copied());
        }
        if is_key_pressed(KeyCode::U) {
            game.undo();
            hint = None;
        }
        let size = game.board().size();
        let pointer = arrow::pointer(size.width as i32, size.height as i32);
        if let Some(step) = step_at(game.board(), pointer) {
            let is_free = game.board().can_step(step.block, step.direction);
            let fill = if is_free { Some(WHITE) } else { None };
            arrow::draw(&cells(&game.board()[step.block]), step.direction, fill);
            if is_mouse_button_pressed(MouseButton::Left) && play(&mut game, step) {
                hint = None;
            }
        }
        if let Some(step) = hint {
            arrow::draw(&cells(&game.board()[step.block]), step.direction, Some(GREEN));
        }
        next_frame().await;
    }
}

fn shortest_way(board: &Board) -> Option<Vec<Step>> {
    let mut options = Options::default();
    options.metric = Some(Metric::Step);
    options.optimal = true;
    let answer = solve(board, &options);
    Some(answer.solution()?.moves.iter().flat_map(|one| one.steps()).copied().collect())
}

fn step_at(board: &Board, pointer: Vec2) -> Option<Step> {
    let block = board.block_at(arrow::cell_at(pointer))?;
    let cells = cells(&board[block]);
    // A car keeps to its lane, so it has two halves instead of four triangles.
    let direction = match board[block].axis() {
        Some(Axis::Horizontal) if pointer.x < paint::middle(&cells).x => Direction::Left,
        Some(Axis::Horizontal) => Direction::Right,
        Some(Axis::Vertical) if pointer.y < paint::middle(&cells).y => Direction::Up,
        Some(Axis::Vertical) => Direction::Down,
        None => arrow::direction(&cells, pointer),
    };
    if board.is_solved() { None } else { Some(Step { block, direction }) }
}

/// Makes the step if the rules allow it, and says whether it did. This game keeps no clock.
fn play(game: &mut Game, step: Step) -> bool {
    if game.play(step.into(), Duration::ZERO).is_err() {
        return false;
    }
    println!("{}. {} {:?}", game.counts().steps, game.board()[step.block].label(), step.direction);
    if game.board().is_solved() {
        println!("Free!");
    }
    true
}

fn draw(board: &Board, title: &str, line: &str) {
    let size = board.size();
    paint::tray(size.width as i32, size.height as i32, title, line, board.is_solved());
    let exits: Vec<Block> =
        board.ids().filter_map(|id| Some(board[id].placed_at(board.target(id)?))).collect();
    for exit in &exits {
        paint::exit(&cells(exit));
    }
    let walls: Vec<Cell> = size.cells().filter(|&cell| board.floor(cell) == Floor::Wall).collect();
    paint::shape(&walls, 0.02, 0.0, paint::STONE);
    for gate in size.cells().filter(|&cell| board.floor(cell) == Floor::Gate) {
        paint::text("=", paint::middle(&[gate]), 1.6, paint::MAGENTA);
    }
    for id in board.ids() {
        let cells = cells(&board[id]);
        paint::block(&cells, board[id].label(), board.is_wanted(id));
        if board[id].axis().is_some() {
            // A lamp at each end of a car shows its lane.
            for end in [cells[0], cells[cells.len() - 1]] {
                let lamp = paint::middle(&cells).lerp(paint::middle(&[end]), 1.3);
                draw_circle(lamp.x, lamp.y, 0.06, WHITE);
            }
        }
    }
    // A tag says whose exit this is, even while another block stands on it.
    for exit in &exits {
        let tag = paint::corner(cells(exit)[0]) + 0.17;
        draw_circle(tag.x, tag.y, 0.14, paint::MAGENTA);
        paint::text(exit.label(), tag, 0.3, WHITE);
    }
}

fn cells(block: &Block) -> Vec<Cell> {
    block.cells().collect()
}

// Exercise 5. After the last level, or what is no level, comes the first.
fn level_after(id: &str) -> &'static Level {
    let levels: Vec<&Level> = Level::all().collect();
    let current = Level::find(id);
    match levels.iter().position(|&level| Some(level) == current) {
        Some(place) => levels[(place + 1) % levels.len()],
        None => levels[0],
    }
}

// Exercise 6.
fn choose(text: &str) -> Option<(&'static str, Board)> {
    match Level::find(text) {
        Some(level) => Some((level.name, level.board.clone())),
        None => Some(("Your puzzle", text.parse().ok()?)),
    }
}
