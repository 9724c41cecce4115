//! One frame: take what has arrived, read the keys and the pointer, let time pass, draw, and do
//! what the presenter asks for.

use std::time::Duration;

use egui::{CentralPanel, Context, Event, Frame, Ui, ViewportCommand};
use wiggleroom_play::presenter::{Arrival, Request, Sheet};
use wiggleroom_play::{Command, PictureChoice, Presenter, Session, say};

use crate::board::BoardView;
use crate::demonstration::Demonstration;
use crate::editor::EditorView;
use crate::glyphs::Glyphs;
use crate::host::Host;
use crate::layout::{self, Layout};
use crate::picture::{self, PictureTexture};
use crate::sheets::Sheets;
use crate::sound::Sound;
use crate::widgets::within;
use crate::win::{self, WinTimer};
use crate::{fingers, home, keys, panels, speed, theme};

/// The whole interface.
pub struct App {
    presenter: Presenter,
    host: Box<dyn Host>,
    board: BoardView,
    editor: EditorView,
    sheets: Sheets,
    picture: PictureTexture,
    glyphs: Glyphs,
    sound: Sound,
    demonstration: Demonstration,
    win: WinTimer,
}

fn now(ctx: &Context) -> Duration {
    Duration::from_secs_f64(ctx.input(|input| input.time).max(0.0))
}

impl App {
    /// The interface to a session. This sets the context's fonts and styles.
    pub fn new(ctx: &Context, session: Session, host: Box<dyn Host>) -> Self {
        theme::install(ctx);
        fingers::install(ctx);
        // glibc holds on to freed memory up to twice the largest block that it has seen. Without
        // this one, a large board's triangles go back to the system after every frame.
        if cfg!(target_env = "gnu") {
            drop(std::hint::black_box(Vec::<u8>::with_capacity(16 << 20)));
        }
        let presenter = Presenter::new(session, host.platform(), Duration::ZERO);
        let (board, editor, sheets, picture, glyphs, sound, demonstration, win) =
            Default::default();
        Self { presenter, host, board, editor, sheets, picture, glyphs, sound, demonstration, win }
    }

    /// The same game in another context, which has none of the first one's textures.
    #[cfg(target_family = "wasm")]
    pub(crate) fn moved_to(self, ctx: &Context) -> Self {
        theme::install(ctx);
        fingers::install(ctx);
        let (sheets, picture, glyphs) = Default::default();
        Self { sheets, picture, glyphs, ..self }
    }

    #[cfg(target_family = "wasm")]
    pub(crate) fn presenter_mut(&mut self) -> &mut Presenter {
        &mut self.presenter
    }

    /// What it shows.
    pub fn presenter(&self) -> &Presenter {
        &self.presenter
    }

    /// Saves what is unsaved. Call it before the program ends.
    pub fn close(&mut self) {
        self.presenter.close();
    }

    /// Runs one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        self.presenter.set_time(now(ctx));
        theme::follow(ctx, self.presenter.session().settings());
        self.glyphs.follow(ctx, &mut self.presenter);
        layout::fit_zoom(ctx);
        self.host.arrivals(ctx).into_iter().for_each(|arrival| self.receive(arrival));
        self.take_pastes(ctx);
        keys::read(ctx, &mut self.presenter, &self.board, &mut self.editor);

