//! A real `outflank host` on loopback, and clients for it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

/// Only there so that a broken test ends.
const PATIENCE: Duration = Duration::from_secs(60);

/// A folder that holds `site`, and later the server's state and log.
pub(crate) fn folder(wait_seconds: u32) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let queue = json!({ "version": 1, "server": null, "wait_seconds": wait_seconds });
    for (name, text) in [
        ("queue.json", queue.to_string()),
        ("play/index.html", "<h1>Play</h1>".repeat(10)),
        ("404.html", "<h1>Lost</h1>".into()),
        ("assets/board.0123456789.wasm", "wasm".into()),
        (".git/config", "private".into()),
    ] {
        let path = folder.path().join("site").join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    folder
}

pub(crate) fn command(folder: &Path, options: &[&str]) -> Command {
    let mut command = Command::new(crate::course::binary());
    command.args(["host", "--bind", "127.0.0.1:0"]).args(options);
    command.current_dir(folder).env("XDG_STATE_HOME", folder.join("state"));
    command
}

/// Dropping it is a `kill -9`.
pub(crate) struct Host {
    pub(crate) process: Child,
    pub(crate) address: String,
}

impl Host {
    pub(crate) fn start(folder: &Path, options: &[&str]) -> Self {
        Self::run(folder, &mut command(folder, options))
    }

    pub(crate) fn run(folder: &Path, command: &mut Command) -> Self {
        let log =
            std::fs::File::options().create(true).append(true).open(folder.join("log")).unwrap();
        let mut process = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, address: line.split("http://").nth(1).unwrap().replace('/', "") }
    }

    pub(crate) fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    /// The whole response, in lower case.
    pub(crate) fn get(&self, path: &str, headers: &str) -> String {
        let (mut stream, mut response) = (self.stream(), Vec::new());
        write!(stream, "GET {path} HTTP/1.0\r\n{headers}\r\n").unwrap();
        stream.read_to_end(&mut response).unwrap();
        String::from_utf8_lossy(&response).to_lowercase()
    }

    pub(crate) fn connect(&self, origin: &str) -> Result<Client, String> {
        let mut request =
            format!("ws://{}/queue/socket", self.address).into_client_request().unwrap();
        request.headers_mut().insert("origin", origin.parse().unwrap());
        let connected = tungstenite::client(request, self.stream());
        connected.map(|(socket, _)| Client(socket)).map_err(|error| error.to_string())
    }

    pub(crate) fn visitor(&self) -> Client {
        let mut client = self.connect(&format!("http://{}", self.address)).unwrap();
        assert_eq!(client.say(json!({ "type": "hello", "version": 1 }))["type"], "welcome");
        client
    }

    /// Black and White in a new match, and their tokens.
    pub(crate) fn pair(&self, game: &str) -> ([Client; 2], [Value; 2]) {
        let [mut black, mut white] = [self.visitor(), self.visitor()];
        assert_eq!(black.queue(game)["type"], "waiting");
        let [second, first] = [white.queue(game), black.hear()].map(|view| view["token"].clone());
        ([black, white], [first, second])
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

pub(crate) struct Client(pub(crate) WebSocket<TcpStream>);

impl Client {
    /// The next reply, or `{"type": "closed"}` after an orderly close.
    pub(crate) fn hear(&mut self) -> Value {
        loop {
            match self.0.read().unwrap() {
                Message::Text(text) => return serde_json::from_str(&text).unwrap(),
                Message::Close(_) => return json!({ "type": "closed" }),
                _ => {}
            }
        }
    }

    pub(crate) fn say(&mut self, request: impl ToString) -> Value {
        self.0.send(request.to_string().into()).unwrap();
        self.hear()
    }

    pub(crate) fn queue(&mut self, game: &str) -> Value {
        self.say(json!({ "type": "queue", "game": game }))
    }
}

/// Plays moves by turns, from this many played, and returns the last view.
pub(crate) fn play(players: &mut [Client; 2], played: usize, moves: &str) -> Value {
    let views = (played..).zip(moves.split(' ')).map(|(ply, written)| {
        let view = players[ply % 2].say(json!({ "type": "move", "ply": ply, "move": written }));
        assert_eq!(view["moves"][ply], written, "{view}");
        assert_eq!(players[1 - ply % 2].hear()["moves"], view["moves"]);
        view
    });
    views.last().unwrap()
}
