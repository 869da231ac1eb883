//! The HTTP API and the inspector of turnstore. `docs/http.md` and `docs/server.md` are their manual.
//!
//! This library serves the `turnstore` command. It is no part of the API, and may change with any release.

mod access;
mod api;
mod app;
mod config;
mod connection;
mod inspector;
mod observe;
mod problem;
mod server;

#[doc(hidden)]
pub use self::{config::Config, server::Server};
