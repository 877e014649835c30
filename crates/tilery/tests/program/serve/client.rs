//! `tilery serve` on the loopback address, and the barest client, which sends exactly what it is given.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

const PATIENCE: Duration = Duration::from_secs(120);

/// It is killed when it is dropped.
pub struct Host {
    pub child: Child,
    /// What it printed once it listened.
    pub announced: Value,
}

/// A whole URL, and the address at which it is really asked for.
#[derive(Clone, Debug)]
pub struct Link {
    pub address: String,
    pub path: String,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    /// In lower case.
    pub head: String,
    pub text: String,
}

impl Host {
    pub fn start(mut program: Command, arguments: &[&str]) -> Self {
        program.args(["serve", "--json", "--listen", "127.0.0.1:0"]).args(arguments);
        let mut child =
            program.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().expect("it starts");
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().expect("a pipe")).read_line(&mut line).expect("text");
        Self { child, announced: line.parse().expect("it says where it listens") }
    }

    /// The path of `url`, at this host.
    pub fn link(&self, url: &Value) -> Link {
        let path = url.as_str().expect("a link").splitn(4, '/').nth(3).expect("a whole URL");
        let address = self.announced["listen"].as_str().expect("an address").to_owned();
        Link { address, path: format!("/{path}") }
    }

    pub fn admin(&self) -> Link {
        self.link(&self.announced["admin"])
    }

    /// The links of a new game's people, and last the watchers'.
    pub fn new_game(&self, options: &Value) -> Vec<Link> {
        self.links_of(&self.admin().post("/games", options).ok())
    }

    pub fn links_of(&self, game: &Value) -> Vec<Link> {
        let seats = game["seats"].as_array().expect("seats").iter().map(|seat| &seat["link"]);
        let urls = seats.chain([&game["watch"]]).filter(|url| !url.is_null());
        urls.map(|url| self.link(url)).collect()
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

impl Link {
    pub fn get(&self, path: &str) -> Answer {
        self.request("GET", path, &[], "").expect("the host answers")
    }

    pub fn post(&self, path: &str, body: &Value) -> Answer {
        self.request("POST", path, &[], &body.to_string()).expect("the host answers")
    }

    pub fn state(&self) -> Value {
        self.get("/state").ok()
    }

    /// At the latest revision.
    pub fn act(&self, line: &str) -> Answer {
        self.post("/act", &json!({ "revision": self.state()["revision"], "line": line }))
    }

    /// Each of `headers` takes the place of a usual one of its name.
    pub fn request(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &str,
    ) -> io::Result<Answer> {
        let mut reply = String::new();
        self.send(method, path, headers, body)?.read_to_string(&mut reply)?;
        let (head, text) = reply.split_once("\r\n\r\n").ok_or(io::ErrorKind::UnexpectedEof)?;
        let status = head[9..12].parse().expect("a status");
        Ok(Answer { status, head: head.to_lowercase(), text: text.to_owned() })
    }

    /// Each state that the link is sent, as JSON, until its stream ends.
    pub fn events(&self) -> impl Iterator<Item = String> + use<> {
        let stream = self.send("GET", "/events", &[], "").expect("the host listens");
        let lines = BufReader::new(stream).lines().map_while(Result::ok);
        lines.filter_map(|line| Some(line.strip_prefix("data: ")?.to_owned()))
    }

    /// HTTP/1.0 has no chunks, and ends the reply by closing.
    fn send(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &str,
    ) -> io::Result<TcpStream> {
        let length = body.len().to_string();
        let usual = [
            ("Host", &*self.address),
            ("Content-Type", "application/json"),
            ("Content-Length", &length),
        ];
        let kept = usual.iter().filter(|(name, _)| headers.iter().all(|(other, _)| other != name));
        let lines: Vec<_> =
            kept.chain(headers).map(|(name, value)| format!("{name}: {value}\r\n")).collect();
        let mut stream = TcpStream::connect(&self.address)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        let request =
            format!("{method} {}{path} HTTP/1.0\r\n{}\r\n{body}", self.path, lines.concat());
        stream.write_all(request.as_bytes())?;
        Ok(stream)
    }
}

impl Answer {
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text);
        self.text.parse().expect("JSON")
    }
}
