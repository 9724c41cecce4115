//! Moves as an animated GIF. Each frame holds only the pixels that changed, in one palette.

use std::collections::HashMap;

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use tiny_skia::IntRect;
use wiggleroom_core::{Board, Move, Step};

use super::Sheet;
use super::raster::Raster;
use crate::shape::{point, towards};
use crate::{Pose, Scene, Shape, Style};

/// The longest animation. Even at its fastest it lasts over a minute.
pub const MOST_MOVES: usize = 1000;

/// Up to this many moves glide. Longer animations show one frame for each move.
const MOST_GLIDES: usize = 200;

/// The palette's last entry, which lets the frame before show through.
const UNCHANGED: u8 = 255;

/// There are more than [`MOST_MOVES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an animation shows up to {MOST_MOVES} moves, and there are {0}")]
pub struct TooManyMoves(usize);

/// Moves from a board, as a GIF file that loops. It ends at the first move that is blocked.
pub fn gif(start: &Board, moves: &[Move], style: Style) -> Result<Vec<u8>, TooManyMoves> {
    if moves.len() > MOST_MOVES {
        return Err(TooManyMoves(moves.len()));
    }
    let mut end = start.clone();
    let legal = moves.iter().take_while(|one| one.apply(&mut end).is_ok()).count();
    let mut film = Film::new(start, &end, style);
    let mut board = start.clone();
    film.shoot(&board, &[], 0.0, 100);
    for one in &moves[..legal] {
        // A run of tiles goes all at once; a block takes its steps in turn.
        let together = if board.pushes_runs() { one.steps().len() } else { 1 };
        for steps in one.steps().chunks(together) {
            if legal <= MOST_GLIDES {
                [0.3, 0.6, 0.85].into_iter().for_each(|share| film.shoot(&board, steps, share, 3));
            }
            steps
                .iter()
                .for_each(|step| board.step(step.block, step.direction).expect("tried above"));
        }
        film.shoot(&board, &[], 0.0, if legal <= MOST_GLIDES { 14 } else { 8 });
    }
    film.shoot(&board, &[], 0.0, 200);
    Ok(film.encoder.into_inner().expect("writing to memory does not fail"))
}

struct Film {
    encoder: Encoder<Vec<u8>>,
    style: Style,
    tray: Raster,
    palette: ColourTable,
    /// The pixels in the side of a cell.
    scale: f32,
    /// The last frame: what lay on the tray, and all its pixels in full colour.
    shapes: Vec<Shape>,
    shown: Vec<[u8; 4]>,
}

impl Film {
    fn new(start: &Board, end: &Board, style: Style) -> Self {
        let scene = Scene::new(start, style);
        let sheet = Sheet::of(&scene, 480.0..=1000.0);
        let (mut tray, mut shapes) = (Raster::new(sheet, style.palette.page), Vec::new());
        scene.at_scale(sheet.scale).tray(&mut shapes);
        tray.paint(&shapes);

        let mut samples = tray.pixmap.data().to_vec();
        for board in [start, end] {
            let mut still = tray.part(whole(&tray));
            still.paint(&on_tray(&Scene::new(board, style).at_scale(sheet.scale), &[], 0.0));
            samples.extend(still.pixmap.data());
        }
        let palette = ColourTable::of(&samples);
        let (width, height) = (tray.pixmap.width() as u16, tray.pixmap.height() as u16);
        let mut encoder =
            Encoder::new(Vec::new(), width, height, &palette.colours).expect("256 colours fit");
        encoder.set_repeat(Repeat::Infinite).expect("writing to memory does not fail");
        let shown = vec![[0; 4]; usize::from(width) * usize::from(height)];
        Self { encoder, style, tray, palette, scale: sheet.scale, shapes: Vec::new(), shown }
    }

    /// The part of the picture in which these shapes differ from the last frame's.
    fn changed(&self, shapes: &[Shape]) -> IntRect {
        if self.shapes.is_empty() {
            return whole(&self.tray);
        }
        let pairs = (0..shapes.len().max(self.shapes.len()))
            .map(|index| [shapes.get(index), self.shapes.get(index)]);
        let differing = pairs.filter(|[new, old]| new != old).flatten().flatten();
        let areas = differing.filter_map(|shape| self.tray.area_of(shape));
        let both = |one: IntRect, other: IntRect| {
            let (left, top) = (one.left().min(other.left()), one.top().min(other.top()));
            let (right, bottom) =
                (one.right().max(other.right()), one.bottom().max(other.bottom()));
            IntRect::from_ltrb(left, top, right, bottom).unwrap_or(one)
        };
        areas.reduce(both).or(IntRect::from_xywh(0, 0, 1, 1)).expect("one pixel is an area")
    }

    /// Adds a frame in which the steps are a share of the way made. It stays for `delay`
    /// hundredths of a second.
    fn shoot(&mut self, board: &Board, steps: &[Step], share: f32, delay: u16) {
        let shapes = on_tray(&Scene::new(board, self.style).at_scale(self.scale), steps, share);
        let area = self.changed(&shapes);
        let mut part = self.tray.part(area);
        part.paint(&shapes);
        self.shapes = shapes;

        let width = self.tray.pixmap.width() as i32;
        let places = (area.top()..area.bottom())
            .flat_map(|row| row * width + area.left()..row * width + area.right());
        let entry = |(place, &pixel): (i32, &[u8; 4])| {
            let is_same = std::mem::replace(&mut self.shown[place as usize], pixel) == pixel;
            if is_same { UNCHANGED } else { self.palette.index(pixel) }
        };
        let entries: Vec<u8> = places.zip(part.pixmap.data().as_chunks().0).map(entry).collect();
        let (width, height) = (area.width() as u16, area.height() as u16);
        let mut frame = Frame::from_indexed_pixels(width, height, entries, Some(UNCHANGED));
        (frame.left, frame.top, frame.delay, frame.dispose) =
            (area.left() as u16, area.top() as u16, delay, DisposalMethod::Keep);
        self.encoder.write_frame(&frame).expect("writing to memory does not fail");
    }
}

fn whole(raster: &Raster) -> IntRect {
    let (width, height) = (raster.pixmap.width(), raster.pixmap.height());
    IntRect::from_xywh(0, 0, width, height).expect("a board has a size")
}

/// The blocks, with the steps a share of the way made, and the marks that lie over them.
fn on_tray(scene: &Scene<'_>, steps: &[Step], share: f32) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for id in scene.board.ids() {
        let place = point(scene.board[id].position());
        let step = steps.iter().find(|step| step.block == id);
        let place = step.map_or(place, |step| towards(place, step.direction, share, 0.0));
        scene.block(id, Pose::at(place), &mut shapes);
    }
    scene.goal_marks(&mut shapes);
    shapes
}

/// The 255 colours that stand for all the others.
struct ColourTable {
    colours: Vec<u8>,
    quantiser: NeuQuant,
    known: HashMap<[u8; 4], u8>,
}

impl ColourTable {
    fn of(samples: &[u8]) -> Self {
        let quantiser = NeuQuant::new(10, usize::from(UNCHANGED), samples);
        Self {
            colours: [quantiser.color_map_rgb(), vec![0; 3]].concat(),
            quantiser,
            known: HashMap::new(),
        }
    }

    fn index(&mut self, pixel: [u8; 4]) -> u8 {
        *self.known.entry(pixel).or_insert_with(|| self.quantiser.index_of(&pixel) as u8)
    }
}
