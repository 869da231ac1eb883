//! A server on a scratch store, and a client that sends exactly the bytes that a test gives it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use turnstore::{Json, Store};
use turnstore_server::{Config, Server};

pub const ADMIN: &str = "the admin key";
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Site {
    pub store: Store,
    pub server: Server,
}

impl Site {
    pub fn new() -> Self {
        Self::with(Config::default())
    }

    pub fn with(config: Config) -> Self {
        Self::on(Store::open(":memory:").unwrap(), config)
    }

    pub fn on(store: Store, config: Config) -> Self {
        Self { server: Server::start(store.clone(), "127.0.0.1:0", config.admin_key(ADMIN)).unwrap(), store }
    }

    /// A request such as `GET /v1/conversations`, with the admin key.
    pub fn request(&self, line: &str) -> Request {
        let (address, line) = (self.server.address(), line.to_owned());
        Request { address, line, key: Some(ADMIN.into()), headers: String::new(), body: Vec::new() }
    }

    /// Waits until a gauge of `/metrics` has a value.
    pub fn await_gauge(&self, name: &str, value: usize) {
        let line = format!("\nturnstore_http_{name} {value}\n");
        eventually(|| self.request("GET /metrics").send().text.contains(&line));
    }
}

#[track_caller]
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "it never came to hold");
        std::thread::sleep(Duration::from_millis(10));
    }
}

pub fn connect(address: SocketAddr) -> TcpStream {
    let socket = TcpStream::connect(address).unwrap();
    socket.set_read_timeout(Some(PATIENCE)).unwrap();
    socket
}

pub struct Request {
    address: SocketAddr,
    line: String,
    key: Option<String>,
    headers: String,
    body: Vec<u8>,
}

impl Request {
    pub fn key<'a>(self, key: impl Into<Option<&'a str>>) -> Self {
        Self { key: key.into().map(String::from), ..self }
    }

    pub fn header(self, name: &str, value: impl std::fmt::Display) -> Self {
        Self { headers: format!("{}{name}: {value}\r\n", self.headers), ..self }
    }

    pub fn body(self, body: impl ToString) -> Self {
        let body = body.to_string().into_bytes();
        let length = body.len();
        Self { body, ..self }.header("Content-Length", length)
    }

    /// Sends it, and reads nothing. HTTP/1.0 spares the client from decoding chunks.
    pub fn begin(self) -> TcpStream {
        let key = self.key.map(|key| format!("Authorization: Bearer {key}\r\n")).unwrap_or_default();
        let head = format!("{} HTTP/1.0\r\n{key}{}\r\n", self.line, self.headers);
        let mut socket = connect(self.address);
        socket.write_all(&[head.as_bytes(), &self.body].concat()).unwrap();
        socket
    }

    pub fn send(self) -> Reply {
        Reply::read(self.begin())
    }

    /// The result of a request that must succeed.
    #[track_caller]
    pub fn ok(self) -> Value {
        let reply = self.send();
        assert_eq!(reply.status, 200, "{}", reply.text);
        reply.json()
    }
}

pub struct Reply {
    pub status: u16,
    head: Vec<String>,
    /// The body, unless it is a stream.
    pub text: String,
    rest: BufReader<TcpStream>,
}

impl Reply {
    pub fn read(socket: TcpStream) -> Self {
        let mut rest = BufReader::new(socket);
        let head = paragraph(&mut rest);
        let status = head[0].split(' ').nth(1).unwrap().parse().unwrap();
        let mut reply = Self { status, head, text: String::new(), rest };
        let length = reply.header("content-length").map_or(0, |length| length.parse().unwrap());
        reply.rest.by_ref().take(length).read_to_string(&mut reply.text).unwrap();
        reply
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        field(&self.head, name)
    }

    pub fn json(&self) -> Value {
        self.text.parse::<Json>().unwrap().to_value().unwrap()
    }

    /// Checks the status and the code of a problem, and gives its detail.
    #[track_caller]
    pub fn problem(&self, status: u16, code: &str) -> String {
        assert_eq!(
            (self.status, self.header("content-type")),
            (status, Some("application/problem+json")),
            "{}",
            self.text
        );
        let problem = self.json();
        assert_eq!((&problem["status"], &problem["code"]), (&json!(status), &json!(code)));
        problem["detail"].as_str().unwrap().to_owned()
    }

    /// The lines of a stream's next frame. There are none once it has ended.
    pub fn frame(&mut self) -> Vec<String> {
        paragraph(&mut self.rest)
    }

    /// The data of a stream's next event of a kind.
    pub fn event(&mut self, kind: &str) -> Value {
        loop {
            let frame = self.frame();
            assert!(!frame.is_empty(), "the stream ended");
            let event: Value = field(&frame, "data").map(|data| data.parse().unwrap()).unwrap_or_default();
            if event["kind"] == kind {
                assert_eq!(field(&frame, "id"), Some(event["cursor"].to_string().as_str()));
                return event;
            }
        }
    }

    /// Reads a stream to its end, and gives the code of the problem that ended it.
    pub fn ending(&mut self) -> Value {
        let last = std::iter::repeat_with(|| self.frame()).take_while(|frame| !frame.is_empty()).last().unwrap();
        assert_eq!(field(&last, "event"), Some("problem"));
        field(&last, "data").unwrap().parse::<Value>().unwrap()["code"].clone()
    }
}

fn paragraph(reader: &mut impl BufRead) -> Vec<String> {
    reader.lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect()
}

pub fn field<'a>(lines: &'a [String], name: &str) -> Option<&'a str> {
    lines.iter().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
}

pub fn user(text: &str) -> Value {
    json!({"role": "user", "content": text})
}

pub fn assistant(text: &str) -> Value {
    json!({"role": "assistant", "content": text})
}
