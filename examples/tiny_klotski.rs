//! Let Me Out in the terminal, in under 100 lines: the game that `docs/tutorial.md` builds.
//!
//! Run it with `cargo run --example tiny_klotski --no-default-features`.

use std::collections::{HashSet, VecDeque};
use std::io::stdin;

use wiggleroom_core::{Board, Cell, Direction, Step};

const PUZZLE: &str = "BAAC/DAAE/DFGE/HIJK/L..M";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut board: Board = PUZZLE.parse()?;
    println!("Take block A to the bottom middle. Type `J down` to move, or `hint`.");
    draw(&board);

    let mut steps = 0;
    for line in stdin().lines() {
        let line = line?;
        let wanted = if line.trim() == "hint" { hint(&board) } else { read_step(&board, &line) };
        match wanted.map(|step| board.step(step.block, step.direction)) {
            Some(Ok(())) => steps += 1,
            Some(Err(blocked)) => println!("Sorry, {blocked}."),
            None => println!("Type a block's letter and a direction, such as `J down`."),
        }
        draw(&board);
        if board.is_solved() {
            println!("Free, in {steps} steps!");
            break;
        }
    }
    Ok(())
}

/// Prints the board, with block A in magenta.
fn draw(board: &Board) {
    for cell in board.size().cells() {
        match board.block_at(cell).map(|id| board[id].label()) {
            Some("A") => print!("\x1b[97;45m A \x1b[0m"),
            Some(label) => print!(" {label} "),
            None => print!(" . "),
        }
        if cell.column + 1 == board.size().width as i32 {
            println!();
        }
    }
    println!();
}

/// Turns `j down`, or just `j d`, into a step.
fn read_step(board: &Board, line: &str) -> Option<Step> {
    let (label, direction) = line.trim().split_once(' ')?;
    let block = board.find(&label.to_uppercase())?;
    Some(Step::new(block, Direction::from_letter(direction.trim().chars().next()?)?))
}

/// The first step of a shortest solution, by breadth-first search.
fn hint(start: &Board) -> Option<Step> {
    let mut seen = HashSet::from([look(start)]);
    let mut queue = VecDeque::from([(start.clone(), None)]);
    while let Some((board, first_step)) = queue.pop_front() {
        if board.is_solved() {
            return first_step;
        }
        for block in board.ids() {
            for direction in Direction::ALL.into_iter().filter(|&way| board.can_step(block, way)) {
                let mut next = board.clone();
                next.step(block, direction).ok()?;
                if seen.insert(look(&next)) {
                    queue.push_back((next, first_step.or(Some(Step::new(block, direction)))));
                }
            }
        }
    }
    None
}

/// What a position looks like: which shape stands where, whatever its letter.
fn look(board: &Board) -> Vec<(Cell, usize, usize)> {
    let shape = |block: &wiggleroom_core::Block| {
        (block.position(), block.size().width, block.size().height)
    };
    let mut look: Vec<_> = board.blocks().iter().map(shape).collect();
    look.sort();
    look
}

#[test]
fn hints_lead_out() {
    let mut board: Board = "BCCD/EAAF/EAAF/G.HI/G..J".parse().unwrap();
    for _ in 0..20 {
        hint(&board).into_iter().for_each(|step| board.step(step.block, step.direction).unwrap());
    }
    assert!(board.is_solved());
}
