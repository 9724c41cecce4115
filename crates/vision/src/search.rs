//! Trying the likely places of a board until one reads well.

use wiggleroom_core::Size;

use crate::corners::Corners;
use crate::image::Image;
use crate::lattice::{Lattice, fit};
use crate::model::Model;
use crate::odds::{cheapest, mean, sort_by_cost, surprise};
use crate::pyramid::Pyramid;
use crate::reading::{Assumption, Genre, Guess, Reading, Unread};
use crate::survey::{SCALES, survey};
use crate::views::{View, Viewer};
use crate::{blocks, numbers, pictures};

/// With a misfit below this the search ends.
const CLEAR: f32 = 2.0;
/// With one above this there is no board, unless the player has pointed at it.
const HOPELESS: f32 = 9.0;
/// At most this many lattices are read, which bounds the time.
const MOST_LATTICES: usize = 7;

/// What the player has told about an image. The rest is found.
#[derive(Clone, Copy, Debug, Default)]
pub struct Known<'a> {
    /// Where the board is.
    pub corners: Option<Corners>,
    /// Its columns and rows, from 2 to 10.
    pub size: Option<Size>,
    /// Its kind.
    pub genre: Option<Genre>,
    /// The finished picture of a picture puzzle.
    pub finished: Option<&'a Image>,
}

/// What has been tried in one image, and what came of it.
pub(crate) struct Search<'a> {
    pub(crate) viewer: Viewer<'a>,
    pub(crate) known: Known<'a>,
    /// Where a board seemed to be, whatever its cells.
    outlines: Vec<Corners>,
    pub(crate) tried: Vec<Lattice>,
    guesses: Vec<Guess>,
    /// Boards of tiles whose numbers could not be read, and their misfit.
    unnumbered: Vec<(Corners, f32)>,
}

impl<'a> Search<'a> {
    pub(crate) fn run(model: &'a Model, image: &'a Image, known: Known<'a>) -> Self {
        let viewer = Viewer { model, pyramid: Pyramid::new(image) };
        let (outlines, tried, guesses, unnumbered) = Default::default();
        let mut search = Self { viewer, known, outlines, tried, guesses, unnumbered };
        match known.corners {
            Some(corners) => search.look_between(corners),
            None => search.look_everywhere(),
        }
        sort_by_cost(&mut search.guesses, |guess| guess.misfit);
        search
    }

    fn is_over(&self) -> bool {
        // Against a finished picture, the numbers matter little and the outlines are refined anew.
        let most = if self.known.finished.is_some() { 2 } else { MOST_LATTICES };
        self.tried.len() >= most || self.guesses.iter().any(|guess| guess.misfit < CLEAR)
    }

    fn look_everywhere(&mut self) {
        for scale in SCALES {
            if !self.is_over() {
                survey(&self.viewer, scale).iter().for_each(|outline| self.look_round(outline));
            }
        }
        self.look_round(&self.viewer.pyramid.image.corners());
    }

    fn look_round(&mut self, rough: &Corners) {
        let is_near = |a: &Corners, b: &Corners| a.distance(b) < 0.12 * a.sides()[0];
        if self.is_over() || self.outlines.iter().any(|seen| is_near(seen, rough)) {
            return;
        }
        let Known { genre, size, .. } = self.known;
        let fit_round =
            |outline: &Corners| fit(&self.viewer.view_round(outline, 0.76), genre, size);
        let Some(first) = fit_round(rough) else { return };
        let nearer = if is_near(&first.outline, rough) { None } else { fit_round(&first.outline) };
        let found = nearer.unwrap_or(first);
        self.outlines.push(found.outline);
        if found.coherence < 0.3 {
            return;
        }
        let usual = size.or(found.genre.usual_size());
        let fallback = usual.map(|size| Lattice { corners: found.outline, size });
        found.lattices.into_iter().chain(fallback).for_each(|lattice| self.try_lattice(lattice));
    }

    /// The player's corners are right but for a little, so only the size is to be found.
    fn look_between(&mut self, corners: Corners) {
        let Known { genre, size, .. } = self.known;
        let found = fit(&self.viewer.view_round(&corners, 0.8), genre, size);
        let lattices = found.map(|found| found.lattices).unwrap_or_default();
        let usual = [(4, 5), (6, 6), (4, 4), (3, 3), (5, 5)]
            .map(|(width, height)| Size::new(width, height));
        let sizes = lattices.iter().take(2).map(|lattice| lattice.size).chain(usual);
        let sizes = size.map_or_else(|| sizes.collect(), |size| vec![size]);
        let fitted = lattices.first().filter(|&&it| it.is_near(&Lattice { corners, ..it }, 0.6));
        let given = sizes.into_iter().map(|size| Lattice { corners, size });
        fitted.copied().into_iter().chain(given).for_each(|lattice| self.try_lattice(lattice));
    }

