//! The game in a web page. These are the doors that the page's scripts come in by; what the game
//! asks of them in return is in `web/page.rs`.

mod page;

use std::cell::RefCell;
use std::path::Path;

use eframe::web_sys::HtmlCanvasElement;
pub use page::Page;
use wasm_bindgen::prelude::*;
use wiggleroom_play::presenter::Arrival;
use wiggleroom_play::worker::JobRunner;
use wiggleroom_play::{Session, Start};
use wiggleroom_solver::Monitor;

use crate::app::App;
use crate::host::arrival_of;

struct InPage {
    app: App,
    ctx: egui::Context,
    page: Page,
    news: String,
}

impl eframe::App for InPage {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.app.show(ui);
        // A canvas tells a screen reader nothing, so the page says the news and what has the focus.
        let news = self.app.presenter().news();
        let said = if news == self.news {
            ui.output(egui::PlatformOutput::events_description)
        } else {
            news.clone()
        };
        if !said.is_empty() {
            self.page.announce(&said);
        }
        self.news = news;
    }

    /// Without this the page's scripts cannot get at the running game.
    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }
}

/// The running game.
#[wasm_bindgen]
pub struct Running(eframe::WebRunner);

/// Starts the game on a canvas.
#[wasm_bindgen]
pub async fn start(canvas: HtmlCanvasElement, page: Page) -> Result<Running, JsValue> {
    let create = move |creation: &eframe::CreationContext<'_>| {
        let session = Session::new(Box::new(page.clone()), Box::new(page.clone()), Start::Resume);
        let app = App::new(&creation.egui_ctx, session, Box::new(page.clone()));
        Ok(Box::new(InPage { app, ctx: creation.egui_ctx.clone(), page, news: String::new() })
            as Box<dyn eframe::App>)
    };
    let runner = eframe::WebRunner::new();
    runner.start(canvas, eframe::WebOptions::default(), Box::new(create)).await?;
    Ok(Running(runner))
}

#[wasm_bindgen]
impl Running {
    /// Opens a file that the player chose or dropped.
    pub fn open_file(&self, name: &str, bytes: Vec<u8>) {
        self.receive(arrival_of(Path::new(name), bytes));
    }

    /// Opens the game in the part of a link after `#`.
    pub fn open_link(&self, link: &str) {
        self.receive(Arrival::Link(link.into()));
    }

    /// Tells the player why something did not work.
    pub fn tell(&self, trouble: String) {
        self.receive(Arrival::Trouble(trouble));
    }

    /// Saves what is unsaved, since the page may be about to go.
    pub fn keep(&self) {
        if let Some(mut game) = self.0.app_mut::<InPage>() {
            game.app.close();
        }
    }

    fn receive(&self, arrival: Arrival) {
        if let Some(mut game) = self.0.app_mut::<InPage>() {
            game.app.receive(arrival);
            game.ctx.request_repaint();
        }
    }
}

/// Does a search, in the page's worker. The job and the reply are JSON.
#[wasm_bindgen]
pub fn work(job: &str) -> Result<String, JsError> {
    thread_local! {
        static RUNNER: RefCell<JobRunner> = RefCell::default();
    }
    let job = serde_json::from_str(job)?;
    Ok(serde_json::to_string(
        &RUNNER.with_borrow_mut(|runner| runner.run(&job, &Monitor::default())),
    )?)
}
