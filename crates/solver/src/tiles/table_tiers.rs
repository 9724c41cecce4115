//! The tiers of tables: none, small, large, and for a 5×5 those of both ends, each taken up as the work comes to justify it.
//!
//! Nobody can tell in advance how hard a board is, or how many more will follow. So a search
//! makes do with what is in memory until it and the searches before it have spent about as long
//! as better tables would take to build or to read. Then they are fetched, and the proof goes on from the
//! bound that it has reached.

use std::time::Duration;

use wiggleroom_core::{Metric, Size};

use super::attempt::{Attempt, Halt};
use super::engine::{Engine, Prover};
use super::patterns::BothEnds;
use super::{colours, manhattan, patterns};
use crate::Limit;
use crate::tables::{Table, build, total_bytes};

/// Most boards that are nearly solved need fewer positions than this, and no table at all.
const FIRST_TRY: u64 = 4_000;
/// Each position that is searched for want of a table pays for this much of its building.
const NODE_WORTH: Duration = Duration::from_nanos(100);
/// One that is searched with no tables counts as this many: the first tables gain by far the most.
const WORTH_WITHOUT_TABLES: u64 = 8;
/// Tables that gain little are put off for so many times as long.
const DELAY: u64 = 8;
/// A slow machine reads and checks a table at about this many bytes a second.
const READING_SPEED: f64 = 1e9;

/// The engines for a puzzle with its gap on these cells in the goal and at the start, the weakest first.
pub(super) fn tiers(
    size: Size,
    metric: Metric,
    gap_home: usize,
    gap: usize,
) -> Vec<Box<dyn Prover>> {
    fn boxed(engine: impl Prover + 'static) -> Box<dyn Prover> {
        Box::new(engine)
    }
    if metric != Metric::Step {
        return colours::engines(size, gap_home).into_iter().map(boxed).collect();
    }
    let both_ends = has_both_ends(size, metric).then(|| boxed(BothEnds::new(size, gap_home, gap)));
    patterns::engines(size, gap_home).into_iter().map(boxed).chain(both_ends).collect()
}

/// Engines that between them have the large tables for a goal, whatever the start.
pub(super) fn large(size: Size, metric: Metric, gap_home: usize) -> Vec<Box<dyn Engine>> {
    let tiers = tiers(size, metric, gap_home, gap_home).into_iter();
    let tiers = tiers.filter(|tier| tier.is_large() && !tier.is_refinement());
    let catalogue = has_both_ends(size, metric).then(|| BothEnds::catalogue(size));
    let catalogue = catalogue.into_iter().flatten().map(|engine| Box::new(engine) as _);
    tiers.map(|tier| tier as _).chain(catalogue).collect()
}

fn has_both_ends(size: Size, metric: Metric) -> bool {
    (size, metric) == (Size::new(5, 5), Metric::Step) && !cfg!(target_family = "wasm")
}

pub(super) fn prove(attempt: &mut Attempt<'_>) -> Result<(), Halt> {
    let cache = &attempt.search.options.tables.0;
    let puzzle = attempt.puzzle;
    let mut tiers = tiers(puzzle.size, attempt.search.metric, puzzle.gap_home(), puzzle.gap);
    let mut is_new_puzzle = attempt.search.lower_bound() == 0;
    if highest_held(attempt, &tiers).is_none() {
        attempt.allow(FIRST_TRY);
        match manhattan::prove(attempt) {
            Err(Halt::Nodes) => {}
            end => return end,
        }
    }
    loop {
        let held = highest_held(attempt, &tiers);
        let first = held.as_ref().map_or(0, |(tier, _)| tier + 1);
        let priced = |tier: usize| Some((price(attempt, &*tiers[tier], is_new_puzzle)?, tier));
        let next = (first..tiers.len()).rev().filter_map(priced).min_by_key(|&(price, _)| price);
        if let Some((0, tier)) = next {
            // The cache may need their room.
            drop(held);
            match fetch(attempt, &*tiers[tier]) {
                // The system has less to give than the limit allows.
                Err(Limit::Memory) => {
                    cache.unload_stored(&tiers[tier].specs());
                    tiers.truncate(tier);
                }
                end => end?,
            }
            continue;
        }
        is_new_puzzle = false;
        let worth = if held.is_some() { 1 } else { WORTH_WITHOUT_TABLES };
        attempt.allow(next.map_or(u64::MAX, |(price, _)| price / worth));
        let end = match &held {
            Some((tier, tables)) => tiers[*tier].prove(attempt, tables),
            None => manhattan::prove(attempt),
        };
        for tier in &tiers[first..] {
            cache.add_demand(&tier.specs(), worth * attempt.nodes());
        }
        if end != Err(Halt::Nodes) {
            return end;
        }
    }
}

fn highest_held(attempt: &Attempt<'_>, tiers: &[Box<dyn Prover>]) -> Option<(usize, Vec<Table>)> {
    tiers.iter().enumerate().rev().find_map(|(index, tier)| {
        let specs = tier.specs();
        let tables = attempt.search.options.tables.0.held(&specs)?;
        (total_bytes(&specs) <= attempt.search.memory_limit()).then_some((index, tables))
    })
}

/// How many more positions to search before fetching an engine's tables, if that may be done.
fn price(attempt: &Attempt<'_>, engine: &dyn Prover, is_new_puzzle: bool) -> Option<u64> {
    let (search, specs) = (attempt.search, engine.specs());
    let cache = &search.options.tables.0;
    let lacking = cache.lacking(&specs);
    let may_build = || {
        let is_wanted = search.options.build_large_tables && !cfg!(target_family = "wasm");
        (is_wanted || !engine.is_large()) && build::concurrency(&specs, search) > 0
    };
    if !(lacking.is_empty() || may_build()) || total_bytes(&specs) > search.memory_limit() {
        return None;
    }
    let costs = lacking.iter().map(|spec| spec.cost());
    let reading = Duration::from_secs_f64(cache.unloaded_bytes(&specs) as f64 / READING_SPEED);
    // Work on a table that is cut short by the time limit is lost.
    let longest = costs.clone().max().unwrap_or(reading);
    if attempt.time_left().is_some_and(|left| left < longest) {
        return None;
    }
    let is_reading = lacking.is_empty() && engine.is_large();
    let cost = if is_reading { reading } else { costs.sum() };
    let nodes = (cost.as_nanos() / NODE_WORTH.as_nanos()) as u64;
    let demand = cache.add_demand(&specs, 0);
    // On up to 16 cells the small tables soon finish one puzzle in steps. Only a series, which a
    // new puzzle tells by the demand before it, gains much by the large ones.
    let is_quick = search.metric == Metric::Step && attempt.puzzle.size.area() <= 16;
    let is_series = is_new_puzzle && demand >= nodes;
    let gains_little = engine.is_refinement() || is_reading && is_quick && !is_series;
    Some((if gains_little { DELAY * nodes } else { nodes }).saturating_sub(demand))
}

fn fetch(attempt: &Attempt<'_>, engine: &dyn Prover) -> Result<(), Limit> {
    let (cache, specs) = (&attempt.search.options.tables.0, engine.specs());
    let check = || attempt.check();
    cache.load(&specs, attempt.search.memory_limit(), &|| attempt.search.threads(), &check)?;
    // A file may have turned out to be damaged, and then the price is no longer the same.
    if cache.held(&specs).is_none() && price(attempt, engine, false) == Some(0) {
        build::make(cache, &specs, attempt.search, engine.is_large(), &check)?;
        if let Err(error) = cache.save(&specs) {
            log::warn!("the lookup tables are not kept: {error}");
        }
    }
    Ok(())
}
