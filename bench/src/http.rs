//! Appends over HTTP beside appends in process, and what open and stalled event streams cost.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use futures_util::future::try_join_all;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use turnstore::{Json, Store};
use turnstore_server::{Config, Server};

use crate::append::append;
use crate::measure::{Pair, Report, Result, Target, in_parallel, message, peak_megabytes};

const CLIENTS: usize = 64;
const APPENDS_EACH: usize = 60;
const STREAMS: usize = 1000;
const STALLED: usize = 50;

pub fn run(report: &mut Report) -> Result<()> {
    let (store, payload) = (Target::default().scratch()?, Json::from(message(0)));
    // The clients share one thread, as a load generator's do, and the machine with the server.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let [plain, watched] = ["plain.db", "watched.db"].map(|name| Remote::start(&store.folder.path().join(name)));
    let (plain, watched) = (plain?, watched?);
    let over_http = |server: &Remote| runtime.block_on(server.crowd(&payload, CLIENTS, APPENDS_EACH));
    let total = CLIENTS * APPENDS_EACH;

    let in_process = || in_parallel(CLIENTS, |writer| append(&store, &writer.to_string(), &payload, APPENDS_EACH));
    let rates = Pair::time(in_process, || over_http(&plain))?;
    report.at_least("the rate of 64 HTTP clients, in rates of 64 threads", rates.ratio(), 0.5, &rates.each(total));

    let stalled = runtime.block_on(try_join_all((0..STALLED).map(|_| watched.stream("/v1/events/stream".into()))))?;
    // They stall only once the sockets' buffers are full.
    let filler = serde_json::json!({"role": "user", "content": "x".repeat(500_000)}).into();
    runtime.block_on(watched.crowd(&filler, 1, 24))?;
    let slowed = Pair::time(|| over_http(&watched), || over_http(&plain))?;
    report.at_most("an append beside 50 stalled streams, in appends", slowed.ratio(), 1.25, &slowed.each(total));
    drop(stalled);

    runtime.block_on(async {
        let paths = (0..STREAMS).map(|number| format!("/v1/conversations/{}/events/stream", number % CLIENTS));
        let streams = try_join_all(paths.map(|path| plain.stream(path))).await?;
        let readers = try_join_all(streams.into_iter().map(|stream| stream.read_events(APPENDS_EACH)));
        futures_util::future::try_join(plain.crowd(&payload, CLIENTS, APPENDS_EACH), readers).await
    })?;
    let detail = format!("the most resident, after {} events", STREAMS * APPENDS_EACH);
    report.at_most("megabytes with 1,000 event streams", peak_megabytes(plain.process.id())?, 200.0, &detail);
    Ok(())
}

/// The server's side of the `http` benchmark.
#[derive(clap::Args)]
pub struct Serving {
    store: PathBuf,
}

impl Serving {
    pub fn run(self) -> Result<()> {
        // Stalled streams must stay for as long as they are measured.
        let config = Config::default().client_timeout(Duration::from_secs(3600));
        let server = Server::start(Store::open(self.store)?, "127.0.0.1:0", config)?;
        println!("{}", server.address());
        // It ends with the benchmark, however that ends.
        std::io::stdin().read_line(&mut String::new())?;
        Ok(())
    }
}

/// A server in a process of its own, so that its memory can be told from the clients'.
struct Remote {
    process: Child,
    address: SocketAddr,
    key: String,
}

impl Remote {
    fn start(store: &Path) -> Result<Self> {
        let key = Store::open(store)?.create_key().run()?.secret;
        let mut command = Command::new(std::env::current_exe()?);
        let mut process = command.arg("http-server").arg(store).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let address = BufReader::new(process.stdout.take().ok_or("no output")?).lines().next();
        Ok(Self { address: address.ok_or("the server did not start")??.parse()?, process, key })
    }

    fn request(&self, line: &str, body: &str) -> String {
        let (key, length) = (&self.key, body.len());
        format!(
            "{line} HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer {key}\r\nContent-Length: {length}\r\n\r\n{body}"
        )
    }

    /// Each client appends to a conversation of its own, and waits for each answer.
    async fn crowd(&self, payload: &Json, clients: usize, appends: usize) -> Result<()> {
        let client = |number| async move {
            let request = self.request(&format!("POST /v1/conversations/{number}/messages"), payload.as_str());
            let mut client = Client::connect(self.address).await?;
            for _ in 0..appends {
                let length = client.send(&request).await?;
                client.0.read_exact(&mut vec![0; length]).await?;
            }
            Ok(())
        };
        try_join_all((0..clients).map(client)).await.map(drop)
    }

    async fn stream(&self, path: String) -> Result<Client> {
        let mut client = Client::connect(self.address).await?;
        client.send(&self.request(&format!("GET {path}"), "")).await?;
        Ok(client)
    }
}

impl Drop for Remote {
    fn drop(&mut self) {
        // This closes its standard input first.
        let _ = self.process.wait();
    }
}

struct Client(tokio::io::BufReader<TcpStream>);

impl Client {
    async fn connect(address: SocketAddr) -> Result<Self> {
        Ok(Self(tokio::io::BufReader::new(TcpStream::connect(address).await?)))
    }

    /// Reads the head of the response, which must be a success, and gives the length of its body.
    async fn send(&mut self, request: &str) -> Result<usize> {
        self.0.write_all(request.as_bytes()).await?;
        let mut head = String::new();
        while self.0.read_line(&mut head).await? > "\r\n".len() {}
        if !head.starts_with("HTTP/1.1 200") {
            return Err(format!("the server answered {head:?}").into());
        }
        Ok(head.lines().find_map(|line| line.strip_prefix("content-length: ")).map_or(Ok(0), str::parse)?)
    }

    async fn read_events(self, mut count: usize) -> Result<()> {
        let mut lines = self.0.lines();
        while count > 0 {
            let line = lines.next_line().await?.ok_or("a stream ended")?;
            count -= usize::from(line.starts_with("data: ") && line.contains("\"entries\":[{"));
        }
        Ok(())
    }
}
