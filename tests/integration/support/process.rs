use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::Value;
use tempfile::NamedTempFile;

use super::PATIENCE;

/// The program, with none of the developer's own settings.
pub fn aggrod(args: &[&str]) -> Command {
    without_settings(env!("CARGO_BIN_EXE_aggrod"), args)
}

pub fn without_settings(program: &str, args: &[&str]) -> Command {
    let mut command = Command::new(program);
    for (name, _) in std::env::vars_os() {
        if name.to_string_lossy().starts_with("AGGROD_") || name == "DATABASE_URL" {
            command.env_remove(name);
        }
    }
    command.args(args).stdin(Stdio::null());
    command
}

#[derive(Debug)]
pub struct Output {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    #[track_caller]
    pub fn with_code(self, code: i32) -> Output {
        assert_eq!(self.code, Some(code), "\n{}\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

pub fn run(args: &[&str]) -> Output {
    finish(&mut aggrod(args))
}

/// The points of one of the `paths` that `aggrod path` gives.
pub fn points_of(path: &Value) -> Vec<glam::DVec3> {
    serde_json::from_value::<Vec<[f64; 3]>>(path["points"].clone()).unwrap().into_iter().map(Into::into).collect()
}

pub fn finish(command: &mut Command) -> Output {
    let (stdout, stderr) = (NamedTempFile::new().unwrap(), NamedTempFile::new().unwrap());
    let mut process =
        Process(command.stdout(stdout.reopen().unwrap()).stderr(stderr.reopen().unwrap()).spawn().unwrap());
    let code = process.wait(3 * PATIENCE).code();
    Output { code, stdout: std::fs::read_to_string(stdout).unwrap(), stderr: std::fs::read_to_string(stderr).unwrap() }
}

#[track_caller]
pub fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "{words:?} is not in:\n{text}");
}

#[track_caller]
pub fn wait_for<T>(what: &str, patience: Duration, mut poll: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = poll() {
            return found;
        }
        assert!(start.elapsed() < patience, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// Killed when dropped.
pub struct Process(pub Child);

impl Process {
    pub fn signal(&self, signal: Signal) {
        kill(Pid::from_raw(self.0.id() as i32), signal).unwrap();
    }

    pub fn wait(&mut self, patience: Duration) -> ExitStatus {
        wait_for("a process to end", patience, || self.0.try_wait().unwrap())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Server {
    pub process: Process,
    /// What it printed as it started.
    pub greeting: Value,
    pub address: String,
    pub url: String,
    log: NamedTempFile,
}

impl Server {
    pub fn start(args: &[&str]) -> Server {
        Server::spawn(aggrod(&["serve", "--listen", "127.0.0.1:0"]).args(args))
    }

    pub fn spawn(command: &mut Command) -> Server {
        Server::spawn_logging_to(command, None)
    }

    pub fn spawn_logging_to(command: &mut Command, stderr: Option<Stdio>) -> Server {
        let log = NamedTempFile::new().unwrap();
        let stderr = stderr.unwrap_or_else(|| log.reopen().unwrap().into());
        let mut process = Process(command.arg("--json").stdout(Stdio::piped()).stderr(stderr).spawn().unwrap());
        let mut line = String::new();
        BufReader::new(process.0.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let greeting: Value = serde_json::from_str(&line).unwrap_or_default();
        let address = greeting["address"]
            .as_str()
            .unwrap_or_else(|| panic!("{}", std::fs::read_to_string(&log).unwrap()))
            .to_owned();
        Server { process, url: format!("http://{address}"), address, greeting, log }
    }

    pub fn status(&self) -> Value {
        run(&["status", "--json", "--target", &self.url]).with_code(0).json()
    }

    /// The value of one series, such as `aggrod_players{zone="arena"}`, or 0 if there is none yet.
    pub fn metric(&self, series: &str) -> f64 {
        let page = self.http("GET /metrics", "", b"");
        page.lines()
            .find_map(|line| line.strip_prefix(series)?.strip_prefix(' '))
            .map_or(0.0, |value| value.parse().unwrap())
    }

    pub fn why(&self, query: &str) -> Value {
        run(&["why", query, "--zone", "arena", "--json", "--target", &self.url]).json()["monsters"][0].clone()
    }

    /// Ends it with SIGTERM.
    pub fn stop(mut self) {
        self.process.signal(Signal::SIGTERM);
        assert!(self.process.wait(PATIENCE).success(), "{}", self.log_with(""));
    }

    pub fn until_metric(&self, series: &str, holds: impl Fn(f64) -> bool) {
        wait_for(series, PATIENCE, || holds(self.metric(series)).then_some(()));
    }

    /// The log, once these words are in it.
    pub fn log_with(&self, words: &str) -> String {
        wait_for(words, PATIENCE, || std::fs::read_to_string(&self.log).ok().filter(|log| log.contains(words)))
    }

    /// One HTTP/1.1 exchange, and the whole response.
    pub fn http(&self, request_line: &str, headers: &str, body: &[u8]) -> String {
        self.http_as(&self.address, request_line, headers, body)
    }

    /// `host` goes into the header only.
    pub fn http_as(&self, host: &str, request_line: &str, headers: &str, body: &[u8]) -> String {
        let mut socket = std::net::TcpStream::connect(&self.address).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        let head = format!("{request_line} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n{headers}");
        socket.write_all(&[format!("{head}Content-Length: {}\r\n\r\n", body.len()).as_bytes(), body].concat()).unwrap();
        let mut response = Vec::new();
        socket.read_to_end(&mut response).unwrap();
        String::from_utf8_lossy(&response).into_owned()
    }
}

pub fn token(args: &[&str]) -> String {
    finish(aggrod(&["token"]).args(args).env("AGGROD_KEY", super::KEY)).with_code(0).stdout.trim().to_owned()
}
