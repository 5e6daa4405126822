//! Starts the server, and talks to it as the page would.

use connect_four::live::{
    RoomAction, RoomOptions, RoomReply, RoomRequest, RoomView, decode, encode,
};
use connect_four::rules::{Player, Rules};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, ChildStderr, Command, Stdio};
use std::time::Duration;
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::{self, ClientRequestBuilder, Message, WebSocket};

pub const ROOM_ID: &str = "a-0123456789abcdef0123456789abcdef";

/// Creates a temporary folder to run the server in, with a few stand-ins for the page's files in
/// `dist`.
pub fn server_folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("dist")).unwrap();
    for name in ["index.html", "sw.js", "app-01_bg.wasm"] {
        std::fs::write(folder.path().join("dist").join(name), name.repeat(100)).unwrap();
    }
    folder
}

pub fn server_command(folder: &Path, options: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_connect4-server"));
    command
        .current_dir(folder)
        .args(["--listen", "127.0.0.1:0"])
        .args(options)
        .stdout(Stdio::null());
    if cfg!(feature = "embedded-page") && !options.contains(&"--dist") {
        command.args(["--dist", "dist"]);
    }
    command
}

/// Runs the server, expects it to refuse to start, and returns its error message.
pub fn startup_error(folder: &Path, options: &[&str]) -> String {
    let output = server_command(folder, options).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

/// A running server process, which is killed when this value is dropped.
pub struct Server {
    pub child: Child,
    #[cfg_attr(
        not(unix),
        expect(dead_code, reason = "only a test of signals reads the log")
    )]
    pub log: BufReader<ChildStderr>,
    /// What the server logged up to the line that gives its address.
    pub start_log: String,
    pub address: String,
}

impl Server {
    pub fn start(folder: &Path, options: &[&str]) -> Self {
        let mut child = server_command(folder, options)
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut log = BufReader::new(child.stderr.take().unwrap());
        let mut start_log = String::new();
        let lines = log.by_ref().lines().map(Result::unwrap);
        let mut lines = lines.inspect(|line| start_log += line);
        let address = lines
            .find_map(|line| Some(line.split_once("http://")?.1.split(' ').next()?.to_owned()));
        let address = address.expect("the server says where it listens");
        Self {
            child,
            log,
            start_log,
            address,
        }
    }

    /// Opens a TCP connection to the server. Its long read timeout only keeps a failed test from
    /// hanging.
    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(120)))
            .unwrap();
        stream
    }

    /// Sends a GET request, and returns the whole response in lower case.
    pub fn get(&self, path: &str, headers: &str) -> String {
        let (mut stream, mut response) = (self.connect(), Vec::new());
        write!(
            stream,
            "GET {path} HTTP/1.1\r\nHost: here\r\nConnection: close\r\n{headers}\r\n"
        )
        .unwrap();
        stream.read_to_end(&mut response).unwrap();
        String::from_utf8_lossy(&response).to_lowercase()
    }

    /// Opens a WebSocket with these request headers. Returns the HTTP status as the error if the
    /// server refuses.
    pub fn open_socket(&self, headers: &[(&str, &str)]) -> Result<WebSocket<TcpStream>, u16> {
        let address = format!("ws://{}/live/a", self.address).parse().unwrap();
        let add = |request: ClientRequestBuilder, &(name, value): &(&str, &str)| {
            request.with_header(name, value)
        };
        let request = headers.iter().fold(ClientRequestBuilder::new(address), add);
        match tungstenite::client(request, self.connect()) {
            Ok((socket, _)) => Ok(socket),
            Err(tungstenite::HandshakeError::Failure(tungstenite::Error::Http(response))) => {
                Err(response.status().as_u16())
            }
            Err(error) => panic!("{error}"),
        }
    }

    pub fn origin(&self) -> String {
        format!("http://{}", self.address)
    }

    pub fn open_page(&self, room: &str, key: u128) -> Page {
        Page {
            socket: self.open_socket(&[("Origin", &self.origin())]).unwrap(),
            room_id: room.to_owned(),
            seat_key: format!("{key:032x}"),
        }
    }

    /// Creates a room and joins it. Returns the pages of Red, whose seat key is 1, and of Black,
    /// whose seat key is 2.
    pub fn start_game(&self, room: &str) -> [Page; 2] {
        let mut pages = [1, 2].map(|key| self.open_page(room, key));
        let options = RoomOptions {
            game_id: "g".into(),
            name: "Ann".into(),
            side: Player::Red,
            rules: Rules::STANDARD,
            minutes: 10,
        };
        pages[0].send_and_wait(RoomAction::Create(options), |_| true);
        pages[1].send_and_wait(RoomAction::Join("Bob".into()), |view| {
            view.your_side.is_some()
        });
        pages
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

/// A stand-in for one browser tab, with a socket to one room.
pub struct Page {
    pub socket: WebSocket<TcpStream>,
    room_id: String,
    pub seat_key: String,
}

impl Page {
    pub fn encode_request(&self, action: RoomAction) -> Vec<u8> {
        let (room_id, seat_key) = (self.room_id.clone(), self.seat_key.clone());
        encode(&RoomRequest {
            room_id,
            seat_key,
            action,
        })
    }

    /// Waits for the next reply. Returns `None` once the server has closed the socket.
    pub fn read_reply(&mut self) -> Option<RoomReply> {
        loop {
            match self.socket.read() {
                Ok(Message::Binary(bytes)) => return Some(decode(&bytes).unwrap()),
                Ok(Message::Ping(_)) => {}
                Err(tungstenite::Error::Io(error))
                    if error.kind() == std::io::ErrorKind::WouldBlock =>
                {
                    panic!("no reply")
                }
                _ => return None,
            }
        }
    }

    /// Sends `action`, and returns the first view of the room for which `is_awaited` returns true.
    pub fn send_and_wait(
        &mut self,
        action: RoomAction,
        is_awaited: impl Fn(&RoomView) -> bool,
    ) -> RoomView {
        self.socket
            .send(Message::binary(self.encode_request(action)))
            .unwrap();
        std::iter::repeat_with(|| self.read_reply().unwrap().unwrap())
            .find(is_awaited)
            .unwrap()
    }

    pub fn play(&mut self, turn: u32, column: usize) -> RoomView {
        self.send_and_wait(RoomAction::Move { turn, column }, |view| {
            view.table.turn > turn
        })
    }
}
