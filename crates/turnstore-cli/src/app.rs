//! What every command gets: the global options, the store and the output.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use serde::Serialize;
use turnstore::{Conversation, Durability, Error, Options, Store};

use crate::failure::Result;
use crate::output::{Output, printable};

#[derive(clap::Args)]
#[command(next_help_heading = "Global options")]
pub struct Globals {
    /// A SQLite file or a postgres:// URL
    #[arg(long, global = true, value_name = "PATH|URL", env = "TURNSTORE_STORE", hide_env_values = true)]
    #[arg(default_value = "turnstore.db")]
    store: PathBuf,
    /// The tenant whose conversations these are
    #[arg(long, global = true, value_name = "NAME", env = "TURNSTORE_NAMESPACE", default_value = "default")]
    namespace: String,
    /// Print JSON, for scripts
    #[arg(long, global = true)]
    json: bool,
    /// Replace known credential shapes before they are stored, from now on and by every writer
    #[arg(long, global = true)]
    redact: bool,
    /// Replace the value of this environment variable too
    #[arg(long, global = true, value_name = "VARIABLE")]
    secret: Vec<String>,
    /// What a SQLite commit survives: full (a power cut) or normal (a kill)
    #[arg(long, global = true, value_name = "LEVEL", default_value = "full")]
    durability: Durability,
}

pub struct App {
    globals: Globals,
    /// What the command adds to the global options.
    pub options: Options,
    opened: Option<Store>,
    pub out: Output,
}

impl App {
    pub fn new(globals: Globals) -> Self {
        Self { globals, options: Options::default(), opened: None, out: Output::new() }
    }

    pub fn json(&self) -> bool {
        self.globals.json
    }

    /// The store, which must exist.
    pub fn store(&mut self) -> Result<Store> {
        self.open(|options| options.create(false))
    }

    /// The store, made if need be. For commands that add to it.
    pub fn store_or_new(&mut self) -> Result<Store> {
        self.open(|options| options)
    }

    /// The store, for a command that gives out what it holds, unchanged.
    pub fn store_as_it_is(&mut self, command: &str) -> Result<Store> {
        if self.globals.redact || !self.globals.secret.is_empty() {
            let advice = "for a redacted copy, export without it, and import that into a new store with it";
            return Err(Error::invalid(format!(
                "{command} does not redact, so it takes no --redact or --secret: {advice}"
            ))
            .into());
        }
        self.store()
    }

    /// A conversation of a store that must exist.
    pub fn conversation(&mut self, id: &str) -> Result<Conversation> {
        Ok(self.store()?.conversation(id))
    }

    /// The store, with the global options and a command's own. It is closed when the command ends.
    pub fn open(&mut self, adjust: impl FnOnce(Options) -> Options) -> Result<Store> {
        let Globals { store, namespace, redact, secret, durability, .. } = &self.globals;
        let mut options = self.options.clone().namespace(namespace).redact(*redact).durability(*durability);
        for name in secret {
            let unset = |_| Error::invalid(format!("--secret {name}: there is no such environment variable"));
            options = options.secret(name, std::env::var(name).map_err(unset)?);
        }
        Ok(self.opened.insert(Store::open_with(store, adjust(options))?).clone())
    }

    /// Prints a result: as JSON with `--json`, and otherwise for a person.
    pub fn show<T: Serialize>(&mut self, value: &T, for_people: impl FnOnce(&mut Output) -> Result) -> Result {
        if self.json() { self.out.json(value) } else { for_people(&mut self.out) }
    }

    /// Prints a result that a person gets as one line.
    pub fn say<T: Serialize>(&mut self, value: &T, line: impl std::fmt::Display) -> Result {
        self.show(value, |out| out.line(line))
    }

    /// Asks before something that cannot be undone, unless `--yes` has answered.
    pub fn confirm(&self, yes: bool, question: &str) -> Result {
        if yes {
            return Ok(());
        }
        if !io::stdin().is_terminal() {
            return Err(Error::invalid("this cannot be undone: give --yes to go ahead").into());
        }
        write!(io::stderr(), "{} [y/N] ", printable(question))?;
        let answer = io::stdin().lines().next().transpose()?.unwrap_or_default();
        let agreed = ["y", "yes"].contains(&answer.trim().to_lowercase().as_str());
        if agreed { Ok(()) } else { Err(Error::invalid("nothing was changed").into()) }
    }

    pub fn finish(&mut self) -> Result {
        let closed = self.opened.take().map_or(Ok(()), |store| store.close());
        self.out.flush().and(closed.map_err(Into::into))
    }
}
