//! Writes numbers and dates with the browser's `Intl`.

use crate::catalogue::{Language, NumberFormat};
use crate::page::record::Millis;
use js_sys::{Array, Function, Intl, JSON};
use serde_json::json;
use std::cell::RefCell;
use std::collections::BTreeMap;
use wasm_bindgen::{JsCast, JsValue};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Style {
    Decimal { places: usize },
    Date,
    DateAndTime,
}

pub struct IntlNumbers;

impl NumberFormat for IntlNumbers {
    fn format_decimal(locale: &str, decimal: &str) -> String {
        let places = decimal.split_once('.').map_or(0, |(_, rest)| rest.len());
        // `Intl` keeps every digit of a string, though it would round a number to 17.
        format(locale, Style::Decimal { places }, &decimal.into())
    }
}

/// Formats the date of `time`, with the time of day if `includes_time` is true.
pub fn format_date(language: Language, time: Millis, includes_time: bool) -> String {
    let style = match includes_time {
        true => Style::DateAndTime,
        false => Style::Date,
    };
    format(language.locale(), style, &(time as f64).into())
}

fn format(locale: &str, style: Style, value: &JsValue) -> String {
    thread_local! {
        // The formatters are cached, because creating one is slow and a search formats the date of
        // every saved game.
        static FORMATTERS: RefCell<BTreeMap<(String, Style), Function>> = RefCell::default();
    }
    let formatted = FORMATTERS.with_borrow_mut(|formatters| {
        let entry = formatters.entry((locale.to_owned(), style));
        let formatter = entry.or_insert_with(|| new_formatter(locale, style));
        formatter.call1(&JsValue::NULL, value)
    });
    let text = formatted.ok().and_then(|formatted| formatted.as_string());
    text.unwrap_or_default()
}

fn new_formatter(locale: &str, style: Style) -> Function {
    let options = match style {
        Style::Decimal { places } => {
            json!({ "minimumFractionDigits": places, "maximumFractionDigits": places })
        }
        Style::Date => json!({ "dateStyle": "medium" }),
        Style::DateAndTime => json!({ "dateStyle": "medium", "timeStyle": "short" }),
    };
    let options = JSON::parse(&options.to_string()).unwrap_or_default();
    let (locales, options) = (Array::of1(&locale.into()), options.unchecked_ref());
    match style {
        Style::Decimal { .. } => Intl::NumberFormat::new(&locales, options).format(),
        Style::Date | Style::DateAndTime => Intl::DateTimeFormat::new(&locales, options).format(),
    }
}
