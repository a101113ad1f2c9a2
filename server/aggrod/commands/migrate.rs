use serde_json::json;

use crate::output::Report;
use crate::sources::Database;
use crate::store;

/// Bring the database's tables up to date, and publish nothing
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    database: Database,
}

pub async fn run(args: Args) -> anyhow::Result<Report> {
    let mut db = args.database.connect_to_write().await?;
    store::migrate(&mut db).await?;
    let release = store::latest(&mut db).await?.map(|latest| latest.release);
    let advice = if release.is_some() { "" } else { " Nothing is published yet, and no server starts before that." };
    let newer = store::Schema::of(&mut db).await?.require_known("it can serve but not publish").err();
    let advice = newer.map_or(advice.to_owned(), |newer| format!(" But {newer}."));
    Ok(Report::good(format!("The tables are up to date.{advice}"), json!({ "release": release })))
}
