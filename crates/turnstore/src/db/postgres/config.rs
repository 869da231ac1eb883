//! Where to connect and how, checked once when the store opens.

use std::fmt;
use std::time::Duration;

use super::PostgresOptions;
use super::tls::{SslMode, Tls, TlsFiles};
use super::url::{Keywords, invalid};
use crate::db::Clock;
use crate::{Error, Result};

/// The longest that one host of several may take, unless the URL says otherwise.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// PostgreSQL counts its timeouts in 32 bits of milliseconds.
const LONGEST_TIMEOUT: Duration = Duration::from_secs(20 * 24 * 60 * 60);
/// PostgreSQL would cut a longer name short, and two stores could then share a schema.
const MAX_NAME_BYTES: usize = 63;

/// It holds the password, so it has no `Debug`.
pub(super) struct Config {
    /// Tried in order.
    pub hosts: Vec<Host>,
    pub user: String,
    pub password: Option<String>,
    pub database: String,
    pub application_name: String,
    pub server_options: Option<String>,
    pub tls: Tls,
    pub channel_binding: Binding,
    /// Whether to pass over servers that are read-only.
    pub needs_primary: bool,
    pub schema: String,
    pub pool_size: usize,
    pub timeout: Duration,
    pub connect_timeout: Duration,
    pub clock: Option<Clock>,
}

pub(super) struct Host {
    /// A name, an address, or the folder of a Unix socket.
    pub name: String,
    pub port: u16,
}

/// Whether a SCRAM login is tied to the server's certificate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Binding {
    Disable,
    Prefer,
    Require,
}

impl Config {
    pub fn new(url: &str, options: PostgresOptions, environment: impl Fn(&str) -> Option<String>) -> Result<Self> {
        let mut keywords = Keywords::parse(url, &environment)?;
        let user = keywords.take("user").or_else(|| environment("USER")).or_else(|| environment("USERNAME"));
        let user = user.ok_or_else(|| invalid("names no user"))?;
        let timeout = options.timeout.clamp(Duration::from_millis(1), LONGEST_TIMEOUT);
        let connect_timeout = match keywords.take("connect_timeout").map(|seconds| seconds.parse()) {
            None => CONNECT_TIMEOUT,
            Some(Ok(0)) => timeout,
            Some(Ok(seconds)) => Duration::from_secs(seconds),
            Some(Err(_)) => return Err(invalid("has a connect_timeout that is not a number of seconds")),
        };
        let ssl_modes = [
            ("disable", SslMode::Disable),
            ("allow", SslMode::Allow),
            ("prefer", SslMode::Prefer),
            ("require", SslMode::Require),
            ("no-verify", SslMode::Require),
            ("verify-ca", SslMode::VerifyCa),
            ("verify-full", SslMode::VerifyFull),
        ];
        let bindings = [("disable", Binding::Disable), ("prefer", Binding::Prefer), ("require", Binding::Require)];
        let targets = [("any", false), ("read-write", true), ("primary", true)];
        let files = TlsFiles {
            roots: keywords.take("sslrootcert"),
            certificate: keywords.take("sslcert"),
            key: keywords.take("sslkey"),
            home: environment("HOME"),
        };
        Ok(Self {
            hosts: hosts(&keywords.take("host").unwrap_or_default(), &keywords.take("port").unwrap_or_default())?,
            password: keywords.take("password"),
            database: keywords.take("dbname").unwrap_or_else(|| user.clone()),
            user,
            application_name: keywords.take("application_name").unwrap_or_else(|| "turnstore".into()),
            server_options: keywords.take("options"),
            tls: Tls::new(choice(&mut keywords, "sslmode", &ssl_modes)?, &files)?,
            channel_binding: choice(&mut keywords, "channel_binding", &bindings)?.unwrap_or(Binding::Prefer),
            needs_primary: choice(&mut keywords, "target_session_attrs", &targets)?.unwrap_or(false),
            schema: schema(options.schema.or_else(|| keywords.take("schema")))?,
            pool_size: options.pool_size.max(1),
            timeout,
            connect_timeout: connect_timeout.min(timeout),
            clock: options.clock,
        })
    }
}

impl Host {
    pub fn is_socket(&self) -> bool {
        self.name.starts_with('/')
    }
}

impl fmt::Display for Host {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PostgreSQL at {}, port {}", self.name.escape_debug(), self.port)
    }
}

fn choice<T: Copy>(keywords: &mut Keywords, keyword: &str, choices: &[(&str, T)]) -> Result<Option<T>> {
    let Some(given) = keywords.take(keyword) else { return Ok(None) };
    match choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(&given)) {
        Some((_, value)) => Ok(Some(*value)),
        None => {
            let names: Vec<_> = choices.iter().map(|(name, _)| *name).collect();
            Err(invalid(&format!("has an unknown {keyword}: use one of {}", names.join(", "))))
        }
    }
}

