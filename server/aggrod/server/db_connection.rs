//! A connection to Postgres that is kept only for as long as it answers.

use std::time::Duration;

use anyhow::Context;
use sqlx::PgConnection;

use crate::metrics::METRICS;
use crate::rpc::Service;
use crate::store::owners::Owner;
use crate::{output, store};

pub(super) struct DbConnection {
    url: String,
    owner: Owner,
    db: Option<PgConnection>,
    /// A connection that is frozen reports no error.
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
    pub fn new(url: &str, owner: Owner, timeout: Duration) -> DbConnection {
        DbConnection { url: url.to_owned(), owner, db: None, timeout }
    }

    pub async fn take(&mut self) -> anyhow::Result<PgConnection> {
        if let Some(db) = self.db.take() { Ok(db) } else { store::connect_as(&self.url, self.owner).await }
    }

    pub fn put_back(&mut self, db: PgConnection) {
        self.db = Some(db);
    }

    pub async fn within<T, E: Into<anyhow::Error>>(
        &self,
        work: impl Future<Output = Result<T, E>>,
    ) -> anyhow::Result<T> {
        tokio::time::timeout(self.timeout, work).await.context("Postgres does not answer")?.map_err(Into::into)
    }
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
