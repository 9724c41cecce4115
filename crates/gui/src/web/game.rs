//! The game in a page. It is held apart from eframe, so that it outlives a lost canvas.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use eframe::web::now_sec;
use egui::{Context, Event, RawInput};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use wiggleroom_play::messages::Worded;
use wiggleroom_play::presenter::Arrival;
use wiggleroom_play::{Action, BackupError, Session, Start, Tone, say};

use super::page::{Page, PageHost};
use super::store::{self, BrowserStore, Writing};
use crate::app::App;

pub(super) struct PageGame {
    pub(super) page: Page,
    app: RefCell<Option<(App, Context)>>,
    /// When it began, by the page's clock. Loading is no part of a game's time.
    began: Cell<f64>,
    /// Input that does not come through the canvas.
    events: RefCell<Vec<Event>>,
    writing: Writing,
}

impl PageGame {
    pub(super) fn new(page: Page) -> Self {
        let (app, began, events, writing) = Default::default();
        Self { page, app, began, events, writing }
    }

    /// Begins the game in this context, or takes it there.
    pub(super) fn show_in(&self, ctx: &Context) {
        let app = match self.app.take() {
            Some((app, _)) => app.moved_to(ctx),
            None => {
                let store = BrowserStore::new(self.page.files(), Rc::clone(&self.writing));
                let searches = Box::new(self.page.searches());
                let session = Session::new(Box::new(store), searches, Start::Resume);
                self.began.set(now_sec());
                App::new(ctx, session, Box::new(PageHost::new(self.page.clone())))
            }
        };
        self.app.replace(Some((app, ctx.clone())));
    }

    /// Runs `work`, unless the game has not begun or has panicked.
    pub(super) fn with_app<T>(&self, work: impl FnOnce(&mut App) -> T) -> Option<T> {
        self.app.try_borrow_mut().ok()?.as_mut().map(|(app, _)| work(app))
    }

    /// Completes the input of a frame.
    pub(super) fn complete(&self, input: &mut RawInput) {
        input.time = Some(self.now().as_secs_f64());
        input.events.append(&mut self.events.borrow_mut());
    }

    pub(super) fn feed(&self, event: Event) {
        self.events.borrow_mut().push(event);
        self.between_frames(|_| {});
    }

    pub(super) fn keep(&self) {
        self.between_frames(App::close);
    }

    pub(super) fn receive(self: &Rc<Self>, arrival: Arrival) {
        let backup =
            if let Arrival::Backup(file, _) = &arrival { Some(file.clone()) } else { None };
        self.between_frames(|app| {
            app.receive(arrival);
            if let (Some(file), Some(writing)) = (backup, self.writing.take()) {
                self.await_backup(app, file, writing.into());
            }
        });
    }

    /// Holds back the word that a backup is restored until the browser has really stored it.
    fn await_backup(self: &Rc<Self>, app: &mut App, file: String, writing: JsFuture) {
        let restored = app.presenter().notice().cloned();
        app.presenter_mut().act(Action::Dismiss);
        let game = Rc::clone(self);
        spawn_local(async move {
            let outcome = writing.await.map_or_else(
                |error| {
                    let cause = BackupError::Unwritten(store::refusal(error)).worded();
                    Some(Tone::Refusal.says(say!("cannot-restore", file = file, cause = cause)))
                },
                |_| restored,
            );
            outcome.into_iter().for_each(|notice| game.receive(Arrival::Stored(notice)));
        });
    }

    /// A hidden page has no frames, so the time of the last one may be long past.
    fn between_frames(&self, work: impl FnOnce(&mut App)) {
        if let Ok(Some((app, ctx))) = self.app.try_borrow_mut().as_deref_mut() {
            app.presenter_mut().set_time(self.now());
            work(app);
            ctx.request_repaint();
        }
    }

    fn now(&self) -> Duration {
        Duration::from_secs_f64((now_sec() - self.began.get()).max(0.0))
    }
}
