//! The network's weights while they are trained. Each is a sum of *factors*: one of its own, and
//! some that it shares with like weights. So what one tile teaches counts for others too, and rare
//! cases start from a good guess. The factors are moved by Adam (Kingma and Ba, 2015).

use std::collections::{BTreeSet, HashMap};

use wiggleroom_core::{Cell, Dice};

use crate::features::{self, AROUND, MEASURES};
use crate::frame::{SIZE, Spot};
use crate::network::all_tiles;
use crate::network_layout::{self as layout, FILTERS, LAYOUT, ONE, Part, Term};
use crate::uniform;

/// About the usual size of each of a tile's measures. Their rates learn that much more slowly.
const USUAL: [f32; MEASURES] = [1.0, 2.0, 2.0, 2.0];

struct Factor {
    value: f32,
    /// How fast it learns, against the others.
    pace: f32,
    /// Running means of its slope, and of the square of that.
    slope: f32,
    square: f32,
}

#[derive(Default)]
pub(crate) struct Factors {
    factors: Vec<Factor>,
    by_name: HashMap<String, usize>,
    /// A weight, one of its factors, and what that is multiplied by.
    shares: Vec<(usize, usize, f32)>,
    changes: usize,
}

impl Factors {
    /// Plain distance, and a random hidden layer that adds little to it.
    pub(crate) fn new(dice: &mut Dice) -> Self {
        let (mut all, mut orbits) = (Self::default(), BTreeSet::new());
        for (spot, home) in all_tiles() {
            all.add_embedding(spot, home, dice);
            if orbits.insert(LAYOUT.term(Term::Tile, spot, home)) {
                all.add_terms(spot, home);
            }
        }
        SIZE.cells().for_each(|cell| all.add_parts(Spot::of(cell)));
        all.add_pairs();
        all
    }

    fn add_embedding(&mut self, spot: Spot, home: Spot, dice: &mut Dice) {
        let Cell { row, column } = home.cell() - spot.cell();
        let amounts = [2 * i32::from(spot != home), row, -row, column, -column];
        for filter in 0..FILTERS {
            let weight = LAYOUT.embedding(spot, home, 0) + filter;
            self.own(weight, 0.3);
            for (sort, amount) in amounts.into_iter().enumerate().filter(|&(_, amount)| amount > 0)
            {
                for place in [("cell", spot.index()), ("home", home.index())] {
                    let (name, value) = (format!("{place:?} {filter} {sort}"), uniform(dice) - 0.5);
                    self.share(weight, name, amount as f32 / 2.0, 0.3 * value, 0.3);
                }
            }
        }
    }

    fn add_terms(&mut self, one: Spot, other: Spot) {
        let between = other.cell() - one.cell();
        let measures = features::measures(between, SIZE);
        let [tile, gap] = [Term::Tile, Term::Gap].map(|term| LAYOUT.term(term, one, other));
        self.own(tile, 0.5);
        self.share(tile, format!("tile {:?}", &measures[1..]), 1.0, 0.0, 1.0);
        self.own(gap, 1.0);
        self.share(gap, "gap".into(), measures[1] / 2.0, 0.0, 1.0);
        for (measure, value) in [0.0, 0.5, 0.5, 0.15].into_iter().enumerate() {
            let pace = 1.0 / USUAL[measure];
            self.share(tile, format!("measure {measure}"), measures[measure], value, pace);
            for (name, by) in [("home", Term::ByHome(measure)), ("cell", Term::ByCell(measure))] {
                let weight = LAYOUT.term(by, one, other);
                self.own(weight, 0.2 * pace);
                self.share(
                    weight,
                    format!("by {name} {measure}"),
                    measures[2] / 4.0,
                    0.0,
                    pace / 2.0,
                );
            }
        }
    }

    fn add_parts(&mut self, spot: Spot) {
        for filter in 0..FILTERS {
            let weight = |part| LAYOUT.part(part, spot, 0) + filter;
            self.own(weight(Part::GapBias), 2.0);
            self.own(weight(Part::HomeBias), 2.0);
            self.own(weight(Part::GapOutput), 0.2);
            self.own(weight(Part::HomeOutput), 0.2);
            self.share(weight(Part::GapBias), format!("bias {filter}"), 1.0, 0.0, 2.0);
            let value = [0.1, -0.1][filter % 2];
            self.share(weight(Part::GapOutput), format!("output {filter}"), 1.0, value, 0.3);
        }
    }

    /// Pairs share a factor if their tiles want to go the same ways, however far.
    fn add_pairs(&mut self) {
        let mut classes = vec![[features::WALL; 2], [features::GAP; 2]];
        for between in SIZE.cells().map(|cell| cell - Cell::new(3, 3)) {
            let ways = Cell::new(between.column.signum(), between.row.signum());
            classes.push([between, ways].map(features::class));
        }
        let mut pairs = BTreeSet::new();
        for (one, side) in
            classes.iter().flat_map(|one| (0..AROUND.len()).map(move |side| (one, side)))
        {
            pairs.extend(
                classes
                    .iter()
                    .map(|other| [0, 1].map(|at| features::pair(one[at], side, other[at]))),
            );
        }
        for [exact, rough] in pairs {
            for weight in [layout::standing_pair, layout::belonging_pair] {
                self.own(weight(exact), 0.5);
                self.share(weight(exact), format!("pair {}", weight(rough)), 1.0, 0.0, 0.5);
            }
        }
    }

    fn own(&mut self, weight: usize, pace: f32) {
        self.share(weight, weight.to_string(), 1.0, 0.0, pace);
    }

    /// Gives a weight a share in the factor of this name, which starts at this value if it is new.
    fn share(&mut self, weight: usize, name: String, amount: f32, value: f32, pace: f32) {
        let factor = *self.by_name.entry(name).or_insert_with(|| {
            self.factors.push(Factor { value, pace, slope: 0.0, square: 0.0 });
            self.factors.len() - 1
        });
        self.shares.push((weight, factor, amount));
    }

    pub(crate) fn weights(&self) -> Vec<i16> {
        let mut weights = vec![0.0; layout::count()];
        for &(weight, factor, amount) in &self.shares {
            weights[weight] += amount * self.factors[factor].value;
        }
        weights.into_iter().map(|weight| (weight * ONE as f32).round() as i16).collect()
    }

    /// Moves the factors against the slopes of the weights.
    pub(crate) fn descend(&mut self, of_weights: &[f32], rate: f32) {
        let mut slopes = vec![0.0; self.factors.len()];
        for &(weight, factor, amount) in &self.shares {
            slopes[factor] += amount * of_weights[weight];
        }
        self.changes += 1;
        let memory = self.changes.min(100) as f32;
        let rate = rate * (memory / 10.0).min(1.0);
        for (factor, slope) in self.factors.iter_mut().zip(slopes) {
            factor.slope += 0.3 * (slope - factor.slope);
            factor.square += (slope * slope - factor.square) / memory;
            factor.value -= rate * factor.pace * factor.slope / (factor.square.sqrt() + 1.0);
        }
    }
}
