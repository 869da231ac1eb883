//! The `turnstore` command, as a library, so that the Python wheel can bring it too.
//!
//! The library is no part of the API, and may change with any release.

mod app;
mod commands;
mod failure;
mod input;
mod output;
mod transcript;

use std::ffi::OsString;

use clap::Parser;

use self::app::{App, Globals};
use self::commands::Command;

/// Keeps AI agents' conversations, and hands back the next request to send.
#[derive(Parser)]
#[command(name = "turnstore", bin_name = "turnstore", version)]
struct Cli {
    #[command(flatten)]
    globals: Globals,
    #[command(subcommand)]
    command: Command,
}

/// Runs the command on these arguments, the program's name first. Gives 0, 1 for a failure or 2 for wrong usage.
#[doc(hidden)]
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let cli = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli,
        Err(usage) => {
            let _ = usage.print();
            return if usage.use_stderr() { 2 } else { 0 };
        }
    };
    let mut app = App::new(cli.globals);
    let outcome = cli.command.run(&mut app);
    // What was printed goes out before the error, and the store closes either way.
    outcome.and(app.finish()).map_or_else(|failure| failure.report(app.json()), |()| 0)
}
