mod block;
mod board;
mod paint;

use block::{Cell, Direction};
use board::{Board, Step};
use macroquad::prelude::*;
use paint::window;

const PUZZLE: &str = "BAAC/DAAE/DFGE/HIJK/L..M";
const GOAL: &str = "..../..../..../.AA./.AA.";

#[macroquad::main(window)]
async fn main() {
    let mut board = Board::new(PUZZLE, GOAL);
    let mut next_time = 1.0;
    loop {
        if get_time() > next_time && board.step(any_step(&board)) {
            next_time = get_time() + 0.3;
        }
        draw(&board, "Nobody is playing");
        next_frame().await;
    }
}

fn any_step(board: &Board) -> Step {
    let directions = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
    let block = rand::gen_range(0, board.blocks.len());
    Step { block, direction: directions[rand::gen_range(0, 4)] }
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
