//! The server, through real sockets. `scripts/check-server` adds the OpenAPI document and the inspector.

mod access;
mod answers;
mod conversation_keys;
mod limits;
mod media;
mod probes;
mod replies;
mod requests;
mod streams;
mod support;
mod workers;
