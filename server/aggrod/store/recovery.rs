//! For a database that has gone back in time, by a restore or by a failover to a replica that was behind.
//!
//! A zone's owner puts back what it remembers. Where nobody remembers, the zone's floor is raised, so that no sequence
//! is given twice and readers meet a gap.

use anyhow::Context;
use sqlx::{AssertSqlSafe, Connection, PgConnection};

use super::checkpoints::EPOCH;
use super::ledgers::{self, END, LEDGERS, Ledger, SEQUENCES_PER_SECOND};
use super::owners::Lease;
use super::{instances, kills};
use crate::runtime::{Instance, KillRow};

/// It changes with a restore from a dump, with a recovery to a point in time, and with a failover. It stays the same
/// where the database's files are copied back.
pub async fn database_id(db: &mut PgConnection) -> anyhow::Result<String> {
    let parts = [
        "SELECT concat('zone_owners'::regclass::oid, ' ', oid) FROM pg_database WHERE datname = current_database()",
        "SELECT system_identifier::text FROM pg_control_system()",
        "SELECT left(pg_walfile_name(pg_current_wal_lsn()), 8)",
    ];
    let mut id = Vec::new();
    for part in parts {
        match sqlx::query_scalar::<_, String>(part).fetch_one(&mut *db).await.map_err(anyhow::Error::from) {
            // Some managed services withhold the last two.
            Err(error) if super::lacks_rights(&error) || super::code_of(&error).is_some_and(|code| code == "0A000") => {
            }
            part => id.push(part?),
        }
    }
    Ok(id.join(" "))
}

/// Some of what a server has committed for a zone.
pub struct Writes {
    pub zone: &'static str,
    /// The first and the last of an unbroken run.
    pub kills: Option<(u64, u64)>,
    /// Its epoch and tick.
    pub checkpoint: Option<(u64, u64)>,
}

/// The zones for which the database no longer has these.
pub async fn that_lack(db: &mut PgConnection, writes: &[Writes]) -> sqlx::Result<Vec<String>> {
    let query = format!(
        "SELECT DISTINCT zone FROM unnest($1::text[], $2::bigint[], $3::bigint[], $4::bigint[], $5::bigint[])
            AS known(zone, first, last, start, at)
        LEFT JOIN {LEDGERS} USING (zone), GREATEST(first - 1, pruned_through) AS before
        WHERE last - before > (SELECT count(*) FROM kills WHERE kills.zone = known.zone AND sequence > before AND sequence <= last)
        OR (start IS NOT NULL AND NOT EXISTS (SELECT FROM checkpoints WHERE checkpoints.zone = known.zone AND ({EPOCH}, tick) >= (start, at)))"
    );
    let zones: Vec<_> = writes.iter().map(|last| last.zone).collect();
    let columns: [fn(&Writes) -> Option<u64>; 4] = [
        |last| Some(last.kills?.0),
        |last| Some(last.kills?.1),
        |last| Some(last.checkpoint?.0),
        |last| Some(last.checkpoint?.1),
    ];
    let columns =
        columns.map(|column| writes.iter().map(|last| column(last).map(u64::cast_signed)).collect::<Vec<_>>());
    let query = sqlx::query_scalar(AssertSqlSafe(query)).bind(zones);
    columns.into_iter().fold(query, |query, column| query.bind(column)).fetch_all(db).await
}

/// What a zone's owner has in memory.
pub struct Memory<'a> {
    pub lease: Lease,
    pub epoch: u64,
    /// With the last kill of the parties before.
    pub instance: Option<&'a (Instance, u64)>,
    /// Of the ledger, as it last knew it.
    pub end: u64,
    pub confirmed: &'a [KillRow],
    /// A commit whose answer was lost may have written these, so they keep their sequences if they can.
    pub unanswered: &'a [KillRow],
}

pub struct Reconciled {
    pub end: u64,
    /// How many of the unanswered kills are committed now.
    pub landed: usize,
    pub put_back: usize,
    pub has_reclaimed: bool,
    pub has_skipped: bool,
}

/// Whether another server has had the zone since. A lower lease than its own is from a database that has gone back.
pub fn is_taken(ledger: &Ledger, lease: Lease) -> bool {
    ledger.lease > lease.number || (ledger.lease == lease.number && ledger.owner != lease.owner)
}

