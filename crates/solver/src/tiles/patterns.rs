//! The engine that proves the fewest steps on boards of up to 25 cells: IDA* with additive pattern
//! databases.
//!
//! The tiles are split into groups. A group's table, its pattern database, says how many steps its
//! own tiles must make to get home if all others were blanks that move for free. No step counts for
//! two groups, so the sum is a lower bound (Korf and Felner, "Disjoint pattern database
//! heuristics", 2002). The board is also read with rows and columns swapped, which splits the tiles
//! another way and gives a second bound.
//!
//! An entry depends on the cells that the group covers and the region between them that holds
//! the gap ([`regions`]), and on the order of its tiles ([`permutations`]). It takes one bit
//! (Clausecker and Reinefeld, "Zero-aware pattern databases with 1-bit compression for sliding tile
//! puzzles", 2019).
//!
//! The [`rounds`] of a long proof use vectors where the processor has them, and on a 5×5 they may
//! start from the goal ([`both_ends`]).

mod both_ends;
mod build;
mod duplicate_pruning;
mod expander;
mod partition;
mod permutations;
mod quick_passes;
mod reader;
mod regions;
mod rounds;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "x86_64")]
mod vectored;

use wiggleroom_core::Size;

use super::attempt::{Attempt, Halt};
use super::batches::Found;
use super::engine::{Engine, Prover};
use crate::tables::{Table, TableSpec};
pub(super) use both_ends::BothEnds;
use partition::Partition;
use rounds::Rounds;

/// The engines for a board, the weakest first.
pub(super) fn engines(size: Size, gap_home: usize) -> Vec<Partition> {
    let group_sizes: &[usize] = match size.area() {
        8..=12 => &[6],
        14..=15 => &[6, 7],
        16 => &[6, 8],
        18..=21 => &[5, 7],
        // On a longer board than these, lengths would outgrow a byte.
        24..=25 if size.width.min(size.height) > 2 => &[4, 6],
        _ => &[],
    };
    let engine = |(tier, &most): (usize, &usize)| {
        Partition::new(size, gap_home, most, tier > 0 && size.area() >= 16)
    };
    group_sizes.iter().enumerate().map(engine).collect()
}

impl Engine for Partition {
    fn specs(&self) -> Vec<&dyn TableSpec> {
        self.groups.iter().flatten().map(|pattern| pattern as &dyn TableSpec).collect()
    }

    fn is_large(&self) -> bool {
        self.is_large
    }
}

impl Prover for Partition {
    fn prove(&self, attempt: &Attempt<'_>, tables: &[Table]) -> Result<(), Halt> {
        // With the number of groups fixed at compile time, a position is a few plain words.
        match self.groups[0].len() {
            2 => self.deepen::<2>(attempt, tables, |rounds, length| rounds.plain(attempt, length)),
            3 => self.deepen::<3>(attempt, tables, |rounds, length| rounds.plain(attempt, length)),
            4 => self.deepen(attempt, tables, |rounds, length| rounds.fastest(attempt, length)),
            _ => self.deepen::<6>(attempt, tables, |rounds, length| rounds.plain(attempt, length)),
        }
    }
}

impl Partition {
    fn deepen<const GROUPS: usize>(
        &self,
        attempt: &Attempt<'_>,
        tables: &[Table],
        round: impl Fn(&Rounds<'_, GROUPS>, u32) -> Found,
    ) -> Result<(), Halt> {
        let rounds = Rounds::new(attempt.puzzle, self, tables);
        attempt.deepen(rounds.estimate().into(), |length| round(&rounds, length))
    }
}
