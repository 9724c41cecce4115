//! Matching the tiles of a scrambled picture with the finished one.
//!
//! Neither image need be cut to its picture, so each likely outline in the one is tried with each
//! in the other, at each size. The best pairs then have their edges moved until they fit best.

use wiggleroom_core::{Board, Cell, Size, tiles};

use crate::assignment::Costs;
use crate::corners::Corners;
use crate::image::Image;
use crate::lattice::Lattice;
use crate::odds::{cheapest, mean, sort_by_cost};
use crate::pyramid::Pyramid;
use crate::reading::{Genre, Reading};

/// The middle of a tile that is compared, which leaves out its edges and the joints.
const MIDDLE: [f32; 2] = [0.12, 0.88];
/// A worse match than this is none. Two unrelated pictures come to about 1.
const WORST: f32 = 0.62;
/// A tile whose colours differ from the gap's by less than this may be the gap itself.
const LIKE_GAP: f32 = 10.0;

/// The colours of each cell's middle, coarsely. A board has about as many at any size.
fn thumbnails(image: &Pyramid, corners: &Corners, size: Size) -> Vec<Vec<f32>> {
    let side = (22 / size.width.max(size.height)).max(3);
    let span = |index: i32, count: usize| MIDDLE.map(|part| (index as f32 + part) / count as f32);
    let part =
        |cell: Cell| corners.part(span(cell.column, size.width), span(cell.row, size.height));
    size.cells().map(|cell| image.cut(&part(cell), side, side).values).collect()
}

fn difference(a: &[f32], b: &[f32]) -> f32 {
    mean(a.iter().zip(b).map(|(a, b)| (a - b).abs()))
}

/// Each cell's home in the finished picture.
struct Match {
    /// Where the scrambled picture lies, and the finished one.
    outlines: [Corners; 2],
    size: Size,
    costs: Costs,
    homes: Vec<usize>,
    gap: usize,
    /// How much the tiles differ from their homes, over how much from the nearest other homes.
    misfit: f32,
}

impl Match {
    fn new(outlines: [Corners; 2], size: Size, tiles: &[Vec<f32>], homes: &[Vec<f32>]) -> Self {
        let area = size.area();
        let row = |tile: &Vec<f32>| homes.iter().map(|home| difference(tile, home)).collect();
        let mut costs = Costs(tiles.iter().map(row).collect());
        // One cell and one home are left over: each is given to a spare of the other kind. The
        // gap is mostly plain, and mostly belongs in a corner, the last above all.
        let roughness = |tile: &[f32]| {
            let (first, second) = tile.split_at(tile.len() / 6 * 3);
            difference(first, second)
        };
        costs.0.iter_mut().zip(tiles).for_each(|(row, tile)| row.push(roughness(tile)));
        let oddness = |home: usize| match home {
            _ if home == area - 1 => 0.0,
            _ if [0, size.width - 1, area - size.width].contains(&home) => 3.0,
            _ => 6.0,
        };
        costs.0.push((0..area).map(oddness).chain([1e4]).collect());
        let mut found = costs.assign();
        let gap = found.iter().position(|&home| home == area).unwrap_or_default();
        found.swap_remove(gap);
        costs.0.truncate(area);
        costs.0[gap] = (0..=area).map(|home| if home == found[gap] { 0.0 } else { 1e4 }).collect();

        let placed = || (0..area).filter(|&cell| cell != gap);
        let own = mean(placed().map(|cell| costs.0[cell][found[cell]]));
        let others = mean(placed().map(|cell| {
            let mut others: Vec<f32> = costs.0[cell][..area].to_vec();
            others.swap_remove(found[cell]);
            sort_by_cost(&mut others, |cost| *cost);
            mean(others.into_iter().take(area.div_ceil(4)))
        }));
        // A grid twice as fine fits too, with three more cells of gap. So may a part of the board.
        let rarity = 0.015 * size.width as f32 + 0.03 * Genre::Tiles.rarity_of(size);
        let misfit = (own + 1.0) / (others + 1.0) + rarity;
        Self { outlines, size, costs, homes: found, gap, misfit }
    }

    /// Moves the edges of both outlines, in ever smaller steps, while that helps.
    fn refined(mut self, images: [&Pyramid; 2]) -> Self {
        let size = self.size;
        let mut seen = [0, 1].map(|which| thumbnails(images[which], &self.outlines[which], size));
        for step in [0.12, 0.06, 0.06, 0.03, 0.015] {
            for (which, edge, way) in
                (0..20).map(|index| (index / 10, index / 2 % 5, [step, -step][index % 2]))
            {
                let mut edges = [0.0, 1.0, 0.0, 1.0];
                let moved = (0..4).filter(|&one| edge == 4 || edge == one);
                moved.for_each(|one| edges[one] += way * [-1.0, 1.0][one % 2] / size.width as f32);
                let mut outlines = self.outlines;
                outlines[which] = outlines[which].part([edges[0], edges[1]], [edges[2], edges[3]]);
                let before = std::mem::replace(
                    &mut seen[which],
                    thumbnails(images[which], &outlines[which], size),
                );
                match Self::new(outlines, size, &seen[0], &seen[1]) {
                    better if better.misfit < self.misfit => self = better,
                    _ => seen[which] = before,
                }
            }
        }
        self
    }

