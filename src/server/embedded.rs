//! The copy of the page that is compiled into the server.

use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use rust_embed::Embed;

/// A debug build reads the folder at run time instead, so it can be compiled before the page is.
#[derive(Embed)]
#[folder = "dist"]
#[cfg_attr(debug_assertions, allow_missing = true)]
struct Dist;

pub fn read(name: &str) -> Option<Vec<u8>> {
    Some(Dist::get(name)?.data.into_owned())
}

pub async fn serve(uri: Uri, request_headers: HeaderMap) -> Response {
    let name = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
    let Some(file) = Dist::get(name) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    // The tag is weak, because the same file may be sent compressed or not.
    let etag = format!("W/\"{}\"", hex::encode(file.metadata.sha256_hash()));
    let cached_etag = request_headers.get(header::IF_NONE_MATCH);
    if cached_etag.is_some_and(|cached| *cached == etag) {
        return (StatusCode::NOT_MODIFIED, [(header::ETAG, etag)]).into_response();
    }
    let content_type = file.metadata.mimetype().to_owned();
    let headers = [(header::ETAG, etag), (header::CONTENT_TYPE, content_type)];
    (headers, file.data).into_response()
}
