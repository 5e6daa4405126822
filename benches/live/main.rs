//! 5,000 live games, each with a move every two seconds, beside a bare echo with one fsync.
//! It starts its own server on a loopback port, and stops after a minute of play.

mod echo;
mod games;

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use tokio::time::Instant;

const GAMES: u32 = 5000;
const LOAD: Duration = Duration::from_secs(60);
const IDLE: Duration = Duration::from_secs(15);

/// It is killed even if the benchmark fails.
struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

fn start_server(folder: &Path) -> (Server, String) {
    std::fs::create_dir(folder.join("dist")).unwrap();
    std::fs::write(folder.join("dist/index.html"), "").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_connect4-server"));
    command.args(["--listen", "127.0.0.1:0", "--proxy", "127.0.0.1"]);
    let mut server = Server(
        command
            .current_dir(folder)
            .stderr(Stdio::piped())
            .spawn()
            .unwrap(),
    );
    let mut log = BufReader::new(server.0.stderr.take().unwrap())
        .lines()
        .map_while(Result::ok);
    let address =
        log.find_map(|line| Some(line.split_once("http://")?.1.split(' ').next()?.to_owned()));
    std::thread::spawn(|| log.for_each(|line| eprintln!("{line}")));
    (server, address.expect("the server starts"))
}

/// Prints a row, and returns the 99th percentile.
fn report(name: &str, mut times: Vec<Duration>) -> f64 {
    times.sort();
    let [median, tail, most] =
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3);
    println!(
        "{name:<28} {:>7} {median:>9.2} {tail:>9.2} {most:>9.2}",
        times.len()
    );
    tail
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let files = 2 * u64::from(GAMES) + 100;
    assert!(
        rlimit::increase_nofile_limit(files).unwrap() >= files,
        "it needs {files} open files"
    );
    // The system's own temporary folder may be in memory, where an fsync is free.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (server, address) = start_server(folder.path());
    let mut echo = echo::start(&folder.path().join("echo")).await;
    let idle = echo::measure(&mut echo, Instant::now() + IDLE).await;

    let (start, starts) = tokio::sync::watch::channel(None);
    let mut playing = tokio::task::JoinSet::new();
    for number in 0..GAMES {
        playing.spawn(
            games::Game::open(&address, number)
                .await
                .play(starts.clone()),
        );
    }
    let now = Instant::now();
    start.send(Some(now..now + LOAD)).unwrap();
    let loaded = echo::measure(&mut echo, now + LOAD).await;
    let moves = playing.join_all().await.concat();

    println!(
        "{GAMES} games, {:.0} moves a second",
        moves.len() as f64 / LOAD.as_secs_f64()
    );
    println!(
        "{:<28} {:>7} {:>9} {:>9} {:>9}",
        "ms", "count", "median", "99th", "most"
    );
    let moves = report("A move, to both players", moves);
    let ratios = [
        report("The echo, during the games", loaded),
        report("The echo, before them", idle),
    ]
    .map(|echo| moves / echo);
    println!(
        "At the 99th percentile, a move takes {:.1} and {:.1} times as long",
        ratios[0], ratios[1]
    );
    let status =
        std::fs::read_to_string(format!("/proc/{}/status", server.0.id())).unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    println!(
        "The server's peak memory: {}",
        peak.map_or("unknown", str::trim)
    );
}
