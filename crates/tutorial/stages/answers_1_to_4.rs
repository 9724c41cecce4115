// `5_search.rs` after exercises 1 to 4. A comment marks each change.

mod arrow;
mod block;
mod board;
mod paint;
mod search;

use block::{Cell, Direction};
use board::{Board, Step};
use macroquad::prelude::*;
use paint::window;

// Exercise 1.
const PUZZLE: &str = "..BC./DDBBE/AAFEE/AAF..";
const GOAL: &str = "...../...../...AA/...AA";

#[macroquad::main(window)]
async fn main() {
    let mut board = Board::new(PUZZLE, GOAL);
    let par = search::shortest_way(&board).expect("this puzzle has no way out").len();
    println!("Par is {par} steps. Press Space for a hint.");
    let mut history = Vec::new(); // Exercise 2: this takes the place of `steps`.
    let mut plan = Vec::new(); // Exercise 4.
    let mut next_time = 0.0; // Exercise 4.
    let mut hint = None;
    loop {
        // Exercises 2 and 3.
        let (steps, moves) = (history.len(), count_moves(&history));
        draw(&board, &format!("Steps: {steps}   Par: {par}   Moves: {moves}"));
        if is_key_pressed(KeyCode::Space) {
            hint = find_hint(&board);
        }
        // Exercise 2.
        if is_key_pressed(KeyCode::U) {
            undo(&mut board, &mut history);
            hint = None;
            plan.clear(); // Exercise 4.
        }
        // Exercise 4.
        if is_key_pressed(KeyCode::P) {
            plan = search::shortest_way(&board).unwrap_or_default();
        }
        if get_time() > next_time && !plan.is_empty() {
            play(&mut board, &mut history, plan.remove(0));
            hint = None;
            next_time = get_time() + 0.2;
        }
        if let Some(step) = step_at(&board, arrow::pointer(board.width, board.height)) {
            let fill = if board.can_step(step) { Some(WHITE) } else { None };
            arrow::draw(&board.blocks[step.block].cells, step.direction, fill);
            // Exercise 2.
            if is_mouse_button_pressed(MouseButton::Left) && play(&mut board, &mut history, step) {
                hint = None;
                plan.clear(); // Exercise 4: the plan was for another position.
            }
        }
        if let Some(step) = hint {
            arrow::draw(&board.blocks[step.block].cells, step.direction, Some(GREEN));
        }
        next_frame().await;
    }
}

/// The step that a click here would try. A game that is won takes no more.
fn step_at(board: &Board, pointer: Vec2) -> Option<Step> {
    let block = board.block_at(arrow::cell_at(pointer))?;
    let direction = arrow::direction(&board.blocks[block].cells, pointer);
    if board.is_solved() { None } else { Some(Step { block, direction }) }
}

/// Keeps a record of the game in the terminal.
fn report(board: &Board, step: Step, steps: usize) {
    println!("{steps}. {} {:?}", board.blocks[step.block].label, step.direction);
    if board.is_solved() {
        println!("Free!");
    }
}

fn draw(board: &Board, line: &str) {
    paint::tray(board.width, board.height, "Let Me Out", line, board.is_solved());
    for wanted in &board.goal {
        paint::exit(&wanted.cells);
    }
    for block in &board.blocks {
        let is_wanted = board.goal.iter().any(|wanted| wanted.label == block.label);
        paint::block(&block.cells, &block.label.to_string(), is_wanted);
    }
}

/// The first step of a shortest way from here.
fn find_hint(board: &Board) -> Option<Step> {
    let way = search::shortest_way(board)?;
    println!("Steps to go: {}", way.len());
    way.first().copied()
}

// Exercise 2.
fn play(board: &mut Board, history: &mut Vec<Step>, step: Step) -> bool {
    let is_made = board.step(step);
    if is_made {
        history.push(step);
        report(board, step, history.len());
    }
    is_made
}

// Exercise 2.
fn undo(board: &mut Board, history: &mut Vec<Step>) {
    let Some(last) = history.pop() else { return };
    let direction = match last.direction {
        Direction::Up => Direction::Down,
        Direction::Down => Direction::Up,
        Direction::Left => Direction::Right,
        Direction::Right => Direction::Left,
    };
    board.step(Step { block: last.block, direction });
}

// Exercise 3.
fn count_moves(history: &[Step]) -> usize {
    let mut blocks: Vec<usize> = history.iter().map(|step| step.block).collect();
    blocks.dedup(); // Of equal neighbours, one is kept.
    blocks.len()
}
