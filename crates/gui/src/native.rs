//! The game in a window on the desktop.

#[cfg(target_os = "linux")]
mod colour_scheme;
mod errand;
mod files;
mod fonts;
mod path_dialog;
mod speaker;

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

use egui::{Context, IconData, ViewportBuilder};
use wiggleroom_art::Palette;
use wiggleroom_art::system_fonts::SystemFonts;
use wiggleroom_play::presenter::Arrival;
use wiggleroom_play::{Home, Session, Start, say};

pub use self::errand::arrival_of;
pub use self::files::answer_to;
use crate::app::App;

/// The window could not be opened, or failed.
#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    /// The window's libraries say why.
    #[error("{0}")]
    Failed(#[from] eframe::Error),
    /// They panicked while opening it, as they do where a system library is not installed.
    #[error("a system library is missing")]
    MissingLibrary,
}

/// Opens the window, hands the game anything that came with it, and returns when it is closed.
pub fn run(home: &Home, start: Start, arrival: Option<Arrival>) -> Result<(), WindowError> {
    let viewport = ViewportBuilder::default()
        .with_title(say!("game-name"))
        .with_app_id("wiggleroom")
        .with_icon(icon())
        .with_inner_size([560.0, 760.0])
        .with_min_inner_size([340.0, 400.0]);
    let options = eframe::NativeOptions {
        viewport,
        centered: true,
        system_font_fallback: false,
        #[cfg(target_os = "linux")]
        event_loop_builder: Some(Box::new(avoid_wayland_in_wsl)),
        ..Default::default()
    };
    let ctx = Context::default();
    fonts::fall_back_on(&ctx, SystemFonts::installed());
    #[cfg(target_os = "linux")]
    colour_scheme::follow(&ctx);
    let has_opened = Cell::new(false);
    let create = |creation: &eframe::CreationContext<'_>| {
        has_opened.set(true);
        let host = Box::new(files::Desktop::default());
        let mut app = App::new(&creation.egui_ctx, Session::at_home(home, start), host);
        arrival.into_iter().for_each(|arrival| app.receive(arrival));
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    let open = || eframe::run_native_ext("Wiggle Room", options, Some(ctx), Box::new(create));
    match panic::catch_unwind(AssertUnwindSafe(open)) {
        Ok(end) => Ok(end?),
        Err(fault) if has_opened.get() => panic::resume_unwind(fault),
        Err(_) => Err(WindowError::MissingLibrary),
    }
}

/// WSL's compositor is a Weston that draws in software, which crashes when our title bar's shared
/// memory grows (<https://github.com/microsoft/wslg/issues/1386>). It offers X11 too.
#[cfg(target_os = "linux")]
fn avoid_wayland_in_wsl(event_loop: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {
    use winit::platform::x11::EventLoopBuilderExtX11;

    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if is_set("WSL_DISTRO_NAME") && is_set("DISPLAY") {
        event_loop.with_x11();
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.close();
    }
}

/// The big block with its two eyes.
fn icon() -> IconData {
    const SIDE: u32 = 64;
    let pixel = |index: u32| {
        let (x, y) = (((index % SIDE) as f32 - 31.5).abs(), (index / SIDE) as f32 - 31.5);
        let inside = |radius: f32, across: f32, down: f32| {
            (radius - across.hypot(down) + 0.5).clamp(0.0, 1.0)
        };
        let face = Palette::MAGENTA
            .lighter(inside(8.5, x - 12.0, y + 4.0))
            .darker(0.9 * inside(4.0, x - 12.0, y + 2.0));
        face.faded(inside(12.0, (x - 18.0).max(0.0), (y.abs() - 18.0).max(0.0))).0
    };
    IconData { rgba: (0..SIDE * SIDE).flat_map(pixel).collect(), width: SIDE, height: SIDE }
}
