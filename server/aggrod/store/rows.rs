//! Content rows in and out of Postgres, driven by the schema. Only its own constant names are put into SQL text.

use std::collections::{BTreeMap, BTreeSet};

use aggrod_content::ContentHash;
use aggrod_content::schema::Column;
use aggrod_content::schema::{Table, Value};
use aggrod_content::tables::{ALL_TABLES, GraphRow, MapRow, TABLES};
use aggrod_content::{Report, Sheet, SheetRow, Sheets, Tables};
use anyhow::{Context, ensure};
use serde_json::json;
use sqlx::{AssertSqlSafe, PgConnection};

use crate::refusal::TooNew;

pub(super) const DRAFT: u32 = 0;

/// A release, or the draft, as cells of text for the same parser as any file.
pub struct Cells {
    pub sheets: Sheets,
    /// For each table, the key of each row.
    keys: BTreeMap<&'static str, Vec<String>>,
    floors: crate::bakes::Floors,
}

pub async fn read(db: &mut PgConnection, release: u32) -> anyhow::Result<Cells> {
    let (mut sheets, mut keys) = (Sheets::default(), BTreeMap::new());
    if let Some(hash) = identify(db, release).await? {
        sheets.keep_hash(hash);
    }
    for &table in ALL_TABLES {
        let rows =
            read_table(db, table, release).await.with_context(|| format!("cannot read the table {}", table.name))?;
        if table.name == MapRow::TABLE.name {
            rows.iter()
                .for_each(|row| sheets.push(MapRow::sheet(&format!("maps ({})", row[0]), &row[0], &row[1], &row[2])));
            continue;
        }
        if table.name == GraphRow::TABLE.name {
            rows.iter().for_each(|row| sheets.push(GraphRow::sheet(&format!("graphs ({})", row[0]), &row[0], &row[1])));
            continue;
        }
        keys.insert(table.name, rows.iter().map(|row| row[..table.key_columns].join(", ")).collect::<Vec<_>>());
        let header = SheetRow::new(None, table.columns.iter().map(|column| column.name));
        let rows = rows.into_iter().enumerate().map(|(number, cells)| SheetRow::new(Some(number), cells));
        sheets.push(Sheet::new(table, table.name, header, rows.collect()));
    }
    Ok(Cells { sheets, keys, floors: super::bakes::read(db, release).await.context("cannot read the table bakes")? })
}

impl Cells {
    pub async fn check(self) -> anyhow::Result<Report> {
        let Cells { sheets, keys, floors } = self;
        let _lent = crate::bakes::lend(floors);
        let mut report = tokio::task::spawn_blocking(|| aggrod_content::check(sheets)).await?;
        // A row in a database is found by its key, and has no number.
        for problem in report.errors.iter_mut().chain(&mut report.warnings) {
            if let Some(key) = keys.get(&*problem.file).zip(problem.row).and_then(|(keys, row)| keys.get(row)) {
                (problem.file, problem.row) = (format!("{} ({key})", problem.file), None);
            }
        }
        Ok(report)
    }
}

/// A database that has not been migrated yet lacks the newer tables and columns, and they are blank.
async fn read_table(db: &mut PgConnection, table: &Table, release: u32) -> sqlx::Result<Vec<Vec<String>>> {
    let query = "SELECT attname::text FROM pg_attribute WHERE attrelid = to_regclass($1) AND NOT attisdropped";
    let stored: Vec<String> = sqlx::query_scalar(query).bind(table.name).fetch_all(&mut *db).await?;
    if stored.is_empty() {
        return Ok(Vec::new());
    }
    let cell = |column: &Column| match stored.iter().any(|name| name == column.name) {
        true => format!("COALESCE(\"{}\"::text, '')", column.name),
        false => "''".to_owned(),
    };
    let cells: Vec<_> = table.columns.iter().map(cell).collect();
    let query =
        format!("SELECT ARRAY[{}] FROM {} WHERE release = $1::integer ORDER BY 1", cells.join(", "), table.name);
    sqlx::query_scalar(AssertSqlSafe(query)).bind(i64::from(release)).fetch_all(db).await
}

