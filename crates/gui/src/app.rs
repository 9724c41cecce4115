//! One frame: take what has arrived, read the keys, let the session tick, and draw.

use std::path::PathBuf;
use std::time::Duration;

use egui::{CentralPanel, Context, Frame, Ui};
use wiggleroom_art::Style;
use wiggleroom_core::Board;
use wiggleroom_play::{Command, Event, Session};

use crate::board::BoardView;
use crate::layout::Layout;
use crate::panels::{EditorView, Notices};
use crate::picture::PictureTexture;
use crate::sheets::Sheet;
use crate::{Arrival, Host, theme};

/// The whole interface.
pub struct App {
    pub(crate) session: Session,
    pub(crate) host: Box<dyn Host>,
    pub(crate) now: Duration,
    pub(crate) board: BoardView,
    pub(crate) editor: EditorView,
    pub(crate) sheet: Option<Sheet>,
    pub(crate) notices: Notices,
    pub(crate) picture: PictureTexture,
    /// Whether the goal, or the whole picture, is shown in place of the board.
    pub(crate) shows_goal: bool,
    /// Where Save writes, for as long as the game still has this start.
    pub(crate) game_file: Option<(PathBuf, Board)>,
    /// Whether the session has been given something to do since it last ticked.
    pub(crate) has_news: bool,
}

impl App {
    /// The interface to a session. This sets the context's fonts and styles.
    pub fn new(ctx: &Context, session: Session, host: Box<dyn Host>) -> Self {
        theme::install(ctx);
        // glibc holds on to freed memory up to twice the largest block that it has seen. Without
        // this one, a large board's triangles go back to the system after every frame.
        if cfg!(target_env = "gnu") {
            drop(std::hint::black_box(Vec::<u8>::with_capacity(16 << 20)));
        }
        Self {
            session,
            host,
            now: Duration::ZERO,
            board: BoardView::default(),
            editor: EditorView::default(),
            sheet: None,
            notices: Notices::default(),
            picture: PictureTexture::default(),
            shows_goal: false,
            game_file: None,
            has_news: false,
        }
    }

    /// The session behind it.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Saves what is unsaved. Call it before the program ends.
    pub fn close(&mut self) {
        self.session.close(self.now);
    }

    /// Runs one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        self.now = Duration::from_secs_f64(ctx.input(|input| input.time).max(0.0));
        theme::follow(&ctx, self.session.settings());
        for arrival in self.host.arrivals(&ctx) {
            self.receive(arrival);
        }
        self.read_keys(&ctx);

        CentralPanel::default().frame(Frame::NONE.fill(theme::page(&ctx))).show(ui, |ui| {
            let layout = Layout::new(ui, self);
            if self.session.editor().is_none() {
                self.read_pointer(ui, layout.board);
            }
            self.tick(&ctx);
            self.show_panels(ui, &layout);
        });
        self.show_sheet(&ctx);
        self.notices.show(&ctx, self.now);
        if self.has_news {
            ctx.request_repaint();
        }
    }

    pub(crate) fn apply(&mut self, command: Command) {
        self.session.apply(command, self.now);
        self.has_news = true;
    }

    /// How boards look at the moment.
    pub(crate) fn style(&self, ctx: &Context) -> Style {
        self.session.settings().style(theme::palette(ctx))
    }

    fn tick(&mut self, ctx: &Context) {
        if let Some(wait) = self.session.tick(self.now) {
            // egui wakes a frame early, which would find nothing due yet and ask again at once.
            ctx.request_repaint_after(
                wait + Duration::from_secs_f32(ctx.input(|input| input.predicted_dt)),
            );
        }
        self.has_news = false;
        let events = self.session.take_events();
        self.board.follow(&events, &self.session, self.now);
        for event in events {
            match event {
                Event::Notice(text) => self.notices.add(text),
                _ => self.shows_goal = false,
            }
        }
        if let Err(error) = self.picture.show(ctx, self.session.round().picture()) {
            self.notices.add(format!("The picture in this game cannot be shown: {error}."));
        }
    }

    pub(crate) fn receive(&mut self, arrival: Arrival) {
        match arrival {
            Arrival::Game(start, path) => {
                self.sheet = None;
                self.apply(Command::Start(start));
                self.game_file =
                    path.map(|path| (path, self.session.round().game().start().clone()));
            }
            Arrival::Picture(picture) => {
                self.sheet = None;
                self.session.edit(None);
                self.apply(Command::Picture(Some(picture)));
            }
            Arrival::Saved(file) => {
                let name =
                    file.path.as_ref().map_or(file.name.clone(), |path| path.display().to_string());
                self.notices.flash(format!("Saved {name}"), self.now);
                if file.name.ends_with(".xml") {
                    self.game_file =
                        file.path.map(|path| (path, self.session.round().game().start().clone()));
                }
            }
            Arrival::Trouble(cause) => self.session.notify(cause),
        }
    }
}
