use std::path::PathBuf;

use anyhow::Context;
use serde_json::json;

use crate::output::Report;
use crate::store::{Publication, PublishOptions};
use crate::{settings, sources, store};

/// Validate content and freeze it as a numbered release in Postgres
#[derive(clap::Args)]
pub struct Args {
    /// A content folder, which becomes the draft too. Without one, the draft in the database is published
    path: Option<PathBuf>,
    /// Such as postgres://user:password@host/database [env: DATABASE_URL too]
    #[arg(long, env = "AGGROD_DATABASE_URL", hide_env_values = true)]
    database_url: Option<String>,
    /// Replace the draft even if it has edits that were never published
    #[arg(long, requires = "path")]
    discard_draft: bool,
    /// Publish only if the database has no release yet. Its tables are brought up to date either way
    #[arg(long, requires = "path")]
    if_empty: bool,
}

pub async fn run(args: Args) -> anyhow::Result<Report> {
    let url = args.database_url.filter(|url| !url.is_empty()).or_else(|| settings::variable("DATABASE_URL"));
    let url = url.context("no database is named; give --database-url, or set DATABASE_URL")?;
    let content = args.path.as_deref().map(sources::folder).transpose()?;
    let options = PublishOptions { may_discard_draft: args.discard_draft, only_if_empty: args.if_empty };
    let Publication { release, hash, is_new } =
        store::publish(&mut store::connect(&url).await?, content, options).await?;
    let text = match is_new {
        true => format!("Published release {release}.\nHash: {hash}"),
        false => format!("Nothing was published: release {release} stands.\nHash: {hash}"),
    };
    Ok(Report::good(text, json!({ "release": release, "hash": hash, "changed": is_new })))
}
