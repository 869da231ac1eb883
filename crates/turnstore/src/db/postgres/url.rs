//! Reads a connection URL into libpq's keywords. No error quotes anything that could be part of a password.

use std::collections::BTreeMap;

use crate::{Error, Result};

/// The keywords that are read, with the environment variables that stand in for them.
const KEYWORDS: &[(&str, Option<&str>)] = &[
    ("application_name", Some("PGAPPNAME")),
    ("channel_binding", Some("PGCHANNELBINDING")),
    ("connect_timeout", Some("PGCONNECT_TIMEOUT")),
    ("dbname", Some("PGDATABASE")),
    ("gssencmode", Some("PGGSSENCMODE")),
    ("host", Some("PGHOST")),
    ("hostaddr", Some("PGHOSTADDR")),
    ("min_protocol_version", Some("PGMINPROTOCOLVERSION")),
    ("options", Some("PGOPTIONS")),
    ("password", Some("PGPASSWORD")),
    ("port", Some("PGPORT")),
    ("require_auth", Some("PGREQUIREAUTH")),
    ("requirepeer", Some("PGREQUIREPEER")),
    ("requiressl", Some("PGREQUIRESSL")),
    ("schema", None),
    ("service", Some("PGSERVICE")),
    ("ssl_max_protocol_version", Some("PGSSLMAXPROTOCOLVERSION")),
    ("ssl_min_protocol_version", Some("PGSSLMINPROTOCOLVERSION")),
    ("sslaccept", None),
    ("sslcert", Some("PGSSLCERT")),
    ("sslcertmode", Some("PGSSLCERTMODE")),
    ("sslcrl", Some("PGSSLCRL")),
    ("sslcrldir", Some("PGSSLCRLDIR")),
    ("sslkey", Some("PGSSLKEY")),
    ("sslmode", Some("PGSSLMODE")),
    ("sslnegotiation", Some("PGSSLNEGOTIATION")),
    ("sslrootcert", Some("PGSSLROOTCERT")),
    ("sslsni", Some("PGSSLSNI")),
    ("target_session_attrs", Some("PGTARGETSESSIONATTRS")),
    ("user", Some("PGUSER")),
];

/// Keywords that can ask for a protection that this driver lacks, each with the values that ask for none.
const NOT_SUPPORTED: &[(&str, &[&str])] = &[
    ("gssencmode", &["disable", "prefer"]),
    ("min_protocol_version", &["3.0"]),
    ("requirepeer", &[]),
    // A service file can hold any of the others.
    ("service", &[]),
    ("sslcertmode", &["allow", "disable"]),
    ("sslcrl", &[]),
    ("sslcrldir", &[]),
];

/// Hints for other clients, such as Prisma and SQLAlchemy. Any other is refused: it may be a misspelt `sslmode`.
const IGNORED: &[&str] = &[
    "async_fallback",
    "client_encoding",
    "connection_limit",
    "fallback_application_name",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "max_connection_lifetime",
    "max_idle_connection_lifetime",
    "pgbouncer",
    "pool_timeout",
    "prepared_statement_cache_size",
    "socket_timeout",
    "sslcompression",
    "statement_cache_size",
    "supa",
    "tcp_user_timeout",
    "uselibpqcompat",
    "workaround",
];

