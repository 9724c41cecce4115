//! Turning written moves into pushes, before any is tried on the board. So a slip of the pen is
//! never reported as an illegal move, and too long a text is refused before it is played.

use std::collections::HashMap;
use std::ops::Range;

use super::error::{MAX_STEPS, NotationError, Slip};
use crate::{BlockId, Board, Direction, Kind};

/// A direction and its count, as written. It is kept small, since a text may hold millions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Push {
    /// The block that is named. Tile solutions name none.
    block: Option<u16>,
    pub(super) direction: Direction,
    pub(super) count: u16,
    /// Whether a written move begins here.
    pub(super) opens_move: bool,
}

impl Push {
    pub(super) fn block(&self) -> Option<BlockId> {
        self.block.map(|index| BlockId(index.into()))
    }
}

/// The pushes of one or more texts.
pub(crate) struct Script {
    kind: Kind,
    labels: HashMap<char, u16>,
    /// A count as high as this is sure to be blocked.
    longest_side: usize,
    pushes: Vec<Push>,
    steps: usize,
}

impl Script {
    pub(crate) fn new(board: &Board) -> Self {
        let label = |id: BlockId| Some((board[id].label().parse().ok()?, id.0.try_into().ok()?));
        Self {
            kind: board.kind(),
            labels: board.ids().filter_map(label).collect(),
            longest_side: board.size().width.max(board.size().height),
            pushes: Vec::new(),
            steps: 0,
        }
    }

    /// Adds a text, and says which pushes are its own.
    pub(crate) fn add(&mut self, text: &str) -> Result<Range<usize>, NotationError> {
        let first = self.pushes.len();
        let mut block = None;
        let mut rest = skip_separators(text);
        while !rest.is_empty() {
            let push = self.take_push(&mut rest, block).map_err(|slip| {
                let character = text[..text.len() - rest.len()].chars().count() + 1;
                NotationError::Malformed { character, cause: slip.to_string(), slip }
            })?;
            self.steps += self.longest_side.min(push.count.into());
            if self.steps > MAX_STEPS {
                return Err(NotationError::TooLong);
            }
            self.pushes.push(push);
            block = push.block;
            rest = skip_separators(rest);
        }
        Ok(first..self.pushes.len())
    }

    pub(crate) fn pushes(&self, range: Range<usize>) -> &[Push] {
        &self.pushes[range]
    }

    /// Takes `L`, `L2` or `J:L2` from the front of the text.
    fn take_push(&self, rest: &mut &str, mut block: Option<u16>) -> Result<Push, Slip> {
        let mut opens_move = self.kind == Kind::Tiles;
        if self.kind == Kind::Blocks {
            if let Some((label, path)) = split_label(rest) {
                (block, opens_move) = (Some(self.block(label)?), true);
                *rest = path;
            } else if block.is_none() {
                return Err(Slip::NoBlock);
            }
        }
        let direction = take_direction(rest)?;
        Ok(Push { block, direction, count: self.take_count(rest)?, opens_move })
    }

    /// The block with this label or, failing that, with the same letter in the other case.
    fn block(&self, label: char) -> Result<u16, Slip> {
        let mut spellings =
            [label].into_iter().chain(label.to_uppercase()).chain(label.to_lowercase());
        let id = spellings.find_map(|spelling| self.labels.get(&spelling));
        id.copied().ok_or(Slip::UnknownBlock(label))
    }

    fn take_count(&self, rest: &mut &str) -> Result<u16, Slip> {
        let mut digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        // In `1:L2:D` the 2 is the next block's label.
        if self.kind == Kind::Blocks && digits > 0 && split_label(&rest[digits - 1..]).is_some() {
            digits -= 1;
        }
        let count = if digits == 0 { 1 } else { rest[..digits].parse().unwrap_or(u16::MAX) };
        if count == 0 {
            return Err(Slip::ZeroCount);
        }
        *rest = &rest[digits..];
        Ok(count)
    }
}

fn skip_separators(text: &str) -> &str {
    text.trim_start_matches(|mark: char| mark.is_whitespace() || ",;\"'[]\u{feff}".contains(mark))
}

/// Splits `J:L…` into the label and what follows the colon.
fn split_label(text: &str) -> Option<(char, &str)> {
    let mut characters = text.chars();
    let label = characters.next()?;
    Some((label, characters.as_str().trim_start().strip_prefix(':')?.trim_start()))
}

/// Takes a letter such as `L`, or the whole word `left`.
fn take_direction(rest: &mut &str) -> Result<Direction, Slip> {
    let letter = rest.chars().next().ok_or(Slip::NoDirection)?;
    let direction = Direction::from_letter(letter).ok_or(Slip::NotADirection(letter))?;
    let word = direction.name();
    let is_spelled_out = rest.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
    *rest = &rest[if is_spelled_out { word.len() } else { 1 }..];
    Ok(direction)
}
