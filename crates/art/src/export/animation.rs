//! Moves as an animated GIF. Each frame holds only the pixels that changed, in one palette.

use std::collections::HashMap;

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use wiggleroom_core::{Board, Kind, Move, Step};

use super::Sheet;
use super::raster::Raster;
use crate::shape::{point, towards};
use crate::{Pose, Scene, Style};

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
        let together = if board.kind() == Kind::Tiles { one.steps().len() } else { 1 };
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
    palette: Palette,
    /// The last frame, in full colour.
    shown: Vec<u8>,
}

impl Film {
    fn new(start: &Board, end: &Board, style: Style) -> Self {
        let scene = Scene::new(start, style);
        let mut tray = Raster::new(Sheet::of(&scene, 480.0), style.palette.page);
        let mut shapes = Vec::new();
        scene.tray(&mut shapes);
        tray.paint(&shapes);

        let stills = [start, end].map(|board| with_blocks(&tray, board, style, &[], 0.0));
        let palette = Palette::of(&[tray.pixmap.data(), &stills[0], &stills[1]].concat());
        let (width, height) = (tray.pixmap.width() as u16, tray.pixmap.height() as u16);
        let mut encoder =
            Encoder::new(Vec::new(), width, height, &palette.colours).expect("256 colours fit");
        encoder.set_repeat(Repeat::Infinite).expect("writing to memory does not fail");
        Self { encoder, style, shown: vec![0; stills[0].len()], tray, palette }
    }

    /// Adds a frame in which the steps are a share of the way made. It stays for `delay`
    /// hundredths of a second.
    fn shoot(&mut self, board: &Board, steps: &[Step], share: f32, delay: u16) {
        let new = with_blocks(&self.tray, board, self.style, steps, share);
        let width = self.tray.pixmap.width() as usize;
        let (pixels, before) = (new.as_chunks::<4>().0, self.shown.as_chunks::<4>().0);
        let changed = || (0..pixels.len()).filter(|&index| pixels[index] != before[index]);
        let span = |along: &dyn Fn(usize) -> usize| {
            changed().map(along).fold(None, |span, at| match span {
                None => Some((at, at)),
                Some((first, last)) => Some((at.min(first), at.max(last))),
            })
        };
        let ((left, right), (top, bottom)) =
            span(&|index| index % width).zip(span(&|index| index / width)).unwrap_or_default();

        let inside = (top..=bottom).flat_map(|row| row * width + left..=row * width + right);
        let entry = |index: usize| {
            if pixels[index] == before[index] {
                UNCHANGED
            } else {
                self.palette.index(pixels[index])
            }
        };
        let entries: Vec<u8> = inside.map(entry).collect();
        let mut frame = Frame::from_indexed_pixels(
            (right - left + 1) as u16,
            (bottom - top + 1) as u16,
            entries,
            Some(UNCHANGED),
        );
        (frame.left, frame.top, frame.delay, frame.dispose) =
            (left as u16, top as u16, delay, DisposalMethod::Keep);
        self.encoder.write_frame(&frame).expect("writing to memory does not fail");
        self.shown = new;
    }
}

fn with_blocks(tray: &Raster, board: &Board, style: Style, steps: &[Step], share: f32) -> Vec<u8> {
    let scene = Scene::new(board, style);
    let mut shapes = Vec::new();
    for id in board.ids() {
        let place = point(board[id].position());
        let step = steps.iter().find(|step| step.block == id);
        scene.block(
            id,
            Pose::at(step.map_or(place, |step| towards(place, step.direction, share, 0.0))),
            &mut shapes,
        );
    }
    scene.goal_marks(&mut shapes);
    let mut raster = tray.clone();
    raster.paint(&shapes);
    raster.pixmap.take()
}

/// The 255 colours that stand for all the others.
struct Palette {
    colours: Vec<u8>,
    quantiser: NeuQuant,
    known: HashMap<[u8; 4], u8>,
}

impl Palette {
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
