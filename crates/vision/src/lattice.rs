//! Fitting columns and rows to a board.
//!
//! At each place the network says how far through a cell it lies. Over a board those phases make
//! a wave, whose frequency and offset give the lines far more exactly than any one place could.

use std::f32::consts::TAU;

use wiggleroom_core::{Cell, Grid, Size};

use crate::corners::{Corners, Span};
use crate::odds::{cheapest, mean, sort_by_cost};
use crate::reading::Genre;
use crate::survey::{Patch, patches};
use crate::views::{Place, View};

/// The most columns or rows that are read, since numbers have at most two digits.
pub const LARGEST_SIDE: usize = 10;

/// A board's cells in an image.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lattice {
    pub(crate) corners: Corners,
    pub(crate) size: Size,
}

impl Lattice {
    /// Whether the two differ by less than this part of a cell.
    pub(crate) fn is_near(&self, other: &Self, cells: f32) -> bool {
        let cell = self.corners.sides()[0] / self.size.width as f32;
        self.size == other.size && self.corners.distance(&other.corners) < cells * cell
    }
}

/// Evenly spaced lines, in a view's places.
#[derive(Clone, Copy)]
struct Lines {
    first: f32,
    pitch: f32,
    /// How well the phases agree with them, from 0 to 1.
    coherence: f32,
}

impl Lines {
    fn fit(places: &Grid<Place>, patch: &Patch, axis: usize) -> Option<Self> {
        let mut sums = vec![[0.0; 2]; places.size().width.max(places.size().height)];
        let mut total = 0.0;
        for &cell in &patch.places {
            let (place, at) = (places[cell], [cell.column, cell.row][axis] as usize);
            (0..2).for_each(|part| sums[at][part] += place.weight() * place.phase(axis)[part]);
            total += place.weight();
        }
        let [start, end] = patch.spans[axis];
        let with_cells = |cells: f32| {
            let pitch = (end - start) / cells;
            let (mut real, mut imaginary) = (0.0, 0.0);
            for (at, [cos, sin]) in sums.iter().enumerate() {
                let (wave_sin, wave_cos) = (TAU * (at as f32 - start) / pitch).sin_cos();
                real += cos * wave_cos + sin * wave_sin;
                imaginary += sin * wave_cos - cos * wave_sin;
            }
            let first = start - f32::atan2(imaginary, real) / TAU * pitch;
            Self { first, pitch, coherence: real.hypot(imaginary) / total }
        };
        let all = (75..550).map(|fiftieths| with_cells(fiftieths as f32 / 50.0));
        cheapest(all.filter(|lines| lines.pitch > 1.3), |lines| -lines.coherence)
    }

    fn span(&self, first: i32, count: usize) -> Span {
        [first, first + count as i32].map(|line| self.first + line as f32 * self.pitch)
    }
}

/// The lattices that a view may show.
pub(crate) struct Fit {
    /// The likeliest first.
    pub(crate) lattices: Vec<Lattice>,
    /// The outline of the board, found without its lines.
    pub(crate) outline: Corners,
    pub(crate) coherence: f32,
    pub(crate) genre: Genre,
}

pub(crate) fn fit(view: &View, genre: Option<Genre>, size: Option<Size>) -> Option<Fit> {
    let places = view.places();
    let patch = patches(&places).into_iter().next()?;
    let lines = [Lines::fit(&places, &patch, 0)?, Lines::fit(&places, &patch, 1)?];
    let surprise_at =
        |genre: Genre| mean(patch.places.iter().map(|&cell| places[cell].genre()[genre as usize]));
    let genres = Genre::ALL.into_iter().filter(|&one| genre.is_none_or(|known| known == one));
    let genres: Vec<_> = genres.map(|genre| (genre, surprise_at(genre))).collect();
    let rarity = |size: Size| {
        let each = genres.iter().map(|(genre, surprise)| genre.rarity_of(size) + surprise);
        each.fold(f32::MAX, f32::min)
    };

    // Cells are counted from two before the patch's first. Neighbours err together, so that
    // each one's evidence counts for only a part.
    const BEFORE: i32 = 2;
    let count = |axis: usize| {
        let [start, end] = patch.spans[axis];
        ((end - start) / lines[axis].pitch).round() as usize + 2 * BEFORE as usize
    };
    let evidence = Grid::from_fn(Size::new(count(0), count(1)), |cell| {
        let middle = |axis: usize, index: i32| {
            let [start, end] = lines[axis].span(index - BEFORE, 1);
            ((start + end) / 2.0).round() as i32
        };
        let place = places.get(Cell::new(middle(0, cell.column), middle(1, cell.row)));
        0.3 * place.map_or(-2.0, |place| place.inside().clamp(-4.0, 4.0))
    });
    let sides = |axis: usize| 2..=count(axis).min(LARGEST_SIDE);
    let sizes = sides(0).flat_map(|width| sides(1).map(move |height| Size::new(width, height)));
    let mut extents = Vec::new();
    for one in sizes.filter(|&one| size.is_none_or(|known| known == one)) {
        for first in Size::new(count(0) + 1 - one.width, count(1) + 1 - one.height).cells() {
            let support: f32 = one.cells().map(|cell| evidence[first + cell]).sum();
            extents.push((rarity(one) - support, first, one));
        }
    }
    sort_by_cost(&mut extents, |extent| extent.0);
    let mut likely: Vec<_> =
        extents.iter().take(2).take_while(|extent| extent.0 < extents[0].0 + 4.0).collect();
    // Panels beside a board can look like more of it, so the usual size always gets a try.
    let genre = cheapest(&genres, |(_, surprise)| *surprise)?.0;
    likely.extend(extents.iter().filter(|extent| genre.rarity_of(extent.2) == 0.0).take(2));
    let lattice = |&(_, first, size): &(f32, Cell, Size)| {
        let across = lines[0].span(first.column - BEFORE, size.width);
        let down = lines[1].span(first.row - BEFORE, size.height);
        Lattice { corners: view.part([across, down]), size }
    };
    Some(Fit {
        lattices: likely.into_iter().map(lattice).collect(),
        outline: view.part(patch.spans),
        coherence: lines[0].coherence.min(lines[1].coherence),
        genre,
    })
}
