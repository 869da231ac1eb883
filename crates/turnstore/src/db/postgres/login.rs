//! Opens a session on one host: encryption, then authentication.

use std::io;

use fallible_iterator::FallibleIterator;
use postgres_protocol::authentication::md5_hash;
use postgres_protocol::authentication::sasl::{ChannelBinding, SCRAM_SHA_256, SCRAM_SHA_256_PLUS, ScramSha256};
use postgres_protocol::message::backend::{AuthenticationSaslBody, Message};
use postgres_protocol::message::frontend;

use super::config::{Binding, Config, Host};
use super::failure::Failure;
use super::tls::SslMode;
use super::url::invalid;
use super::wire::Wire;
use crate::{Error, ErrorCode};

/// The ways to log in that `require_auth` leaves open, by libpq's names.
pub(super) struct AllowedLogins(Vec<&'static str>);

impl AllowedLogins {
    const ALL: [&str; 7] = ["none", "password", "md5", "scram-sha-256", "gss", "sspi", "oauth"];

    pub fn parse(list: Option<&str>) -> Result<Self, Error> {
        let items: Vec<_> = list.iter().flat_map(|list| list.split(',')).map(str::trim).collect();
        let forbids = items.iter().all(|item| item.starts_with('!'));
        let names: Vec<_> = items.iter().map(|item| if forbids { &item[1..] } else { item }).collect();
        if !names.iter().all(|name| Self::ALL.contains(name)) {
            let all = Self::ALL.join(", ");
            return Err(invalid(&format!("has a bad require_auth: list some of {all}, with `!` before each or none")));
        }
        Ok(Self(Self::ALL.into_iter().filter(|name| names.contains(name) != forbids).collect()))
    }

    /// Checks what the server asks for, before any password is sent.
    fn check(&self, request: &Message) -> Result<(), Failure> {
        let method = match request {
            Message::AuthenticationOk => "none",
            Message::AuthenticationCleartextPassword => "password",
            Message::AuthenticationMd5Password(_) => "md5",
            Message::AuthenticationSasl(_) => "scram-sha-256",
            _ => return Ok(()),
        };
        if self.0.contains(&method) {
            return Ok(());
        }
        Err(Failure::unauthorized(format!("the server's way to log in is {method:?}, which require_auth forbids")))
    }
}

pub(super) struct Session {
    pub wire: Wire,
    /// The process that the other end claims to be. A pooler makes one up.
    pub process_id: i32,
}

/// With `allow` and `prefer`, a server that refuses the first kind of connection is offered the other.
pub(super) fn log_in(config: &Config, host: &Host) -> Result<Session, Failure> {
    let connect = || Wire::connect(host, config.connect_timeout);
    let Some(client) = config.tls.client.as_ref().filter(|_| !host.is_socket()) else {
        return start(config, connect()?);
    };
    match config.tls.mode {
        SslMode::Allow => start(config, connect()?).or_else(|first| match connect()?.encrypt(host, client) {
            Ok(wire) if wire.encrypted => start(config, wire),
            _ => Err(first),
        }),
        SslMode::Prefer => match connect()?.encrypt(host, client) {
            Ok(wire) if wire.encrypted => start(config, wire).or_else(|first| match first.error.code() {
                ErrorCode::Unauthorized => start(config, connect()?).map_err(|_| first),
                _ => Err(first),
            }),
            Ok(plain) => start(config, plain),
            Err(error) if error.kind() == io::ErrorKind::InvalidData => {
                start(config, connect()?).map_err(|second| second.at(format_args!("{error}; without TLS")))
            }
            Err(error) => Err(error.into()),
        },
        _ => match connect()?.encrypt(host, client)? {
            wire if wire.encrypted => start(config, wire),
            _ => Err(Failure::connection("the server has no TLS, and sslmode requires it")),
        },
    }
}

fn start(config: &Config, mut wire: Wire) -> Result<Session, Failure> {
    let parameters = [
        ("user", config.user.as_str()),
        ("database", &config.database),
        ("application_name", &config.application_name),
        ("client_encoding", "UTF8"),
    ];
    let options = config.server_options.as_deref().map(|options| ("options", options));
    frontend::startup_message(parameters.into_iter().chain(options), &mut wire.output)?;
    authenticate(config, &mut wire)?;
    let mut process_id = 0;
    loop {
        match receive(&mut wire)? {
            Message::BackendKeyData(body) => process_id = body.process_id(),
            Message::ReadyForQuery(_) => return Ok(Session { wire, process_id }),
            _ => return Err(Failure::unexpected_message()),
        }
    }
}

fn authenticate(config: &Config, wire: &mut Wire) -> Result<(), Failure> {
    let request = receive(wire)?;
    config.allowed_logins.check(&request)?;
    match request {
        Message::AuthenticationSasl(offer) => scram(config, wire, &offer)?,
        _ if config.channel_binding == Binding::Require => return Err(no_channel_binding()),
        Message::AuthenticationOk => return Ok(()),
        Message::AuthenticationCleartextPassword => frontend::password_message(password(config)?, &mut wire.output)?,
        Message::AuthenticationMd5Password(body) => {
            let hash = md5_hash(config.user.as_bytes(), password(config)?, body.salt());
            frontend::password_message(hash.as_bytes(), &mut wire.output)?;
        }
        _ => return Err(Failure::unauthorized("the server asks for a way to log in other than a password")),
    }
    match receive(wire)? {
        Message::AuthenticationOk => Ok(()),
        _ => Err(Failure::unexpected_message()),
    }
}

fn scram(config: &Config, wire: &mut Wire, offer: &AuthenticationSaslBody) -> Result<(), Failure> {
    let server_binds = offer.mechanisms().any(|mechanism| Ok(mechanism == SCRAM_SHA_256_PLUS))?;
    let (mechanism, binding) = match wire.channel_binding.take().filter(|_| config.channel_binding != Binding::Disable)
    {
        Some(hash) if server_binds => (SCRAM_SHA_256_PLUS, ChannelBinding::tls_server_end_point(hash)),
        _ if config.channel_binding == Binding::Require => return Err(no_channel_binding()),
        Some(_) => (SCRAM_SHA_256, ChannelBinding::unrequested()),
        None => (SCRAM_SHA_256, ChannelBinding::unsupported()),
    };
    let mut exchange = ScramSha256::new(password(config)?, binding);
    frontend::sasl_initial_response(mechanism, exchange.message(), &mut wire.output)?;
    let Message::AuthenticationSaslContinue(challenge) = receive(wire)? else {
        return Err(Failure::unexpected_message());
    };
    exchange.update(challenge.data())?;
    frontend::sasl_response(exchange.message(), &mut wire.output)?;
    let Message::AuthenticationSaslFinal(proof) = receive(wire)? else { return Err(Failure::unexpected_message()) };
    exchange.finish(proof.data()).map_err(|error| Failure::unauthorized(error.to_string()))
}

fn receive(wire: &mut Wire) -> Result<Message, Failure> {
    match wire.receive()? {
        Message::ErrorResponse(body) => Err(Failure::from_server(&body)),
        message => Ok(message),
    }
}

fn password(config: &Config) -> Result<&[u8], Failure> {
    let missing = || Failure::unauthorized("the server wants a password: put it in the URL or in PGPASSWORD");
    config.password.as_ref().map(String::as_bytes).ok_or_else(missing)
}

fn no_channel_binding() -> Failure {
    Failure::unauthorized("channel_binding=require needs TLS and SCRAM, which this server did not offer together")
}
