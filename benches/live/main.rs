//! Times moves in 5,000 live games, each with a move every two seconds, and compares them with a
//! bare echo server. The benchmark starts its own server on a loopback port, and plays for a minute.

mod echo;
mod games;

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use tokio::time::Instant;

const GAME_COUNT: u32 = 5000;
const PLAY_DURATION: Duration = Duration::from_secs(60);
const IDLE_ECHO_DURATION: Duration = Duration::from_secs(15);

/// Kills the server's process when dropped, so that a failed benchmark leaves no server running.
struct ServerProcess(Child);

impl Drop for ServerProcess {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// Returns the server's process and the address that the server listens on.
fn start_server(folder: &Path) -> (ServerProcess, String) {
    std::fs::create_dir(folder.join("dist")).unwrap();
    std::fs::write(folder.join("dist/index.html"), "").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_connect4-server"));
    command.args(["--listen", "127.0.0.1:0", "--proxy", "127.0.0.1"]);
    let mut server = ServerProcess(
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

/// Prints a row of the table of results, and returns the 99th percentile in milliseconds.
fn print_percentiles(name: &str, mut times: Vec<Duration>) -> f64 {
    times.sort();
    let [median, tail, slowest] =
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3);
    println!(
        "{name:<28} {:>7} {median:>9.2} {tail:>9.2} {slowest:>9.2}",
        times.len()
    );
    tail
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let files = 2 * u64::from(GAME_COUNT) + 100;
    assert!(
        rlimit::increase_nofile_limit(files).unwrap() >= files,
        "it needs {files} open files"
    );
    // The system's own temporary folder may be in memory, where an fsync is free.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (server, address) = start_server(folder.path());
    let mut echo = echo::start(&folder.path().join("echo")).await;
    let idle = echo::time_round_trips(&mut echo, Instant::now() + IDLE_ECHO_DURATION).await;

    let (period_sender, period_receiver) = tokio::sync::watch::channel(None);
    let mut playing = tokio::task::JoinSet::new();
    for number in 0..GAME_COUNT {
        playing.spawn(
            games::SimulatedGame::open(&address, number)
                .await
                .play(period_receiver.clone()),
        );
    }
    let now = Instant::now();
    period_sender.send(Some(now..now + PLAY_DURATION)).unwrap();
    let loaded = echo::time_round_trips(&mut echo, now + PLAY_DURATION).await;
    let moves = playing.join_all().await.concat();

    println!(
        "{GAME_COUNT} games, {:.0} moves a second",
        moves.len() as f64 / PLAY_DURATION.as_secs_f64()
    );
    println!(
        "{:<28} {:>7} {:>9} {:>9} {:>9}",
        "ms", "count", "median", "99th", "most"
    );
    let moves = print_percentiles("A move, to both players", moves);
    let ratios = [
        print_percentiles("The echo, during the games", loaded),
        print_percentiles("The echo, before them", idle),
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
