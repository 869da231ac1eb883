//! The server, through real sockets. `scripts/check-server` adds the OpenAPI document and the inspector.

mod access;
mod limits;
mod requests;
mod streams;
mod support;
mod workers;
