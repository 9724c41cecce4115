//! Rush Hour to measure. There are billions of layouts and few are hard, so an [`evolution`] looks
//! for one that has a position at the par. Every car and wall that the par does not need is then
//! taken away.
//!
//! From nothing, a par of 40 takes some seconds, and now and then many. So a search that is not
//! done soon takes a head start instead: a hard layout that the same search has found before, which
//! is changed at random for a while.

mod cluster;
mod evolution;
mod layout;

use wiggleroom_core::{Board, Dice};

use self::cluster::Cluster;
use self::evolution::{Evolution, MOST_POSITIONS};
use self::layout::Layout;
use super::{Family, GenerateError};
use crate::search::Search;
use crate::{Limit, Options};

/// One layout a line. Seeds depend on them, so they never change.
const HEAD_STARTS: &str = include_str!("rush_hour/head-starts.txt");

/// How many positions are measured before a head start is taken: about half a second's worth.
const FRESH_EFFORT: u64 = 3_000_000;

/// For how many litters a head start is changed.
const DRIFT: usize = 120;

pub(super) fn generate(
    par: u32,
    dice: &mut Dice,
    options: &Options,
) -> Result<Board, GenerateError> {
    let empty = Layout::solved().board();
    let search = Search::new(&empty, options);
    let metric = search.metric;
    if let Some(maximum) = Family::RushHour.max_par_in(metric).filter(|&maximum| par > maximum) {
        return Err(GenerateError::NoSuchPar { maximum, metric });
    }
    let (parent, child) = (Cluster::new(metric), Cluster::new(metric));
    let tick = &|positions| search.tick(positions);
    let mut layout = hard_enough(&mut Evolution { par, dice, parent, child, tick, effort: 0 })?;
    let mut cluster = Cluster::new(metric);
    cluster.measure(&layout, MOST_POSITIONS);
    cluster.arrange(&mut layout, par, dice);
    Ok(minimal(layout, par, &mut cluster).board())
}

fn hard_enough(evolution: &mut Evolution<'_>) -> Result<Layout, Limit> {
    while evolution.effort < FRESH_EFFORT {
        let founders = evolution.founders();
        if let Some(layout) = evolution.run(founders, FRESH_EFFORT)? {
            return Ok(layout);
        }
    }
    let mut starts: Vec<Layout> = HEAD_STARTS.lines().map(Layout::read).collect();
    evolution.dice.shuffle(&mut starts);
    loop {
        if let Some(layout) = evolution.run(starts, u64::MAX)? {
            return evolution.drift(layout, DRIFT);
        }
        starts = evolution.founders();
    }
}

/// Takes away each obstacle that the puzzle is no shorter without. One pass is enough: what is
/// needed among many obstacles is still needed among fewer.
fn minimal(mut layout: Layout, par: u32, cluster: &mut Cluster) -> Layout {
    for obstacle in (0..layout.obstacles()).rev() {
        let mut fewer = layout.clone();
        fewer.remove(obstacle);
        if !cluster.is_shorter(&fewer, par) {
            layout = fewer;
        }
    }
    layout
}