fn hosts(names: &str, ports: &str) -> Result<Vec<Host>> {
    let bad_port = || invalid("has a port that is not a number up to 65535, or a password that needs percent-encoding");
    let ports = ports.split(',').map(|port| if port.is_empty() { Ok(5432) } else { port.parse() });
    let ports: Vec<u16> = ports.collect::<Result<_, _>>().map_err(|_| bad_port())?;
    let names: Vec<_> = names.split(',').map(|name| if name.is_empty() { "localhost" } else { name }).collect();
    if ports.len() != 1 && ports.len() != names.len() {
        return Err(invalid("must have one port, or one for each host"));
    }
    Ok(names.into_iter().zip(ports.into_iter().cycle()).map(|(name, port)| Host { name: name.into(), port }).collect())
}

fn schema(name: Option<String>) -> Result<String> {
    let name = name.unwrap_or_else(|| "turnstore".into());
    if name.is_empty() || name.len() > MAX_NAME_BYTES || name.contains(char::is_control) || name.starts_with("pg_") {
        return Err(Error::invalid(format!(
            "a schema's name has 1 to {MAX_NAME_BYTES} bytes, no control characters, and does not begin with `pg_`"
        )));
    }
    Ok(name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ErrorCode;

    fn read_with(url: &str, variables: &[(&str, &str)]) -> Result<Config> {
        let options = PostgresOptions { schema: None, pool_size: 1, timeout: Duration::from_secs(30), clock: None };
        Config::new(url, options, |name| variables.iter().find(|pair| pair.0 == name).map(|pair| pair.1.into()))
    }

    fn read(url: &str) -> Config {
        read_with(url, &[]).unwrap()
    }

    fn places(config: &Config) -> Vec<(&str, u16)> {
        config.hosts.iter().map(|host| (host.name.as_str(), host.port)).collect()
    }

    #[test]
    fn reads_the_urls_of_hosted_services() {
        let neon =
            read("postgresql://a:b@ep-1.example/db?sslmode=require&channel_binding=require&options=endpoint%3Dep-1");
        assert_eq!((neon.tls.mode, neon.channel_binding), (SslMode::Require, Binding::Require));
        assert_eq!(neon.server_options.as_deref(), Some("endpoint=ep-1"));

        let supabase = read("postgres://postgres.ref:b@pooler.example:6543/postgres?pgbouncer=true&supa=base-pooler.x");
        assert_eq!((supabase.user.as_str(), places(&supabase)), ("postgres.ref", vec![("pooler.example", 6543)]));

        let azure = read("postgres://me@server:b@server.example/db?ssl=true&schema=Chat%20Logs\r\n");
        assert_eq!((azure.user.as_str(), azure.schema.as_str()), ("me@server", "Chat Logs"));
        assert_eq!(azure.tls.mode, SslMode::Require);

        let cloud_sql = read("postgres://a:b@/db?host=/cloudsql/project:region:name");
        assert_eq!(places(&cloud_sql), [("/cloudsql/project:region:name", 5432)]);

        let several = read("postgres://a@one:1,[::1]:2,three/db?target_session_attrs=read-write");
        assert_eq!(places(&several), [("one", 1), ("::1", 2), ("three", 5432)]);
        assert!(several.needs_primary);
    }

    #[test]
    fn a_password_may_hold_anything() {
        for (written, meant) in [("p%2Fq%20%C3%A9", "p/q é"), ("p@q:r?s#t+u", "p@q:r?s#t+u"), ("100%", "100%")] {
            assert_eq!(read(&format!("postgres://a:{written}@host/db")).password.as_deref(), Some(meant));
        }
    }

    #[test]
    fn the_environment_fills_in_what_the_url_leaves_out() {
        let variables = [("PGUSER", "other"), ("PGPASSWORD", "secret"), ("PGPORT", "7"), ("PGSSLMODE", "disable")];
        let config = read_with("postgres://me@host", &variables).unwrap();
        assert_eq!((config.user.as_str(), config.database.as_str()), ("me", "me"));
        assert_eq!((config.password.as_deref(), places(&config)), (Some("secret"), vec![("host", 7)]));
        assert_eq!((config.tls.mode, config.schema.as_str()), (SslMode::Disable, "turnstore"));
    }

    #[test]
    fn a_bad_url_is_refused_without_its_password() {
        for (url, cause) in [
            ("postgres://a:hunter2@host:x/db", "port"),
            ("postgres://a:hunter2/db", "port"),
            ("postgres://a:1/hunter2@host/db", "%2F"),
            ("postgres://a:1/x?hunter2@host/db", "percent-encoding"),
            ("postgres://host?password=hunter2@x", "%40"),
            ("postgres://a@host/db?password=x&hunter2", "percent-encoding"),
            ("postgres://a:hunter2%00@host/db", "NUL"),
            ("postgres://a:hunter2@host/db?sslmod=require", "sslmod"),
            ("postgres://a:hunter2@host/db?sslmode=always", "verify-full"),
            ("postgres://a:hunter2@host/db?sslmode=verify-ca", "sslrootcert"),
            ("postgres://a:hunter2@host/db?sslmode=require&sslrootcert=system", "verify-full"),
            ("postgres://a:hunter2@host/db?schema=pg_mine", "pg_"),
        ] {
            let error = read_with(url, &[("USER", "me")]).err().expect(url);
            assert_eq!(error.code(), ErrorCode::Invalid);
            assert!(error.message().contains(cause) && !error.message().contains("hunter2"), "{url}: {error}");
        }
    }
}
