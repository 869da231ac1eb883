//! A socket that carries protocol messages, and never waits without a limit.

use std::future::poll_fn;
use std::io;
use std::net::{SocketAddr, ToSocketAddrs};
use std::pin::{Pin, pin};
use std::sync::{Arc, mpsc};
use std::task::{Context, Poll};
use std::time::Duration;

use bytes::{Buf, BytesMut};
use postgres_protocol::message::backend::Message;
use postgres_protocol::message::frontend;
use rustls::ClientConfig;
use rustls::pki_types::ServerName;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::runtime::Runtime;

use super::certificate::Certificate;
use super::config::Host;

const READ_SIZE: usize = 32 * 1024;
/// A buffer that has grown past this is given back after its transaction.
const KEPT_BUFFER: usize = 1024 * 1024;

trait Stream: AsyncRead + AsyncWrite + Unpin {}
impl<T: AsyncRead + AsyncWrite + Unpin> Stream for T {}

pub(super) struct Wire {
    stream: Box<dyn Stream>,
    /// Drives this socket alone, on the calling thread.
    runtime: Runtime,
    input: BytesMut,
    /// Sent by the next `receive`.
    pub output: BytesMut,
    /// How long the server may neither take nor send a byte.
    pub patience: Duration,
    pub encrypted: bool,
    /// The hash of the server's certificate, for SCRAM.
    pub channel_binding: Option<Vec<u8>>,
}

impl Wire {
    pub fn connect(host: &Host, patience: Duration) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().max_io_events_per_tick(4).build()?;
        let stream = if host.is_socket() {
            wait(&runtime, patience, connect_socket(host))?
        } else {
            connect_tcp(&runtime, host, patience)?
        };
        let (input, output) = Default::default();
        Ok(Self { stream, runtime, input, output, patience, encrypted: false, channel_binding: None })
    }

    /// Asks for TLS. The wire stays plain if the server has none.
    pub fn encrypt(mut self, host: &Host, client: &Arc<ClientConfig>) -> io::Result<Self> {
        frontend::ssl_request(&mut self.output);
        // Exactly one byte is read, so that nothing sent before the handshake passes for encrypted.
        let answer = wait(&self.runtime, self.patience, async {
            self.stream.write_all_buf(&mut self.output).await?;
            self.stream.read_u8().await
        })?;
        match answer {
            b'S' => {}
            b'N' => return Ok(self),
            _ => return Err(io::Error::other("the server does not answer as PostgreSQL does")),
        }
        let name = ServerName::try_from(host.name.clone()).map_err(io::Error::other)?;
        let handshake = tokio_rustls::TlsConnector::from(client.clone()).connect(name, self.stream);
        let stream = wait(&self.runtime, self.patience, handshake)
            .map_err(|error| io::Error::new(error.kind(), format!("TLS: {error}")))?;
        let certificate = stream.get_ref().1.peer_certificates().and_then(|chain| Certificate::parse(chain.first()?));
        let channel_binding = certificate.and_then(|certificate| certificate.channel_binding());
        Ok(Self { stream: Box::new(stream), encrypted: true, channel_binding, ..self })
    }

    /// The next message. It sends the output while it reads, or both sides could wait with full buffers.
    pub fn receive(&mut self) -> io::Result<Message> {
        loop {
            match Message::parse(&mut self.input)? {
                Some(Message::NoticeResponse(_) | Message::ParameterStatus(_)) => {}
                Some(message) => return Ok(message),
                None => {
                    let progress = poll_fn(|cx| transfer(cx, &mut self.stream, &mut self.output, &mut self.input));
                    wait(&self.runtime, self.patience, progress)?;
                }
            }
        }
    }

    /// Whether an idle connection has been closed, or told that it will be. It sends nothing and does not wait.
    pub fn has_hung_up(&mut self) -> bool {
        self.runtime.block_on(async {
            tokio::task::yield_now().await; // Lets the runtime look at the socket.
            poll_fn(|cx| Poll::Ready(pin!(self.stream.read_buf(&mut self.input)).poll(cx).is_ready())).await
        })
    }

    pub fn release_memory(&mut self) {
        for buffer in [&mut self.input, &mut self.output] {
            if buffer.is_empty() && buffer.try_reclaim(KEPT_BUFFER) {
                *buffer = BytesMut::new();
            }
        }
    }

    /// Says goodbye if that takes no waiting, which keeps the server's log clean.
    pub fn terminate(&mut self) {
        self.output.clear();
        frontend::terminate(&mut self.output);
        let goodbye = poll_fn(|cx| Poll::Ready(Pin::new(&mut self.stream).poll_write(cx, &self.output)));
        let _ = self.runtime.block_on(goodbye);
    }
}

/// Ready once any bytes have moved, in either direction.
fn transfer(
    cx: &mut Context<'_>,
    stream: &mut Box<dyn Stream>,
    output: &mut BytesMut,
    input: &mut BytesMut,
) -> Poll<io::Result<()>> {
    let mut more_to_send = false;
    if !output.is_empty()
        && let Poll::Ready(sent) = Pin::new(&mut *stream).poll_write(cx, output)?
    {
        output.advance(sent);
        more_to_send = !output.is_empty();
    }
    let _ = Pin::new(&mut *stream).poll_flush(cx)?;
    input.reserve(READ_SIZE);
    match pin!(stream.read_buf(input)).poll(cx)? {
        Poll::Ready(0) => Poll::Ready(Err(io::Error::other("the server closed the connection"))),
        Poll::Pending if !more_to_send => Poll::Pending,
        _ => Poll::Ready(Ok(())),
    }
}

fn wait<T>(runtime: &Runtime, patience: Duration, work: impl Future<Output = io::Result<T>>) -> io::Result<T> {
    runtime.block_on(async { tokio::time::timeout(patience, work).await.unwrap_or_else(|_| Err(silent(patience))) })
}

fn silent(patience: Duration) -> io::Error {
    io::Error::new(io::ErrorKind::TimedOut, format!("no answer in {patience:.1?}"))
}

fn connect_tcp(runtime: &Runtime, host: &Host, patience: Duration) -> io::Result<Box<dyn Stream>> {
    let mut failure = io::Error::other("the name has no address");
    for address in resolve(host, patience)? {
        match wait(runtime, patience, TcpStream::connect(address)) {
            Ok(stream) => {
                stream.set_nodelay(true)?;
                return Ok(Box::new(stream));
            }
            Err(error) => failure = error,
        }
    }
    Err(failure)
}

/// The system's resolver cannot be interrupted, so it gets a thread that can be left behind.
fn resolve(host: &Host, patience: Duration) -> io::Result<impl Iterator<Item = SocketAddr>> {
    if let Some(address) = host.address {
        return Ok(vec![SocketAddr::new(address, host.port)].into_iter());
    }
    let (sender, receiver) = mpsc::channel();
    let place = (host.name.clone(), host.port);
    std::thread::Builder::new().spawn(move || sender.send(place.to_socket_addrs()))?;
    receiver.recv_timeout(patience).map_err(|_| silent(patience))?
}

#[cfg(unix)]
async fn connect_socket(host: &Host) -> io::Result<Box<dyn Stream>> {
    Ok(Box::new(tokio::net::UnixStream::connect(format!("{}/.s.PGSQL.{}", host.name, host.port)).await?))
}

#[cfg(not(unix))]
async fn connect_socket(_: &Host) -> io::Result<Box<dyn Stream>> {
    Err(io::Error::other("this system has no Unix sockets"))
}
