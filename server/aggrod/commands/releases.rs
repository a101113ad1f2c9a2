use serde_json::json;

use crate::output::Report;
use crate::sources::Database;
use crate::store;

/// List the releases, newest first, with who published each, when and why
#[derive(clap::Args)]
pub struct Args {
    /// The most to list
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
    limit: u32,
    #[command(flatten)]
    database: Database,
}

pub async fn run(args: Args) -> anyhow::Result<Report> {
    let releases = store::releases(&mut args.database.connect().await?, args.limit).await?;
    let mut text = format!("{:>7}  {:20}  {:12}  {:16}  WHY\n", "RELEASE", "WHEN", "HASH", "WHO");
    for store::Release { release, published_at, hash, author, message, restores } in &releases {
        let why: Vec<_> =
            restores.map(|release| format!("(back to {release})")).into_iter().chain(message.clone()).collect();
        let line = format!("{release:7}  {published_at:20}  {hash:12.12}  {author:16}  {}", why.join(" "));
        text += &(line.replace(char::is_control, " ").trim_end().to_owned() + "\n");
    }
    let latest = releases.first().map(|latest| latest.release);
    let text = if latest.is_some() { text } else { "Nothing is published yet.".to_owned() };
    Ok(Report::good(text, json!({ "release": latest, "releases": releases })))
}
