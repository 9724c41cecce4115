//! Searching a 5×5 from its easier end.
//!
//! The way back from the goal to the start is a puzzle with the same solutions, and one of the two
//! is often ten times as easy as the other (Zahavi, Felner, Holte and Schaeffer, "Duality in
//! permutation state spaces and the dual search algorithm", 2008). Its gap's home may be any cell,
//! which takes more tables. Before each round, sampling chooses the end and the two frames that
//! leave the fewest positions.

use std::cell::LazyCell;

use wiggleroom_core::Size;

use super::partition::Partition;
use super::rounds::Rounds;
use crate::Limit;
use crate::tables::{Table, TableSpec};
use crate::tiles::attempt::{Attempt, Halt};
use crate::tiles::engine::{Engine, Prover};

const GROUPS: usize = 4;
/// A round that seems to have fewer positions than this is too short to be worth a choice.
const SHORT_ROUND: u64 = 2_000_000;
/// The fewest and the most positions of each depth that a sample holds.
const SAMPLE_WIDTHS: (u64, u64) = (128, 4096);
/// The samples of one heat hold one position of each depth for so many that the round seems to have.
const NODES_PER_WIDTH: u64 = 50_000;
/// How many choices go on to the second heat.
const FINALISTS: usize = 3;

/// The partitions for searching forwards, the usual one first, and those for searching backwards.
pub(in crate::tiles) struct BothEnds([Vec<Partition>; 2]);

impl BothEnds {
    /// For a square of three or five cells a side, with the gap on these cells in the goal and at
    /// the start.
    pub(in crate::tiles) fn new(size: Size, gap_home: usize, gap: usize) -> Self {
        let usual = |gap_home| Partition::new(size, gap_home, size.area() / GROUPS, true);
        let (forwards, backwards) = (usual(gap_home), usual(gap));
        // Only the goal's usual tables are kept, but they serve a gap in any like place.
        let is_served = backwards.frames[0].gap_home == forwards.frames[0].gap_home;
        let choices = |gap_home, usual: Option<Partition>| {
            let pinwheels = Partition::pinwheels(size, gap_home);
            match usual {
                Some(usual) => usual.mixed_with(&pinwheels),
                None => vec![pinwheels],
            }
        };
        Self([choices(gap_home, Some(forwards)), choices(gap, is_served.then_some(backwards))])
    }

    /// Partitions that between them have the tables which this engine adds, for any goal and start.
    pub(in crate::tiles) fn catalogue(size: Size) -> impl Iterator<Item = Partition> {
        // Every cell is a turned or mirrored image of one of these.
        let cells = (0..=size.width / 2)
            .flat_map(move |column| (0..=column).map(move |row| row * size.width + column));
        cells.map(move |cell| Partition::pinwheels(size, cell))
    }
}

impl Engine for BothEnds {
    fn specs(&self) -> Vec<&dyn TableSpec> {
        self.0.iter().flatten().flat_map(Partition::specs).collect()
    }

    fn is_large(&self) -> bool {
        true
    }

    fn is_refinement(&self) -> bool {
        true
    }
}

impl Prover for BothEnds {
    fn prove(&self, attempt: &Attempt<'_>, tables: &[Table]) -> Result<(), Halt> {
        self.deepen(attempt, tables, SHORT_ROUND)
    }
}

impl BothEnds {
    /// Chooses before each round that seems to have at least `short_round` positions.
    pub(super) fn deepen(
        &self,
        attempt: &Attempt<'_>,
        tables: &[Table],
        short_round: u64,
    ) -> Result<(), Halt> {
        let (forwards, backwards) = (attempt.puzzle, &attempt.puzzle.inverse());
        let usual = Rounds::<GROUPS>::new(forwards, &self.0[0][0], tables);
        let choices = LazyCell::new(|| {
            let (mut tables, mut choices) = (tables.chunks(2 * GROUPS), Vec::new());
            for (puzzle, partitions) in [forwards, backwards].into_iter().zip(&self.0) {
                let rounds = |(partition, tables)| Rounds::new(puzzle, partition, tables);
                choices.extend(partitions.iter().zip(&mut tables).map(rounds));
            }
            choices
        });
        attempt.deepen(usual.estimate().into(), |length| {
            let size = usual
                .may_be_long(attempt, length)
                .then(|| usual.tree_size(length, SAMPLE_WIDTHS.0 as usize));
            let chosen = match size {
                Some(size) if size >= short_round => easiest(attempt, &choices, length, size)?,
                _ => &usual,
            };
            let stops = chosen.fastest(attempt, length)?;
            let is_backwards = std::ptr::eq(chosen.puzzle, backwards);
            Ok(if is_backwards { stops.map(|stops| backwards.retraced(stops)) } else { stops })
        })
    }
}

/// The choice that seems to leave the fewest positions to a round of about this size.
fn easiest<'a>(
    attempt: &Attempt<'_>,
    choices: &'a [Rounds<'a, GROUPS>],
    length: u32,
    size: u64,
) -> Result<&'a Rounds<'a, GROUPS>, Limit> {
    let mut field: Vec<_> = choices.iter().map(|rounds| (0, rounds)).collect();
    for _heat in 0..2 {
        let width =
            (size / NODES_PER_WIDTH / field.len() as u64).clamp(SAMPLE_WIDTHS.0, SAMPLE_WIDTHS.1);
        for (size, rounds) in &mut field {
            attempt.check()?;
            *size = rounds.tree_size(length, width as usize);
        }
        tiny_sort::stable::sort_by_key(&mut field, |&(size, _)| size);
        field.truncate(FINALISTS);
    }
    Ok(field[0].1)
}
