//! The events of speed solving. `Event` is taken, so here one is a trial.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use wiggleroom_core::Size;

use crate::{names, say};

/// A way to compete.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Discipline {
    /// One board, for time.
    Single,
    /// Each size from 2×2 upwards, on one clock.
    Relay,
    /// This many boards of one size, on one clock.
    Marathon(usize),
    /// One board, which is hidden from the first move on. The clock includes learning it.
    Blindfold,
    /// One board, for the shortest solution.
    FewestMoves,
}

impl Discipline {
    /// The lengths of marathon to offer.
    pub const MARATHONS: [usize; 6] = [3, 5, 10, 25, 42, 100];

    /// All of them, with a marathon of this length.
    pub fn all(boards: usize) -> [Self; 5] {
        [Self::Single, Self::Relay, Self::Marathon(boards), Self::Blindfold, Self::FewestMoves]
    }
}

/// A discipline on square boards of one size; in a relay, up to that size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Trial {
    discipline: Discipline,
    side: usize,
}

fn square(side: usize) -> Size {
    Size::new(side, side)
}

impl Trial {
    /// The sides that a board may have.
    pub const SIDES: RangeInclusive<usize> = 2..=20;

    /// The nearest trial to this that there is.
    pub fn new(discipline: Discipline, side: usize) -> Self {
        let side = side.clamp(*Self::SIDES.start(), *Self::SIDES.end());
        match discipline {
            Discipline::Relay => Self { discipline, side: side.max(3) },
            Discipline::Marathon(boards) => {
                Self { discipline: Discipline::Marathon(boards.clamp(2, 100)), side }
            }
            _ => Self { discipline, side },
        }
    }

    /// How it is played.
    pub(crate) fn discipline(self) -> Discipline {
        self.discipline
    }

    /// The size of its last board.
    pub fn size(self) -> Size {
        square(self.side)
    }

    /// How many boards it has.
    pub(crate) fn boards(self) -> usize {
        match self.discipline {
            Discipline::Relay => self.side - 1,
            Discipline::Marathon(boards) => boards,
            _ => 1,
        }
    }

    /// The size of the board that comes after this many others.
    pub(crate) fn size_of(self, board: usize) -> Size {
        if self.discipline == Discipline::Relay { square(2 + board) } else { self.size() }
    }

    /// `Blindfold 4×4`
    pub fn name(self) -> String {
        let size = names::size(self.size());
        match self.discipline {
            Discipline::Single => say!("speed-title-single", size = size),
            Discipline::Relay => say!("speed-title-relay", size = size),
            Discipline::Marathon(count) => say!("speed-title-marathon", size = size, count = count),
            Discipline::Blindfold => say!("speed-title-blindfold", size = size),
            Discipline::FewestMoves => say!("speed-title-fewest", size = size),
        }
    }

    /// The trial that is stored as this text. Singles are stored as the deals that they are.
    pub(crate) fn read(stored: &str) -> Option<Self> {
        let (discipline, size) = stored.rsplit_once('-')?;
        let discipline = match discipline {
            "relay" => Discipline::Relay,
            "blindfold" => Discipline::Blindfold,
            "fewest-moves" => Discipline::FewestMoves,
            other => Discipline::Marathon(other.strip_prefix("marathon-")?.parse().ok()?),
        };
        let size: Size = size.parse().ok()?;
        let trial = Self::new(discipline, size.width);
        (trial.discipline == discipline && trial.size() == size).then_some(trial)
    }
}

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.discipline {
            Discipline::Single => Ok(()),
            Discipline::Relay => write!(f, "relay-"),
            Discipline::Marathon(boards) => write!(f, "marathon-{boards}-"),
            Discipline::Blindfold => write!(f, "blindfold-"),
            Discipline::FewestMoves => write!(f, "fewest-moves-"),
        }?;
        self.size().fmt(f)
    }
}

impl From<Trial> for String {
    fn from(trial: Trial) -> Self {
        trial.to_string()
    }
}

impl TryFrom<String> for Trial {
    type Error = &'static str;

    fn try_from(stored: String) -> Result<Self, Self::Error> {
        Self::read(&stored).ok_or("not an event")
    }
}
