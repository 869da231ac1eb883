//! The HTTP API and the inspector of turnstore. `docs/http.md` and `docs/server.md` are their manual.
//!
//! This library serves the `turnstore` command. It is no part of the API, and may change with any release.

mod api;
mod base;
mod inspector;
mod serve;
mod state;

#[doc(hidden)]
pub use self::{base::Config, serve::Server};
