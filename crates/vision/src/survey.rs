//! Finding roughly where boards may be.

use wiggleroom_core::{Cell, Direction, Grid};

use crate::corners::{Corners, Span};
use crate::odds::sort_by_cost;
use crate::views::{Place, Viewer};

/// Each look at the whole image gives its shorter side at most this many pixels.
pub(crate) const SCALES: [f32; 2] = [104.0, 200.0];

/// Touching places that seem to be on a board.
pub(crate) struct Patch {
    pub(crate) places: Vec<Cell>,
    /// Its columns and rows of places, without stray ones.
    pub(crate) spans: [Span; 2],
    strength: f32,
}

/// The likeliest places of a board, the best first.
pub(crate) fn survey(viewer: &Viewer, scale: f32) -> Vec<Corners> {
    const MARGIN: f32 = 4.0;
    let whole = viewer.pyramid.image.corners();
    let sides = whole.sides();
    let zoom = (scale / sides[0].min(sides[1])).min(2.4 * scale / sides[0].max(sides[1]));
    let pixels = sides.map(|side| (side * zoom + 2.0 * MARGIN) as usize);
    let [across, down] = [0, 1].map(|axis| {
        [-MARGIN, pixels[axis] as f32 - MARGIN].map(|pixel| pixel / (sides[axis] * zoom))
    });
    let view = viewer.view(whole.part(across, down), pixels);
    patches(&view.places()).iter().take(3).map(|patch| view.part(patch.spans)).collect()
}

/// The patches of a view, the strongest first.
pub(crate) fn patches(places: &Grid<Place>) -> Vec<Patch> {
    let strongest = places.values().iter().map(|place| place.weight()).fold(0.0, f32::max);
    let least = (0.45 * strongest).max(0.05);
    let mut is_free = Grid::from_fn(places.size(), |cell| places[cell].weight() > least);
    let mut patches = Vec::new();
    for first in places.size().cells() {
        let (mut found, mut next) = (Vec::new(), vec![first]);
        while let Some(cell) = next.pop() {
            if is_free.get(cell) == Some(&true) {
                is_free[cell] = false;
                found.push(cell);
                next.extend(Direction::ALL.map(|direction| cell.neighbour(direction)));
            }
        }
        if found.len() >= 6 {
            let weights = found.iter().map(|&cell| places[cell].weight().powi(2));
            let spans = [span(&found, |cell| cell.column), span(&found, |cell| cell.row)];
            patches.push(Patch { strength: weights.sum(), spans, places: found });
        }
    }
    sort_by_cost(&mut patches, |patch| -patch.strength);
    patches
}

/// The span whose even filling would have the mean and the variance of these places.
fn span(places: &[Cell], along: fn(&Cell) -> i32) -> Span {
    let mean = |value: &dyn Fn(f32) -> f32| {
        crate::odds::mean(places.iter().map(|cell| value(along(cell) as f32)))
    };
    let middle = mean(&|at| at);
    let reach = (3.0 * mean(&|at| (at - middle).powi(2)) + 0.25).sqrt();
    [middle - reach, middle + reach]
}
