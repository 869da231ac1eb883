//! A running server: its threads, its listener and its shutdown.

use std::fmt::Display;
use std::io::Write;
use std::net::{SocketAddr, ToSocketAddrs};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::runtime::Runtime;
use tokio_util::task::TaskTracker;
use turnstore::{Error, Result, Store};

use super::{connection, router};
use crate::base::{Config, Problem, problem};
use crate::state::App;

/// How long the requests under way get to finish, once the server stops.
const GRACE: Duration = Duration::from_secs(10);
/// A thousand streams reconnect at once after a restart.
const BACKLOG: u32 = 4096;

/// A store being served, on threads of its own. Start and stop it outside any async runtime.
pub struct Server {
    runtime: Runtime,
    app: Arc<App>,
    address: SocketAddr,
    tasks: TaskTracker,
}

impl Server {
    /// Listens on an address such as `127.0.0.1:7333`. With port 0 the system picks one.
    pub fn start(store: Store, address: impl ToSocketAddrs + Display, config: Config) -> Result<Self> {
        let app = Arc::new(App::new(store, config)?);
        let router = router::build(&app)?;
        // Many systems start a program with room for fewer sockets than `max_connections`.
        if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
            tracing::warn!(%error, "the limit on open files was not raised");
        }
        let failed = |error| Error::unavailable(format!("cannot listen on {address}: {error}"));
        let runtime = Runtime::new().map_err(failed)?;
        let (listener, address) = runtime.block_on(async { listen(&address) }).map_err(failed)?;
        let tasks = TaskTracker::new();
        runtime.spawn(tasks.track_future(accept(listener, app.clone(), router, tasks.clone())));
        Ok(Self { runtime, app, address, tasks })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Calls `ready`, serves until Ctrl-C or SIGTERM, and then stops. A signal that follows `ready` is never missed.
    pub fn run_until_signal(self, ready: impl FnOnce(&Self)) -> Result<()> {
        let waited = self.runtime.block_on(signal(|| ready(&self)));
        self.stop();
        waited.map_err(|error| Error::unavailable(format!("cannot wait for a signal: {error}")))
    }

    /// Takes no more connections, ends the streams and long polls, and lets other requests finish, for up to 10 s.
    /// The store stays open.
    pub fn stop(self) {
        self.app.stopping.cancel();
        self.tasks.close();
        if self.runtime.block_on(async { tokio::time::timeout(GRACE, self.tasks.wait()).await }).is_err() {
            tracing::warn!(connections = self.tasks.len(), "stopped before every request had finished");
        }
    }
}

fn listen(address: &impl ToSocketAddrs) -> std::io::Result<(TcpListener, SocketAddr)> {
    let address = address.to_socket_addrs()?.next().ok_or(std::io::ErrorKind::AddrNotAvailable)?;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows it would let two servers share a port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    let address = socket.local_addr()?;
    Ok((socket.listen(BACKLOG)?, address))
}

async fn accept(listener: TcpListener, app: Arc<App>, router: Router, tasks: TaskTracker) {
    while let Some(accepted) = app.stopping.run_until_cancelled(listener.accept()).await {
        match accepted.map(|(socket, _)| (socket, app.connections.take(1))) {
            Ok((socket, Ok(slot))) => {
                let served = connection::serve(socket, app.clone(), router.clone());
                tasks.spawn(async move { (served.await, drop(slot)) });
            }
            Ok((socket, Err(error))) => refuse(socket, &error.into()),
            Err(error) => {
                tracing::warn!(%error, "a connection was not accepted");
                // Usually there is no file descriptor left, and trying again at once would spin.
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

/// Answers without reading, so that a refused client costs nothing to keep.
fn refuse(socket: TcpStream, problem: &Problem) {
    let body = problem.to_json();
    let response = format!(
        "HTTP/1.1 503 Service Unavailable\r\ncontent-type: {}\r\ncontent-length: {}\r\n\
        retry-after: 1\r\nconnection: close\r\n\r\n{body}",
        problem::MEDIA_TYPE,
        body.len()
    );
    let _ = socket.into_std().and_then(|mut socket| socket.write_all(response.as_bytes()));
}

#[cfg(unix)]
async fn signal(listening: impl FnOnce()) -> std::io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    listening();
    tokio::select! {
        _ = interrupt.recv() => Ok(()),
        _ = terminate.recv() => Ok(()),
    }
}

#[cfg(windows)]
async fn signal(listening: impl FnOnce()) -> std::io::Result<()> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    listening();
    interrupt.recv().await;
    Ok(())
}
