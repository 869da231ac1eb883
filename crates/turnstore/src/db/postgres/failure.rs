//! What went wrong, and whether trying again can help.

use std::io;

use fallible_iterator::FallibleIterator;
use postgres_protocol::message::backend::ErrorResponseBody;

use crate::{Error, ErrorCode};

#[derive(Clone, Debug)]
pub(super) struct Failure {
    pub error: Error,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    /// The transaction lost a race and was rolled back. Running it again is safe.
    Contention,
    /// The connection is gone or useless. A new one may work.
    Connection,
    /// The answer to a commit was lost, so running it again could apply it twice.
    InDoubt,
    /// Trying again would not help.
    Final,
}

impl Failure {
    pub fn connection(message: impl Into<String>) -> Self {
        Self { error: Error::unavailable(message), cause: Cause::Connection }
    }

    pub fn unauthorized(message: impl Into<String>) -> Self {
        Error::new(ErrorCode::Unauthorized, message).into()
    }

    pub fn unexpected_message() -> Self {
        Self::connection("the server's answer does not follow PostgreSQL's protocol")
    }

    pub fn from_server(body: &ErrorResponseBody) -> Self {
        let (mut severity, mut state, mut message) = Default::default();
        let mut fields = body.fields();
        // The detail is left out, since it quotes stored data.
        while let Ok(Some(field)) = fields.next() {
            let part: &mut String = match field.type_() {
                b'S' | b'V' => &mut severity,
                b'C' => &mut state,
                b'M' => &mut message,
                _ => continue,
            };
            *part = String::from_utf8_lossy(field.value_bytes()).into_owned();
        }
        // PgBouncer gives every error the state 08P01.
        let refused_by_pooler = message.contains("authentication failed") || message == "no such user";
        let (code, cause) = match state.as_str() {
            "40001" | "40P01" | "23505" => (ErrorCode::Unavailable, Cause::Contention),
            "28000" | "28P01" | "42501" => (ErrorCode::Unauthorized, Cause::Final),
            "08P01" if refused_by_pooler => (ErrorCode::Unauthorized, Cause::Final),
            "3D000" => (ErrorCode::Invalid, Cause::Final),
            "54000" => (ErrorCode::TooLarge, Cause::Final),
            "XX001" | "XX002" => (ErrorCode::Corrupt, Cause::Final),
            // Read-only: after a failover, the host's name may lead to the new primary.
            "25006" => (ErrorCode::Unavailable, Cause::Connection),
            _ if severity != "ERROR" || state.starts_with("08") => (ErrorCode::Unavailable, Cause::Connection),
            _ => (ErrorCode::Unavailable, Cause::Final),
        };
        Self { error: Error::new(code, format!("{message} (SQLSTATE {state})")), cause }
    }

    #[must_use]
    pub fn at(self, place: impl std::fmt::Display) -> Self {
        Self { error: self.error.at(place), ..self }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self { error, cause: Cause::Final }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::connection(error.to_string())
    }
}
