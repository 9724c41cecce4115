//! Turning written moves into pushes, before any is tried on the board. So a slip of the pen is
//! never reported as an illegal move, and too long a text is refused before it is played.

use std::collections::HashMap;
use std::ops::Range;

use super::error::{MAX_STEPS, NotationError, Slip};
use super::names::move_names;
use crate::{Axis, Block, BlockId, Board, Direction};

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
    names: HashMap<String, u16>,
    axes: Vec<Option<Axis>>,
    has_tiles: bool,
    /// A count as high as this is sure to be blocked.
    longest_side: usize,
    pushes: Vec<Push>,
    steps: usize,
}

impl Script {
    pub(crate) fn new(board: &Board) -> Self {
        Self {
            names: move_names(board).into_iter().zip(0..).collect(),
            axes: board.blocks().iter().map(Block::axis).collect(),
            has_tiles: board.has_tiles(),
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

    /// Takes `L`, `L2`, `J:L2` or `J-2` from the front of the text.
    fn take_push(&self, rest: &mut &str, mut block: Option<u16>) -> Result<Push, Slip> {
        let mut opens_move = self.names.is_empty();
        if !self.names.is_empty() {
            if let Some((label, is_plus, count)) = split_sign(rest) {
                let id = self.block(label)?;
                let direction = self.along(id, is_plus).ok_or(Slip::NoAxis(label))?;
                *rest = count;
                let count = self.take_count(rest)?;
                return Ok(Push { block: Some(id), direction, count, opens_move: true });
            } else if let Some((id, path)) = self.split_name(rest)? {
                (block, opens_move) = (Some(id), true);
                *rest = path;
            } else if block.is_none() {
                return Err(Slip::NoBlock);
            }
        }
        let direction = take_direction(rest)?;
        Ok(Push { block, direction, count: self.take_count(rest)?, opens_move })
    }

    /// Splits `J:L…` or `12:L…` into the block and what follows the colon.
    fn split_name<'a>(&self, text: &'a str) -> Result<Option<(u16, &'a str)>, Slip> {
        if !self.has_tiles {
            return split_label(text)
                .map(|(label, path)| Ok((self.block(label)?, path)))
                .transpose();
        }
        // A tile's name is one character, and then only digits and a dot.
        let first = text.chars().next().map_or(0, char::len_utf8);
        let after =
            text[first..].trim_start_matches(|mark: char| mark.is_ascii_digit() || mark == '.');
        let Some(path) = after.trim_start().strip_prefix(':') else { return Ok(None) };
        let id = self.named(&text[..text.len() - after.len()]).ok_or(Slip::UnknownTile)?;
        Ok(Some((id, path.trim_start())))
    }

    fn block(&self, label: char) -> Result<u16, Slip> {
        self.named(label.encode_utf8(&mut [0; 4])).ok_or(Slip::UnknownBlock(label))
    }

    /// The block with this name or, failing that, with the same in the other case.
    fn named(&self, name: &str) -> Option<u16> {
        let other_case = || {
            self.names.get(&name.to_uppercase()).or_else(|| self.names.get(&name.to_lowercase()))
        };
        self.names.get(name).or_else(other_case).copied()
    }

    /// The way that plus or minus takes a block, if it has an axis. Plus is right or down.
    fn along(&self, block: u16, is_plus: bool) -> Option<Direction> {
        let onwards = match self.axes[usize::from(block)]? {
            Axis::Horizontal => Direction::Right,
            Axis::Vertical => Direction::Down,
        };
        Some(if is_plus { onwards } else { onwards.opposite() })
    }

    fn take_count(&self, rest: &mut &str) -> Result<u16, Slip> {
        let mut digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        // In `1:L2:D` the 2 is the next block's label.
        if !self.names.is_empty() && digits > 0 && split_label(&rest[digits - 1..]).is_some() {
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

/// Splits `A+3…` into the label, whether its sign is plus, and what follows the sign.
fn split_sign(text: &str) -> Option<(char, bool, &str)> {
    let mut characters = text.chars();
    let (label, sign) = (characters.next()?, characters.next()?);
    let count = characters.as_str();
    let is_signed = "+-−".contains(sign) && count.starts_with(|mark: char| mark.is_ascii_digit());
    is_signed.then_some((label, sign == '+', count))
}

/// The way that an arrow points. csTimer writes the halfwidth ones.
fn arrow(mark: char) -> Option<Direction> {
    match mark {
        '←' | '￩' => Some(Direction::Left),
        '↑' | '￪' => Some(Direction::Up),
        '→' | '￫' => Some(Direction::Right),
        '↓' | '￬' => Some(Direction::Down),
        _ => None,
    }
}

/// Takes a letter such as `L`, an arrow, or the whole word `left`.
fn take_direction(rest: &mut &str) -> Result<Direction, Slip> {
    let letter = rest.chars().next().ok_or(Slip::NoDirection)?;
    let direction =
        Direction::from_letter(letter).or(arrow(letter)).ok_or(Slip::NotADirection(letter))?;
    let word = direction.name();
    let is_spelled_out = rest.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
    *rest = &rest[if is_spelled_out { word.len() } else { letter.len_utf8() }..];
    Ok(direction)
}
