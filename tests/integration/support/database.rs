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
    postgres: Process,
    _folder: TempDir,
}

impl Database {
    pub fn start() -> Database {
        let folder = TempDir::new().unwrap();
        // Postgres refuses to run as root.
        let user = Uid::effective().is_root().then(|| User::from_name("nobody").unwrap().unwrap());
        user.iter().for_each(|user| chown(&folder, Some(user.uid.as_raw()), Some(user.gid.as_raw())).unwrap());
        let (data, log) = (folder.path().join("data"), folder.path().join("log"));
        let program = |name: &str| {
            let mut command = Command::new(programs().join(name));
            command.current_dir(&folder).env("LC_ALL", "C").arg("-D").arg(&data);
            user.iter().for_each(|user| _ = command.uid(user.uid.as_raw()).gid(user.gid.as_raw()));
            command
        };
        finish(program("initdb").args(["--no-sync", "--auth=trust", "--username=aggrod", "--encoding=UTF8"]))
            .with_code(0);

        // Postgres cannot bind port 0, and another test may take a free port before it does.
        for _ in 0..5 {
            let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port().to_string();
            let options = ["-F", "-h", "127.0.0.1", "-p", &port, "-k", ""];
            let mut postgres =
                Process(program("postgres").args(options).stderr(File::create(&log).unwrap()).spawn().unwrap());
            let has_started = wait_for("Postgres", PATIENCE, || {
                let is_ready = std::fs::read_to_string(&log).unwrap().contains("ready to accept connections");
                (is_ready || postgres.0.try_wait().unwrap().is_some()).then_some(is_ready)
            });
            if has_started {
                return Database {
                    url: format!("postgres://aggrod@127.0.0.1:{port}/postgres"),
                    postgres,
                    _folder: folder,
                };
            }
        }
        panic!("Postgres does not start:\n{}", std::fs::read_to_string(log).unwrap());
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
    /// Unlike a kill, this lets it free its shared memory.
    fn drop(&mut self) {
        self.postgres.signal(Signal::SIGQUIT);
        _ = self.postgres.0.wait();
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
