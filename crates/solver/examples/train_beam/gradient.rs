//! How the network's score of a position changes with each of its weights.

use crate::features::{self, AROUND, MEASURES};
use crate::frame::{SIZE, SPOTS, Spot};
use crate::network::{AtGap, Scorer};
use crate::network_beam::State;
use crate::network_layout::{self as layout, FILTERS, LAYOUT, ONE, Part, SYMMETRIES, Term, UNITS};

/// A sum of the slopes of some scores.
pub(crate) struct Gradient {
    pub(crate) slopes: Vec<f32>,
}

impl Gradient {
    pub(crate) fn new() -> Self {
        Self { slopes: vec![0.0; layout::count()] }
    }

    /// Adds the slopes of one position's score, times an amount.
    pub(crate) fn add(
        &mut self,
        scorer: &Scorer<'_>,
        State { accumulator, board }: &State,
        gap: Spot,
        gap_home: Spot,
        amount: f32,
    ) {
        let (layout, AtGap { biases, outputs }) = (&*LAYOUT, scorer.at_gap(gap));
        let scaled = |number: i16| amount * f32::from(number) / ONE as f32;
        let units = accumulator.plus(biases).0;
        let of_outputs = units.map(|unit| scaled(unit.max(0)));
        let of_inputs = std::array::from_fn(|at| scaled(outputs.0[at] * i16::from(units[at] > 0)));
        for (part, spot, slopes) in [
            (Part::GapBias, gap, &of_inputs),
            (Part::HomeBias, gap_home, &of_inputs),
            (Part::GapOutput, gap, &of_outputs),
            (Part::HomeOutput, gap_home, &of_outputs),
        ] {
            self.add_units(slopes, |symmetry| layout.part(part, spot, symmetry));
        }

        self.slopes[layout.term(Term::Gap, gap, gap_home)] += amount;
        for (spot, home) in board.tiles() {
            self.add_units(&of_inputs, |symmetry| layout.embedding(spot, home, symmetry));
            self.slopes[layout.term(Term::Tile, spot, home)] += amount;
            let measures = features::measures(home.cell() - spot.cell(), SIZE);
            for (measure, size) in (0..MEASURES).zip(measures) {
                self.slopes[layout.term(Term::ByHome(measure), home, gap_home)] += amount * size;
                self.slopes[layout.term(Term::ByCell(measure), spot, gap_home)] += amount * size;
            }
        }

        // Each pair is counted once, by the first of its two spots.
        for spot in (0..SPOTS as u8).map(Spot) {
            for (side, &offset) in AROUND.iter().enumerate().skip(AROUND.len() / 2) {
                let pair = |one, other| features::pair(board.class(one), side, board.class(other));
                let next = spot.plus(offset);
                self.slopes[layout::standing_pair(pair(board.home(spot), board.home(next)))] +=
                    amount;
                self.slopes[layout::belonging_pair(pair(spot, next))] += amount;
            }
        }
    }

    fn add_units(&mut self, slopes: &[f32; UNITS], first: impl Fn(usize) -> usize) {
        for symmetry in 0..SYMMETRIES {
            let sums = &mut self.slopes[first(symmetry)..][..FILTERS];
            sums.iter_mut()
                .zip(&slopes[symmetry * FILTERS..])
                .for_each(|(sum, slope)| *sum += slope);
        }
    }
}
