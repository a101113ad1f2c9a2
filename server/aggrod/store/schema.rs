//! Which migrations a database has had, and giving it the rest.

use std::borrow::Cow;

use anyhow::{Context, ensure};
use sqlx::PgConnection;
use sqlx::migrate::{Migration, Migrator};

use crate::refusal::TooNew;

static MIGRATOR: Migrator = sqlx::migrate!();

pub struct Schema {
    /// The version, description and checksum of each migration.
    applied: Vec<(i64, String, Vec<u8>)>,
}

impl Schema {
    pub async fn of(db: &mut PgConnection) -> anyhow::Result<Schema> {
        let exists =
            sqlx::query_scalar("SELECT to_regclass('_sqlx_migrations') IS NOT NULL").fetch_one(&mut *db).await?;
        let all = sqlx::query_as("SELECT version, description, checksum FROM _sqlx_migrations ORDER BY version");
        Ok(Schema { applied: if exists { all.fetch_all(db).await? } else { Vec::new() } })
    }

    fn has(&self, version: i64) -> bool {
        self.applied.iter().any(|(applied, ..)| *applied == version)
    }

    /// Whether it has all that release 1 had, which is enough to serve and to publish what release 1 could.
    pub fn is_usable(&self) -> bool {
        (1..=3).all(|version| self.has(version))
    }

    pub fn is_up_to_date(&self) -> bool {
        MIGRATOR.iter().all(|migration| self.has(migration.version))
    }

    /// Fails if it has a migration that this version lacks. `harm` is what would come of going on.
    pub fn require_known(&self, harm: &str) -> anyhow::Result<()> {
        match self.applied.iter().find(|(version, ..)| !MIGRATOR.version_exists(*version)) {
            Some((version, about, _)) => Err(TooNew(format!(
                "the database has migration {version} ({about}), which this version lacks, so {harm}"
            ))
            .into()),
            None => Ok(()),
        }
    }

    /// A binary that was built from a checkout with CRLF has left other checksums for the same SQL.
    fn as_applied(&self, migration: &Migration) -> Migration {
        let with_crlf = sqlx_checksum(&migration.sql.as_str().replace('\n', "\r\n"), migration);
        let is_applied_so = self.applied.iter().any(|(.., checksum)| *checksum == *with_crlf);
        Migration { checksum: if is_applied_so { with_crlf } else { migration.checksum.clone() }, ..migration.clone() }
    }
}

fn sqlx_checksum(sql: &str, like: &Migration) -> Cow<'static, [u8]> {
    let sql = sqlx::SqlSafeStr::into_sql_str(sqlx::AssertSqlSafe(sql));
    Migration::new(like.version, like.description.clone(), like.migration_type, sql, like.no_tx).checksum
}

/// It needs no rights where nothing is to be done.
pub async fn migrate(db: &mut PgConnection) -> anyhow::Result<()> {
    super::require_utf8(db).await?;
    let schema = Schema::of(db).await?;
    if schema.is_up_to_date() {
        return Ok(());
    }
    schema.require_known("it cannot add its own")?;
    // Or it would log that the table of migrations is there already. While a migration waits for a lock, servers' writes
    // wait behind it.
    sqlx::raw_sql("SET client_min_messages = warning; SET lock_timeout = '60s'").execute(&mut *db).await?;
    let migrator = Migrator::with_migrations(MIGRATOR.iter().map(|migration| schema.as_applied(migration)).collect());
    let result = migrator.run(&mut *db).await.context("cannot bring the database's tables up to date");
    if result.is_err() {
        // sqlx keeps its lock after a failure.
        _ = sqlx::raw_sql("SELECT pg_advisory_unlock_all()").execute(&mut *db).await;
    }
    ensure!(!result.as_ref().is_err_and(super::lacks_rights), MayNotMigrate);
    result
}

#[derive(Debug)]
pub(super) struct MayNotMigrate;

impl std::fmt::Display for MayNotMigrate {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str("the database's tables must be brought up to date, which this role may not do; have their owner run `aggrod migrate`")
    }
}

impl std::error::Error for MayNotMigrate {}
