//! Making a release, in one transaction.

use std::sync::Arc;

use aggrod_content::Content;
use anyhow::{Context, ensure};
use sqlx::{AssertSqlSafe, Connection, PgConnection, PgTransaction};

use super::releases::{latest, releases};
use super::rows::{self, DRAFT};
use super::schema::MayNotMigrate;
use super::{Release, Schema, bakes, servers};

pub struct PublishOptions {
    pub may_discard_draft: bool,
    pub only_if_empty: bool,
    /// The release that must still be the latest.
    pub after: Option<u32>,
    pub ignores_servers: bool,
}

pub struct Signature {
    /// Without one, the database's user.
    pub author: Option<String>,
    pub message: Option<String>,
}

pub struct Publication {
    pub release: u32,
    pub hash: String,
    /// False if the latest release stands.
    pub is_new: bool,
}

pub struct Rollback {
    pub publication: Publication,
    pub restored: u32,
    pub keeps_draft: bool,
}

/// Publishes `content`, which also becomes the draft, or else the draft as it stands.
pub async fn publish(
    db: &mut PgConnection,
    content: Option<Arc<Content>>,
    options: PublishOptions,
    signature: Signature,
) -> anyhow::Result<Publication> {
    if options.only_if_empty {
        // Deployments run this at every start, to bring the tables up to date.
        match (super::migrate(db).await, latest(db).await?) {
            (Err(error), _) if !error.is::<MayNotMigrate>() => return Err(error),
            (_, Some(Release { release, hash, .. })) => return Ok(Publication { release, hash, is_new: false }),
            _ => {}
        }
    }
    prepare(db, content.as_deref()).await?;
    let mut db = begin(db).await?;
    let last = latest(&mut db).await?;
    if let Some(Release { release, hash, author, .. }) = &last {
        if options.only_if_empty {
            return Ok(Publication { release: *release, hash: hash.clone(), is_new: false });
        }
        ensure!(
            options.after.is_none_or(|after| after == *release),
            "the latest release is {release}, by {author}; see `aggrod diff`"
        );
    }
    let content = match content {
        Some(content) => {
            ensure!(
                options.may_discard_draft || !has_edits(&mut db, &content).await?,
                "the draft in the database has edits that were never published. See them with `aggrod diff`, publish \
                 them with `aggrod publish` and no folder, or give them up with --discard-draft"
            );
            rows::replace(&mut db, DRAFT, &content.tables).await?;
            content
        }
        None => {
            ensure!(
                rows::has_any(&mut db, DRAFT).await?,
                "the draft is empty; publish a folder first, such as one from `aggrod new`"
            );
            crate::refusal::accept(rows::read(&mut db, DRAFT).await?.check().await?)?
        }
    };
    if !options.ignores_servers {
        servers::require_all_can_run(&mut db, &content).await?;
    }
    commit(db, &content, signature, None).await
}

/// With no number it goes one step back, and from a rollback one step further.
pub async fn roll_back(db: &mut PgConnection, to: Option<u32>, signature: Signature) -> anyhow::Result<Rollback> {
    prepare(db, None).await?;
    let mut db = begin(db).await?;
    let all = releases(&mut db, u32::MAX).await?;
    let last = all.first().context("nothing is published in this database")?;
    let original =
        |number: u32| all.iter().find(|known| known.release == number).map(|known| known.restores.unwrap_or(number));
    let restored = match to {
        Some(to) => {
            original(to).with_context(|| format!("there is no release {to}; the latest is {}", last.release))?
        }
        None => {
            original(last.restores.unwrap_or(last.release) - 1).context("there is no earlier release to go back to")?
        }
    };
    let mut report = rows::read(&mut db, restored).await?.check().await?;
    report.warnings.clear();
    let content = crate::refusal::accept(report)?;
    // Otherwise the draft follows, or publishing it would bring back what was rolled back.
    let keeps_draft = has_edits(&mut db, &content).await?;
    if !keeps_draft {
        rows::replace(&mut db, DRAFT, &content.tables).await?;
    }
    Ok(Rollback { publication: commit(db, &content, signature, Some(restored)).await?, restored, keeps_draft })
}

/// Migrates only if the tables cannot hold `content` as they are, so that an older aggrod can go on publishing.
async fn prepare(db: &mut PgConnection, content: Option<&Content>) -> anyhow::Result<()> {
    super::require_utf8(db).await?;
    let schema = Schema::of(db).await?;
    schema.require_known("it would publish with columns left out")?;
    match content.and_then(|content| content.newer_than(1)) {
        _ if !schema.is_usable() => super::migrate(db).await,
        Some(word) => super::migrate(db).await.with_context(|| format!("the content uses {word}")),
        None => Ok(()),
    }
}

/// Keeps out other publishers and editors of the draft, but no reader.
async fn begin(db: &mut PgConnection) -> anyhow::Result<PgTransaction<'_>> {
    let tables = rows::tables(db).await?.iter().map(|table| table.name).collect::<Vec<_>>().join(", ");
    let mut transaction = db.begin().await?;
    let lock = format!("SET LOCAL lock_timeout = '60s'; LOCK releases, {tables} IN SHARE ROW EXCLUSIVE MODE");
    sqlx::raw_sql(AssertSqlSafe(lock))
        .execute(&mut *transaction)
        .await
        .context("cannot lock the tables; is an edit left open?")?;
    Ok(transaction)
}

/// Whether the draft holds anything that neither a release nor `coming` does.
async fn has_edits(db: &mut PgConnection, coming: &Content) -> anyhow::Result<bool> {
    if !rows::has_any(db, DRAFT).await? {
        return Ok(false);
    }
    let mut draft = rows::read(db, DRAFT).await?;
    draft.sheets.reuse_maps_of(coming);
    let Some(hash) = draft.check().await?.content.map(|draft| draft.hash) else { return Ok(true) };
    let query = sqlx::query_scalar("SELECT EXISTS (SELECT FROM releases WHERE hash = $1)").bind(hash.to_string());
    let is_published: bool = query.fetch_one(db).await?;
    Ok(hash != coming.hash && !is_published)
}

async fn commit(
    mut db: PgTransaction<'_>,
    content: &Content,
    signature: Signature,
    restores: Option<u32>,
) -> anyhow::Result<Publication> {
    let (hash, last) = (content.hash.to_string(), latest(&mut db).await?);
    let is_new = last.as_ref().is_none_or(|last| last.hash != hash);
    let release = last.map_or(0, |last| last.release) + u32::from(is_new);
    if is_new {
        // This way, a column that the table does not have yet is left out.
        let open = "INSERT INTO releases SELECT * FROM json_populate_record(NULL::releases, json_build_object('release', $1,
            'hash', $2, 'published_by', COALESCE($3, session_user), 'message', $4, 'restores', $5, 'columns_in_use', $6, 'bakes', $7))";
        let open =
            sqlx::query(open).bind(i64::from(release)).bind(&hash).bind(signature.author).bind(signature.message);
        let open = open.bind(restores.map(i64::from)).bind(content.tables.columns_in_use());
        open.bind(Vec::from_iter(bakes::of(content).into_keys())).execute(&mut *db).await?;
        bakes::write(&mut db, content).await.context("cannot write the table bakes")?;
        rows::replace(&mut db, release, &content.tables).await?;
        let close = sqlx::query("UPDATE releases SET published_at = clock_timestamp() WHERE release = $1");
        close.bind(i64::from(release)).execute(&mut *db).await?;
    }
    db.commit().await.context("cannot commit the release")?;
    Ok(Publication { release, hash, is_new })
}
