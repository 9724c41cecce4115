use super::block::{Block, Cell, Direction};

/// One block, one cell. `block` is its place in the board's list.
#[derive(Clone, Copy)]
pub struct Step {
    pub block: usize,
    pub direction: Direction,
}

#[derive(Clone)]
pub struct Board {
    pub width: i32,
    pub height: i32,
    pub blocks: Vec<Block>,
    /// The blocks that matter, each where it must end.
    pub goal: Vec<Block>,
}

impl Board {
    pub fn new(puzzle: &str, goal: &str) -> Board {
        let rows: Vec<&str> = puzzle.split('/').collect();
        let (width, height) = (rows[0].len() as i32, rows.len() as i32);
        Board { width, height, blocks: read_blocks(puzzle), goal: read_blocks(goal) }
    }

    pub fn block_at(&self, cell: Cell) -> Option<usize> {
        self.blocks.iter().position(|block| block.cells.contains(&cell))
    }

    pub fn can_step(&self, step: Step) -> bool {
        self.blocks[step.block].cells.iter().all(|cell| {
            let next = cell.neighbour(step.direction);
            (0..self.width).contains(&next.column)
                && (0..self.height).contains(&next.row)
                && self.block_at(next).is_none_or(|other| other == step.block)
        })
    }

    /// Makes the step if the rule allows it, and says whether it did.
    pub fn step(&mut self, step: Step) -> bool {
        let is_allowed = self.can_step(step);
        if is_allowed {
            self.blocks[step.block].shift(step.direction);
        }
        is_allowed
    }

    pub fn is_solved(&self) -> bool {
        self.goal.iter().all(|wanted| self.blocks.contains(wanted))
    }
}

fn read_blocks(picture: &str) -> Vec<Block> {
    let mut blocks: Vec<Block> = Vec::new();
    for (row, line) in picture.split('/').enumerate() {
        for (column, label) in line.chars().enumerate() {
            if label == '.' {
                continue;
            }
            assert!(label.is_ascii_uppercase(), "{label} is neither a capital letter nor a dot");
            let cell = Cell::new(column as i32, row as i32);
            match blocks.iter_mut().find(|block| block.label == label) {
                Some(block) => block.cells.push(cell),
                None => blocks.push(Block { label, cells: vec![cell] }),
            }
        }
    }
    blocks
}
