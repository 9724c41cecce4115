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

pub(crate) fn pack_of(level: &Level) -> Option<&'static Pack> {
    Series::of(level).packs().iter().find(|pack| pack.levels.iter().any(|one| one.id == level.id))
}

/// The levels that follow one. Let Me Out leads on to the campaign, and that never to the cars.
pub(crate) fn after(level: &Level) -> impl Iterator<Item = &'static Level> + use<> {
    let (id, series) = (level.id, Series::of(level));
    let packs = if series == Series::Cars { series.packs() } else { Pack::all() };
    packs.iter().flat_map(|pack| &pack.levels).skip_while(move |level| level.id != id).skip(1)
}
