//! Tests how the server serves the page's files, its health check and its options.

use crate::harness::*;

#[test]
fn files_are_compressed_and_only_those_named_by_their_content_are_cached_for_good() {
    let folder = server_folder();
    let server = Server::start(folder.path(), &["--name", "b2"]);
    for (path, expected) in [
        ("/", ["200 ok", "no-cache", "content-encoding: gzip"]),
        ("/sw.js", ["text/javascript", "no-cache", "nosniff"]),
        (
            "/app-01_bg.wasm",
            ["application/wasm", "immutable", "content-encoding: gzip"],
        ),
        ("/app-02_bg.wasm", ["404 not found", "no-cache", "nosniff"]),
        ("/../connect4.db", ["404 not found", "no-cache", "nosniff"]),
        ("/health", ["200 ok", "no-cache", "connect4-server b2\n"]),
    ] {
        let response = server.get(path, "Accept-Encoding: gzip\r\n");
        assert!(
            expected.iter().all(|part| response.contains(part)),
            "{path}: {response}"
        );
    }
    assert!(server.get("/", "").ends_with("index.htmlindex.html"));
}

#[test]
fn a_wrong_option_is_named() {
    let folder = server_folder();
    for (options, cause) in [
        (["--dist", "."], "has no index.html"),
        (["--name", "A-1"], "--name"),
        (["--db", "dist/rooms.db"], "anyone could download"),
        (["--db", "missing/rooms.db"], "cannot use missing/rooms.db"),
    ] {
        assert!(
            startup_error(folder.path(), &options).contains(cause),
            "{options:?}"
        );
    }
}

#[test]
fn the_server_listens_on_the_loopback_address_by_default() {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_connect4-server"));
    let help = String::from_utf8(command.arg("--help").output().unwrap().stdout).unwrap();
    assert!(help.contains("127.0.0.1:8080]"));
}

#[test]
fn the_page_is_sent_with_its_own_policy_even_after_a_new_build() {
    let folder = server_folder();
    let server = Server::start(folder.path(), &[]);
    for policy in ["script-src 'sha256-old='", "script-src 'sha256-new='"] {
        let html = format!(r#"<meta http-equiv="Content-Security-Policy" content="{policy}" />"#);
        std::fs::write(folder.path().join("dist/index.html"), html).unwrap();
        let header = format!("content-security-policy: {policy}\r\n");
        for path in ["/", "//", "/index.html", "/?pos=44"] {
            assert!(server.get(path, "").contains(&header), "{path}");
        }
        // A browser applies the headers of this answer to its cached copy of the page.
        let unchanged = server.get("/", "If-Modified-Since: Fri, 01 Jan 2100 00:00:00 GMT\r\n");
        assert!(unchanged.contains("304 not modified") && unchanged.contains(&header));
    }
}

#[test]
fn every_other_answer_allows_only_scripts_from_the_server() {
    let folder = server_folder();
    let server = Server::start(folder.path(), &[]);
    // This folder's page has no policy of its own.
    for path in ["/", "/sw.js", "/missing", "/health"] {
        let response = server.get(path, "");
        assert!(
            response.contains("; script-src 'self' 'wasm-unsafe-eval';"),
            "{path}"
        );
    }
}
