use std::fs::File;
use std::os::unix::fs::chown;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use nix::sys::signal::Signal;
use nix::unistd::{Uid, User};
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tempfile::TempDir;

use super::{PATIENCE, Process, finish, wait_for};

/// A throw-away Postgres on a free port. Where there is none to run, the test fails: it is never skipped.
pub struct Database {
    pub url: String,
    port: u16,
    postgres: Option<Process>,
    folder: TempDir,
}

/// Postgres refuses to run as root.
fn user() -> Option<User> {
    Uid::effective().is_root().then(|| User::from_name("nobody").unwrap().unwrap())
}

impl Database {
    pub fn start() -> Database {
        let mut db = Database { url: String::new(), port: 0, postgres: None, folder: TempDir::new().unwrap() };
        user().iter().for_each(|user| chown(&db.folder, Some(user.uid.as_raw()), Some(user.gid.as_raw())).unwrap());
        finish(db.program("initdb").args(["--no-sync", "--auth=trust", "--username=aggrod", "--encoding=UTF8"]))
            .with_code(0);
        // Postgres cannot bind port 0, and another test may take a free port before it does.
        for _ in 0..5 {
            db.port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
            db.url = format!("postgres://aggrod@127.0.0.1:{}/postgres", db.port);
            if db.try_run() {
                return db;
            }
        }
        panic!("Postgres does not start:\n{}", std::fs::read_to_string(db.folder.path().join("log")).unwrap());
    }

    fn program(&self, name: &str) -> Command {
        let mut command = Command::new(programs().join(name));
        command.current_dir(&self.folder).env("LC_ALL", "C").arg("-D").arg(self.folder.path().join("data"));
        user().iter().for_each(|user| _ = command.uid(user.uid.as_raw()).gid(user.gid.as_raw()));
        command
    }

    fn try_run(&mut self) -> bool {
        let (log, options) =
            (self.folder.path().join("log"), ["-F", "-h", "127.0.0.1", "-p", &self.port.to_string(), "-k", ""]);
        let mut postgres =
            Process(self.program("postgres").args(options).stderr(File::create(&log).unwrap()).spawn().unwrap());
        let has_started = wait_for("Postgres", PATIENCE, || {
            let is_ready = std::fs::read_to_string(&log).unwrap().contains("ready to accept connections");
            (is_ready || postgres.0.try_wait().unwrap().is_some()).then_some(is_ready)
        });
        self.postgres = has_started.then_some(postgres);
        has_started
    }

    /// At once, as in a crash. Unlike a kill, this lets it free its shared memory.
    pub fn stop(&mut self) {
        if let Some(mut postgres) = self.postgres.take() {
            postgres.signal(Signal::SIGQUIT);
            _ = postgres.0.wait();
        }
    }

    pub fn start_again(&mut self) {
        wait_for("its port", PATIENCE, || self.try_run().then_some(()));
    }

    /// Until a query of one boolean gives true.
    pub async fn until(&self, condition: &str) {
        let start = std::time::Instant::now();
        while self.column(&format!("SELECT COALESCE(({condition}), false)::text")).await != ["true"] {
            assert!(start.elapsed() < PATIENCE, "gave up waiting for {condition}");
            tokio::time::sleep(std::time::Duration::from_millis(20)).await;
        }
    }

    pub async fn execute(&self, sql: &str) -> Result<(), String> {
        let mut connection = PgConnection::connect(&self.url).await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await.map(drop).map_err(|error| error.to_string())
    }

    pub async fn column(&self, sql: &str) -> Vec<String> {
        let mut connection = PgConnection::connect(&self.url).await.unwrap();
        sqlx::query_scalar(AssertSqlSafe(sql)).fetch_all(&mut connection).await.unwrap()
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        self.stop();
    }
}

/// `tests/run` sets the variable. Plain `cargo test` looks on the PATH, and where Debian keeps Postgres.
fn programs() -> PathBuf {
    let named = std::env::var_os("AGGROD_TEST_PG_BIN").map(PathBuf::from);
    let path = std::env::var_os("PATH").unwrap_or_default();
    let debian =
        std::fs::read_dir("/usr/lib/postgresql").into_iter().flatten().map(|entry| entry.unwrap().path().join("bin"));
    let mut folders = named.into_iter().chain(std::env::split_paths(&path)).chain(debian);
    folders.find(|folder| folder.join("initdb").exists()).expect("Postgres is not installed; tests/run installs it")
}