/// Makes the database agree with the zone's owner. Gives nothing if the zone is another server's now.
pub async fn reconcile(
    db: &mut PgConnection,
    memory: &Memory<'_>,
    database_id: &str,
) -> anyhow::Result<Option<Reconciled>> {
    let (mut db, lease @ Lease { zone, .. }) = (db.begin().await?, memory.lease);
    let (ledger, last) = (lock(&mut db, zone).await?, kills::last(&mut db, zone).await?);
    let own = |sequence| memory.confirmed.iter().chain(memory.unanswered).find(|own| own.sequence == sequence);
    let is_foreign =
        last.is_some_and(|last| own(last.sequence).map_or(last.sequence > memory.end, |own| !own.is_same(&last)));
    let has_reclaimed = ledger.lease < lease.number;
    if is_taken(&ledger, lease) || (has_reclaimed && is_foreign) {
        return Ok(None);
    }
    let claim = "UPDATE zone_owners SET owner = $2, lease = $3, epoch = GREATEST(epoch, $4) WHERE zone = $1";
    let epoch = memory.epoch as i64;
    sqlx::query(claim).bind(zone).bind(lease.owner).bind(lease.number).bind(epoch).execute(&mut *db).await?;
    if has_reclaimed {
        // They would pass for newer than the owner's.
        let others = format!("DELETE FROM checkpoints WHERE zone = $1 AND {EPOCH} > $2");
        sqlx::query(AssertSqlSafe(others)).bind(zone).bind(epoch).execute(&mut *db).await?;
        if let Some((instance, kills_before)) = memory.instance {
            instances::put_back(&mut db, zone, instance, *kills_before).await?;
        }
    }
    let put_back = put_back(&mut db, &ledger, memory.confirmed).await?;
    let unanswered = if is_foreign { &[] } else { memory.unanswered };
    kills::put_back(&mut db, zone, unanswered).await?;
    let wanted_end = memory.end.max(ledger.doubted_through.map_or(0, i64::unsigned_abs));
    let has_skipped = ledger.is_migrated && (is_foreign || lock(&mut db, zone).await?.end < wanted_end);
    if has_skipped {
        skip(&mut db, &[zone], database_id).await?;
    } else if ledger.is_migrated {
        vouch(&mut db, &[zone], database_id).await?;
    }
    let end = lock(&mut db, zone).await?.end;
    db.commit().await?;
    Ok(Some(Reconciled { end, landed: unanswered.len(), put_back, has_reclaimed, has_skipped }))
}

/// For a zone that is no longer this server's. It only fills gaps, as the end of a ledger is for its owner to write.
/// Kills beyond the end raise a doubt, and can be put back once that is settled.
pub async fn salvage(db: &mut PgConnection, zone: &str, kills: &[KillRow]) -> anyhow::Result<usize> {
    let mut db = db.begin().await?;
    let ledger = lock(&mut db, zone).await?;
    let kills = &kills[kills.partition_point(|kill| kill.sequence <= ledger.pruned_through)..];
    let (within, beyond) = kills.split_at(kills.partition_point(|kill| kill.sequence <= ledger.end));
    if let Some(last) = beyond.last().filter(|_| ledger.is_migrated) {
        doubt(&mut db, zone, last.sequence).await?;
    }
    let count = put_back(&mut db, &ledger, within).await?;
    db.commit().await?;
    Ok(count)
}

/// For a reader who has seen a kill beyond the ledger's end.
pub async fn report_missing(db: &mut PgConnection, zone: &str, sequence: u64) -> anyhow::Result<()> {
    let mut db = db.begin().await?;
    // The owner may have put it back while this waited for the lock.
    if lock(&mut db, zone).await?.end < sequence {
        doubt(&mut db, zone, sequence).await?;
    }
    Ok(db.commit().await?)
}

/// Until the transaction ends.
async fn lock(db: &mut PgConnection, zone: &str) -> anyhow::Result<Ledger> {
    sqlx::query("INSERT INTO zone_owners VALUES ($1) ON CONFLICT (zone) DO NOTHING")
        .bind(zone)
        .execute(&mut *db)
        .await?;
    sqlx::query("SELECT FROM zone_owners WHERE zone = $1 FOR NO KEY UPDATE").bind(zone).execute(&mut *db).await?;
    ledgers::of_zone(db, zone).await?.context("the zone's row is gone")
}

