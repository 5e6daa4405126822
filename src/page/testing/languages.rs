//! Gives simulated tabs the real languages in `locales/`.

use crate::catalogue::NumberFormat;
use crate::page::shared::{Action, Languages, OfferedLanguage};
use crate::wording::Language;
use std::fs;
use std::sync::LazyLock;

/// Stands in for the browser's `Intl`, with a decimal comma as in every language but English.
pub struct DecimalComma;

impl NumberFormat for DecimalComma {
    fn format_decimal(_: &str, decimal: &str) -> String {
        decimal.replace('.', ",")
    }
}

static TRANSLATIONS: LazyLock<[(&str, Language); 4]> = LazyLock::new(|| {
    ["de", "es", "fr", "pt"].map(|code| {
        let files = fs::read_dir(format!("locales/{code}")).unwrap();
        let texts = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap());
        let source = Vec::from_iter(texts).join("\n");
        (code, Language::load::<DecimalComma>(code, &source))
    })
});

fn translation(code: &str) -> Language {
    let found = TRANSLATIONS.iter().find(|(found, _)| *found == code);
    found.unwrap().1
}

/// Returns the languages of a new tab in an English browser.
pub fn languages_at_start() -> Languages {
    let offered = ["de", "en", "es", "fr", "pt"].map(|code| OfferedLanguage {
        code: code.to_owned(),
        name: code.to_uppercase(),
        locale: code.to_owned(),
    });
    Languages::new(offered.into(), "en".to_owned(), Language::ENGLISH)
}

pub fn language_fetched_action(code: &str) -> Action {
    Action::LanguageFetched(code.to_owned(), Some(translation(code)))
}
