//! Where to connect and how, checked once when the store opens.

use std::fmt;
use std::net::IpAddr;
use std::time::Duration;

use super::PostgresOptions;
use super::login::AllowedLogins;
use super::schema::Schema;
use super::tls::Tls;
use super::url::{Keywords, invalid};
use crate::Result;
use crate::db::Clock;

/// The longest that one host of several may take, unless the URL says otherwise.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// PostgreSQL counts its timeouts in 32 bits of milliseconds.
const LONGEST_TIMEOUT: Duration = Duration::from_secs(20 * 24 * 60 * 60);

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
    pub allowed_logins: AllowedLogins,
    pub schema: Schema,
    pub sync_commits: bool,
    pub pool_size: usize,
    pub timeout: Duration,
    pub connect_timeout: Duration,
    pub clock: Option<Clock>,
}

pub(super) struct Host {
    /// A name, an address, or the folder of a Unix socket.
    pub name: String,
    /// Where to connect, in place of looking the name up.
    pub address: Option<IpAddr>,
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
        let bindings = [("disable", Binding::Disable), ("prefer", Binding::Prefer), ("require", Binding::Require)];
        let targets = [("any", false), ("read-write", true), ("primary", true)];
        Ok(Self {
            hosts: hosts(&mut keywords)?,
            password: keywords.take("password"),
            database: keywords.take("dbname").unwrap_or_else(|| user.clone()),
            user,
            application_name: keywords.take("application_name").unwrap_or_else(|| "turnstore".into()),
            server_options: keywords.take("options"),
            tls: Tls::new(&mut keywords, &environment)?,
            channel_binding: keywords.choice("channel_binding", &bindings)?.unwrap_or(Binding::Prefer),
            needs_primary: keywords.choice("target_session_attrs", &targets)?.unwrap_or(false),
            allowed_logins: AllowedLogins::parse(keywords.take("require_auth").as_deref())?,
            schema: Schema::new(options.schema, keywords.take("schema"))?,
            sync_commits: options.sync_commits,
            pool_size: options.pool_size.max(1),
            timeout,
            connect_timeout: connect_timeout.min(timeout),
            clock: options.clock,
        })
    }
}

impl Host {
    pub fn is_socket(&self) -> bool {
        self.address.is_none() && self.name.starts_with('/')
    }
}

impl fmt::Display for Host {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PostgreSQL at {}, port {}", self.name.escape_debug(), self.port)
    }
}

fn hosts(keywords: &mut Keywords) -> Result<Vec<Host>> {
    let [names, ports, addresses] = ["host", "port", "hostaddr"].map(|keyword| keywords.take(keyword));
    let bad_port = || invalid("has a port that is not a number up to 65535, or a password that needs percent-encoding");
    let ports = ports.unwrap_or_default();
    let ports = ports.split(',').map(|port| if port.is_empty() { Ok(5432) } else { port.parse() });
    let ports: Vec<u16> = ports.collect::<Result<_, _>>().map_err(|_| bad_port())?;
    let names = names.or_else(|| addresses.clone()).unwrap_or_default();
    let names: Vec<_> = names.split(',').map(|name| if name.is_empty() { "localhost" } else { name }).collect();
    let addresses = addresses.iter().flat_map(|list| list.split(','));
    let addresses = addresses.map(|address| (!address.is_empty()).then(|| address.parse()).transpose());
    let addresses: Vec<Option<IpAddr>> =
        addresses.collect::<Result<_, _>>().map_err(|_| invalid("has a hostaddr that is not an IP address"))?;
    if (ports.len() != 1 && ports.len() != names.len()) || (!addresses.is_empty() && addresses.len() != names.len()) {
        return Err(invalid("must have one port or one for each host, and no hostaddr or one for each host"));
    }
    let host = |(at, name): (usize, &str)| Host {
        name: name.into(),
        address: addresses.get(at).copied().flatten(),
        port: ports[at % ports.len()],
    };
    Ok(names.into_iter().enumerate().map(host).collect())
}

#[cfg(test)]
mod tests {
    use super::super::tls::SslMode;
    use super::*;
    use crate::ErrorCode;

    fn read_with(url: &str, variables: &[(&str, &str)]) -> Result<Config> {
        let options = PostgresOptions {
            schema: None,
            sync_commits: true,
            pool_size: 1,
            timeout: Duration::from_secs(30),
            clock: None,
        };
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
        assert_eq!((azure.user.as_str(), azure.schema.name()), ("me@server", "Chat Logs"));
        assert_eq!(azure.tls.mode, SslMode::Require);

        let cloud_sql = read("postgres://a:b@/db?host=/cloudsql/project:region:name");
        assert_eq!(places(&cloud_sql), [("/cloudsql/project:region:name", 5432)]);

        let several = read("postgres://a@one:1,[::1]:2,three/db?target_session_attrs=read-write");
        assert_eq!(places(&several), [("one", 1), ("::1", 2), ("three", 5432)]);
        assert!(several.needs_primary);
    }

    #[test]
    fn reads_the_urls_of_sqlalchemy_and_prisma() {
        let several = read("postgresql+psycopg://a:b@/db?host=one:1&host=two&host=%5B::1%5D:3");
        assert_eq!(places(&several), [("one", 1), ("two", 5432), ("::1", 3)]);
        let asyncpg = read("postgresql+asyncpg://a:b@host/db?ssl=True&prepared_statement_cache_size=0");
        assert_eq!(asyncpg.tls.mode, SslMode::Require);
        let prisma = read("postgresql://a:b@host/db?connection_limit=5&socket_timeout=3&sslaccept=strict");
        assert_eq!(prisma.tls.mode, SslMode::VerifyFull);
    }

    #[test]
    fn a_protection_that_cannot_be_given_is_refused_by_name() {
        for (keyword, variable, value) in [
            ("gssencmode", "PGGSSENCMODE", "require"),
            ("min_protocol_version", "PGMINPROTOCOLVERSION", "3.2"),
            ("requirepeer", "PGREQUIREPEER", "postgres"),
            ("service", "PGSERVICE", "production"),
            ("sslcertmode", "PGSSLCERTMODE", "require"),
            ("sslcrl", "PGSSLCRL", "root.crl"),
            ("sslcrldir", "PGSSLCRLDIR", "revoked"),
            ("sslnegotiation", "PGSSLNEGOTIATION", "direct"),
            ("require_auth", "PGREQUIREAUTH", "md5,!password"),
            ("ssl_min_protocol_version", "PGSSLMINPROTOCOLVERSION", "TLSv1.4"),
        ] {
            let in_url = read_with(&format!("postgres://a@host/db?{keyword}={value}"), &[]);
            for outcome in [in_url, read_with("postgres://a@host/db", &[(variable, value)])] {
                assert!(outcome.err().expect(keyword).message().contains(keyword), "{keyword}");
            }
        }
        let old_spelling = read_with("postgres://a@host/db?gssencmode=prefer", &[("PGREQUIRESSL", "1")]);
        assert_eq!(old_spelling.unwrap().tls.mode, SslMode::Require);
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
        assert_eq!((config.tls.mode, config.schema.name()), (SslMode::Disable, "turnstore"));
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
