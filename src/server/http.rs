//! Accepts HTTP connections, and routes their requests to a file, the health check or a WebSocket.

use super::http_limiter::HttpLimiter;
use super::{ServerState, connection_limiter, page, socket};
use crate::live::{HEALTH_RESPONSE_PREFIX, limits};
use axum::extract::{Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;
use tokio::net::TcpListener;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::{DefaultPredicate, NotForContentType, Predicate};
use tracing::warn;

/// A client's address, and the permit that counts its connection towards the server's total limit.
#[derive(Clone)]
struct Peer(IpAddr, Arc<OwnedSemaphorePermit>);

/// Accepts and serves connections for ever. It replaces `axum::serve`, which has no timeout for a
/// request's headers.
pub async fn accept_connections(listener: TcpListener, server: Arc<ServerState>) -> Infallible {
    let (proxies, mut http_limiter) = (server.args.proxy.clone(), HttpLimiter::new());
    let routes = TowerToHyperService::new(routes(server));
    let total_permits = Arc::new(Semaphore::new(limits::MAX_CONNECTIONS));
    loop {
        let total_permit = total_permits.clone().acquire_owned().await;
        let total_permit = Arc::new(total_permit.expect("nothing closes the semaphore"));
        let (stream, address) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(why) => {
                warn!("a connection could not be accepted: {why}");
                tokio::time::sleep(Duration::from_secs(1)).await;
                continue;
            }
        };
        // A proxy is exempt from the limit per address, because it carries the connections of all
        // its clients.
        let is_proxy = proxies.contains(&address.ip().to_canonical());
        let mut http_permit = match is_proxy {
            true => None,
            false => http_limiter.try_acquire(connection_limiter::normalise_address_for_limits(
                address.ip(),
            )),
        };
        if !is_proxy && http_permit.is_none() {
            continue;
        }
        _ = stream.set_nodelay(true);
        let (routes, peer) = (routes.clone(), Peer(address.ip(), total_permit));
        let service = service_fn(move |mut request: Request<hyper::body::Incoming>| {
            request.extensions_mut().insert(peer.clone());
            routes.call(request)
        });
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(limits::CLIENT_TIMEOUT)
            .max_buf_size(64 << 10)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades();
        tokio::spawn(tokio::time::timeout(
            limits::MAX_HTTP_CONNECTION_LIFETIME,
            async move {
                let mut connection = std::pin::pin!(connection);
                if let Some(http_permit) = &mut http_permit {
                    tokio::select! {
                        _ = connection.as_mut() => return,
                        () = http_permit.wait_for_close_request() => connection.as_mut().graceful_shutdown(),
                    }
                }
                _ = connection.await;
            },
        ));
    }
}

fn routes(server: Arc<ServerState>) -> Router {
    // Do not compress the opening book, which is compressed already.
    let should_compress =
        DefaultPredicate::new().and(NotForContentType::new("application/octet-stream"));
    Router::new()
        .route("/health", get(health_check))
        .fallback_service(server.page.files())
        .layer(CompressionLayer::new().compress_when(should_compress))
        .layer(middleware::from_fn_with_state(
            server.page.clone(),
            page::set_headers,
        ))
        // The server ignores the name in this path. It is there so that a proxy can choose among
        // several servers.
        .route("/live/{name}", get(upgrade_to_websocket))
        .with_state(server)
}

async fn health_check(State(server): State<Arc<ServerState>>) -> Result<String, StatusCode> {
    let response = || format!("{HEALTH_RESPONSE_PREFIX}{}\n", server.args.name);
    (server.hub.is_running().then(response)).ok_or(StatusCode::SERVICE_UNAVAILABLE)
}

async fn upgrade_to_websocket(
    State(server): State<Arc<ServerState>>,
    Extension(Peer(peer, total_permit)): Extension<Peer>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let address = connection_limiter::client_address(peer, &headers, &server.args.proxy);
    if !is_same_origin(&headers) {
        let why = "The Origin header does not match the Host header.\n";
        return (StatusCode::FORBIDDEN, why).into_response();
    }
    let Some(permit) = server.websocket_limiter.try_acquire(address) else {
        let why = "This address has too many sockets open.\n";
        return (StatusCode::TOO_MANY_REQUESTS, why).into_response();
    };
    // Shrink the buffers and limits. By default each WebSocket would take 128 KB, and would accept
    // messages of 64 MB.
    upgrade
        .read_buffer_size(limits::MAX_MESSAGE_BYTES)
        .write_buffer_size(0)
        .max_message_size(limits::MAX_MESSAGE_BYTES)
        .max_frame_size(limits::MAX_MESSAGE_BYTES)
        .on_upgrade(|socket| async move {
            socket::serve_websocket(socket, permit, &server.hub).await;
            drop(total_permit);
        })
}

fn is_same_origin(headers: &HeaderMap) -> bool {
    let text = |name| headers.get(name)?.to_str().ok();
    let origin = text(header::ORIGIN).and_then(|origin| origin.split_once("://"));
    (origin.zip(text(header::HOST)))
        .is_some_and(|((_, origin_host), host)| origin_host.eq_ignore_ascii_case(host))
}
