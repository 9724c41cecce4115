//! Our own work in one frame of a large board in play: input, rules, layout and tessellation,
//! with the pointer over the board and a key in every frame. The graphics card is left out.

use std::time::{Duration, Instant};

use egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, pos2, vec2};
use wiggleroom_art::Look;
use wiggleroom_core::save::Save;
use wiggleroom_core::{Block, BlockId, Board, Cell, Floor, Game, Grid, Size};
use wiggleroom_gui::{App, Host};
use wiggleroom_play::presenter::{Arrival, Outgoing, Wanted};
use wiggleroom_play::worker::Thread;
use wiggleroom_play::{Command, Memory, Session, Setting, Start};

const FRAMES: usize = 1000;

struct NoFiles;

impl Host for NoFiles {
    fn open(&mut self, _: &Context, _: Wanted) {}

    fn save(&mut self, _: &Context, _: Outgoing) {}

    fn licences(&mut self, _: &Context) -> Option<&str> {
        None
    }

    fn read(&mut self, _: &Context, _: wiggleroom_play::screenshot::Question) {}

    fn arrivals(&mut self, _: &Context) -> Vec<Arrival> {
        Vec::new()
    }
}

/// The largest tray, full of blocks but for one cell.
fn full_tray() -> Start {
    let size = Size::new(Board::MAX_SIDE, Board::MAX_SIDE);
    let blocks = Board::labels().zip(size.cells().skip(1));
    let blocks = blocks.map(|(label, cell)| Block::new(&label.to_string(), [cell])).collect();
    let goal = [(BlockId(0), Cell::new(50, 50))];
    let board = Board::new(Grid::filled(size, Floor::Open), blocks, goal).expect("they all fit");
    Start::Game(Box::new(Save::new(Game::new(board))))
}

fn frame_times(start: Start, settings: &[Setting], has_screen_reader: bool) -> Vec<Duration> {
    let ctx = Context::default();
    if has_screen_reader {
        ctx.enable_accesskit();
    }
    let worker = Box::new(Thread::new(Default::default()));
    let mut session = Session::new(Box::<Memory>::default(), worker, start);
    for &setting in settings {
        session.apply(Command::Set(setting, true), Duration::ZERO);
    }
    let mut app = App::new(&ctx, session, Box::new(NoFiles));
    let frame = |number: usize| {
        let key = [Key::ArrowLeft, Key::ArrowUp, Key::ArrowRight, Key::ArrowDown][number / 10 % 4];
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0))),
            time: Some(number as f64 / 60.0),
            events: vec![
                Event::PointerMoved(pos2(400.0 + (number % 500) as f32, 500.0)),
                Event::Key {
                    key,
                    physical_key: None,
                    pressed: true,
                    repeat: false,
                    modifiers: Modifiers::NONE,
                },
            ],
            ..Default::default()
        };
        let began = Instant::now();
        let mut output = ctx.run_ui(input, |ui| app.show(ui));
        output.textures_delta.clear();
        std::hint::black_box(ctx.tessellate(output.shapes, output.pixels_per_point));
        began.elapsed()
    };
    (0..FRAMES).map(frame).collect()
}

fn main() {
    let tiles = |side| Start::tiles(Size::new(side, side));
    for look in [Look::Bright, Look::Wood] {
        let [casual, speed] = [vec![], vec![Setting::SpeedFigures]]
            .map(|more| [vec![Setting::Look(look)], more].concat());
        for (name, start, settings, has_screen_reader) in [
            // The largest board whose wooden tiles each have a bevel and grain.
            ("12x12", tiles(12), &casual, false),
            ("20x20", tiles(20), &casual, false),
            ("20x20, speed solving", tiles(20), &speed, false),
            ("20x20, screen reader on", tiles(20), &casual, true),
            ("100x100, screen reader on", full_tray(), &casual, true),
        ] {
            let mut times = frame_times(start, settings, has_screen_reader);
            times.sort();
            println!(
                "{look:?}, {name}: median {:.2?}, 99th percentile {:.2?}",
                times[FRAMES / 2],
                times[FRAMES * 99 / 100]
            );
        }
    }
}
