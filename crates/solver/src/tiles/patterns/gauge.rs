//! The large 5×5 tables, lent to the engine for large boards to rank its positions by.

#![allow(dead_code)]

use wiggleroom_core::{Board, Size};

use super::reader::{Group, Probe, Reader, total};
use crate::search::Search;
use crate::tables::Shelf;
use crate::tiles::ladder::Engine;
use crate::tiles::puzzle::Puzzle;

const GROUPS: usize = 4;

/// Estimates of the steps that are left. Cells are numbered in reading order.
pub(in crate::tiles) struct Gauge([Reader<GROUPS>; 2]);

/// What a [`Gauge`] knows about one position.
#[derive(Clone, Copy)]
pub(in crate::tiles) struct Reading([[Group; GROUPS]; 2]);

/// A step whose table entries are on their way from memory.
#[derive(Clone, Copy)]
pub(in crate::tiles) struct Pending<'a>([Probe<'a>; 2]);

impl Gauge {
    /// The gauge for a search's goal, if its board is a 5×5 and the tables exist and fit.
    pub(in crate::tiles) fn of(search: &Search<'_>) -> Option<Self> {
        let size = Some(search.board.size()).filter(|&size| size == Size::new(5, 5))?;
        let engine = super::engines(size, Puzzle::of(search.board).gap_home()).pop()?;
        let (shelf, recipes) = (&search.options.tables.0, engine.recipes());
        if !shelf.lacking(&recipes).is_empty() || Shelf::bytes(&recipes) > search.memory_limit() {
            return None;
        }
        shelf.load(&recipes, &|| search.tick(0)).ok()?;
        Some(Self(Reader::pair(&engine, &shelf.held(&recipes)?)))
    }

    /// The reading of a board that has the search's goal.
    pub(in crate::tiles) fn start(&self, board: &Board) -> Reading {
        let puzzle = Puzzle::of(board);
        Reading(self.0.each_ref().map(|reader| reader.start(&puzzle)))
    }

    /// Begins the step of the tile on `from` into the gap on `to`.
    #[inline(always)]
    pub(in crate::tiles) fn begin(&self, reading: &Reading, from: u8, to: u8) -> Pending<'_> {
        let mut probes = [Probe::NONE; 2];
        for (frame, reader) in self.0.iter().enumerate() {
            probes[frame] = reader.probe(&reading.0[frame], from, to);
            probes[frame].locate(reader);
        }
        Pending(probes)
    }
}

impl Reading {
    /// The reading after a step that was begun from this one.
    #[inline(always)]
    pub(in crate::tiles) fn after(mut self, step: Pending<'_>) -> Self {
        for (mut probe, groups) in step.0.into_iter().zip(&mut self.0) {
            probe.read();
            probe.apply(groups);
        }
        self
    }

    /// Two lower bounds on the steps that are left, from two ways to split the tiles.
    #[inline(always)]
    pub(in crate::tiles) fn estimates(&self) -> [u8; 2] {
        [total(&self.0[0]), total(&self.0[1])]
    }
}
