mod block;
mod board;

use block::{Cell, Direction};
use board::{Board, Step};

const PUZZLE: &str = "BAAC/DAAE/DFGE/HIJK/L..M";
const GOAL: &str = "..../..../..../.AA./.AA.";

fn main() {
    let mut board = Board::new(PUZZLE, GOAL);
    println!("Take A to the bottom middle. Ctrl+C quits.");
    show(&board);
    for line in std::io::stdin().lines() {
        match read_step(&board, &line.expect("a line of text")) {
            Some(step) if board.step(step) => show(&board),
            Some(_) => println!("The way is blocked."),
            None => println!("Type a letter and a direction, such as: J down"),
        }
        if board.is_solved() {
            println!("Free!");
            break;
        }
    }
}

fn show(board: &Board) {
    for row in 0..board.height {
        for column in 0..board.width {
            match board.block_at(Cell::new(column, row)) {
                Some(block) => print!(" {}", board.blocks[block].label),
                None => print!(" ."),
            }
        }
        println!();
    }
}

fn read_step(board: &Board, line: &str) -> Option<Step> {
    let line = line.to_uppercase();
    let (label, word) = line.trim().split_once(' ')?;
    let block = board.blocks.iter().position(|block| block.label.to_string() == label)?;
    let direction = match word.trim() {
        "UP" => Direction::Up,
        "DOWN" => Direction::Down,
        "LEFT" => Direction::Left,
        "RIGHT" => Direction::Right,
        _ => return None,
    };
    Some(Step { block, direction })
}
