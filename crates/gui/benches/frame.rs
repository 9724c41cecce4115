//! Our own work in one frame of a 20×20 board in play: input, rules, layout and tessellation,
//! with the pointer over the board and a move in every frame. The graphics card is left out.

use std::time::{Duration, Instant};

use egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, pos2, vec2};
use wiggleroom_core::Size;
use wiggleroom_gui::{App, Host};
use wiggleroom_play::presenter::{Arrival, Outgoing, Wanted};
use wiggleroom_play::worker::Thread;
use wiggleroom_play::{Memory, Session, Start};

const FRAMES: usize = 1000;

struct NoFiles;

impl Host for NoFiles {
    fn open(&mut self, _: &Context, _: Wanted) {}

    fn save(&mut self, _: &Context, _: Outgoing) {}

    fn licences(&mut self, _: &Context) -> Option<&str> {
        None
    }

    fn arrivals(&mut self, _: &Context) -> Vec<Arrival> {
        Vec::new()
    }
}

fn frame_times(has_screen_reader: bool) -> Vec<Duration> {
    let ctx = Context::default();
    if has_screen_reader {
        ctx.enable_accesskit();
    }
    let worker = Box::new(Thread::new(Default::default()));
    let session = Session::new(Box::<Memory>::default(), worker, Start::tiles(Size::new(20, 20)));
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
    for (name, has_screen_reader) in [("20x20", false), ("20x20, screen reader on", true)] {
        let mut times = frame_times(has_screen_reader);
        times.sort();
        println!(
            "{name}: median {:.2?}, 99th percentile {:.2?}",
            times[FRAMES / 2],
            times[FRAMES * 99 / 100]
        );
    }
}
