//! Looking a message up in the language that this thread speaks, and filling it in.

use std::cell::{Cell, RefCell};

pub use fluent_bundle::FluentArgs as Arguments;
use fluent_bundle::{FluentBundle, FluentResource};

use super::language::Language;

type Bundle = FluentBundle<FluentResource>;

const ENGLISH: &str = include_str!("../../messages/en.ftl");

thread_local! {
    /// The tests read all of the English, so a fault in it cannot reach a player.
    static ORIGINAL: Bundle =
        bundle(Language::ENGLISH, ENGLISH.into()).expect("a well-formed catalogue");
    static TRANSLATIONS: RefCell<Vec<(Language, Bundle)>> = const { RefCell::new(Vec::new()) };
    static SPOKEN: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

/// Nothing, if the text is not Fluent or a message stands twice in it.
fn bundle(language: Language, catalogue: String) -> Option<Bundle> {
    let mut bundle = FluentBundle::new(vec![language.tag().parse().ok()?]);
    // A terminal would print the marks that isolate a value's writing direction.
    bundle.set_use_isolating(false);
    bundle.add_resource(FluentResource::try_new(catalogue).ok()?).ok()?;
    Some(bundle)
}

impl Language {
    /// The language of this thread's messages. A new thread speaks English.
    pub fn spoken() -> Self {
        SPOKEN.get()
    }

    /// Words this thread's messages in this language from now on. On the page that takes effect
    /// only once the language has been [learnt](Self::learn).
    pub fn speak(self) {
        #[cfg(not(target_family = "wasm"))]
        if !self.is_learnt() {
            self.learn(self.catalogue().into());
        }
        if self.is_learnt() {
            SPOKEN.set(self);
        }
    }

    /// Does something in this language, and goes back to the one before.
    pub fn speaking<T>(self, work: impl FnOnce() -> T) -> T {
        let before = Self::spoken();
        self.speak();
        let outcome = work();
        before.speak();
        outcome
    }

    /// Takes in this language's catalogue, and says whether that was well formed.
    pub fn learn(self, catalogue: String) -> bool {
        let Some(bundle) = bundle(self, catalogue) else { return false };
        TRANSLATIONS.with_borrow_mut(|known| {
            known.retain(|(language, _)| *language != self);
            known.push((self, bundle));
        });
        true
    }

    fn is_learnt(self) -> bool {
        self == Self::ENGLISH
            || TRANSLATIONS.with_borrow(|known| known.iter().any(|(language, _)| *language == self))
    }
}

/// The message with this id in the language that is spoken, or else in English.
pub fn look_up(id: &str, arguments: Option<&Arguments<'_>>) -> Option<String> {
    let filled_in = |bundle: &Bundle| {
        let mut errors = Vec::new();
        let text = bundle.format_pattern(bundle.get_message(id)?.value()?, arguments, &mut errors);
        debug_assert!(errors.is_empty(), "message {id}: {errors:?}");
        Some(text.into_owned())
    };
    let translated = TRANSLATIONS.with_borrow(|known| {
        filled_in(&known.iter().find(|(language, _)| *language == Language::spoken())?.1)
    });
    translated.or_else(|| ORIGINAL.with(filled_in))
}

/// The message with this id. Use [`say!`](crate::say), whose ids the tests check.
pub fn message(id: &str, arguments: Option<&Arguments<'_>>) -> String {
    let found = look_up(id, arguments);
    debug_assert!(found.is_some(), "the catalogue has no message {id}");
    found.unwrap_or_else(|| id.into())
}

/// A message from the catalogue, as a `String`: `say!("undo")`, or `say!("moves", count = 3)`.
#[macro_export]
macro_rules! say {
    ($id:literal) => {
        $crate::messages::message($id, None)
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = $crate::messages::Arguments::new();
        $(arguments.set(stringify!($name), $value);)+
        $crate::messages::message($id, Some(&arguments))
    }};
}
