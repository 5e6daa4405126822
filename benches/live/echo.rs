//! The baseline: an echo server that does the least that any durable server must. The echo server
//! writes each message to a file, calls fsync, and sends the message back.

use futures_util::{SinkExt, StreamExt};
use std::io::Write;
use std::path::Path;
use std::time::Duration;
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep};
use tokio_tungstenite::{WebSocketStream, client_async, tungstenite};

const MESSAGE_INTERVAL: Duration = Duration::from_millis(10);

/// Starts the echo server, and returns a socket that is connected to it.
pub async fn start(file: &Path) -> WebSocketStream<TcpStream> {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let mut file = std::fs::File::create(file).unwrap();
    std::thread::spawn(move || {
        let (stream, _) = listener.accept().unwrap();
        stream.set_nodelay(true).unwrap();
        let mut socket = tungstenite::accept(stream).unwrap();
        while let Ok(message) = socket.read() {
            file.write_all(&message.clone().into_data()).unwrap();
            file.sync_all().unwrap();
            socket.send(message).unwrap();
        }
    });
    let stream = TcpStream::connect(address).await.unwrap();
    stream.set_nodelay(true).unwrap();
    client_async(format!("ws://{address}"), stream)
        .await
        .unwrap()
        .0
}

/// Sends one message at a time, each of the size of a move, and returns the time that each reply took.
pub async fn time_round_trips(
    socket: &mut WebSocketStream<TcpStream>,
    until: Instant,
) -> Vec<Duration> {
    let mut times = Vec::new();
    while Instant::now() < until {
        let sent = Instant::now();
        socket.send(vec![1; 72].into()).await.unwrap();
        socket.next().await.unwrap().unwrap();
        times.push(sent.elapsed());
        sleep(MESSAGE_INTERVAL).await;
    }
    times
}
