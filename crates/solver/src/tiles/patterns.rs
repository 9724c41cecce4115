//! The engine that proves the fewest steps on boards of up to 25 cells.
//!
//! The tiles are split into groups. A group's table says how many steps its own tiles must make
//! to get home if all others were blanks that move for free. No step counts for two groups, so
//! the sum is a lower bound (Korf and Felner, "Disjoint pattern database heuristics", 2002). The
//! board is also read with rows and columns swapped, which splits the tiles another way and
//! gives a second bound.
//!
//! An entry depends on the cells that the group covers and the region between them that holds
//! the gap ([`rooms`]), and on the order of its tiles ([`orders`]). It takes one bit.

mod build;
mod hunches;
mod orders;
mod partition;
mod reader;
mod rooms;
mod routes;
mod space;

use wiggleroom_core::Size;

use super::attempt::{Attempt, Halt};
use super::engine::{Engine, Prover};
use crate::tables::{Recipe, Table};
use partition::Patterns;

/// The engines for a board, the weakest first.
pub(super) fn engines(size: Size, gap_home: usize) -> Vec<Patterns> {
    let group_sizes: &[usize] = match size.area() {
        8..=12 => &[6],
        14..=15 => &[6, 7],
        16 => &[6, 8],
        18..=21 => &[5, 7],
        // On a longer board than these, lengths would outgrow a byte.
        24..=25 if size.width.min(size.height) > 2 => &[4, 6],
        _ => &[],
    };
    let engine = |(rung, &most): (usize, &usize)| {
        Patterns::new(size, gap_home, most, rung > 0 && size.area() >= 16)
    };
    group_sizes.iter().enumerate().map(engine).collect()
}

impl Engine for Patterns {
    fn recipes(&self) -> Vec<&dyn Recipe> {
        self.groups.iter().flatten().map(|pattern| pattern as &dyn Recipe).collect()
    }

    fn is_large(&self) -> bool {
        self.is_large
    }
}

impl Prover for Patterns {
    fn prove(&self, attempt: &Attempt<'_>, tables: &[Table]) -> Result<(), Halt> {
        // With the number of groups fixed at compile time, a position is a few plain words.
        match self.groups[0].len() {
            2 => space::prove::<2>(self, attempt, tables),
            3 => space::prove::<3>(self, attempt, tables),
            4 => space::prove::<4>(self, attempt, tables),
            _ => space::prove::<6>(self, attempt, tables),
        }
    }
}
