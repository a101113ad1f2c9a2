use std::fs::File;
use std::os::unix::fs::chown;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use nix::sys::signal::Signal;
use nix::unistd::{Uid, User};
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tempfile::TempDir;

use super::{Output, PATIENCE, Process, finish, run, wait_for};

/// A throw-away Postgres on a free port. Where there is none to run, the test fails: it is never skipped.
pub struct Database {
    pub url: String,
    pub port: u16,
    postgres: Option<Process>,
    folder: TempDir,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Restore {
    /// As a replica is promoted, or a backup recovered. That starts a new timeline.
    Promoted,
    /// As a disk's snapshot is put back. Nothing in Postgres shows it.
    FilesOnly,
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
        db.run_on_a_free_port();
        db
    }

    /// Postgres cannot bind port 0, and another test may take a free port before it does.
    fn run_on_a_free_port(&mut self) {
        for _ in 0..5 {
            self.port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
            self.url = format!("postgres://aggrod@127.0.0.1:{}/postgres", self.port);
            if self.try_run() {
                return;
            }
        }
        panic!("Postgres does not start:\n{}", std::fs::read_to_string(self.folder.path().join("log")).unwrap());
    }

    fn program(&self, name: &str) -> Command {
        let mut command = self.as_its_user(programs().join(name));
        command.args(["-D", "data"]);
        command
    }

    /// In its folder.
    pub fn as_its_user(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.folder).env("LC_ALL", "C");
        user().iter().for_each(|user| _ = command.uid(user.uid.as_raw()).gid(user.gid.as_raw()));
        command
    }

    /// One of Postgres's own programs, which must succeed.
    pub fn tool(&self, name: &str, args: &[&str]) {
        self.try_tool(name, args).with_code(0);
    }

    pub fn try_tool(&self, name: &str, args: &[&str]) -> Output {
        finish(self.as_its_user(programs().join(name)).env("HOME", self.folder.path()).args(args))
    }

    /// A file in its folder that only its user can read.
    pub fn write(&self, name: &str, text: &str) -> String {
        let path = self.folder.path().join(name);
        std::fs::write(&path, text).unwrap();
        std::fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o600)).unwrap();
        user().iter().for_each(|user| chown(&path, Some(user.uid.as_raw()), Some(user.gid.as_raw())).unwrap());
        path.to_str().unwrap().to_owned()
    }

    /// An aggrod command on it.
    pub fn run(&self, args: &[&str]) -> Output {
        run(&[args, &["--database-url", &self.url]].concat())
    }

    /// While it runs, in place of the last.
    pub fn back_up(&self) {
        _ = std::fs::remove_dir_all(self.folder.path().join("backup"));
        self.tool(
            "pg_basebackup",
            &["-d", &self.url, "-D", "backup", "--checkpoint=fast", "--no-sync", "--no-manifest"],
        );
    }

    pub fn dump(&self, name: &str) {
        self.tool("pg_dump", &["-Fc", "-f", name, &self.url]);
    }

    /// As the runbook says. It breaks no connection.
    pub fn load(&self, name: &str) {
        self.tool("pg_restore", &["--clean", "--if-exists", "--single-transaction", "-d", &self.url, name]);
    }

    pub fn restore(&mut self, how: Restore) {
        self.stop();
        std::fs::remove_dir_all(self.folder.path().join("data")).unwrap();
        finish(self.as_its_user("cp").args(["-Rp", "backup", "data"])).with_code(0);
        if how == Restore::Promoted {
            self.write("data/recovery.signal", "");
            self.write("data/postgresql.auto.conf", "restore_command = 'false'\nhot_standby = off\n");
        }
        self.start_again();
    }

    /// Crashes it, and reads what it had committed while no server can reach it. It stays stopped.
    pub async fn last_words(&mut self, sql: &str) -> Vec<String> {
        self.stop();
        let (port, url) = (self.port, self.url.clone());
        self.run_on_a_free_port();
        let rows = self.column(sql).await;
        self.stop();
        (self.port, self.url) = (port, url);
        rows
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
    // A link to initdb may stand in a folder that lacks the other programs.
    let initdb = folders.find_map(|folder| folder.join("initdb").canonicalize().ok());
    initdb.expect("Postgres is not installed; tests/run installs it").with_file_name("")
}