/// Fails if reading it would leave out a column that it uses. Gives the hash that it was published with.
async fn identify(db: &mut PgConnection, release: u32) -> anyhow::Result<Option<ContentHash>> {
    if release == DRAFT {
        super::Schema::of(db).await?.require_known("it would read the draft with columns left out")?;
        return Ok(None);
    }
    let query =
        "SELECT hash, ARRAY(SELECT jsonb_array_elements_text(NULLIF(to_jsonb(releases) -> 'columns_in_use', 'null')))
        FROM releases WHERE release = $1::integer";
    let (hash, used): (String, Vec<String>) = sqlx::query_as(query).bind(i64::from(release)).fetch_one(db).await?;
    let known = ALL_TABLES
        .iter()
        .flat_map(|table| table.columns.iter().map(|column| format!("{}.{}", table.name, column.name)));
    let known: BTreeSet<_> = known.collect();
    let unknown: Vec<_> = used.into_iter().filter(|column| !known.contains(column)).collect();
    ensure!(
        unknown.is_empty(),
        TooNew(format!("release {release} uses {}, which this version lacks", unknown.join(", ")))
    );
    Ok(ContentHash::from_hex(&hash))
}

/// A database that has not been migrated yet lacks the newer ones.
pub async fn tables(db: &mut PgConnection) -> sqlx::Result<Vec<&'static Table>> {
    let query = "SELECT to_regclass(name) IS NOT NULL FROM unnest($1::text[]) WITH ORDINALITY AS known(name, place) ORDER BY place";
    let names: Vec<_> = ALL_TABLES.iter().map(|table| table.name).collect();
    let exists: Vec<bool> = sqlx::query_scalar(query).bind(names).fetch_all(db).await?;
    let is_old = |table: &Table| TABLES.iter().any(|old| old.name == table.name);
    Ok(ALL_TABLES
        .iter()
        .zip(exists)
        .filter_map(|(&table, exists)| (exists || is_old(table)).then_some(table))
        .collect())
}

pub async fn has_any(db: &mut PgConnection, release: u32) -> sqlx::Result<bool> {
    let tests: Vec<_> = tables(db)
        .await?
        .iter()
        .map(|table| format!("EXISTS (SELECT FROM {} WHERE release = $1::integer)", table.name))
        .collect();
    sqlx::query_scalar(AssertSqlSafe(format!("SELECT {}", tests.join(" OR "))))
        .bind(i64::from(release))
        .fetch_one(db)
        .await
}

/// Defaults are written out, so that a release means the same whatever later versions default to.
pub async fn replace(db: &mut PgConnection, release: u32, tables: &Tables) -> anyhow::Result<()> {
    for table in self::tables(db).await? {
        let name = table.name;
        let row_as_json = |row: &aggrod_content::Row| {
            let cells = table.columns.iter().zip(row.own_values()).map(|(column, value)| (column.name, as_json(value)));
            cells.chain([("release", json!(release))]).collect::<BTreeMap<_, _>>()
        };
        let rows = serde_json::to_string(&tables.rows(name).map(row_as_json).collect::<Vec<_>>())?;
        let insert = format!("INSERT INTO {name} SELECT * FROM json_populate_recordset(NULL::{name}, $1::json)");
        sqlx::query(AssertSqlSafe(format!("DELETE FROM {name} WHERE release = $1::integer")))
            .bind(i64::from(release))
            .execute(&mut *db)
            .await?;
        let inserted = sqlx::query(AssertSqlSafe(insert)).bind(rows).execute(&mut *db).await;
        inserted.with_context(|| format!("cannot write the table {name}"))?;
    }
    Ok(())
}

fn as_json(value: &Value) -> serde_json::Value {
    match value {
        Value::Blank => serde_json::Value::Null,
        Value::Whole(whole) => json!(whole),
        Value::Number(number) => json!(number),
        Value::Flag(flag) => json!(flag),
        text => json!(text.to_string()),
    }
}
