//! Serves the page's files, with their cache headers and their content security policy.

use anyhow::{Result, bail, ensure};
use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, header};
use axum::middleware::Next;
use axum::response::Response;
use std::path::{Path, PathBuf};
use tower_http::services::ServeDir;

/// The policy of every file but the page itself. A worker takes its policy from the response that
/// holds its script, and not from the page that starts it.
const FILE_POLICY: &str =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'";

/// Where the page's files are.
#[derive(Clone)]
pub enum Page {
    Folder(PathBuf),
    #[cfg(feature = "embedded-page")]
    Embedded,
}

impl Page {
    /// `dist` is the value of `--dist`, if it was given.
    pub fn new(dist: Option<PathBuf>) -> Self {
        match dist {
            Some(folder) => Self::Folder(folder),
            #[cfg(feature = "embedded-page")]
            None => Self::Embedded,
            #[cfg(not(feature = "embedded-page"))]
            None => Self::Folder("dist".into()),
        }
    }

    pub async fn ensure_exists(&self) -> Result<()> {
        if self.read_index().await.is_some() {
            return Ok(());
        }
        match self {
            Self::Folder(folder) => bail!(
                "{} has no index.html: run scripts/build, or name the page's folder with --dist",
                folder.display()
            ),
            #[cfg(feature = "embedded-page")]
            Self::Embedded => {
                bail!("this program has no page inside it: name the page's folder with --dist")
            }
        }
    }

    /// Fails if a database at `database_path` would be among the files that are served.
    pub fn ensure_not_serving(&self, database_path: &Path) -> Result<()> {
        match self {
            Self::Folder(folder) => ensure_outside_folder(database_path, folder),
            #[cfg(feature = "embedded-page")]
            Self::Embedded => Ok(()),
        }
    }

    pub fn files(&self) -> Router {
        match self {
            Self::Folder(folder) => Router::new().fallback_service(ServeDir::new(folder)),
            #[cfg(feature = "embedded-page")]
            Self::Embedded => Router::new().fallback(axum::routing::get(super::embedded::serve)),
        }
    }

    async fn read_index(&self) -> Option<Vec<u8>> {
        match self {
            Self::Folder(folder) => tokio::fs::read(folder.join("index.html")).await.ok(),
            #[cfg(feature = "embedded-page")]
            Self::Embedded => super::embedded::read("index.html"),
        }
    }

    /// Returns the policy in the page's `meta` tag, which has the hashes of its inline scripts. It
    /// is read for each request, because a folder may get a new build while the server runs.
    async fn policy(&self) -> Option<HeaderValue> {
        let html = String::from_utf8(self.read_index().await?).ok()?;
        let (_, rest) = html.split_once(r#"http-equiv="Content-Security-Policy" content=""#)?;
        let (policy, _) = rest.split_once('"')?;
        policy.parse().ok()
    }
}

pub async fn set_headers(State(page): State<Page>, request: Request, next: Next) -> Response {
    let path = request.uri().path();
    let has_content_hash = ["/app-", "/engine-", "/languages-"]
        .iter()
        .any(|start| path.starts_with(start))
        || path.starts_with("/book-") && path.ends_with(".bin");
    // A folder serves its page after any number of slashes, which a mistyped address may have.
    let page_policy = match path.trim_start_matches('/') {
        "" | "index.html" => page.policy().await,
        _ => None,
    };
    let mut response = next.run(request).await;
    let caching = match has_content_hash && response.status().as_u16() < 400 {
        true => "public, max-age=31536000, immutable",
        false => "no-cache",
    };
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    headers.insert(
        header::CONTENT_SECURITY_POLICY,
        page_policy.unwrap_or(HeaderValue::from_static(FILE_POLICY)),
    );
    headers.insert(
        header::X_CONTENT_TYPE_OPTIONS,
        HeaderValue::from_static("nosniff"),
    );
    response
}

fn ensure_outside_folder(database_path: &Path, served_folder: &Path) -> Result<()> {
    let path = std::path::absolute(database_path)?;
    // Check both the file and its folder, because the file may be a symbolic link or may not exist
    // yet.
    let mut real_paths = path.ancestors().take(2).flat_map(Path::canonicalize);
    let is_served = |real_path: PathBuf| {
        served_folder
            .canonicalize()
            .is_ok_and(|served_folder| real_path.starts_with(served_folder))
    };
    ensure!(
        !real_paths.any(is_served),
        "anyone could download a database inside {}: name another place",
        served_folder.display()
    );
    Ok(())
}
