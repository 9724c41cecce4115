//! The languages that the game has, and which of them suits a system.

use std::cell::Cell;
use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use wiggleroom_art::Look;

/// What `build.rs` finds of a language. The page fetches the large parts when it needs them.
struct Listing {
    tag: &'static str,
    name: &'static str,
    look: Look,
    not_fetched: &'static str,
    name_font: &'static [u8],
    #[cfg(not(target_family = "wasm"))]
    catalogue: &'static str,
    #[cfg(not(target_family = "wasm"))]
    fonts: [&'static [u8]; 2],
}

/// English is the first.
static LISTINGS: &[Listing] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

thread_local! {
    static OF_SYSTEM: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

/// A language that has a catalogue in `messages/`. It is stored as its tag.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    /// The language that the game is written in, which stands in for whatever another lacks.
    pub const ENGLISH: Self = Self(0);

    /// Every one.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LISTINGS.len()).map(Self)
    }

    /// The one with exactly this tag.
    pub fn find(tag: &str) -> Option<Self> {
        Self::all().find(|language| language.tag() == tag)
    }

    /// The nearest to the first of these locales whose language we have. The page's `language.js`
    /// has the same rule.
    pub fn suiting(locales: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let nearest = |locale: &str| {
            let shared = |language: &Self| {
                let pairs = language.tag().split('-').zip(locale.split(['-', '_']));
                pairs.take_while(|(ours, theirs)| ours.eq_ignore_ascii_case(theirs)).count()
            };
            let most = Self::all().map(|language| shared(&language)).max().filter(|&most| most > 0);
            let is_untranslated = ["C", "POSIX"].contains(&locale);
            let nearest = Self::all().find(|language| Some(shared(language)) == most);
            nearest.or(is_untranslated.then_some(Self::ENGLISH))
        };
        locales.into_iter().find_map(|locale| nearest(locale.as_ref())).unwrap_or(Self::ENGLISH)
    }

    /// The one that suits this machine's user.
    #[cfg(not(target_family = "wasm"))]
    pub fn of_this_machine() -> Self {
        Self::suiting(sys_locale::get_locales())
    }

    /// The language of a player who has chosen none. It is English until a front end says
    /// otherwise, so that the command line and the tests are the same on every machine.
    pub fn usual() -> Self {
        OF_SYSTEM.get()
    }

    /// Makes this the [usual](Self::usual) one on this thread.
    pub fn make_usual(self) {
        OF_SYSTEM.set(self);
    }

    fn listing(self) -> &'static Listing {
        &LISTINGS[self.0]
    }

    /// Its BCP 47 tag, which is its file's name: `zh-Hans`.
    pub fn tag(self) -> &'static str {
        self.listing().tag
    }

    /// What it calls itself.
    pub fn name(self) -> &'static str {
        self.listing().name
    }

    /// The look that its players expect.
    pub(crate) fn look(self) -> Look {
        self.listing().look
    }

    /// Says in this language that the page could not download it.
    pub fn not_fetched(self) -> &'static str {
        self.listing().not_fetched
    }

    /// The glyphs of [`name`](Self::name) and [`not_fetched`](Self::not_fetched), unless the
    /// game's own typeface has them.
    pub fn name_font(self) -> Option<&'static [u8]> {
        Some(self.listing().name_font).filter(|font| !font.is_empty())
    }

    /// Its messages, in Fluent.
    #[cfg(not(target_family = "wasm"))]
    pub fn catalogue(self) -> &'static str {
        self.listing().catalogue
    }

    /// The glyphs of its messages, regular and bold, unless the game's own typeface has them.
    #[cfg(not(target_family = "wasm"))]
    pub fn fonts(self) -> Option<[&'static [u8]; 2]> {
        Some(self.listing().fonts).filter(|fonts| fonts.iter().all(|font| !font.is_empty()))
    }

    /// A language that only a later release has counts as no choice, and not as damage.
    pub(crate) fn if_known<'de, D: Deserializer<'de>>(stored: D) -> Result<Option<Self>, D::Error> {
        Ok(Option::<String>::deserialize(stored)?.as_deref().and_then(Self::find))
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.tag())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.tag())
    }
}
