//! The built-in levels as games: each series is played in order, and numbered from 1.

use wiggleroom_core::{Level, Pack};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Series {
    /// The first pack of blocks, which is a game of its own.
    LetMeOut,
    /// The other packs of blocks.
    Campaign,
    /// Double Parked.
    Cars,
}

impl Series {
    pub(crate) fn of(level: &Level) -> Self {
        let mut others = [Self::LetMeOut, Self::Cars].into_iter();
        others.find(|series| series.number(level).is_some()).unwrap_or(Self::Campaign)
    }

    pub(crate) fn packs(self) -> &'static [Pack] {
        match self {
            Self::LetMeOut => &Pack::all()[..1],
            Self::Campaign => &Pack::all()[1..],
            Self::Cars => Pack::rush_hour(),
        }
    }

    pub(crate) fn levels(self) -> impl Iterator<Item = &'static Level> + Clone {
        self.packs().iter().flat_map(|pack| &pack.levels)
    }

    pub(crate) fn first(self) -> &'static Level {
        &self.packs()[0].levels[0]
    }

    fn number(self, level: &Level) -> Option<usize> {
        self.levels().position(|other| other.id == level.id).map(|place| place + 1)
    }
}

/// A level's place in its series.
pub(crate) fn number(level: &Level) -> Option<usize> {
    Series::of(level).number(level)
}

/// That place, unless the level is one of Let Me Out, which go by their names.
pub(crate) fn shown_number(level: &Level) -> Option<usize> {
    number(level).filter(|_| Series::of(level) != Series::LetMeOut)
}

pub(crate) fn pack_of(level: &Level) -> Option<&'static Pack> {
    Series::of(level).packs().iter().find(|pack| pack.levels.iter().any(|one| one.id == level.id))
}

/// The packs that have traditional layouts of Huarong Dao, Let Me Out first.
pub(crate) fn traditional() -> impl Iterator<Item = &'static Pack> {
    Pack::all().iter().filter(|pack| pack.levels.iter().any(|level| level.chinese_name.is_some()))
}

/// The levels that follow one in its series. Whoever is through with Let Me Out needs no first
/// lesson, and goes on to the other traditional layouts.
pub(crate) fn after(level: &Level) -> impl Iterator<Item = &'static Level> + use<> {
    let (id, series) = (level.id, Series::of(level));
    let packs = match series {
        Series::LetMeOut => Vec::from_iter(traditional()),
        _ => Vec::from_iter(series.packs()),
    };
    packs.into_iter().flat_map(|pack| &pack.levels).skip_while(move |level| level.id != id).skip(1)
}