async fn put_back(db: &mut PgConnection, ledger: &Ledger, kills: &[KillRow]) -> anyhow::Result<usize> {
    let count = kills::put_back(db, &ledger.zone, kills).await?;
    if count > 0 && ledger.is_migrated {
        // Or kills that are missing before the oldest would pass for pruned.
        let note = "UPDATE zone_owners SET pruned_through = $2, disturbed_at = clock_timestamp() WHERE zone = $1";
        sqlx::query(note).bind(&ledger.zone).bind(ledger.pruned_through as i64).execute(db).await?;
    }
    Ok(count)
}

/// No kill is added until the doubt is settled.
pub async fn doubt(db: &mut PgConnection, zone: &str, through: u64) -> sqlx::Result<()> {
    let query = "UPDATE zone_owners SET doubted_through = GREATEST(doubted_through, $2),
        disturbed_at = CASE WHEN doubted_through IS NULL THEN clock_timestamp() ELSE disturbed_at END WHERE zone = $1";
    sqlx::query(query).bind(zone).bind(through as i64).execute(db).await.map(drop)
}

/// Settles that these zones have lost nothing in coming to this database.
pub async fn vouch(db: &mut PgConnection, zones: &[&str], database_id: &str) -> sqlx::Result<()> {
    let query = "UPDATE zone_owners SET database_id = $2, doubted_through = NULL WHERE zone = ANY($1)";
    sqlx::query(query).bind(zones).bind(database_id).execute(db).await.map(drop)
}

/// Settles that they may have lost kills. Their epochs move on too, or entities would get ids that were used.
pub async fn skip(db: &mut PgConnection, zones: &[&str], database_id: &str) -> sqlx::Result<()> {
    let query = format!(
        "UPDATE zone_owners SET database_id = $2, doubted_through = NULL, disturbed_at = clock_timestamp(),
        pruned_through = (SELECT pruned_through FROM {LEDGERS} WHERE ledgers.zone = zone_owners.zone),
        sequence_floor = (GREATEST(extract(epoch FROM clock_timestamp())::bigint, {END} / $3) + 1) * $3,
        epoch = epoch + 1000 + floor(random() * 100000)::bigint WHERE zone = ANY($1)"
    );
    let query = sqlx::query(AssertSqlSafe(query)).bind(zones).bind(database_id).bind(SEQUENCES_PER_SECOND as i64);
    query.execute(db).await.map(drop)
}

/// For a zone that has never run, as far as the database knows. If that has ever gone back, the zone may have run in the
/// time that was lost, so it skips too. Returns whether an operator has yet to accept that.
pub async fn begin_ledger(db: &mut PgConnection, zone: &str, database_id: &str) -> anyhow::Result<bool> {
    let mut db = db.begin().await?;
    let find = "SELECT bool_or(sequence_floor > accepted_through OR database_id <> $1) FROM zone_owners
        WHERE sequence_floor > 0 OR database_id <> $1";
    let is_open: Option<bool> = sqlx::query_scalar(find).bind(database_id).fetch_one(&mut *db).await?;
    match is_open {
        None => vouch(&mut db, &[zone], database_id).await?,
        Some(_) => skip(&mut db, &[zone], database_id).await?,
    }
    if is_open == Some(false) {
        let end = lock(&mut db, zone).await?.end;
        ledgers::accept(&mut db, zone, end).await?;
    }
    db.commit().await?;
    Ok(is_open == Some(true))
}

/// Returns false if somebody else has settled it since `seen` was read.
pub async fn skip_if_as(db: &mut PgConnection, seen: &Ledger, database_id: &str) -> anyhow::Result<bool> {
    let mut db = db.begin().await?;
    let now = lock(&mut db, &seen.zone).await?;
    let is_same =
        now.doubted_through.is_some() == seen.doubted_through.is_some() && now.database_id == seen.database_id;
    if is_same {
        skip(&mut db, &[&seen.zone], database_id).await?;
    }
    db.commit().await?;
    Ok(is_same)
}
