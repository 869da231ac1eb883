//! `serve`.

use std::env::VarError;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use serde_json::json;
use turnstore::{Error, Store};
use turnstore_server::{Config, Server};

use super::recall::EmbedderOptions;
use super::summaries::SummarizerOptions;
use crate::app::App;
use crate::failure::Result;
use crate::input;
use crate::output::note;

const ADMIN_KEY: &str = "TURNSTORE_API_KEY";

/// Serve the HTTP API and the inspector
///
/// TURNSTORE_API_KEY sets an admin key. Without that or any key from `turnstore keys`, it prints a link with one that
/// lasts until the server stops.
#[derive(clap::Args)]
pub struct Serve {
    #[command(flatten)]
    listen: Listen,
    /// Let the pages of this origin call the API, such as https://app.example.com
    #[arg(long, value_name = "ORIGIN")]
    allow_origin: Vec<String>,
    /// The most mebibytes in a request's body. All bodies may hold twice that, and so may all unread answers
    #[arg(long, value_name = "MIB", default_value_t = 256, value_parser = clap::value_parser!(u16).range(1..))]
    max_body: u16,
    /// The most open connections
    #[arg(long, value_name = "N", default_value_t = 4096)]
    max_connections: usize,
    /// The most event streams and long polls at once
    #[arg(long, value_name = "N", default_value_t = 2048)]
    max_streams: usize,
    /// What a longer wait is cut to
    #[arg(long, value_name = "TIME", default_value = "5m", value_parser = input::duration)]
    max_wait: Duration,
    /// How long a client may stay idle, or stall in sending or reading
    #[arg(long, value_name = "TIME", default_value = "30s", value_parser = input::duration)]
    client_timeout: Duration,
    /// What goes to standard error, as JSON lines: info for each request, or warn, error or off
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    log: tracing::level_filters::LevelFilter,
    #[command(flatten)]
    summarizer: SummarizerOptions,
    #[command(flatten)]
    embedder: EmbedderOptions,
}

impl Serve {
    pub fn run(self, app: &mut App) -> Result {
        // A program that embeds the command may have a logger already.
        let logger = tracing_subscriber::fmt().json().flatten_event(true).with_target(false);
        let _ = logger.with_max_level(self.log).with_writer(std::io::stderr).try_init();

        let config = Config::default()
            .max_body(usize::from(self.max_body) << 20)
            .max_connections(self.max_connections)
            .max_streams(self.max_streams)
            .max_wait(self.max_wait)
            .client_timeout(self.client_timeout);
        let config = self.allow_origin.into_iter().fold(config, Config::allow_origin);
        self.embedder.apply(app);
        let store = self.summarizer.open_or_create(app, true)?;
        match std::env::var(ADMIN_KEY) {
            Ok(key) if !key.is_empty() => self.listen.serve(app, store, config.admin_key(key), None),
            Err(VarError::NotUnicode(_)) => Err(Error::invalid(format!("{ADMIN_KEY} is not UTF-8")).into()),
            _ if store.list_keys().all_namespaces(true).run()?.iter().all(|key| key.conversation.is_some()) => {
                self.listen.serve_with_fresh_key(app, store, config, "")
            }
            _ => self.listen.serve(app, store, config, None),
        }
    }
}

#[derive(clap::Args)]
pub struct Listen {
    /// The address to listen on. 0.0.0.0 lets other machines in
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1")]
    host: String,
    /// The port, or 0 for any that is free
    #[arg(long, value_name = "N", default_value_t = 7333)]
    port: u16,
}

impl Listen {
    /// Serves with an admin key that is kept nowhere. `place` is where in the inspector its link leads.
    pub fn serve_with_fresh_key(&self, app: &mut App, store: Store, config: Config, place: &str) -> Result {
        let key = turnstore::new_secret()?;
        self.serve(app, store, config.admin_key(&key), Some((&key, place)))
    }

    fn serve(&self, app: &mut App, store: Store, config: Config, fresh: Option<(&str, &str)>) -> Result {
        let host = self.host.parse::<Ipv6Addr>().map_or_else(|_| self.host.clone(), |host| format!("[{host}]"));
        let server = Server::start(store, format!("{host}:{}", self.port), config)?;
        let mut announced = Ok(());
        server.run_until_signal(|server| announced = announce(app, server.address(), fresh))?;
        announced
    }
}

fn announce(app: &mut App, mut address: SocketAddr, fresh: Option<(&str, &str)>) -> Result {
    if !address.ip().is_loopback() {
        note(format_args!("Other machines can reach {address}, and it speaks plain HTTP: put TLS in front of it."));
    }
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() });
    }
    let url = format!("http://{address}");
    let link = fresh.map(|(key, place)| format!("{url}/#{place}key={key}"));
    app.show(&json!({ "url": url, "key": fresh.map(|(key, _)| key), "link": link }), |out| {
        out.line(format_args!("Serving on {url}. Ctrl-C stops it."))?;
        let Some(link) = &link else { return out.line("The inspector is there too, and will ask for a key.") };
        out.line(format_args!("\nOpen the inspector with this link, whose admin key lasts until then:\n\n    {link}\n"))
    })?;
    app.out.flush()
}
