//! The server for live games.

fn main() -> std::process::ExitCode {
    connect_four::server::run()
}
