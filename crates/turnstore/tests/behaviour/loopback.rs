//! An HTTP server on loopback that gives set replies.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{Receiver, channel};
use std::time::Instant;

use serde_json::Value;

pub enum Reply {
    /// A status, a header and a body.
    Http(u16, &'static str, Value),
    HangUp,
    /// Says nothing until the client leaves.
    Silence,
}

pub struct Request {
    pub head: String,
    pub body: Value,
    pub at: Instant,
}

fn read_request(stream: &TcpStream) -> Request {
    let (mut reader, mut head) = (BufReader::new(stream), String::new());
    while !head.ends_with("\r\n\r\n") {
        assert!(reader.read_line(&mut head).unwrap() > 0);
    }
    let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")).unwrap();
    Request { body: serde_json::from_reader(reader.take(length.parse().unwrap())).unwrap(), head, at: Instant::now() }
}

/// Gives the replies in order, and then stops listening.
pub fn serve(replies: Vec<Reply>) -> (String, Receiver<Request>) {
    let (listener, (sender, requests)) = (TcpListener::bind("127.0.0.1:0").unwrap(), channel());
    let url = format!("http://{}/v1/", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for reply in replies {
            let (mut stream, _) = listener.accept().unwrap();
            let _ = sender.send(read_request(&stream));
            match reply {
                Reply::Http(status, header, body) => {
                    let (body, end) = (body.to_string(), if header.is_empty() { "" } else { "\r\n" });
                    let head = format!(
                        "HTTP/1.1 {status} X\r\n{header}{end}connection: close\r\ncontent-length: {}",
                        body.len()
                    );
                    stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).unwrap();
                }
                Reply::HangUp => {}
                Reply::Silence => drop(stream.read_to_end(&mut Vec::new())),
            }
        }
    });
    (url, requests)
}
