//! Postgres. Nothing outside this module knows SQL.

mod publish;
mod releases;
mod rows;

use std::time::Duration;

use anyhow::{Context, anyhow};
use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, PgConnection};

pub use publish::{Publication, PublishOptions, Rollback, Signature, publish, roll_back};
pub use releases::{Release, Stored, latest, load, releases};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

/// Errors name the host and the database, but never the password.
pub async fn connect(url: &str) -> anyhow::Result<PgConnection> {
    let is_postgres = ["postgres://", "postgresql://"].iter().any(|scheme| url.starts_with(scheme));
    let options = url.parse::<PgConnectOptions>().ok().filter(|_| is_postgres);
    let options = options.context("the database URL is not of the form postgres://USER:PASSWORD@HOST:PORT/DATABASE")?;
    let options = options.application_name("aggrod").disable_statement_logging();
    let connection = tokio::time::timeout(CONNECT_TIMEOUT, options.connect()).await;
    let connection =
        connection.map_err(|_| anyhow!("no answer in {} s", CONNECT_TIMEOUT.as_secs())).and_then(|result| {
            result.map_err(|error| {
                error.as_database_error().map_or_else(|| anyhow!("{error}"), |refusal| anyhow!("{}", refusal.message()))
            })
        });
    connection.with_context(|| format!("cannot connect to Postgres at {}:{}", options.get_host(), options.get_port()))
}

/// An epoch that no earlier start of this zone has had.
pub async fn next_epoch(db: &mut PgConnection, zone: &str) -> anyhow::Result<u64> {
    let query = "INSERT INTO zone_epochs VALUES ($1, 1)
        ON CONFLICT (zone) DO UPDATE SET epoch = zone_epochs.epoch + 1 RETURNING epoch";
    let epoch: i64 =
        sqlx::query_scalar(query).bind(zone).fetch_one(db).await.context("cannot count the zone's start")?;
    Ok(epoch.unsigned_abs())
}
