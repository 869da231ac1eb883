//! A proxy on loopback that sees the statements of each round trip, and can cut, drop or hold one.

use std::collections::HashMap;
use std::io::{self, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::Duration;

use super::cluster::port_of;

/// The round trip in which an append commits.
pub const APPEND: &str = ".messages (conversation";

pub enum Fault {
    /// The server never gets the request.
    CutBefore,
    /// The server answers, and the client never hears it.
    CutAfter,
    /// The request waits until its [`Held`] is dropped.
    Hold(mpsc::Sender<()>, mpsc::Receiver<()>),
}

pub struct Held {
    arrived: mpsc::Receiver<()>,
    _release: mpsc::Sender<()>,
}

impl Held {
    pub fn await_arrival(&self) {
        self.arrived.recv_timeout(Duration::from_secs(60)).expect("the statement was never sent");
    }
}

#[derive(Default)]
struct State {
    /// The statements of each round trip.
    requests: Vec<String>,
    armed: Option<(&'static str, Fault)>,
}

pub struct Proxy {
    pub url: String,
    state: Arc<Mutex<State>>,
}

impl Proxy {
    pub fn before(server: &str) -> Self {
        let (listener, port) = (TcpListener::bind("127.0.0.1:0").unwrap(), port_of(server));
        let url = server.replace(&format!(":{port}/"), &format!(":{}/", listener.local_addr().unwrap().port()));
        let proxy = Self { url: url + "?sslmode=disable", state: Arc::default() };
        let state = proxy.state.clone();
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let state = state.clone();
                thread::spawn(move || relay(client, TcpStream::connect(("127.0.0.1", port))?, &state));
            }
        });
        proxy
    }

    /// Does it once, to the next round trip whose statements, each ended by a semicolon, hold this text.
    pub fn arm(&self, text: &'static str, fault: Fault) {
        self.state.lock().unwrap().armed = Some((text, fault));
    }

    pub fn has_fired(&self) -> bool {
        self.state.lock().unwrap().armed.is_none()
    }

    pub fn hold(&self, text: &'static str) -> Held {
        let ((announce, arrived), (_release, released)) = (mpsc::channel(), mpsc::channel());
        self.arm(text, Fault::Hold(announce, released));
        Held { arrived, _release }
    }

    /// The round trips since the last call.
    pub fn requests(&self) -> Vec<String> {
        std::mem::take(&mut self.state.lock().unwrap().requests)
    }
}

fn relay(mut client: TcpStream, mut server: TcpStream, state: &Mutex<State>) -> io::Result<()> {
    let (mut request, mut prepared) = (read_counted(&mut client)?, HashMap::new());
    let mut fault = None;
    loop {
        server.write_all(&request)?;
        let answer = read_answer(&mut server)?;
        if matches!(fault, Some(Fault::CutAfter)) {
            return Ok(());
        }
        client.write_all(&answer)?;

        let statements;
        (request, statements) = read_request(&mut client, &mut prepared)?;
        fault = {
            let mut state = state.lock().unwrap();
            state.requests.push(statements.clone());
            state.armed.take_if(|(text, _)| format!("{statements};").contains(*text)).map(|(_, fault)| fault)
        };
        match &fault {
            Some(Fault::CutBefore) => return Ok(()),
            Some(Fault::Hold(announce, released)) => {
                let _ = announce.send(());
                let _ = released.recv();
            }
            _ => {}
        }
    }
}

/// The bytes up to where the client waits, and the statements that they run.
fn read_request(client: &mut TcpStream, prepared: &mut HashMap<String, String>) -> io::Result<(Vec<u8>, String)> {
    let (mut bytes, mut statements) = (Vec::new(), Vec::new());
    loop {
        let message = read_message(client)?;
        let mut texts = message[5..].split(|byte| *byte == 0).map(|text| String::from_utf8_lossy(text).into_owned());
        match message[0] {
            b'P' => drop(prepared.insert(texts.next().unwrap(), texts.next().unwrap())),
            b'B' => statements.push(prepared[&texts.nth(1).unwrap()].clone()),
            b'Q' => statements.extend(texts.next()),
            _ => {}
        }
        bytes.extend(&message);
        if b"SQpX".contains(&message[0]) {
            return Ok((bytes, statements.join("; ")));
        }
    }
}

/// The bytes up to where the server is ready, or asks for a password.
fn read_answer(server: &mut TcpStream) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    loop {
        let message = read_message(server)?;
        bytes.extend(&message);
        if message[0] == b'Z' || (message[0] == b'R' && message[5..9] != [0; 4]) {
            return Ok(bytes);
        }
    }
}

fn read_message(stream: &mut TcpStream) -> io::Result<Vec<u8>> {
    let mut tag = [0];
    stream.read_exact(&mut tag)?;
    Ok([&tag[..], &read_counted(stream)?].concat())
}

fn read_counted(stream: &mut TcpStream) -> io::Result<Vec<u8>> {
    let mut length = [0; 4];
    stream.read_exact(&mut length)?;
    let mut bytes = length.to_vec();
    bytes.resize(u32::from_be_bytes(length) as usize, 0);
    stream.read_exact(&mut bytes[4..])?;
    Ok(bytes)
}
