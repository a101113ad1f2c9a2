//! Postgres. Nothing outside this module knows SQL.

pub mod checkpoints;
pub mod instances;
pub mod kills;
pub mod nodes;
pub mod owners;
mod publish;
mod releases;
mod rows;

use std::time::Duration;

use anyhow::{Context, anyhow};
use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, PgConnection};

pub use publish::{Publication, PublishOptions, Rollback, Signature, publish, roll_back};
pub use releases::{Release, Stored, latest, load, release_with_hash, releases};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

pub async fn migrate(db: &mut PgConnection) -> anyhow::Result<()> {
    // Or each start would log that the table of migrations is there already.
    sqlx::raw_sql("SET client_min_messages = warning").execute(&mut *db).await?;
    rows::MIGRATOR.run(db).await.context("cannot bring the database's tables up to date")
}

/// Errors name the host and the database, but never the password.
pub async fn connect(url: &str) -> anyhow::Result<PgConnection> {
    connect_named(url, "aggrod").await
}

/// For a server's own writes. The name lets the other nodes end them once its lease has run out.
pub async fn connect_as(url: &str, owner: owners::Owner) -> anyhow::Result<PgConnection> {
    connect_named(url, &format!("aggrod {}", owner.0)).await
}

async fn connect_named(url: &str, name: &str) -> anyhow::Result<PgConnection> {
    let is_postgres = ["postgres://", "postgresql://"].iter().any(|scheme| url.starts_with(scheme));
    let options = url.parse::<PgConnectOptions>().ok().filter(|_| is_postgres);
    let options = options.context("the database URL is not of the form postgres://USER:PASSWORD@HOST:PORT/DATABASE")?;
    let options = options.application_name(name).disable_statement_logging();
    let connection = tokio::time::timeout(CONNECT_TIMEOUT, options.connect()).await;
    let connection =
        connection.map_err(|_| anyhow!("no answer in {} s", CONNECT_TIMEOUT.as_secs())).and_then(|result| {
            result.map_err(|error| {
                error.as_database_error().map_or_else(|| anyhow!("{error}"), |refusal| anyhow!("{}", refusal.message()))
            })
        });
    connection.with_context(|| format!("cannot connect to Postgres at {}:{}", options.get_host(), options.get_port()))
}
