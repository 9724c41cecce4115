mod arrow;
mod block;
mod board;
mod paint;
mod search;

use block::{Cell, Direction};
use board::{Board, Step};
use macroquad::prelude::*;
use paint::window;

const PUZZLE: &str = "BAAC/DAAE/DFGE/HIJK/L..M";
const GOAL: &str = "..../..../..../.AA./.AA.";

#[macroquad::main(window)]
async fn main() {
    let mut board = Board::new(PUZZLE, GOAL);
    let par = search::shortest_way(&board).expect("this puzzle has no way out").len();
    println!("Par is {par} steps. Press Space for a hint.");
    let mut steps = 0;
    let mut hint = None;
    loop {
        draw(&board, &format!("Steps: {steps}   Par: {par}"));
        if is_key_pressed(KeyCode::Space) {
            hint = find_hint(&board);
        }
        if let Some(step) = step_at(&board, arrow::pointer(board.width, board.height)) {
            let fill = if board.can_step(step) { Some(WHITE) } else { None };
            arrow::draw(&board.blocks[step.block].cells, step.direction, fill);
            if is_mouse_button_pressed(MouseButton::Left) && board.step(step) {
                steps += 1;
                hint = None;
                report(&board, step, steps);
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
