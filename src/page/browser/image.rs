//! Copies or saves an `<img>` element of the page as a PNG.

use super::{dom, files};
use gloo::utils::document;
use js_sys::{Array, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

#[wasm_bindgen]
extern "C" {
    // These APIs are missing on pages served without HTTPS, so the calls may throw.
    type ClipboardItem;
    #[wasm_bindgen(catch, constructor)]
    fn new(contents: &Object) -> Result<ClipboardItem, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"])]
    fn write(items: &Array) -> Result<Promise, JsValue>;
}

pub fn svg_data_url(svg: &str) -> String {
    format!(
        "data:image/svg+xml,{}",
        String::from(js_sys::encode_uri_component(svg))
    )
}

fn draw_on_canvas(id: &str) -> Result<HtmlCanvasElement, JsValue> {
    let image: HtmlImageElement = dom::element(id).ok_or(JsValue::NULL)?.unchecked_into();
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(image.natural_width());
    canvas.set_height(image.natural_height());
    let context = canvas.get_context("2d")?.ok_or(JsValue::NULL)?;
    (context.unchecked_ref::<CanvasRenderingContext2d>())
        .draw_image_with_html_image_element(&image, 0.0, 0.0)?;
    Ok(canvas)
}

/// Copies the image element with this `id` to the clipboard, and calls `done` with whether that
/// succeeded.
pub fn copy_as_png(id: &str, done: impl FnOnce(bool) + 'static) {
    // Safari allows a copy only while the tap is being handled, so the clipboard is given a promise
    // of the PNG instead of waiting for its bytes.
    let copy_promise = draw_on_canvas(id).and_then(|canvas| {
        let png = Promise::new(&mut |resolve, _| _ = canvas.to_blob(&resolve));
        let contents = Object::new();
        Reflect::set(&contents, &"image/png".into(), &png)?;
        write(&Array::of1(&ClipboardItem::new(&contents)?.into()))
    });
    dom::on_promise_settled(copy_promise, |result| done(result.is_ok()));
}

/// Downloads the image element with this `id` as a file called `name`. Returns whether that
/// succeeded.
pub fn save_as_png(id: &str, name: &str) -> bool {
    let address = draw_on_canvas(id).and_then(|canvas| canvas.to_data_url());
    address
        .map(|address| files::download_url(name, &address))
        .is_ok()
}
