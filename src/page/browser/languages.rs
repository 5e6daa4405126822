//! Gets the page's languages from `assets/languages.js`.

use super::intl::IntlNumbers;
use crate::page::shared::{ENGLISH_CODE, Languages, OfferedLanguage};
use crate::wording::Language;
use js_sys::{JSON, Promise};
use serde::Deserialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = languages)]
    static CHOICE: JsValue;
    /// The download of the first language, which began together with that of this code.
    #[wasm_bindgen(thread_local_v2, js_name = firstLanguageText)]
    static FIRST_TEXT: Promise;
    #[wasm_bindgen(js_namespace = languages, js_name = fetch)]
    fn fetch_text(code: &str) -> Promise;
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Choice {
    offered: Vec<OfferedLanguage>,
    browser_code: String,
    first_code: String,
}

/// Waits until the language that the page starts in has arrived, or has failed to.
pub async fn load_first() -> Languages {
    let json = CHOICE.with(JSON::stringify).map(String::from);
    let choice: Choice = serde_json::from_str(&json.unwrap_or_default())
        .expect("assets/languages.js has run before this code");
    let locale_of = |code: &str| {
        let language = choice.offered.iter().find(|offered| offered.code == code);
        language.map_or(code.to_owned(), |language| language.locale.clone())
    };
    let english = Language::load::<IntlNumbers>(&locale_of(ENGLISH_CODE), "");
    let first = match choice.first_code.as_str() {
        ENGLISH_CODE => Some(english),
        code => parse_when_fetched(FIRST_TEXT.with(Promise::clone), &locale_of(code)).await,
    };
    let mut languages = Languages::new(choice.offered, choice.browser_code, english);
    languages.finish_download(choice.first_code, first);
    languages
}

/// Returns `None` if the language cannot be fetched.
pub async fn fetch(language: &OfferedLanguage) -> Option<Language> {
    parse_when_fetched(fetch_text(&language.code), &language.locale).await
}

async fn parse_when_fetched(text: Promise, locale: &str) -> Option<Language> {
    let source = JsFuture::from(text).await.ok()?.as_string()?;
    Some(Language::load::<IntlNumbers>(locale, &source))
}
