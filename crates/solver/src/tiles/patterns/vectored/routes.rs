//! The automaton for [duplicate pruning](duplicate_pruning), with one word for a transition.
//!
//! A word has a state's number, and below it four bits for the ways that are open there.

use std::sync::Arc;

use wiggleroom_core::Size;

use crate::tables::Memo;
use crate::tiles::patterns::duplicate_pruning;

/// How far the gap goes in reading order, for each way.
#[inline(always)]
pub(super) fn offsets(size: Size) -> [i32; 4] {
    [-(size.width as i32), -1, 1, size.width as i32]
}

pub(super) struct Routes {
    /// By the gap's cell, before any step.
    pub(super) starts: Vec<u32>,
    /// By a state's number and a way.
    pub(super) next: Vec<u32>,
}

impl Routes {
    pub(super) fn of(size: Size, longest: usize) -> Arc<Self> {
        static KNOWN: Memo<(Size, usize), Routes> = Memo::new();
        KNOWN.get((size, longest), || Self::new(size, longest))
    }

    fn new(size: Size, longest: usize) -> Self {
        let automaton = duplicate_pruning::automaton(size, longest);
        let mut words: Vec<u32> = (0..automaton.len() as u32).map(|state| state << 4).collect();
        let mut next = vec![0; 4 * automaton.len()];
        // A state comes after one that leads to it, and the first states are the cells.
        let mut gaps: Vec<i32> = (0..automaton.len() as i32).collect();
        for (state, transitions) in automaton.iter().enumerate() {
            let steps = transitions.cells.into_iter().zip(transitions.states);
            for (cell, after) in steps.take(transitions.count.into()) {
                let leads_there = |offset| gaps[state] + offset == i32::from(cell);
                let way = offsets(size).into_iter().position(leads_there).expect("steps are short");
                words[state] |= 1 << way;
                next[4 * state + way] = after.into();
                gaps[usize::from(after)] = cell.into();
            }
        }
        next.iter_mut().for_each(|state| *state = words[*state as usize]);
        Self { starts: words[..size.area()].to_vec(), next }
    }
}
