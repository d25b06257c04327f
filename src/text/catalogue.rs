//! Looks messages up in the Fluent catalogue, `assets/text/en.ftl`.

use std::sync::LazyLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

pub use fluent_bundle::FluentArgs;

const ENGLISH: &str = include_str!("../../assets/text/en.ftl");

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let locale = "en".parse().expect("the locale is valid");
    let resource = FluentResource::try_new(ENGLISH.into()).expect("the catalogue is valid Fluent");
    let mut bundle = FluentBundle::new_concurrent(vec![locale]);
    // The font has no glyphs for the marks that isolate arguments in right-to-left text.
    bundle.set_use_isolating(false);
    bundle
        .add_resource(resource)
        .expect("no message id is used twice");
    bundle
});

/// The message with this id, with named arguments: `tr!("streak", days = 3)`.
#[macro_export]
macro_rules! tr {
    ($id:expr) => {
        $crate::text::message($id, None)
    };
    ($id:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = $crate::text::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $crate::text::message($id, Some(&arguments))
    }};
}

/// Formats a message. A missing message or argument fails a debug build, and so any test that
/// meets it. A release build shows the id in its place.
pub fn message(id: &str, arguments: Option<&FluentArgs>) -> String {
    let pattern = BUNDLE.get_message(id).and_then(|message| message.value());
    debug_assert!(pattern.is_some(), "the catalogue has no message `{id}`");
    let mut errors = Vec::new();
    let text = pattern.map_or(id.into(), |pattern| {
        BUNDLE.format_pattern(pattern, arguments, &mut errors)
    });
    debug_assert!(errors.is_empty(), "cannot format `{id}`: {errors:?}");
    text.into_owned()
}
