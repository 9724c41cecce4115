//! Names for things: fresh ones that nothing else has, and ones that follow from the contents.

use std::fmt;
use std::hash::{BuildHasher, RandomState};

use serde::{Deserialize, Serialize};
use wiggleroom_core::{Board, Dice, text};

use crate::time::Moment;

/// A seed that differs each time.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(Moment::now().0)
}

/// The next seed that a session's dice give.
pub(crate) fn next_seed(dice: &mut Dice) -> u64 {
    (0..4).fold(0, |seed, _| seed << 16 | dice.below(1 << 16) as u64)
}

/// The name of a game, a draft or a picture. It is safe to make part of a file's name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Id(String);

impl Id {
    /// An id that no other copy of the game will make. Later ones sort after earlier ones.
    pub(crate) fn fresh() -> Self {
        Self(format!("{}-{:08x}", Moment::now().0, fresh_seed() as u32))
    }

    /// An id that every copy of the game gives these bytes.
    pub(crate) fn of(bytes: &[u8]) -> Self {
        Self(Fingerprint::of(bytes).to_string())
    }
}

impl TryFrom<String> for Id {
    type Error = &'static str;

    fn try_from(id: String) -> Result<Self, Self::Error> {
        let is_plain = id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        (is_plain && (1..=64).contains(&id.len())).then_some(Self(id)).ok_or("not an id")
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A 64-bit FNV-1a hash. It is stored, so unlike the standard library's it must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Fingerprint(u64);

impl Fingerprint {
    pub(crate) fn of(bytes: &[u8]) -> Self {
        let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Self(bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix))
    }

    pub(crate) fn of_board(board: &Board) -> Self {
        Self::of_puzzle(&text::position(board), &text::goal(board))
    }

    pub(crate) fn of_puzzle(position: &str, goal: &str) -> Self {
        Self::of([position, goal].join("\n").as_bytes())
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