        CentralPanel::default().frame(Frame::NONE.fill(theme::page(ctx))).show(ui, |ui| {
            let (menu, rest) = layout::menu_and_rest(ui);
            let session = self.presenter.session();
            if session.editor().is_none() && !session.is_home() {
                let board = self.lay_out(ui).board;
                self.board.read_pointer(ui, &mut self.presenter, board);
            }
            self.tick(ctx);
            let layout = (!self.presenter.session().is_home()).then(|| self.lay_out(ui));
            match &layout {
                Some(layout) => self.show_panels(ui, layout),
                None => home::show(ui, &mut self.presenter, rest),
            }
            let (presenter, title) = (&mut self.presenter, layout.map(|layout| layout.title));
            within(ui, "menus", menu, |ui| panels::menus(ui, presenter, title == Some(None)));
            if let Some((rect, size)) = title.flatten() {
                within(ui, "title", rect, |ui| panels::title(ui, presenter, size));
            }
        });
        self.sheets.show(ctx, &mut self.presenter, self.host.as_mut());
        panels::notice(ctx, &mut self.presenter);
        self.presenter.take_requests().into_iter().for_each(|request| self.serve(ctx, request));
        fingers::note_screen(ctx, &self.presenter);
        if self.presenter.has_news() {
            ctx.request_repaint();
        }
    }

    pub(crate) fn receive(&mut self, arrival: Arrival) {
        match arrival {
            Arrival::Pasted(text) if self.presenter.sheet() == Some(&Sheet::Text) => {
                self.sheets.paste(text);
            }
            other => self.presenter.receive(other),
        }
    }

    /// An image is taken whatever is on the screen, and so is a text where it is asked for. The
    /// page's scripts take its images before egui hears of them.
    fn take_pastes(&mut self, ctx: &Context) {
        let wants_text = self.presenter.sheet() == Some(&Sheet::SolveMine);
        let pasted = |event: &Event| match event {
            #[cfg(not(target_family = "wasm"))]
            Event::PasteImage(image) => picture::pasted(image)
                .map(|it| Arrival::from_image(it, wiggleroom_play::presenter::Wanted::Game)),
            Event::Paste(text) if wants_text => Some(Arrival::Pasted(text.clone())),
            _ => None,
        };
        let mut arrivals = Vec::new();
        ctx.input_mut(|input| {
            input.events.retain(|event| pasted(event).map(|one| arrivals.push(one)).is_none());
        });
        arrivals.into_iter().for_each(|arrival| self.receive(arrival));
    }

    fn tick(&mut self, ctx: &Context) {
        if let Some(wait) = self.presenter.tick() {
            // egui wakes a frame early, which would find nothing due yet and ask again at once.
            let frame = Duration::from_secs_f32(ctx.input(|input| input.predicted_dt));
            ctx.request_repaint_after(wait + frame);
        }
        let (events, session) = (self.presenter.take_events(), self.presenter.session());
        self.board.follow(&events, session, now(ctx));
        self.sound.follow(&events, session, now(ctx), self.host.as_mut());
        self.win.follow(&events, now(ctx));
        self.editor.follow(&events);
        if let Err(cause) = self.picture.show(ctx, session.round().picture()) {
            self.receive(Arrival::Trouble(say!("picture-not-shown", cause = cause)));
        }
    }

    fn lay_out(&self, ui: &Ui) -> Layout {
        let age = self.win.age(&self.presenter, now(ui.ctx()));
        let rise = if win::has_card(&self.presenter) { win::rise(age) } else { 0.0 };
        Layout::new(ui, &self.presenter, rise)
    }

    /// The game, in the order that the Tab key visits it.
    fn show_panels(&mut self, ui: &mut Ui, layout: &Layout) {
        let (presenter, now) = (&mut self.presenter, now(ui.ctx()));
        within(ui, "counters", layout.counters, |ui| panels::counters(ui, presenter));
        if presenter.session().editor().is_some() {
            self.editor.show(ui, presenter, layout.board);
            let view = &mut self.editor;
            return within(ui, "tools", layout.controls, |ui| panels::tools(ui, presenter, view));
        }
        self.board.show(ui, presenter, &self.picture, layout.board);
        self.demonstration.show(ui, presenter, layout.board, now);
        if win::has_card(presenter) {
            let age = self.win.age(presenter, now);
            within(ui, "win", layout.card, |ui| {
                win::show(ui, presenter, layout.card, layout.board, age)
            });
        } else {
            within(ui, "controls", layout.controls, |ui| panels::controls(ui, presenter));
        }
        if presenter.shows_speed() {
            within(ui, "times", layout.aside, |ui| speed::panel(ui, presenter));
        } else if layout.aside.height() > 0.0 && !presenter.is_replay() {
            within(ui, "aside", layout.aside, |ui| panels::aside(ui, presenter));
        }
    }

    fn serve(&mut self, ctx: &Context, request: Request) {
        match request {
            Request::Open(wanted) => self.host.open(ctx, wanted),
            Request::Save(file) => self.host.save(ctx, file),
            Request::Copy(text) => {
                self.host.copy(ctx, text).into_iter().for_each(|outcome| self.receive(outcome));
            }
            Request::Read(question) => self.host.read(ctx, question),
            Request::Paste => self.host.paste(ctx),
            Request::Picture { is_for_deal } => {
                let choice = if is_for_deal { PictureChoice::Deal } else { PictureChoice::BuiltIn };
                self.presenter.apply(Command::Picture(choice(picture::built_in())));
            }
            Request::Reload => self.host.reload(),
            Request::Exit => ctx.send_viewport_cmd(ViewportCommand::Close),
        }
    }
}
