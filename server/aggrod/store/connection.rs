//! Connecting, and what we need of whatever answers.

use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use sqlx::{AssertSqlSafe, ConnectOptions, PgConnection, Row};

use super::url::{self, Target};

const LOCK_TIMEOUT: Duration = Duration::from_secs(5);

/// For a command. Errors name the host, but never the password.
pub async fn connect(url: &str) -> anyhow::Result<PgConnection> {
    connect_named(url, "aggrod").await
}

/// For a server. Postgres itself ends a statement that takes longer than `timeout`: one that the server merely gave up
/// on would wait on behind its lock, and hold a connection.
pub async fn connect_within(url: &str, name: &str, timeout: Duration) -> anyhow::Result<PgConnection> {
    let (mut db, ms, lock_ms) =
        (connect_named(url, name).await?, timeout.as_millis(), timeout.min(LOCK_TIMEOUT).as_millis());
    let limits = format!(
        "SET statement_timeout = {ms}; SET lock_timeout = {lock_ms}; SET idle_in_transaction_session_timeout = {ms}"
    );
    let set = tokio::time::timeout(LOCK_TIMEOUT, sqlx::raw_sql(AssertSqlSafe(limits)).execute(&mut db)).await;
    set.context("Postgres does not answer")??;
    Ok(db)
}

async fn connect_named(url: &str, name: &str) -> anyhow::Result<PgConnection> {
    let Target { options, connect_timeout, must_be_writable } = url::parse(url)?;
    // PgBouncer refuses extra_float_digits as a connection starts.
    let options = options.application_name(name).extra_float_digits(None).disable_statement_logging();
    let open = async {
        let mut db = options.connect().await.map_err(|error| {
            error.as_database_error().map_or_else(|| anyhow!("{error}"), |refusal| anyhow!("{}", refusal.message()))
        })?;
        let row = sqlx::raw_sql("SET extra_float_digits = 2; SHOW transaction_read_only").fetch_one(&mut db).await?;
        let is_read_only = row.try_get::<&str, _>(0)? == "on";
        ensure!(!(must_be_writable && is_read_only), "it is read-only, which target_session_attrs rules out");
        Ok(db)
    };
    let opened = tokio::time::timeout(connect_timeout, open).await;
    let opened = opened.unwrap_or_else(|_| Err(anyhow!("no answer in {} s", connect_timeout.as_secs())));
    opened.with_context(|| format!("cannot connect to Postgres at {}:{}", options.get_host(), options.get_port()))
}

/// For whoever is to write names. `SQL_ASCII` stores any bytes as they come, so it will do too.
pub async fn require_utf8(db: &mut PgConnection) -> anyhow::Result<()> {
    let encoding: String = sqlx::raw_sql("SHOW server_encoding").fetch_one(db).await?.try_get(0)?;
    ensure!(
        ["UTF8", "SQL_ASCII"].contains(&&*encoding),
        "the database's encoding is {encoding}, which cannot hold every name, and aggrod needs UTF-8. Move it with \
         `createdb -E UTF8 -T template0 --locale C NEW` and `pg_dump -E UTF8 OLD | psql NEW`"
    );
    Ok(())
}

/// A server keeps prepared statements and timeouts in its sessions, so a pooler must not share those out.
pub async fn require_own_session(url: &str) -> anyhow::Result<()> {
    let (mut connections, mut processes) = ([connect(url).await?, connect(url).await?], Vec::new());
    for turn in [0, 1, 0, 1] {
        let row = sqlx::raw_sql("SELECT pg_backend_pid()").fetch_one(&mut connections[turn]).await?;
        processes.push(row.try_get::<i32, _>(0)?);
    }
    ensure!(
        processes[0] != processes[1] && processes[..2] == processes[2..],
        "a pooler shares this database's sessions among its clients; in PgBouncer, set pool_mode = session for it"
    );
    Ok(())
}