    fn try_lattice(&mut self, mut lattice: Lattice) {
        if self.is_over() || self.tried.iter().any(|tried| tried.is_near(&lattice, 0.15)) {
            return;
        }
        let fit_again = |lattice: &Lattice| {
            let view = self.viewer.view_aligned(&lattice.corners, lattice.size);
            (fit(&view, self.known.genre, Some(lattice.size)), view)
        };
        let (mut found, mut view) = fit_again(&lattice);
        let nearest = found
            .as_ref()
            .and_then(|found| found.lattices.iter().find(|it| it.is_near(&lattice, 0.6)));
        if let Some(&better) = nearest.filter(|better| !better.is_near(&lattice, 0.1)) {
            (lattice, (found, view)) = (better, fit_again(&better));
        }
        self.tried.push(lattice);
        let fitted =
            found.filter(|found| found.lattices.iter().any(|it| it.is_near(&lattice, 0.25)));
        self.read_cells(&lattice, &view, fitted.map_or(0.0, |found| found.coherence));
    }

    fn read_cells(&mut self, lattice: &Lattice, view: &View, coherence: f32) {
        let cells = view.cells(lattice.size);
        let each = || cells.values().iter();
        let ring = view.ring(lattice.size).map(|place| surprise(place.inside(), false).min(4.0));
        let off_board = 4.0 * mean(each().map(|cell| surprise(cell.inside(), true).min(4.0)))
            + 6.0 * mean(ring)
            + 6.0 * (0.9 - coherence).max(0.0);
        for genre in
            Genre::ALL.into_iter().filter(|&genre| self.known.genre.is_none_or(|it| it == genre))
        {
            let unlike = mean(each().map(|cell| cell.genre()[genre as usize]));
            let misfit = off_board + if self.known.genre.is_some() { 0.0 } else { unlike };
            let (guess, misfit) = match genre {
                Genre::Tiles if unlike > 4.0 && self.known.genre.is_none() => continue,
                Genre::Tiles => match numbers::read(&self.viewer, lattice, &cells) {
                    // Numbers that each stand once are no accident, whatever is round them.
                    Some(guess) => {
                        (Some(guess), misfit / 4.0 + genre.rarity_of(lattice.size) / 3.0)
                    }
                    None => {
                        self.unnumbered
                            .push((lattice.corners, misfit + genre.rarity_of(lattice.size) / 2.0));
                        continue;
                    }
                },
                _ => (
                    blocks::read(lattice, &cells, genre),
                    misfit + genre.rarity_of(lattice.size) / 1.5,
                ),
            };
            let own = guess.as_ref().map(|guess| guess.misfit);
            log::debug!("{genre:?} {}: misfit {misfit:.1} + {own:.1?}", lattice.size);
            self.guesses
                .extend(guess.map(|guess| Guess { misfit: guess.misfit + misfit, ..guess }));
        }
    }

    pub(crate) fn outlines(&self) -> Vec<Corners> {
        let fitted = self.tried.iter().map(|lattice| lattice.corners).take(2);
        let found = fitted.chain(self.outlines.iter().copied().take(2));
        pictures::outlines(self.viewer.pyramid.image, found.collect())
    }

    pub(crate) fn verdict(&self) -> Result<Reading, Unread> {
        let is_pointed_at = self.known.corners.is_some();
        let best = self.guesses.first().filter(|best| is_pointed_at || best.misfit < HOPELESS);
        log::debug!("the least misfit is {:.1?}", self.guesses.first().map(|best| best.misfit));
        let bar = best.map_or(HOPELESS / 2.0, |best| best.misfit - CLEAR);
        let unnumbered = cheapest(&self.unnumbered, |(_, misfit)| *misfit);
        if let Some(&(corners, _)) = unnumbered.filter(|(_, misfit)| *misfit < bar) {
            return Err(Unread::NoNumbers(corners));
        }
        let Guess { reading, misfit } = best.ok_or(Unread::NoBoard)?;
        let mut reading = reading.clone();
        let mut rivals = self.guesses.iter().take_while(|other| other.misfit < misfit + 1.5);
        if rivals.any(|other| other.reading.board.size() != reading.board.size()) {
            reading.assumptions.push(Assumption::Size);
        }
        Ok(reading)
    }
}
