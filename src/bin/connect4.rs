//! Connect Four in the terminal.

fn main() -> std::process::ExitCode {
    connect_four::cli::run(std::env::args_os()).into()
}
