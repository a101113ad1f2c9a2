//! Reading releases, and the draft.

use std::sync::Arc;

use aggrod_content::Content;
use anyhow::{Context, ensure};
use serde::Serialize;
use sqlx::{Connection, PgConnection};

use super::rows::{self, DRAFT};

const UNDEFINED_TABLE: &str = "42P01";

#[derive(Clone, Copy)]
pub enum Stored {
    Draft,
    Latest,
    Release(u32),
}

#[derive(Serialize)]
pub struct Release {
    pub release: u32,
    /// In UTC, as RFC 3339 writes it.
    pub published_at: String,
    pub hash: String,
    pub author: String,
    pub message: Option<String>,
    pub restores: Option<u32>,
}

/// Newest first. A database that nobody has published to has none.
pub async fn releases(db: &mut PgConnection, limit: u32) -> anyhow::Result<Vec<Release>> {
    let query = r#"SELECT release, to_char(published_at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS"Z"'), hash,
        published_by, message, restores FROM releases WHERE published_at IS NOT NULL ORDER BY release DESC LIMIT $1"#;
    let rows = match sqlx::query_as(query).bind(i64::from(limit)).fetch_all(db).await {
        Err(sqlx::Error::Database(error)) if error.code().as_deref() == Some(UNDEFINED_TABLE) => Vec::new(),
        other => other.context("cannot read the releases")?,
    };
    let release = |(release, published_at, hash, author, message, restores): (i32, _, _, _, _, Option<i32>)| Release {
        release: release.unsigned_abs(),
        published_at,
        hash,
        author,
        message,
        restores: restores.map(i32::unsigned_abs),
    };
    Ok(rows.into_iter().map(release).collect())
}

pub async fn latest(db: &mut PgConnection) -> anyhow::Result<Option<Release>> {
    Ok(releases(db, 1).await?.pop())
}

pub async fn release_with_hash(db: &mut PgConnection, hash: &str) -> sqlx::Result<Option<u32>> {
    let release: Option<i32> =
        sqlx::query_scalar("SELECT max(release) FROM releases WHERE hash = $1").bind(hash).fetch_one(db).await?;
    Ok(release.map(i32::unsigned_abs))
}

/// With its number. Maps that are the same in `earlier` are not built again.
pub async fn load(
    db: &mut PgConnection,
    which: Stored,
    earlier: Option<&Content>,
) -> anyhow::Result<(u32, Arc<Content>)> {
    let last =
        latest(db).await?.context("nothing is published in this database; run `aggrod publish PATH` first")?.release;
    let number = match which {
        Stored::Draft => DRAFT,
        Stored::Latest => last,
        Stored::Release(number) => number,
    };
    ensure!(number <= last, "there is no release {number}; the latest is {last}");
    // The draft's tables must be read as of one moment.
    let mut moment = db.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?;
    let mut cells = rows::read(&mut moment, number).await?;
    moment.commit().await?;
    if let Some(earlier) = earlier {
        cells.sheets.reuse_maps_of(earlier);
    }
    let mut report = cells.check().await?;
    // Whoever published it has seen these.
    report.warnings.retain(|_| number == DRAFT);
    Ok((number, crate::refusal::accept(report)?))
}
