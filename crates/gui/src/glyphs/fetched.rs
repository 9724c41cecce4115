//! On the page a language's catalogue and fonts are fetched by `language.js`. It is spoken only
//! once all of them are here, so that no word is ever drawn without its glyphs.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use egui::Context;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::js_sys::Promise;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use wiggleroom_play::Presenter;
use wiggleroom_play::messages::Language;
use wiggleroom_play::presenter::Arrival;

#[wasm_bindgen(raw_module = "./language.js")]
extern "C" {
    #[wasm_bindgen(js_name = ofBrowser)]
    fn of_browser() -> String;
    #[wasm_bindgen(js_name = bring)]
    fn fetch(tag: &str) -> Promise;
    #[wasm_bindgen(js_name = fileOf)]
    fn file_of(tag: &str, ending: &str) -> Option<Vec<u8>>;
    fn remember(tag: Option<&str>);
    fn show(tag: &str);
}

/// A language's regular and bold fonts.
type Weights = [&'static [u8]; 2];

thread_local! {
    /// They are never let go, since they outlive any one canvas.
    static FONTS: RefCell<Vec<(Language, Option<Weights>)>> = RefCell::default();
}

/// Takes in a language that has been fetched, and says whether it is at hand.
fn take_in(language: Language) -> bool {
    let is_here = FONTS.with_borrow(|fonts| fonts.iter().any(|(own, _)| *own == language));
    if is_here || language == Language::ENGLISH {
        return true;
    }
    let file = |ending| file_of(language.tag(), ending);
    let catalogue = file("ftl").and_then(|bytes| String::from_utf8(bytes).ok());
    let is_learnt = catalogue.is_some_and(|catalogue| language.learn(catalogue));
    if is_learnt {
        let both = file("regular.otf").zip(file("bold.otf"));
        let both = both.map(|(regular, bold)| [&*regular.leak(), &*bold.leak()]);
        both.into_iter().for_each(wiggleroom_play::walkthrough::lend_fonts);
        FONTS.with_borrow_mut(|fonts| fonts.push((language, both)));
    }
    is_learnt
}

/// Before the game begins: takes in the browser's language, and what the loading screen fetched.
pub(crate) fn prepare() {
    Language::find(&of_browser()).unwrap_or(Language::ENGLISH).make_usual();
    Language::all().for_each(|language| _ = take_in(language));
}

#[derive(Default)]
pub(super) struct Source {
    /// The settings' language when it last changed, and whether the player chose it.
    asked_for: Option<(Language, bool)>,
    /// A language whose fetch has ended, for good or ill.
    answered: Rc<Cell<Option<Language>>>,
}

impl Source {
    pub(super) fn bring(&mut self, ctx: &Context, presenter: &mut Presenter) {
        let settings = presenter.session().settings();
        let (language, is_chosen) = (settings.language(), settings.language.is_some());
        if self.asked_for.replace((language, is_chosen)) != Some((language, is_chosen)) {
            remember(settings.language.map(Language::tag));
            let (answered, ctx) = (Rc::clone(&self.answered), ctx.clone());
            spawn_local(async move {
                let _ = JsFuture::from(fetch(language.tag())).await;
                answered.set(Some(language));
                ctx.request_repaint();
            });
        }
        if self.answered.take() == Some(language) && !take_in(language) {
            let [wanted, spoken] = [language, Language::spoken()].map(Language::not_fetched);
            presenter.receive(Arrival::Trouble(format!("{wanted} {spoken}")));
        }
        presenter.follow_language();
    }

    pub(super) fn fonts(&self, language: Language) -> Option<[&'static [u8]; 2]> {
        FONTS.with_borrow(|fonts| fonts.iter().find(|(own, _)| *own == language)?.1)
    }
}

pub(super) fn announce(_: &Context, language: Language) {
    show(language.tag());
}
