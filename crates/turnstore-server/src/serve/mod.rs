//! From a socket to a route: the listener, its connections, and the router.

mod connection;
mod cors;
mod log;
mod router;
mod server;

pub use self::server::Server;
