//! The HTTP API and the inspector of turnstore. `docs/http.md` and `docs/server.md` are their manual.
//!
//! ```
//! use turnstore::Store;
//! use turnstore_server::{Config, Server};
//!
//! let config = Config::default().admin_key("a long random text");
//! let server = Server::start(Store::open(":memory:")?, "127.0.0.1:0", config)?;
//! println!("Listening on {}", server.address());
//! server.stop();
//! # Ok::<(), turnstore::Error>(())
//! ```

mod access;
mod api;
mod app;
mod config;
mod connection;
mod inspector;
mod observe;
mod problem;
mod server;

pub use self::config::Config;
pub use self::server::Server;
