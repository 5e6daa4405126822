//! Loads a language while the page runs, with the browser's way of writing numbers.

use super::{Catalogue, Language, english, parse};
use fluent_bundle::FluentValue;
use intl_memoizer::{Memoizable, concurrent::IntlLangMemoizer};
use std::convert::Infallible;
use unic_langid::LanguageIdentifier;

/// Writes numbers as a locale does. The page implements this with the browser's `Intl`.
///
/// It is a trait because Fluent's formatter is a plain function, which cannot capture another.
pub trait NumberFormat {
    /// Rewrites `decimal`, such as `-1234.50`, for `locale`, and keeps every digit.
    fn format_decimal(locale: &str, decimal: &str) -> String;
}

impl Language {
    /// Parses a language's Fluent files, joined into one `source`. `locale`, such as `de-CH`,
    /// decides the plurals and how numbers are written. With an empty `source`, the result is
    /// English with that locale's numbers.
    ///
    /// The messages stay in memory for good, so load each language only once.
    pub(crate) fn load<Numbers: NumberFormat>(locale: &str, source: &str) -> Self {
        let source = match source {
            "" => english::FILES.concat(),
            _ => source.to_owned(),
        };
        let mut bundle = parse(locale, source);
        bundle.set_formatter(Some(format_argument::<Numbers>));
        let catalogue = Catalogue {
            locale: locale.to_owned(),
            bundle,
            format_decimal: Numbers::format_decimal,
        };
        Self {
            loaded: Some(Box::leak(Box::new(catalogue))),
        }
    }
}

/// Writes a message's argument if it is a number. Fluent writes any other argument itself.
fn format_argument<Numbers: NumberFormat>(
    argument: &FluentValue,
    memoizer: &IntlLangMemoizer,
) -> Option<String> {
    let FluentValue::Number(number) = argument else {
        return None;
    };
    let format = |locale: &BundleLocale| Numbers::format_decimal(&locale.0, &number.as_string());
    memoizer.with_try_get((), format).ok()
}

/// Fluent tells a formatter the bundle's locale only by constructing a [`Memoizable`] with it.
struct BundleLocale(String);

impl Memoizable for BundleLocale {
    type Args = ();
    type Error = Infallible;

    fn construct(locale: LanguageIdentifier, (): ()) -> Result<Self, Infallible> {
        Ok(Self(locale.to_string()))
    }
}
