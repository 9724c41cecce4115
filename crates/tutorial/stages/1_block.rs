mod block;

use block::{Block, Cell, Direction};

fn main() {
    let mut tall = Block { label: 'B', cells: vec![Cell::new(0, 0), Cell::new(0, 1)] };
    for direction in [Direction::Right, Direction::Down, Direction::Left, Direction::Up] {
        tall.shift(direction);
        println!("{} goes {direction:?}, to {:?}", tall.label, tall.cells);
    }
}
