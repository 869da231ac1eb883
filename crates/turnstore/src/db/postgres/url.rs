//! Reads a connection URL into libpq's keywords. No error quotes anything that could be part of a password.

use std::collections::BTreeMap;

use crate::{Error, Result};

/// The keywords that are read, with the environment variables that stand in for them.
const KEYWORDS: &[(&str, Option<&str>)] = &[
    ("application_name", Some("PGAPPNAME")),
    ("channel_binding", Some("PGCHANNELBINDING")),
    ("connect_timeout", Some("PGCONNECT_TIMEOUT")),
    ("dbname", Some("PGDATABASE")),
    ("host", Some("PGHOST")),
    ("options", Some("PGOPTIONS")),
    ("password", Some("PGPASSWORD")),
    ("port", Some("PGPORT")),
    ("schema", None),
    ("sslcert", Some("PGSSLCERT")),
    ("sslkey", Some("PGSSLKEY")),
    ("sslmode", Some("PGSSLMODE")),
    ("sslrootcert", Some("PGSSLROOTCERT")),
    ("target_session_attrs", Some("PGTARGETSESSIONATTRS")),
    ("user", Some("PGUSER")),
];

/// Hints for other clients, found in hosted services' URLs. Any other is refused: it may be a misspelt `sslmode`.
const IGNORED: &[&str] = &[
    "client_encoding",
    "connection_limit",
    "fallback_application_name",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "pgbouncer",
    "pool_timeout",
    "sslnegotiation",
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
        keywords.set("port", &ports.join(","))?;
        keywords.set("dbname", database)?;
        for parameter in query.split('&').filter(|parameter| !parameter.is_empty()) {
            // An unescaped `/` or `&` in a password leaves its tail among the parameters.
            let may_quote = !query.contains('@') && !query.contains("password=");
            keywords.set_parameter(parameter, may_quote)?;
        }
        for (keyword, variable) in KEYWORDS {
            if let Some(value) = variable.and_then(&environment).filter(|value| !value.is_empty()) {
                keywords.0.entry(keyword).or_insert(value);
            }
        }
        Ok(keywords)
    }

    pub fn take(&mut self, keyword: &str) -> Option<String> {
        self.0.remove(keyword)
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
        match (name.as_str(), value) {
            ("ssl", "true" | "1") => self.set("sslmode", "require"),
            ("ssl", "false" | "0") => self.set("sslmode", "disable"),
            ("ssl", mode) => self.set("sslmode", mode),
            ("gssencmode", "disable" | "prefer") => Ok(()),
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
