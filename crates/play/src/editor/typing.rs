//! Typing numbers straight onto a tile board, one cell after another.

use wiggleroom_core::{Board, Cell, Floor};

use super::edit::Edit;

/// The cursor on the editor's board, and a number that may have more digits to come.
#[derive(Clone, Copy, Debug, Default)]
pub struct Typing {
    /// The cell that the next number goes into.
    pub cursor: Cell,
    begun: Option<usize>,
}

impl Typing {
    /// The digits that wait for another.
    pub fn begun(&self) -> Option<usize> {
        self.begun
    }

    /// Takes a digit. A number is entered as soon as no longer one begins with it, and a digit
    /// that would make it too high begins the next.
    pub fn digit(&mut self, board: &Board, digit: usize) -> Vec<Edit> {
        let numbers = board.blocks().iter().flat_map(|tile| tile.label().parse::<usize>());
        let highest = numbers.max().unwrap_or_default();
        let longer = |number: usize| number.saturating_mul(10);
        let mut edits = Vec::new();
        if self.begun.is_some_and(|begun| longer(begun).saturating_add(digit) > highest) {
            edits.extend(self.enter(board));
        }
        let number = self.begun.map_or(0, longer).saturating_add(digit);
        self.begun = Some(number);
        if number == 0 || longer(number) > highest {
            edits.extend(self.enter(board));
        }
        edits
    }

    /// Enters the number that was begun, if one was, and goes on to the next cell.
    pub fn enter(&mut self, board: &Board) -> Option<Edit> {
        let edit = Edit::Number(self.cursor, self.begun.take()?);
        self.go(board, true);
        Some(edit)
    }

    /// As [`enter`](Self::enter), but it goes on even if nothing was typed.
    pub fn skip(&mut self, board: &Board) -> Option<Edit> {
        let edit = self.enter(board);
        if edit.is_none() {
            self.go(board, true);
        }
        edit
    }

    /// Forgets the number that was begun or, with none, goes back a cell.
    pub fn back(&mut self, board: &Board) {
        if self.begun.take().is_none() {
            self.go(board, false);
        }
    }

    /// To the next cell in reading order that is not fixed, or the one before.
    fn go(&mut self, board: &Board, is_forwards: bool) {
        let (size, area) = (board.size(), board.size().area());
        let here = size.index_of(self.cursor).unwrap_or_default();
        let further = |by: usize| if is_forwards { here + by } else { here + area - by };
        let mut cells = (1..=area).map(|by| size.cell_at(further(by) % area));
        self.cursor = cells.find(|&cell| board.floor(cell) != Floor::Wall).unwrap_or(self.cursor);
    }
}
