//! Looking a message up, and filling it in.

pub use fluent_bundle::FluentArgs as Arguments;
use fluent_bundle::{FluentBundle, FluentResource};

const ENGLISH: &str =
    concat!(include_str!("../../messages/en.ftl"), include_str!("../../messages/speed.txt"));

thread_local! {
    static BUNDLE: FluentBundle<FluentResource> = bundle("en", ENGLISH);
}

/// The catalogue is compiled in and the tests read all of it, so a fault cannot reach a player.
fn bundle(language: &str, catalogue: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec![language.parse().expect("a language tag")]);
    // A terminal would print the marks that isolate a value's writing direction.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(catalogue.into()).expect("a well-formed catalogue");
    bundle.add_resource(resource).expect("no message stands twice");
    bundle
}

/// The message with this id, if the catalogue has one.
pub fn look_up(id: &str, arguments: Option<&Arguments<'_>>) -> Option<String> {
    BUNDLE.with(|bundle| {
        let mut errors = Vec::new();
        let text = bundle.format_pattern(bundle.get_message(id)?.value()?, arguments, &mut errors);
        debug_assert!(errors.is_empty(), "message {id}: {errors:?}");
        Some(text.into_owned())
    })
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
