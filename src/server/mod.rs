//! The `connect4-server` program, which serves the page's files and the WebSockets of live games.
//! See `docs/server.md`.

mod connection_limiter;
mod database;
#[cfg(feature = "embedded-page")]
mod embedded;
mod http;
mod http_limiter;
mod hub_thread;
mod local_network;
mod page;
mod socket;

use crate::live::{is_server_name, limits};
use anyhow::{Context, Result, ensure};
use clap::Parser;
use database::Database;
use page::Page;
use std::io::{IsTerminal, Write};
use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;
use tokio::{net::TcpSocket, signal};
use tracing::{error, info, warn};

/// How long the server waits at shutdown for its WebSockets to close.
const SHUTDOWN_GRACE_PERIOD: Duration = Duration::from_secs(2);
/// The length of the TCP accept queue. It is large because every open page reconnects within
/// seconds of a restart.
const LISTEN_BACKLOG: u32 = 4096;

/// Serves the Connect Four page, and live games between friends
#[derive(Parser)]
#[command(name = "connect4-server", version)]
struct ServerArgs {
    /// The address and port to listen on; 0.0.0.0:8080 lets other devices in
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080", value_parser = resolve_listen_address)]
    listen: SocketAddr,
    #[cfg_attr(
        feature = "embedded-page",
        doc = "A built page to serve, in place of the one inside this program"
    )]
    #[cfg_attr(not(feature = "embedded-page"), doc = "The built page [default: dist]")]
    #[arg(long, value_name = "FOLDER")]
    dist: Option<PathBuf>,
    /// The database of rooms, which is made if it is missing
    #[arg(long, value_name = "FILE", default_value = "connect4.db")]
    db: PathBuf,
    /// This server's name among several: up to 8 lower-case letters and digits
    #[arg(long, default_value = "a")]
    name: String,
    /// The IP address of a proxy whose X-Forwarded-For header is to be believed
    #[arg(long, value_name = "ADDRESS")]
    proxy: Vec<IpAddr>,
    /// Copy the database to this file, and exit; it is safe while a server is running
    #[arg(long, value_name = "FILE")]
    backup: Option<PathBuf>,
}

/// The state that all request handlers share.
struct ServerState {
    args: ServerArgs,
    page: Page,
    hub: hub_thread::HubHandle,
    websocket_limiter: connection_limiter::ConnectionLimiter,
}

pub fn run() -> ExitCode {
    let args = ServerArgs::parse();
    tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal())
        .with_target(false)
        .init();
    let page = Page::new(args.dist.clone());
    let outcome = match &args.backup {
        Some(backup_path) => page
            .ensure_not_serving(backup_path)
            .and_then(|()| database::back_up(&args.db, backup_path))
            .with_context(|| format!("cannot back up {}", args.db.display())),
        None => tokio::runtime::Runtime::new()
            .context("no threads could be started")
            .and_then(|runtime| runtime.block_on(serve(args, page))),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(why) => {
            error!("{why:#}");
            ExitCode::FAILURE
        }
    }
}

async fn serve(args: ServerArgs, page: Page) -> Result<()> {
    let ServerArgs { db, name, .. } = &args;
    ensure!(
        is_server_name(name),
        "--name takes up to 8 lower-case letters and digits"
    );
    page.ensure_exists().await?;
    page.ensure_not_serving(db)?;
    let listener =
        listen(args.listen).with_context(|| format!("cannot listen on {}", args.listen))?;
    let (database, contents) =
        Database::open(db).with_context(|| format!("cannot use {}", db.display()))?;
    let wanted_open_files = limits::MAX_CONNECTIONS as u64 + 1000;
    match rlimit::increase_nofile_limit(wanted_open_files) {
        Ok(files) if files >= wanted_open_files => {}
        Ok(files) => info!("the system allows {files} open files, and so fewer connections"),
        Err(why) => warn!("the limit on open files could not be raised: {why}"),
    }
    #[cfg(unix)]
    let mut terminate = signal::unix::signal(signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut terminate = signal::windows::ctrl_close()?;
    let shutdown_signal = async {
        tokio::select! {
            _ = signal::ctrl_c() => {}
            _ = terminate.recv() => {}
        }
    };

    let address = listener.local_addr()?;
    info!(
        rooms = contents.rooms.len(),
        "listening on http://{address}"
    );
    // Behind a proxy, visitors open the proxy's address, which the server does not know.
    if args.proxy.is_empty()
        && let Err(why) = print_directions(address)
    {
        warn!("the address for other devices could not be shown: {why}");
    }
    let (hub, mut hub_task) = hub_thread::start(name, database, contents);
    let websocket_limiter =
        connection_limiter::ConnectionLimiter::new(limits::MAX_WEBSOCKETS_PER_ADDRESS);
    let server = Arc::new(ServerState {
        args,
        page,
        hub,
        websocket_limiter,
    });
    let hub_result = tokio::select! {
        never = http::accept_connections(listener, server.clone()) => match never {},
        hub_result = &mut hub_task => hub_result,
        () = shutdown_signal => {
            server.hub.send(hub_thread::HubEvent::Stop).await;
            hub_task.await
        }
    };
    _ = tokio::time::timeout(
        SHUTDOWN_GRACE_PERIOD,
        server.websocket_limiter.wait_until_all_closed(),
    )
    .await;
    hub_result?.context("stopped, since a move could not be stored")?;
    info!("stopped");
    Ok(())
}

fn print_directions(address: SocketAddr) -> std::io::Result<()> {
    let mut output = std::io::stdout();
    let directions = local_network::directions(address, output.is_terminal())?;
    output.write_all(directions.as_bytes())
}

fn resolve_listen_address(address: &str) -> Result<SocketAddr> {
    let found = address.to_socket_addrs().ok().and_then(Iterator::min);
    found.context("write an address and a port, such as 127.0.0.1:8080")
}

fn listen(address: SocketAddr) -> std::io::Result<tokio::net::TcpListener> {
    let socket = match address {
        SocketAddr::V4(_) => TcpSocket::new_v4()?,
        SocketAddr::V6(_) => TcpSocket::new_v6()?,
    };
    // Set `SO_REUSEADDR` only on Unix, because on Windows it would let two programs share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(LISTEN_BACKLOG)
}
