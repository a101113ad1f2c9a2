//! Making a release, in one transaction.

use std::sync::Arc;

use aggrod_content::Content;
use aggrod_content::tables::TABLES;
use anyhow::{Context, ensure};
use sqlx::{AssertSqlSafe, Connection, PgConnection};

use super::{newest, rows};

const DRAFT: i32 = 0;

pub struct PublishOptions {
    pub may_discard_draft: bool,
    pub only_if_empty: bool,
}

pub struct Publication {
    pub release: i32,
    pub hash: String,
    /// False if the newest release stands.
    pub is_new: bool,
}

/// Publishes `content`, which also becomes the draft, or else the draft as it stands.
pub async fn publish(
    db: &mut PgConnection,
    content: Option<Arc<Content>>,
    options: PublishOptions,
) -> anyhow::Result<Publication> {
    sqlx::migrate!().run(&mut *db).await.context("cannot bring the database's tables up to date")?;
    let mut transaction = db.begin().await?;
    let db = &mut *transaction;
    // Keeps out other publishers and editors of the draft, but no reader.
    let tables = TABLES.map(|table| table.name).join(", ");
    let lock = format!("SET LOCAL lock_timeout = '60s'; LOCK releases, {tables} IN SHARE ROW EXCLUSIVE MODE");
    sqlx::raw_sql(AssertSqlSafe(lock))
        .execute(&mut *db)
        .await
        .context("cannot lock the tables; is an edit left open?")?;

    let (last, last_hash) = newest(db).await?.unwrap_or_default();
    if options.only_if_empty && last > 0 {
        return Ok(Publication { release: last, hash: last_hash, is_new: false });
    }
    let has_draft = rows::has_any(db, DRAFT).await?;
    let content = match content {
        Some(content) => {
            if has_draft && !options.may_discard_draft {
                let draft = rows::check(db, DRAFT).await?.content.map(|draft| draft.hash);
                ensure!(
                    draft.is_some_and(|draft| draft == content.hash || draft.to_string() == last_hash),
                    "the draft in the database has edits that were never published. Publish them with `aggrod \
                     publish` and no folder, or give them up with --discard-draft"
                );
            }
            rows::replace(db, DRAFT, &content.tables).await?;
            content
        }
        None => {
            ensure!(has_draft, "the draft is empty; publish a folder first, such as one from `aggrod new`");
            crate::sources::accept(rows::check(db, DRAFT).await?)?
        }
    };
    let hash = content.hash.to_string();
    let is_new = hash != last_hash;
    if is_new {
        freeze(db, last + 1, &content).await?;
    }
    transaction.commit().await.context("cannot commit the release")?;
    Ok(Publication { release: last + i32::from(is_new), hash, is_new })
}

async fn freeze(db: &mut PgConnection, release: i32, content: &Content) -> anyhow::Result<()> {
    let open = sqlx::query("INSERT INTO releases (release, hash) VALUES ($1, $2)");
    open.bind(release).bind(content.hash.to_string()).execute(&mut *db).await?;
    rows::replace(db, release, &content.tables).await?;
    let close = sqlx::query("UPDATE releases SET published_at = now(), published_by = session_user WHERE release = $1");
    close.bind(release).execute(db).await?;
    Ok(())
}
