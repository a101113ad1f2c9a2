//! The baked floors of a release. A database that has not been migrated yet holds none.

use std::collections::BTreeMap;

use aggrod_content::Content;
use aggrod_nav::Map;
use sqlx::PgConnection;

use crate::bakes::Floors;

/// By their keys.
pub(super) fn of(content: &Content) -> BTreeMap<String, Map> {
    let maps = content.zones.iter().flat_map(|zone| zone.level.floors());
    maps.filter_map(|map| Some((map.bake_key()?.to_owned(), map))).collect()
}

async fn has_table(db: &mut PgConnection) -> sqlx::Result<bool> {
    sqlx::query_scalar("SELECT to_regclass('bakes') IS NOT NULL").fetch_one(db).await
}

pub(super) async fn write(db: &mut PgConnection, content: &Content) -> sqlx::Result<()> {
    let maps = of(content);
    if maps.is_empty() || !has_table(db).await? {
        return Ok(());
    }
    for (key, map) in maps {
        let insert = sqlx::query("INSERT INTO bakes VALUES ($1, $2) ON CONFLICT DO NOTHING");
        insert.bind(key).bind(map.baked_floor()).execute(&mut *db).await?;
    }
    Ok(())
}

/// The draft gets those of the latest release.
pub(super) async fn read(db: &mut PgConnection, release: u32) -> sqlx::Result<Floors> {
    if !has_table(db).await? {
        return Ok(Floors::new());
    }
    let query = "SELECT key, floor FROM bakes WHERE key IN (SELECT unnest(releases.bakes) FROM releases
        WHERE release = COALESCE(NULLIF($1::integer, 0), (SELECT max(release) FROM releases)))";
    Ok(sqlx::query_as(query).bind(i64::from(release)).fetch_all(db).await?.into_iter().collect())
}
