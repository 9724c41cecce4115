//! The built-in levels as games: each series is played in order, and never runs over into another.

use wiggleroom_core::{Level, Pack};

/// Let Me Out with the campaign, or Double Parked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Series {
    Blocks,
    Cars,
}

impl Series {
    pub(crate) fn of(level: &Level) -> Self {
        if Self::Cars.levels().any(|car| car.id == level.id) { Self::Cars } else { Self::Blocks }
    }

    pub(crate) fn packs(self) -> &'static [Pack] {
        match self {
            Self::Blocks => Pack::all(),
            Self::Cars => Pack::rush_hour(),
        }
    }

    pub(crate) fn levels(self) -> impl Iterator<Item = &'static Level> + Clone {
        self.packs().iter().flat_map(|pack| &pack.levels)
    }
}

pub(crate) fn pack_of(level: &Level) -> Option<&'static Pack> {
    Series::of(level).packs().iter().find(|pack| pack.levels.iter().any(|one| one.id == level.id))
}

/// The levels that follow one in its series.
pub(crate) fn after(level: &Level) -> impl Iterator<Item = &'static Level> + use<> {
    let id = level.id;
    Series::of(level).levels().skip_while(move |level| level.id != id).skip(1)
}
