//! The `turnstore` command.

fn main() -> std::process::ExitCode {
    turnstore_cli::run(std::env::args_os()).into()
}
