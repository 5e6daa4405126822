//! Turns a message of the catalogue in `locales/` into text. English is compiled in, and the page
//! downloads other languages. See `docs/languages.md`.

mod english;
#[cfg(any(
    feature = "app",
    all(test, feature = "internals", not(target_family = "wasm"))
))]
mod loading;
mod numbers;

pub(crate) use fluent_bundle::FluentValue;
#[cfg(any(
    feature = "app",
    all(test, feature = "internals", not(target_family = "wasm"))
))]
pub(crate) use loading::NumberFormat;
pub(crate) use numbers::decimal_text;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use std::sync::LazyLock;
use std::{fmt, ptr};
use unic_langid::LanguageIdentifier;

/// Returns the text of a message, as in `tr!(wording, "move-column-full", column = 4)`. The first
/// argument is a [`Language`] or a `Wording`.
///
/// The id must be a literal, so that a test can compare every use with the catalogue.
macro_rules! tr {
    ($language:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::catalogue::Language::from($language).message(
            $id,
            &[$((stringify!($name), $crate::catalogue::FluentValue::from($value))),*],
        )
    };
}
pub(crate) use tr;

/// The language in which sentences are written. It is English, except on the page.
#[derive(Clone, Copy, Default)]
pub struct Language {
    /// `None` stands for [`Self::ENGLISH`], which is parsed only when it is first needed.
    loaded: Option<&'static Catalogue>,
}

/// One language's messages.
struct Catalogue {
    locale: String,
    bundle: FluentBundle<FluentResource>,
    format_decimal: fn(&str, &str) -> String,
}

static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue {
    locale: "en".to_owned(),
    bundle: parse("en", english::FILES.concat()),
    format_decimal: |_, decimal| numbers::with_thousands_commas(decimal),
});

/// Skips any message that cannot be parsed, so that it falls back to English. A test rejects a
/// catalogue with such a message.
fn parse(locale: &str, source: String) -> FluentBundle<FluentResource> {
    let locale: LanguageIdentifier = locale.parse().unwrap_or_default();
    let mut bundle = FluentBundle::new_concurrent(vec![locale]);
    // Fluent would put invisible marks around every argument, which a terminal may show.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source).unwrap_or_else(|(resource, _)| resource);
    bundle.add_resource_overriding(resource);
    bundle
}

impl Language {
    /// The language of the library and the terminal program.
    pub const ENGLISH: Self = Self { loaded: None };

    fn catalogue(self) -> &'static Catalogue {
        self.loaded.unwrap_or_else(|| &ENGLISH)
    }

    /// Returns the locale that numbers and dates are written for, such as `de-CH`.
    pub(crate) fn locale(self) -> &'static str {
        &self.catalogue().locale
    }

    /// Returns the text of the message `id`, in English if this language lacks it. Call this
    /// through [`tr!`], unless the id comes from a data file.
    pub(crate) fn message(self, id: &str, arguments: &[(&str, FluentValue)]) -> String {
        let arguments = FluentArgs::from_iter(arguments.iter().cloned());
        let text =
            (self.catalogue().format(id, &arguments)).or_else(|| ENGLISH.format(id, &arguments));
        debug_assert!(text.is_some(), "cannot format {id} with {arguments:?}");
        text.unwrap_or_else(|| id.to_owned())
    }

    /// Writes a whole number for people to read, such as `-605,565`.
    pub(crate) fn number(self, value: i128) -> String {
        self.decimal(value, 0)
    }

    /// Writes `value` / 10^`places` for people to read. For example, 391 and 2 give `3.91` in
    /// English, and `3,91` in German.
    pub(crate) fn decimal(self, value: i128, places: u32) -> String {
        let catalogue = self.catalogue();
        (catalogue.format_decimal)(&catalogue.locale, &decimal_text(value, places))
    }
}

impl Catalogue {
    /// Returns `None` if the message is missing, or needs an argument that is missing.
    fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        let mut errors = Vec::new();
        let text = self
            .bundle
            .format_pattern(pattern, Some(arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.loaded.map(ptr::from_ref) == other.loaded.map(ptr::from_ref)
    }
}

impl Eq for Language {}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.locale())
    }
}
