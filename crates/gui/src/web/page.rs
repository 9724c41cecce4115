//! The page as the game's host. Its methods are written in `page.js`.

use std::cell::RefCell;
use std::rc::Rc;

use egui::Context;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::js_sys::Promise;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use wiggleroom_play::presenter::{Arrival, Outgoing, Platform, Wanted};
use wiggleroom_play::say;
use wiggleroom_play::screenshot::{Brought, Question};

use super::reading::{self, Reader};
use super::searches::Searches;
use super::store::Files;
use crate::host::Host;
use crate::sound::synth::Effect;

/// Samples a second. The browser converts them if its device has another rate.
const RATE: u32 = 48_000;

#[wasm_bindgen]
extern "C" {
    /// What the browser does for the game.
    #[derive(Clone)]
    pub type Page;

    #[wasm_bindgen(method, getter = store)]
    pub(super) fn files(this: &Page) -> Files;
    #[wasm_bindgen(method, getter)]
    pub(super) fn searches(this: &Page) -> Searches;
    #[wasm_bindgen(method)]
    pub(super) fn mirror(this: &Page, widgets: &str, focus: &str, news: &str);
    #[wasm_bindgen(method)]
    pub(super) fn say(this: &Page, text: &str);
    #[wasm_bindgen(method, js_name = copy)]
    pub(super) fn copy_text(this: &Page, text: &str) -> Promise;

    #[wasm_bindgen(method, getter)]
    fn reader(this: &Page) -> Reader;
    #[wasm_bindgen(method)]
    fn paste(this: &Page) -> Promise;
    #[wasm_bindgen(method, js_name = chooseFile)]
    fn choose_file(this: &Page, wanted: &str);
    #[wasm_bindgen(method)]
    fn download(this: &Page, name: &str, contents: &[u8]);
    #[wasm_bindgen(method)]
    fn notices(this: &Page) -> Promise;
    #[wasm_bindgen(method)]
    fn play(this: &Page, samples: &[f32], rate: u32);
    #[wasm_bindgen(method)]
    fn reload(this: &Page);
    #[wasm_bindgen(method)]
    fn address(this: &Page) -> String;
}

/// What the page has answered since the last frame.
#[derive(Default)]
struct Answers {
    arrivals: Vec<Arrival>,
    licences: Option<String>,
}

pub(super) struct PageHost {
    page: Page,
    answers: Rc<RefCell<Answers>>,
    licences: Option<String>,
    /// The last pass that showed the licences.
    licences_shown: Option<u64>,
}

impl PageHost {
    pub(super) fn new(page: Page) -> Self {
        Self { page, answers: Rc::default(), licences: None, licences_shown: None }
    }

    /// Takes the page's answer when it comes, and wakes the game.
    fn expect(
        &self,
        ctx: &Context,
        answer: Promise,
        take: impl FnOnce(&mut Answers, JsValue) + 'static,
    ) {
        let (answers, ctx) = (Rc::clone(&self.answers), ctx.clone());
        spawn_local(async move {
            let answer = JsFuture::from(answer).await.unwrap_or_default();
            take(&mut answers.borrow_mut(), answer);
            ctx.request_repaint();
        });
    }
}

impl Host for PageHost {
    /// The file comes straight to [`Running`](super::Running), as a dropped one does.
    fn open(&mut self, _: &Context, wanted: Wanted) {
        self.page.choose_file(match wanted {
            Wanted::Game => "game",
            Wanted::Picture => "picture",
            Wanted::Screenshot => "screenshot",
            Wanted::Finished => "finished",
            Wanted::Backup => "backup",
        });
    }

    fn save(&mut self, _: &Context, file: Outgoing) {
        self.page.download(&file.name, file.text.as_bytes());
    }

    fn read(&mut self, ctx: &Context, question: Question) {
        self.expect(ctx, self.page.reader().ask(&question), |answers, reply| {
            answers
                .arrivals
                .push(Arrival::Image(Brought::Answer(question, reading::answer(&reply))));
        });
    }

    fn arrivals(&mut self, _: &Context) -> Vec<Arrival> {
        std::mem::take(&mut self.answers.borrow_mut().arrivals)
    }

    /// They are fetched whenever their sheet opens, so one failure is not for ever.
    fn licences(&mut self, ctx: &Context) -> Option<&str> {
        let pass = ctx.cumulative_pass_nr();
        if self.licences_shown.replace(pass).is_none_or(|last| last + 1 != pass) {
            self.expect(ctx, self.page.notices(), |answers, notices| {
                answers.licences = notices.as_string().or_else(|| Some(say!("page-no-licences")));
            });
        }
        self.licences = self.answers.borrow_mut().licences.take().or(self.licences.take());
        self.licences.as_deref()
    }

    fn platform(&self) -> Platform {
        Platform::Page(self.page.address())
    }

    fn copy(&mut self, ctx: &Context, text: String) -> Option<Arrival> {
        self.expect(ctx, self.page.copy_text(&text), |answers, is_copied| {
            let outcome =
                if is_copied == true { Arrival::Copied } else { Arrival::NotCopied(text) };
            answers.arrivals.push(outcome);
        });
        None
    }

    /// An image comes straight to [`Running`](super::Running), and the answer is then `true`.
    fn paste(&mut self, ctx: &Context) {
        self.expect(ctx, self.page.paste(), |answers, text| {
            let refused = || (text != true).then(|| Arrival::Trouble(say!("page-no-paste")));
            answers.arrivals.extend(text.as_string().map(Arrival::Pasted).or_else(refused));
        });
    }

    fn play(&mut self, effect: Effect) {
        self.page.play(&effect.samples(RATE), RATE);
    }

    fn reload(&mut self) {
        self.page.reload();
    }
}
