//! The game in a web page. These are the doors that the page's scripts come in by.
//!
//! | in `web/` | what it holds |
//! |---|---|
//! | `page.rs`, `store.rs`, `searches.rs`, `reading.rs` | what the game asks of the scripts in return |
//! | `game.rs` | the game, which outlives any one canvas |
//! | `frames.rs`, `mirror.rs` | its frames, and what a screen reader is told of them |

mod frames;
mod game;
mod mirror;
mod page;
mod reading;
mod searches;
mod store;

use std::path::Path;
use std::rc::Rc;

use eframe::web_sys::HtmlCanvasElement;
use frames::Frames;
use game::PageGame;
use page::Page;
use wasm_bindgen::prelude::*;
use wiggleroom_play::presenter::{Arrival, Wanted};
use wiggleroom_play::say;

use crate::picture::Bitmap;

/// What the browser cannot do for the player.
#[wasm_bindgen]
pub enum Trouble {
    /// It has local storage, but no IndexedDB.
    LittleRoom,
    /// It could not keep the page for offline use.
    NotOffline,
}

/// The running game.
#[wasm_bindgen]
pub struct Running {
    game: Rc<PageGame>,
    runner: eframe::WebRunner,
}

#[wasm_bindgen]
impl Running {
    /// A game that begins when it is first drawn.
    #[wasm_bindgen(constructor)]
    pub fn new(page: Page) -> Self {
        Self { game: Rc::new(PageGame::new(page)), runner: eframe::WebRunner::new() }
    }

    /// Draws the game on this canvas from now on. It fails if that has no WebGL.
    pub async fn draw_on(&self, canvas: HtmlCanvasElement) -> Result<(), JsValue> {
        let game = Rc::clone(&self.game);
        let create = move |creation: &eframe::CreationContext<'_>| {
            Ok(Box::new(Frames::new(game, &creation.egui_ctx)) as Box<dyn eframe::App>)
        };
        self.runner.start(canvas, eframe::WebOptions::default(), Box::new(create)).await
    }

    /// Saves the game and leaves its canvas. Says whether it can go on with another.
    pub fn stop_drawing(&self) -> bool {
        self.keep();
        let is_sound = !self.runner.has_panicked();
        if is_sound {
            self.runner.destroy();
        }
        is_sound
    }

    /// Saves what is unsaved, since the page may be about to go.
    pub fn keep(&self) {
        self.game.keep();
    }

    /// Whether the player wants to hear the game.
    pub fn has_sound(&self) -> bool {
        self.game.with_app(|app| !app.presenter().session().settings().muted).unwrap_or(false)
    }

    /// Opens a file that the player chose or dropped.
    pub fn open_file(&self, name: &str, bytes: Vec<u8>, must_be_backup: bool) {
        let read = if must_be_backup { Arrival::from_backup } else { Arrival::from_file };
        self.game.receive(read(Path::new(name), bytes));
    }

    /// Opens an image that the browser has decoded. `wanted` is as `chooseFile` was told.
    pub fn open_image(&self, name: &str, image: &Bitmap, wanted: &str) {
        let wanted = match wanted {
            "picture" => Wanted::Picture,
            "finished" => Wanted::Finished,
            _ => Wanted::Screenshot,
        };
        match image.pixels() {
            Some(image) => self.game.receive(Arrival::from_image(image, wanted)),
            None => self.refuse_file(name, "damaged-picture", 0),
        }
    }

    /// Says why a file cannot be opened. The causes are those of `Refusal` in `files.js`.
    pub fn refuse_file(&self, name: &str, cause: &str, limit: u32) {
        let cause = match cause {
            "too-large" => say!("file-too-large", megabytes = limit),
            "too-many-pixels" => say!("page-too-many-pixels", most = limit),
            "damaged-picture" => say!("page-damaged-picture"),
            _ => say!("picture-unreadable"),
        };
        self.game.receive(Arrival::cannot_open(Path::new(name), cause));
    }

    /// Opens the game in the part of a link after `#`.
    pub fn open_link(&self, link: &str) {
        self.game.receive(Arrival::Link(link.into()));
    }

    /// Tells the player that a reload would bring a new release.
    pub fn offer_release(&self) {
        self.game.receive(Arrival::NewRelease);
    }

    /// Tells the player what the browser cannot do.
    pub fn tell(&self, trouble: Trouble) {
        self.game.receive(Arrival::Warning(match trouble {
            Trouble::LittleRoom => say!("page-little-room"),
            Trouble::NotOffline => say!("page-not-offline"),
        }));
    }

    /// Clicks on a widget or gives it the focus, for a screen reader.
    pub fn act_on(&self, widget: &str, is_click: bool) {
        mirror::request(widget, is_click).into_iter().for_each(|event| self.game.feed(event));
    }
}