/// The settings of a URL, by keyword. `host` and `port` are lists with commas.
pub(super) struct Keywords(BTreeMap<&'static str, String>);

impl Keywords {
    pub fn parse(url: &str, environment: impl Fn(&str) -> Option<String>) -> Result<Self> {
        let (_scheme, rest) = url.trim().split_once("://").ok_or_else(|| invalid("does not begin with postgres://"))?;
        let before_path = rest.split('/').next().unwrap_or_default();
        let (login, rest) = before_path.rfind('@').map_or(("", rest), |at| (&rest[..at], &rest[at + 1..]));
        let (user, password) = login.split_once(':').unwrap_or((login, ""));
        let (place, query) = rest.split_once('?').unwrap_or((rest, ""));
        let (hosts, database) = place.split_once('/').unwrap_or((place, ""));
        if user.contains('?') || database.contains('@') {
            return Err(unescaped());
        }

        let mut keywords = Self(BTreeMap::new());
        let (hosts, ports): (Vec<_>, Vec<_>) = hosts.split(',').map(split_port).unzip();
        keywords.set("user", user)?;
        keywords.set("password", password)?;
        keywords.set("host", &hosts.join(","))?;
        if ports.iter().any(|port| !port.is_empty()) {
            keywords.set("port", &ports.join(","))?;
        }
        keywords.set("dbname", database)?;
        let mut listed_hosts = Vec::new();
        for parameter in query.split('&').filter(|parameter| !parameter.is_empty()) {
            // An unescaped `/` or `&` in a password leaves its tail among the parameters.
            let may_quote = !query.contains('@') && !query.contains("password=");
            keywords.set_parameter(parameter, may_quote)?;
            listed_hosts.extend(keywords.0.get("host").filter(|_| parameter.starts_with("host=")).cloned());
        }
        keywords.join_hosts(&listed_hosts);
        for (keyword, variable) in KEYWORDS {
            if let Some(value) = variable.and_then(&environment).filter(|value| !value.is_empty()) {
                keywords.0.entry(keyword).or_insert(value);
            }
        }
        keywords.check_supported()?;
        Ok(keywords)
    }

    /// Takes a keyword whose value is one of some names, in any case.
    pub fn choice<T: Copy>(&mut self, keyword: &str, choices: &[(&str, T)]) -> Result<Option<T>> {
        let Some(given) = self.take(keyword) else { return Ok(None) };
        match choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(&given)) {
            Some((_, value)) => Ok(Some(*value)),
            None => {
                let names: Vec<_> = choices.iter().map(|(name, _)| *name).collect();
                Err(invalid(&format!("has an unknown {keyword}: use one of {}", names.join(", "))))
            }
        }
    }

    pub fn take(&mut self, keyword: &str) -> Option<String> {
        self.0.remove(keyword)
    }

    /// SQLAlchemy lists several servers as `host=one:5432&host=two:5433`.
    fn join_hosts(&mut self, listed: &[String]) {
        let has_port = |host: &str| !host.starts_with('/') && (host.matches(':').count() == 1 || host.contains("]:"));
        let (hosts, ports): (Vec<_>, Vec<_>) =
            listed.iter().map(|host| if has_port(host) { split_port(host) } else { (host.as_str(), "") }).unzip();
        if !hosts.is_empty() {
            self.0.insert("host", hosts.join(","));
        }
        if ports.iter().any(|port| !port.is_empty()) {
            self.0.insert("port", ports.join(","));
        }
    }

    fn check_supported(&self) -> Result<()> {
        for (keyword, harmless) in NOT_SUPPORTED {
            if self.0.get(keyword).is_some_and(|value| !harmless.contains(&value.to_ascii_lowercase().as_str())) {
                let variable = KEYWORDS.iter().find(|(name, _)| name == keyword).and_then(|(_, variable)| *variable);
                return Err(Error::invalid(format!(
                    "{keyword} in the PostgreSQL URL, or {} in the environment, asks for what turnstore cannot do",
                    variable.unwrap_or_default()
                )));
            }
        }
        Ok(())
    }

    fn set(&mut self, keyword: &'static str, encoded: &str) -> Result<()> {
        let value = percent_encoding::percent_decode_str(encoded).decode_utf8().ok();
        let value = value.filter(|value| !value.contains('\0'));
        let value = value.ok_or_else(|| invalid(&format!("has a {keyword} that is not UTF-8 text without NUL")))?;
        if !value.is_empty() {
            self.0.insert(keyword, value.into_owned());
        }
        Ok(())
    }

    fn set_parameter(&mut self, parameter: &str, may_quote: bool) -> Result<()> {
        let (name, value) = parameter.split_once('=').unwrap_or((parameter, ""));
        let name = name.to_ascii_lowercase();
        match (name.as_str(), value.to_ascii_lowercase().as_str()) {
            ("ssl", "true" | "1") => self.set("sslmode", "require"),
            ("ssl", "false" | "0") => self.set("sslmode", "disable"),
            ("ssl", mode) => self.set("sslmode", mode),
            (name, _) if IGNORED.contains(&name) => Ok(()),
            (name, _) => match KEYWORDS.iter().find(|(keyword, _)| *keyword == name) {
                Some((keyword, _)) => self.set(keyword, value),
                None if may_quote => Err(invalid(&format!("has the parameter {name:?}, which is not supported"))),
                None => {
                    Err(invalid("has a parameter that is not supported, or a password that needs percent-encoding"))
                }
            },
        }
    }
}

/// Splits `host:port` or `[::1]:port`.
fn split_port(address: &str) -> (&str, &str) {
    match address.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        Some((host, rest)) => (host, rest.strip_prefix(':').unwrap_or(rest)),
        None => address.split_once(':').unwrap_or((address, "")),
    }
}

pub(super) fn invalid(problem: &str) -> Error {
    Error::invalid(format!("the PostgreSQL URL {problem}"))
}

fn unescaped() -> Error {
    invalid("has an `@` out of place: in a password or a name, write `/` as %2F, `?` as %3F and `@` as %40")
}
