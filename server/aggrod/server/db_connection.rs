//! A connection to Postgres that is kept only for as long as it answers.

use std::time::Duration;

use anyhow::Context;
use sqlx::PgConnection;

use crate::metrics::METRICS;
use crate::rpc::Service;
use crate::{output, store};

/// So long after Postgres should have ended a statement, the connection is taken for frozen.
const FROZEN_AFTER: Duration = Duration::from_secs(1);
const STATEMENT_TIMES_MAX: u32 = 6;

pub(super) struct DbConnection {
    url: String,
    name: String,
    db: Option<PgConnection>,
    /// For each statement.
    timeout: Duration,
}

/// What a server keeps a connection open for.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Kills,
    Checkpoints,
    Leases,
}

impl DbConnection {
    pub fn new(url: &str, name: &str, timeout: Duration) -> DbConnection {
        DbConnection { url: url.to_owned(), name: name.to_owned(), db: None, timeout }
    }

    pub async fn take(&mut self) -> anyhow::Result<PgConnection> {
        if let Some(db) = self.db.take() {
            Ok(db)
        } else {
            store::connect_within(&self.url, &self.name, self.timeout).await
        }
    }

    pub fn put_back(&mut self, db: PgConnection) {
        self.db = Some(db);
    }

    pub async fn within<T, E: Into<anyhow::Error>>(
        &self,
        work: impl Future<Output = Result<T, E>>,
    ) -> anyhow::Result<T> {
        answered(self.timeout + self.timeout.min(FROZEN_AFTER), work).await
    }

    /// For work of many statements.
    pub async fn at_length<T>(&self, work: impl Future<Output = anyhow::Result<T>>) -> anyhow::Result<T> {
        answered(self.timeout * STATEMENT_TIMES_MAX, work).await
    }
}

/// A connection that is frozen reports no error.
pub(super) async fn answered<T, E: Into<anyhow::Error>>(
    patience: Duration,
    work: impl Future<Output = Result<T, E>>,
) -> anyhow::Result<T> {
    tokio::time::timeout(patience, work).await.context("Postgres does not answer")?.map_err(Into::into)
}

/// An outage is logged as it begins and ends.
pub(super) fn note_outcome(service: &Service, purpose: Purpose, result: &anyhow::Result<()>) {
    let mut faults = service.database_faults.lock();
    let was_up = faults.iter().all(Option::is_none);
    faults[purpose as usize] = result.as_ref().err().map(output::describe);
    match faults.iter().flatten().next() {
        Some(fault) if was_up => tracing::error!("kills and checkpoints wait for the database: {fault}"),
        None if !was_up => tracing::info!("the database is back"),
        _ => {}
    }
    METRICS.database_up.set(faults.iter().all(Option::is_none).into());
}