    /// The tiles are numbered by their homes, in reading order.
    fn board(&self, homes: &[usize]) -> Option<Board> {
        let hole = homes[self.gap];
        let number = |home: usize| if home == hole { 0 } else { home + usize::from(home < hole) };
        let numbers: Vec<usize> = homes.iter().map(|&home| number(home)).collect();
        let goal = tiles::Goal::Position((0..homes.len()).map(number).collect());
        tiles::board(self.size, &numbers, &goal).ok()
    }
}

/// The image without any plain margin.
fn trimmed(image: &Image) -> Corners {
    let differs = |index: &usize| {
        (0..3).any(|channel| image.pixels[*index][channel].abs_diff(image.pixels[0][channel]) > 12)
    };
    let marked = (0..image.pixels.len()).filter(differs);
    let [left, top, right, bottom] = marked.fold([usize::MAX, usize::MAX, 0, 0], |edges, index| {
        let (x, y) = (index % image.width, index / image.width);
        [edges[0].min(x), edges[1].min(y), edges[2].max(x + 1), edges[3].max(y + 1)]
    });
    let corners = Corners::upright(left as f32, top as f32, right as f32, bottom as f32);
    if left < right { corners } else { image.corners() }
}

/// The outlines to try in an image: those found, and plain guesses.
pub(crate) fn outlines(image: &Image, mut found: Vec<Corners>) -> Vec<Corners> {
    let whole = image.corners();
    let [across, down] = whole.sides();
    let side = across.min(down);
    let middle = |length: f32| [0.5 - side / length / 2.0, 0.5 + side / length / 2.0];
    found.extend([whole, trimmed(image), whole.part(middle(across), middle(down))]);
    found.push(Corners::upright(0.0, 0.0, side, side));
    let mut distinct: Vec<Corners> = Vec::new();
    for outline in found {
        if distinct.iter().all(|other| other.distance(&outline) > 0.01 * side) {
            distinct.push(outline);
        }
    }
    distinct
}

/// An outline grown to a picture's proportions, to either side. Tiles that happen to fit each
/// other hide the joints between them, and with those a part of the board.
pub(crate) fn grown(outline: &Corners, picture: &Image) -> [Corners; 2] {
    let [across, down] = outline.sides();
    let growth = (across / down) / (picture.width as f32 / picture.height as f32);
    let (wider, higher) = (growth.recip().max(1.0), growth.max(1.0));
    [
        outline.part([0.0, wider], [0.0, higher]),
        outline.part([1.0 - wider, 1.0], [1.0 - higher, 1.0]),
    ]
}

/// Reads the first image, where the board is one of these, against the second.
pub(crate) fn read(
    images: [&Pyramid; 2],
    boards: &[Lattice],
    finished: &[Corners],
) -> Option<Reading> {
    let mut matches = Vec::new();
    for &Lattice { corners, size } in boards {
        let tiles = thumbnails(images[0], &corners, size);
        // Two screenshots of one game have it in the same place.
        let same = (images[0].image.size() == images[1].image.size()).then_some(corners);
        matches.extend(finished.iter().copied().chain(same).map(|outline| {
            Match::new([corners, outline], size, &tiles, &thumbnails(images[1], &outline, size))
        }));
    }
    sort_by_cost(&mut matches, |one| one.misfit);
    let refined = matches.into_iter().take(3).map(|one| one.refined(images));
    let refined = refined.inspect(|one| log::debug!("{}: misfit {:.2}", one.size, one.misfit));
    let best = cheapest(refined, |one| one.misfit).filter(|best| best.misfit < WORST)?;

    let mut homes = best.homes.clone();
    let is_solvable =
        |homes: &[usize]| best.board(homes).is_some_and(|board| tiles::is_solvable(&board));
    let margin = 1.0 + best.costs.total(&homes) / homes.len() as f32 / 3.0;
    let mut close = best.costs.settle(&mut homes, margin, &is_solvable);
    let seen = thumbnails(images[0], &best.outlines[0], best.size);
    let is_like_gap =
        |&cell: &usize| cell != best.gap && difference(&seen[cell], &seen[best.gap]) < LIKE_GAP;
    close.extend((0..homes.len()).filter(is_like_gap).flat_map(|cell| [cell, best.gap]));
    let doubtful = (0..homes.len()).filter(|cell| close.contains(cell));
    Some(Reading {
        // Where most tiles could be others, these are blocks of a few colours and no picture.
        board: best.board(&homes).filter(|_| 2 * doubtful.clone().count() <= homes.len())?,
        genre: Genre::Tiles,
        is_picture: true,
        corners: best.outlines[0],
        doubtful: doubtful.map(|cell| best.size.cell_at(cell)).collect(),
        assumptions: Vec::new(),
    })
}
