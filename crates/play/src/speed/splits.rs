//! The time that each stage of the game in hand has taken, and usually takes.
//!
//! No record holds its splits: they follow from its moves, so old records have them too. Only the
//! few that make the average are read, each once.

use std::time::Duration;

use wiggleroom_core::tiles::Goal;

use super::leg::Leg;
use super::stages::{Layering, Layers, Stages};
use super::trial::Discipline;
use crate::category::Category;
use crate::id::Id;
use crate::record::Record;
use crate::round::Round;
use crate::storage::Storage;
use crate::storage::layout::Stored;

/// The usual time of a stage is the mean over this many of the latest fair wins.
const AVERAGED: usize = 12;

#[derive(Debug, Default)]
pub(crate) struct Splits {
    /// The game, the layering and the number of records that all this holds for.
    basis: Option<(Id, Layering, usize)>,
    pub(crate) stages: Option<Stages>,
    layers: Option<Layers>,
    /// The wins before this game, each with the times of its stages.
    wins: Vec<(Stored, Vec<Duration>)>,
}

fn stages_of(category: &Category, layering: Layering) -> Option<Stages> {
    let stages = match category {
        Category::Deal(size, Goal::Standard) => Stages::Layers(layering, *size),
        Category::Trial(trial) if trial.discipline() == Discipline::Blindfold => Stages::Blindfold,
        Category::Trial(trial) => Stages::Boards(*trial),
        _ => return None,
    };
    (stages.count() > 1).then_some(stages)
}

fn end(leg: &Leg) -> Duration {
    Duration::from_millis(leg.milliseconds)
}

fn lengths(ends: Vec<Duration>) -> Vec<Duration> {
    let length =
        |last: &mut Duration, end: Duration| Some(end.saturating_sub(std::mem::replace(last, end)));
    ends.into_iter().scan(Duration::ZERO, length).collect()
}

/// The times of a win's stages. A record that is damaged has none.
fn times_in(record: &Record, stages: Stages) -> Option<Vec<Duration>> {
    let legs = record.legs();
    let ends = match stages {
        Stages::Layers(layering, _) => Layers::of(&record.game().ok()?, layering).ends(),
        Stages::Boards(_) => legs.iter().map(end).collect(),
        Stages::Blindfold => vec![Duration::from_millis(*legs[0].pace.first()?), end(&legs[0])],
    };
    (ends.len() == stages.count()).then(|| lengths(ends))
}

impl Splits {
    /// Call it after every move. While nothing else changes, it costs next to nothing.
    pub(crate) fn follow(&mut self, round: &Round, layering: Layering, storage: &mut Storage) {
        let records = storage.results().scores(None).len();
        let is_current = self.basis.as_ref().is_some_and(|basis| {
            basis.0 == *round.id() && (basis.1, basis.2) == (layering, records)
        });
        if is_current && self.layers.as_mut().is_none_or(|layers| layers.follow(round.game())) {
            return;
        }
        self.basis = Some((round.id().clone(), layering, records));
        let category = round.category();
        let stages = category.as_ref().and_then(|category| stages_of(category, layering));
        let mut known = std::mem::take(&mut self.wins);
        known.retain(|_| stages == self.stages);
        self.stages = stages;
        self.layers =
            matches!(stages, Some(Stages::Layers(..))).then(|| Layers::of(round.game(), layering));
        let Some(stages) = stages else { return };
        let own: Vec<&Stored> = storage.wins_of(round.id()).map(|win| &win.file).collect();
        let latest = storage.results().scores(category.as_ref()).iter().rev();
        let fair =
            latest.filter(|score| score.fair_time().is_some() && !own.contains(&&score.file));
        let files: Vec<Stored> = fair.take(AVERAGED).map(|score| score.file.clone()).collect();
        for file in files {
            let times = match known.iter().position(|(other, _)| *other == file) {
                Some(place) => Some(known.swap_remove(place).1),
                None => storage.record(&file).and_then(|record| times_in(&record, stages)),
            };
            self.wins.extend(times.map(|times| (file, times)));
        }
    }

    /// The game may have changed by more than a move.
    pub(crate) fn forget_game(&mut self) {
        self.basis = None;
    }

    /// The times of the stages that this game has ended, by this time on its clock.
    pub(crate) fn times(&self, round: &Round, time: Duration) -> Vec<Duration> {
        let win = round.is_won().then_some(time);
        lengths(match self.stages {
            Some(Stages::Boards(_)) => round.earlier().iter().map(end).chain(win).collect(),
            Some(Stages::Blindfold) => {
                round.game().times().first().copied().into_iter().chain(win).collect()
            }
            _ => self.layers.as_ref().map(Layers::ends).unwrap_or_default(),
        })
    }

    /// The time that a stage usually takes.
    pub(crate) fn average(&self, stage: usize) -> Option<Duration> {
        let times = self.wins.iter().map(|(_, times)| times[stage]);
        times.fold(Duration::ZERO, Duration::saturating_add).checked_div(self.wins.len() as u32)
    }
}
